// A large winner mostly wins on a long cycle and a few more edges, which lie close to the vertices
// that the cycle misses: only there can a long snake change its course. This search tries such
// subgraphs at random, with a fixed seed. A win on one is a win on the graph; failure says nothing.
#pragma once

#include <optional>
#include <random>

#include "endgame/endgame.hpp"

namespace snakeg {

struct SubgraphWin {
  /// It spans the graph, has no double edge, and reaches the goal in every game.
  Graph subgraph;
  std::uint64_t states = 0;
};

class SubgraphSearch {
 public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): it must repeat.
  SubgraphSearch(const Graph& graph, int goal) : graph_(graph), goal_(goal), random_(1) {}

  /// Goes on for about this many steps. Throws Undecided or Cancelled.
  std::optional<SubgraphWin> run(Allowance& allowance, std::int64_t steps);

 private:
  int any_of(VertexSet set);
  VertexSet guess_outside();
  std::optional<Snake> find_cycle(VertexSet within, Allowance& allowance);
  std::vector<Edge> nearest_first(const Graph& cycle, VertexSet outside);
  /// It leaves the allowance at least `end` steps.
  std::optional<SubgraphWin> grow(const Snake& cycle, VertexSet outside, Allowance& allowance,
                                  std::int64_t end);

  const Graph& graph_;
  int goal_;
  std::minstd_rand random_;
  int guesses_ = 0;
  int cycles_ = 0;
};

}  // namespace snakeg
