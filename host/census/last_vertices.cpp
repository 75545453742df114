// geng builds a graph vertex by vertex, each new one of largest degree so far, and would try every
// neighbourhood for each. But 96% of the graphs on 13 vertices are Hamiltonian, and a census needs
// none of those. So the last two vertices are added here, and only the neighbourhoods that can lead
// to a 2-connected non-Hamiltonian graph are ever listed.
//
// A last vertex closes a Hamilton cycle exactly when two of its neighbours are the ends of a
// Hamilton path of the graph before it. So its neighbourhood must contain no such pair of ends
// (path_ends.hpp finds them), must contain every vertex of degree below 2, and must be at least as
// large as every degree. A graph on n-1 vertices is *extendable* if some set meets these
// conditions.
//
// The neighbourhoods of the last vertex but one are grown a vertex at a time, depth first. More
// edges keep every Hamilton path and lower no degree, so once the graph is not extendable, the
// whole branch is pruned. For each that survives, the last vertex's neighbourhoods are built as a
// bit set (neighbourhoods.hpp), from which those that would leave a cut vertex are removed.
//
// Every condition gives the same answer for sets that an automorphism exchanges. So the two tests
// of canonical augmentation choose from these short lists just what they would have chosen from the
// long ones. Vertex invariants answer those tests where they can (vertex_invariants.hpp), and geng
// answers the rest. docs/algorithm.md proves each of the pruning rules.
#include "census/last_vertices.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "census/geng_bridge.h"
#include "census/vertex_invariants.hpp"
#include "graph/vertex_sets.hpp"
#include "system/wide_vectors.hpp"

