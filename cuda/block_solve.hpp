// The body of the batch kernel: one team solves one graph, by the induction of level.hpp.
//
// The team builds the levels upward in its arena, which is global memory of a fixed size, and then
// settles them downward (block_settle.hpp). What is read at random, or again and again, goes to its
// fast memory as far as it fits. If the arena, the indices of the words or the time run out, the
// team gives up and says why, and the host sends the graph elsewhere.
//
// Every thread must reach every barrier. So each branch that leaves a loop or a function depends
// only on values that all threads hold alike.
#pragma once

#include <cstddef>
#include <cstdint>

#include "cuda/block_settle.hpp"
#include "cuda/level.hpp"
#include "cuda/packed_graphs.hpp"
#include "cuda/workspace.hpp"
#include "game/opening.hpp"
#include "game/team.hpp"

namespace snakeg {

struct BlockOutcome {
  /// Unless the graph is solved, the signature means nothing.
  enum class End : std::uint8_t {
    solved,
    /// The arena, or the indices of the words, were too small.
    overflowed,
    /// The graph's time, or that of the launch, ran out.
    late
  };

  Signature signature;
  /// How much of the arena was used.
  std::uint64_t bytes = 0;
  /// The time spent.
  std::uint64_t ticks = 0;
  End end = End::solved;
};

/// What a team shares besides its arena. It lives in shared memory on a GPU.
template <class Word>
struct BlockState {
  /// The bytes of a FoldedGraph, since a variable in shared memory may have no constructor.
  alignas(FoldedGraph) std::byte folded[sizeof(FoldedGraph)];
  SeededLevel<Word> levels[Word::kMaxOrder + 1];
  /// Only the first thread uses the rest, which would otherwise take registers of every thread.
  BlockOutcome* outcome;
  /// Its clock at the start of the launch and of the graph, and the graph's time limit.
  std::uint64_t launched;
  std::uint64_t started;
  std::uint64_t allowed_ticks;
};

template <class Team, class Word>
class BlockSolve {
 public:
  SNAKEG_HD BlockSolve(Team& team, BlockState<Word>& state, Workspace arena, Workspace fast)
      : team_(team),
        state_(state),
        folded_(*reinterpret_cast<FoldedGraph*>(state.folded)),

        arena_(arena),
        fast_(fast) {}

  /// The team must have passed a barrier since it last used `state`.
  SNAKEG_HD void run(const std::uint64_t* packed, std::uint64_t most_ticks, BlockOutcome& result) {
    unpack(team_, packed, folded_);
    if (is_first_thread()) {
      state_.outcome = &result;
      state_.started = team_.ticks();
      state_.allowed_ticks =
          allowed_ticks(packed) < most_ticks ? allowed_ticks(packed) : most_ticks;
      outcome() = BlockOutcome{};
      outcome().bytes = std::uint64_t{arena_.grains} * Workspace::kGrain;
    }
    team_.barrier();
    if (build()) descend();
    if (is_first_thread()) {
      outcome().bytes -= std::uint64_t{arena_.grains} * Workspace::kGrain;
      outcome().ticks = team_.ticks() - state_.started;
    }
  }

 private:
  using Mask = typename Word::Mask;
  using Bits = typename Word::Bits;
  using Children = typename Word::Children;
  using End = BlockOutcome::End;

  [[nodiscard]] SNAKEG_HD bool is_first_thread() const { return team_.rank() == 0; }

  /// Only the first thread may call it.
  [[nodiscard]] SNAKEG_HD BlockOutcome& outcome() const { return *state_.outcome; }

  /// Returns `stopped`, and if it is true records why.
  SNAKEG_HD bool stops(bool stopped, End why) {
    if (stopped && is_first_thread()) outcome().end = why;
    return stopped;
  }

  /// Only the first thread reads its clock, so that all threads get the same answer.
  SNAKEG_HD bool late() {
    return stops(
        team_.any(is_first_thread() && team_.ticks() - state_.started > state_.allowed_ticks),
        End::late);
  }

  /// Allocates the Children of a level. Only two levels need theirs at once, so they alternate
  /// between the two ends of `fast_`, and use the arena if they do not fit. `taken` has the grains
  /// that the level before holds in `fast_`, and is set to those of this one.
  SNAKEG_HD Children* take_children(int length, std::uint32_t count, std::uint32_t& taken) {
    const std::uint32_t grains = Workspace::grains_for<Children>(count);
    if (taken + grains > fast_.grains) {
      taken = 0;
      return arena_.try_take<Children>(count);
    }
    taken = grains;
    return reinterpret_cast<Children*>(fast_.next + (length % 2 == 0 ? 0 : fast_.grains - grains));
  }

  /// The rest of the arena as a level, whose count is the most words that it can hold.
  [[nodiscard]] SNAKEG_HD Level<Word> vacant_level() const {
    // Beyond 2^26 words, the children of a level could be too many to count in 32 bits.
    constexpr std::uint32_t kMost = Word::kMaxWords < 1 << 26 ? Word::kMaxWords : 1 << 26;
    const std::uint32_t capacity = arena_.capacity<Word>();
    return {reinterpret_cast<Word*>(arena_.next), capacity < kMost ? capacity : kMost};
  }

  /// Shares out the words of a level. Each is loaded a step ahead, if a thread has the registers.
  template <class Step>
  SNAKEG_HD void each_word(const Level<Word>& level, const Step& step) const {
    const auto load = [&](std::uint32_t i) { return level.words[i]; };
    if constexpr (sizeof(Mask) < 8) {
      each_prefetched(team_, level.count, load, step);
    } else {
      each(team_, level.count, [&](std::uint32_t i) { step(i, load(i)); });
    }
  }

