// The board: a graph on at most 16,384 vertices, numbered from 0.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace snakeg {

/// The most vertices, and the most edges, that a graph can have.
inline constexpr int kVertexLimit = 16'384;
inline constexpr int kEdgeLimit = 500'000;

/// Bit v stands for vertex v.
using VertexSet = std::uint64_t;
/// The largest order whose vertices fit in a VertexSet.
inline constexpr int kMaxOrder = 64;

struct Edge {
  int u = 0;
  int v = 0;
  friend bool operator==(const Edge&, const Edge&) = default;
  // nvcc 12.0 crashes if this is defaulted.
  friend std::strong_ordering operator<=>(const Edge& a, const Edge& b) {
    return a.u != b.u ? a.u <=> b.u : a.v <=> b.v;
  }
};

/// The neighbours of a vertex in increasing order, as a range. A change to the graph invalidates
/// it.
struct NeighbourRange {
  /// It goes through the set, or else through the list.
  struct Iterator {
    using value_type = int;                  // NOLINT(readability-identifier-naming)
    using difference_type = std::ptrdiff_t;  // NOLINT(readability-identifier-naming)

    int operator*() const { return set != 0 ? __builtin_ctzll(set) : *list; }
    Iterator& operator++() {
      if (set == 0) ++list;
      set &= set - 1;
      return *this;
    }
    Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
    friend bool operator==(const Iterator&, const Iterator&) = default;

    VertexSet set = 0;
    const int* list = nullptr;
  };

  [[nodiscard]] Iterator begin() const { return first; }
  [[nodiscard]] Iterator end() const { return {0, end_of_list}; }

  Iterator first;
  const int* end_of_list = nullptr;
};

/// Up to kMaxOrder vertices it keeps one VertexSet for each, and past that a sorted list.
class Graph {
 public:
  Graph() = default;
  /// A graph without edges. Throws InputError past kVertexLimit.
  explicit Graph(int order);

  /// Throws InputError, with the cause, unless `text` is exactly one graph6 string.
  static Graph from_graph6(std::string_view text);
  [[nodiscard]] std::string graph6() const;

  [[nodiscard]] int order() const { return order_; }
  [[nodiscard]] NeighbourRange adjacent_to(int v) const {
    if (is_small()) return {{neighbours_[v]}};
    return {{0, lists_[v].data()}, lists_[v].data() + lists_[v].size()};
  }
  [[nodiscard]] bool adjacent(int u, int v) const {
    return is_small() ? (neighbours_[u] >> v & 1) != 0 : is_listed(u, v);
  }
  [[nodiscard]] int degree(int v) const {
    return is_small() ? __builtin_popcountll(neighbours_[v]) : static_cast<int>(lists_[v].size());
  }
  [[nodiscard]] int edge_count() const;
  /// Each edge once, with u < v, in increasing order.
  [[nodiscard]] std::vector<Edge> edges() const;

  /// Whether it has at most kMaxOrder vertices. If not, the next two throw UsageError.
  [[nodiscard]] bool is_small() const { return order_ <= kMaxOrder; }
  [[nodiscard]] VertexSet vertices() const {
    if (!is_small()) refuse_sets();
    return order_ == kMaxOrder ? ~VertexSet{0} : (VertexSet{1} << order_) - 1;
  }
  [[nodiscard]] VertexSet neighbours(int v) const {
    if (!is_small()) refuse_sets();
    return neighbours_[v];
  }

  /// Both throw InputError for a loop or a vertex that the graph lacks, and the first also past
  /// kEdgeLimit.
  void add_edge(int u, int v) {
    check_ends(u, v);
    if (!is_small()) return add_to_lists(u, v);
    neighbours_[u] |= VertexSet{1} << v;
    neighbours_[v] |= VertexSet{1} << u;
  }
  /// Of a double edge, this removes one copy.
  void remove_edge(int u, int v);

  /// Makes an edge double, so that in the strong game a snake of length 2 may turn round on it.
  /// Nothing else counts it twice, and graph6 has it once. Throws InputError if it is no edge.
  void double_edge(int u, int v);
  [[nodiscard]] bool is_double(int u, int v) const {
    return std::ranges::binary_search(double_edges_, Edge{std::min(u, v), std::max(u, v)});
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
  [[noreturn, gnu::cold]] void refuse_sets() const;
  [[nodiscard, gnu::pure]] bool is_listed(int u, int v) const;
  void add_to_lists(int u, int v);

  int order_ = 0;
  int listed_edges_ = 0;
  std::array<VertexSet, kMaxOrder> neighbours_{};
  std::vector<std::vector<int>> lists_;
  std::vector<Edge> double_edges_;
};

}  // namespace snakeg
