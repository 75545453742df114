// The endgame engine, for graphs too large for the dense engine. It goes down from the longest
// snakes (descent.hpp) until a level has no good snake, which is a loss, or has a patrol
// (patrol_search.hpp), which is a win. If neither comes, it goes on to the starts. docs/endgame.md
// explains it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "endgame/allowance.hpp"
#include "endgame/folding.hpp"

namespace snakeg {

struct EndgameOptions {
  /// The length that counts as a win: at least 1, and the order if it is more than that.
  int goal = kMaxOrder;
  Fold fold = Fold::best;
  /// Whether to look for patrols. Otherwise a winner is followed down to its starts.
  bool stops_at_patrol = true;
  /// Whether to give the members of the patrol. They are all there only with Fold::nothing.
  bool lists_patrol = false;
};

struct Endgame {
  /// Reason::empty_level or Reason::patrol; or Reason::endgame if it went down to the starts.
  Reason reason = Reason::endgame;
  /// The length of the empty level or of the patrol's members, or else 1.
  int length = 1;
  /// The starts that lose, in the strong and in the weak game.
  std::array<VertexSet, 2> losing_starts{};
  /// The folded snakes and rings that it stored.
  std::uint64_t states = 0;
  /// The members of the patrol, if they were asked for, in dictionary order.
  std::vector<Snake> patrol;

  [[nodiscard]] VertexSet losing(Game game) const {
    return losing_starts[static_cast<std::size_t>(game)];
  }
  [[nodiscard]] Verdict verdict(Game game) const {
    return losing(game) == 0 ? Verdict::win : Verdict::loss;
  }
};

/// Empty if it takes more steps than these or than are left, or more memory than the budget.
/// Throws Undecided at the deadline, or Cancelled.
std::optional<Endgame> solve_endgame(const Graph& graph, const EndgameOptions& options,
                                     Allowance& allowance, std::int64_t most_steps = kAllSteps);

}  // namespace snakeg
