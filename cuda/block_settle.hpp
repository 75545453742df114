// The fixed point of one level (level.hpp), as one team computes it in the batch kernel.
//
// A word is open while it has an apple yet to win. Each thread keeps a list of its open words, and
// sweeps it until a whole round of the team changes nothing. A word leaves the list when it becomes
// good, so the lists shrink, and the words that stay to the end are the bad ones. The lists lie in
// fast memory, which is shared memory on a GPU. Words that do not fit there are spilled: they are
// swept in global memory, where they lie on the level, and move into the list as it shrinks.
//
// Within a round, threads read `via` while others add to it. A stale read only delays a gain, since
// masks only grow. The last round writes nothing, and so reads the final masks.
#pragma once

#include <cstdint>

#include "cuda/level.hpp"
#include "cuda/workspace.hpp"
#include "game/team.hpp"
#include "tuning/gpu.hpp"

namespace snakeg {

/// One thread's open words. In a team of n, a thread has every n-th place of the level and of the
/// list. So the threads of a warp touch neighbouring words, and need not agree on who writes where.
/// Places are counted in bytes, which spares the innermost loop a multiplication.
template <class Word>
class OpenWords {
 public:
  using Mask = typename Word::Mask;

  template <class Team>
  SNAKEG_HD OpenWords(const Team& team, Word* level, Workspace fast)
      : level_(level),
        list_(reinterpret_cast<Word*>(fast.next)),
        capacity_(fast.capacity<Word>() * kBytes),
        begin_(team.rank() * kBytes),
        stride_(team.size() * kBytes) {}

  /// It must be called for each of the thread's words in order, with the word's index on the level.
  SNAKEG_HD void add(const Word& word, std::uint32_t i) {
    if (end_ < capacity_) {
      push(word);
    } else {
      level_[i] = word;
      spilled_ += stride_;
    }
    level_end_ = i * kBytes + stride_;
  }

  /// Lets each word win what it can. Tells whether any did.
  SNAKEG_HD bool sweep(Mask* via) {
    std::uint32_t won = 0;
    if (spilled_ != 0) sweep_spilled(via, won);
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
    each_spilled([&](const Word& word, std::uint32_t) {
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

  /// It goes from the end of the level, since there the threads of a warp are side by side.
  template <class Visit>
  SNAKEG_HD void each_spilled(const Visit& visit) const {
    if (spilled_ == 0) return;
    const std::uint32_t first = level_end_ - spilled_;
    std::uint32_t place = level_end_ - stride_;
    SNAKEG_NO_UNROLL
    for (Word next = at(level_, place);; place -= stride_) {
      const Word word = next;
      if (place != first) next = at(level_, place - stride_);
      visit(word, place);
      if (place == first) return;
    }
  }

  SNAKEG_HD void sweep_spilled(Mask* via, std::uint32_t& won) {
    SNAKEG_NO_UNROLL
    for (; spilled_ != 0 && end_ < capacity_; spilled_ -= stride_)
      push(at(level_, level_end_ - spilled_));
    each_spilled([&](Word word, std::uint32_t place) {
      if (!win_by_moving(word, via)) return;
      won = 1;
      at(level_, place) = word;
    });
  }

  Word* level_;
  Word* list_;
  std::uint32_t capacity_;
  std::uint32_t begin_;
  std::uint32_t stride_;
  std::uint32_t end_ = begin_;
  /// The thread's words within this many bytes before `level_end_` are spilled. They may include
  /// good ones.
  std::uint32_t spilled_ = 0;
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

/// Takes a level to its fixed point, which overwrites its words. It completes the seeds of the
/// level below, and returns the number of good states. `via` is scratch, with a mask for each word
/// below. The whole team calls `late` now and then, and if that is true it gives up and returns 0.
template <class Team, class Word, class Late>
SNAKEG_HD std::uint32_t settle(Team& team, const FoldedGraph& folded,
                               const SeededLevel<Word>& level, const SeededLevel<Word>& below,
                               typename Word::Mask* via, Workspace fast, const Late& late) {
  clear(team, via, below.count);
  team.barrier();
  OpenWords<Word> open(team, level.words, fast);
  const auto leaders = static_cast<typename Word::Bits>(folded.leaders);
  // The first sweep also adds the seeds to `via`, and makes the lists.
  each_prefetched(
      team, level.count,
      [&](std::uint32_t i) {
        return Seeded<Word>{level.words[i], level.seeds[i]};
      },
      [&](std::uint32_t i, Seeded<Word> seeded) {
        auto& [word, seeds] = seeded;
        keep_wanted(word, leaders, seeds);
        const auto gained = word.free_of(peek(via, word.link()));
        if ((gained | seeds) != 0) add_bits(via, word.parent(), gained | seeds);
        word.remove(gained);
        open.add(word, i);
      });
  team.barrier();
  for (int round = 1; team.any(open.sweep(via)); ++round) {
    if (round % tuning::kSweepsPerClockCheck == 0 && late()) return 0;
  }
  std::uint32_t bad = 0;
  open.each([&bad, seeds = below.seeds](const Word word) {
    remove_bits(seeds, word.parent(), typename Word::Bits{1} << word.head());
    ++bad;
  });
  return level.count - team.sum(bad);
}

}  // namespace snakeg
