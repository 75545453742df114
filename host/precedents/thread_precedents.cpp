#include "precedents/thread_precedents.hpp"

namespace snakeg {

ThreadPrecedents::ThreadPrecedents(PrecedentIndex& shared, TrialOracle& oracle)
    : index_(shared),
      widener_(oracle, policy_, [this](const Precedent& precedent, const LargeEdgeSet& origin) {
        if (!precedent.is_weak_only) add_recent(precedent);
        index_.add(precedent, origin);
      }) {}

PrecedentIndex::Match ThreadPrecedents::find_relabelled(const Graph& graph, Expected expected) {
  if (!policy_.searches_index()) return {};
  const PrecedentIndex::Match match = index_.find(graph, expected);
  policy_.note_index_search(match.precedent || match.between);
  if (match.precedent) add_recent(*match.precedent);
  return match;
}

void ThreadPrecedents::add_recent(const Precedent& precedent) {
  with_edge_set_for(precedent.order,
                    [&]<class Set>(const Set&) { recent<Set>().add(precedent.as<Set>()); });
}

void ThreadPrecedents::add_cycle(const Precedent& cycle) {
  with_edge_set_for(cycle.order, [&]<class Set>(const Set&) {
    recent<Set>().add_cycle(edge_set_cast<Set>(cycle.edges), cycle.order);
  });
}

void ThreadPrecedents::add_loser_by_theorem(const Graph& graph, double seconds) {
  policy_.note_precedent(graph);
  if (policy_.widens_losers_by_theorem()) widen(precedent_of(graph, false), seconds);
}

bool ThreadPrecedents::note_miss() {
  policy_.note_miss();
  return policy_.widens_solved_graphs();
}

void ThreadPrecedents::add_solved(const Precedent& precedent, double seconds) {
  if (!policy_.widens_solved_graphs()) return add_recent(precedent);
  policy_.note_precedent(graph_of(precedent.edges, precedent.order));
  widen(precedent, seconds);
}

void ThreadPrecedents::add_weak_only(const Graph& graph, double seconds) {
  if (!policy_.widens_solved_graphs()) return;
  policy_.note_precedent(graph);
  for (const bool wins : {true, false}) {
    if (index_.lacks_weak_only(graph, wins))
      widener_.widen(precedent_of(graph, wins, true), seconds / 2);
  }
}

void ThreadPrecedents::widen(const Precedent& precedent, double seconds) {
  // While its trials are on a GPU, the precedent is used as it is.
  if (!widener_.widen(precedent, seconds)) add_recent(precedent);
}

}  // namespace snakeg
