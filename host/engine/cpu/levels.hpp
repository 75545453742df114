// The levels of one graph, in the layout of block.hpp. They are built from length 1 upward, each
// from the one below, and dropped as the induction comes down.
//
// All levels are in memory at once, and most of a level's bytes are its masks of free vertices.
// These follow from the masks of the level below and from the tails. So only every few levels keep
// them, as checkpoints, and the others have theirs computed again when the induction reaches them.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "engine/cpu/arena.hpp"
#include "engine/cpu/block.hpp"
#include "game/folded_graph.hpp"
#include "system/thread_pool.hpp"
#include "tuning/engine.hpp"

namespace snakeg {

template <class Mask>
class Levels {
 public:
  /// What a state takes while its level waits for the induction: a byte each for `tail` and
  /// `parent`, a bit for `has_children`, and its share of the masks that are kept.
  static constexpr double kStoredBytesPerState =
      2.125 + sizeof(Mask) / double{tuning::kLevelsPerKeptMasks};

  Levels(const FoldedGraph& folded, const BlockLoops<Mask>& loops, Arena& arena, ThreadPool& pool,
         const Deadline& deadline)
      : folded_(folded), loops_(loops), arena_(arena), pool_(pool), deadline_(deadline) {
    assert(folded.order <= kWidth);
    for (const int head : Members(folded.leaders)) {
      masks_.neighbours[head] = static_cast<Mask>(folded.neighbours[head]);
      masks_.twins[head] = static_cast<Mask>(folded.twins[head]);
    }
    for (const int head : Members(folded.leaders)) levels_[1].count[head] = 1;
    allocate(1);
    for (const int head : Members(folded.leaders)) {
      const Block<Mask> start = block(1, head);
      std::fill_n(start.free, kBlockPadding, 0);
      start.free[0] = static_cast<Mask>(folded.cover(folded.vertices(), head));
      start.tail[0] = static_cast<std::uint8_t>(head);
    }
  }

  [[nodiscard]] std::size_t states(int length) const { return levels_[length].states; }
  /// The size of an array with a mask for each state, and where a block starts in it.
  [[nodiscard]] std::size_t padded_size(int length) const { return levels_[length].padded_size; }
  [[nodiscard]] std::size_t offset(int length, int head) const {
    return levels_[length].offset[head];
  }

  [[nodiscard]] Block<Mask> block(int length, int head) const {
    const Level& level = levels_[length];
    const std::size_t at = level.offset[head];
    std::uint8_t* bytes = level.bytes.get();
    // The last field is the least shift that leaves at most 64 segments, of at least 32 words.
    return {level.count[head],
            level.free.get() + at,
            bytes + at,
            bytes + level.padded_size + at,
            bytes + 2 * level.padded_size + at / 8,
            highest(level.count[head] | 1024) - 5};
  }

  /// Builds a level from the one below.
  void build(int length) {
    assert(length >= 2 && length <= folded_.goal && states(length) == 0);
    const int below = length - 1;
    Mask* const spare = scratch(below);
    each_head(below, folded_.leaders, [&](int head) {
      levels_[length].count[head] =
          loops_.count_children(masks_, block(below, head), spare + offset(below, head));
    });
    allocate(length);
    each_head(length, folded_.leaders, [&](int head) {
      const Block<Mask> words = block(length, head);
      loops_.list_children(words, spare + offset(below, head));
      loops_.fill_free(masks_, block(below, head), words, spare + offset(below, head));
    });
    if (below % tuning::kLevelsPerKeptMasks != 0 && is_large(levels_[below].free))
      levels_[below].free.reset();
  }

  /// Makes sure that a level has its masks of free vertices.
  void restore_free_masks(int length) {
    if (levels_[length].free) return;
    assert(length > 1 && levels_[length].bytes);
    const int below = length - 1;
    restore_free_masks(below);
    levels_[length].free = arena_.allocate<Mask>(padded_size(length));
    Mask* const spare = scratch(below);
    each_head(length, folded_.leaders, [&](int head) {
      loops_.fill_free(masks_, block(below, head), block(length, head),
                       spare + offset(below, head));
    });
  }

  void drop(int length) {
    levels_[length].free.reset();
    levels_[length].bytes.reset();
  }

  /// An array with a spare mask for each state of a level, which is valid until the next call.
  Mask* scratch(int length) {
    const std::size_t bytes = scratch_ ? scratch_.get_deleter().bytes : 0;
    const std::size_t needed = padded_size(length) * sizeof(Mask);
    if (bytes < needed || (is_large(scratch_) && bytes > 2 * needed)) {
      scratch_.reset();
      scratch_ = arena_.allocate<Mask>(padded_size(length));
    }
    return scratch_.get();
  }
  /// Exchanges the spare masks for an array that the caller no longer needs.
  void swap_scratch(Arena::Array<Mask>& masks) { scratch_.swap(masks); }

  /// Whether a level is wide enough for idle threads to pay.
  [[nodiscard]] bool is_shared(int length) const {
    return states(length) >= tuning::kStatesWorthSharing;
  }
  /// Calls visit(head) for each of the heads, on all idle threads if the level is wide enough.
  template <class Visit>
  void each_head(int length, std::uint64_t heads, const Visit& visit) const {
    if (!is_shared(length)) {
      for (const int head : Members(heads)) visit(head);
      return;
    }
    std::array<int, kMaxOrder> list{};
    int listed = 0;
    for (const int head : Members(heads)) list[listed++] = head;
    pool_.share(listed, [&](int i) {
      deadline_.check();
      visit(list[i]);
    });
  }

 private:
  static constexpr int kWidth = 8 * sizeof(Mask);

  struct Level {
    std::size_t states = 0;
    std::size_t padded_size = 0;
    std::array<std::size_t, kWidth> count;
    std::array<std::size_t, kWidth> offset;
    Arena::Array<Mask> free;
    /// The arrays `tail`, `parent` and `has_children`, one after the other.
    Arena::Array<std::uint8_t> bytes;
  };

  static bool is_large(const Arena::Array<Mask>& masks) {
    return masks && masks.get_deleter().bytes >= tuning::kLargeArrayBytes;
  }

  void allocate(int length) {
    Level& level = levels_[length];
    for (const int head : Members(folded_.leaders)) {
      level.offset[head] = level.padded_size;
      level.states += level.count[head];
      level.padded_size +=
          (level.count[head] + kMostLanes - 1) / kMostLanes * kMostLanes + kBlockPadding;
    }
    level.bytes = arena_.allocate<std::uint8_t>(2 * level.padded_size + level.padded_size / 8);
    level.free = arena_.allocate<Mask>(level.padded_size);
  }

  GraphMasks<Mask> masks_{};
  const FoldedGraph& folded_;
  const BlockLoops<Mask>& loops_;
  Arena& arena_;
  ThreadPool& pool_;
  const Deadline& deadline_;
  std::array<Level, kWidth + 1> levels_;
  Arena::Array<Mask> scratch_;
};

}  // namespace snakeg
