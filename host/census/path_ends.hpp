// Which ways of adding two last vertices to a graph close a Hamilton cycle.
//
// A new vertex closes one exactly when two of its neighbours end a Hamilton path. A Hamilton path
// of the graph with one more vertex either stops at that vertex, or splits there into two paths
// that cover the graph. So one table of such covers answers for all descendants. One of the two
// paths misses the graph's newest vertex, and those paths are found once, for the graph before it.
#pragma once

#include <array>
#include <cstdint>

#include "census/relation.hpp"

namespace snakeg {

class PathEnds {
 public:
  static constexpr int kMostSurveyed = 10;

  void survey(const Relation& graph, int order);
  /// The pairs that end a Hamilton path of the graph that was surveyed.
  [[nodiscard]] const Relation& ends() const { return ends_; }

  /// Prepares `add_neighbour`, for that graph with one vertex more.
  void find_covers(const Relation& graph);
  /// `ends` has the ends of the Hamilton paths once yet another vertex is joined to `neighbours`.
  /// This adds those that come with one neighbour more.
  void add_neighbour(unsigned neighbours, int more, Relation& ends) const {
    ends |= covers_[more][more];
    for (const int other : Members(neighbours)) ends |= covers_[more][other];
  }

 private:
  /// A family of sets of surveyed vertices has a bit for each set. The vertices from 6 on choose
  /// the word.
  static constexpr int kWords = 1 << (kMostSurveyed - 6);
  static constexpr int kPairs = kMostSurveyed * (kMostSurveyed + 1) / 2;
  using Words [[gnu::vector_size(32)]] = std::uint64_t;
  /// One word for each vertex, or for each pair of surveyed vertices.
  using ByVertex = std::array<Words, (kMostSurveyed + 4) / 4>;
  using ByPair = std::array<Words, (kPairs + 3) / 4>;
  /// By word, stop and start: the sets of surveyed vertices that a path can cover.
  using Paths = std::array<std::array<ByVertex, kMostSurveyed + 1>, kWords>;

  [[nodiscard]] int words() const { return order_ <= 6 ? 1 : 1 << (order_ - 6); }
  void prolong(const Relation& graph, Paths& paths) const;
  [[nodiscard]] Relation ends_of(const Paths& paths, int order) const;
  void list_remainders();
  [[nodiscard]] Relation other_paths(int start, int stop) const;
  void fill_covers();

  alignas(32) Paths surveyed_{};
  alignas(32) Paths through_newest_{};
  /// By word and ends: the sets that a path in the surveyed graph can leave over.
  alignas(32) std::array<ByPair, kWords> remainders_{};
  /// covers_[a][b] relates u and v when paths from them to a and b cover the graph. For a = b it
  /// has the paths that stop at the new vertex.
  alignas(32) std::array<std::array<Relation, 16>, 16> covers_{};
  alignas(32) Relation ends_{};
  int order_ = 0;
  bool has_remainders_ = false;
};

}  // namespace snakeg
