// The search for a sparse spanning subgraph that wins. More edges never hurt the snake, so a win on
// a subgraph is a win on the graph. A failure says nothing.
//
// A large winner mostly wins on a long cycle and a few more edges, which lie close to the vertices
// that the cycle misses, since only there can a long snake change its course. So each try picks a
// small clique at random, searches for a cycle through all other vertices, adds the edges nearest
// to the clique, and gives that subgraph to the endgame engine. It is not known how long a try
// should get. So the allowances follow a restart schedule in which every second try gets the base
// amount, every fourth twice that, and so on, and each amount gets an equal share of the work. The
// seed is fixed.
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
  /// It stops when the allowance is down to `end` steps.
  std::optional<SubgraphWin> grow(const Snake& cycle, VertexSet outside, Allowance& allowance,
                                  std::int64_t end);

  const Graph& graph_;
  int goal_;
  std::minstd_rand random_;
  int guesses_ = 0;
  int cycles_ = 0;
};

}  // namespace snakeg
