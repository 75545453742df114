#include "endgame/endgame.hpp"

#include <algorithm>
#include <cassert>

#include "endgame/patrol_search.hpp"
#include "game/opening.hpp"
#include "game/team.hpp"
#include "tuning/endgame.hpp"

namespace snakeg {
namespace {

/// Lengths 2 and 1, in both games. `descent` stands on length 3, or is null for a lower goal.
void solve_opening(const Graph& graph, int goal, const Descent* descent, Endgame& endgame) {
  assert(descent == nullptr ? goal < 3 : descent->length() == 3);
  const int order = graph.order();
  FoldedGraph folded = unfolded(graph);
  folded.goal = goal;
  std::vector<VertexSet> table(opening_masks(order));
  for (const int head : Members(descent != nullptr ? graph.vertices() : 0)) {
    for (const int tail : Members(graph.neighbours(head))) {
      const Packing& packing = descent->packing();
      const PackedSnake pair = packing.with_tail(packing.pack(Rules::start(head)), tail);
      for (const int apple : Members(graph.neighbours(head) & pair.free)) {
        if (descent->is_good(packing.with_head(pair, apple))) {
          table[head * order + tail] |= bit(apple);
        }
      }
    }
  }
  SoloTeam team;
  OpeningPlay<SoloTeam, VertexSet> opening(team, folded, table.data());
  for (const Game game : {Game::strong, Game::weak}) {
    opening.play(game == Game::weak);
    for (const int start : Members(graph.vertices())) {
      if (!opening.is_good_start(start)) {
        endgame.losing_starts[static_cast<std::size_t>(game)] |= bit(start);
      }
    }
  }
}

std::vector<Snake> listed(const SnakeTable& members, const Packing& packing, Allowance& allowance) {
  // A snake takes its letters, and three strings of 32 bytes while the vector is growing.
  constexpr std::size_t kBytesPerSnake = kMaxOrder + 3 * 32;
  std::vector<Snake> snakes;
  MemoryReservation reservation(allowance);
  for (std::size_t slot = 0; slot < members.slots(); ++slot) {
    if (members.apples_at(slot) == 0) continue;
    packing.each_rotation(members.snake_at(slot), [&](const PackedSnake& snake) {
      allowance.spend(tuning::kStepsPerListedSnake);
      snakes.push_back(packing.unpack(snake));
    });
    reservation.set(snakes.size() * kBytesPerSnake);
  }
  std::ranges::sort(snakes);
  return snakes;
}

Endgame solve_from_top(const Graph& graph, const EndgameOptions& options, Allowance& allowance) {
  constexpr int kShortest = 3;
  const int goal = std::min(options.goal, graph.order());
  Endgame endgame;
  if (goal < kShortest) {
    solve_opening(graph, goal, nullptr, endgame);
    return endgame;
  }
  const bool stops = options.stops_at_patrol && goal > kShortest;
  Descent descent(graph, goal, options.fold, allowance, stops);
  const auto won_by = [&](const SnakeTable& patrol, int length) {
    Endgame won{.reason = Reason::patrol, .length = length, .states = descent.touched()};
    if (options.lists_patrol) won.patrol = listed(patrol, descent.packing(), allowance);
    return won;
  };
  // The rotations of a Hamilton cycle are a patrol.
  if (stops && !descent.good().empty()) return won_by(descent.good(), goal);
  while (descent.length() > kShortest) {
    descent.descend();
    if (descent.is_empty()) {
      const VertexSet all = graph.vertices();
      return {Reason::empty_level, descent.length(), {all, all}, descent.touched()};
    }
    if (!stops) continue;
    const SnakeTable patrol = greatest_patrol(descent);
    if (!patrol.empty()) return won_by(patrol, descent.length() + 1);
  }
  endgame.states = descent.touched();
  solve_opening(graph, goal, &descent, endgame);
  return endgame;
}

}  // namespace

std::optional<Endgame> solve_endgame(const Graph& graph, const EndgameOptions& options,
                                     Allowance& allowance, std::int64_t most_steps) {
  std::optional<Endgame> endgame;
  allowance.attempt(most_steps, [&] { endgame = solve_from_top(graph, options, allowance); });
  return endgame;
}

}  // namespace snakeg
