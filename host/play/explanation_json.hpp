// An explanation as a row of JSON.
#pragma once

#include "formats/table.hpp"
#include "play/explanation.hpp"

namespace snakeg {

/// Adds all keys of `explain --json`. Vertices are given by their numbers.
void add_explanation(Table& table, const Explanation& explanation);

}  // namespace snakeg
