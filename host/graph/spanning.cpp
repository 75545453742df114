// A backtracking search with forward checking, as in solvers for subgraph isomorphism. Each vertex
// of the pattern has a domain: the vertices of the graph that it may still become. The vertex with
// the smallest domain is placed next, which narrows the domains of its neighbours. A branch ends
// when the domains together have fewer vertices than are left to place.
#include "graph/spanning.hpp"

#include <array>

#include "graph/structure.hpp"
#include "graph/vertex_sets.hpp"

namespace snakeg {
namespace {

/// For each vertex of the pattern, the vertices of the graph that it may still become.
using Domains = std::array<VertexSet, kMaxOrder>;

class Matcher {
 public:
  Matcher(const Graph& pattern, const Graph& graph, const Deadline& deadline)
      : pattern_(pattern), graph_(graph), deadline_(deadline) {}

  std::optional<bool> run() {
    Domains domains{};
    for (const int p : Members(pattern_.vertices())) {
      for (const int v : Members(graph_.vertices())) {
        if (graph_.degree(v) >= pattern_.degree(p)) domains[p] |= bit(v);
      }
    }
    if (place(pattern_.vertices(), domains)) return true;
    return steps_left_ > 0 ? std::optional(false) : std::nullopt;
  }

 private:
  bool place(VertexSet unplaced, Domains& domains) {
    if (unplaced == 0) return true;
    if (steps_left_ > 0 && deadline_.passed_at(--steps_left_)) steps_left_ = 0;
    if (steps_left_ == 0) return false;
    VertexSet targets = 0;
    int p = lowest(unplaced);
    for (const int other : Members(unplaced)) {
      targets |= domains[other];
      if (count(domains[other]) < count(domains[p])) p = other;
    }
    if (count(targets) < count(unplaced)) return false;

    const VertexSet rest = unplaced & ~bit(p);
    VertexSet failed = 0;
    for (const int v : Members(domains[p])) {
      // A twin of a vertex that failed fails too.
      if (has_twin_among(graph_, graph_.vertices(), failed, v)) continue;
      Domains narrowed;
      for (const int other : Members(rest)) {
        narrowed[other] =
            domains[other] & (pattern_.adjacent(p, other) ? graph_.neighbours(v) : ~bit(v));
      }
      if (place(rest, narrowed)) return true;
      failed |= bit(v);
      // And a twin of p fails where p did.
      for (const int other : Members(rest)) {
        if (has_twin_among(pattern_, pattern_.vertices(), bit(p), other)) domains[other] &= ~bit(v);
      }
    }
    return false;
  }

  const Graph& pattern_;
  const Graph& graph_;
  const Deadline& deadline_;
  std::int64_t steps_left_ = 20'000'000;
};

bool degrees_fit(const Graph& pattern, const Graph& graph) {
  std::vector<int> surplus(graph.order());
  for (int v = 0; v < graph.order(); ++v) {
    ++surplus[graph.degree(v)];
    --surplus[pattern.degree(v)];
  }
  for (int degree = graph.order() - 1, spare = 0; degree >= 0; --degree) {
    spare += surplus[degree];
    if (spare < 0) return false;
  }
  return true;
}

}  // namespace

std::optional<bool> spans(const Graph& pattern, const Graph& graph, const Deadline& deadline) {
  if (pattern.order() != graph.order() || !degrees_fit(pattern, graph)) return false;
  if (!graph.is_small()) return is_subgraph(pattern, graph) ? std::optional(true) : std::nullopt;
  return Matcher(pattern, graph, deadline).run();
}

}  // namespace snakeg