namespace snakeg {
namespace {

/// A stable counting sort, into the order in which geng would try the sets.
void sort_by_size(std::span<std::uint16_t> sets) {
  std::array<int, kMaxCensusOrder + 1> place{};
  for (const std::uint16_t set : sets) ++place[count(set) + 1];
  std::partial_sum(place.begin(), place.end(), place.begin());
  std::array<std::uint16_t, NeighbourhoodList::kMost> sorted;
  for (const std::uint16_t set : sets) sorted[place[count(set)]++] = set;
  std::copy_n(sorted.begin(), sets.size(), sets.begin());
}

/// Whether some `wanted` vertices among `open` have none of the pairs within them.
bool has_independent_set(const VertexPairs& pairs, unsigned open, int wanted) {
  for (; wanted > 0 && count(open) >= wanted; open &= open - 1) {
    const unsigned rest = open & (open - 1) & ~pairs[lowest(open)];
    if (count(rest) >= wanted - 1 && has_independent_set(pairs, rest, wanted - 1)) return true;
  }
  return wanted <= 0;
}

}  // namespace

LastVertices::LastVertices(int order, Generator generator, Visit visit)
    : order_(order),
      uses_invariants_(generator == Generator::invariants),
      visit_(std::move(visit)) {
  assert(order <= kMaxCensusOrder && generator != Generator::ears);
}

void LastVertices::load(const std::uint64_t* rows, int size) {
  graph_ = AdjacencyRows{};
  largest_degree_ = count(rows[size - 1]);
  of_largest_degree_ = isolated_ = leaves_ = 0;
  for (int v = 0; v < size; ++v) {
    graph_[v] = reversed(rows[v] >> 48);
    const int degree = count(rows[v]);
    assert(degree <= largest_degree_);
    of_largest_degree_ |= unsigned{degree == largest_degree_} << v;
    isolated_ |= unsigned{degree == 0} << v;
    leaves_ |= unsigned{degree == 1} << v;
  }
}

void LastVertices::set_parent(const std::uint64_t* rows) {
  load(rows, order_ - 3);
  paths_.set_base(graph_, order_ - 3);
  parent_leaves_ = isolated_ | leaves_;
  dead_ends_.clear();
}

/// Whether this child of the parent contains a sibling that could not be completed. More edges only
/// make more Hamilton paths. But an edge to a vertex of degree below 2 relieves the later vertices
/// of a neighbour that they were forced to have, so the two must agree on those vertices.
bool LastVertices::contains_dead_end(unsigned neighbours) const {
  const auto needed = static_cast<std::uint16_t>(neighbours & parent_leaves_);
  const auto compared = static_cast<std::uint16_t>(~neighbours | needed);
  std::uint16_t found = 0;
  for (const std::uint16_t dead_end : dead_ends_) found |= (dead_end & compared) == needed ? 1 : 0;
  return found != 0;
}

void LastVertices::complete(const std::uint64_t* rows) {
  const int size = order_ - 2;
  // If this graph is Hamiltonian and its newest vertex has so high a degree, then each later vertex
  // has two neighbours in a row on the cycle, and fits between them.
  const unsigned newest = reversed(rows[size - 1] >> 48);
  if (2 * count(newest) > order_ - 1 && has_pair_within(paths_.base_ends(), newest)) return;
  if (contains_dead_end(newest)) return;
  load(rows, size);
  // geng deletes a vertex of largest degree, so it need be asked only if there are several.
  if (several(of_largest_degree_) && snakeg_geng_keep_orbits(rows, size, nullptr, 0) < 0) return;
  paths_.find_covers(graph_);
  with_wide_vectors([&] {
    penultimate_.count = 0;
    list_penultimate(0, size, VertexPairs{});
  });
  if (penultimate_.count == 0) {
    // A newest vertex of degree below 2 forces a neighbour itself, so it says nothing of siblings.
    if (several(newest)) dead_ends_.push_back(newest);
    return;
  }
  sort_by_size(penultimate_.all());
  if (const auto group = uses_invariants_ ? TwinGroup::of(graph_, size) : std::nullopt) {
    group->keep_representatives(penultimate_);
  } else {
    penultimate_.count =
        snakeg_geng_keep_orbits(rows, size, penultimate_.sets.data(), penultimate_.count);
  }
  assert(penultimate_.count > 0);
  find_components();
  with_wide_vectors([&] {
    for (const std::uint16_t neighbours : penultimate_.all()) complete_with(rows, neighbours);
  });
}

/// Lists those of `neighbours` and its supersets, by vertices before `below`, that give the last
/// vertex but one the largest degree and leave the graph extendable. `ends` is for `neighbours`.
void LastVertices::list_penultimate(unsigned neighbours, int below, const VertexPairs& ends) {
  const int degree = std::max(count(neighbours),
                              largest_degree_ + ((neighbours & of_largest_degree_) != 0 ? 1 : 0));
  // An isolated vertex needs both of the last two as neighbours.
  if (count(neighbours) + below < degree || (isolated_ & ~neighbours) >> below != 0) return;
  const auto is_extendable = [&](unsigned forced) {
    unsigned open = before(order_ - 1);
    for (const int v : Members(forced)) open &= ~ends[v];
    return (forced & ~open) == 0 &&
           has_independent_set(ends, open & ~forced, degree - count(forced));
  };
  // The last vertex must be joined to these. To prune, only those count that no superset relieves.
  const unsigned forced = isolated_ | (leaves_ & ~neighbours);
  const unsigned always_forced = forced & (isolated_ | ~before(below));
  if (!is_extendable(always_forced)) return;
  if (count(neighbours) == degree && (isolated_ & ~neighbours) == 0 &&
      (forced == always_forced || is_extendable(forced))) {
    penultimate_.sets[penultimate_.count++] = neighbours;
    ends_with_[neighbours].pairs = ends;
  }
  for (int v = std::max(degree - count(neighbours) - 1, 0); v < below; ++v) {
    VertexPairs more = ends;
    paths_.add_neighbour(neighbours, v, more);
    list_penultimate(neighbours | bit(v), v, more);
  }
}

/// The last cut is the vertex that is added next, so its components are those of the graph itself.
void LastVertices::find_components() {
  const int size = order_ - 2;
  components_.clear();
  for (int cut = 0; cut <= size; ++cut) {
    const unsigned others = before(size) & ~bit(cut);
    for (unsigned rest = others; rest != 0;) {
      const unsigned reached = reach_by([&](int v) { return graph_[v]; }, bit(lowest(rest)), rest);
      if (reached == others) break;
      rest &= ~reached;
      components_.push_back({unsigned(bit(cut)), reached});
    }
  }
}

/// Adds the last vertex but one with these neighbours, and visits all ways to add the last.
void LastVertices::complete_with(const std::uint64_t* older, unsigned neighbours) {
  const int size = order_ - 1;
  const int newest = size - 1;
  const AdjacencyRows graph = with_vertex(graph_, newest, neighbours);
  const auto group = uses_invariants_ ? TwinGroup::of(graph, size) : std::nullopt;
  if (group && !group->is_canonical()) return;
  NeighbourhoodFamily family = last_neighbourhoods(graph);
  if (group) group->keep_representatives(family);
  family.write_to(last_);
  if (last_.count == 0) return;

  std::array<std::uint64_t, kMaxCensusOrder> rows{};
  for (int v = 0; v < newest; ++v) {
    rows[v] = older[v] | std::uint64_t{has(neighbours, v)} << (63 - newest);
  }
  rows[newest] = std::uint64_t{reversed(neighbours)} << 48;
  if (!group) {
    sort_by_size(last_.all());
    last_.count = snakeg_geng_keep_orbits(rows.data(), size, last_.sets.data(), last_.count);
    if (last_.count <= 0) return;
  }
  keep_canonical_last(rows.data(), graph);
  if (last_.count > 0) visit_(rows.data(), last_.all());
}

/// The sets with no two ends of a Hamilton path, that give the last vertex the largest degree, and
/// that leave no cut vertex.
NeighbourhoodFamily LastVertices::last_neighbourhoods(const AdjacencyRows& graph) const {
  const int newest = order_ - 2;
  const unsigned neighbours = graph[newest];
  const int largest = count(neighbours);
  const Vector16 degrees = sizes_of(graph);
  NeighbourhoodFamily family(ends_with_[neighbours].pairs, newest + 1, lanes_equal_to(degrees, 1));
  family.keep_from_size(std::max(largest, 2), largest >= 2 ? lanes_equal_to(degrees, largest) : 0);
  // The last vertex needs a neighbour in each component that the removal of any one vertex leaves.
  // The newest vertex merges the components that it meets, unless it is itself the one removed.
  unsigned unmerged = 0;
  for (auto component = components_.begin(); component != components_.end(); ++component) {
    const bool is_met = (component->vertices & neighbours) != 0;
    const bool lacks_newest = component->cut == bit(newest);
    // The graph is not connected, so the last vertex would be a cut vertex.
    if (lacks_newest && !is_met) family.keep_meeting(0);
    if (lacks_newest || !is_met) {
      family.keep_meeting(component->vertices);
      unmerged |= component->vertices;
    }
    if (component + 1 != components_.end() && component[1].cut == component->cut) continue;
    if (unmerged != 0 && !lacks_newest) family.keep_meeting(~(unmerged | component->cut));
    unmerged = 0;
  }
  return family;
}

void LastVertices::keep_canonical_last(const std::uint64_t* rows, const AdjacencyRows& graph) {
  const int size = order_ - 1;
  int settled = 0;
  if (uses_invariants_) {
    left_to_geng_.clear();
    keep_canonical(graph, size, last_, left_to_geng_);
    settled = last_.count;
    std::ranges::copy(left_to_geng_, last_.sets.begin() + settled);
    last_.count += static_cast<int>(left_to_geng_.size());
  }
  if (last_.count == settled) return;
  last_.count =
      settled + snakeg_geng_keep_last(rows, size, &last_.sets[settled], last_.count - settled);
}

}  // namespace snakeg
