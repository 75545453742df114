#include "precedents/widener.hpp"

#include <algorithm>
#include <cassert>

namespace snakeg {

bool Widener::widen(const Precedent& precedent, double seconds) {
  const bool may_be_pending = allows_pending_ && !has_most_pending();
  EdgeWalk edges(graph_of(precedent.edges, precedent.order),
                 precedent.wins ? Direction::fewer_edges : Direction::more_edges,
                 policy_.stopping_rule(precedent));
  return advance(
      walks_.insert(walks_.end(), {precedent, std::move(edges), seconds, may_be_pending}));
}

bool Widener::advance(WalkAt walk) {
  const Precedent& origin = walk->origin;
  while (const std::optional<EdgeWalk::Trial> trial = walk->edges.next()) {
    if (origin.wins || policy_.may_add(walk->edges.graph(), trial->edge)) start_trial(walk, *trial);
  }
  if (walk->trials_in_flight > 0) return false;
  store_(precedent_of(walk->edges.graph(), origin.wins, origin.is_weak_only), origin.edges);
  walks_.erase(walk);
  return true;
}

void Widener::start_trial(WalkAt walk, const EdgeWalk::Trial& trial) {
  const Graph graph = walk->edges.graph_of(trial);
  const bool wins = walk->origin.wins;
  if (const auto known = oracle_.look_up(graph, policy_.expected_of_trial(wins))) {
    // A failure that cost no solve does not count toward the stopping rule.
    if (known->wins == wins) walk->edges.accept(trial, graph_of(known->edges, known->order));
    return;
  }
  if (!wins && !walk->has_outgrown && policy_.limits_states_of_trials())
    walk->has_outgrown = oracle_.is_too_large(graph);
  if (walk->has_outgrown) return;
  policy_.note_solved_trial();
  const auto edges = edge_set<LargeEdgeSet>(graph);
  TrialOracle::Callback later;
  if (walk->may_be_pending) {
    later = [this, walk, trial, edges](const TrialOracle::Solved& solved) {
      assert(walk->trials_in_flight > 0);
      take_result(*walk, trial, edges, solved);
      if (--walk->trials_in_flight == 0) advance(walk);
    };
  }
  if (const auto solved = oracle_.solve(graph, walk->seconds_left, later)) {
    take_result(*walk, trial, edges, *solved);
  } else {
    assert(walk->may_be_pending);
    ++walk->trials_in_flight;
  }
}

void Widener::take_result(Walk& walk, const EdgeWalk::Trial& trial, const LargeEdgeSet& edges,
                          const TrialOracle::Solved& solved) {
  walk.seconds_left = std::min(walk.seconds_left, solved.seconds_left);
  const int order = walk.origin.order;
  std::optional<bool> keeps_verdict;
  if (solved.wins) keeps_verdict = *solved.wins == walk.origin.wins;
  if (solved.is_weak_only && walk.origin.is_weak_only) keeps_verdict = true;
  walk.edges.record(trial, keeps_verdict, graph_of(edges, order));
  // A trial with the other verdict is stored as it is. To widen it as well does not pay.
  if (keeps_verdict == false) store_({edges, order, !walk.origin.wins}, edges);
}

}  // namespace snakeg
