// A winnable graph is minimal when deleting any one edge leaves it unwinnable. An unwinnable graph
// is maximal when adding any one edge makes it winnable.
//
// The test is an EdgeWalk that stops at the first change that keeps the verdict. It walks twice:
// over all edges with theorems and precedents alone, since one of those usually settles it, and
// then with searches over the edges that are still open, one from each orbit of the automorphism
// group.
#pragma once

#include <optional>
#include <vector>

#include "graph/edge_walk.hpp"
#include "solve/decider.hpp"

namespace snakeg {

/// The direction in which a graph with that verdict may lose it.
constexpr Direction toward_extreme(Verdict verdict) {
  return verdict == Verdict::win ? Direction::fewer_edges : Direction::more_edges;
}

/// Asks one query at a time. It fills `extreme`, or notes in the decision the limit that left that
/// open.
class ExtremalityTest {
 public:
  /// `kind` is Verdict::win to ask whether the graph is minimal, and Verdict::loss for maximal.
  ExtremalityTest(Decider& decider, const Graph& graph, Game game, Verdict kind, Decision& decision,
                  std::optional<bool>& extreme);

  /// Empty at the end. The answer to each must be given to `take` before the next.
  std::optional<Query> next();
  void take(const Decision& answer);

 private:
  /// Empty if some change keeps the verdict.
  std::optional<std::vector<Edge>> edges_left_by_shortcuts(Decider& decider, const Graph& graph);

  Game game_;
  Verdict kind_;
  Decision& decision_;
  std::optional<bool>& extreme_;
  /// The limit that an earlier question about the graph met.
  std::optional<Reason> earlier_limit_;
  /// Empty if no search is needed, or the time has run out.
  std::optional<EdgeWalk> walk_;
  EdgeWalk::Trial trial_{};
};

}  // namespace snakeg
