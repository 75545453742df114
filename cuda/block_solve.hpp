// The body of the batch kernel: one team solves one graph, inside an arena of fixed size.
// Every decision rests on values that all threads hold alike, so the whole team takes each exit.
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
  /// Unless the board is solved, the signature means nothing.
  enum class End : std::uint8_t {
    solved,
    /// The arena, or the indices of the words, were too small.
    overflowed,
    /// The board's allowance, or that of the launch, ran out.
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
  /// Room for a FoldedGraph, since shared memory takes no type with a constructor.
  alignas(FoldedGraph) std::byte folded[sizeof(FoldedGraph)];
  SeededLevel<Word> levels[Word::kMaxOrder + 1];
  /// Only the leader uses the rest, which would otherwise take registers of every thread.
  BlockOutcome* outcome;
  /// Its clock at the start of the launch and of the board, and the board's allowance.
  std::uint64_t launched;
  std::uint64_t started;
  std::uint64_t allowed_ticks;
};

template <class Team, class Word>
class BlockSolve {
 public:
  /// What is read at random, or again and again, goes to `fast` as far as it fits there.
  SNAKEG_HD BlockSolve(Team& team, BlockState<Word>& state, Workspace arena, Workspace fast)
      : team_(team),
        state_(state),
        folded_(*reinterpret_cast<FoldedGraph*>(state.folded)),
        levels_(state.levels),
        arena_(arena),
        fast_(fast) {}

  /// The team comes from a barrier.
  SNAKEG_HD void run(const std::uint64_t* packed, std::uint64_t most_ticks, BlockOutcome& result) {
    unpack(team_, packed, folded_);
    if (leads()) {
      state_.outcome = &result;
      state_.started = team_.ticks();
      state_.allowed_ticks =
          allowed_ticks(packed) < most_ticks ? allowed_ticks(packed) : most_ticks;
      outcome() = BlockOutcome{};
      outcome().bytes = std::uint64_t{arena_.grains} * Workspace::kGrain;
    }
    team_.barrier();
    if (build()) descend();
    if (leads()) {
      outcome().bytes -= std::uint64_t{arena_.grains} * Workspace::kGrain;
      outcome().ticks = team_.ticks() - state_.started;
    }
  }

 private:
  using Mask = typename Word::Mask;
  using Bits = typename Word::Bits;
  using Children = typename Word::Children;
  using End = BlockOutcome::End;

  [[nodiscard]] SNAKEG_HD bool leads() const { return team_.rank() == 0; }

  /// For the leader alone.
  [[nodiscard]] SNAKEG_HD BlockOutcome& outcome() const { return *state_.outcome; }

  /// Gives back `stopped`, and if it is true notes why.
  SNAKEG_HD bool stops(bool stopped, End why) {
    if (stopped && leads()) outcome().end = why;
    return stopped;
  }

  /// By the leader's clock alone, so that the team is of one mind.
  SNAKEG_HD bool late() {
    return stops(team_.any(leads() && team_.ticks() - state_.started > state_.allowed_ticks),
                 End::late);
  }

  /// Only two levels need their children at once, so they take turns at the two ends of `fast_`.
  /// `taken` has the grains that the level before holds there, and gets those of this one.
  SNAKEG_HD Children* take_children(int length, std::uint32_t count, std::uint32_t& taken) {
    const std::uint32_t grains = Workspace::grains_for<Children>(count);
    if (taken + grains > fast_.grains) {
      taken = 0;
      return arena_.try_take<Children>(count);
    }
    taken = grains;
    return reinterpret_cast<Children*>(fast_.next + (length % 2 == 0 ? 0 : fast_.grains - grains));
  }

