// The loops of linked_level.hpp, over eight of the lanes of block_loops.hpp and by the same rules.
// Each is short and hardly branches on its data, so that a processor can run far ahead in it.
// The scalar ones are not inlined, since they would then run out of registers.
#pragma once

#include <cstring>

#include "engine/cpu/block_loops.hpp"
#include "engine/cpu/linked_level.hpp"

namespace snakeg {

template <class Lanes>
class LinkLoopsOver : VectorHelpers<Lanes> {
  using VectorHelpers<Lanes>::load, VectorHelpers<Lanes>::store, VectorHelpers<Lanes>::ones;
  using Vector = typename Lanes::Vector;
  using Level = LinkedLevel;
  static constexpr std::size_t kLanes = Lanes::kLanes;
  static_assert(kLanes == 8);
  static constexpr Link kNextPlace = 1U << kPlaceShift;
  /// Set in `up` while a word has children and is not in the queue.
  static constexpr Link kIdle = 1U << kMostLinkedVertices;
  /// Words that make their offers together. More would offer apples that are out of date.
  static constexpr std::size_t kBatch = 128;

  /// Loading half a link takes one instruction less than cutting it out of the whole.
  static Link half(const Link* link, int which) {
    std::uint16_t bits = 0;
    std::memcpy(&bits, reinterpret_cast<const std::byte*>(link) + which * sizeof bits, sizeof bits);
    return bits;
  }
  static Link set_of(const Link* link) { return half(link, 0); }
  static std::size_t place_of(const Link* link) { return half(link, 1); }

  /// Appends change(links) for the links that are in choose(links), a vector at a time.
  template <class Choose, class Change>
  static Link* filter(const Link* from, const Link* stop, Link* to, const Choose& choose,
                      const Change& change) {
    // Choosing one vector ahead hides the wait for its shuffle.
    std::uint32_t chosen = choose(load(from));
    for (; from + kLanes <= stop; from += kLanes) {
      const std::uint32_t next = choose(load(from + kLanes));
      Lanes::squeeze(chosen, change(load(from)), to);
      to += ones(chosen);
      chosen = next;
    }
    chosen &= (1U << (stop - from)) - 1;
    Lanes::squeeze(chosen, change(load(from)), to);
    return to + ones(chosen);
  }

  /// Appends the words with one head: those below that start at a neighbour and leave it room.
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
      Vector rests = (Vector{0, 1, 2, 3, 4, 5, 6, 7} + first) << kPlaceShift | covered;
      end = filter(
          below.down + first, below.down + last, end,
          [=](Vector words) { return Lanes::overlap(words, leader); },
          [&](Vector words) {
            words = (words & kLowHalf) ^ rests;
            rests += Link{kLanes * kNextPlace};
            return words;
          });
    }
    if (covered != 0) return end;
    for (Link* words = begin; words < end; words += kLanes) {
      const Vector room = load(words) & twins;
      store(words, load(words) ^ (room & -room));
    }
    return end;
  }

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

  static std::size_t list_meals(const FoldedGraph& folded, const Level& level, Link* meals) {
    const auto leaders = static_cast<Link>(folded.leaders);
    Link* end = meals;
    for (Link heads = leaders; heads != 0; heads &= heads - 1) {
      const int head = __builtin_ctz(heads);
      end = filter(
          level.down + level.begin[head], level.down + level.end[head], end,
          [=](Vector words) { return Lanes::overlap(words, leaders) ^ ((1U << kLanes) - 1); },
          [=](Vector words) { return (words & ~kLowHalf) | 1U << head; });
    }
    return end - meals;
  }

  /// Lets each word win the apples that it is offered. Queues each idle rest that gains by that,
  /// and counts them.
  [[gnu::noinline]] static std::size_t accept(Link* down, Link* up, const Link* offers,
                                              const Link* stop, Link* queue) {
    std::size_t queued = 0;
#pragma GCC unroll 4
    for (const Link* offer = offers; offer != stop; ++offer) {
      const std::size_t place = place_of(offer);
      const Link word = down[place];
      const std::size_t rest = place_of(down + place);
      const Link won = set_of(offer) & word;
      down[place] = word ^ won;
      const Link known = up[rest];
      const Link gain = won & ~known;
      // The flag lies above every vertex, so negating any gain sets its bit.
      const Link woken = -gain & known & kIdle;
      up[rest] = (known | gain) ^ woken;
      queue[queued] = word;
      queued += woken / kIdle;
    }
    return queued;
  }

  /// Lists the children of queued words, each with the apples of its parent.
  [[gnu::noinline]] static Link* make_offers(Link* up, const Link* queue, const Link* stop,
                                             Link* offers) {
    using Four [[gnu::vector_size(4 * sizeof(Link))]] = Link;
#pragma GCC unroll 2
    for (; queue != stop; ++queue) {
      Link* const parent = up + place_of(queue);
      const std::size_t children = place_of(parent + 1) - place_of(parent);
      Four next = (Four{0, 1, 2, 3} << kPlaceShift) + *parent;
      *parent |= kIdle;
      std::memcpy(offers, &next, sizeof next);
      if (children > 4) [[unlikely]] {
        for (int i = 4; i < kMostLinkedVertices; i += 4) {
          next += 4 * kNextPlace;
          std::memcpy(offers + i, &next, sizeof next);
        }
      }
      offers += children;
    }
    return offers;
  }

  /// Leaves each word without apples, and idle if it has children.
  static void clear_apples(Link* up, std::size_t count) {
    for (std::size_t i = 0; i < count; i += kLanes) {
      const Vector first = load(up + i) & ~kLowHalf;
      const Vector children = (load(up + i + 1) - first) >> kPlaceShift;
      store(up + i, first | (-children & kIdle));
    }
  }

  static void settle(const Level& level, const Level& below, Link* meals, std::size_t count,
                     Link* spare) {
    Link* const down = level.down;
    Link* const up = below.up;
    clear_apples(up, below.count);
    Link offers[kBatch * kMostLinkedVertices + kLinkSlack];
    // The queue comes in waves, none of which has a word twice.
    Link* const waves[2] = {spare, meals};
    std::size_t queued = accept(down, up, meals, meals + count, spare);
    for (int now = 0; queued != 0; now ^= 1) {
      const std::size_t size = queued;
      queued = 0;
      for (std::size_t first = 0; first < size; first += kBatch) {
        const std::size_t last = first + kBatch < size ? first + kBatch : size;
        const Link* const end = make_offers(up, waves[now] + first, waves[now] + last, offers);
        queued += accept(down, up, offers, end, waves[now ^ 1] + queued);
      }
    }
  }

 public:
  static constexpr LinkLoops kLoops = {extend, list_meals, settle};
};

template <template <class> class Lanes>
inline constexpr LoopsByWidth kLoopsWithLinksOver = [] {
  LoopsByWidth loops = kLoopsOver<Lanes>;
  loops.narrow.links = &LinkLoopsOver<Lanes<Link>>::kLoops;
  return loops;
}();

}  // namespace snakeg
