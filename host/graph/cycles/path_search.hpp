// The search for cycles that branches on vertices. Callers reach it through branching.hpp.
//
// It is a depth-first search that grows a path from the query's first vertex, and keeps three sets:
// the vertices that the path has yet to cover (`rest`), those that may come next (`nexts`), and
// those that may come last (`ends`). Before it branches, it counts each vertex's neighbours in the
// rest. A vertex with none cannot be covered, and one with a single neighbour must come next or
// last. Of two twins only one is tried, since exchanging them maps one subtree to the other. Each
// cycle is followed in one direction only, because a neighbour of the first vertex that has been
// tried as the second vertex is no longer allowed as the last.
#pragma once

#include <array>
#include <cassert>
#include <optional>

#include "graph/cycles/set_query.hpp"
#include "graph/vertex_sets.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {

/// The vertices of a graph that have at least one, two and three neighbours in a set.
struct NeighbourCounts {
  NeighbourCounts(const Graph& graph, VertexSet set) {
    for (const int v : Members(set)) {
      const VertexSet around = graph.neighbours(v);
      three |= two & around;
      two |= one & around;
      one |= around;
    }
  }
  VertexSet one = 0;
  VertexSet two = 0;
  VertexSet three = 0;
};

/// A vertex of least degree in `within`, from which a cycle through that set is best sought. It is
/// empty if the degrees rule such a cycle out, as they do for most sets in a sparse graph: the
/// cycle needs two edges at each vertex, and so has both edges of every vertex of degree 2.
inline std::optional<int> first_of_cycle(const Graph& graph, VertexSet within) {
  const NeighbourCounts degrees(graph, within);
  if (within == 0 || (within & ~degrees.two) != 0) return std::nullopt;
  const VertexSet of_degree_two = within & ~degrees.three;
  if (of_degree_two == 0) return least_degree_vertex(graph, within);
  if ((NeighbourCounts(graph, of_degree_two).three & within) != 0) return std::nullopt;
  return lowest(of_degree_two);
}

template <class TakeStep, class Visit>
class PathSearch {
 public:
  PathSearch(const Graph& graph, const SetQuery<>& query, const TakeStep& take_step,
             const Visit& visit)
      : graph_(graph),
        query_(query),
        take_step_(take_step),
        visit_(visit),
        always_compared_(query.lists_all ? graph.vertices() : 0) {}

  Found run() {
    assert(has(query_.within, query_.first));
    path_[0] = query_.first;
    const VertexSet rest = query_.within & ~bit(query_.first);
    VertexSet tried = 0;
    for (VertexSet open = graph_.neighbours(query_.first) & query_.beside_first & rest;
         several(open);) {
      const int second = lowest(open);
      open &= open - 1;
      if (extend(1, bit(second), rest, open)) return outcome_;
      tried |= bit(second);
      for (const int v : Members(open)) {
        if (has_twin_among(graph_, query_.within | always_compared_, tried, v)) open &= ~bit(v);
      }
    }
    return Found::no;
  }

 private:
  /// Goes on from a path of `length` vertices. Tells whether the whole search has ended.
  bool extend(int length, VertexSet nexts, VertexSet rest, VertexSet ends) {
    // This spares each call of `neighbours` its own test, which `run` has passed already.
    if (!graph_.is_small()) __builtin_unreachable();
    if (!several(rest)) {
      if ((rest & nexts & ends) == 0) return false;
      path_[length] = lowest(rest);
      return visit_(CycleView(path_.data(), length + 1));
    }
    if (!take_step_()) {
      outcome_ = Found::unknown;
      return true;
    }
    nexts &= rest;
    ends &= rest;

    const auto [one, two, three] = NeighbourCounts(graph_, rest);
    const VertexSet leaves = rest & ~two;
    const VertexSet forced_last = leaves & ~nexts;
    const VertexSet forced_next = leaves & ~ends;
    if ((rest & ~one) != 0 || count(leaves) > 2 || several(forced_last) || several(forced_next)) {
      return false;
    }
    if (forced_last != 0) ends &= forced_last;
    if (forced_next != 0) nexts &= forced_next;
    if (several(leaves)) nexts &= leaves;
    if (nexts == 0 || ends == 0) return false;
    if (several(nexts) && count(rest) >= tuning::kLeastRestToTestConnected &&
        !is_connected(graph_, rest)) {
      return false;
    }
    return branch(length, nexts, ~three, rest, ends);
  }

  /// Tries each of `nexts`. Those that are `urgent`, since they have few neighbours left, go first.
  bool branch(int length, VertexSet nexts, VertexSet urgent, VertexSet rest, VertexSet ends) {
    for (VertexSet tried = 0; nexts != 0;) {
      const int next = lowest((nexts & urgent) != 0 ? nexts & urgent : nexts);
      nexts &= ~bit(next);
      // Twins are alike only if both may end the path, or neither may.
      const VertexSet alike = tried & (has(ends, next) ? ends : ~ends);
      if (has_twin_among(graph_, rest | always_compared_, alike, next)) continue;
      path_[length] = next;
      if (extend(length + 1, graph_.neighbours(next), rest & ~bit(next), ends)) return true;
      tried |= bit(next);
    }
    return false;
  }

  const Graph& graph_;
  const SetQuery<>& query_;
  const TakeStep& take_step_;
  const Visit& visit_;
  /// Twins must have the same neighbours among these, and among the vertices still to be covered.
  VertexSet always_compared_;
  /// What it means if the search ends early.
  Found outcome_ = Found::yes;
  std::array<std::uint8_t, kMaxOrder> path_;
};

}  // namespace snakeg
