// The border between winning and losing: a winner with no edge to spare, and a loser with no room
// for another.
#pragma once

#include <functional>
#include <vector>

#include "solve/decider.hpp"

namespace snakeg {

/// Changes a graph one edge at a time and keeps its verdict: a winner loses edges, and a loser
/// gains them. Labels never change. Each call may throw Undecided.
class EdgeWalk {
 public:
  /// The deadline is for all calls together.
  EdgeWalk(Decider& decider, Verdict kept, const Deadline& deadline)
      : decider_(decider), kept_(kept), deadline_(deadline) {}

  /// `subgraph` is as in a Goal.
  bool has_verdict(const Graph& graph, Graph* subgraph = nullptr);

  /// Takes `graph`, which has the verdict, as far as it goes. After Undecided it has the verdict
  /// still.
  void to_extreme(Graph& graph);

  /// Visits all graphs with the verdict that the starts lead to, one from each isomorphism class,
  /// with the place of a start that leads there, and whether no further change keeps the verdict.
  using Visitor = std::function<void(const Graph& graph, std::size_t start, bool is_extreme)>;
  void explore(const std::vector<Graph>& starts, const Visitor& visit);

 private:
  void jump_to_witness(Graph& graph);

  Decider& decider_;
  Verdict kept_;
  Deadline deadline_;
};

/// Gives one extreme graph that `graph` leads to, or all up to isomorphism. Throws InputError if it
/// lacks the verdict. After Undecided, `graph` is as far as the walk got.
void find_extremes(Decider& decider, Graph& graph, Verdict kept, bool all,
                   const std::function<void(const Graph&)>& found);

/// A winnable spanning subgraph, as sparse as is cheap to find: a minimal one, unless that takes a
/// long search or a limit is met.
Graph winning_subgraph(Decider& decider, Graph graph, const Deadline& deadline);

}  // namespace snakeg
