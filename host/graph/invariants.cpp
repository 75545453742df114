// The connectivity is found by Menger's theorem, as the least number of disjoint paths between two
// vertices that are not adjacent, with augmenting paths as in a flow with unit capacities at the
// vertices. Following Even, only the first few vertices need to serve as the source. The clique
// number is the size of a largest independent set of the complement, by branching. nauty gives the
// girth and the order of the group, and longest_cycle.hpp the circumference.
#include "graph/invariants.hpp"

#include <algorithm>
#include <array>

#include "graph/longest_cycle.hpp"
#include "graph/nauty_bridge.h"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "tuning/polling.hpp"

namespace snakeg {
namespace {

/// Paths between two vertices that share no other, found one by one as in a flow.
class DisjointPaths {
 public:
  DisjointPaths(const Graph& graph, int from, int to) : graph_(graph), from_(from), to_(to) {}

  int count_up_to(int most) {
    int paths = 0;
    for (; paths < most; ++paths) {
      entered_ = bit(from_);
      if (!leave(from_)) break;
    }
    return paths;
  }

 private:
  /// Finds a new way on from a vertex, by taking over the rest of other paths where need be.
  bool leave(int v) {
    if (graph_.adjacent(v, to_)) return true;
    for (const int next : Members(graph_.neighbours(v))) {
      if (has(entered_, next) || (has(used_, next) && before_[next] == v)) continue;
      entered_ |= bit(next);
      if (!(has(used_, next) ? reroute(before_[next]) : leave(next))) continue;
      used_ |= bit(next);
      before_[next] = v;
      return true;
    }
    return false;
  }

  /// The path through v has lost its next vertex. It goes on otherwise, or backs out of v.
  bool reroute(int v) {
    if (v == from_) return false;
    if (leave(v)) return true;
    if (has(entered_, v)) return false;
    entered_ |= bit(v);
    if (!reroute(before_[v])) return false;
    used_ &= ~bit(v);
    return true;
  }

  const Graph& graph_;
  int from_;
  int to_;
  VertexSet used_ = 0;
  VertexSet entered_ = 0;
  /// For each vertex on a path, the one before it.
  std::array<int, kMaxOrder> before_{};
};

int connectivity_of(const Graph& graph) {
  int least = std::max(graph.order() - 1, 0);
  // A smallest cut misses one of the first vertices, and parts it from a later one.
  for (int from = 0; from <= least && from < graph.order(); ++from) {
    for (const int to : Members(graph.vertices() & ~graph.neighbours(from) & ~before(from))) {
      if (to != from) least = DisjointPaths(graph, from, to).count_up_to(least);
    }
  }
  return least;
}

/// The largest independent set, by branching on a vertex of largest degree. A search that lists
/// maximal sets, as nauty's does, would never end on a cycle of 64 vertices.
class IndependentSets {
 public:
  IndependentSets(const Graph& graph, const Deadline& deadline)
      : graph_(graph), deadline_(deadline) {}

  std::optional<int> largest() {
    const int size = largest_in(graph_.vertices());
    return gave_up_ ? std::nullopt : std::optional(size);
  }

 private:
  int largest_in(VertexSet within) {
    gave_up_ =
        gave_up_ || (++steps_ % tuning::kBranchesPerDeadlineCheck == 0 && deadline_.passed());
    if (within == 0 || gave_up_) return 0;
    const auto taking = [&](int v) {
      return 1 + largest_in(within & ~graph_.neighbours(v) & ~bit(v));
    };
    int branch = 0;
    int most = 0;
    for (const int v : Members(within)) {
      const int degree = count(graph_.neighbours(v) & within);
      // Some largest set has such a vertex, since it can stand in for its neighbour.
      if (degree <= 1) return taking(v);
      if (degree > most) branch = v;
      most = std::max(most, degree);
    }
    if (most == 2) return taking(branch);  // Only cycles are left.
    if (const VertexSet piece = reach(graph_, bit(branch), within); piece != within) {
      return largest_in(piece) + largest_in(within & ~piece);
    }
    return std::max(taking(branch), largest_in(within & ~bit(branch)));
  }

  const Graph& graph_;
  const Deadline& deadline_;
  std::uint64_t steps_ = 0;
  bool gave_up_ = false;
};

}  // namespace

int girth_of(const Graph& graph) { return snakeg_girth(rows_of(graph).data(), graph.order()); }

Invariants invariants_of(const Graph& graph, std::int64_t steps, const Deadline& deadline) {
  // The longest cycle comes last, since it alone is likely to use up the time.
  const std::optional<int> clique_number = IndependentSets(complement(graph), deadline).largest();
  std::optional<std::string> automorphisms = count_automorphisms(graph, deadline);
  return {girth_of(graph), circumference_of(graph, steps, deadline), connectivity_of(graph),
          clique_number, std::move(automorphisms)};
}

}  // namespace snakeg
