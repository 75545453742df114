// The search chooses the ear first, then lists the cycles through all other vertices, and last
// tries each way to attach the two ends of the ear to such a cycle.
#include "precedents/frames.hpp"

#include <algorithm>
#include <cassert>

#include "graph/cycles/branching.hpp"
#include "graph/vertex_sets.hpp"
#include "tuning/precedents.hpp"

namespace snakeg {
namespace {

/// Each step returns true to stop the search.
class FrameSearch {
 public:
  FrameSearch(const Graph& graph, const FrameVisitor& visit) : graph_(graph), visit_(visit) {
    assert(graph.order() <= kMaxPrecedentOrder);
    for (int v = 1; v < graph.order(); ++v) {
      for (int u = 0; u < v; ++u) {
        earlier_twins_[v] |= has_twin_among(graph, graph.vertices(), bit(u), v) ? bit(u) : 0;
      }
    }
  }

  bool run(int ear) {
    assert(ear >= 1 && ear <= kLongestEar && !has_visited_);
    ear_ = frame_.shape.ear = ear;
    length_ = graph_.order() - ear;
    steps_left_ = tuning::kFrameSteps;
    if (length_ >= 3) extend_ear(0, graph_.vertices(), graph_.vertices());
    return has_visited_;
  }

 private:
  bool extend_ear(int length, VertexSet nexts, VertexSet rest) {
    if (length == ear_) return is_ear_forward() && list_cycles(rest);
    for (const int v : Members(nexts & rest)) {
      if ((earlier_twins_[v] & rest) != 0) continue;
      frame_.vertices[length] = v;
      if (extend_ear(length + 1, graph_.neighbours(v), rest & ~bit(v))) return true;
    }
    return false;
  }

  /// An ear and its reverse leave the same cycles, so only one of them goes on to list those. The
  /// choice must not depend on which of some twins stands at an end.
  [[nodiscard]] bool is_ear_forward() const {
    return ear_ < 2 || lowest_twin(frame_.vertices[0]) <= lowest_twin(frame_.vertices[ear_ - 1]);
  }

  [[nodiscard]] int lowest_twin(int v) const { return lowest(earlier_twins_[v] | bit(v)); }

  bool list_cycles(VertexSet within) {
    const std::optional<int> first = first_of_cycle(graph_, within);
    if (!first) return false;
    const SetQuery<> query{.within = within, .first = *first, .lists_all = true};
    return for_each_cycle(
               graph_, query, [&] { return --steps_left_ >= 0; },
               [&](CycleView cycle) { return attach(cycle); }) != Found::no;
  }

  bool attach(CycleView cycle) {
    // The positions on the cycle that are adjacent to the ear's first vertex, and to its last.
    VertexSet by_first = 0;
    VertexSet by_last = 0;
    for (int i = 0; i < length_; ++i) {
      by_first |= graph_.adjacent(frame_.vertices[0], cycle[i]) ? bit(i) : 0;
      by_last |= graph_.adjacent(frame_.vertices[ear_ - 1], cycle[i]) ? bit(i) : 0;
    }
    for (const int from : Members(by_last)) {
      // To exchange the two attachments of a single vertex gives the mirror image.
      for (const int to : Members(by_first & (ear_ == 1 ? before(from) : ~bit(from)))) {
        // The frame follows the cycle by the shorter way, or by each if they are equally long.
        const int ahead = (to - from + length_) % length_;
        if (2 * ahead <= length_ && visit(cycle, from, 1, ahead)) return true;
        if (2 * ahead >= length_ && visit(cycle, from, length_ - 1, length_ - ahead)) return true;
      }
    }
    return false;
  }

  bool visit(CycleView cycle, int from, int step, int span) {
    has_visited_ = true;
    frame_.shape.span = span;
    for (int i = 0; i < length_; ++i) {
      frame_.vertices[ear_ + i] = cycle[from];
      from += from + step < length_ ? step : step - length_;
    }
    return visit_(frame_);
  }

  const Graph& graph_;
  const FrameVisitor& visit_;
  std::array<std::uint32_t, kMaxPrecedentOrder> earlier_twins_{};
  int ear_ = 0;
  /// Of the cycle.
  int length_ = 0;
  Frame frame_;
  int steps_left_ = 0;
  bool has_visited_ = false;
};

}  // namespace

template <>
EdgeSet Frame::label(const Graph& graph) const {
  // The rows of the adjacency matrix are permuted one by one, and then its columns in all rows at
  // once.
  using Rows [[gnu::vector_size(2 * kMaxEdgeSetOrder)]] = std::uint16_t;
  static_assert(kMaxEdgeSetOrder <= 16, "a row must fit into a lane");
  Rows rows{};
  for (int label = 0; label < graph.order(); ++label) {
    rows[label] = graph.neighbours(vertices[label]);
  }
  Rows relabelled{};
  for (int label = 0; label < graph.order(); ++label) {
    relabelled |= (rows >> vertices[label] & 1) << label;
  }
  EdgeSet edges = 0;
  for (int v = graph.order() - 1; v > 0; --v) edges = edges << v | (relabelled[v] & before(v));
  return edges;
}

template <>
LargeEdgeSet Frame::label(const Graph& graph) const {
  std::array<std::uint8_t, kMaxPrecedentOrder> labels{};
  for (int label = 0; label < graph.order(); ++label) labels[vertices[label]] = label;
  LargeEdgeSet edges = 0;
  for (int v = 1; v < graph.order(); ++v) {
    for (const int u : Members(graph.neighbours(v) & before(v))) {
      add_bits(edges, pair_place(labels[u], labels[v]), 1);
    }
  }
  return edges;
}

LargeEdgeSet Frame::unlabel(const LargeEdgeSet& edges) const {
  LargeEdgeSet given = 0;
  each_pair(edges, [&](int at) {
    const int place = pair_place(vertices[kPairAt[at].u], vertices[kPairAt[at].v]);
    given.words[place / 64] |= bit(place % 64);
  });
  return given;
}

Frame Frame::mirror_image(int order) const {
  Frame image = *this;
  std::uint8_t* const cycle = image.vertices.data() + shape.ear;
  std::reverse(image.vertices.data(), cycle);
  std::reverse(cycle, cycle + shape.span + 1);
  std::reverse(cycle + shape.span + 1, image.vertices.data() + order);
  return image;
}

bool find_frames(const Graph& graph, int ear, const FrameVisitor& visit) {
  return FrameSearch(graph, visit).run(ear);
}

int find_shortest_frames(const Graph& graph, const FrameVisitor& visit) {
  FrameSearch search(graph, visit);
  for (int ear = 1; ear <= kLongestEar; ++ear) {
    if (search.run(ear)) return ear;
  }
  return 0;
}

}  // namespace snakeg
