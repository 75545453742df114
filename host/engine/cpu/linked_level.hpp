// The CPU engine's layout for small graphs, and the loops that run over it.
//
// The words are in the order of block.hpp, but each is linked to the levels on either side. A move
// takes a word to its parent with a new head. So what a word wins is passed on to the children of
// its rest, which is the word without its head, and those lie side by side.
#pragma once

#include <cstddef>
#include <cstdint>

#include "game/folded_graph.hpp"

namespace snakeg {

/// The place of a word in the high half, and a set of vertices in the low half. They share 32 bits
/// since AMD's processors are slow to store a vector at an address that is no multiple of four.
using Link = std::uint32_t;
inline constexpr int kPlaceShift = 16;
inline constexpr Link kLowHalf = (1U << kPlaceShift) - 1;
/// The last bit of the low half is a flag.
inline constexpr int kMostLinkedVertices = kPlaceShift - 1;
inline constexpr std::size_t kMostLinkedWords = kLowHalf;
/// Unused links after each array, so that whole vectors can be read and written at its end.
inline constexpr std::size_t kLinkSlack = 16;

struct LinkedLevel {
  std::size_t count;
  /// A word's rest, and its free vertices. The induction strikes out the apples that it wins.
  Link* down;
  /// A word's first child, and at `count` the end of the last. With it are the neighbours of the
  /// tail, until the induction puts there the apples that are won with some new head.
  Link* up;
  /// The words with each head are those from `begin` up to `end`.
  Link begin[kMostLinkedVertices];
  Link end[kMostLinkedVertices];
};

struct LinkLoops {
  /// Fills a level from the one below, and counts its children. `up` holds if they are few enough.
  std::size_t (*extend)(const FoldedGraph&, const LinkedLevel& below, LinkedLevel&);
  /// Lists the rest and the head of each good word: a snake, and an apple that it wins at once.
  std::size_t (*list_meals)(const FoldedGraph&, const LinkedLevel&, Link* meals);
  /// Takes a level from its meals to the least fixed point. Each of `meals` and `spare` has room
  /// for the level below, and is overwritten.
  void (*settle)(const LinkedLevel&, const LinkedLevel& below, Link* meals, std::size_t count,
                 Link* spare);
};

}  // namespace snakeg
