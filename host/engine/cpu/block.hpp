// The CPU engine's layout for sweeps, and the loops that run over it.
//
// A level lists its snakes as words, head first, in dictionary order; the words with one head form
// a block. Both ways to shorten a word keep that order, so no index is stored and no access is
// random:
//   - Without its head x, a word of block x is a word of a neighbour's block on the level below,
//     in which x is free. Spreading block x over the lanes where x is free lines the two up.
//   - Without its tail, a word is its parent in the same block on the level below. Once parents
//     without children are squeezed out, the parents of one vector of words lie within one vector.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/cpu/linked_level.hpp"

namespace snakeg {

/// Unused words after each block, so that whole vectors can be read and written at its end.
inline constexpr std::size_t kBlockSlack = 64;

template <class Mask>
struct Block {
  std::size_t count;
  /// The vertices that a word leaves free; zero for at least a vector past the last one in use.
  Mask* free;
  std::uint8_t* tail;
  /// The parent's place among the parents that have children, modulo 256.
  std::uint8_t* parent;
  /// One bit for each word: whether it has children.
  std::uint8_t* fertile;
  /// The block is cut into at most 64 stretches of 2^stretch_bits words.
  int stretch_bits;
};

/// The board, in masks of the width in use.
template <class Mask>
struct alignas(64) MaskBoard {
  Mask neighbours[64];
  Mask twins[64];
};

/// Steps of the head from one block to some of its neighbours.
template <class Mask>
struct Steps {
  std::uint64_t targets;
  /// For each target, the masks of the words that the block's words become.
  const Mask* const* apples;
};

struct RoutedBlock;
struct RouteRoom;

/// The loops for one instruction set and mask width. `scratch` has room for the block `below`.
template <class Mask>
struct BlockLoops {
  /// Counts the children of a block, and leaves their tails in `scratch` for `list_children`.
  std::size_t (*survey)(const MaskBoard<Mask>&, const Block<Mask>& below, Mask* scratch);
  /// Fills `tail` and `parent`.
  void (*list_children)(const Block<Mask>& block, const Mask* scratch);
  /// Fills `free`, from the level below.
  void (*fill_free)(const MaskBoard<Mask>&, const Block<Mask>& below, const Block<Mask>& block,
                    Mask* scratch);
  /// Counts the words in which the class `head` has room.
  std::size_t (*count_steps)(const Block<Mask>& below, Mask head);
  /// Adds to `win` the apples that are won after one of the steps. Gives the stretches of the block
  /// in which any was new.
  std::uint64_t (*sweep)(const Block<Mask>& below, const Block<Mask>& block, Steps<Mask> steps,
                         Mask* scratch, Mask* win);
  /// Replaces `win` by `head` where it holds every apple, and by zero elsewhere. Counts the first.
  std::size_t (*mark_good)(const Block<Mask>& block, Mask leaders, Mask head, Mask* win);
  /// Sets `win` to the apples that are eaten at once into a marked word. Tells whether any is.
  bool (*seed)(const Block<Mask>& below, Steps<Mask> steps, Mask* win);
  /// The loops for small graphs, where they beat sweeps. Only narrow masks have any.
  const LinkLoops* links = nullptr;
  /// Does the work of all sweeps of a level. Only narrow masks with AVX-512 have it.
  void (*settle_by_routes)(const RoutedBlock* turns, int count, const RouteRoom&) = nullptr;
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
