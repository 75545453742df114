// The body of the batch kernel: one team solves one graph, inside an arena of fixed size.
// Every decision rests on values that all threads hold alike, so the whole team takes each exit.
#pragma once

#include <cstddef>
#include <cstdint>

#include "cuda/block_settle.hpp"
#include "cuda/level.hpp"
#include "cuda/packed_boards.hpp"
#include "cuda/workspace.hpp"
#include "game/opening.hpp"
#include "game/team.hpp"

namespace snakeg {

struct BlockOutcome {
  Signature signature;
  /// How much of the arena was used.
  std::uint64_t bytes = 0;
  /// The time spent. Past the board's allowance, the signature means nothing.
  std::uint64_t ticks = 0;
  /// The arena, or the index type, was too small, and the signature means nothing.
  bool overflowed = false;
};

/// What a team shares besides its arena. It lives in shared memory on a GPU.
template <class Mask, class Index>
struct BlockState {
  /// Room for a Board, since shared memory takes no type with a constructor.
  alignas(Board) std::byte board[sizeof(Board)];
  Level<Mask, Index> levels[8 * sizeof(Mask) + 1];
};

template <class Team, class Mask, class Index>
class BlockSolve {
 public:
  /// The broods and masks of the active levels go to `fast` when they fit there.
  SNAKEG_HD BlockSolve(Team& team, BlockState<Mask, Index>& state, Workspace arena, Workspace fast)
      : team_(team),
        board_(*reinterpret_cast<Board*>(state.board)),
        levels_(state.levels),
        arena_(arena.aligned()),
        fast_(fast) {}

  SNAKEG_HD void run(const std::uint64_t* packed, BlockOutcome& outcome) {
    team_.barrier();  // The graph before this one is finished everywhere.
    started_ = team_.ticks();
    allowed_ticks_ = allowed_ticks(packed);
    unpack(team_, packed, board_);
    if (leads()) {
      outcome = BlockOutcome{};
      outcome.bytes = arena_.bytes;
    }
    team_.barrier();
    const bool fits = build(outcome.signature) && (!reached_goal_ || descend(outcome.signature));
    if (leads()) {
      outcome.bytes -= arena_.bytes;
      outcome.ticks = team_.ticks() - started_;
      outcome.overflowed = !fits;
    }
  }

 private:
  using Words = Level<Mask, Index>;
  using Snake = typename Words::Snake;
  using Children = typename Words::Children;
  using Bits = typename Words::Bits;
  using Hand = Handful<Snake>;

  [[nodiscard]] SNAKEG_HD bool leads() const { return team_.rank() == 0; }

  /// By the leader's clock alone, which also fills the outcome. It is asked once a level.
  SNAKEG_HD bool late() {
    return allowed_ticks_ != kEndlessTicks &&
           team_.any(leads() && team_.ticks() - started_ > allowed_ticks_);
  }

  template <class T>
  SNAKEG_HD T* take(Workspace& fast, std::size_t count) {
    T* const array = fast.take<T>(count);
    return array != nullptr ? array : arena_.take<T>(count);
  }

  /// Only two levels need their broods at once, so they take turns in the halves of `fast_`.
  SNAKEG_HD Children* take_broods(int length, std::uint32_t count) {
    const std::size_t half = fast_.bytes / (2 * Workspace::kGrain) * Workspace::kGrain;
    Workspace fast{fast_.next + length % 2 * half, half};
    return take<Children>(fast, count);
  }

  /// The rest of the arena, as a level that counts the words it has room for.
  [[nodiscard]] SNAKEG_HD Words vacant_level() const {
    // Beyond 2^26 words, the children of a level could be too many to count in 32 bits.
    constexpr std::size_t kMost = sizeof(Index) == 2 ? 0xffff : 1 << 26;
    const std::size_t room = arena_.room<Hand>() * Hand::kWords;
    return {reinterpret_cast<Snake*>(arena_.next),
            static_cast<std::uint32_t>(room < kMost ? room : kMost)};
  }

  /// Stores the children of a level as far as `above` has room, and adds up in `stored` how many
  /// ask for it. Broods may lie in any order, so each claims its place, and no scan is needed.
  /// Gives the number of all children, stored or not.
  SNAKEG_HD std::uint32_t grow(const Words& level, const Children* below, Children* broods,
                               const Words& above, std::uint32_t& stored) {
    std::uint32_t children = 0;
    each(team_, level.count, [&](std::uint32_t word) {
      const Snake snake = level.words[word];
      const Bits exits = snake.exits(board_);
      if (exits == 0) return;
      children += bitops::popcount(exits);
      const Children links = below[snake.link];
      const Bits heads = exits & links.fertile;
      const std::uint32_t places = bitops::popcount(heads);
      const std::uint32_t first = claim(stored, places);
      if (first + places > above.count) return;
      broods[word] = above.bear(board_, word, snake.free, heads, links, first);
    });
    return team_.sum(children);
  }

