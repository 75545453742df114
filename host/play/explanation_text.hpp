// An explanation in prose, with the user's names for the vertices.
#pragma once

#include <string>

#include "graph/names.hpp"
#include "play/explanation.hpp"

namespace snakeg {

/// The opening lines, which need only `begin_explanation`.
std::string verdict_in_words(const Explanation& explanation, const Names& names);
/// The rest, from what `add_details` has found.
std::string details_in_words(const Explanation& explanation, const Names& names);

}  // namespace snakeg
