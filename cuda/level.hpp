// The kernels' layout, and what one thread does for one state. Batches and the whole-device solve
// both run these steps.
//
// A snake is a word, and joins two words of the level below: its parent, which lacks its head, and
// its link, which lacks its tail. Its moves lead to the children of its link. So with via[w] for
// the apples that some child of w wins, a snake wins what it eats at once and what is free of
// via[link], and hands that on to via[parent]. Only `via` needs to be iterated.
//
// A snake whose link has no children can neither move nor eat. It is counted, and never stored.
#pragma once

#include <cstdint>

#include "cuda/atomics.hpp"
#include "game/board.hpp"

namespace snakeg {

/// Where the stored children of a word lie on the level above. Those that have children of their
/// own come first, in the order of their heads, since only they can be links.
template <class Mask, class Index>
struct alignas(sizeof(Index) + sizeof(Mask) == 4 ? 4 : sizeof(Wide<Mask>)) Brood {
  Index first;
  /// The heads of the children that have children.
  Mask fertile;
};

/// Aligned so that a card loads it in few pieces: in one, for a census graph.
template <class Mask, class Index>
struct alignas(sizeof(Mask) < sizeof(Index) ? 4 : 8) Word {
  Index parent;
  Index link;
  /// The free vertices. `sow` leaves only the apples that the snake must move to win.
  Mask free;
  std::uint16_t head;

  /// The classes into which the head can grow.
  [[nodiscard]] SNAKEG_HD Wide<Mask> exits(const Board& board) const {
    return static_cast<Wide<Mask>>(board.neighbours[head]) & free;
  }

  /// The apples that the parent has yet to learn of, given `via` at both ends.
  [[nodiscard]] SNAKEG_HD Wide<Mask> news(Wide<Mask> at_link, Wide<Mask> at_parent) const {
    return at_link & free & ~at_parent;
  }
  /// Once `via` has settled: the apples that the snake does not win.
  [[nodiscard]] SNAKEG_HD Wide<Mask> lost(const Mask* via) const {
    return free & ~Wide<Mask>{via[link]};
  }
};

/// Enters the snakes of one length, stored or not. All that reach the goal are good.
SNAKEG_HD inline void count_level(const Board& board, int length, std::uint64_t states,
                                  Signature& signature) {
  signature.states += states;
  signature.longest = length;
  if (length == board.goal && length > 2) signature.good[length] = states;
}

template <class Mask, class Index>
struct Level {
  using Snake = Word<Mask, Index>;
  using Children = Brood<Mask, Index>;
  using Bits = Wide<Mask>;

  Snake* words;
  std::uint32_t count;

  /// A fair bound: the snakes that are not stored pay for the broods and masks of the rest.
  static constexpr std::uint64_t kBytesPerState = sizeof(Snake);

  /// On level 1: lays down the children of the empty word, which is the link of them all.
  [[nodiscard]] SNAKEG_HD Children start(const Board& board) const {
    return bear(board, 0, static_cast<Bits>(board.vertices()), static_cast<Bits>(board.leaders), {},
                0);
  }

  /// Writes the children with the given heads of a word below, from `first` on. A child's link is
  /// the child with the same head in `links`, the brood of the parent's link.
  [[nodiscard]] SNAKEG_HD Children bear(const Board& board, std::uint32_t parent, Bits free,
                                        Bits heads, Children links, std::uint32_t first) const {
    std::uint32_t front = first;
    std::uint32_t back = first + bitops::popcount(heads);
    Bits fertile = 0;
    while (heads != 0) {
      const Bits earlier = ~heads & (heads - 1);
      const int head = bitops::popcount(earlier);
      const Snake child{static_cast<Index>(parent),
                        static_cast<Index>(links.first + bitops::popcount(links.fertile & earlier)),
                        static_cast<Mask>(board.cover(free, head)),
                        static_cast<std::uint16_t>(head)};
      const bool grows = child.exits(board) != 0;
      words[grows ? front++ : --back] = child;
      if (grows) fertile |= earlier + 1;
      heads &= heads - 1;
    }
    return {static_cast<Index>(first), static_cast<Mask>(fertile)};
  }

  /// On the level below the goal: the seeds are all the apples that can be eaten at once.
  SNAKEG_HD void finish(const Board& board, Mask* seeds, std::uint32_t word) const {
    seeds[word] = static_cast<Mask>(words[word].exits(board));
  }

  /// Starts `via`, which was clear, from the seeds: the apples eaten at once into a good state.
  SNAKEG_HD void sow(const Board& board, const Mask* seeds, Mask* via, std::uint32_t word) const {
    const Snake snake = words[word];
    const Bits seed = seeds[word];
    words[word].free = static_cast<Mask>(snake.free & board.leaders & ~seed);
    if (seed != 0) add_bits(via, snake.parent, seed);
  }

  /// Once `via` has settled: tells whether a word is good, and if so adds its head to the seeds of
  /// the level below, which were clear.
  SNAKEG_HD bool reap(const Mask* via, Mask* seeds, std::uint32_t word) const {
    const Snake snake = words[word];
    const bool good = snake.lost(via) == 0;
    if (good) add_bits(seeds, snake.parent, Bits{1} << snake.head);
    return good;
  }

  /// On level 2: copies the seeds of a word into the table of the opening.
  SNAKEG_HD void tabulate(const Board& board, const Level& starts, const Mask* seeds, Mask* table,
                          std::uint32_t word) const {
    const Snake snake = words[word];
    table[snake.head * board.order + starts.words[snake.parent].head] = seeds[word];
  }
};

}  // namespace snakeg
