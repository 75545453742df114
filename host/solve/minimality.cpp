#include "solve/minimality.hpp"

#include <algorithm>

#include "graph/structure.hpp"
#include "graph/symmetry.hpp"

namespace snakeg {
namespace {

/// The edges, one from each orbit, that shortcuts leave open; nothing if one of them is spare.
std::optional<std::vector<Edge>> open_edges(Decider& decider, const Graph& graph, Game game,
                                            Decision& decision) {
  // In a small graph the first edge is usually spare, and found so sooner than the orbits are.
  constexpr int kWorthOrbitsFirst = 14;
  const bool orbits_first = graph.order() >= kWorthOrbitsFirst;
  std::vector<Edge> edges = likely_spare_first(graph, graph.edges());
  if (orbits_first) edges = one_from_each_orbit(graph, edges);
  std::vector<Edge> open;
  for (const Edge edge : edges) {
    const Decision smaller = decider.decide(without_edge(graph, edge),
                                            {.seconds = decision.seconds_left, .by_search = false});
    if (smaller.strong == Verdict::undecided) open.push_back(edge);
    decision.seconds_left = smaller.seconds_left;
    if (smaller.verdict(game) == Verdict::win) return std::nullopt;
  }
  return orbits_first || open.empty() ? open : one_from_each_orbit(graph, open);
}

}  // namespace

std::vector<Edge> likely_spare_first(const Graph& graph, std::vector<Edge> pairs) {
  std::ranges::stable_sort(pairs, std::greater{}, [&](const Edge& edge) {
    return graph.degree(edge.u) * graph.degree(edge.v);
  });
  return pairs;
}

MinimalityTest::MinimalityTest(Decider& decider, const Graph& graph, Game game, Decision& decision,
                               std::optional<bool>& minimal)
    : graph_(graph),
      game_(game),
      decision_(decision),
      minimal_(minimal),
      other_limit_(decision.limit) {
  if (decision.verdict(game) == Verdict::undecided) return;
  minimal = false;
  if (plainly_not_minimal(decision, game)) return;
  if (const auto open = open_edges(decider, graph, game, decision)) {
    minimal = true;
    edges_.assign(open->rbegin(), open->rend());
  }
}

std::optional<Query> MinimalityTest::next() {
  if (edges_.empty()) return std::nullopt;
  const Edge edge = edges_.back();
  edges_.pop_back();
  return Query{without_edge(graph_, edge), by_search_alone(decision_.seconds_left)};
}

void MinimalityTest::take(const Decision& answer) {
  decision_.seconds_left = answer.seconds_left;
  if (answer.limit) {
    minimal_.reset();
    if (answer.limit == Reason::time_limit) edges_.clear();
    decision_.note_limit(answer);
  } else if (answer.verdict(game_) == Verdict::win) {
    minimal_ = false;
    edges_.clear();
    decision_.limit = other_limit_;  // A limit on another edge no longer matters.
  }
}

}  // namespace snakeg
