// The candidates for the neighbourhood of a new vertex, as a list and as a bit set.
//
// There are thousands of candidates for a last vertex, and a few dozen conditions on them. So a
// family of vertex sets is held as its characteristic function, with one bit for each set. The six
// lowest vertices of a set choose its bit within a 64-bit word, and the others choose the word.
// A condition such as "avoids these vertices" is then one AND with a precomputed mask, for 64 sets
// at a time. Only the words that are not empty are kept.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <span>

#include "census/set_vector.hpp"

namespace snakeg {

/// The vertices that choose a set's bit within a word.
inline constexpr int kLowVertices = 6;

/// For each set of low vertices, the word of the sets that are disjoint from it.
inline constexpr auto kDisjointFrom = [] {
  std::array<std::uint64_t, 64> families{};
  for (int given = 0; given < 64; ++given) {
    for (int set = 0; set < 64; ++set) families[given] |= (set & given) == 0 ? bit(set) : 0;
  }
  return families;
}();

struct NeighbourhoodList {
  /// A last vertex may be joined to any set of the others.
  static constexpr int kMost = 1 << (kMaxCensusOrder - 1);

  int count = 0;
  /// It has room to read and write whole vectors past the end of the list.
  std::array<std::uint16_t, kMost + 2 * kLanes16> sets{};

  std::span<std::uint16_t> all() {
    assert(count >= 0 && count <= kMost);
    return std::span(sets).first(count);
  }
};

class NeighbourhoodFamily {
 public:
  /// The sets of vertices below `size` that contain `forced`, and contain none of the pairs.
  NeighbourhoodFamily(const VertexPairs& pairs, int size, unsigned forced) {
    assert(size < kMaxCensusOrder);
    // Each vertex in turn doubles the family: it is added to the sets that have no partner of it.
    std::uint64_t low = 1;
    for (int v = 0; v < std::min(size, kLowVertices); ++v) {
      low = (has(forced, v) ? 0 : low) | (low & kDisjointFrom[pairs[v] & 63]) << bit(v);
    }
    words_[0] = {low, 0};
    for (int v = kLowVertices; v < size; ++v) {
      const int without = end_;
      for (int i = begin_; i < without; ++i) {
        const Word word = words_[i];
        words_[end_] = {word.sets & kDisjointFrom[pairs[v] & 63], word.high | unsigned(bit(v))};
        end_ += (word.high & pairs[v]) == 0 && words_[end_].sets != 0 ? 1 : 0;
      }
      if (has(forced, v)) begin_ = without;
    }
  }

  /// Keeps the sets with more than `size` vertices, and those of just that size that avoid
  /// `barred`.
  void keep_from_size(int size, unsigned barred) {
    int kept = begin_;
    for (const Word word : words()) {
      const int low_size = size - count(word.high);
      words_[kept] = {
          word.sets & (at_least(low_size + 1) | (at_least(low_size) & avoiding(word, barred))),
          word.high};
      kept += words_[kept].sets != 0 ? 1 : 0;
    }
    end_ = kept;
  }
  void keep_to_size(int size) {
    for (Word& word : words()) word.sets &= ~at_least(size + 1 - count(word.high));
  }
  /// Keeps the sets that have a vertex in common with this one.
  void keep_meeting(unsigned set) {
    for (Word& word : words()) word.sets &= ~avoiding(word, set);
  }
  /// Drops the sets that have the one vertex without the other.
  void keep_implying(int one, int other) {
    for (Word& word : words()) word.sets &= avoiding(word, bit(one)) | ~avoiding(word, bit(other));
  }

  /// In increasing order.
  void write_to(NeighbourhoodList& list) {
    std::uint16_t* end = list.sets.data();
    for (const Word word : words()) {
      // A byte at a time, since a loop over the bits would end in a mispredicted branch.
      for (unsigned first = 0; first < 64; first += 8) {
        using Eight [[gnu::vector_size(16)]] = std::uint16_t;
        const std::uint8_t byte = word.sets >> first;
        Eight sets;
        std::memcpy(&sets, &kBitsOfByte[byte], sizeof sets);
        sets |= static_cast<std::uint16_t>(word.high | first);
        std::memcpy(end, &sets, sizeof sets);
        end += count(byte);
      }
    }
    list.count = static_cast<int>(end - list.sets.data());
  }

 private:
  /// The sets whose vertices other than the low ones are just those of `high`.
  struct Word {
    std::uint64_t sets;
    unsigned high;
  };

  /// For each byte, the positions of its ones.
  static constexpr auto kBitsOfByte = [] {
    std::array<std::array<std::uint16_t, 8>, 256> members{};
    for (int byte = 0; byte < 256; ++byte) {
      for (const int v : Members(byte)) members[byte][count(byte & before(v))] = v;
    }
    return members;
  }();
  /// For each size, the word of the sets with at least so many low vertices. The last is empty.
  static constexpr auto kAtLeast = [] {
    std::array<std::uint64_t, kLowVertices + 2> families{};
    for (int set = 0; set < 64; ++set) {
      for (int size = 0; size <= count(set); ++size) families[size] |= bit(set);
    }
    return families;
  }();

  static std::uint64_t at_least(int size) {
    return kAtLeast[std::clamp(size, 0, kLowVertices + 1)];
  }
  /// The bits of this word whose sets are disjoint from `set`.
  static std::uint64_t avoiding(const Word& word, unsigned set) {
    return kDisjointFrom[set & 63] & -std::uint64_t{(word.high & set) == 0};
  }
  std::span<Word> words() { return std::span(words_).subspan(begin_, end_ - begin_); }

  /// One more than is needed, since a word is written before it is known to be kept.
  std::array<Word, NeighbourhoodList::kMost / 64 + 1> words_;
  int begin_ = 0;
  int end_ = 1;
};

}  // namespace snakeg
