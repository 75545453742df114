// The loops that linked_level.hpp declares, for the method of worklist_induction.hpp. They use the
// vector operations of block_loops.hpp on eight links at a time, and what that file says of shared
// inline functions holds here too.
//
// Whether a word gains an apple is close to random, so a branch on it would often be mispredicted.
// The loops therefore write each result in any case, and advance their output by 0 or 1. The scalar
// loops are kept from being inlined, since they would then run out of registers.
#pragma once

#include <cstring>

#include "engine/cpu/block_loops.hpp"
#include "engine/cpu/linked_level.hpp"
#include "tuning/engine.hpp"

namespace snakeg {

template <class Lanes>
class LinkLoopsOver : VectorHelpers<Lanes> {
  using VectorHelpers<Lanes>::load, VectorHelpers<Lanes>::store, VectorHelpers<Lanes>::ones;
  using Vector = typename Lanes::Vector;
  using Level = LinkedLevel;
  static constexpr std::size_t kLanes = Lanes::kLanes;
  static_assert(kLanes == 8);
  static constexpr Link kNextPlace = 1U << kPlaceShift;
  /// This flag is set in `up` while a word has children and is not on the worklist.
  static constexpr Link kIdle = 1U << kMostLinkedVertices;

  /// Loading half a link takes one instruction less than cutting it out of the whole.
  static Link half(const Link* link, int which) {
    std::uint16_t bits = 0;
    std::memcpy(&bits, reinterpret_cast<const std::byte*>(link) + which * sizeof bits, sizeof bits);
    return bits;
  }
  static Link set_of(const Link* link) { return half(link, 0); }
  static std::size_t place_of(const Link* link) { return half(link, 1); }

  /// Appends change(links) for the lanes that choose(links) selects, a vector at a time. Returns
  /// the new end.
  template <class Choose, class Change>
  static Link* filter(const Link* from, const Link* stop, Link* to, const Choose& choose,
                      const Change& change) {
    // Choosing one vector ahead hides the latency of loading its shuffle from the table.
    std::uint32_t chosen = choose(load(from));
    for (; from + kLanes <= stop; from += kLanes) {
      const std::uint32_t next = choose(load(from + kLanes));
      Lanes::compress(chosen, change(load(from)), to);
      to += ones(chosen);
      chosen = next;
    }
    chosen &= (1U << (stop - from)) - 1;
    Lanes::compress(chosen, change(load(from)), to);
    return to + ones(chosen);
  }

  /// Appends the words with one head. Their suffixes are the words below that start at a neighbour
  /// of the head, and leave a vertex of its class free.
  static Link* put_head(const FoldedGraph& folded, int head, const Level& below, Link* begin) {
    const Link leader = 1U << head;
    const auto twins = static_cast<Link>(folded.twins[head]);
    // A head without twins covers the same vertex in every word, which saves a pass.
    const Link covered = twins == leader ? leader : 0;
    Link* end = begin;
    for (std::uint64_t necks = folded.neighbours[head]; necks != 0;) {
      const Link first = below.begin[__builtin_ctzll(necks)];
      // Blocks that touch are taken together, since each loop ends in a mispredicted branch.
      Link last = first;
      for (; necks != 0 && below.begin[__builtin_ctzll(necks)] == last; necks &= necks - 1) {
        last = below.end[__builtin_ctzll(necks)];
      }
      Vector suffixes = (Vector{0, 1, 2, 3, 4, 5, 6, 7} + first) << kPlaceShift | covered;
      end = filter(
          below.down + first, below.down + last, end,
          [=](Vector words) { return Lanes::overlap(words, leader); },
          [&](Vector words) {
            words = (words & kLowHalf) ^ suffixes;
            suffixes += Link{kLanes * kNextPlace};
            return words;
          });
    }
    if (covered != 0) return end;
    for (Link* words = begin; words < end; words += kLanes) {
      const Vector vacant = load(words) & twins;
      store(words, load(words) ^ (vacant & -vacant));
    }
    return end;
  }

  /// Fills `up`. A word has the tail of its suffix, and a child for each free neighbour of that.
  [[gnu::noinline]] static std::size_t link_children(const Link* up_below, const Link* down,
                                                     Link* up, std::size_t count) {
    std::size_t children = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) {
      const Link reach = set_of(up_below + place_of(down + i));
      up[i] = children << kPlaceShift | reach;
      children += ones(reach & down[i]);
    }
    up[count] = children << kPlaceShift;
    return children;
  }

  static std::size_t extend(const FoldedGraph& folded, const Level& below, Level& level) {
    Link* end = level.down;
    for (std::uint64_t heads = folded.leaders; heads != 0; heads &= heads - 1) {
      const int head = __builtin_ctzll(heads);
      level.begin[head] = end - level.down;
      end = put_head(folded, head, below, end);
      level.end[head] = end - level.down;
    }
    return link_children(below.up, level.down, level.up, level.count);
  }

