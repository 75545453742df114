// The pairs of vertices that end a Hamilton path, for all ways of adding two vertices to a base
// graph.
//
// Call the first new vertex x and the second y. A Hamilton path of base + x + y either stops at y,
// or splits there into two paths that cover base + x, and stop at two neighbours a and b of y. So
// one table for base + x, of the ends u and v from which two such paths can lead to each a and b,
// answers for every neighbourhood of y by a few unions. One of the two paths avoids x, and those
// paths are found only once, for the base. path_ends.cpp tells how the table is filled.
#pragma once

#include <array>
#include <cstdint>

#include "census/neighbourhoods.hpp"

namespace snakeg {

class PathEnds {
 public:
  /// A census adds x, y and a last vertex to the base.
  static constexpr int kMostBaseOrder = kMaxCensusOrder - 3;

  void set_base(const AdjacencyRows& graph, int order);
  /// The pairs that end a Hamilton path of the base.
  [[nodiscard]] const VertexPairs& base_ends() const { return base_ends_; }

  /// Takes base + x, and prepares `ends_through` for it.
  void find_covers(const AdjacencyRows& graph);
  /// The ends of the Hamilton paths on which y lies between a and b or, if those are equal, is an
  /// end beside a. The union over all pairs of its neighbours has the ends of all such paths.
  [[nodiscard]] const VertexPairs& ends_through(int a, int b) const { return covers_[a][b]; }

 private:
  /// A family of sets of base vertices has a bit for each set, as in neighbourhoods.hpp.
  static constexpr int kWords = 1 << (kMostBaseOrder - kLowVertices);
  static constexpr int kPairs = kMostBaseOrder * (kMostBaseOrder + 1) / 2;
  using Words [[gnu::vector_size(32)]] = std::uint64_t;
  /// One word for each vertex of base + x, or for each unordered pair of base vertices.
  using ByVertex = std::array<Words, (kMostBaseOrder + 1 + 3) / 4>;
  using ByPair = std::array<Words, (kPairs + 3) / 4>;
  /// By word, last vertex and first vertex: the sets of base vertices that a path can cover.
  using Paths = std::array<std::array<ByVertex, kMostBaseOrder + 1>, kWords>;

  [[nodiscard]] int words() const { return 1 << std::max(order_ - kLowVertices, 0); }
  void extend(const AdjacencyRows& graph, Paths& paths) const;
  [[nodiscard]] VertexPairs ends_of(const Paths& paths, int order) const;
  void find_complements();
  [[nodiscard]] VertexPairs ends_of_second_paths(int start, int stop) const;
  void fill_covers();

  alignas(32) Paths in_base_{};
  alignas(32) Paths through_x_{};
  /// By word and ends: the sets of base vertices that a path in the base can leave uncovered.
  alignas(32) std::array<ByPair, kWords> complements_{};
  /// covers_[a][b] pairs u and v if disjoint paths from them to a and b cover base + x. For a = b
  /// it pairs y with each vertex from which a Hamilton path of base + x leads to a.
  alignas(32) std::array<std::array<VertexPairs, kLanes16>, kMostBaseOrder + 1> covers_{};
  alignas(32) VertexPairs base_ends_{};
  /// Of the base. This is also the number of x.
  int order_ = 0;
  bool has_complements_ = false;
};

}  // namespace snakeg
