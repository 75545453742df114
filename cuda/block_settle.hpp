// One level of the induction, as a team works through it.
//
// Each thread lists those of its words that still want an apple, and sweeps them until a whole
// round of the team brings no news. A word leaves the list when it becomes good, so the lists
// shrink, and the words that stay to the end are the bad ones. The lists lie in fast memory. The
// words that find no room there are swept where they lie on the level, and move in as room comes
// free.
//
// Within a round, threads read `via` while others add to it. A stale read only puts news off, since
// masks only grow, and the last round writes nothing and so reads the settled masks.
#pragma once

#include <cstdint>

#include "cuda/level.hpp"
#include "cuda/workspace.hpp"
#include "game/team.hpp"

namespace snakeg {

/// One thread's words that still want an apple. It has every team's size'th place of the level and
/// of the list, so that a warp touches neighbouring words, and needs no agreement on who writes
/// where. Places are counted in bytes, which spares the innermost loop a multiplication.
template <class Word>
class OpenWords {
 public:
  using Mask = typename Word::Mask;

  template <class Team>
  SNAKEG_HD OpenWords(const Team& team, Word* level, Workspace fast)
      : level_(level),
        list_(reinterpret_cast<Word*>(fast.next)),
        room_(fast.room<Word>() * kBytes),
        begin_(team.rank() * kBytes),
        stride_(team.size() * kBytes) {}

  /// For each of the thread's words in turn, with its index on the level.
  SNAKEG_HD void add(const Word& word, std::uint32_t i) {
    if (end_ < room_) {
      push(word);
    } else {
      level_[i] = word;
      rest_ += stride_;
    }
    level_end_ = i * kBytes + stride_;
  }

  /// Lets each word win what it can. Tells whether any did.
  SNAKEG_HD bool sweep(Mask* via) {
    std::uint32_t won = 0;
    if (rest_ != 0) sweep_rest(via, won);
    SNAKEG_NO_UNROLL
    for (std::uint32_t place = end_; place != begin_;) {
      place -= stride_;
      Word word = at(list_, place);
      if (!win_by_moving(word, via)) continue;
      won = 1;
      if (word.free() == 0) word = at(list_, end_ -= stride_);
      at(list_, place) = word;
    }
    return won != 0;
  }

  /// Visits the words that still want an apple.
  template <class Visit>
  SNAKEG_HD void each(const Visit& visit) const {
    SNAKEG_NO_UNROLL
    for (std::uint32_t place = begin_; place != end_; place += stride_) visit(at(list_, place));
    each_of_rest([&](const Word& word, std::uint32_t) {
      if (word.free() != 0) visit(word);
    });
  }

 private:
  static constexpr std::uint32_t kBytes = sizeof(Word);

  SNAKEG_HD static Word& at(Word* array, std::uint32_t place) {
    return *reinterpret_cast<Word*>(reinterpret_cast<std::byte*>(array) + place);
  }

  SNAKEG_HD void push(const Word& word) {
    if (word.free() == 0) return;
    at(list_, end_) = word;
    end_ += stride_;
  }

  /// From the end of the level, where the threads of a warp are side by side.
  template <class Visit>
  SNAKEG_HD void each_of_rest(const Visit& visit) const {
    if (rest_ == 0) return;
    const std::uint32_t first = level_end_ - rest_;
    std::uint32_t place = level_end_ - stride_;
    SNAKEG_NO_UNROLL
    for (Word next = at(level_, place);; place -= stride_) {
      const Word word = next;
      if (place != first) next = at(level_, place - stride_);
      visit(word, place);
      if (place == first) return;
    }
  }

  SNAKEG_HD void sweep_rest(Mask* via, std::uint32_t& won) {
    SNAKEG_NO_UNROLL
    for (; rest_ != 0 && end_ < room_; rest_ -= stride_) push(at(level_, level_end_ - rest_));
    each_of_rest([&](Word word, std::uint32_t place) {
      if (!win_by_moving(word, via)) return;
      won = 1;
      at(level_, place) = word;
    });
  }

  Word* level_;
  Word* list_;
  std::uint32_t room_;
  std::uint32_t begin_;
  std::uint32_t stride_;
  std::uint32_t end_ = begin_;
  /// The words in this many bytes before `level_end_` are not listed, and may be good.
  std::uint32_t rest_ = 0;
  std::uint32_t level_end_ = 0;
};

/// A level, with a mask for each word. That starts as the heads of the word's stored children, and
/// becomes its seeds as those of the bad children are taken away.
template <class Word>
struct SeededLevel : Level<Word> {
  typename Word::Mask* seeds;
};

template <class Word>
struct Seeded {
  Word word;
  typename Word::Bits seeds;
};

/// Settles a level, which is then spent, completes the seeds of the one below, and counts the good
/// states. `via` is scratch for a mask for each word below. The whole team calls `late` now and
/// then, and if that is true the level is given up, with a count of 0.
template <class Team, class Word, class Late>
SNAKEG_HD std::uint32_t settle(Team& team, const FoldedGraph& folded,
                               const SeededLevel<Word>& level, const SeededLevel<Word>& below,
                               typename Word::Mask* via, Workspace fast, const Late& late) {
  constexpr int kRoundsPerClockCheck = 32;
  clear(team, via, below.count);
  team.barrier();
  OpenWords<Word> open(team, level.words, fast);
  const auto leaders = static_cast<typename Word::Bits>(folded.leaders);
  // The first sweep hands on the seeds too.
  each_prefetched(
      team, level.count,
      [&](std::uint32_t i) {
        return Seeded<Word>{level.words[i], level.seeds[i]};
      },
      [&](std::uint32_t i, Seeded<Word> seeded) {
        auto& [word, seeds] = seeded;
        keep_wanted(word, leaders, seeds);
        const auto news = word.free_of(peek(via, word.link()));
        if ((news | seeds) != 0) add_bits(via, word.parent(), news | seeds);
        word.remove(news);
        open.add(word, i);
      });
  team.barrier();
  for (int round = 1; team.any(open.sweep(via)); ++round) {
    if (round % kRoundsPerClockCheck == 0 && late()) return 0;
  }
  std::uint32_t bad = 0;
  open.each([&bad, seeds = below.seeds](const Word word) {
    remove_bits(seeds, word.parent(), typename Word::Bits{1} << word.head());
    ++bad;
  });
  return level.count - team.sum(bad);
}

}  // namespace snakeg
