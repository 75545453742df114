#include "graph/invariants.hpp"

#include <algorithm>
#include <array>

#include "graph/longest_cycle.hpp"
#include "graph/nauty_bridge.h"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"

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

/// A clique has at most one of some vertices with equal neighbours, and nauty would try them all.
int clique_number_of(const Graph& graph) {
  NautyRows rows = rows_of(graph);
  VertexSet kept = 0;
  for (const int v : Members(graph.vertices())) {
    if (std::find(rows.begin(), rows.begin() + v, rows[v]) == rows.begin() + v) kept |= bit(v);
  }
  for (int v = 0; v < graph.order(); ++v) rows[v] &= has(kept, v) ? kept : 0;
  return snakeg_clique_number(rows.data(), graph.order());
}

std::string automorphisms_of(const Graph& graph) {
  std::array<int, kMaxOrder> factors{};
  factors.fill(1);
  snakeg_group_factors(rows_of(graph).data(), graph.order(), factors.data());
  std::string digits = "1";  // The lowest first.
  for (const int factor : factors) {
    int carry = 0;
    for (std::size_t i = 0; i < digits.size() || carry != 0; ++i, carry /= 10) {
      if (i == digits.size()) digits += '0';
      carry += (digits[i] - '0') * factor;
      digits[i] = static_cast<char>('0' + carry % 10);
    }
  }
  return {digits.rbegin(), digits.rend()};
}

}  // namespace

int girth_of(const Graph& graph) { return snakeg_girth(rows_of(graph).data(), graph.order()); }

Invariants invariants_of(const Graph& graph, std::int64_t steps, const Deadline& deadline) {
  return {girth_of(graph), circumference_of(graph, steps, deadline), connectivity_of(graph),
          clique_number_of(graph), automorphisms_of(graph)};
}

}  // namespace snakeg
