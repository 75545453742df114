#include "graph/cycle_search.hpp"

#include <algorithm>

#include "graph/partial_cycle.hpp"
#include "graph/structure.hpp"

namespace snakeg {
namespace {

/// Folds one of several alternatives into their common answer, and tells whether that is final.
bool settles(Found& all, Found one) {
  if (one != Found::no) all = one;
  return one == Found::yes;
}

}  // namespace

bool CycleSearch::suits_edge_search(const Graph& graph) {
  constexpr int kLargestSmallOrder = 24;
  return graph.order() > kLargestSmallOrder && 2 * graph.edge_count() <= 5 * graph.order();
}

/// Looks for a path through all of `rest` that begins in `steps` and stops in `ends`.
bool CycleSearch::extend(VertexSet steps, VertexSet rest, VertexSet ends) {
  if (!several(rest)) {
    if ((rest & steps & ends) == 0) return false;
    cycle_[length_++] = lowest(rest);
    return true;
  }
  if (budget_ <= floor_) return false;
  take_step();
  steps &= rest;
  ends &= rest;

  // The vertices with at least one, two and three neighbours in the rest.
  VertexSet one = 0;
  VertexSet two = 0;
  VertexSet three = 0;
  for (const int v : Members(rest)) {
    const VertexSet around = graph_.neighbours(v);
    three |= two & around;
    two |= one & around;
    one |= around;
  }
  // A vertex with one neighbour there must come first or last.
  const VertexSet leaves = rest & ~two;
  const VertexSet last = leaves & ~steps;
  const VertexSet first = leaves & ~ends;
  if ((rest & ~one) != 0 || count(leaves) > 2 || several(last) || several(first)) return false;
  if (last != 0) ends &= last;
  if (first != 0) steps &= first;
  if (several(leaves)) steps &= leaves;
  if (steps == 0 || ends == 0) return false;
  // In a small rest, the search finds a split sooner than a test for it would.
  constexpr int kWorthTestingSplit = 12;
  if (several(steps) && count(rest) >= kWorthTestingSplit && !is_connected(graph_, rest)) {
    return false;
  }
  // Vertices that are about to be stranded go first.
  return try_each(steps, ~three, rest, ends);
}

bool CycleSearch::try_each(VertexSet steps, VertexSet choices, VertexSet rest, VertexSet ends) {
  for (VertexSet failed = 0; steps != 0;) {
    const int next = lowest((steps & choices) != 0 ? steps & choices : steps);
    steps &= ~bit(next);
    if (has_twin_among(graph_, rest, failed & (has(ends, next) ? ends : ~ends), next)) continue;
    cycle_[length_++] = next;
    if (extend(graph_.neighbours(next), rest & ~bit(next), ends)) return true;
    --length_;
    failed |= bit(next);
  }
  return false;
}

Found CycleSearch::cycle_by_edges(VertexSet within, int first, VertexSet doors) {
  Graph allowed = graph_;
  for (const int v : Members(graph_.neighbours(first) & ~doors)) {
    while (allowed.adjacent(first, v)) allowed.remove_edge(first, v);
  }
  std::vector<PartialCycle> stack;
  if (const auto root = PartialCycle::through(allowed, within, first)) stack.push_back(*root);
  for (; !stack.empty(); take_step()) {
    if (budget_ <= floor_) return Found::unknown;
    if (std::optional<Snake> cycle = PartialCycle::step(stack)) {
      std::ranges::rotate_copy(*cycle, std::ranges::find(*cycle, first), cycle_.begin());
      length_ = cycle->size();
      return Found::yes;
    }
  }
  return Found::no;
}

/// A cycle through all of `within`, on which both neighbours of `first` are among `doors`.
Found CycleSearch::cycle_through(VertexSet within, int first, VertexSet doors,
                                 std::int64_t most_steps) {
  floor_ = std::max<std::int64_t>(budget_ - most_steps, 0);
  if (is_large_and_sparse_) return cycle_by_edges(within, first, doors);
  const VertexSet rest = within & ~bit(first);
  // A door that has failed as the way out need not be tried as the way back.
  for (doors &= rest; several(doors); doors &= doors - 1) {
    cycle_[0] = first;
    length_ = 1;
    if (extend(bit(lowest(doors)), rest, doors & (doors - 1))) return Found::yes;
  }
  return budget_ > floor_ ? Found::no : Found::unknown;
}

Found CycleSearch::cycle_through(VertexSet within, std::int64_t most_steps) {
  if (count(within) < 3) return Found::no;
  int best = kMaxOrder * kMaxOrder;
  for (const int v : Members(within)) {
    best = std::min(best, count(graph_.neighbours(v) & within) * kMaxOrder + v);
  }
  const int first = best % kMaxOrder;
  return cycle_through(within, first, graph_.neighbours(first), most_steps);
}

Found CycleSearch::hamilton_cycle() {
  const std::int64_t restart_steps = budget_ / (2 * kMaxOrder);
  Found found = cycle_through(graph_.vertices(), budget_ / 2);
  // One bad early turn can use up any budget, so the other half goes to fresh starts.
  for (int first = 0; found == Found::unknown && first < graph_.order(); ++first) {
    found = cycle_through(graph_.vertices(), first, graph_.neighbours(first), restart_steps);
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
      const VertexSet doors = graph_.neighbours(spare) & graph_.neighbours(first);
      if (several(doors) &&
          settles(found, cycle_through(all & ~bit(spare), first, doors, steps_for_pair))) {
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
