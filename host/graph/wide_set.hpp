// Sets of up to 256 vertices, with the operations of a VertexSet. A search that is written over the
// type of set runs on one word for a small graph, and on these for a larger one.
#pragma once

#include <array>
#include <cassert>
#include <iterator>
#include <type_traits>

#include "game/bits.hpp"
#include "snakeg/graph.hpp"

namespace snakeg {

/// A set of numbers, with a bit for each in so many words.
template <int kSize>
struct WordSet {
  static constexpr int kWords = kSize;

  WordSet() = default;
  /// As with a VertexSet, 0 is the empty set. No other number converts.
  // NOLINTNEXTLINE(google-explicit-constructor,hicpp-explicit-conversions)
  constexpr WordSet([[maybe_unused]] int zero) : words{} { assert(zero == 0); }
  WordSet(VertexSet) = delete;

  WordSet& operator&=(const WordSet& other) {
    for (int i = 0; i < kWords; ++i) words[i] &= other.words[i];
    return *this;
  }
  WordSet& operator|=(const WordSet& other) {
    for (int i = 0; i < kWords; ++i) words[i] |= other.words[i];
    return *this;
  }
  WordSet& operator^=(const WordSet& other) {
    for (int i = 0; i < kWords; ++i) words[i] ^= other.words[i];
    return *this;
  }
  friend WordSet operator&(WordSet a, const WordSet& b) { return a &= b; }
  friend WordSet operator|(WordSet a, const WordSet& b) { return a |= b; }
  friend WordSet operator^(WordSet a, const WordSet& b) { return a ^= b; }
  friend WordSet operator~(WordSet set) {
    for (VertexSet& word : set.words) word = ~word;
    return set;
  }
  friend bool operator==(const WordSet& a, const WordSet& b) {
    VertexSet difference = 0;
    for (int i = 0; i < kWords; ++i) difference |= a.words[i] ^ b.words[i];
    return difference == 0;
  }
  /// As numbers, in which vertex v has the value 2^v.
  friend bool operator<(const WordSet& a, const WordSet& b) {
    int i = kWords - 1;
    while (i > 0 && a.words[i] == b.words[i]) --i;
    return a.words[i] < b.words[i];
  }

  std::array<VertexSet, kWords> words;
};

using WideSet = WordSet<4>;

/// The most vertices that a type of set holds.
template <class Set>
inline constexpr int kCapacity = 8 * sizeof(Set);

/// The set of v alone.
template <class Set>
Set only(int v) {
  if constexpr (std::is_same_v<Set, VertexSet>) {
    return bit(v);
  } else {
    Set set;
    for (int i = 0; i < Set::kWords; ++i) set.words[i] = i == v / 64 ? bit(v % 64) : 0;
    return set;
  }
}

/// The set of the vertices before v, which must be below the capacity.
template <class Set>
Set below(int v) {
  if constexpr (std::is_same_v<Set, VertexSet>) {
    return before(v);
  } else {
    Set set = 0;
    for (int i = 0; i < v / 64; ++i) set.words[i] = ~VertexSet{0};
    set.words[v / 64] = before(v % 64);
    return set;
  }
}

template <int kWords>
bool has(const WordSet<kWords>& set, int v) {
  return has(set.words[v / 64], v % 64);
}
template <int kWords>
int count(const WordSet<kWords>& set) {
  int size = 0;
  for (const VertexSet word : set.words) size += count(word);
  return size;
}
inline bool several(const WideSet& set) { return count(set) > 1; }
inline int lowest(const WideSet& set) {
  int i = 0;
  while (i + 1 < WideSet::kWords && set.words[i] == 0) ++i;
  return 64 * i + lowest(set.words[i]);
}

class WideMembers {
 public:
  explicit WideMembers(const WideSet& set) : set_(set) { skip_empty_words(); }
  [[nodiscard]] WideMembers begin() const { return *this; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }
  int operator*() const { return 64 * word_ + lowest(set_.words[word_]); }
  void operator++() {
    set_.words[word_] &= set_.words[word_] - 1;
    skip_empty_words();
  }
  bool operator==(std::default_sentinel_t /*end*/) const { return word_ == WideSet::kWords; }

 private:
  void skip_empty_words() {
    while (word_ < WideSet::kWords && set_.words[word_] == 0) ++word_;
  }

  WideSet set_;
  int word_ = 0;
};

/// `for (int v : members(set))` visits the vertices in increasing order.
inline Members members(VertexSet set) { return Members(set); }
inline WideMembers members(const WideSet& set) { return WideMembers(set); }

/// A graph with one set of neighbours for each vertex. Its order must not pass the set's capacity.
template <class Set>
class SetGraph {
 public:
  explicit SetGraph(const Graph& graph) : order_(graph.order()) {
    assert(order_ <= kCapacity<Set>);
    for (int v = 0; v < order_; ++v) {
      vertices_ |= only<Set>(v);
      if constexpr (std::is_same_v<Set, VertexSet>) {
        neighbours_[v] = graph.neighbours(v);
      } else {
        neighbours_[v] = 0;
        for (const int next : graph.adjacent_to(v)) neighbours_[v] |= only<Set>(next);
      }
    }
  }

  [[nodiscard]] int order() const { return order_; }
  [[nodiscard]] Set vertices() const { return vertices_; }
  [[nodiscard]] Set neighbours(int v) const { return neighbours_[v]; }
  [[nodiscard]] bool adjacent(int u, int v) const { return has(neighbours_[u], v); }
  [[nodiscard]] bool is_clique(Set set) const {
    Set missing = 0;
    for (const int v : members(set)) missing |= set & ~neighbours_[v] & ~only<Set>(v);
    return missing == 0;
  }

 private:
  int order_;
  Set vertices_ = 0;
  std::array<Set, kCapacity<Set>> neighbours_;
};

/// For each vertex, its whole class of twins.
template <class Set>
using TwinSets = std::array<Set, kCapacity<Set>>;

}  // namespace snakeg
