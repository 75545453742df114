// The induction as the kernels run it, and the steps that one thread takes for one state. Both the
// batch kernel and a whole-device solve are made of these steps. docs/algorithm.md has a worked
// example.
//
// A move drops a snake's tail and adds a head, so it leads to a child of the snake's link
// (word.hpp). All snakes with one link therefore have the same moves. So the kernels keep one mask
// for each word w of the level below, via[w], with the apples that some child of w is known to win.
// A snake wins its seeds, which are the apples that it eats at once to become a good state, and
// those of via[link] that are free in it. It adds both to via[parent]. Sweeps repeat this until no
// mask grows, which gives the least fixed point. Each snake removes the apples that it has won from
// its free vertices, and is good if none is left.
//
// A snake whose link has no children can neither move nor eat. It is counted, and never stored.
#pragma once

#include <cstdint>

#include "cuda/atomics.hpp"
#include "cuda/word.hpp"
#include "game/folded_graph.hpp"

namespace snakeg {

/// Adds the snakes of one length, stored or not, to the signature. All that reach the goal are
/// good.
SNAKEG_HD inline void count_level(const FoldedGraph& folded, int length, std::uint64_t states,
                                  Signature& signature) {
  signature.states += states;
  signature.longest = length;
  if (length == folded.goal && length > 2) signature.good[length] = states;
}

/// The classes into which the head can grow.
template <class Word, class Bits = typename Word::Bits>
SNAKEG_HD Bits exits(const FoldedGraph& folded, const Word& word) {
  return word.free_of(static_cast<Bits>(folded.neighbours[word.head()]));
}

/// Lets a snake win the apples that some move is known to win, and adds them to its parent's mask.
/// Returns whether there were any.
template <class Word, class Mask>
SNAKEG_HD bool win_by_moving(Word& word, Mask* via) {
  const auto gained = word.free_of(peek(via, word.link()));
  if (gained == 0) return false;
  add_bits(via, word.parent(), gained);
  word.remove(gained);
  return true;
}

/// Reduces the free vertices of a snake to the apples that it must move to win. One apple, the
/// leader, stands for each class.
template <class Word, class Bits>
SNAKEG_HD void keep_wanted(Word& word, Bits leaders, Bits seeds) {
  word.remove(word.free() & (seeds | ~leaders));
}

template <class Word>
struct Level {
  using Children = typename Word::Children;
  using Mask = typename Word::Mask;
  using Bits = typename Word::Bits;

  Word* words;
  std::uint32_t count;

  /// For level 1. It writes the children of the empty word, which is also the link of them all.
  [[nodiscard]] SNAKEG_HD Children start(const FoldedGraph& folded) const {
    return add_children(folded, 0, static_cast<Bits>(folded.vertices()),
                        static_cast<Bits>(folded.leaders), {0, 0}, 0);
  }

  /// Writes the children with the given heads of a word below, from `first` on. A child's link is
  /// the child with the same head among `links`, the children of the parent's link.
  [[nodiscard]] SNAKEG_HD Children add_children(const FoldedGraph& folded, std::uint32_t parent,
                                                Bits free, Bits heads, Children links,
                                                std::uint32_t first) const {
    std::uint32_t front = first;
    std::uint32_t back = first + bitops::popcount(heads);
    Bits extensible = 0;
    while (heads != 0) {
      // These are the bits below the lowest head.
      const Bits earlier = ~heads & (heads - 1);
      const int head = bitops::popcount(earlier);
      const Bits left = folded.cover(free, head);
      const bool grows = (static_cast<Bits>(folded.neighbours[head]) & left) != 0;
      words[grows ? front++ : --back] = {
          parent, links.first() + bitops::popcount(links.extensible() & earlier), left, head};
      if (grows) extensible |= earlier + 1;
      heads &= heads - 1;
    }
    return {first, extensible};
  }

  /// For level 2. It copies the seeds of a word into the table of the opening.
  SNAKEG_HD void tabulate(const FoldedGraph& folded, const Level& starts, const Mask* seeds,
                          Mask* table, std::uint32_t i) const {
    const Word word = words[i];
    table[word.head() * folded.order + starts.words[word.parent()].head()] = seeds[i];
  }
};

}  // namespace snakeg
