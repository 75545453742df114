#include "graph/edge_walk.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "graph/structure.hpp"

namespace snakeg {

std::vector<Edge> changeable_edges(const Graph& graph, Direction direction) {
  std::vector<Edge> edges =
      direction == Direction::fewer_edges ? graph.edges() : complement(graph).edges();
  std::ranges::stable_sort(edges, std::greater{}, [&](const Edge& edge) {
    return graph.degree(edge.u) * graph.degree(edge.v);
  });
  return edges;
}

Graph changed(const Graph& graph, Direction direction, Edge edge) {
  return direction == Direction::fewer_edges ? without_edge(graph, edge) : with_edge(graph, edge);
}

EdgeWalk::EdgeWalk(Graph start, Direction direction, const StoppingRule& rule,
                   std::vector<Edge> candidates)
    : graph_(std::move(start)),
      direction_(direction),
      rule_(rule),
      candidates_(std::move(candidates)) {
  std::ranges::reverse(candidates_);
}

std::optional<EdgeWalk::Trial> EdgeWalk::next() {
  if (accepted_ >= rule_.accepted || rejected_ >= rule_.rejected ||
      std::cmp_greater_equal(undecided_.size(), rule_.undecided)) {
    return std::nullopt;
  }
  while (!candidates_.empty()) {
    const Edge edge = candidates_.back();
    candidates_.pop_back();
    // A move by several edges may have made this change already.
    if (graph_.adjacent(edge.u, edge.v) == (direction_ == Direction::fewer_edges)) {
      return Trial{edge, accepted_};
    }
  }
  return std::nullopt;
}

Graph EdgeWalk::graph_of(const Trial& trial) const {
  assert(trial.accepted_before == accepted_);
  return changed(graph_, direction_, trial.edge);
}

void EdgeWalk::accept(const Trial& trial, const Graph& reached) {
  if (trial.accepted_before == accepted_) {
    assert(direction_ == Direction::fewer_edges ? is_subgraph(reached, graph_of(trial))
                                                : is_subgraph(graph_of(trial), reached));
    graph_ = reached;
    ++accepted_;
  }
  // The edge is still changeable if the answer came too late, or if it was a double edge.
  candidates_.push_back(trial.edge);
}

void EdgeWalk::record(const Trial& trial, std::optional<bool> has_property, const Graph& reached) {
  if (!has_property) {
    undecided_.push_back(trial.edge);
  } else if (*has_property) {
    accept(trial, reached);
  } else {
    ++rejected_;
  }
}

}  // namespace snakeg
