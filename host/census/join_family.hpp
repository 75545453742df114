// A family of joins for the last vertex, with a bit for each, so that a test takes 64 at a time.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "census/relation.hpp"

namespace snakeg {

/// A family of subsets of six vertices is one word. These are the subsets that avoid a given one.
inline constexpr auto kAvoiding = [] {
  std::array<std::uint64_t, 64> families{};
  for (int given = 0; given < 64; ++given) {
    for (int set = 0; set < 64; ++set) families[given] |= (set & given) == 0 ? bit(set) : 0;
  }
  return families;
}();

/// A list of joins, with room to read and write whole vectors past its end.
struct Joins {
  static constexpr int kMost = 1 << 12;

  int count = 0;
  std::array<std::uint16_t, kMost + 2 * kRows> sets{};

  std::span<std::uint16_t> all() { return std::span(sets).first(count); }
};

class JoinFamily {
 public:
  /// The sets among `size` vertices that have all of `forced` and no related pair.
  JoinFamily(const Relation& relation, int size, unsigned forced) {
    std::uint64_t low = 1;
    for (int v = 0; v < std::min(size, 6); ++v) {
      low = (has(forced, v) ? 0 : low) | (low & kAvoiding[relation[v] & 63]) << bit(v);
    }
    words_[0] = {low, 0};
    for (int v = 6; v < size; ++v) {
      const int without = end_;
      for (int i = begin_; i < without; ++i) {
        const Word word = words_[i];
        words_[end_] = {word.sets & kAvoiding[relation[v] & 63], word.high | unsigned(bit(v))};
        end_ += (word.high & relation[v]) == 0 && words_[end_].sets != 0 ? 1 : 0;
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
  void keep_meeting(unsigned set) {
    for (Word& word : words()) word.sets &= ~avoiding(word, set);
  }
  /// Drops the sets that have the one vertex without the other.
  void keep_implying(int one, int other) {
    for (Word& word : words()) word.sets &= avoiding(word, bit(one)) | ~avoiding(word, bit(other));
  }

  /// In increasing order.
  void list(Joins& joins) {
    std::uint16_t* end = joins.sets.data();
    for (const Word word : words()) {
      // A byte at a time, since a loop over the bits would end in a mispredicted branch.
      for (unsigned first = 0; first < 64; first += 8) {
        using Eight [[gnu::vector_size(16)]] = std::uint16_t;
        const std::uint8_t byte = word.sets >> first;
        Eight sets;
        std::memcpy(&sets, &kMembers[byte], sizeof sets);
        sets |= static_cast<std::uint16_t>(word.high | first);
        std::memcpy(end, &sets, sizeof sets);
        end += count(byte);
      }
    }
    joins.count = static_cast<int>(end - joins.sets.data());
  }

 private:
  /// The sets that agree with `high` beyond vertex 5.
  struct Word {
    std::uint64_t sets;
    unsigned high;
  };

  static constexpr auto kMembers = [] {
    std::array<std::array<std::uint16_t, 8>, 256> members{};
    for (int byte = 0; byte < 256; ++byte) {
      for (const int v : Members(byte)) members[byte][count(byte & before(v))] = v;
    }
    return members;
  }();
  static constexpr auto kAtLeast = [] {
    std::array<std::uint64_t, 8> families{};
    for (int set = 0; set < 64; ++set) {
      for (int size = 0; size <= count(set); ++size) families[size] |= bit(set);
    }
    return families;
  }();

  static std::uint64_t at_least(int size) { return kAtLeast[std::clamp(size, 0, 7)]; }
  static std::uint64_t avoiding(const Word& word, unsigned set) {
    return kAvoiding[set & 63] & -std::uint64_t{(word.high & set) == 0};
  }
  std::span<Word> words() { return std::span(words_).subspan(begin_, end_ - begin_); }

  std::array<Word, Joins::kMost / 64 + 1> words_;
  int begin_ = 0;
  int end_ = 1;
};

}  // namespace snakeg
