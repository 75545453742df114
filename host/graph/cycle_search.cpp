#include "graph/cycle_search.hpp"

#include <algorithm>

#include "graph/cycle_finder.hpp"
#include "graph/structure.hpp"

namespace snakeg {
namespace {

/// Folds one of several alternatives into their common answer, and tells whether that is final.
bool settles(Found& all, Found one) {
  if (one != Found::no) all = one;
  return one == Found::yes;
}

}  // namespace

Found CycleSearch::find_cycle(const CycleQuery& query, std::int64_t most_steps) {
  const std::int64_t reserve = std::max<std::int64_t>(budget_ - most_steps, 0);
  const auto may_step = [&] {
    if (budget_ <= reserve) return false;
    take_step();
    return true;
  };
  return for_each_cycle(graph_, query, may_step, [&](CycleView cycle) {
    std::ranges::copy(cycle, cycle_.begin());
    length_ = cycle.size();
    return true;
  });
}

Found CycleSearch::cycle_through(VertexSet within, std::int64_t most_steps) {
  const std::optional<int> first = first_of_cycle(graph_, within);
  return first ? find_cycle({within, *first}, most_steps) : Found::no;
}

Found CycleSearch::hamilton_cycle() {
  const std::int64_t restart_steps = budget_ / (2 * kMaxOrder);
  Found found = cycle_through(graph_.vertices(), budget_ / 2);
  // One bad early turn can use up any budget, so the other half goes to restarts.
  for (int first = 0; found == Found::unknown && first < graph_.order(); ++first) {
    found = find_cycle({graph_.vertices(), first}, restart_steps);
  }
  return found;
}

Found CycleSearch::theta(VertexSet candidates) {
  const VertexSet all = graph_.vertices();
  const std::int64_t steps_for_pair = budget_ / 8;
  Found found = Found::no;
  for (const int spare : Members(candidates)) {
    if (has_twin_among(graph_, all, candidates & before(spare), spare)) continue;
    for (const int first : Members(candidates & ~before(spare) & ~bit(spare))) {
      const VertexSet common = graph_.neighbours(spare) & graph_.neighbours(first);
      if (several(common) &&
          settles(found, find_cycle({all & ~bit(spare), first, common}, steps_for_pair))) {
        return found;
      }
    }
  }
  return found;
}

/// Tries each way to add `more` of the candidates to a clique.
Found CycleSearch::grow_clique(VertexSet clique, VertexSet candidates, int more) {
  if (budget_ <= 0) return Found::unknown;
  take_step();
  if (more == 0) return cycle_through(graph_.vertices() & ~clique, budget_ / 4);
  Found found = Found::no;
  for (VertexSet tried = 0; count(candidates) >= more && found != Found::yes;) {
    const int v = lowest(candidates);
    candidates &= ~bit(v);
    if (has_twin_among(graph_, graph_.vertices(), tried, v)) continue;
    tried |= bit(v);
    settles(found, grow_clique(clique | bit(v), candidates & graph_.neighbours(v), more - 1));
  }
  return found;
}

/// Tries each way to take `more` of the candidates out of the set.
Found CycleSearch::leave_out(VertexSet within, VertexSet candidates, int more) {
  if (budget_ <= 0) return Found::unknown;
  take_step();
  if (more == 0) return cycle_through(within, budget_ / 2);
  Found found = Found::no;
  for (VertexSet tried = 0; count(candidates) >= more && found != Found::yes;) {
    const int v = lowest(candidates);
    candidates &= ~bit(v);
    if (has_twin_among(graph_, within, tried, v)) continue;
    tried |= bit(v);
    settles(found, leave_out(within & ~bit(v), candidates, more - 1));
  }
  return found;
}

Found CycleSearch::cycle_beside_clique() {
  int largest_degree = 0;
  for (const int v : Members(graph_.vertices())) {
    largest_degree = std::max(largest_degree, graph_.degree(v));
  }
  Found found = Found::no;
  for (int size = 1; size <= largest_degree + 1; ++size) {
    if (settles(found, grow_clique(0, graph_.vertices(), size))) break;
  }
  return found;
}

Graph CycleSearch::witness() const {
  Graph witness(graph_.order());
  VertexSet outside = graph_.vertices();
  for (std::size_t i = 0; i < length_; ++i) {
    witness.add_edge(cycle_[i], cycle_[(i + 1) % length_]);
    outside &= ~bit(cycle_[i]);
  }
  for (const int spare : Members(outside)) {
    witness.add_edge(spare, cycle_[1]);
    witness.add_edge(spare, cycle_[length_ - 1]);
  }
  return witness;
}

}  // namespace snakeg
