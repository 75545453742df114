#include "solve/extremality.hpp"

#include <cassert>
#include <utility>

#include "graph/symmetry.hpp"
#include "solve/costs.hpp"
#include "tuning/methods.hpp"

namespace snakeg {
namespace {

constexpr StoppingRule kAtFirstSpareEdge{.accepted = 1};

}  // namespace

ExtremalityTest::ExtremalityTest(Decider& decider, const Graph& graph, Game game, Verdict kind,
                                 Decision& decision, std::optional<bool>& extreme)
    : game_(game),
      kind_(kind),
      decision_(decision),
      extreme_(extreme),
      earlier_limit_(decision.limit) {
  assert(kind != Verdict::undecided);
  if (decision.verdict(game) == Verdict::undecided) return;
  extreme = false;
  if (decision.verdict(game) != kind || decision.has_slack) return;
  if (auto open = edges_left_by_shortcuts(decider, graph)) {
    extreme = true;
    walk_.emplace(graph, toward_extreme(kind), kAtFirstSpareEdge, std::move(*open));
  }
}

std::optional<std::vector<Edge>> ExtremalityTest::edges_left_by_shortcuts(Decider& decider,
                                                                          const Graph& graph) {
  const bool orbits_first = graph.order() >= tuning::kOrbitsFirstFromOrder;
  std::vector<Edge> edges = changeable_edges(graph, toward_extreme(kind_));
  if (orbits_first) edges = one_from_each_orbit(graph, edges);
  EdgeWalk walk(graph, toward_extreme(kind_), kAtFirstSpareEdge, std::move(edges));
  while (const std::optional<EdgeWalk::Trial> trial = walk.next()) {
    const Graph other = walk.graph_of(*trial);
    const Decision answer =
        decider.decide(other, {.seconds = decision_.seconds_left, .by_search = false});
    decision_.seconds_left = answer.seconds_left;
    walk.record(*trial, answer.has_verdict(game_, kind_), other);
  }
  if (walk.has_moved()) return std::nullopt;
  const std::vector<Edge>& open = walk.undecided();
  return orbits_first || open.empty() ? open : one_from_each_orbit(graph, open);
}

std::optional<Query> ExtremalityTest::next() {
  if (!walk_) return std::nullopt;
  const std::optional<EdgeWalk::Trial> trial = walk_->next();
  if (!trial) return std::nullopt;
  trial_ = *trial;
  Query query{walk_->graph_of(trial_), by_search_alone(decision_.seconds_left)};
  // In a graph with many states the theorems have had only their first try.
  query.goal.by_shortcuts = !suits_dense_engine(query.graph);
  return query;
}

void ExtremalityTest::take(const Decision& answer) {
  if (!walk_) return;
  decision_.seconds_left = answer.seconds_left;
  walk_->record(trial_, answer.has_verdict(game_, kind_), walk_->graph_of(trial_));
  if (walk_->has_moved()) {
    extreme_ = false;
    decision_.limit = earlier_limit_;  // A limit on another edge no longer matters.
  } else if (answer.limit) {
    extreme_.reset();
    decision_.note_limit(answer);
    // After a limit of memory, another edge may still show that the graph is not extreme.
    if (answer.limit == Reason::time_limit) walk_.reset();
  }
}

}  // namespace snakeg
