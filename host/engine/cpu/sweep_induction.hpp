// The induction by sweeps, for any graph. Each state of the level in hand has a mask `win` of the
// apples that it is known to win. It starts as the apples that are eaten at once into a good state,
// and grows by sweeps to its least fixed point, since endless play loses.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "engine/cpu/levels.hpp"
#include "engine/cpu/route_settler.hpp"
#include "engine/engine.hpp"
#include "engine/estimate.hpp"

namespace snakeg {

template <class Mask>
class SweepInduction {
 public:
  SweepInduction(const FoldedGraph& folded, const BlockLoops<Mask>& loops, Arena& arena,
                 ThreadPool& pool, const Deadline& deadline, const LevelWatcher& watcher)
      : levels_(folded, loops, arena, pool, deadline),
        folded_(folded),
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
    for (int length = 1; length <= folded_.goal; ++length) {
      if (length > 1) levels_.build(length);
      if (levels_.states(length) == 0) return;
      signature.states += levels_.states(length);
      signature.longest = length;
      report(length, true);
      if (signature.states > kWorthEstimating && !estimated) {
        estimated = true;
        // Twice the limit is far outside the error of the estimate.
        const double bytes = estimate_bytes(estimate_states(folded_, tuning::kCarefulSample));
        if (bytes > 2 * static_cast<double>(arena_.limit())) throw Undecided(Reason::memory_limit);
      }
    }
  }

