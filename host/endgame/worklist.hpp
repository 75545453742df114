// The worklist algorithm over a SnakeTable, on all idle threads. A rule says what follows from one
// snake and its apples. It is applied to each snake whose apples have grown, until there is none,
// which gives the least fixed point. The first snakes come from another table, or from a
// depth-first search.
//
// The work is bulk-synchronous. A batch of snakes is cut into parts, and each part writes its
// updates into a buffer of its own. Then the table merges all buffers. Nothing is locked, and the
// batches are the same for any number of threads, so the count of steps is too.
#pragma once

#include <functional>
#include <vector>

#include "endgame/folding.hpp"
#include "endgame/snake_table.hpp"
#include "endgame/tree_size.hpp"
#include "tuning/endgame.hpp"

namespace snakeg {

/// What the work of one step costs on this type of set.
template <class Set>
inline constexpr std::int64_t kStepsFor =
    kCapacity<Set> == kMaxOrder ? 1 : tuning::kStepsPerWideStep;

template <class Set>
class Worklist {
 public:
  /// Adds to the buffer what follows from one snake and its apples. It may run on several threads
  /// at once.
  using Rule = std::function<void(const PackedSnake<Set>&, Set, UpdateBuffer<Set>&)>;

  Worklist(const Packing<Set>& packing, const Folding<Set>& folding, Allowance& allowance)
      : packing_(packing),
        allowance_(allowance),
        steps_per_update_((folding.folds() ? 2 : 1) * kStepsFor<Set>),
        reservation_(allowance) {}

  [[nodiscard]] SnakeTable<Set> new_table() const { return {packing_, allowance_}; }

  /// Applies the rule to each snake of `from`. The snakes that gain wait for `settle`.
  void seed(SnakeTable<Set>& table, const SnakeTable<Set>& from, const Rule& rule) {
    apply(table, from, rule, true);
  }
  /// Applies the rule to each snake that has gained an apple, until none has.
  void settle(SnakeTable<Set>& table, const Rule& rule);
  /// The snakes that pass, each with all vertices as its apples.
  SnakeTable<Set> select(const SnakeTable<Set>& from,
                         const std::function<bool(const PackedSnake<Set>&, Set)>& passes);

  /// Seeds a table from depth-first searches. `step(stack, gains)` replaces the last node of a
  /// stack by its children. With `wants_one` it ends once the table has a snake.
  template <class Node, class Step>
  void search(SnakeTable<Set>& table, std::vector<Node> open, const Step& step,
              bool wants_one = false);

 private:
  void apply(SnakeTable<Set>& table, const SnakeTable<Set>& from, const Rule& rule, bool queues);
  /// Runs one batch, and returns the amount of work in its buffers.
  std::size_t run(SnakeTable<Set>& table, std::size_t parts, bool queues,
                  const std::function<void(std::size_t, UpdateBuffer<Set>&)>& part);
  /// The same for items of similar cost, which it cuts into parts. It returns the number of items
  /// that suits the next batch.
  std::size_t run_items(SnakeTable<Set>& table, std::size_t items, bool queues,
                        const std::function<void(std::size_t, UpdateBuffer<Set>&)>& item);
  template <class Node, class Step>
  void refuse_hopeless(const std::vector<Node>& open, const Step& step);

  const Packing<Set>& packing_;
  Allowance& allowance_;
  std::int64_t steps_per_update_;
  MemoryReservation reservation_;
  std::size_t most_bytes_ = 0;
  std::vector<UpdateBuffer<Set>> buffers_;
};

template <class Set>
template <class Node, class Step>
void Worklist<Set>::search(SnakeTable<Set>& table, std::vector<Node> open, const Step& step,
                           bool wants_one) {
  std::vector<std::vector<Node>> stacks;
  std::array<std::size_t, tuning::kMostParts> nodes{};
  // It starts with one part and doubles that, so a small search does not pay for many.
  std::size_t parts = 1;
  for (std::int64_t total = 0; !open.empty() && (table.empty() || !wants_one);) {
    stacks.resize(parts);
    for (std::vector<Node>& stack : stacks) {
      const auto first =
          open.end() - std::clamp<std::size_t>(open.size() / parts, 1, tuning::kMostRootsPerPart);
      stack.assign(first, open.end());
      open.erase(first, open.end());
    }
    run(table, parts, true, [&](std::size_t part, UpdateBuffer<Set>& updates) {
      std::size_t done = 0;
      for (; !stacks[part].empty() && done + updates.work() < tuning::kNodesPerPart; ++done) {
        step(stacks[part], updates);
      }
      nodes[part] = done;
    });
    const std::int64_t total_before = total;
    for (std::size_t part = 0; part < parts; ++part) {
      open.insert(open.end(), stacks[part].begin(), stacks[part].end());
      total += nodes[part];
    }
    allowance_.spend(kStepsFor<Set> * tuning::kStepsPerNode * (total - total_before));
    if (total_before < tuning::kNodesBeforeEstimate && total >= tuning::kNodesBeforeEstimate) {
      refuse_hopeless(open, step);
    }
    parts = std::min({2 * parts, open.size(), tuning::kMostParts});
  }
}

/// Throws Exhausted if the rest of a search is estimated to take many times the steps that are
/// left.
template <class Set>
template <class Node, class Step>
void Worklist<Set>::refuse_hopeless(const std::vector<Node>& open, const Step& step) {
  UpdateBuffer<Set> updates(packing_);
  const auto cost = [&](std::vector<Node>& stack) {
    updates.clear();
    step(stack, updates);
    return kStepsFor<Set> * tuning::kStepsPerNode +
           steps_per_update_ * static_cast<std::int64_t>(updates.work());
  };
  const double steps = estimate_tree(open, cost, allowance_.deadline());
  if (steps > tuning::kHopelessMargin * static_cast<double>(allowance_.steps_left()))
    throw Exhausted();
}

}  // namespace snakeg
