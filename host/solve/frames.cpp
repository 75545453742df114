#include "solve/frames.hpp"

#include <algorithm>

#include "graph/structure.hpp"

namespace snakeg {
namespace {

class FrameSearch {
 public:
  FrameSearch(const Graph& graph, int handle, const FrameVisitor& visit)
      : graph_(graph), visit_(visit), length_(graph.order() - handle), frame_{handle} {
    for (int v = 0; v < graph.order(); ++v) {
      for (int u = 0; u < v; ++u) {
        earlier_twins_[v] |= has_twin_among(graph, graph.vertices(), bit(u), v) ? bit(u) : 0;
      }
    }
  }

  bool run() {
    lay_handle(0, graph_.vertices(), graph_.vertices());
    return has_shown_;
  }

 private:
  /// This and the other steps say true to end the search.
  bool lay_handle(int laid, VertexSet steps, VertexSet rest) {
    if (laid == frame_.handle) {
      return kind(frame_.vertices[0]) <= kind(frame_.vertices[laid - 1]) && start_cycle(rest);
    }
    for (const int v : Members(steps & rest)) {
      if ((earlier_twins_[v] & rest) != 0) continue;
      frame_.vertices[laid] = v;
      if (lay_handle(laid + 1, graph_.neighbours(v), rest & ~bit(v))) return true;
    }
    return false;
  }

  /// The same for twins. A path and its reverse are told apart by this.
  [[nodiscard]] int kind(int v) const { return lowest(earlier_twins_[v] | bit(v)); }

  bool start_cycle(VertexSet within) {
    int best = kMaxOrder * kMaxOrder;
    for (const int v : Members(within)) {
      best = std::min(best, count(graph_.neighbours(v) & within) * kMaxOrder + v);
    }
    if (best < 2 * kMaxOrder) return false;
    const int first = cycle_[0] = best % kMaxOrder;
    const VertexSet rest = within & ~bit(first);
    for (VertexSet doors = graph_.neighbours(first) & rest; several(doors);) {
      const int door = lowest(doors);
      if (extend(1, bit(door), rest, doors & ~bit(door))) return true;
      // A cycle that comes back by this door, or by a twin of it, has been found the other way.
      for (const int v : Members(doors)) doors &= kind(v) == kind(door) ? ~bit(v) : ~VertexSet{0};
    }
    return false;
  }

  /// Goes on by one of `steps`, through all of `rest`, to one of `ends`.
  bool extend(int laid, VertexSet steps, VertexSet rest, VertexSet ends) {
    if (!several(rest)) {
      cycle_[laid] = lowest(rest);
      return (rest & steps & ends) != 0 && attach_handle();
    }
    if (--steps_left_ < 0) return true;
    VertexSet once = 0;
    VertexSet twice = 0;
    for (const int v : Members(rest)) {
      twice |= once & graph_.neighbours(v);
      once |= graph_.neighbours(v);
    }
    // A vertex with one neighbour in the rest must come first or last.
    const VertexSet last = rest & ~twice & ~steps;
    const VertexSet first = rest & ~twice & ~ends;
    if ((rest & ~once) != 0 || several(last) || several(first)) return false;
    ends &= last != 0 ? last : rest;
    if (ends == 0) return false;
    for (const int v : Members(steps & (first != 0 ? first : rest))) {
      if ((earlier_twins_[v] & rest) != 0) continue;
      cycle_[laid] = v;
      if (extend(laid + 1, graph_.neighbours(v), rest & ~bit(v), ends)) return true;
    }
    return false;
  }

  bool attach_handle() {
    if (attach_one_way()) return true;
    if (frame_.handle == 1) return false;
    std::uint8_t* const handle = frame_.vertices.data();
    std::reverse(handle, handle + frame_.handle);
    const bool found = attach_one_way();
    std::reverse(handle, handle + frame_.handle);
    return found;
  }

  bool attach_one_way() {
    VertexSet begins = 0;
    VertexSet ends = 0;
    for (int i = 0; i < length_; ++i) {
      begins |= graph_.adjacent(frame_.vertices[0], cycle_[i]) ? bit(i) : 0;
      ends |= graph_.adjacent(frame_.vertices[frame_.handle - 1], cycle_[i]) ? bit(i) : 0;
    }
    for (const int end : Members(ends)) {
      for (const int begin : Members(begins & ~bit(end))) {
        const int ahead = (begin - end + length_) % length_;
        if (2 * ahead <= length_ && show(end, 1, ahead)) return true;
        if (2 * ahead >= length_ && show(end, length_ - 1, length_ - ahead)) return true;
      }
    }
    return false;
  }

  bool show(int from, int step, int span) {
    has_shown_ = true;
    frame_.span = span;
    for (int i = 0; i < length_; ++i) {
      frame_.vertices[frame_.handle + i] = cycle_[from];
      from += from + step < length_ ? step : step - length_;
    }
    return visit_(frame_);
  }

  const Graph& graph_;
  const FrameVisitor& visit_;
  int length_;
  Frame frame_;
  int steps_left_ = 8000;
  bool has_shown_ = false;
  std::array<std::uint16_t, kMaxEdgeSetOrder> earlier_twins_{};
  std::array<std::uint8_t, kMaxEdgeSetOrder> cycle_{};
};

}  // namespace

EdgeSet Frame::label(const Graph& graph) const {
  using Rows [[gnu::vector_size(32)]] = std::uint16_t;
  Rows rows{};
  for (int place = 0; place < graph.order(); ++place) {
    rows[place] = graph.neighbours(vertices[place]);
  }
  Rows placed{};
  for (int place = 0; place < graph.order(); ++place) {
    placed |= (rows >> vertices[place] & 1) << place;
  }
  EdgeSet edges = 0;
  for (int v = graph.order() - 1; v > 0; --v) edges = edges << v | (placed[v] & before(v));
  return edges;
}

EdgeSet Frame::unlabel(EdgeSet edges) const {
  EdgeSet given = 0;
  each_pair(edges,
            [&](int at) { given |= pair_bit(vertices[kPairAt[at].u], vertices[kPairAt[at].v]); });
  return given;
}

bool find_frames(const Graph& graph, int handle, const FrameVisitor& visit) {
  return graph.order() >= handle + 3 && FrameSearch(graph, handle, visit).run();
}

int find_shortest_frames(const Graph& graph, const FrameVisitor& visit) {
  for (int handle = 1; handle <= kLongestHandle; ++handle) {
    if (find_frames(graph, handle, visit)) return handle;
  }
  return 0;
}

}  // namespace snakeg
