#include "precedents/thread_precedents.hpp"

namespace snakeg {

ThreadPrecedents::ThreadPrecedents(PrecedentIndex& shared, TrialOracle& oracle)
    : index_(shared), widener_(oracle, policy_, [this](const Precedent& precedent, EdgeSet origin) {
        recent_.add(precedent);
        index_.add(precedent, origin);
      }) {}

PrecedentIndex::Match ThreadPrecedents::find_relabelled(const Graph& graph, Expected expected) {
  if (!policy_.searches_index()) return {};
  const PrecedentIndex::Match match = index_.find(graph, expected);
  policy_.note_index_search(match.precedent.has_value());
  if (match.precedent) recent_.add(*match.precedent);
  return match;
}

void ThreadPrecedents::add_loser_by_theorem(const Graph& graph, double seconds) {
  policy_.note_precedent(graph);
  if (policy_.widens_losers_by_theorem()) widen({edge_set(graph), graph.order(), false}, seconds);
}

bool ThreadPrecedents::note_miss() {
  policy_.note_miss();
  return policy_.widens_solved_graphs();
}

void ThreadPrecedents::add_solved(const Precedent& precedent, double seconds) {
  if (!policy_.widens_solved_graphs()) return recent_.add(precedent);
  policy_.note_precedent(graph_of(precedent.edges, precedent.order));
  widen(precedent, seconds);
}

void ThreadPrecedents::widen(const Precedent& precedent, double seconds) {
  // While its trials are on a GPU, the precedent is used as it is.
  if (!widener_.widen(precedent, seconds)) recent_.add(precedent);
}

}  // namespace snakeg
