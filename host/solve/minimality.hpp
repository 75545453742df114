// A winnable graph is minimal when deleting any one edge leaves it unwinnable.
#pragma once

#include <optional>
#include <vector>

#include "solve/decider.hpp"

namespace snakeg {

/// Deletes the edges in turn, one query at a time. It fills `minimal`, or notes in the decision the
/// limit that left it open.
class MinimalityTest {
 public:
  MinimalityTest(Decider& decider, const Graph& graph, Game game, Decision& decision,
                 std::optional<bool>& minimal);

  /// Empty at the end. The answer to each must be given to `take` before the next.
  std::optional<Query> next();
  void take(const Decision& answer);

 private:
  const Graph& graph_;
  Game game_;
  Decision& decision_;
  std::optional<bool>& minimal_;
  /// The limit that an earlier question met.
  std::optional<Reason> other_limit_;
  /// Those that shortcuts left open. The next to try is last.
  std::vector<Edge> edges_;
};

/// Whether a decision shows by itself that its graph is not minimal.
inline bool plainly_not_minimal(const Decision& decision, Game game) {
  return decision.verdict(game) == Verdict::loss || decision.has_spare_edge;
}

/// The pairs between vertices of high degree first: an edge there is the least likely to matter.
std::vector<Edge> likely_spare_first(const Graph& graph, std::vector<Edge> pairs);

}  // namespace snakeg
