#include "solve/extremality.hpp"

#include <algorithm>

#include "graph/structure.hpp"
#include "graph/symmetry.hpp"

namespace snakeg {

std::vector<Edge> changes_of(const Graph& graph, Verdict kind) {
  std::vector<Edge> pairs = (kind == Verdict::win ? graph : complement(graph)).edges();
  std::ranges::stable_sort(pairs, std::greater{}, [&](const Edge& edge) {
    return graph.degree(edge.u) * graph.degree(edge.v);
  });
  return pairs;
}

Graph changed(const Graph& graph, Verdict kind, Edge edge) {
  return kind == Verdict::win ? without_edge(graph, edge) : with_edge(graph, edge);
}

ExtremalityTest::ExtremalityTest(Decider& decider, const Graph& graph, Game game, Verdict kind,
                                 Decision& decision, std::optional<bool>& extreme)
    : graph_(graph),
      game_(game),
      kind_(kind),
      decision_(decision),
      extreme_(extreme),
      other_limit_(decision.limit) {
  if (decision.verdict(game) == Verdict::undecided) return;
  extreme = false;
  if (decision.verdict(game) != kind || decision.has_slack) return;
  if (const auto open = open_changes(decider)) {
    extreme = true;
    changes_.assign(open->rbegin(), open->rend());
  }
}

/// The changes, one from each orbit, that shortcuts leave open; nothing if one keeps the verdict.
std::optional<std::vector<Edge>> ExtremalityTest::open_changes(Decider& decider) {
  // In a small graph the first usually keeps it, and is found so sooner than the orbits are.
  constexpr int kWorthOrbitsFirst = 14;
  const bool orbits_first = graph_.order() >= kWorthOrbitsFirst;
  std::vector<Edge> edges = changes_of(graph_, kind_);
  if (orbits_first) edges = one_from_each_orbit(graph_, edges);
  std::vector<Edge> open;
  for (const Edge edge : edges) {
    const Decision other = decider.decide(changed(graph_, kind_, edge),
                                          {.seconds = decision_.seconds_left, .by_search = false});
    if (other.strong == Verdict::undecided) open.push_back(edge);
    decision_.seconds_left = other.seconds_left;
    if (other.verdict(game_) == kind_) return std::nullopt;
  }
  return orbits_first || open.empty() ? open : one_from_each_orbit(graph_, open);
}

std::optional<Query> ExtremalityTest::next() {
  if (changes_.empty()) return std::nullopt;
  const Edge edge = changes_.back();
  changes_.pop_back();
  return Query{changed(graph_, kind_, edge), by_search_alone(decision_.seconds_left)};
}

void ExtremalityTest::take(const Decision& answer) {
  decision_.seconds_left = answer.seconds_left;
  if (answer.limit) {
    extreme_.reset();
    if (answer.limit == Reason::time_limit) changes_.clear();
    decision_.note_limit(answer);
  } else if (answer.verdict(game_) == kind_) {
    extreme_ = false;
    changes_.clear();
    decision_.limit = other_limit_;  // A limit on another edge no longer matters.
  }
}

}  // namespace snakeg
