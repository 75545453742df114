// A patrol as a person would keep it in mind: a few long cycles, and the turnings between them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/perfect_play.hpp"

namespace snakeg {

/// How a snake on one cycle fetches an apple that this cycle misses.
struct Turning {
  std::size_t from = 0;
  int apple = 0;
  /// It follows its cycle to this vertex, and from there the route, which ends on the apple.
  int leaves_at = 0;
  Moves route;
  /// Mostly empty: the further moves that bring it onto a cycle, if no apple calls it away.
  Moves onward;
  /// Empty if it stays between cycles.
  std::optional<std::size_t> to;
};

struct Patrol {
  /// Of the members, and their number. A shorter snake moves as the front part of a member does.
  int length = 0;
  std::size_t members = 0;
  /// In the direction of travel. Every snake of the length that runs along one is a member.
  std::vector<Moves> cycles;
  std::vector<Turning> turnings;

  /// A to Z, and then AA and so on.
  static std::string name(std::size_t cycle);
};

/// On a subgraph that wins, or failing that on the whole graph. Empty if neither shows one within
/// about a second. Throws Undecided.
std::optional<Patrol> find_patrol(SolverContext& context, const Graph& graph, const Graph& subgraph,
                                  const Deadline& deadline);

}  // namespace snakeg
