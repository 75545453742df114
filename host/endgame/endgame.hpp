// The endgame engine: it goes down from the longest snakes until a level is empty, or has a patrol.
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
  /// Otherwise a winner is followed down to its starts.
  bool stops_at_patrol = true;
  /// Whether to give the members of the patrol. They are all there only with Fold::nothing.
  bool lists_patrol = false;
};

struct Endgame {
  /// Reason::empty_level or Reason::patrol; or Reason::endgame if it went down to the starts.
  Reason reason = Reason::endgame;
  /// Of the empty level, of the patrol's members, or 1.
  int length = 1;
  /// The starts that lose, in the strong and in the weak game.
  std::array<VertexSet, 2> losing_starts{};
  /// The folded snakes and rings that it stored.
  std::uint64_t states = 0;
  /// In dictionary order.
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
