#include "census/path_ends.hpp"

#include <algorithm>
#include <utility>

#include "census/join_family.hpp"
#include "system/wide_vectors.hpp"

namespace snakeg {
namespace {

constexpr int pair_at(int u, int v) { return v * (v + 1) / 2 + u; }

template <class Vectors>
inline void unite(Vectors& into, const Vectors& more) {
#pragma GCC unroll 4
  for (std::size_t i = 0; i < into.size(); ++i) into[i] |= more[i];
}

template <class Words>
inline std::uint64_t united(const Words& words) {
  const Words halves = words | __builtin_shufflevector(words, words, 2, 3, 0, 1);
  return halves[0] | halves[1];
}

}  // namespace

/// Adds every path that goes on from a given one, through surveyed vertices.
inline void PathEnds::prolong(const Relation& graph, Paths& paths) const {
  const int low = std::min(order_, 6);
  for (int word = 0; word < words(); ++word) {
    auto& here = paths[word];
    for (const int high : Members(word)) {
      ByVertex sum = here[6 + high];
      for (const int from : Members(graph[6 + high])) unite(sum, paths[word ^ bit(high)][from]);
      here[6 + high] = sum;
    }
    // A step to one of the first six vertices stays in the word, so those steps are repeated.
    for (unsigned stale = before(low); stale != 0;) {
      const unsigned round = std::exchange(stale, 0);
      for (const int v : Members(round)) {
        ByVertex sum{};
        for (const int from : Members(graph[v])) unite(sum, here[from]);
        Words news{};
#pragma GCC unroll 4
        for (std::size_t i = 0; i < sum.size(); ++i) {
          const Words longer = (sum[i] & kAvoiding[bit(v)]) << bit(v);
          news |= longer & ~here[v][i];
          here[v][i] |= longer;
        }
        stale |= united(news) != 0 ? graph[v] & before(low) & ~(round & ~before(v)) : 0;
      }
    }
  }
}

[[gnu::always_inline]] inline Relation PathEnds::ends_of(const Paths& paths, int order) const {
  const std::uint64_t whole = before(std::min(order_, 6));
  Relation ends{};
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

void PathEnds::survey(const Relation& graph, int order) {
  order_ = order;
  has_remainders_ = false;
  with_wide_vectors([&] {
    std::fill_n(surveyed_.begin(), words(), Paths::value_type{});
    for (int v = 0; v < order; ++v) surveyed_[bit(v) / 64][v][v / 4][v % 4] = bit(bit(v) % 64);
    prolong(graph, surveyed_);
    ends_ = ends_of(surveyed_, order);
  });
}

inline void PathEnds::list_remainders() {
  for (int word = 0; word < words(); ++word) {
    ByPair sets{};
    for (int v = 0; v < order_; ++v) {
      // What runs past the pairs of one vertex is overwritten by the next, or never read.
      std::memcpy(reinterpret_cast<std::byte*>(&sets) + pair_at(0, v) * sizeof(std::uint64_t),
                  &surveyed_[word][v], kMostSurveyed * sizeof(std::uint64_t));
    }
    for (int v = 0; v < std::min(order_, 6); ++v) {
      const std::uint64_t without = kAvoiding[bit(v)];
      for (Words& some : sets) some = (some & without) << bit(v) | (some >> bit(v) & without);
    }
    remainders_[words() - 1 - word] = sets;
  }
  has_remainders_ = true;
}

/// The ends of the paths that cover all that is left by some path through the newest vertex.
[[gnu::always_inline]] inline Relation PathEnds::other_paths(int start, int stop) const {
  // For each pair, its bits in a relation, which is four rows to a word.
  static constexpr auto kRowBits = [] {
    std::array<std::array<std::uint64_t, sizeof(ByPair) / 8>, (kMostSurveyed + 3) / 4> bits{};
    for (int v = 0; v < kMostSurveyed; ++v) {
      for (int u = 0; u <= v; ++u) {
        bits[u / 4][pair_at(u, v)] |= bit(u % 4 * kRows + v);
        bits[v / 4][pair_at(u, v)] |= bit(v % 4 * kRows + u);
      }
    }
    return bits;
  }();
  const auto sets_in = [&](int word) { return through_newest_[word][stop][start / 4][start % 4]; };
  unsigned filled = 0;
  for (int word = 0; word < words(); ++word) filled |= sets_in(word) != 0 ? bit(word) : 0;
  ByPair common{};
  for (const int word : Members(filled)) {
    const Words sets = Words{} + sets_in(word);
#pragma GCC unroll 16
    for (std::size_t i = 0; i < common.size(); ++i) common[i] |= sets & remainders_[word][i];
  }
  std::array<Words, kRowBits.size()> rows{};
#pragma GCC unroll 16
  for (std::size_t i = 0; i < common.size(); ++i) {
#pragma GCC unroll 4
    for (std::size_t part = 0; part < rows.size(); ++part) {
      const std::uint64_t* bits = &kRowBits[part][4 * i];
      rows[part] |=
          Words{bits[0], bits[1], bits[2], bits[3]} & ~reinterpret_cast<Words>(common[i] == 0);
    }
  }
  return reinterpret_cast<Relation>(Words{united(rows[0]), united(rows[1]), united(rows[2]), 0});
}

inline void PathEnds::fill_covers() {
  const int order = order_ + 1;
  Relation others[kMostSurveyed + 1][kMostSurveyed + 1];
  for (int b = 0; b < order; ++b) {
    for (int v = 0; v <= b; ++v) others[b][v] = others[v][b] = other_paths(v, b);
  }
  for (int b = 0; b < order; ++b) {
    for (int a = 0; a < order_; ++a) {
      Relation covers{};
      for (int v = 0; v < order; ++v) {
        const Relation own = Relation{} + kOwnBit[v];
        covers |= (holding(others[b][v], bit(a)) & own) |
                  (reinterpret_cast<Relation>(kOwnBit == own) & others[b][v][a]);
      }
      covers_[a][b] = covers;
    }
    covers_[order_][b] = Relation{};
  }
  const Relation ends = ends_of(through_newest_, order);
  for (int a = 0; a < order; ++a) {
    for (int b = 0; b < a; ++b) covers_[b][a] = covers_[a][b] |= covers_[b][a];
    covers_[a][a] = holding(ends, bit(a)) & kOwnBit[order];
    covers_[a][a][order] = ends[a];
  }
}

void PathEnds::find_covers(const Relation& graph) {
  with_wide_vectors([&] {
    if (!has_remainders_) list_remainders();
    const int newest = order_;
    for (int word = 0; word < words(); ++word) {
      ByVertex sum{};
      for (const int from : Members(graph[newest])) unite(sum, surveyed_[word][from]);
#pragma GCC unroll 16
      for (ByVertex& starts : through_newest_[word]) starts = {};
      through_newest_[word][newest] = sum;
    }
    through_newest_[0][newest][newest / 4][newest % 4] = 1;
    prolong(graph, through_newest_);
    fill_covers();
  });
}

}  // namespace snakeg
