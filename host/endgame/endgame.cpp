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
void solve_opening(const Graph& graph, int goal, const Descent<VertexSet>* descent,
                   Endgame& endgame) {
  assert(descent == nullptr ? goal < 3 : descent->length() == 3);
  const int order = graph.order();
  FoldedGraph folded = unfolded(graph);
  folded.goal = goal;
  std::vector<VertexSet> table(opening_masks(order));
  for (const int head : Members(descent != nullptr ? graph.vertices() : 0)) {
    for (const int tail : Members(graph.neighbours(head))) {
      const Packing<VertexSet>& packing = descent->packing();
      const PackedSnake<VertexSet> pair = packing.with_tail(packing.pack(Rules::start(head)), tail);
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

template <class Set>
std::vector<Snake> listed(const SnakeTable<Set>& patrol, const Packing<Set>& packing,
                          Allowance& allowance) {
  // A snake takes its letters, and three strings of 32 bytes while the vector is growing.
  constexpr std::size_t kBytesPerSnake = sizeof(char16_t) * kCapacity<Set> + 3 * 32;
  std::vector<Snake> snakes;
  MemoryReservation reservation(allowance);
  for (std::size_t slot = 0; slot < patrol.slots(); ++slot) {
    if (patrol.apples_at(slot) == 0) continue;
    packing.each_rotation(patrol.snake_at(slot), [&](const PackedSnake<Set>& snake) {
      allowance.spend(tuning::kStepsPerListedSnake);
      snakes.push_back(packing.unpack(snake));
    });
    reservation.set(snakes.size() * kBytesPerSnake);
  }
  std::ranges::sort(snakes);
  return snakes;
}

constexpr int kShortest = 3;

/// Empty if neither an empty level nor a patrol of at least that length turns up, and the starts
/// cannot be reached. The goal must be at least kShortest.
template <class Set>
std::optional<Endgame> descend_to(int least_length, const Graph& graph, int goal,
                                  const EndgameOptions& options, Allowance& allowance) {
  const bool stops = options.stops_at_patrol && goal > kShortest;
  Descent<Set> descent(graph, goal, options.fold, allowance, stops, options.scattering);
  const auto won_by = [&](const SnakeTable<Set>& patrol, int length) {
    Endgame won{.reason = Reason::patrol, .length = length, .states = descent.touched()};
    if (options.lists_patrol) won.patrol = listed(patrol, descent.packing(), allowance);
    return won;
  };
  // The rotations of a Hamilton cycle are a patrol.
  if (stops && !descent.good().empty()) return won_by(descent.good(), goal);
  while (descent.length() > std::max(kShortest, least_length - 1)) {
    descent.descend();
    if (descent.is_empty()) {
      if (descent.length() < least_length) return std::nullopt;
      return Endgame{
          .reason = Reason::empty_level, .length = descent.length(), .states = descent.touched()};
    }
    if (!stops) continue;
    const SnakeTable<Set> patrol = greatest_patrol(descent);
    if (!patrol.empty()) return won_by(patrol, descent.length() + 1);
  }
  // The play at lengths 2 and 1 is the dense engine's, which takes one word.
  if constexpr (std::is_same_v<Set, VertexSet>) {
    if (least_length == 0) {
      Endgame endgame{.states = descent.touched()};
      solve_opening(graph, goal, &descent, endgame);
      return endgame;
    }
  }
  return std::nullopt;
}

/// Throws Exhausted if the graph is too large.
std::optional<Endgame> solve_down_to(int least_length, const Graph& graph, int goal,
                                     const EndgameOptions& options, Allowance& allowance) {
  if (graph.order() > kCapacity<WideSet> || (goal < kShortest && !graph.is_small()))
    throw Exhausted();
  if (goal < kShortest) {
    Endgame endgame;
    solve_opening(graph, goal, nullptr, endgame);
    return endgame;
  }
  return graph.order() <= options.largest_in_one_word
             ? descend_to<VertexSet>(least_length, graph, goal, options, allowance)
             : descend_to<WideSet>(least_length, graph, goal, options, allowance);
}

/// The paths may be the shorter, the nearer to the top the verdict comes. That is not known, so the
/// search starts again one level deeper until it succeeds.
std::optional<Endgame> solve_from_top(const Graph& graph, const EndgameOptions& options,
                                      Allowance& allowance) {
  const int goal = std::min(options.goal, graph.order());
  for (int most_free = std::max(graph.order() - goal + 1, tuning::kFirstShortenedDepth);
       graph.order() > options.largest_unshortened; ++most_free) {
    allowance.spend(graph.edge_count() / tuning::kShortenedEdgesPerStep);
    const ShortenedGraph shortened(graph, most_free);
    if (shortened.saved() == 0) break;
    std::optional<Endgame> endgame =
        solve_down_to(shortened.graph().order() - most_free, shortened.graph(),
                      goal - shortened.saved(), options, allowance);
    if (!endgame) continue;
    endgame->length += shortened.saved();
    endgame->shortened_for = most_free;
    return endgame;
  }
  return solve_down_to(0, graph, goal, options, allowance);
}

}  // namespace

std::optional<Endgame> solve_endgame(const Graph& graph, const EndgameOptions& options,
                                     Allowance& allowance, std::int64_t most_steps) {
  std::optional<Endgame> endgame;
  allowance.attempt(most_steps, [&] { endgame = solve_from_top(graph, options, allowance); });
  return endgame;
}

}  // namespace snakeg
