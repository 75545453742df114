// Labellings of a small graph that come from its long cycles, and not from how it was given.
//
// A frame is a cycle together with one path through all other vertices, the handle, whose ends are
// joined to the cycle. A subgraph's frames are frames of the whole graph. So one graph contains
// another, under some labelling, exactly when it does so with a frame of each laid on the other.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "graph/edge_set.hpp"

namespace snakeg {

struct Frame {
  /// The vertices on the handle; and the steps along the cycle between its two ends.
  int handle = 0;
  int span = 0;
  /// The handle, and then the cycle from where the handle ends towards where it began.
  std::array<std::uint8_t, 16> vertices{};

  /// The edges by the places of their ends in the frame.
  [[nodiscard]] EdgeSet label(const Graph& graph) const;
  /// The other way.
  [[nodiscard]] EdgeSet unlabel(EdgeSet edges) const;
};

inline constexpr int kLongestHandle = 3;

/// Says true to end the search.
using FrameVisitor = std::function<bool(const Frame&)>;

/// Shows the frames with such a handle, but only one of those that differ in twins, and in a dense
/// graph only as many as a few thousand steps find. Tells whether there were any.
bool find_frames(const Graph& graph, int handle, const FrameVisitor& visit);
/// The same for the shortest handle that has any, which it gives; or 0.
int find_shortest_frames(const Graph& graph, const FrameVisitor& visit);

}  // namespace snakeg
