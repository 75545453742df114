// Why a theorem decides a graph past 64 vertices. Lists of thousands of names would tell nothing,
// so a board is sketched, with its cycle or with the cells that make it lose.
#pragma once

#include <optional>
#include <string>

#include "graph/names.hpp"
#include "play/explanation.hpp"

namespace snakeg {

/// Empty unless the explanation has an obstacle, or its subgraph is a cycle, a theta or two
/// cliques.
std::optional<std::string> large_theorem_in_words(const Explanation& explanation,
                                                  const Names& names);

}  // namespace snakeg
