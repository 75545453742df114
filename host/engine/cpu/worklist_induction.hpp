// The induction for a small, sparse graph on a processor without AVX-512. It finds the same fixed
// point as sweep_induction.hpp, which has the method, but by a worklist in place of sweeps.
//
// In a sparse graph a word's mask grows only once or twice, yet sweeps visit it a dozen times. Here
// a list holds the words whose masks have grown, and only the snakes that can move into those are
// visited. That takes indices between the levels (linked_level.hpp) and random access, which pay
// only while the levels stay in the cache, and while a sweep has no instruction to expand and
// compress. docs/performance.md has the measurements.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "engine/cpu/arena.hpp"
#include "engine/cpu/linked_level.hpp"
#include "engine/engine.hpp"
#include "tuning/engine.hpp"

namespace snakeg {

class WorklistInduction {
 public:
  WorklistInduction(const FoldedGraph& folded, const LinkLoops& loops, Arena& arena,
                    const Deadline& deadline)
      : folded_(folded), loops_(loops), arena_(arena), deadline_(deadline) {}

  /// Builds the levels and counts their states. If the graph turns out not to suit this method, it
  /// returns false and leaves the signature as it was.
  bool build(Signature& signature) {
    if (folded_.order > kMostLinkedVertices || is_dense()) return false;
    std::size_t children = build_starts();
    std::uint64_t states = widest_ = levels_[1].count;
    int longest = 1;
    for (; longest < folded_.goal && children > 0; ++longest) {
      deadline_.check();
      states += children;
      widest_ = std::max(widest_, children);
      if (widest_ > kMostLinkedWords || !fits(states)) return false;
      children = loops_.extend(folded_, levels_[longest], allocate(longest + 1, children));
    }
    signature.states = states;
    signature.longest = longest;
    return true;
  }

  /// Runs the induction down to length 3, and fills the table that `play_opening` takes. Returns
  /// false as soon as a level has no good state.
  bool descend(Signature& signature, std::uint16_t* table) {
    const auto seeds = arena_.allocate<Link>(widest_ + kLinkPadding);
    const auto spare = arena_.allocate<Link>(widest_ + kLinkPadding);
    const LinkedLevel& top = levels_[folded_.goal];
    assert(folded_.goal > 2 && top.count > 0);
    // A snake that has reached the goal has no apple left to win.
    for (std::size_t i = 0; i < top.count; ++i) top.down[i] &= ~kLowHalf;
    for (int length = folded_.goal; length > 2; --length) {
      deadline_.check();
      const std::size_t good = loops_.list_seeds(folded_, levels_[length], seeds.get());
      if (good == 0) return false;
      assert(good <= levels_[length].count);
      signature.good[length] = good;
      if (length > 3) {
        loops_.settle(levels_[length - 1], levels_[length - 2], seeds.get(), good, spare.get());
      }
    }
    list_pairs(seeds.get(), signature.good[3], table);
    return true;
  }

 private:
  [[nodiscard]] bool is_dense() const {
    int sum = 0;
    int least = folded_.order;
    for (const int head : Members(folded_.leaders)) {
      int degree = has(folded_.neighbours[head], head) ? -1 : 0;
      for (const int next : Members(folded_.neighbours[head])) degree += count(folded_.twins[next]);
      sum += degree * count(folded_.twins[head]);
      least = std::min(least, degree);
    }
    return sum > (tuning::kWorklistDegreeBound - least) * folded_.order;
  }

  /// Builds level 1, and returns the number of its children.
  std::size_t build_starts() {
    LinkedLevel& starts = allocate(1, count(folded_.leaders));
    Link place = 0;
    Link children = 0;
    for (const int head : Members(folded_.leaders)) {
      starts.down[place] = folded_.cover(folded_.vertices(), head);
      starts.up[place] = folded_.neighbours[head];
      children += count(starts.down[place] & starts.up[place]);
      starts.begin[head] = place;
      starts.end[head] = ++place;
    }
    return children;
  }

  /// Copies the seeds of level 2 into the table of the opening.
  void list_pairs(const Link* seeds, std::size_t seed_count, std::uint16_t* table) const {
    std::array<std::uint16_t, kMostLinkedVertices * kMostLinkedVertices> apples{};
    for (std::size_t i = 0; i < seed_count; ++i) apples[seeds[i] >> kPlaceShift] |= seeds[i];
    int place = 0;
    for (const int head : Members(folded_.leaders)) {
      const std::uint64_t free = folded_.cover(folded_.vertices(), head);
      for (const int tail : Members(folded_.neighbours[head] & free)) {
        table[head * folded_.order + tail] = apples[place++];
      }
    }
  }

  /// A graph that might not fit is left to the sweeps, which need less. So whether a graph meets
  /// the memory limit does not depend on the instruction set.
  [[nodiscard]] bool fits(std::uint64_t states) const {
    constexpr std::size_t kPadding = 2 * kLinkPadding * (kMostLinkedVertices + 1);
    const std::uint64_t bytes = 2 * sizeof(Link) * (states + widest_ + kPadding);
    return bytes <= std::min<std::uint64_t>(arena_.limit(), tuning::kSlabBytes);
  }

  LinkedLevel& allocate(int length, std::size_t words) {
    assert(length <= kMostLinkedVertices && words <= kMostLinkedWords);
    const std::size_t padded_size = words + kLinkPadding;
    arrays_[length] = arena_.allocate<Link>(2 * padded_size);
    LinkedLevel& level = levels_[length];
    level.count = words;
    level.down = arrays_[length].get();
    level.up = level.down + padded_size;
    return level;
  }

  const FoldedGraph& folded_;
  const LinkLoops& loops_;
  Arena& arena_;
  const Deadline& deadline_;
  std::array<LinkedLevel, kMostLinkedVertices + 1> levels_;
  std::array<Arena::Array<Link>, kMostLinkedVertices + 1> arrays_;
  std::size_t widest_ = 0;
};

}  // namespace snakeg
