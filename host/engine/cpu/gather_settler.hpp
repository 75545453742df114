// Decides whether a graph suits the method of gather_loops.hpp, and holds the buffers for it.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <span>

#include "engine/cpu/gather_step.hpp"
#include "engine/cpu/levels.hpp"

namespace snakeg {

class GatherSettler {
 public:
  using Mask = std::uint16_t;

  /// It takes no memory unless the graph suits the method.
  GatherSettler(const FoldedGraph& folded, const Levels<Mask>& levels, Arena& arena)
      : folded_(folded), levels_(levels) {
    std::size_t widest = 0;
    std::size_t all = 0;
    for (int length = 1; length <= folded.goal; ++length) {
      widest = std::max(widest, levels.padded_size(length));
      all += levels.padded_size(length);
      if (length < folded.goal) size_buffers_for(length);
    }
    // A graph that might not fit is left to the sweeps, which need less. So whether a graph meets
    // the memory limit does not depend on the instruction set.
    const std::size_t masks = 3 * widest + kNarrowWidth * buffers_.stride;
    const std::size_t bytes =
        sizeof(Mask) * (4 * all + masks) + sizeof(GatherStep) * buffers_.most_gathers;
    if (widest > GatherStep::kMostWords || bytes > arena.limit()) return;
    masks_ = arena.allocate<Mask>(masks);
    gathers_ = arena.allocate<GatherStep>(buffers_.most_gathers);
    buffers_.parents = masks_.get();
    buffers_.won = buffers_.parents + widest;
    buffers_.free = buffers_.won + widest;
    buffers_.sources = buffers_.free + widest;
    buffers_.folded = &folded;
    buffers_.gathers = gathers_.get();
  }

  [[nodiscard]] bool suits() const { return masks_ != nullptr; }

  /// Takes a level from its seeds to the fixed point. `heads` has the bit of each head, in the
  /// order of sweeping.
  void settle(const BlockLoops<Mask>& loops, int length, std::span<const std::uint64_t> heads,
              const std::array<std::array<const Mask*, kNarrowWidth>, kNarrowWidth>& after_move,
              Mask* win) {
    assert(suits() && heads.size() <= kNarrowWidth);
    std::array<GatherBlock, kNarrowWidth> blocks;
    for (std::size_t i = 0; i < heads.size(); ++i) {
      const int head = lowest(heads[i]);
      blocks[i] = {heads[i],
                   levels_.block(length - 1, head),
                   levels_.block(length, head),
                   {folded_.neighbours[head], after_move[head].data()},
                   win + levels_.offset(length, head),
                   levels_.offset(length - 1, head)};
    }
    buffers_.win = win;
    loops.settle_by_gathers(blocks.data(), static_cast<int>(heads.size()), buffers_);
  }

 private:
  /// Makes the buffers large enough for the level above `length`. The moves from one block to
  /// another take a gather for each vector of the block, and at most one more for each vector of
  /// the words that they lead to. Moves to a class of several twins take twice that.
  void size_buffers_for(int length) {
    std::size_t gathers = 1 + levels_.states(length + 1) / GatherStep::kLanes;
    for (const int head : Members(folded_.leaders)) {
      const std::size_t vectors = levels_.block(length, head).count / GatherStep::kLanes + 2;
      gathers += vectors * count(folded_.neighbours[head]);
      buffers_.stride = std::max(buffers_.stride, vectors * GatherStep::kLanes);
    }
    buffers_.most_gathers = std::max(buffers_.most_gathers, 2 * gathers);
  }

  const FoldedGraph& folded_;
  const Levels<Mask>& levels_;
  GatherBuffers buffers_{};
  Arena::Array<Mask> masks_;
  Arena::Array<GatherStep> gathers_;
};

}  // namespace snakeg
