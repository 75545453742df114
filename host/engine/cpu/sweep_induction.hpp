// The induction by sweeps, for any graph. Each state of the level in hand has a mask `win` of the
// apples that it is known to win. It starts as the apples that are eaten at once into a good state,
// and grows by sweeps to its least fixed point, since endless play loses.
#pragma once

#include <array>

#include "engine/cpu/levels.hpp"
#include "engine/engine.hpp"
#include "engine/estimate.hpp"

namespace snakeg {

template <class Mask>
class SweepInduction {
 public:
  SweepInduction(const Board& board, const BlockLoops<Mask>& loops, Arena& arena, ThreadPool& pool,
                 const Deadline& deadline, const LevelWatcher& watcher)
      : levels_(board, loops, arena, pool, deadline),
        board_(board),
        loops_(loops),
        arena_(arena),
        deadline_(deadline),
        watcher_(watcher) {}

  /// The peak comes with all levels built, or at the widest, when about half are still resting.
  static double estimate_bytes(const StateEstimate& size) {
    const double resting = Levels<Mask>::kRestingBytes * size.states;
    return std::max(resting, 0.6 * resting + 3.5 * sizeof(Mask) * size.widest_level);
  }

  void build(Signature& signature) {
    constexpr std::uint64_t kWorthEstimating = 1 << 23;
    bool estimated = false;
    for (int length = 1; length <= board_.goal; ++length) {
      if (length > 1) levels_.build(length);
      if (levels_.states(length) == 0) return;
      signature.states += levels_.states(length);
      signature.longest = length;
      report(length, true);
      if (signature.states > kWorthEstimating && !estimated) {
        estimated = true;
        // Twice the limit is far outside the error of the estimate.
        const double bytes = estimate_bytes(estimate_states(board_, kCarefulSample));
        if (bytes > 2 * static_cast<double>(arena_.limit())) throw Undecided(Reason::memory_limit);
      }
    }
  }

  /// Fills the table of pairs. Tells whether every level on the way has a good state.
  bool descend(Signature& signature, Mask* table) {
    colour_heads();
    win_ = arena_.allocate<Mask>(levels_.room(board_.goal));
    std::uint64_t seeded = 0;
    for (int length = board_.goal; length > 2; --length) {
      report(length, false);
      levels_.wake(length - 1);
      find_steps(length);
      if (length < board_.goal) sweep(length, seeded);
      signature.good[length] = mark_good(length);
      if (signature.good[length] == 0) return false;
      levels_.drop(length);
      seeded = seed(length);
    }
    for (const int head : Members(board_.leaders)) {
      const Block<Mask> pairs = levels_.block(2, head);
      for (std::size_t i = 0; i < pairs.count; ++i) {
        table[head * board_.order + pairs.tail[i]] = win(2, head)[i];
      }
    }
    return true;
  }

 private:
  static constexpr int kWidth = 8 * sizeof(Mask);
  template <class T>
  using ByHead = std::array<T, kWidth>;

  void report(int length, bool building) const {
    constexpr std::size_t kWorthReporting = 1 << 20;
    deadline_.check();
    if (levels_.states(length) >= kWorthReporting) {
      watcher_({length, board_.goal, levels_.states(length), building});
    }
  }

  /// A block reads only its neighbours' blocks, so those of one colour can be swept at once.
  void colour_heads() {
    for (std::uint64_t rest = board_.leaders; rest != 0; rest &= ~colours_[colour_count_++]) {
      std::uint64_t& colour = colours_[colour_count_];
      colour = 0;
      for (const int head : Members(rest)) {
        if ((board_.neighbours[head] & colour) == 0) colour |= bit(head);
      }
    }
  }

  Mask* win(int length, int head) { return win_.get() + levels_.offset(length, head); }

  /// Finds where in block `next` the words with second letter `head` begin.
  void find_steps(int length) {
    levels_.each_head(length, board_.leaders, [&](int next) {
      const Mask* words = win(length, next);
      const std::uint64_t heads = board_.neighbours[next];
      for (const int head : Members(heads)) {
        after_step_[head][next] = words;
        if (head == highest(heads)) break;
        words += loops_.count_steps(levels_.block(length - 1, head), static_cast<Mask>(bit(next)));
      }
    });
  }

  void sweep(int length, std::uint64_t seeded) {
    Mask* const scratch = levels_.scratch(length - 1);
    // The blocks that grew at their last turn. Each has one turn a round, so a block has read
    // everything from its neighbours but these.
    std::uint64_t news = seeded;
    ByHead<bool> grew{};
    for (std::uint64_t unread = seeded; news != 0; unread = 0) {
      for (int colour = 0; colour < colour_count_; ++colour) {
        const std::uint64_t heads = colours_[colour];
        levels_.each_head(length, heads, [&](int head) {
          const std::uint64_t targets = board_.neighbours[head] & news;
          grew[head] = targets != 0 &&
                       loops_.sweep(levels_.block(length - 1, head), levels_.block(length, head),
                                    {targets, after_step_[head].data()},
                                    scratch + levels_.offset(length - 1, head), win(length, head));
        });
        news &= ~heads | unread;
        for (const int head : Members(heads)) news |= std::uint64_t{grew[head]} << head;
      }
      deadline_.check();
    }
  }

  std::uint64_t mark_good(int length) {
    ByHead<std::size_t> good{};
    levels_.each_head(length, board_.leaders, [&](int head) {
      const Block<Mask> words = levels_.block(length, head);
      const auto mark = static_cast<Mask>(bit(head));
      if (length == board_.goal) {
        std::fill_n(win(length, head), words.count, mark);
        good[head] = words.count;
      } else {
        good[head] =
            loops_.mark_good(words, static_cast<Mask>(board_.leaders), mark, win(length, head));
      }
    });
    std::uint64_t total = 0;
    for (const int head : Members(board_.leaders)) total += good[head];
    return total;
  }

  /// Turns the marks of a level into the seeds of the one below. Gives the blocks that got any.
  std::uint64_t seed(int length) {
    const int below = length - 1;
    Mask* const seeds = levels_.scratch(below);
    ByHead<bool> any{};
    levels_.each_head(below, board_.leaders, [&](int head) {
      any[head] = loops_.seed(levels_.block(below, head),
                              {board_.neighbours[head], after_step_[head].data()},
                              seeds + levels_.offset(below, head));
    });
    levels_.swap_scratch(win_);
    std::uint64_t seeded = 0;
    for (const int head : Members(board_.leaders)) seeded |= any[head] ? bit(head) : 0;
    return seeded;
  }

  Levels<Mask> levels_;
  const Board& board_;
  const BlockLoops<Mask>& loops_;
  Arena& arena_;
  const Deadline& deadline_;
  const LevelWatcher& watcher_;
  Arena::Array<Mask> win_;
  ByHead<ByHead<const Mask*>> after_step_;
  ByHead<std::uint64_t> colours_;
  int colour_count_ = 0;
};

}  // namespace snakeg