  /// The rest of the arena, as a level that counts the words it has room for.
  [[nodiscard]] SNAKEG_HD Level<Word> vacant_level() const {
    // Beyond 2^26 words, the children of a level could be too many to count in 32 bits.
    constexpr std::uint32_t kMost = Word::kMaxWords < 1 << 26 ? Word::kMaxWords : 1 << 26;
    const std::uint32_t room = arena_.room<Word>();
    return {reinterpret_cast<Word*>(arena_.next), room < kMost ? room : kMost};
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

  /// Stores the children of a level as far as `above` has room, and adds up in `stored` how many
  /// ask for it. Only siblings must lie together, so each parent claims a place, without a scan.
  /// Gives the number of all children, stored or not.
  SNAKEG_HD std::uint32_t grow(const SeededLevel<Word>& level, const Children* below,
                               Children* children, const Level<Word>& above,
                               std::uint32_t& stored) {
    std::uint32_t states = 0;
    each_word(level, [&](std::uint32_t i, const Word& word) {
      const Bits all = exits(folded_, word);
      states += bitops::popcount(all);
      const Children links = below[word.link()];
      const Bits heads = all & links.extensible();
      level.seeds[i] = static_cast<Mask>(heads);
      if (all == 0) return;
      const std::uint32_t places = bitops::popcount(heads);
      const std::uint32_t first = places == 0 ? 0 : claim(stored, places);
      if (first + places > above.count) return;
      children[i] = above.add_children(folded_, i, word.free(), heads, links, first);
    });
    return team_.sum(states);
  }

  /// On the level below the goal, every child is good. Gives their number.
  SNAKEG_HD std::uint32_t seed_last(const SeededLevel<Word>& level) {
    std::uint32_t states = 0;
    each_word(level, [&](std::uint32_t i, const Word& word) {
      const Bits heads = exits(folded_, word);
      level.seeds[i] = static_cast<Mask>(heads);
      states += bitops::popcount(heads);
    });
    return team_.sum(states);
  }

  SNAKEG_HD void note_level(int length, std::uint32_t states) {
    if (leads()) count_level(folded_, length, states, outcome().signature);
  }

  /// Stores the levels below the goal, and counts the last. Tells whether any snake reaches it.
  SNAKEG_HD bool build() {
    const auto starts = static_cast<std::uint32_t>(count(folded_.leaders));
    SeededLevel<Word> level{{arena_.try_take<Word>(starts), starts}, nullptr};
    std::uint32_t taken = 0;
    Children* below = take_children(0, 1, taken);
    if (stops(level.words == nullptr || below == nullptr, End::overflowed)) return false;
    each(team_, folded_.goal,
         [&](std::uint32_t length) { levels_[length + 1].count = length == 0 ? starts : 0; });
    if (leads()) *below = level.start(folded_);
    team_.barrier();
    note_level(1, starts);
    for (int length = 1; length < folded_.goal; ++length) {
      level.seeds = arena_.try_take<Mask>(level.count);
      if (stops(level.seeds == nullptr, End::overflowed)) return false;
      if (leads()) {
        levels_[length].words = level.words;
        levels_[length].seeds = level.seeds;
      }
      if (length + 1 == folded_.goal) {
        const std::uint32_t winners = seed_last(level);
        if (winners != 0) note_level(folded_.goal, winners);
        return winners != 0;
      }
      Children* const children = take_children(length, level.count, taken);
      if (stops(children == nullptr, End::overflowed)) return false;
      const Level<Word> above = vacant_level();
      const std::uint32_t states = grow(level, below, children, above, levels_[length + 1].count);
      if (states == 0 || late()) return false;
      level.count = levels_[length + 1].count;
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
      if (leads()) outcome().signature.good[length] = good;
    }
    open();
  }

  SNAKEG_HD std::uint32_t settle_level(int length) {
    const SeededLevel<Word> level = levels_[length];
    const SeededLevel<Word>& below = levels_[length - 1];
    const auto with_via = [&](Mask* via, Workspace fast) {
      return settle(team_, folded_, level, below, via, fast, [this] { return late(); });
    };
    // In a call of its own, the compiler knows `via` for shared memory.
    if (Workspace fast = fast_; below.count <= fast.room<Mask>()) {
      Mask* const via = fast.take<Mask>(below.count);
      return with_via(via, fast);
    }
    // It comes from a copy of the arena, so that the next level can have the same place.
    Mask* const via = Workspace(arena_).try_take<Mask>(below.count);
    return stops(via == nullptr, End::overflowed) ? 0 : with_via(via, fast_);
  }

  SNAKEG_HD void open() {
    const auto masks = static_cast<std::uint32_t>(opening_masks(folded_.order));
    Mask* table = Workspace(fast_).try_take<Mask>(masks);
    if (table == nullptr) table = arena_.try_take<Mask>(masks);
    if (stops(table == nullptr, End::overflowed)) return;
    clear(team_, table, masks);
    team_.barrier();
    if (folded_.goal > 2) {
      const SeededLevel<Word> pairs = levels_[2];
      each(team_, pairs.count,
           [&](std::uint32_t i) { pairs.tabulate(folded_, levels_[1], pairs.seeds, table, i); });
      team_.barrier();
    }
    play_opening(team_, folded_, table, outcome().signature);
  }

  Team& team_;
  BlockState<Word>& state_;
  FoldedGraph& folded_;
  SeededLevel<Word>* levels_;
  Workspace arena_;
  Workspace fast_;
};

}  // namespace snakeg
