// The fixed point of one level by precomputed gathers, for graphs of up to 16 vertices with
// AVX-512. It gives the same masks as the sweeps of sweep_induction.hpp.
//
// A level can need thirty sweeps, and each works out anew which mask feeds which. Here that is
// worked out once, as a list of gather steps, and the list is then run until no mask grows. (In the
// terms of sparse computation, this is an inspector and an executor.) All children of a word have
// the same moves, so only the words of the level below that have children get a mask, which holds
// the apples that are won after some move. One gather step serves one vector of those masks and one
// new head: it loads a vector elsewhere, shuffles it, and adds its apples. The loop over the steps
// has no branch to mispredict. At the end each word of the level takes from its parent's mask the
// apples that are free in it.
//
// What block_loops.hpp says of shared inline functions holds here too.
#pragma once

#include <cassert>

#include "engine/cpu/block_loops.hpp"
#include "engine/cpu/gather_step.hpp"

namespace snakeg {

/// Besides the operations of block_loops.hpp, `Lanes` must offer common, below, permute, widen and
/// narrow.
template <class Lanes>
class GatherLoopsOver : LoopsOver<Lanes> {
  using Loops = LoopsOver<Lanes>;
  using Loops::load, Loops::store, Loops::ones;
  using Mask = std::uint16_t;
  using Vector = typename Lanes::Vector;
  static constexpr std::size_t kLanes = GatherStep::kLanes;
  static_assert(Lanes::kLanes == kLanes);

  /// Gives each word the index of its parent's mask, counted from 1.
  static void place_parents(const GatherBlock& block, const GatherBuffers& buffers) {
    const Block<Mask> words = block.words;
    Mask* const parents = buffers.parents + (block.win - buffers.win);
    auto first = static_cast<Mask>(block.offset + 1);
    std::uint8_t place = 0;
    for (std::size_t i = 0; i < words.count; i += kLanes) {
      first += static_cast<std::uint8_t>(words.parent[i] - place);
      place = words.parent[i];
      store(parents + i, ((Lanes::widen(words.parent + i) - Mask{place}) & 0xff) + first);
    }
  }

  /// Starts the masks of a block from the seeds, and returns their number. For each new head it
  /// lists the index of the mask that each of them inherits from, or 0 where the head cannot move
  /// there.
  static std::size_t list_sources(const GatherBlock& block, const GatherBuffers& buffers) {
    const Block<Mask> below = block.below;
    const std::size_t stride = buffers.stride;
    const std::size_t moves = ones(block.moves.targets);
    std::size_t cursors[kNarrowWidth];
    Vector heads[kNarrowWidth];
    std::uint64_t targets = block.moves.targets;
    for (std::size_t move = 0; move < moves; ++move, targets &= targets - 1) {
      cursors[move] = block.moves.apples[__builtin_ctzll(targets)] - buffers.win;
      heads[move] = Vector{} | static_cast<Mask>(targets & -targets);
    }
    const Mask* const win = buffers.win;
    const Mask* const parents = buffers.parents;
    Mask* const sources = buffers.sources;
    Mask* const won = buffers.won + block.offset;
    Mask* const free = buffers.free + block.offset;
    std::size_t end = 0;
    for (std::size_t i = 0; i < below.count; i += kLanes) {
      const Vector vertices = load(below.free + i);
      const std::uint32_t has_children = Loops::has_children_at(below.has_children, i);
      Vector eaten{};
      for (std::size_t move = 0; move < moves; ++move) {
        const std::uint32_t legal = Lanes::common(vertices, heads[move]);
        const std::size_t cursor = cursors[move];
        cursors[move] = cursor + ones(legal);
        eaten |= Lanes::expand(legal, win + cursor);
        Lanes::compress(has_children, Lanes::expand(legal, parents + cursor),
                        sources + move * stride + end);
      }
      Lanes::compress(has_children, eaten, won + end);
      Lanes::compress(has_children, vertices, free + end);
      end += ones(has_children);
    }
    return end;
  }

  /// The moves from one block to one class: either those that cover its last free vertex, or the
  /// others.
  struct MovesToClass {
    const Mask* sources;
    const Mask* free;
    std::size_t count;
    std::size_t offset;
    /// The vertices of the class, but its leader.
    Mask others;
    /// The leader, for the moves that cover it, and zero for the others.
    Mask covered;
  };

