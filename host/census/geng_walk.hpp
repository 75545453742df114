// nauty's geng, run inside this process. Any number of threads may each run one.
//
// geng builds a graph by adding vertices, each of largest degree so far. The work is split into
// nodes: the graphs that lack three vertices, or, where these are sparse, the ways to add one.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "census/store/plan.hpp"
#include "game/bits.hpp"
#include "system/deadline.hpp"

namespace snakeg {

/// Graphs that differ only at vertex 0, which geng adds last.
struct Siblings {
  /// Has no edge at vertex 0.
  const Graph& parent;
  /// The neighbours of vertex 0 in each of the graphs.
  std::span<const std::uint16_t> joins;

  [[nodiscard]] Graph graph(VertexSet join) const {
    Graph graph = parent;
    for (const int v : Members(join)) graph.add_edge(0, v);
    return graph;
  }
};

class WalkVisitor {
 public:
  enum class Turn : std::uint8_t { enter, skip, stop };

  virtual ~WalkVisitor() = default;
  /// Called for each node, in an order that never changes. `rows` is a digest of the node's graph.
  virtual Turn node(std::uint64_t number, std::uint64_t rows) = 0;
  /// Called with all the graphs below the node entered last, a few at a time.
  virtual void graphs(const Siblings& siblings) = 0;
};

/// Walks the top of the tree. Throws UsageError or Cancelled.
Plan plan_census(const CensusSettings& settings, const Cancellation& cancellation);

/// Visits one graph from each isomorphism class in the scope. Passes on what the visitor throws.
void walk_graphs(int order, Scope scope, WalkVisitor& visitor);

/// For small orders only: the graphs are held in memory.
std::vector<Graph> all_graphs(int order, Scope scope = Scope::all_graphs);

}  // namespace snakeg
