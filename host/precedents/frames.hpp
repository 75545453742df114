// Testing for a spanning subgraph under every labelling, without trying every labelling.
//
// A frame of a graph is a spanning theta subgraph: a cycle, and one ear through all other vertices.
// Listing the ear's vertices and then the cycle's gives the graph a labelling that depends on the
// frame alone. If H is a spanning subgraph of G, then each frame of H is a frame of G. So G
// contains H, under some labelling, exactly when one fixed frame of H and some frame of G, of the
// same shape, give labellings under which G has all edges of H. A graph that is not Hamiltonian has
// few frames with a short ear, so this replaces a search for a subgraph by a few dozen comparisons
// of bit sets.
//
// A frame that is read backward is a frame of the same shape, its mirror image. The search gives
// only one of the two, so whoever needs all frames of the larger graph must try the smaller one in
// both directions.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "precedents/precedent.hpp"

namespace snakeg {

/// Nearly every minimal winner and maximal loser has a frame with an ear of at most three vertices.
inline constexpr int kLongestEar = 3;

struct FrameShape {
  /// The number of vertices on the ear.
  int ear = 0;
  /// The distance along the cycle between the ear's two attachments, by the shorter way.
  int span = 0;

  friend bool operator==(const FrameShape&, const FrameShape&) = default;
};

struct Frame {
  FrameShape shape;
  /// The ear, and then the cycle. That begins where the ear ends, and reaches the attachment of the
  /// ear's first vertex after `span` steps. A vertex's position here is its label in the frame.
  std::array<std::uint8_t, kMaxPrecedentOrder> vertices{};

  /// The graph's edges in the frame's labels.
  template <class Set>
  [[nodiscard]] Set label(const Graph& graph) const;
  /// Takes edges from the frame's labels back to the graph's.
  [[nodiscard]] LargeEdgeSet unlabel(const LargeEdgeSet& edges) const;
  [[nodiscard]] Frame mirror_image(int order) const;
};

template <>
EdgeSet Frame::label(const Graph& graph) const;
template <>
LargeEdgeSet Frame::label(const Graph& graph) const;

/// Returns true to stop the search.
using FrameVisitor = std::function<bool(const Frame&)>;

/// Visits the frames with an ear of that length, and tells whether there were any. Of frames that
/// differ only in twins it may visit just one, and in a dense graph it stops after a bounded number
/// of steps.
bool find_frames(const Graph& graph, int ear, const FrameVisitor& visit);
/// The same for the shortest ear that has any frames. Returns that length, or 0.
int find_shortest_frames(const Graph& graph, const FrameVisitor& visit);

}  // namespace snakeg
