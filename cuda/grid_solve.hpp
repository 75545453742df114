// A whole-device solve: one large graph, with each step of the induction (level.hpp) as a kernel
// over a whole level. To build a level, one kernel counts the children of each word, a prefix sum
// gives them their places, and another kernel writes them. To settle a level, the host launches
// sweeps until one changes nothing.
//
// The host's part is written once, as a template over a grid, which is a GPU (cuda_grid.cuh) or CPU
// threads (thread_device.cpp). A grid offers:
//   Array<T>, allocate<T>(count)    owned device memory, or DeviceFull
//   upload(value), download(from)   single values
//   each(count, step)               a kernel that runs step(i)
//   tally(count, step)              the same, counting the steps that return true
//   sum(values, count)              a reduction into 64 bits
//   scan(values, count)             an exclusive prefix sum, in place
#pragma once

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "cuda/device.hpp"
#include "cuda/level.hpp"
#include "game/opening.hpp"
#include "game/team.hpp"

namespace snakeg {

/// The kernels, as named types: a lambda for the device cannot live in a private member.
template <class Snake>
struct GridSteps {
  using Mask = typename Snake::Mask;
  using Words = Level<Snake>;
  using Children = typename Words::Children;
  using Bits = typename Words::Bits;

  struct Start {
    const FoldedGraph* folded;
    Words level;
    Children* children;
    SNAKEG_HD void operator()(std::uint32_t /*only*/) const { *children = level.start(*folded); }
  };
  /// Counts the children of each word: all of them if `below` is null, and else those that are
  /// stored.
  struct Count {
    const FoldedGraph* folded;
    Words level;
    const Children* below;
    std::uint32_t* counts;
    SNAKEG_HD void operator()(std::uint32_t word) const {
      const Snake snake = level.words[word];
      const Bits heads = exits(*folded, snake);
      counts[word] = count(below == nullptr ? heads : heads & below[snake.link()].extensible());
    }
  };
  struct Grow {
    const FoldedGraph* folded;
    Words level, above;
    const Children* below;
    const std::uint32_t* firsts;
    Children* children;
    SNAKEG_HD void operator()(std::uint32_t word) const {
      const Snake snake = level.words[word];
      const Children links = below[snake.link()];
      const Bits heads = exits(*folded, snake) & links.extensible();
      children[word] = above.add_children(*folded, word, snake, heads, links, firsts[word]);
    }
  };
  /// Counts the snakes that each word on the level below the goal becomes by reaching it.
  struct CountLast {
    const FoldedGraph* folded;
    Words level;
    std::uint32_t* counts;
    SNAKEG_HD void operator()(std::uint32_t word) const {
      counts[word] = count(last_seeds(*folded, level.words[word]));
    }
  };
  struct SeedLast {
    const FoldedGraph* folded;
    Words level;
    Mask* seeds;
    SNAKEG_HD void operator()(std::uint32_t word) const {
      seeds[word] = static_cast<Mask>(last_seeds(*folded, level.words[word]));
    }
  };
  struct Clear {
    Mask* masks;
    SNAKEG_HD void operator()(std::uint32_t i) const { masks[i] = 0; }
  };
  struct AddSureSeeds {
    const FoldedGraph* folded;
    Words level;
    Mask* seeds;
    SNAKEG_HD void operator()(std::uint32_t word) const {
      seeds[word] |= sure_seeds(*folded, level.words[word]);
    }
  };
  /// Starts `via`, which was clear, from the seeds.
  struct HandOnSeeds {
    const FoldedGraph* folded;
    Words level;
    const Mask* seeds;
    Mask* via;
    SNAKEG_HD void operator()(std::uint32_t word) const {
      Snake& snake = level.words[word];
      const Bits own = seeds[word];
      keep_wanted(snake, static_cast<Bits>(folded->leaders), own);
      if (own != 0) add_bits(via, snake.parent(), own);
    }
  };
  /// A stale read only delays a gain. The last sweep writes nothing, and so reads the final masks.
  struct Sweep {
    Words level;
    Mask* via;
    SNAKEG_HD bool operator()(std::uint32_t word) const {
      Snake snake = level.words[word];
      if (snake.free() == 0 || !win_by_moving(snake, via)) return false;
      level.words[word] = snake;
      return true;
    }
  };
  /// Once `via` has settled: tells whether a word is good, and if so adds its head to the seeds of
  /// the level below, which were clear.
  struct SeedBelow {
    Words level;
    Mask* seeds;
    SNAKEG_HD bool operator()(std::uint32_t word) const {
      const Snake snake = level.words[word];
      if (snake.free() != 0) return false;
      add_bits(seeds, snake.parent(), Bits{1} << snake.head());
      return true;
    }
  };
  /// Plays the opening. At most 4,096 states are left, so one thread does it.
  struct Open {
    const FoldedGraph* folded;
    Words starts, pairs;
    const Mask* seeds;
    Mask* table;
    Signature* signature;
    SNAKEG_HD void operator()(std::uint32_t /*only*/) const {
      for (std::uint32_t word = 0; word < pairs.count; ++word) {
        pairs.tabulate(*folded, starts, seeds, table, word);
      }
      SoloTeam team;
      play_opening(team, *folded, table, *signature);
    }
  };
};

template <class Grid, class Snake>
class GridSolve {
 public:
  GridSolve(Grid& grid, const FoldedGraph& folded, const LevelHook& hook)
      : grid_(grid), folded_(folded), hook_(hook), on_device_(grid.upload(folded)) {}

