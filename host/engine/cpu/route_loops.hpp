// Settles a level of a small graph by routes, over the lanes of block_loops.hpp and by its rules.
//
// A level can need thirty sweeps, and each works out anew where every mask goes. Here that is done
// once. Only the words of the level below that have children get a mask, of the apples that are won
// after some move. A route tells, for one vector of those and one step of the head, which masks
// it inherits from. All routes then run in one loop, which has no branch to mispredict.
#pragma once

#include "engine/cpu/block_loops.hpp"
#include "engine/cpu/route.hpp"

namespace snakeg {

/// The lanes must also offer common, below, permute, widen and narrow, for vectors of
/// Route::kLanes.
template <class Lanes>
class RouteLoopsOver : LoopsOver<Lanes> {
  using Loops = LoopsOver<Lanes>;
  using Loops::load, Loops::store, Loops::ones;
  using Mask = std::uint16_t;
  using Vector = typename Lanes::Vector;
  static constexpr std::size_t kLanes = Route::kLanes;

  /// Gives each word the place of its parent's mask, counted from 1.
  static void place_parents(const RoutedBlock& turn, const RouteRoom& room) {
    const Block<Mask> block = turn.block;
    Mask* const parents = room.parents + (turn.win - room.win);
    auto first = static_cast<Mask>(turn.offset + 1);
    std::uint8_t place = 0;
    for (std::size_t i = 0; i < block.count; i += kLanes) {
      first += static_cast<std::uint8_t>(block.parent[i] - place);
      place = block.parent[i];
      store(parents + i, ((Lanes::widen(block.parent + i) - Mask{place}) & 0xff) + first);
    }
  }

  /// Starts the masks of a block, and lists for each step the places that they inherit from, or 0.
  /// Counts the masks.
  static std::size_t list_sources(const RoutedBlock& turn, const RouteRoom& room) {
    const Block<Mask> below = turn.below;
    const std::size_t stride = room.stride;
    const std::size_t steps = ones(turn.steps.targets);
    std::size_t cursors[16];
    Vector heads[16];
    std::uint64_t targets = turn.steps.targets;
    for (std::size_t step = 0; step < steps; ++step, targets &= targets - 1) {
      cursors[step] = turn.steps.apples[__builtin_ctzll(targets)] - room.win;
      heads[step] = Vector{} | static_cast<Mask>(targets & -targets);
    }
    const Mask* const win = room.win;
    const Mask* const parents = room.parents;
    Mask* const sources = room.sources;
    Mask* const won = room.won + turn.offset;
    Mask* const free = room.free + turn.offset;
    std::size_t end = 0;
    for (std::size_t i = 0; i < below.count; i += kLanes) {
      const Vector vertices = load(below.free + i);
      const std::uint32_t fertile = Loops::fertile_at(below.fertile, i);
      Vector eaten{};
      for (std::size_t step = 0; step < steps; ++step) {
        const std::uint32_t moves = Lanes::common(vertices, heads[step]);
        const std::size_t cursor = cursors[step];
        cursors[step] = cursor + ones(moves);
        eaten |= Lanes::spread(moves, win + cursor);
        Lanes::squeeze(fertile, Lanes::spread(moves, parents + cursor),
                       sources + step * stride + end);
      }
      Lanes::squeeze(fertile, eaten, won + end);
      Lanes::squeeze(fertile, vertices, free + end);
      end += ones(fertile);
    }
    return end;
  }

  /// The steps to one class from a block, either those that leave the class room or the others.
  struct Step {
    const Mask* sources;
    const Mask* free;
    std::size_t count;
    std::size_t offset;
    /// The vertices of the class, but its leader.
    Mask others;
    /// The leader, for the steps that leave it no room.
    Mask covered;
  };

  /// Appends routes in the given direction. The sources increase, so they mostly fit one vector.
  static Route* lay_routes(const Step step, Route* route, int direction) {
    const auto [sources, free, count, offset, others, covered] = step;
    for (std::size_t i = 0; i < count; i += kLanes) {
      const Vector places = load(sources + i);
      const std::uint32_t used = count - i < kLanes ? (1U << (count - i)) - 1 : ~0U;
      std::uint32_t open = Lanes::nonzero(places) & used;
      if (others != 0) open &= Lanes::overlap(load(free + i), others) ^ (covered != 0 ? ~0U : 0);
      do {
        const Mask first = sources[i + __builtin_ctz(open | 1U << 31)];
        const std::uint32_t lanes = open & Lanes::below(places - first, kLanes);
        Lanes::narrow(places - first, route->places);
        route->lanes = lanes;
        route->covered = covered * 0x10001U;
        route->from = first - 1;
        route->to = offset + i;
        route += lanes != 0 ? direction : 0;
        open ^= lanes;
      } while (open != 0);
    }
    return route;
  }

  /// Tells whether any mask gained.
  [[gnu::noinline]] static bool run(const Route* route, const Route* stop, Mask* won,
                                    const Mask* free) {
    using Pairs [[gnu::vector_size(2 * kLanes)]] = std::uint32_t;
    Vector news{};
    for (; route != stop; ++route) {
      const std::size_t to = route->to;
      const Vector offered = Lanes::permute(won + route->from, Lanes::widen(route->places));
      const auto covered = reinterpret_cast<Vector>(Pairs{} | route->covered);
      const Vector apples = Lanes::keep(route->lanes, offered) & load(free + to) & ~covered;
      const Vector known = load(won + to);
      news |= apples & ~known;
      store(won + to, known | apples);
    }
    return Lanes::nonzero(news) != 0;
  }

  static void hand_to_children(const RoutedBlock& turn, const RouteRoom& room) {
    const Mask* const free = turn.block.free;
    Mask* const win = turn.win;
    Loops::with_parents(turn.block, room.won + turn.offset, [&](std::size_t i, Vector apples) {
      store(win + i, load(win + i) | (apples & load(free + i)));
    });
  }

 public:
  static void settle(const RoutedBlock* turns, int count, const RouteRoom& room) {
    for (int i = 0; i < count; ++i) place_parents(turns[i], room);
    // Routes from earlier blocks fill the room from its front, and the others from its back. So
    // each list runs in an order in which it takes an apple as far as it can.
    Route* forth = room.routes;
    Route* back = room.routes + room.most_routes - 1;
    std::uint64_t earlier = 0;
    for (const RoutedBlock* turn = turns; turn != turns + count; earlier |= turn++->head) {
      Step step{room.sources, room.free + turn->offset, list_sources(*turn, room), turn->offset};
      for (std::uint64_t targets = turn->steps.targets; targets != 0; targets &= targets - 1) {
        step.covered = targets & -targets;
        step.others = room.folded->twins[__builtin_ctzll(targets)] ^ step.covered;
        const int direction = (step.covered & earlier) != 0 ? 1 : -1;
        Route*& end = direction > 0 ? forth : back;
        end = lay_routes(step, end, direction);
        step.covered = 0;
        if (step.others != 0) end = lay_routes(step, end, direction);
        step.sources += room.stride;
      }
    }
    for (bool grew = true; grew;) {
      grew = run(room.routes, forth, room.won, room.free);
      grew |= run(back + 1, room.routes + room.most_routes, room.won, room.free);
    }
    for (int i = 0; i < count; ++i) hand_to_children(turns[i], room);
  }
};

}  // namespace snakeg
