// What gets into a file and is no part of its graph.
#pragma once

#include "formats/dialects.hpp"

namespace snakeg {

/// The text with one more line, column or token. None of them is a name of the kind that the
/// dialects give to vertices, or else the text might just be that of another graph.
std::string with_stray(Random& random, const std::string& text, const Dialect& dialect);

}  // namespace snakeg
