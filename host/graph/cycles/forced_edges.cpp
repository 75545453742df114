#include "graph/cycles/forced_edges.hpp"

#include <algorithm>
#include <numeric>

#include "tuning/cycles.hpp"

namespace snakeg {

bool leaves_dead_end(const Graph& graph, const CycleQuery& query) {
  const auto is_dead_end = [&](int v) {
    // It loses at most one edge to each vertex outside, and one to the vertex that is replaced.
    if (query.misses(v) || graph.degree(v) > std::ssize(query.outside) + 2) return false;
    const auto is_allowed = [&](int next) { return query.allows(graph, v, next); };
    return std::ranges::count_if(graph.adjacent_to(v), is_allowed) < 2;
  };
  bool found = graph.order() - std::ssize(query.outside) < 3;
  query.for_each_barred_edge(graph, [&](int /*u*/, int v) { found = found || is_dead_end(v); });
  return found;
}

ForcedEdges::ForcedEdges(const Graph& graph)
    : graph_(graph), taken_(graph.order()), far_end_(graph.order()) {
  std::iota(far_end_.begin(), far_end_.end(), 0);
  for (int v = 0; v < graph.order(); ++v) {
    if (graph.degree(v) <= 2) of_low_degree_.push_back(v);
  }
}

bool ForcedEdges::rule_out(const CycleQuery& query, StepBudget& steps) {
  todo_ = of_low_degree_;
  query.for_each_barred_edge(graph_, [&](int u, int v) { todo_.insert(todo_.end(), {u, v}); });
  bool is_contradicted = false;
  std::int64_t work = 1;
  while (!todo_.empty() && !is_contradicted) {
    const int v = todo_.back();
    todo_.pop_back();
    if (query.misses(v) || taken_.degree(v) == 2) continue;
    is_contradicted = is_short_of_edges(query, v);
    work += graph_.degree(v);
  }
  for (const auto [u, v] : taken_edges_) {
    taken_.remove(u, v);
    far_end_[u] = u;
    far_end_[v] = v;
  }
  taken_edges_.clear();
  steps.spend_fraction(work, tuning::kForcedEdgesPerStep);
  return is_contradicted;
}

/// If it has just enough, it takes one.
bool ForcedEdges::is_short_of_edges(const CycleQuery& query, int v) {
  const bool may_close = std::ssize(taken_edges_) + 1 == graph_.order() - std::ssize(query.outside);
  int spare = taken_.degree(v) - 2;
  int last = 0;
  for (const int next : graph_.adjacent_to(v)) {
    if (taken_.degree(next) == 2 || taken_.has(v, next) || (far_end_[v] == next && !may_close))
      continue;
    if (!query.allows(graph_, v, next)) continue;
    last = next;
    if (++spare > 0) return false;
  }
  if (spare == 0) take(v, last);
  return spare < 0;
}

void ForcedEdges::take(int u, int v) {
  taken_.add(u, v);
  taken_edges_.push_back({u, v});
  const int far_u = far_end_[u];
  const int far_v = far_end_[v];
  far_end_[far_u] = far_v;
  far_end_[far_v] = far_u;
  for (const int end : {u, v}) {
    if (taken_.degree(end) == 2)
      std::ranges::copy(graph_.adjacent_to(end), std::back_inserter(todo_));
  }
  todo_.insert(todo_.end(), {far_u, far_v});
}

}  // namespace snakeg
