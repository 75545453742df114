#include "solve/winning_subgraph.hpp"

#include "engine/estimate.hpp"
#include "graph/structure.hpp"
#include "graph/twins.hpp"
#include "solve/extremes.hpp"

namespace snakeg {

Graph winning_subgraph(Decider& decider, Graph graph, const Deadline& deadline) {
  // Some seconds of the engine's time, for a solve without each edge.
  constexpr double kMostStates = 1e9;
  constexpr int kRoughSample = 16;
  Graph witness;
  // Theorems only propose here, since the caller goes on to play on what they find.
  if (const auto ruling = rule_by_theorems(graph, &witness, deadline);
      ruling && ruling->verdict == Verdict::win) {
    return witness;
  }
  if (estimate_states(fold_twins(graph), kRoughSample).states * graph.edge_count() > kMostStates) {
    return graph;
  }
  try {
    EdgeWalk(decider, Verdict::win, deadline).to_extreme(graph);
  } catch (const Undecided&) {
    return graph;
  }
  return graph;
}

std::optional<std::vector<int>> as_cycle(const Graph& graph) {
  if (graph.order() < 3 || graph.edge_count() != graph.order() || !is_biconnected(graph)) {
    return std::nullopt;
  }
  std::vector<int> cycle = {0};
  for (VertexSet rest = graph.vertices() & ~bit(0); rest != 0; rest &= ~bit(cycle.back())) {
    cycle.push_back(lowest(graph.neighbours(cycle.back()) & rest));
  }
  return cycle;
}

}  // namespace snakeg
