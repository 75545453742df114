// The layout of a level for worklist_induction.hpp, and the interface of the loops that run over
// it.
//
// The words are in the order of block.hpp, but each has an index into the levels on either side.
// One leads down to its suffix, which is the word without its head. The other leads up to its first
// child, where a child has one more letter at the tail. A move turns a word into its parent with a
// new head in front. So the words that can move into a word W are the children of W's suffix, and
// these lie side by side.
#pragma once

#include <cstddef>
#include <cstdint>

#include "game/folded_graph.hpp"

namespace snakeg {

/// The index of a word in the high half, and a set of vertices in the low half. They share 32 bits
/// since AMD's processors are slow to store a vector at an address that is no multiple of four.
using Link = std::uint32_t;
inline constexpr int kPlaceShift = 16;
inline constexpr Link kLowHalf = (1U << kPlaceShift) - 1;
/// The last bit of the low half is a flag.
inline constexpr int kMostLinkedVertices = kPlaceShift - 1;
inline constexpr std::size_t kMostLinkedWords = kLowHalf;
/// Unused links after each array, so that whole vectors can be read and written at its end.
inline constexpr std::size_t kLinkPadding = 16;

struct LinkedLevel {
  std::size_t count;
  /// For each word, its suffix and its free vertices. The induction removes the apples that it
  /// wins.
  Link* down;
  /// For each word, its first child; entry `count` has the end of the last word's children. While
  /// the levels are built, the low half has the neighbours of the tail. In the induction it has the
  /// apples that are won with some new head in front of the word.
  Link* up;
  /// The words with each head are those from `begin` up to `end`.
  Link begin[kMostLinkedVertices];
  Link end[kMostLinkedVertices];
};

struct LinkLoops {
  /// Fills a level from the one below, and returns the number of its children. `up` is valid only
  /// if that is at most kMostLinkedWords.
  std::size_t (*extend)(const FoldedGraph&, const LinkedLevel& below, LinkedLevel&);
  /// Lists the suffix and the head of each good word, which are a snake of the level below and an
  /// apple that it wins at once. Returns their number.
  std::size_t (*list_seeds)(const FoldedGraph&, const LinkedLevel&, Link* seeds);
  /// Takes a level from its seeds to the least fixed point. Both `seeds` and `spare` must be as
  /// long as the level below, and are overwritten.
  void (*settle)(const LinkedLevel&, const LinkedLevel& below, Link* seeds, std::size_t count,
                 Link* spare);
};

}  // namespace snakeg
