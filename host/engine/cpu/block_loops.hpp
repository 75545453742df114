// The loops of block.hpp, written once over a set of lanes, which offers:
//   Mask, Vector, kLanes     a vector is kLanes masks, with the compiler's bitwise operators
//   nonzero(v)               one bit for each lane that is not zero
//   overlap(v, mask)         nonzero(v & mask)
//   keep(bits, v)            v in the chosen lanes, zero in the others
//   spread(bits, from)       consecutive masks into the chosen lanes, zero in the others
//   squeeze(bits, v, to)     the chosen lanes into consecutive masks; it may write a whole vector
//   pick(from, places)       from[places[i] - places[0]] in lane i
//   look_up(table, places)   table[places[i]] in lane i
//   list_bits(...)           the tails and parents of the children named in 64 bits
// Each instruction set compiles this file with its own flags. It calls no shared inline function,
// since the linker could hand a copy with wide instructions to the rest of the program.
#pragma once

#include <cstring>

#include "engine/cpu/block.hpp"

namespace snakeg {

/// A template over the lanes, so that each instruction set has a copy of its own.
template <class Lanes>
struct VectorHelpers {
  using Mask = typename Lanes::Mask;
  using Vector = typename Lanes::Vector;

  static Vector load(const Mask* from) {
    Vector v;
    std::memcpy(&v, from, sizeof v);
    return v;
  }
  static void store(Mask* to, Vector v) { std::memcpy(to, &v, sizeof v); }
  static std::size_t ones(std::uint64_t bits) { return __builtin_popcountll(bits); }
};

template <class Lanes>
class LoopsOver : VectorHelpers<Lanes> {
 protected:
  using VectorHelpers<Lanes>::load, VectorHelpers<Lanes>::store, VectorHelpers<Lanes>::ones;
  using Mask = typename Lanes::Mask;
  using Vector = typename Lanes::Vector;
  using Words = Block<Mask>;
  static constexpr std::size_t kLanes = Lanes::kLanes;
  /// Vectors that share one pass over the steps.
  static constexpr std::size_t kGroup = 2;
  static constexpr std::size_t kMasksInWord = 8 / sizeof(Mask);

