// A winnable graph is minimal when deleting any one edge leaves it unwinnable. An unwinnable graph
// is maximal when adding any one edge makes it winnable.
#pragma once

#include <optional>
#include <vector>

#include "solve/decider.hpp"

namespace snakeg {

/// Changes the edges in turn, one query at a time. It fills `extreme`, or notes in the decision the
/// limit that left it open.
class ExtremalityTest {
 public:
  /// `kind` is Verdict::win to ask whether the graph is minimal, and Verdict::loss for maximal.
  ExtremalityTest(Decider& decider, const Graph& graph, Game game, Verdict kind, Decision& decision,
                  std::optional<bool>& extreme);

  /// Empty at the end. The answer to each must be given to `take` before the next.
  std::optional<Query> next();
  void take(const Decision& answer);

 private:
  std::optional<std::vector<Edge>> open_changes(Decider& decider);

  const Graph& graph_;
  Game game_;
  Verdict kind_;
  Decision& decision_;
  std::optional<bool>& extreme_;
  /// The limit that an earlier question met.
  std::optional<Reason> other_limit_;
  /// Those that shortcuts left open. The next to try is last.
  std::vector<Edge> changes_;
};

/// The edges that a winner could lose, or that a loser could gain. Those between vertices of high
/// degree come first, since they are the least likely to matter.
std::vector<Edge> changes_of(const Graph& graph, Verdict kind);
Graph changed(const Graph& graph, Verdict kind, Edge edge);

}  // namespace snakeg
