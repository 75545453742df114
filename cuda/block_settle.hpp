// One level of the induction, as a team works through it.
// Reads of `via` and additions to it are always a barrier apart, so the reads need no atomics.
#pragma once

#include <cstdint>

#include "cuda/level.hpp"
#include "game/team.hpp"

namespace snakeg {

/// The neighbouring words that a thread sweeps at once, with wide loads and one test of bounds.
/// A level is given room for whole handfuls.
template <class Snake>
struct alignas(sizeof(Snake) % 8 == 0 ? 16 : 8) Handful {
  static constexpr int kWords = sizeof(Snake) == 8 ? 4 : 2;
  Snake words[kWords];

  SNAKEG_HD static std::uint32_t to_hold(std::uint32_t count) {
    return (count + kWords - 1) / kWords;
  }
};

/// Goes round a level until a whole round brings no news. It works in place, a stretch of one
/// handful a thread at a time, so that news can travel several moves in a round.
template <class Team, class Snake, class Mask>
SNAKEG_HD void sweep(Team& team, const Handful<Snake>* handfuls, std::uint32_t count, Mask* via) {
  constexpr int kWords = Handful<Snake>::kWords;
  const std::uint32_t stretch = team.size();
  std::uint32_t first = 0;
  for (std::uint32_t quiet = 0; quiet < count;) {
    const std::uint32_t own = first + team.rank();
    Handful<Snake> handful;
    Wide<Mask> news[kWords];
    Wide<Mask> all_news = 0;
    if (own < count) {
      handful = handfuls[own];
      for (int i = 0; i < kWords; ++i) {
        const Snake& snake = handful.words[i];
        news[i] = snake.news(via[snake.link], via[snake.parent]);
        all_news |= news[i];
      }
    }
    first = first + stretch < count ? first + stretch : 0;
    quiet += stretch;
    if (!team.any(all_news != 0)) continue;
    quiet = 0;
    for (int i = 0; all_news != 0 && i < kWords; ++i) {
      if (news[i] != 0) add_bits(via, handful.words[i].parent, news[i]);
    }
    team.barrier();
  }
}

/// Turns the seeds of a level into those of the level below, which has `below` words, and counts
/// its good states. `via` is scratch for as many masks.
template <class Team, class Mask, class Index>
SNAKEG_HD std::uint32_t settle(Team& team, const Board& board, const Level<Mask, Index> level,
                               std::uint32_t below, Mask* seeds, Mask* via) {
  using Hand = Handful<Word<Mask, Index>>;
  const std::uint32_t handfuls = Hand::to_hold(level.count);
  // Blank words fill the last handful. They have no apples to win, and so never any news.
  each(team, handfuls * Hand::kWords - level.count,
       [&](std::uint32_t blank) { level.words[level.count + blank] = {}; });
  each(team, below, [&](std::uint32_t word) { via[word] = 0; });
  team.barrier();
  each(team, level.count, [&](std::uint32_t word) { level.sow(board, seeds, via, word); });
  team.barrier();
  // No level on the way is empty, so the sweep has a barrier for this.
  each(team, below, [&](std::uint32_t word) { seeds[word] = 0; });
  sweep(team, reinterpret_cast<const Hand*>(level.words), handfuls, via);
  std::uint32_t good = 0;
  each(team, level.count, [&](std::uint32_t word) { good += level.reap(via, seeds, word); });
  return team.sum(good);
}

}  // namespace snakeg
