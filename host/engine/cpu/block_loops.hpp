// The loops that block.hpp declares, written once as a template over the vector operations of an
// instruction set. The parameter `Lanes` offers:
//   Mask, Vector, kLanes     a vector is kLanes masks, with the compiler's bitwise operators
//   nonzero(v)               one bit for each lane that is not zero
//   overlap(v, mask)         nonzero(v & mask)
//   keep(bits, v)            v in the chosen lanes, zero in the others
//   expand(bits, from)       consecutive masks into the chosen lanes, zero in the others
//   compress(bits, v, to)    the chosen lanes into consecutive masks; it may write a whole vector
//   pick(from, places)       from[places[i] - places[0]] in lane i
//   look_up(table, places)   table[places[i]] in lane i
//   list_bits(...)           the tails and parents of the children named in 64 bits
//
// A sweep of one block has two passes. The first goes over the block below. For each of its words
// it unites the masks of the words that arise by putting a new head in front, since those are the
// snakes that any child of the word becomes by a move. The second pass goes over the block itself,
// and gives each word the apples of its parent's union that are free in the word.
//
// Each instruction set compiles this file with its own flags. So it must call no inline function
// that other files share, since the linker could hand a copy with wide instructions to the rest of
// the program.
#pragma once

#include <cstring>

