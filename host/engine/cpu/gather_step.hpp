// The data of the loops in gather_loops.hpp, which has the method. It stands apart because that
// file is compiled only for AVX-512.
#pragma once

#include "engine/cpu/block.hpp"

namespace snakeg {

/// One update: lane i of the vector at `to`, if it is in `lanes`, inherits the apples of the mask
/// at from + places[i].
struct GatherStep {
  static constexpr std::size_t kLanes = kMostLanes;
  /// The most words of a level, with its padding. An index must fit 16 bits, with a margin for a
  /// vector that starts at the last word.
  static constexpr std::size_t kMostWords = 65000;
  static_assert(kMostWords + kLanes < 1 << 16);

  std::uint8_t places[kLanes];
  std::uint32_t lanes;
  /// The apple that the move covers, and so cannot inherit. It stands in both halves, since 32 bits
  /// are quicker to broadcast than 16.
  std::uint32_t covered;
  std::uint16_t from;
  std::uint16_t to;
};

/// The words with one head, on the current level and on the one below.
struct GatherBlock {
  /// The bit of the head.
  std::uint64_t head;
  Block<std::uint16_t> below;
  Block<std::uint16_t> words;
  HeadMoves<std::uint16_t> moves;
  std::uint16_t* win;
  /// Where `below` starts in its level.
  std::size_t offset;
};

struct GatherBuffers {
  const FoldedGraph* folded;
  /// For each word of the level: the apples that it wins, and the index of its parent's mask in
  /// `won`, plus 1.
  std::uint16_t* win;
  std::uint16_t* parents;
  /// For each word of the level below that has children: the apples that are won after some move of
  /// those children, and the word's free vertices.
  std::uint16_t* won;
  std::uint16_t* free;
  /// For one block: a row of `stride` indices for each target of its moves.
  std::uint16_t* sources;
  std::size_t stride;
  GatherStep* gathers;
  std::size_t most_gathers;
};

}  // namespace snakeg
