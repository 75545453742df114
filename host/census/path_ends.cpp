// This is the dynamic programme of Bellman, Held and Karp for Hamilton paths, made bit-parallel.
//
// For each first and last vertex there is a family of the vertex sets that a path between them can
// cover, with one bit for each set. Extending all those paths to a vertex v takes the sets that
// lack v and adds v to them. For one of the six low vertices that is a mask and a shift within a
// word, and for any other it is a move to another word. The first vertices lie side by side in
// vectors.
//
// Two paths cover a graph together if the set of one is the complement of the set of the other. So
// the base's families are also stored with every set complemented, and an AND of such a family with
// one of the paths through x tells whether the two can be combined.
#include "census/path_ends.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "system/wide_vectors.hpp"

namespace snakeg {
namespace {

/// The index of an unordered pair, for u <= v.
constexpr int pair_at(int u, int v) { return v * (v + 1) / 2 + u; }

template <class Vectors>
inline void unite(Vectors& into, const Vectors& more) {
#pragma GCC unroll 4
  for (std::size_t i = 0; i < into.size(); ++i) into[i] |= more[i];
}

/// The OR of a vector's four words.
template <class Words>
inline std::uint64_t united(const Words& words) {
  const Words halves = words | __builtin_shufflevector(words, words, 2, 3, 0, 1);
  return halves[0] | halves[1];
}

}  // namespace

/// Adds every path that continues a given one through vertices of the base.
inline void PathEnds::extend(const AdjacencyRows& graph, Paths& paths) const {
  const int low = std::min(order_, kLowVertices);
  for (int word = 0; word < words(); ++word) {
    auto& here = paths[word];
    // A step to a high vertex comes from an earlier word, which is complete already.
    for (const int high : Members(word)) {
      const int v = kLowVertices + high;
      ByVertex sum = here[v];
      for (const int from : Members(graph[v])) unite(sum, paths[word ^ bit(high)][from]);
      here[v] = sum;
    }
    // A step to a low vertex stays in the word, so those steps are repeated until nothing changes.
    for (unsigned stale = before(low); stale != 0;) {
      const unsigned round = std::exchange(stale, 0);
      for (const int v : Members(round)) {
        ByVertex sum{};
        for (const int from : Members(graph[v])) unite(sum, here[from]);
        Words gained{};
#pragma GCC unroll 4
        for (std::size_t i = 0; i < sum.size(); ++i) {
          const Words longer = (sum[i] & kDisjointFrom[bit(v)]) << bit(v);
          gained |= longer & ~here[v][i];
          here[v][i] |= longer;
        }
        // The neighbours that are still to come in this round need no further one.
        stale |= united(gained) != 0 ? graph[v] & before(low) & ~(round & ~before(v)) : 0;
      }
    }
  }
}

/// The ends of those paths that cover the whole base.
[[gnu::always_inline]] inline VertexPairs PathEnds::ends_of(const Paths& paths, int order) const {
  const std::uint64_t whole = before(std::min(order_, kLowVertices));
  VertexPairs ends{};
  for (int stop = 0; stop < order; ++stop) {
    const ByVertex& starts = paths[words() - 1][stop];
    Words set{};
    for (std::size_t i = 0; i < starts.size(); ++i) {
      set |= (starts[i] >> whole & 1) << (Words{0, 1, 2, 3} + 4 * i);
    }
    ends[stop] = united(set);
  }
  return ends;
}

void PathEnds::set_base(const AdjacencyRows& graph, int order) {
  assert(order >= 1 && order <= kMostBaseOrder);
  order_ = order;
  has_complements_ = false;
  with_wide_vectors([&] {
    std::fill_n(in_base_.begin(), words(), Paths::value_type{});
    // Each vertex alone is a path from itself to itself.
    for (int v = 0; v < order; ++v) in_base_[bit(v) / 64][v][v / 4][v % 4] = bit(bit(v) % 64);
    extend(graph, in_base_);
    base_ends_ = ends_of(in_base_, order);
  });
}

inline void PathEnds::find_complements() {
  for (int word = 0; word < words(); ++word) {
    ByPair sets{};
    for (int v = 0; v < order_; ++v) {
      // A copy of fixed size is quicker. What runs past the pairs of one vertex is overwritten by
      // those of the next, or never read.
      static_assert(pair_at(0, kMostBaseOrder - 1) + kMostBaseOrder <= kPairs);
      std::memcpy(reinterpret_cast<std::byte*>(&sets) + pair_at(0, v) * sizeof(std::uint64_t),
                  &in_base_[word][v], kMostBaseOrder * sizeof(std::uint64_t));
    }
    // To complement a low vertex, the sets with it and those without it change places in the word.
    for (int v = 0; v < std::min(order_, kLowVertices); ++v) {
      const std::uint64_t without = kDisjointFrom[bit(v)];
      for (Words& some : sets) some = (some & without) << bit(v) | (some >> bit(v) & without);
    }
    // To complement the high vertices, the words are taken in reverse order.
    complements_[words() - 1 - word] = sets;
  }
  has_complements_ = true;
}

/// The ends of the paths in the base that cover just what some path from `start` through x to
/// `stop` leaves uncovered.
[[gnu::always_inline]] inline VertexPairs PathEnds::ends_of_second_paths(int start,
                                                                         int stop) const {
  // VertexPairs is four words of four lanes. For each of those words and each unordered pair, these
  // are the bits that the pair sets in it.
  static constexpr auto kBitsOfPair = [] {
    std::array<std::array<std::uint64_t, sizeof(ByPair) / 8>, (kMostBaseOrder + 3) / 4> bits{};
    for (int v = 0; v < kMostBaseOrder; ++v) {
      for (int u = 0; u <= v; ++u) {
        bits[u / 4][pair_at(u, v)] |= bit(u % 4 * kLanes16 + v);
        bits[v / 4][pair_at(u, v)] |= bit(v % 4 * kLanes16 + u);
      }
    }
    return bits;
  }();
  const auto first_paths = [&](int word) { return through_x_[word][stop][start / 4][start % 4]; };
  static_assert(kWords <= 64);
  std::uint64_t filled = 0;
  for (int word = 0; word < words(); ++word) filled |= first_paths(word) != 0 ? bit(word) : 0;
  // For each pair of ends of a second path, the sets of the first path that it complements.
  ByPair common{};
  for (const int word : Members(filled)) {
    const Words sets = Words{} + first_paths(word);
#pragma GCC unroll 32
    for (std::size_t i = 0; i < common.size(); ++i) common[i] |= sets & complements_[word][i];
  }
  // The pairs that have any such set are the result.
  std::array<Words, 4> parts{};
#pragma GCC unroll 32
  for (std::size_t i = 0; i < common.size(); ++i) {
#pragma GCC unroll 4
    for (std::size_t part = 0; part < kBitsOfPair.size(); ++part) {
      const std::uint64_t* bits = &kBitsOfPair[part][4 * i];
      parts[part] |=
          Words{bits[0], bits[1], bits[2], bits[3]} & ~reinterpret_cast<Words>(common[i] == 0);
    }
  }
  return reinterpret_cast<VertexPairs>(
      Words{united(parts[0]), united(parts[1]), united(parts[2]), united(parts[3])});
}

inline void PathEnds::fill_covers() {
  const int order = order_ + 1;
  // second[b][v] pairs a and u if a path from v through x to b, and one from u to a, are a cover.
  VertexPairs second[kMostBaseOrder + 1][kMostBaseOrder + 1];
  for (int b = 0; b < order; ++b) {
    for (int v = 0; v <= b; ++v) second[b][v] = second[v][b] = ends_of_second_paths(v, b);
  }
  // The same facts, indexed by a and b. The first term puts v into lane u, and the second u into v.
  for (int b = 0; b < order; ++b) {
    for (int a = 0; a < order_; ++a) {
      VertexPairs covers{};
      for (int v = 0; v < order; ++v) {
        const SetVector own = SetVector{} + kSingletons[v];
        covers |= (containing(second[b][v], bit(a)) & own) |
                  (reinterpret_cast<LaneMask>(kSingletons == own) & second[b][v][a]);
      }
      covers_[a][b] = covers;
    }
    covers_[order_][b] = VertexPairs{};  // The path that avoids x cannot stop there.
  }
  const VertexPairs ends = ends_of(through_x_, order);
  const int y = order;
  for (int a = 0; a < order; ++a) {
    // Either of the two paths may be the one through x.
    for (int b = 0; b < a; ++b) covers_[b][a] = covers_[a][b] |= covers_[b][a];
    covers_[a][a] = containing(ends, bit(a)) & kSingletons[y];
    covers_[a][a][y] = ends[a];
  }
}

void PathEnds::find_covers(const AdjacencyRows& graph) {
  with_wide_vectors([&] {
    if (!has_complements_) find_complements();
    // The paths that stop at x are those of the base that stop at a neighbour of it, and x alone.
    const int x = order_;
    for (int word = 0; word < words(); ++word) {
      ByVertex sum{};
      for (const int from : Members(graph[x])) unite(sum, in_base_[word][from]);
#pragma GCC unroll 16
      for (ByVertex& starts : through_x_[word]) starts = {};
      through_x_[word][x] = sum;
    }
    through_x_[0][x][x / 4][x % 4] = 1;
    extend(graph, through_x_);
    fill_covers();
  });
}

}  // namespace snakeg