#include "engine/cpu/block.hpp"
#include "tuning/engine.hpp"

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
  static_assert(kLanes <= kMostLanes && tuning::kVectorsPerPass * kLanes <= kBlockPadding);
  /// The masks in one 64-bit integer.
  static constexpr std::size_t kMasksPerInteger = 8 / sizeof(Mask);

  static std::uint32_t has_children_at(const std::uint8_t* has_children, std::size_t i) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, has_children + i / 8, kLanes / 8);
    return bits;
  }

  /// Calls visit(i, apples) for each vector of the block, with the apples that are won after any of
  /// the moves.
  template <class Visit>
  static void after_moves(const Words below, const HeadMoves<Mask> moves, const Visit& visit) {
    // How far the masks of each target have been read.
    const Mask* cursors[8 * sizeof(Mask)];
    const Mask* const* from = moves.apples;
    for (std::size_t i = 0; i < below.count;
         i += tuning::kVectorsPerPass * kLanes, from = cursors) {
      Vector apples[tuning::kVectorsPerPass] = {};
      for (std::uint64_t targets = moves.targets; targets != 0; targets &= targets - 1) {
        const int target = __builtin_ctzll(targets);
        const auto head = static_cast<Mask>(targets & -targets);
        const Mask* cursor = from[target];
        for (std::size_t k = 0; k < tuning::kVectorsPerPass; ++k) {
          const std::uint32_t vacant = Lanes::overlap(load(below.free + i + k * kLanes), head);
          apples[k] |= Lanes::expand(vacant, cursor);
          cursor += ones(vacant);
        }
        cursors[target] = cursor;
      }
      for (std::size_t k = 0; k < tuning::kVectorsPerPass; ++k) visit(i + k * kLanes, apples[k]);
    }
  }

  /// Calls visit(i, masks) for each vector of the block, with the masks of the words' parents.
  /// `compressed` has one mask for each parent that has children.
  template <class Visit>
  static void with_parents(const Words block, const Mask* compressed, const Visit& visit) {
    std::uint8_t place = 0;
    for (std::size_t i = 0; i < block.count; i += kLanes) {
      compressed += static_cast<std::uint8_t>(block.parent[i] - place);
      place = block.parent[i];
      visit(i, Lanes::pick(compressed, block.parent + i));
    }
  }

  /// Appends the masks of those words of one vector that have children.
  static void compress_parents(const Words& below, std::size_t i, Vector masks, Mask*& end) {
    const std::uint32_t has_children = has_children_at(below.has_children, i);
    Lanes::compress(has_children, masks, end);
    end += ones(has_children);
  }

  static std::size_t count_children(const GraphMasks<Mask>& folded, const Words& words,
                                    Mask* scratch) {
    // Here and below, a local copy tells the compiler that the stores do not change the struct.
    const Words below = words;
    Mask* end = scratch;
    for (std::size_t i = 0; i < below.count; i += kLanes) {
      const Vector tails = Lanes::look_up(folded.neighbours, below.tail + i) & load(below.free + i);
      const std::uint32_t has_children = Lanes::nonzero(tails);
      std::memcpy(below.has_children + i / 8, &has_children, kLanes / 8);
      Lanes::compress(has_children, tails, end);
      end += ones(has_children);
    }
    store(end, Vector{});
    std::size_t children = 0;
    for (const Mask* tails = scratch; tails < end; tails += kMasksPerInteger) {
      std::uint64_t word = 0;
      std::memcpy(&word, tails, sizeof word);
      children += ones(word);
    }
    return children;
  }

  static void list_children(const Words& words, const Mask* scratch) {
    const Words block = words;
    for (std::size_t listed = 0, parent = 0; listed < block.count; parent += kMasksPerInteger) {
      std::uint64_t word = 0;
      std::memcpy(&word, scratch + parent, sizeof word);
      Lanes::list_bits(word, static_cast<std::uint8_t>(parent), block.tail + listed,
                       block.parent + listed);
      listed += ones(word);
    }
  }

  static void fill_free(const GraphMasks<Mask>& folded, const Words& below, const Words& words,
                        Mask* scratch) {
    const Words block = words;
    const Words parents = below;
    Mask* end = scratch;
    for (std::size_t i = 0; i < parents.count; i += kLanes) {
      compress_parents(parents, i, load(parents.free + i), end);
    }
    with_parents(block, scratch, [&](std::size_t i, Vector free) {
      // A word covers what its parent does, and the lowest free vertex of its tail's class.
      const Vector vacant = free & Lanes::look_up(folded.twins, block.tail + i);
      const std::size_t left = block.count - i;
      const std::uint32_t used = left < kLanes ? (1U << left) - 1 : ~0U;
      store(block.free + i, Lanes::keep(used, free ^ (vacant & -vacant)));
    });
    std::memset(block.free + (block.count + kLanes - 1) / kLanes * kLanes, 0,
                (tuning::kVectorsPerPass - 1) * sizeof(Vector));
  }

  static std::size_t count_moves(const Words& below, Mask head) {
    std::size_t moves = 0;
    for (std::size_t i = 0; i < below.count; i += kLanes) {
      moves += ones(Lanes::overlap(load(below.free + i), head));
    }
    return moves;
  }

  static std::uint64_t sweep(const Words& below, const Words& block, HeadMoves<Mask> moves,
                             Mask* scratch, Mask* win) {
    const Words parents = below;
    const Mask* free = block.free;
    Mask* end = scratch;
    after_moves(parents, moves,
                [&](std::size_t i, Vector via) { compress_parents(parents, i, via, end); });
    const int segment_bits = block.segment_bits;
    std::uint64_t changed = 0;
    with_parents(block, scratch, [&](std::size_t i, Vector via) {
      const Vector known = load(win + i);
      const Vector apples = via & load(free + i);
      changed |= std::uint64_t{Lanes::nonzero(apples & ~known) != 0} << (i >> segment_bits);
      store(win + i, known | apples);
    });
    return changed;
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

  static bool seed(const Words& below, HeadMoves<Mask> moves, Mask* win) {
    Vector any{};
    after_moves(below, moves, [&](std::size_t i, Vector apples) {
      store(win + i, apples);
      any |= apples;
    });
    return Lanes::nonzero(any) != 0;
  }

 public:
  static constexpr BlockLoops<Mask> kLoops = {count_children, list_children, fill_free, count_moves,
                                              sweep,          mark_good,     seed};
};

template <template <class> class Lanes>
inline constexpr LoopsByWidth kLoopsOver = {LoopsOver<Lanes<std::uint16_t>>::kLoops,
                                            LoopsOver<Lanes<std::uint32_t>>::kLoops,
                                            LoopsOver<Lanes<std::uint64_t>>::kLoops};

}  // namespace snakeg
