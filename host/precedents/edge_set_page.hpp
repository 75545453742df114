// Both questions about precedents come down to one: which stored set of vertex pairs is disjoint
// from a given set? A graph contains a winner if the winner has none of the pairs that the graph
// lacks, and it lies in a loser if the pairs that the loser lacks include none of the graph's.
//
// A page answers that for 512 sets at once, by a bit-sliced index. It has a row for each pair, with
// one bit for each set. The union of the rows of the given pairs marks the sets that fail.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "graph/edge_set.hpp"

namespace snakeg {

/// A row is then one cache line, and one vector of AVX-512.
inline constexpr int kSetsPerPage = 512;

/// One bit for each slot of a page.
struct alignas(64) PageRow {
  std::array<std::uint64_t, kSetsPerPage / 64> words;

  /// The row must not be empty.
  [[nodiscard]] int last() const {
    int word = static_cast<int>(words.size()) - 1;
    while (words[word] == 0) --word;
    return 64 * word + highest(words[word]);
  }
};

/// The pairs that a search bars, listed once for all the pages that it scans.
class BarredPairs {
 public:
  /// A scan takes this many rows at a time, and ends as soon as no set is left.
  static constexpr int kRowsPerStep = 8;

  template <class Set>
  explicit BarredPairs(const Set& pairs) {
    std::uint16_t* end = places_.data();
    each_pair(pairs, [&](int place) { *end++ = place; });
    finish(end);
  }
  /// Lists them in this order, which must have them all.
  template <class Set>
  BarredPairs(const Set& pairs, std::span<const std::uint16_t> order) {
    const auto words = std::bit_cast<std::array<std::uint64_t, kCapacity<Set> / 64>>(pairs);
    std::uint16_t* end = places_.data();
    for (const std::uint16_t place : order) {
      *end = place;
      end += words[place / 64] >> place % 64 & 1;
    }
    finish(end);
  }

  [[nodiscard]] std::span<const std::uint16_t> places() const {
    return std::span(places_).first((size_ + kRowsPerStep - 1) / kRowsPerStep * kRowsPerStep);
  }

 private:
  /// The last step is filled up by repeats.
  void finish(std::uint16_t* end) {
    size_ = static_cast<int>(end - places_.data());
    if (size_ > 0) std::fill_n(end, kRowsPerStep, end[-1]);
  }

  int size_ = 0;
  std::array<std::uint16_t, kCapacity<LargeEdgeSet> + kRowsPerStep> places_;
};

/// Tells whether any of the `used` slots has none of the barred rows, and if so marks all such.
bool scan_rows(const PageRow* rows, const PageRow& used, const BarredPairs& barred, PageRow& found);
/// Transposes eight matrices of 64 by 64 bits, of which matrix i has word i of each row.
void transpose_words(std::span<PageRow, 64> rows);

template <class Set>
class EdgeSetPage {
 public:
  /// Fills a slot with these pairs if it was empty. Otherwise it adds or removes each of them.
  void toggle(int slot, const Set& pairs) {
    assert(slot >= 0 && slot < kSetsPerPage);
    each_pair(pairs, [&](int pair) { rows_[pair].words[slot / 64] ^= bit(slot % 64); });
    used_.words[slot / 64] |= bit(slot % 64);
  }

  /// Fills the first slots of an empty page with `set_at(slot)`, far sooner than one by one.
  template <class SetAt>
  void fill(std::size_t sets, const SetAt& set_at) {
    assert(sets <= kSetsPerPage);
    for (std::size_t slot = 0; slot < sets; ++slot) {
      const Set set = set_at(slot);
      for (int i = 0; i < kWords; ++i) rows_[64 * i + slot % 64].words[slot / 64] = word_of(set, i);
    }
    std::fill_n(used_.words.begin(), sets / 64, ~std::uint64_t{0});
    if (sets % 64 != 0) used_.words[sets / 64] = before(static_cast<int>(sets % 64));
    transpose(rows_);
  }
  /// Gives the sets of the first slots.
  void copy_to(std::span<Set> sets) const {
    Rows rows = rows_;
    transpose(rows);
    for (std::size_t slot = 0; slot < sets.size(); ++slot) {
      sets[slot] = 0;
      for (int i = 0; i < kWords; ++i) {
        add_bits(sets[slot], 64 * i, rows[64 * i + slot % 64].words[slot / 64]);
      }
    }
  }
  /// Those of the pairs that the slot's set has.
  [[nodiscard]] Set at(int slot, const Set& among) const {
    Set set = 0;
    for (int i = 0; i < kWords; ++i) {
      std::uint64_t word = 0;
      for (const int place : Members(word_of(among, i))) {
        word |= (rows_[64 * i + place].words[slot / 64] >> slot % 64 & 1) << place;
      }
      add_bits(set, 64 * i, word);
    }
    return set;
  }

  /// The number of sets that have the pair.
  [[nodiscard]] int holders(int pair) const {
    int sets = 0;
    for (const std::uint64_t word : rows_[pair].words) sets += count(word);
    return sets;
  }

  /// Tells whether any set has none of the barred pairs, and if so marks the slots of all such.
  bool find(const BarredPairs& barred, PageRow& found) const {
    return scan_rows(rows_.data(), used_, barred, found);
  }

 private:
  static constexpr int kWords = kCapacity<Set> / 64;
  using Rows = std::array<PageRow, kCapacity<Set>>;

  static void transpose(Rows& rows) {
    for (int i = 0; i < kWords; ++i) transpose_words(std::span<PageRow, 64>(&rows[64 * i], 64));
  }

  Rows rows_{};
  PageRow used_{};
};

}  // namespace snakeg
