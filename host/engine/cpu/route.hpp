// What the loops of route_loops.hpp take.
#pragma once

#include "engine/cpu/block.hpp"

namespace snakeg {

/// One vector of masks inherits, in some lanes, from a vector's worth of masks elsewhere.
struct Route {
  static constexpr std::size_t kLanes = 32;
  /// A place must fit 16 bits.
  static constexpr std::size_t kMostWords = 65000;

  std::uint8_t places[kLanes];
  std::uint32_t lanes;
  /// The apples that the step covers, twice over, since 32 bits are quicker to spread over a
  /// vector.
  std::uint32_t covered;
  std::uint16_t from;
  std::uint16_t to;
};

/// The words with one head, on the level in hand and on the one below.
struct RoutedBlock {
  /// As a set.
  std::uint64_t head;
  Block<std::uint16_t> below;
  Block<std::uint16_t> block;
  Steps<std::uint16_t> steps;
  std::uint16_t* win;
  /// Where `below` starts in its level.
  std::size_t offset;
};

struct RouteRoom {
  const FoldedGraph* folded;
  /// These two are laid out like the level, and the next two like the one below.
  std::uint16_t* win;
  std::uint16_t* parents;
  std::uint16_t* won;
  std::uint16_t* free;
  /// For each step of one block, `stride` places.
  std::uint16_t* sources;
  std::size_t stride;
  Route* routes;
  std::size_t most_routes;
};

}  // namespace snakeg