  /// Stores the children of a level as far as they fit `above`, and counts in `stored` all that
  /// should be stored. Only siblings must lie together, so each parent reserves its places by an
  /// atomic addition, and no prefix sum is needed. Returns the number of all children, stored or
  /// not.
  SNAKEG_HD std::uint32_t grow(const SeededLevel<Word>& level, const Children* below,
                               Children* children, const Level<Word>& above,
                               std::uint32_t& stored) {
    std::uint32_t states = 0;
    each_word(level, [&](std::uint32_t i, const Word& word) {
      const Bits all = exits(folded_, word);
      states += bitops::popcount(all);
      const Children links = below[word.link()];
      const Bits heads = all & links.extensible();
      level.seeds[i] = static_cast<Mask>(heads | sure_seeds(folded_, word));
      // A word that only the limit on switches stops may still be a link.
      if (all == 0 && !Word::kCountsSwitches) return;
      const std::uint32_t places = bitops::popcount(heads);
      const std::uint32_t first = places == 0 ? 0 : claim(stored, places);
      if (first + places > above.count) return;
      children[i] = above.add_children(folded_, i, word, heads, links, first);
    });
    return team_.sum(states);
  }

  /// For the level below the goal. Gives the number of snakes that reach the goal.
  SNAKEG_HD std::uint32_t seed_last(const SeededLevel<Word>& level) {
    std::uint32_t states = 0;
    each_word(level, [&](std::uint32_t i, const Word& word) {
      const Bits heads = last_seeds(folded_, word);
      level.seeds[i] = static_cast<Mask>(heads);
      states += bitops::popcount(heads);
    });
    return team_.sum(states);
  }

  SNAKEG_HD void note_level(int length, std::uint32_t states) {
    if (is_first_thread()) count_level(folded_, length, states, outcome().signature);
  }

  /// Stores the levels below the goal, and counts the last. Tells whether any snake reaches it.
  SNAKEG_HD bool build() {
    const auto starts = static_cast<std::uint32_t>(count(folded_.leaders));
    SeededLevel<Word> level{{arena_.try_take<Word>(starts), starts}, nullptr};
    std::uint32_t taken = 0;
    Children* below = take_children(0, 1, taken);
    if (stops(level.words == nullptr || below == nullptr, End::overflowed)) return false;
    each(team_, folded_.goal,
         [&](std::uint32_t length) { state_.levels[length + 1].count = length == 0 ? starts : 0; });
    if (is_first_thread()) *below = level.start(folded_);
    team_.barrier();
    note_level(1, starts);
    for (int length = 1; length < folded_.goal; ++length) {
      level.seeds = arena_.try_take<Mask>(level.count);
      if (stops(level.seeds == nullptr, End::overflowed)) return false;
      if (is_first_thread()) {
        state_.levels[length].words = level.words;
        state_.levels[length].seeds = level.seeds;
      }
      if (length + 1 == folded_.goal) {
        const std::uint32_t winners = seed_last(level);
        if (winners != 0) note_level(folded_.goal, winners);
        return winners != 0;
      }
      Children* const children = take_children(length, level.count, taken);
      if (stops(children == nullptr, End::overflowed)) return false;
      const Level<Word> above = vacant_level();
      const std::uint32_t states =
          grow(level, below, children, above, state_.levels[length + 1].count);
      if (states == 0 || late()) return false;
      level.count = state_.levels[length + 1].count;
      if (stops(level.count > above.count, End::overflowed)) return false;
      level.words = arena_.take<Word>(level.count);
      note_level(length + 1, states);
      below = children;
    }
    return true;
  }

  SNAKEG_HD void descend() {
    for (int length = folded_.goal - 1; length > 2; --length) {
      const std::uint32_t good = settle_level(length);
      if (good == 0 || late()) return;
      if (is_first_thread()) outcome().signature.good[length] = good;
    }
    solve_opening();
  }

  SNAKEG_HD std::uint32_t settle_level(int length) {
    const SeededLevel<Word> level = state_.levels[length];
    const SeededLevel<Word>& below = state_.levels[length - 1];
    const auto with_via = [&](Mask* via, Workspace fast) {
      return settle(team_, folded_, level, below, via, fast, [this] { return late(); });
    };
    // The two calls are kept apart so that in this one the compiler knows that `via` is in shared
    // memory.
    if (Workspace fast = fast_; below.count <= fast.capacity<Mask>()) {
      Mask* const via = fast.take<Mask>(below.count);
      return with_via(via, fast);
    }
    // It comes from a copy of the arena, so that the next level can have the same place.
    Mask* const via = Workspace(arena_).try_take<Mask>(below.count);
    return stops(via == nullptr, End::overflowed) ? 0 : with_via(via, fast_);
  }

  SNAKEG_HD void solve_opening() {
    const auto masks = static_cast<std::uint32_t>(opening_masks(folded_.order));
    Mask* table = Workspace(fast_).try_take<Mask>(masks);
    if (table == nullptr) table = arena_.try_take<Mask>(masks);
    if (stops(table == nullptr, End::overflowed)) return;
    clear(team_, table, masks);
    team_.barrier();
    if (folded_.goal > 2) {
      const SeededLevel<Word> pairs = state_.levels[2];
      each(team_, pairs.count, [&](std::uint32_t i) {
        pairs.tabulate(folded_, state_.levels[1], pairs.seeds, table, i);
      });
      team_.barrier();
    }
    play_opening(team_, folded_, table, outcome().signature);
  }

  Team& team_;
  BlockState<Word>& state_;
  FoldedGraph& folded_;

  Workspace arena_;
  Workspace fast_;
};

}  // namespace snakeg
