// The board: a graph on at most 64 vertices, numbered from 0.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace snakeg {

/// Bit v stands for vertex v.
using VertexSet = std::uint64_t;

inline constexpr int kMaxOrder = 64;

struct Edge {
  int u = 0;
  int v = 0;
  friend bool operator==(const Edge&, const Edge&) = default;
};

class Graph {
 public:
  Graph() = default;
  /// A graph without edges. Throws InputError past kMaxOrder.
  explicit Graph(int order);

  /// Throws InputError, with the cause, unless `text` is exactly one graph6 string.
  static Graph from_graph6(std::string_view text);
  [[nodiscard]] std::string graph6() const;

  [[nodiscard]] int order() const { return order_; }
  [[nodiscard]] VertexSet vertices() const {
    return order_ == kMaxOrder ? ~VertexSet{0} : (VertexSet{1} << order_) - 1;
  }
  [[nodiscard]] VertexSet neighbours(int v) const { return neighbours_[v]; }
  [[nodiscard]] bool adjacent(int u, int v) const { return (neighbours_[u] >> v & 1) != 0; }
  [[nodiscard]] int degree(int v) const { return __builtin_popcountll(neighbours_[v]); }
  [[nodiscard]] int edge_count() const;
  /// Each edge once, with u < v, in increasing order.
  [[nodiscard]] std::vector<Edge> edges() const;

  /// Both throw InputError for a loop or a vertex that the graph lacks.
  void add_edge(int u, int v) {
    check_ends(u, v);
    neighbours_[u] |= VertexSet{1} << v;
    neighbours_[v] |= VertexSet{1} << u;
  }
  /// Of a double edge, this removes one copy.
  void remove_edge(int u, int v);

  /// Makes an edge double, so that in the strong game a snake of length 2 may turn round on it.
  /// Nothing else counts it twice, and graph6 has it once. Throws InputError if it is no edge.
  void double_edge(int u, int v);
  [[nodiscard]] bool is_double(int u, int v) const {
    return std::ranges::count(double_edges_, Edge{std::min(u, v), std::max(u, v)}) != 0;
  }
  /// With u < v, in increasing order.
  [[nodiscard]] const std::vector<Edge>& double_edges() const { return double_edges_; }

  friend bool operator==(const Graph&, const Graph&) = default;

 private:
  friend void decode_graph6(std::string_view text, Graph& graph);

  void check_ends(int u, int v) const {
    if (u == v || u < 0 || v < 0 || u >= order_ || v >= order_) refuse_ends(u, v);
  }
  [[noreturn]] void refuse_ends(int u, int v) const;

  int order_ = 0;
  std::array<VertexSet, kMaxOrder> neighbours_{};
  std::vector<Edge> double_edges_;
};

}  // namespace snakeg
