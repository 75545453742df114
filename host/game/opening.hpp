// The last two levels of the induction, lengths 2 and 1, which are the opening of the game. Only
// there do the strong and the weak game differ, so every engine solves the longer snakes once, and
// ends with this file for both games.
//
// Each snake has a mask of the apples that it is known to win. A round gives it those that are won
// after one of its moves, and rounds go on until no mask grows. A round reads one table and writes
// another, so the threads of a team (team.hpp) need only a barrier between rounds.
//
// A snake of length 1, or of length 2 in the strong game, moves only to a vertex that is free and
// is not the apple. With twins folded, that means that the apple's class must still have a free
// vertex once the new head is covered, and before the tail has left.
#pragma once

#include <cstdint>

#include "game/folded_graph.hpp"

namespace snakeg {

/// The size of the table that `play_opening` needs. The snake (head, tail) is at head * order +
/// tail, and the second half is scratch.
SNAKEG_HD constexpr int opening_masks(int order) { return 2 * order * order; }

template <class Team, class Mask>
class OpeningPlay {
 public:
  SNAKEG_HD OpeningPlay(Team& team, const FoldedGraph& folded, Mask* table)
      : team_(team), folded_(folded), win_(table), next_(table + opening_masks(folded.order) / 2) {}

  /// Without `may_turn`, only a double edge lets the snake turn round.
  /// The weak game must come second: it only adds to what the strong game has won.
  SNAKEG_HD Opening play(bool may_turn) {
    Opening opening;
    if (folded_.goal >= 2) opening.good_pairs = settle_pairs(may_turn);
    opening.good_starts = settle_starts();
    return opening;
  }
  /// Whether the start wins the game that was played last.
  [[nodiscard]] SNAKEG_HD bool is_good_start(int start) const {
    const std::uint64_t apples = folded_.cover(folded_.vertices(), start) & folded_.leaders;
    return folded_.goal == 1 || next_[start] == apples;
  }

 private:
  template <class Visit>
  SNAKEG_HD void each_head(const Visit& visit) const {
    for (int head = team_.rank(); head < folded_.order; head += team_.size()) {
      if (has(folded_.leaders, head)) visit(head, folded_.cover(folded_.vertices(), head));
    }
  }

  template <class Visit>
  SNAKEG_HD void each_pair(const Visit& visit) const {
    // A team with threads to spare shares out the tails of a head too, so that none waits long.
    int ways = 1;
    std::uint64_t own_tails = ~std::uint64_t{0};
    if (team_.size() >= 8 * folded_.order) {
      ways = 8;
      own_tails = std::uint64_t{0x0101010101010101} << team_.rank() % ways;
    }
    for (int head = team_.rank() / ways; head < folded_.order; head += team_.size()) {
      if (!has(folded_.leaders, head)) continue;
      const std::uint64_t free = folded_.cover(folded_.vertices(), head);
      for (const int tail : Members(folded_.neighbours[head] & free & own_tails)) {
        visit(head, tail, folded_.cover(free, tail));
      }
    }
  }

  [[nodiscard]] SNAKEG_HD int at(int head, int tail) const { return head * folded_.order + tail; }

  [[nodiscard]] SNAKEG_HD bool good_pair(int head, int tail, std::uint64_t free) const {
    return folded_.goal == 2 || win_[at(head, tail)] == (free & folded_.leaders);
  }

  SNAKEG_HD std::uint32_t settle_pairs(bool may_turn) {
    std::uint32_t good = 0;
    for (bool changed = true; changed;) {
      changed = false;
      good = 0;
      each_pair([&](int head, int tail, std::uint64_t free) {
        std::uint64_t apples = win_[at(head, tail)];
        if (good_pair(head, tail, free)) {
          ++good;
        } else {
          for (const int step : Members(folded_.neighbours[head] & free)) {
            apples |= win_[at(step, head)] & folded_.cover(free, step);
          }
          if (may_turn || has(folded_.doubles[head], tail)) apples |= win_[at(tail, head)];
          changed |= apples != win_[at(head, tail)];
        }
        next_[at(head, tail)] = static_cast<Mask>(apples);
      });
      changed = team_.any(changed);
      swap(win_, next_);
    }
    return team_.sum(good);
  }

  SNAKEG_HD std::uint32_t settle_starts() {
    if (folded_.goal == 1) return count(folded_.leaders);
    // The pairs stay in win_ for the other game, so next_ holds both the old and the new masks of
    // the starts.
    Mask* now = next_;
    Mask* then = next_ + folded_.order;
    each_head([&](int start, std::uint64_t free) {
      std::uint64_t apples = 0;
      for (const int apple : Members(folded_.neighbours[start] & free)) {
        if (good_pair(apple, start, folded_.cover(free, apple))) apples |= bit(apple);
      }
      now[start] = static_cast<Mask>(apples);
    });
    team_.barrier();
    std::uint32_t good = 0;
    for (bool changed = true; changed;) {
      changed = false;
      good = 0;
      each_head([&](int start, std::uint64_t free) {
        std::uint64_t apples = now[start];
        if (apples == (free & folded_.leaders)) {
          ++good;
        } else {
          for (const int step : Members(folded_.neighbours[start] & free)) {
            apples |= now[step] & folded_.cover(free, step);
          }
          changed |= apples != now[start];
        }
        then[start] = static_cast<Mask>(apples);
      });
      changed = team_.any(changed);
      swap(now, then);
    }
    return team_.sum(good);
  }

  SNAKEG_HD static void swap(Mask*& a, Mask*& b) {
    Mask* const kept = a;
    a = b;
    b = kept;
  }

  Team& team_;
  const FoldedGraph& folded_;
  Mask* win_;
  Mask* next_;
};

/// On entry the table holds, for each snake of length 2, the apples that it can eat at once into
/// a good state.
template <class Team, class Mask>
SNAKEG_HD void play_opening(Team& team, const FoldedGraph& folded, Mask* table,
                            Signature& signature) {
  OpeningPlay<Team, Mask> opening(team, folded, table);
  const Opening strong = opening.play(false);
  const Opening weak = opening.play(true);
  if (team.rank() == 0) {
    signature.strong = strong;
    signature.weak = weak;
  }
}

}  // namespace snakeg
