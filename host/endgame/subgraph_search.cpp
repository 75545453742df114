#include "endgame/subgraph_search.hpp"

#include <algorithm>
#include <bit>

#include "tuning/endgame.hpp"

namespace snakeg {
namespace {

/// The exponent of the restart schedule: 0 for every second number, 1 for every fourth, and so on.
int scale_of(int number) { return std::countr_zero(static_cast<unsigned>(number)); }

}  // namespace

SubgraphSearch::SubgraphSearch(const Graph& graph, int goal)
    // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): it must repeat.
    : graph_(graph), goal_(goal), random_(1), finder_(graph, {}, &random_) {}

/// The vertices for the cycle to miss. They form a clique, since every winner has a cycle that
/// misses only a clique. A lower goal allows a few more vertices, of any kind.
CycleQuery SubgraphSearch::guess_outside() {
  const auto any_vertex = [&] { return static_cast<int>(random_() % graph_.order()); };
  CycleQuery query;
  const auto miss = [&](int v) {
    if (!query.misses(v)) query.outside.push_back(v);
  };
  const int spare = std::max(graph_.order() - goal_, 0);
  for (int i = static_cast<int>(random_() % (spare + 1)); i > 0; --i) miss(any_vertex());
  // One try in sixteen takes no clique. The others take a vertex, and then each further one with a
  // chance of a half.
  if (random_() % 16 == 0) return query;
  const int first = any_vertex();
  miss(first);
  Vertices common;
  std::ranges::copy(graph_.adjacent_to(first), std::back_inserter(common));
  while (random_() % 2 == 0 && !common.empty()) {
    const int v = any_of(common);
    miss(v);
    std::erase_if(common, [&](int u) { return !graph_.adjacent(u, v); });
  }
  return query;
}

/// In a small graph each query is searched by itself, so one guess is as good as many. A large
/// graph is swept, or rid of most queries by one cut, and may have few cliques that serve.
bool SubgraphSearch::find_cycle(Allowance& allowance, std::int64_t most_steps) {
  StepBudget steps(most_steps, allowance.deadline());
  const int guesses = graph_.is_small() ? 1 : graph_.order() / tuning::kVerticesPerGuess;
  for (int guess = 0; guess < guesses; ++guess) finder_.ask(guess_outside(), steps);
  const Found found = finder_.answer(steps);
  const std::int64_t spent = tuning::kStepsPerNode * (most_steps - steps.left()) + guesses;
  allowance.spend(std::min(spent + tuning::kStepsPerGuess, allowance.steps_left()));
  return found == Found::yes;
}

/// The edges off the cycle, roughly by their distance from the vertices that it misses.
std::vector<Edge> SubgraphSearch::nearest_first(const Graph& cycle, const Vertices& outside) {
  const std::vector<int> distance = distances_from(graph_, outside);
  std::vector<std::pair<int, Edge>> ranked;
  for (const auto [u, v] : graph_.edges()) {
    if (cycle.adjacent(u, v)) continue;
    // Distances are scaled by 64, so the noise can move an edge by up to two units of distance.
    ranked.emplace_back(64 * (distance[u] + distance[v]) + static_cast<int>(random_() % 128),
                        Edge{u, v});
  }
  std::ranges::sort(ranked);
  std::vector<Edge> edges;
  edges.reserve(ranked.size());
  for (const auto& [rank, edge] : ranked) edges.push_back(edge);
  return edges;
}

/// Adds edges to the cycle, two more each time, while it loses. Most cycles get one try, and a
/// few get many.
std::optional<SubgraphWin> SubgraphSearch::grow(const Moves& cycle, Allowance& allowance,
                                                std::int64_t end) {
  Graph subgraph = graph_of_cycle(graph_.order(), cycle);
  Vertices outside;
  for (int v = 0; v < graph_.order(); ++v) {
    if (subgraph.degree(v) == 0) outside.push_back(v);
  }
  if (outside.empty()) return SubgraphWin{subgraph};
  const std::vector<Edge> edges = nearest_first(subgraph, outside);
  const int scale = scale_of(++cycles_);
  std::size_t added = 0;
  for (int round = 0; round <= scale && added < edges.size(); ++round) {
    const std::size_t wanted = 2 * outside.size() + tuning::kSpareEdges + 2 * round;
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
    const std::int64_t base = graph_.is_small() ? tuning::kStepsForCycle
                                                : tuning::kCycleStepsPerEdge * graph_.edge_count();
    if (!find_cycle(allowance,
                    std::min(base << scale_of(++guesses_), left() / tuning::kStepsPerNode)))
      continue;
    if (std::optional<SubgraphWin> win = grow(finder_.cycle(), allowance, end)) return win;
  }
  return std::nullopt;
}

}  // namespace snakeg
