// The levels of one board, in the layout of block.hpp: building them, and dropping them again.
#pragma once

#include <algorithm>
#include <array>

#include "engine/cpu/arena.hpp"
#include "engine/cpu/block.hpp"
#include "game/folded_graph.hpp"
#include "system/thread_pool.hpp"

namespace snakeg {

template <class Mask>
class Levels {
 public:
  /// Bytes that a state takes while its level waits for the induction.
  static constexpr double kRestingBytes = 2.125 + sizeof(Mask) / 3.0;

  Levels(const FoldedGraph& folded, const BlockLoops<Mask>& loops, Arena& arena, ThreadPool& pool,
         const Deadline& deadline)
      : folded_(folded), loops_(loops), arena_(arena), pool_(pool), deadline_(deadline) {
    for (const int head : Members(folded.leaders)) {
      masks_.neighbours[head] = static_cast<Mask>(folded.neighbours[head]);
      masks_.twins[head] = static_cast<Mask>(folded.twins[head]);
    }
    for (const int head : Members(folded.leaders)) levels_[1].count[head] = 1;
    allocate(1);
    for (const int head : Members(folded.leaders)) {
      const Block<Mask> start = block(1, head);
      std::fill_n(start.free, kBlockSlack, 0);
      start.free[0] = static_cast<Mask>(folded.cover(folded.vertices(), head));
      start.tail[0] = static_cast<std::uint8_t>(head);
    }
  }

  [[nodiscard]] std::size_t states(int length) const { return levels_[length].states; }
  /// The size of an array with a mask for each state, and where a block starts in it.
  [[nodiscard]] std::size_t room(int length) const { return levels_[length].room; }
  [[nodiscard]] std::size_t offset(int length, int head) const {
    return levels_[length].offset[head];
  }

  [[nodiscard]] Block<Mask> block(int length, int head) const {
    const Level& level = levels_[length];
    const std::size_t at = level.offset[head];
    std::uint8_t* bytes = level.bytes.get();
    return {level.count[head],
            level.free.get() + at,
            bytes + at,
            bytes + level.room + at,
            bytes + 2 * level.room + at / 8,
            highest(level.count[head] | 1024) - 5};
  }

  /// Builds a level from the one below.
  void build(int length) {
    const int below = length - 1;
    Mask* const spare = scratch(below);
    each_head(below, folded_.leaders, [&](int head) {
      levels_[length].count[head] =
          loops_.survey(masks_, block(below, head), spare + offset(below, head));
    });
    allocate(length);
    each_head(length, folded_.leaders, [&](int head) {
      const Block<Mask> words = block(length, head);
      loops_.list_children(words, spare + offset(below, head));
      loops_.fill_free(masks_, block(below, head), words, spare + offset(below, head));
    });
    // The masks are most of the memory and quick to work out again, so two in three are dropped.
    if (below % 3 != 0 && is_large(levels_[below].free)) levels_[below].free.reset();
  }

  /// Makes sure that a level has its masks of free vertices.
  void wake(int length) {
    if (levels_[length].free) return;
    const int below = length - 1;
    wake(below);
    levels_[length].free = arena_.allocate<Mask>(room(length));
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

  /// Spare masks for one level, valid until the next call.
  Mask* scratch(int length) {
    const std::size_t bytes = scratch_ ? scratch_.get_deleter().bytes : 0;
    const std::size_t needed = room(length) * sizeof(Mask);
    if (bytes < needed || (is_large(scratch_) && bytes > 2 * needed)) {
      scratch_.reset();
      scratch_ = arena_.allocate<Mask>(room(length));
    }
    return scratch_.get();
  }
  /// Trades the spare masks for others that are no longer needed.
  void swap_scratch(Arena::Array<Mask>& masks) { scratch_.swap(masks); }

  /// Whether a level is wide enough for idle threads to pay.
  [[nodiscard]] bool is_shared(int length) const {
    constexpr std::size_t kWorthSharing = 40000;
    return states(length) >= kWorthSharing;
  }
  template <class Visit>
  void each_head(int length, std::uint64_t heads, const Visit& visit) const {
    if (!is_shared(length)) {
      for (const int head : Members(heads)) visit(head);
      return;
    }
    std::array<int, FoldedGraph::kRoom> list{};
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
    std::size_t room = 0;
    std::array<std::size_t, kWidth> count;
    std::array<std::size_t, kWidth> offset;
    Arena::Array<Mask> free;
    /// The arrays `tail`, `parent` and `fertile`, one after the other.
    Arena::Array<std::uint8_t> bytes;
  };

  static bool is_large(const Arena::Array<Mask>& masks) {
    return masks && masks.get_deleter().bytes >= Arena::kLarge;
  }

  void allocate(int length) {
    Level& level = levels_[length];
    for (const int head : Members(folded_.leaders)) {
      level.offset[head] = level.room;
      level.states += level.count[head];
      level.room += (level.count[head] + 31) / 32 * 32 + kBlockSlack;
    }
    level.bytes = arena_.allocate<std::uint8_t>(2 * level.room + level.room / 8);
    level.free = arena_.allocate<Mask>(level.room);
  }

  MaskBoard<Mask> masks_{};
  const FoldedGraph& folded_;
  const BlockLoops<Mask>& loops_;
  Arena& arena_;
  ThreadPool& pool_;
  const Deadline& deadline_;
  std::array<Level, kWidth + 1> levels_;
  Arena::Array<Mask> scratch_;
};

}  // namespace snakeg