  SNAKEG_HD std::uint32_t count_children(const Words& level) {
    std::uint32_t children = 0;
    each(team_, level.count, [&](std::uint32_t word) {
      children += bitops::popcount(level.words[word].exits(board_));
    });
    return team_.sum(children);
  }

  SNAKEG_HD void note_level(Signature& signature, int length, std::uint32_t states) {
    reached_goal_ = length == board_.goal;
    if (leads()) count_level(board_, length, states, signature);
  }

  /// Stores the levels below the goal, and counts the last.
  SNAKEG_HD bool build(Signature& signature) {
    const auto starts = static_cast<std::uint32_t>(count(board_.leaders));
    Words level{arena_.take<Snake>(starts), starts};
    Children* below = take_broods(0, 1);
    if (level.words == nullptr || below == nullptr) return false;
    each(team_, board_.goal, [&](std::uint32_t length) { levels_[length + 1].count = 0; });
    if (leads()) {
      levels_[1] = level;
      *below = level.start(board_);
    }
    team_.barrier();
    note_level(signature, 1, starts);
    widest_ = starts;
    for (int length = 2; length < board_.goal; ++length) {
      Children* const broods = take_broods(length - 1, level.count);
      if (broods == nullptr) return false;
      const Words above = vacant_level();
      if (leads()) levels_[length].words = above.words;
      const std::uint32_t states = grow(level, below, broods, above, levels_[length].count);
      if (states == 0 || late()) return true;
      level = {above.words, levels_[length].count};
      if (level.count > above.count) return false;
      arena_.take<Hand>(Hand::to_hold(level.count));
      note_level(signature, length, states);
      widest_ = level.count > widest_ ? level.count : widest_;
      below = broods;
    }
    const std::uint32_t winners = reached_goal_ ? 0 : count_children(level);
    if (winners != 0) note_level(signature, board_.goal, winners);
    return true;
  }

  SNAKEG_HD bool descend(Signature& signature) {
    // The table of the opening takes the place of `via` at the end.
    const auto table_masks = static_cast<std::uint32_t>(opening_masks(board_.order));
    Workspace fast = fast_;
    Mask* const via = take<Mask>(fast, widest_ > table_masks ? widest_ : table_masks);
    Mask* const seeds = take<Mask>(fast, widest_);
    if (via == nullptr || seeds == nullptr) return false;

    if (board_.goal > 2) {
      const Words last = levels_[board_.goal - 1];
      each(team_, last.count, [&](std::uint32_t word) { last.finish(board_, seeds, word); });
    }
    for (int length = board_.goal - 1; length > 2; --length) {
      const Words level = levels_[length];
      const std::uint32_t below = levels_[length - 1].count;
      // Either `via` starts `fast_`, or nothing is there. In a call of its own, the compiler
      // knows it for shared memory.
      const std::uint32_t good =
          below <= fast_.room<Mask>()
              ? settle(team_, board_, level, below, seeds, reinterpret_cast<Mask*>(fast_.next))
              : settle(team_, board_, level, below, seeds, via);
      if (good == 0 || late()) return true;
      if (leads()) signature.good[length] = good;
    }
    open(seeds, via, signature);
    return true;
  }

  SNAKEG_HD void open(const Mask* seeds, Mask* table, Signature& signature) {
    each(team_, opening_masks(board_.order), [&](std::uint32_t i) { table[i] = 0; });
    team_.barrier();
    if (board_.goal > 2) {
      const Words pairs = levels_[2];
      each(team_, pairs.count,
           [&](std::uint32_t word) { pairs.tabulate(board_, levels_[1], seeds, table, word); });
      team_.barrier();
    }
    play_opening(team_, board_, table, signature);
  }

  Team& team_;
  Board& board_;
  Words* levels_;
  Workspace arena_;
  Workspace fast_;
  std::uint64_t started_ = 0;
  std::uint64_t allowed_ticks_ = kEndlessTicks;
  std::uint32_t widest_ = 0;
  bool reached_goal_ = false;
};

}  // namespace snakeg
