// The first lines of a certificate, which give the graph and the game.
#pragma once

#include "rules.hpp"
#include "text.hpp"

namespace snakeg::verifier {

/// The graph is given twice, for programs and for people, and the two must agree.
Multigraph read_heading(Text& text, int version, Proved& proved);

}  // namespace snakeg::verifier
