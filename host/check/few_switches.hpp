// The proof of a win by a snake that seldom passes directly between classes of twins.
#pragma once

#include "rules.hpp"
#include "text.hpp"

namespace snakeg::verifier {

/// Checks the rest of a line that begins with "switches".
void check_few_switches(const Multigraph& graph, Text& text, const Watch& watch);

}  // namespace snakeg::verifier