  static std::size_t list_seeds(const FoldedGraph& folded, const Level& level, Link* seeds) {
    const auto leaders = static_cast<Link>(folded.leaders);
    Link* end = seeds;
    for (Link heads = leaders; heads != 0; heads &= heads - 1) {
      const int head = __builtin_ctz(heads);
      end = filter(
          level.down + level.begin[head], level.down + level.end[head], end,
          [=](Vector words) { return Lanes::overlap(words, leaders) ^ ((1U << kLanes) - 1); },
          [=](Vector words) { return (words & ~kLowHalf) | 1U << head; });
    }
    return end - seeds;
  }

  /// Each update names a word and some apples, which the word now wins if they are free in it. They
  /// are passed on to its suffix, and an idle suffix that gains by that goes on the worklist.
  /// Returns how many do.
  [[gnu::noinline]] static std::size_t apply_updates(Link* down, Link* up, const Link* updates,
                                                     const Link* stop, Link* worklist) {
    std::size_t queued = 0;
#pragma GCC unroll 4
    for (const Link* update = updates; update != stop; ++update) {
      const std::size_t place = place_of(update);
      const Link word = down[place];
      const std::size_t suffix = place_of(down + place);
      const Link won = set_of(update) & word;
      down[place] = word ^ won;
      const Link known = up[suffix];
      const Link gain = won & ~known;
      // The flag lies above every vertex, so it is set in the negative of any gain but zero.
      const Link woken = -gain & known & kIdle;
      up[suffix] = (known | gain) ^ woken;
      worklist[queued] = word;
      queued += woken / kIdle;
    }
    return queued;
  }

  /// Lists an update for each child of the suffixes on the worklist, with the apples of that
  /// suffix, and makes the suffixes idle again.
  [[gnu::noinline]] static Link* list_updates(Link* up, const Link* worklist, const Link* stop,
                                              Link* updates) {
    using Four [[gnu::vector_size(4 * sizeof(Link))]] = Link;
#pragma GCC unroll 2
    for (; worklist != stop; ++worklist) {
      Link* const parent = up + place_of(worklist);
      const std::size_t children = place_of(parent + 1) - place_of(parent);
      // Few words have more than four children, so four updates are written without asking.
      Four next = (Four{0, 1, 2, 3} << kPlaceShift) + *parent;
      *parent |= kIdle;
      std::memcpy(updates, &next, sizeof next);
      if (children > 4) [[unlikely]] {
        for (int i = 4; i < kMostLinkedVertices; i += 4) {
          next += 4 * kNextPlace;
          std::memcpy(updates + i, &next, sizeof next);
        }
      }
      updates += children;
    }
    return updates;
  }

  /// Leaves each word without apples, and idle if it has children.
  static void clear_apples(Link* up, std::size_t count) {
    for (std::size_t i = 0; i < count; i += kLanes) {
      const Vector first = load(up + i) & ~kLowHalf;
      const Vector children = (load(up + i + 1) - first) >> kPlaceShift;
      store(up + i, first | (-children & kIdle));
    }
  }

  static void settle(const Level& level, const Level& below, Link* seeds, std::size_t count,
                     Link* spare) {
    Link* const down = level.down;
    Link* const up = below.up;
    clear_apples(up, below.count);
    // The last word may write this far, since it writes its updates in fours.
    static_assert((kMostLinkedVertices + 3) / 4 * 4 <= kLinkPadding);
    Link updates[tuning::kWorklistBatch * kMostLinkedVertices + kLinkPadding];
    // The worklist is taken in rounds, and each round fills the list for the next. The flag keeps a
    // word from being on one list twice, so a list is never longer than the level below.
    Link* const rounds[2] = {spare, seeds};
    std::size_t queued = apply_updates(down, up, seeds, seeds + count, spare);
    for (int now = 0; queued != 0; now ^= 1) {
      const std::size_t size = queued;
      queued = 0;
      for (std::size_t first = 0; first < size; first += tuning::kWorklistBatch) {
        const std::size_t last =
            first + tuning::kWorklistBatch < size ? first + tuning::kWorklistBatch : size;
        const Link* const end = list_updates(up, rounds[now] + first, rounds[now] + last, updates);
        queued += apply_updates(down, up, updates, end, rounds[now ^ 1] + queued);
      }
    }
  }

 public:
  static constexpr LinkLoops kLoops = {extend, list_seeds, settle};
};

template <template <class> class Lanes>
inline constexpr LoopsByWidth kLoopsWithLinksOver = [] {
  LoopsByWidth loops = kLoopsOver<Lanes>;
  loops.narrow.links = &LinkLoopsOver<Lanes<Link>>::kLoops;
  return loops;
}();

}  // namespace snakeg