  /// Throws DeviceFull, or whatever the hook throws.
  Signature run() {
    if (build()) descend();
    return signature_;
  }

 private:
  using Steps = GridSteps<Snake>;
  using Words = typename Steps::Words;
  using Mask = typename Steps::Mask;
  using Children = typename Steps::Children;
  template <class T>
  using Array = typename Grid::template Array<T>;

  struct OwnedLevel {
    Array<Snake> words;
    std::uint32_t count;
    /// The snakes of this length, stored or not.
    std::uint64_t states;
  };

  template <class T>
  Array<T> allocate(std::uint64_t count) {
    return grid_.template allocate<T>(count);
  }

  Array<Mask> clear_masks(std::uint32_t count) {
    const std::uint32_t whole_pairs = count + count % 2;
    Array<Mask> masks = allocate<Mask>(whole_pairs);
    grid_.each(whole_pairs, typename Steps::Clear{masks.get()});
    return masks;
  }

  Words level(int length) { return {levels_[length - 1].words.get(), levels_[length - 1].count}; }

  void add_level(std::uint64_t stored, std::uint64_t states) {
    if (stored >= std::numeric_limits<std::uint32_t>::max()) throw DeviceFull{};
    OwnedLevel& owned = levels_.emplace_back();
    owned.words = allocate<Snake>(stored);
    owned.count = static_cast<std::uint32_t>(stored);
    owned.states = states;
  }

  void note_level(int length, std::uint64_t states) {
    count_level(folded_, length, states, signature_);
    hook_(length, states, true);
  }

  /// Stores the levels below the goal. Tells whether any snake reaches it.
  bool build() {
    const int starts = count(folded_.leaders);
    note_level(1, starts);
    add_level(starts, starts);
    Array<Children> below = allocate<Children>(1);
    grid_.each(1, typename Steps::Start{on_device_.get(), level(1), below.get()});
    for (int length = 1; length < folded_.goal; ++length) {
      const Words words = level(length);
      const Array<std::uint32_t> counts = allocate<std::uint32_t>(words.count);
      const auto count_children = [&](const Children* links) {
        grid_.each(words.count,
                   typename Steps::Count{on_device_.get(), words, links, counts.get()});
        return grid_.sum(counts.get(), words.count);
      };
      const bool is_last = length + 1 == folded_.goal;
      if (is_last)
        grid_.each(words.count, typename Steps::CountLast{on_device_.get(), words, counts.get()});
      const std::uint64_t children =
          is_last ? grid_.sum(counts.get(), words.count) : count_children(nullptr);
      if (children == 0) return false;
      note_level(length + 1, children);
      if (is_last) break;
      const std::uint64_t stored = count_children(below.get());
      if (stored == 0) return false;
      add_level(stored, children);
      grid_.scan(counts.get(), words.count);
      Array<Children> placed = allocate<Children>(words.count);
      grid_.each(words.count, typename Steps::Grow{on_device_.get(), words, level(length + 1),
                                                   below.get(), counts.get(), placed.get()});
      below = std::move(placed);
    }
    return true;
  }

  void descend() {
    const Words last = level(static_cast<int>(levels_.size()));
    Array<Mask> seeds = allocate<Mask>(last.count);
    grid_.each(last.count, typename Steps::SeedLast{on_device_.get(), last, seeds.get()});
    for (int length = folded_.goal - 1; length > 2; --length) {
      const Words words = level(length);
      const std::uint32_t below = level(length - 1).count;
      const Array<Mask> via = clear_masks(below);
      grid_.each(words.count,
                 typename Steps::HandOnSeeds{on_device_.get(), words, seeds.get(), via.get()});
      do {
        hook_(length, levels_.back().states, false);
      } while (grid_.tally(words.count, typename Steps::Sweep{words, via.get()}) != 0);
      seeds = clear_masks(below);
      signature_.good[length] =
          grid_.tally(words.count, typename Steps::SeedBelow{words, seeds.get()});
      if (signature_.good[length] == 0) return;
      levels_.pop_back();
      if constexpr (Snake::kCountsSwitches) {
        grid_.each(below,
                   typename Steps::AddSureSeeds{on_device_.get(), level(length - 1), seeds.get()});
      }
    }
    const Array<Mask> table = clear_masks(opening_masks(folded_.order));
    const Array<Signature> signature = grid_.upload(signature_);
    const Words pairs = folded_.goal > 2 ? level(2) : Words{};
    grid_.each(1, typename Steps::Open{on_device_.get(), level(1), pairs, seeds.get(), table.get(),
                                       signature.get()});
    signature_ = grid_.download(signature.get());
  }

  Grid& grid_;
  const FoldedGraph& folded_;
  const LevelHook& hook_;
  Array<FoldedGraph> on_device_;
  std::vector<OwnedLevel> levels_;
  Signature signature_;
};

template <class Grid>
Signature solve_on_grid(Grid& grid, const FoldedGraph& folded, const LevelHook& hook) {
  if (folded.switch_limit.applies())
    return GridSolve<Grid, SwitchingWord>(grid, folded, hook).run();
  return with_mask_for(folded.order, [&](auto mask) {
    return GridSolve<Grid, WideWord<decltype(mask)>>(grid, folded, hook).run();
  });
}

}  // namespace snakeg