  static std::uint32_t fertile_at(const std::uint8_t* fertile, std::size_t i) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, fertile + i / 8, kLanes / 8);
    return bits;
  }

  /// Calls visit(i, apples won after any of the steps) for each vector of the block.
  template <class Visit>
  static void after_steps(const Words below, const Steps<Mask> steps, const Visit& visit) {
    const Mask* cursors[8 * sizeof(Mask)];
    const Mask* const* from = steps.apples;
    for (std::size_t i = 0; i < below.count; i += kGroup * kLanes, from = cursors) {
      Vector apples[kGroup] = {};
      for (std::uint64_t targets = steps.targets; targets != 0; targets &= targets - 1) {
        const int target = __builtin_ctzll(targets);
        const auto head = static_cast<Mask>(targets & -targets);
        const Mask* cursor = from[target];
        for (std::size_t k = 0; k < kGroup; ++k) {
          const std::uint32_t room = Lanes::overlap(load(below.free + i + k * kLanes), head);
          apples[k] |= Lanes::spread(room, cursor);
          cursor += ones(room);
        }
        cursors[target] = cursor;
      }
      for (std::size_t k = 0; k < kGroup; ++k) visit(i + k * kLanes, apples[k]);
    }
  }

  /// Calls visit(i, masks of the parents) for each vector of the block.
  template <class Visit>
  static void with_parents(const Words block, const Mask* squeezed, const Visit& visit) {
    std::uint8_t place = 0;
    for (std::size_t i = 0; i < block.count; i += kLanes) {
      squeezed += static_cast<std::uint8_t>(block.parent[i] - place);
      place = block.parent[i];
      visit(i, Lanes::pick(squeezed, block.parent + i));
    }
  }

  /// Appends the lanes of those words of one vector that have children.
  static void squeeze_fertile(const Words& below, std::size_t i, Vector masks, Mask*& end) {
    const std::uint32_t fertile = fertile_at(below.fertile, i);
    Lanes::squeeze(fertile, masks, end);
    end += ones(fertile);
  }

  static std::size_t survey(const MaskBoard<Mask>& folded, const Words& words, Mask* scratch) {
    const Words below = words;
    Mask* end = scratch;
    for (std::size_t i = 0; i < below.count; i += kLanes) {
      const Vector tails = Lanes::look_up(folded.neighbours, below.tail + i) & load(below.free + i);
      const std::uint32_t fertile = Lanes::nonzero(tails);
      std::memcpy(below.fertile + i / 8, &fertile, kLanes / 8);
      Lanes::squeeze(fertile, tails, end);
      end += ones(fertile);
    }
    store(end, Vector{});
    std::size_t children = 0;
    for (const Mask* tails = scratch; tails < end; tails += kMasksInWord) {
      std::uint64_t word = 0;
      std::memcpy(&word, tails, sizeof word);
      children += ones(word);
    }
    return children;
  }

  static void list_children(const Words& words, const Mask* scratch) {
    const Words block = words;
    for (std::size_t listed = 0, parent = 0; listed < block.count; parent += kMasksInWord) {
      std::uint64_t word = 0;
      std::memcpy(&word, scratch + parent, sizeof word);
      Lanes::list_bits(word, static_cast<std::uint8_t>(parent), block.tail + listed,
                       block.parent + listed);
      listed += ones(word);
    }
  }

  static void fill_free(const MaskBoard<Mask>& folded, const Words& below, const Words& words,
                        Mask* scratch) {
    const Words block = words;
    const Words parents = below;
    Mask* end = scratch;
    for (std::size_t i = 0; i < parents.count; i += kLanes) {
      squeeze_fertile(parents, i, load(parents.free + i), end);
    }
    with_parents(block, scratch, [&](std::size_t i, Vector free) {
      const Vector room = free & Lanes::look_up(folded.twins, block.tail + i);
      const std::size_t left = block.count - i;
      const std::uint32_t used = left < kLanes ? (1U << left) - 1 : ~0U;
      store(block.free + i, Lanes::keep(used, free ^ (room & -room)));
    });
    std::memset(block.free + (block.count + kLanes - 1) / kLanes * kLanes, 0,
                (kGroup - 1) * sizeof(Vector));
  }

  static std::size_t count_steps(const Words& below, Mask head) {
    std::size_t steps = 0;
    for (std::size_t i = 0; i < below.count; i += kLanes) {
      steps += ones(Lanes::overlap(load(below.free + i), head));
    }
    return steps;
  }

  static std::uint64_t sweep(const Words& below, const Words& block, Steps<Mask> steps,
                             Mask* scratch, Mask* win) {
    const Words parents = below;
    const Mask* free = block.free;
    Mask* end = scratch;
    after_steps(parents, steps,
                [&](std::size_t i, Vector via) { squeeze_fertile(parents, i, via, end); });
    const int stretch_bits = block.stretch_bits;
    std::uint64_t news = 0;
    with_parents(block, scratch, [&](std::size_t i, Vector via) {
      const Vector known = load(win + i);
      const Vector apples = via & load(free + i);
      news |= std::uint64_t{Lanes::nonzero(apples & ~known) != 0} << (i >> stretch_bits);
      store(win + i, known | apples);
    });
    return news;
  }

  static std::size_t mark_good(const Words& words, Mask leaders, Mask head, Mask* win) {
    const Words block = words;
    std::size_t good = 0;
    for (std::size_t i = 0; i < block.count; i += kLanes) {
      const Vector apples = load(block.free + i) & leaders;
      const std::uint32_t all_won =
          Lanes::nonzero(apples) & ~Lanes::nonzero(apples ^ load(win + i));
      store(win + i, Lanes::keep(all_won, Vector{} | head));
      good += ones(all_won);
    }
    return good;
  }

  static bool seed(const Words& below, Steps<Mask> steps, Mask* win) {
    Vector any{};
    after_steps(below, steps, [&](std::size_t i, Vector apples) {
      store(win + i, apples);
      any |= apples;
    });
    return Lanes::nonzero(any) != 0;
  }

 public:
  static constexpr BlockLoops<Mask> kLoops = {survey, list_children, fill_free, count_steps,
                                              sweep,  mark_good,     seed};
};

template <template <class> class Lanes>
inline constexpr LoopsByWidth kLoopsOver = {LoopsOver<Lanes<std::uint16_t>>::kLoops,
                                            LoopsOver<Lanes<std::uint32_t>>::kLoops,
                                            LoopsOver<Lanes<std::uint64_t>>::kLoops};

}  // namespace snakeg
