// The search for a sparse spanning subgraph that wins. More edges never hurt the snake, so a win on
// a subgraph is a win on the graph. A failure says nothing.
//
// A large winner mostly wins on a long cycle and a few more edges, which lie close to the vertices
// that the cycle misses, since only there can a long snake change its course. So each try picks
// small cliques at random, searches for a cycle through all vertices but one of them, adds the
// edges nearest to the clique, and gives that subgraph to the endgame engine.
// It is not known how long a try should get. So the allowances follow a restart schedule in which
// every second try gets the base amount, every fourth twice that, and so on, and each amount gets
// an equal share of the work. The seed is fixed.
//
// A small graph of middling density has far more cycles, and needs more care. Most of them are made
// to pass close by the clique twice, so that the snake has a short way through it. And the endgame
// engine shows most losses at once, but a win only slowly if no patrol is near the top. So a
// subgraph that it cannot finish is a likely winner, and goes on to the dense engine.
#pragma once

#include <optional>
#include <random>

#include "endgame/endgame.hpp"
#include "engine/engine.hpp"
#include "graph/cycles/cycle_finder.hpp"
#include "graph/structure.hpp"

namespace snakeg {

struct SubgraphWin {
  /// It spans the graph, has no double edge, and reaches the goal in every game.
  Graph subgraph;
  std::uint64_t states = 0;
};

class SubgraphSearch {
 public:
  /// `scattering` is a scattering set of a small graph, or 0. A dense engine, which must outlive
  /// the search, is given for a graph of middling density and for no other.
  SubgraphSearch(const Graph& graph, int goal, VertexSet scattering = 0, Engine* dense = nullptr);
  SubgraphSearch(const SubgraphSearch&) = delete;
  SubgraphSearch& operator=(const SubgraphSearch&) = delete;

  /// Goes on for about this many steps. Throws Undecided or Cancelled.
  std::optional<SubgraphWin> run(Allowance& allowance, std::int64_t steps);

 private:
  template <class Item>
  Item any_of(const std::vector<Item>& items) {
    return items[random_() % items.size()];
  }
  [[nodiscard]] bool is_middling() const { return dense_ != nullptr; }
  CycleQuery guess_outside();
  Graph with_bypass(const Vertices& outside);
  std::optional<Moves> find_cycle(Allowance& allowance, std::int64_t most_steps);
  std::vector<Edge> nearest_first(const Graph& cycle, const Vertices& outside);
  std::optional<SubgraphWin> solve_densely(const Graph& subgraph, Allowance& allowance,
                                           std::int64_t most_steps);
  /// It stops when the allowance is down to `end` steps.
  std::optional<SubgraphWin> grow(const Moves& cycle, Allowance& allowance, std::int64_t end);

  const Graph& graph_;
  int goal_;
  VertexSet scattering_;
  Engine* dense_;
  std::minstd_rand random_;
  CycleFinder finder_;
  /// The only cliques that a cycle can miss, if a scattering set tells.
  std::vector<VertexSet> missable_;
  /// What the cycles so far have missed, at middling density.
  std::vector<Vertices> missed_;
  int guesses_ = 0;
  int cycles_ = 0;
};

}  // namespace snakeg
