// The layout of a level in the CPU engine, and the interface of the vector loops that run over it.
//
// A snake is written as a word, head first, with one letter for the twin class of each vertex. A
// level lists its words in dictionary order, and the words with one head form a block. A move drops
// a word's tail and adds a new head. Both ways to shorten a word keep the dictionary order, so the
// engine stores no index from a word to its successors, and reads every array in order:
//   - Without its head x, a word of block x is a word of the level below in which x is free, and
//     lies in the block of a neighbour of x. So a vector expand, which puts consecutive values into
//     chosen lanes, lines block x up with the words in which x is free.
//   - Without its tail, a word is its parent, in the same block of the level below. A vector
//     compress, which is the inverse of an expand, removes the parents that have no children. After
//     it the parents of one vector of words lie within one vector, and a shuffle fetches them.
//
// The kernels in cuda/ grow their words at the head, and so use "parent" for the word without its
// head.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/cpu/linked_level.hpp"

namespace snakeg {

/// The lanes of the widest vector, which has 512 bits, for the narrowest masks.
inline constexpr std::size_t kMostLanes = 32;
/// Unused words after each block, so that whole vectors can be read and written at its end.
inline constexpr std::size_t kBlockPadding = 2 * kMostLanes;

template <class Mask>
struct Block {
  std::size_t count;
  /// The vertices that each word leaves free. The masks are zero for at least a vector past the
  /// last word.
  Mask* free;
  /// The last letter of each word.
  std::uint8_t* tail;
  /// The parent's place among the parents that have children, modulo 256.
  std::uint8_t* parent;
  /// One bit for each word: whether it has children.
  std::uint8_t* has_children;
  /// The block is cut into at most 64 segments of 2^segment_bits words, so that one bit for each
  /// tells where a sweep has changed something.
  int segment_bits;
};

/// The tables of a FoldedGraph, in masks of the width in use.
template <class Mask>
struct alignas(64) GraphMasks {
  Mask neighbours[kMaxOrder];
  Mask twins[kMaxOrder];
};

/// The moves of the head from one block to some of its neighbours, which are the targets.
template <class Mask>
struct HeadMoves {
  std::uint64_t targets;
  /// For each target, the masks of the words that the block's words become.
  const Mask* const* apples;
};

struct GatherBlock;
struct GatherBuffers;

/// The loops for one instruction set and one width of masks. `below` is the block with the same
/// head on the level below, and `scratch` is as long as that.
template <class Mask>
struct BlockLoops {
  /// Counts the children of a block, and leaves their tails in `scratch` for `list_children`.
  std::size_t (*count_children)(const GraphMasks<Mask>&, const Block<Mask>& below, Mask* scratch);
  /// Fills `tail` and `parent`.
  void (*list_children)(const Block<Mask>& block, const Mask* scratch);
  /// Fills `free`, from the level below.
  void (*fill_free)(const GraphMasks<Mask>&, const Block<Mask>& below, const Block<Mask>& block,
                    Mask* scratch);
  /// Counts the words that leave a vertex of the class `head` free. The class is given as the bit
  /// of its leader.
  std::size_t (*count_moves)(const Block<Mask>& below, Mask head);
  /// Adds to `win` the apples that are won after one of the moves. Returns the segments of the
  /// block in which a mask has grown.
  std::uint64_t (*sweep)(const Block<Mask>& below, const Block<Mask>& block, HeadMoves<Mask> moves,
                         Mask* scratch, Mask* win);
  /// Replaces `win` by `head` where it holds every apple, and by zero elsewhere. Returns the number
  /// of the former, which are the good words.
  std::size_t (*mark_good)(const Block<Mask>& block, Mask leaders, Mask head, Mask* win);
  /// Sets `win`, for the block `below`, to the apples that are eaten at once into a word that
  /// `mark_good` has marked. Returns whether there is any.
  bool (*seed)(const Block<Mask>& below, HeadMoves<Mask> moves, Mask* win);
  /// The loops of worklist_induction.hpp. They exist for narrow masks, without AVX-512.
  const LinkLoops* links = nullptr;
  /// Replaces all sweeps of a level; see gather_loops.hpp. It exists for narrow masks, with
  /// AVX-512.
  void (*settle_by_gathers)(const GatherBlock* blocks, int count, const GatherBuffers&) = nullptr;
};

struct LoopsByWidth {
  BlockLoops<std::uint16_t> narrow;
  BlockLoops<std::uint32_t> medium;
  BlockLoops<std::uint64_t> wide;

  template <class Mask>
  [[nodiscard]] const BlockLoops<Mask>& of() const {
    if constexpr (sizeof(Mask) == 2) return narrow;
    if constexpr (sizeof(Mask) == 4) return medium;
    if constexpr (sizeof(Mask) == 8) return wide;
  }
};

// Each is compiled for its own instruction set: call it only on a processor that has that set.
const LoopsByWidth& portable_loops();
const LoopsByWidth& avx2_loops();
const LoopsByWidth& avx512_loops();

}  // namespace snakeg
