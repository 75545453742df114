// The induction for a small, sparse graph. A word's mask grows about once, yet sweeps visit it a
// dozen times. So here a queue holds the words that have gained, and only their children are
// visited. That takes links and random access, which pay only while the levels stay in the cache.
#pragma once

#include <algorithm>
#include <array>

#include "engine/cpu/arena.hpp"
#include "engine/cpu/linked_level.hpp"
#include "engine/engine.hpp"

namespace snakeg {

class QueueInduction {
 public:
  QueueInduction(const FoldedGraph& folded, const LinkLoops& loops, Arena& arena,
                 const Deadline& deadline)
      : folded_(folded), loops_(loops), arena_(arena), deadline_(deadline) {}

  /// Tells whether the graph suits the queue. Only then does it touch the signature.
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

  /// Fills the table of pairs. Tells whether every level on the way has a good state.
  bool descend(Signature& signature, std::uint16_t* table) {
    const auto meals = arena_.allocate<Link>(widest_ + kLinkSlack);
    const auto spare = arena_.allocate<Link>(widest_ + kLinkSlack);
    const LinkedLevel& top = levels_[folded_.goal];
    for (std::size_t i = 0; i < top.count; ++i) top.down[i] &= ~kLowHalf;
    for (int length = folded_.goal; length > 2; --length) {
      deadline_.check();
      const std::size_t good = loops_.list_meals(folded_, levels_[length], meals.get());
      if (good == 0) return false;
      signature.good[length] = good;
      if (length > 3) {
        loops_.settle(levels_[length - 1], levels_[length - 2], meals.get(), good, spare.get());
      }
    }
    list_pairs(meals.get(), signature.good[3], table);
    return true;
  }

 private:
  /// A snake with ways out everywhere wins soon, and then a few sweeps are quicker. The bound on
  /// the mean degree plus the least is fitted to random graphs on 8 to 12 vertices.
  [[nodiscard]] bool is_dense() const {
    constexpr int kBound = 8;
    int sum = 0;
    int least = folded_.order;
    for (const int head : Members(folded_.leaders)) {
      int degree = has(folded_.neighbours[head], head) ? -1 : 0;
      for (const int next : Members(folded_.neighbours[head])) degree += count(folded_.twins[next]);
      sum += degree * count(folded_.twins[head]);
      least = std::min(least, degree);
    }
    return sum > (kBound - least) * folded_.order;
  }

  /// Gives the number of their children.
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

  void list_pairs(const Link* meals, std::size_t meal_count, std::uint16_t* table) const {
    std::array<std::uint16_t, kMostLinkedVertices * kMostLinkedVertices> apples{};
    for (std::size_t i = 0; i < meal_count; ++i) apples[meals[i] >> kPlaceShift] |= meals[i];
    int place = 0;
    for (const int head : Members(folded_.leaders)) {
      const std::uint64_t free = folded_.cover(folded_.vertices(), head);
      for (const int tail : Members(folded_.neighbours[head] & free)) {
        table[head * folded_.order + tail] = apples[place++];
      }
    }
  }

  /// Sweeps get what might not fit, so that they alone meet the memory limit.
  [[nodiscard]] bool fits(std::uint64_t states) const {
    constexpr std::size_t kPadding = 2 * kLinkSlack * (kMostLinkedVertices + 1);
    const std::uint64_t bytes = 2 * sizeof(Link) * (states + widest_ + kPadding);
    return bytes <= std::min<std::uint64_t>(arena_.limit(), Arena::kSlab);
  }

  LinkedLevel& allocate(int length, std::size_t words) {
    const std::size_t room = words + kLinkSlack;
    arrays_[length] = arena_.allocate<Link>(2 * room);
    LinkedLevel& level = levels_[length];
    level.count = words;
    level.down = arrays_[length].get();
    level.up = level.down + room;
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
