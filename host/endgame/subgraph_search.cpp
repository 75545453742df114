#include "endgame/subgraph_search.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <map>

#include "graph/cycle_finder.hpp"
#include "graph/structure.hpp"
#include "tuning/endgame.hpp"

namespace snakeg {
namespace {

/// The exponent of the restart schedule: 0 for every second number, 1 for every fourth, and so on.
int scale_of(int number) { return std::countr_zero(static_cast<unsigned>(number)); }

}  // namespace

int SubgraphSearch::any_of(VertexSet set) {
  assert(set != 0);
  for (int skipped = static_cast<int>(random_() % count(set)); skipped > 0; --skipped) {
    set &= set - 1;
  }
  return lowest(set);
}

/// The vertices for the cycle to miss. They form a clique, since every winner has a cycle that
/// misses only a clique. A lower goal allows a few more vertices, of any kind.
VertexSet SubgraphSearch::guess_outside() {
  const int spare = std::max(graph_.order() - goal_, 0);
  VertexSet outside = 0;
  for (int i = static_cast<int>(random_() % (spare + 1)); i > 0; --i) {
    outside |= bit(any_of(graph_.vertices()));
  }
  VertexSet common = graph_.vertices();
  // One try in sixteen takes no clique. The others take a vertex, and then each further one with a
  // chance of a half.
  for (bool more = random_() % 16 != 0; more && common != 0; more = random_() % 2 == 0) {
    const int v = any_of(common);
    outside |= bit(v);
    common &= graph_.neighbours(v);
  }
  return outside;
}

std::optional<Snake> SubgraphSearch::find_cycle(VertexSet within, Allowance& allowance) {
  std::optional<Snake> found;
  const auto take_step = [&] {
    allowance.spend(tuning::kStepsPerNode);
    return true;
  };
  const auto keep = [&](CycleView cycle) {
    found.emplace(cycle.begin(), cycle.end());
    return true;
  };
  for_each_cycle_by_edges(graph_, {within}, take_step, keep, &random_);
  return found;
}

/// The edges off the cycle, roughly by their distance from the vertices that it misses.
std::vector<Edge> SubgraphSearch::nearest_first(const Graph& cycle, VertexSet outside) {
  const std::vector<int> distance = distances_from(graph_, outside);
  std::multimap<int, Edge> ranked;
  for (const auto [u, v] : graph_.edges()) {
    if (cycle.adjacent(u, v)) continue;
    // Distances are scaled by 64, so the noise can move an edge by up to two units of distance.
    ranked.emplace(64 * (distance[u] + distance[v]) + static_cast<int>(random_() % 128),
                   Edge{u, v});
  }
  std::vector<Edge> edges;
  edges.reserve(ranked.size());
  for (const auto& [rank, edge] : ranked) edges.push_back(edge);
  return edges;
}

/// Adds edges to the cycle, two more each time, while it loses. Most cycles get one try, and a
/// few get many.
std::optional<SubgraphWin> SubgraphSearch::grow(const Snake& cycle, VertexSet outside,
                                                Allowance& allowance, std::int64_t end) {
  Graph subgraph(graph_.order());
  for (std::size_t i = 0; i < cycle.size(); ++i) {
    subgraph.add_edge(cycle[i], cycle[(i + 1) % cycle.size()]);
  }
  if (outside == 0) return SubgraphWin{subgraph};
  const std::vector<Edge> edges = nearest_first(subgraph, outside);
  const int scale = scale_of(++cycles_);
  std::size_t added = 0;
  for (int round = 0; round <= scale && added < edges.size(); ++round) {
    const std::size_t wanted = 2 * count(outside) + tuning::kSpareEdges + 2 * round;
    for (; added < std::min(wanted, edges.size()); ++added) {
      subgraph.add_edge(edges[added].u, edges[added].v);
    }
    const std::optional<Endgame> endgame =
        solve_endgame(subgraph, {.goal = goal_, .fold = Fold::twins}, allowance,
                      std::min(tuning::kStepsForSubgraph << scale, allowance.steps_left() - end));
    if (!endgame) break;
    if (endgame->verdict(Game::strong) == Verdict::win) {
      return SubgraphWin{subgraph, endgame->states};
    }
  }
  return std::nullopt;
}

std::optional<SubgraphWin> SubgraphSearch::run(Allowance& allowance, std::int64_t steps) {
  const std::int64_t end = std::max<std::int64_t>(allowance.steps_left() - steps, 0);
  const auto left = [&] { return allowance.steps_left() - end; };
  while (left() > tuning::kStepsPerGuess && graph_.order() > 0) {
    allowance.spend(tuning::kStepsPerGuess);
    const VertexSet outside = guess_outside();
    std::optional<Snake> cycle;
    allowance.attempt(std::min(tuning::kStepsForCycle << scale_of(++guesses_), left()),
                      [&] { cycle = find_cycle(graph_.vertices() & ~outside, allowance); });
    if (!cycle) continue;
    if (std::optional<SubgraphWin> win = grow(*cycle, outside, allowance, end)) return win;
  }
  return std::nullopt;
}

}  // namespace snakeg