  /// Appends the gather steps for these moves, forward or backward in the list. The sources
  /// increase, so those of one vector mostly lie within one vector, and need only one step.
  static GatherStep* plan_gathers(const MovesToClass move, GatherStep* gather, int direction) {
    const auto [sources, free, count, offset, others, covered] = move;
    for (std::size_t i = 0; i < count; i += kLanes) {
      const Vector places = load(sources + i);
      const std::uint32_t used = count - i < kLanes ? (1U << (count - i)) - 1 : ~0U;
      std::uint32_t open = Lanes::nonzero(places) & used;
      if (others != 0) open &= Lanes::overlap(load(free + i), others) ^ (covered != 0 ? ~0U : 0);
      do {
        const Mask first = sources[i + __builtin_ctz(open | 1U << 31)];
        const std::uint32_t lanes = open & Lanes::below(places - first, kLanes);
        Lanes::narrow(places - first, gather->places);
        gather->lanes = lanes;
        gather->covered = covered * 0x10001U;
        gather->from = first - 1;
        gather->to = offset + i;
        gather += lanes != 0 ? direction : 0;
        open ^= lanes;
      } while (open != 0);
    }
    return gather;
  }

  /// Runs some gather steps, and returns whether any mask has grown.
  [[gnu::noinline]] static bool run(const GatherStep* gather, const GatherStep* stop, Mask* won,
                                    const Mask* free) {
    using Pairs [[gnu::vector_size(2 * kLanes)]] = std::uint32_t;
    Vector changed{};
    for (; gather != stop; ++gather) {
      const std::size_t to = gather->to;
      const Vector offered = Lanes::permute(won + gather->from, Lanes::widen(gather->places));
      const auto covered = reinterpret_cast<Vector>(Pairs{} | gather->covered);
      const Vector apples = Lanes::keep(gather->lanes, offered) & load(free + to) & ~covered;
      const Vector known = load(won + to);
      changed |= apples & ~known;
      store(won + to, known | apples);
    }
    return Lanes::nonzero(changed) != 0;
  }

  static void hand_to_children(const GatherBlock& block, const GatherBuffers& buffers) {
    const Mask* const free = block.words.free;
    Mask* const win = block.win;
    Loops::with_parents(block.words, buffers.won + block.offset, [&](std::size_t i, Vector apples) {
      store(win + i, load(win + i) | (apples & load(free + i)));
    });
  }

 public:
  static void settle(const GatherBlock* blocks, int count, const GatherBuffers& buffers) {
    for (int i = 0; i < count; ++i) place_parents(blocks[i], buffers);
    // Steps that read an earlier block fill the list from its front, and the others from its back.
    // So the first half runs through the blocks forward and the second backward, and each carries
    // an apple as far as it can.
    GatherStep* forward = buffers.gathers;
    GatherStep* backward = buffers.gathers + buffers.most_gathers - 1;
    std::uint64_t earlier = 0;
    for (const GatherBlock* block = blocks; block != blocks + count; earlier |= block++->head) {
      MovesToClass move{buffers.sources, buffers.free + block->offset,
                        list_sources(*block, buffers), block->offset};
      for (std::uint64_t targets = block->moves.targets; targets != 0; targets &= targets - 1) {
        move.covered = targets & -targets;
        move.others = buffers.folded->twins[__builtin_ctzll(targets)] ^ move.covered;
        const int direction = (move.covered & earlier) != 0 ? 1 : -1;
        GatherStep*& end = direction > 0 ? forward : backward;
        end = plan_gathers(move, end, direction);
        move.covered = 0;
        if (move.others != 0) end = plan_gathers(move, end, direction);
        move.sources += buffers.stride;
      }
    }
    assert(forward <= backward);
    for (bool grew = true; grew;) {
      grew = run(buffers.gathers, forward, buffers.won, buffers.free);
      grew |= run(backward + 1, buffers.gathers + buffers.most_gathers, buffers.won, buffers.free);
    }
    for (int i = 0; i < count; ++i) hand_to_children(blocks[i], buffers);
  }
};

}  // namespace snakeg