  /// Fills the table of pairs. Tells whether every level on the way has a good state.
  bool descend(Signature& signature, Mask* table) {
    colour_heads();
    line_up_heads();
    win_ = arena_.allocate<Mask>(levels_.room(folded_.goal));
    if constexpr (kWidth == 16) {
      if (loops_.settle_by_routes != nullptr) routes_.emplace(folded_, levels_, arena_);
    }
    std::uint64_t seeded = 0;
    for (int length = folded_.goal; length > 2; --length) {
      report(length, false);
      levels_.wake(length - 1);
      find_steps(length);
      if (length < folded_.goal) settle(length, seeded);
      signature.good[length] = mark_good(length);
      if (signature.good[length] == 0) return false;
      levels_.drop(length);
      seeded = seed(length);
    }
    for (const int head : Members(folded_.leaders)) {
      const Block<Mask> pairs = levels_.block(2, head);
      for (std::size_t i = 0; i < pairs.count; ++i) {
        table[head * folded_.order + pairs.tail[i]] = win(2, head)[i];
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
      watcher_({length, folded_.goal, levels_.states(length), building});
    }
  }

  /// A block reads only its neighbours' blocks, so those of one colour can be swept at once.
  void colour_heads() {
    for (std::uint64_t rest = folded_.leaders; rest != 0; rest &= ~colours_[colour_count_++]) {
      std::uint64_t& colour = colours_[colour_count_];
      colour = 0;
      for (const int head : Members(rest)) {
        if ((folded_.neighbours[head] & colour) == 0) colour |= bit(head);
      }
    }
  }

  /// Long snakes mostly run along long paths, so sweeps to and fro along one carry an apple far.
  void line_up_heads() {
    std::uint64_t next = 0;
    int place = 0;
    for (std::uint64_t rest = folded_.leaders; rest != 0;) {
      int best = kWidth * kWidth;
      for (const int head : Members((next & rest) != 0 ? next & rest : rest)) {
        best = std::min(best, count(folded_.neighbours[head] & rest & ~bit(head)) * kWidth + head);
      }
      line_[place++] = bit(best % kWidth);
      rest &= ~bit(best % kWidth);
      next = folded_.neighbours[best % kWidth];
    }
  }

  Mask* win(int length, int head) { return win_.get() + levels_.offset(length, head); }

  /// Finds where in block `next` the words with second letter `head` begin.
  void find_steps(int length) {
    levels_.each_head(length, folded_.leaders, [&](int next) {
      const Block<Mask> block = levels_.block(length, next);
      const std::uint64_t heads = folded_.neighbours[next];
      std::size_t begin = 0;
      for (const int head : Members(heads)) {
        const std::size_t end = head == highest(heads)
                                    ? block.count
                                    : begin + loops_.count_steps(levels_.block(length - 1, head),
                                                                 static_cast<Mask>(bit(next)));
        after_step_[head][next] = win(length, next) + begin;
        stretches_[next][head] = begin == end ? 0
                                              : 2 * bit((end - 1) >> block.stretch_bits) -
                                                    bit(begin >> block.stretch_bits);
        begin = end;
      }
    });
  }

  void settle(int length, std::uint64_t seeded) {
    if constexpr (kWidth == 16) {
      if (routes_ && routes_->suits()) {
        const auto line = std::span(line_).first(count(folded_.leaders));
        return routes_->settle(loops_, length, line, after_step_, win_.get());
      }
    }
    sweep(length, seeded);
  }

  void sweep(int length, std::uint64_t seeded) {
    Mask* const scratch = levels_.scratch(length - 1);
    // For each block, the blocks in which words that it reads have gained since its last turn.
    ByHead<std::uint64_t> unread{};
    std::uint64_t stale = 0;
    const auto tell = [&](int next, std::uint64_t news) {
      for (const int head : Members(folded_.neighbours[next])) {
        const std::uint64_t reads = (stretches_[next][head] & news) != 0 ? 1 : 0;
        unread[head] |= reads << next;
        stale |= reads << head;
      }
    };
    for (const int next : Members(seeded)) tell(next, ~std::uint64_t{0});
    const bool is_shared = levels_.is_shared(length);
    const int turns = is_shared ? colour_count_ : count(folded_.leaders);
    ByHead<std::uint64_t> news;
    for (bool back = false; stale != 0; back = !back) {
      for (int turn = 0; turn < turns; ++turn) {
        const std::uint64_t heads =
            (is_shared ? colours_ : line_)[back ? turns - 1 - turn : turn] & stale;
        stale &= ~heads;
        levels_.each_head(length, heads, [&](int head) {
          news[head] = loops_.sweep(levels_.block(length - 1, head), levels_.block(length, head),
                                    {std::exchange(unread[head], 0), after_step_[head].data()},
                                    scratch + levels_.offset(length - 1, head), win(length, head));
        });
        for (const int head : Members(heads)) tell(head, news[head]);
      }
      deadline_.check();
    }
  }

  std::uint64_t mark_good(int length) {
    ByHead<std::size_t> good{};
    levels_.each_head(length, folded_.leaders, [&](int head) {
      const Block<Mask> words = levels_.block(length, head);
      const auto mark = static_cast<Mask>(bit(head));
      if (length == folded_.goal) {
        std::fill_n(win(length, head), words.count, mark);
        good[head] = words.count;
      } else {
        good[head] =
            loops_.mark_good(words, static_cast<Mask>(folded_.leaders), mark, win(length, head));
      }
    });
    std::uint64_t total = 0;
    for (const int head : Members(folded_.leaders)) total += good[head];
    return total;
  }

  /// Turns the marks of a level into the seeds of the one below. Gives the blocks that got any.
  std::uint64_t seed(int length) {
    const int below = length - 1;
    Mask* const seeds = levels_.scratch(below);
    ByHead<bool> any{};
    levels_.each_head(below, folded_.leaders, [&](int head) {
      any[head] = loops_.seed(levels_.block(below, head),
                              {folded_.neighbours[head], after_step_[head].data()},
                              seeds + levels_.offset(below, head));
    });
    levels_.swap_scratch(win_);
    std::uint64_t seeded = 0;
    for (const int head : Members(folded_.leaders)) seeded |= any[head] ? bit(head) : 0;
    return seeded;
  }

  Levels<Mask> levels_;
  const FoldedGraph& folded_;
  const BlockLoops<Mask>& loops_;
  Arena& arena_;
  const Deadline& deadline_;
  const LevelWatcher& watcher_;
  Arena::Array<Mask> win_;
  std::optional<RouteSettler> routes_;
  ByHead<ByHead<const Mask*>> after_step_;
  /// By block and second letter: the stretches that hold such words.
  ByHead<ByHead<std::uint64_t>> stretches_;
  ByHead<std::uint64_t> line_;
  ByHead<std::uint64_t> colours_;
  int colour_count_ = 0;
};

}  // namespace snakeg
