// Holds the memory in which the levels of a small graph are settled by routes.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "engine/cpu/levels.hpp"
#include "engine/cpu/route.hpp"

namespace snakeg {

class RouteSettler {
 public:
  using Mask = std::uint16_t;

  /// Takes no memory unless the graph suits routes.
  RouteSettler(const FoldedGraph& folded, const Levels<Mask>& levels, Arena& arena)
      : folded_(folded), levels_(levels) {
    std::size_t widest = 0;
    std::size_t all = 0;
    for (int length = 1; length <= folded.goal; ++length) {
      widest = std::max(widest, levels.room(length));
      all += levels.room(length);
      if (length < folded.goal) make_room_above(length);
    }
    // Sweeps get what might not fit, so that they alone meet the memory limit.
    const std::size_t masks = 3 * widest + 16 * room_.stride;
    const std::size_t bytes = sizeof(Mask) * (4 * all + masks) + sizeof(Route) * room_.most_routes;
    if (widest > Route::kMostWords || bytes > arena.limit()) return;
    masks_ = arena.allocate<Mask>(masks);
    routes_ = arena.allocate<Route>(room_.most_routes);
    room_.parents = masks_.get();
    room_.won = room_.parents + widest;
    room_.free = room_.won + widest;
    room_.sources = room_.free + widest;
    room_.folded = &folded;
    room_.routes = routes_.get();
  }

  [[nodiscard]] bool suits() const { return masks_ != nullptr; }

  /// `line` has each head as a set.
  void settle(const BlockLoops<Mask>& loops, int length, std::span<const std::uint64_t> line,
              const std::array<std::array<const Mask*, 16>, 16>& after_step, Mask* win) {
    std::array<RoutedBlock, 16> turns;
    for (std::size_t i = 0; i < line.size(); ++i) {
      const int head = lowest(line[i]);
      turns[i] = {line[i],
                  levels_.block(length - 1, head),
                  levels_.block(length, head),
                  {folded_.neighbours[head], after_step[head].data()},
                  win + levels_.offset(length, head),
                  levels_.offset(length - 1, head)};
    }
    room_.win = win;
    loops.settle_by_routes(turns.data(), static_cast<int>(line.size()), room_);
  }

 private:
  /// A step has a route for each vector, and at most one more for each vector of the words that it
  /// leads to. A step to twins has twice that.
  void make_room_above(int length) {
    std::size_t routes = 1 + levels_.states(length + 1) / Route::kLanes;
    for (const int head : Members(folded_.leaders)) {
      const std::size_t vectors = levels_.block(length, head).count / Route::kLanes + 2;
      routes += vectors * count(folded_.neighbours[head]);
      room_.stride = std::max(room_.stride, vectors * Route::kLanes);
    }
    room_.most_routes = std::max(room_.most_routes, 2 * routes);
  }

  const FoldedGraph& folded_;
  const Levels<Mask>& levels_;
  RouteRoom room_{};
  Arena::Array<Mask> masks_;
  Arena::Array<Route> routes_;
};

}  // namespace snakeg
