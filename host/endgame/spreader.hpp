// Fills tables of snakes, on all threads. Work goes in batches: first each part of a batch writes
// its gains down, and then the table takes them all in. Nothing is locked, and the batches are the
// same for any number of threads.
#pragma once

#include <functional>
#include <vector>

#include "endgame/folding.hpp"
#include "endgame/snake_table.hpp"
#include "endgame/tree_size.hpp"

namespace snakeg {

class Spreader {
 public:
  /// Writes down what follows from one snake and its apples.
  using Rule = std::function<void(const PackedSnake&, VertexSet, Gains&)>;

  Spreader(const Packing& packing, const Folding& folding, Allowance& allowance)
      : packing_(packing),
        allowance_(allowance),
        steps_per_gain_(folding.folds() ? 2 : 1),
        holding_(allowance) {}

  [[nodiscard]] SnakeTable new_table() const { return {packing_, allowance_}; }

  /// Applies the rule to each snake of `from`. The snakes that gain wait for `settle`.
  void seed(SnakeTable& table, const SnakeTable& from, const Rule& rule) {
    apply(table, from, rule, true);
  }
  /// Applies the rule to each snake that has gained an apple, until none has.
  void settle(SnakeTable& table, const Rule& rule);
  /// The snakes that pass, each with all vertices as its apples.
  SnakeTable select(const SnakeTable& from,
                    const std::function<bool(const PackedSnake&, VertexSet)>& passes);

  /// Seeds a table from depth-first searches. `step(stack, gains)` replaces the last node of a
  /// stack by its children. With `wants_one` it ends once the table has a snake.
  template <class Node, class Step>
  void search(SnakeTable& table, std::vector<Node> open, const Step& step, bool wants_one = false);

 private:
  static constexpr std::size_t kMostParts = 64;
  static constexpr std::int64_t kStepsPerNode = 2;

  void apply(SnakeTable& table, const SnakeTable& from, const Rule& rule, bool queues);
  /// One batch, which gives the number of gains.
  std::size_t run(SnakeTable& table, std::size_t parts, bool queues,
                  const std::function<void(std::size_t, Gains&)>& part);
  /// The same for items of like size. It gives the number of items that suits the next batch.
  std::size_t run_items(SnakeTable& table, std::size_t items, bool queues,
                        const std::function<void(std::size_t, Gains&)>& item);
  template <class Node, class Step>
  void refuse_hopeless(const std::vector<Node>& open, const Step& step);

  const Packing& packing_;
  Allowance& allowance_;
  std::int64_t steps_per_gain_;
  Holding holding_;
  std::size_t most_bytes_ = 0;
  std::vector<Gains> gains_;
};

template <class Node, class Step>
void Spreader::search(SnakeTable& table, std::vector<Node> open, const Step& step, bool wants_one) {
  constexpr std::size_t kNodesPerPart = 256;
  constexpr std::int64_t kNodesBeforeEstimate = 1 << 17;
  std::vector<std::vector<Node>> stacks;
  std::array<std::size_t, kMostParts> nodes{};
  // A search that ends in its first part is spared the cost of batches.
  std::size_t parts = 1;
  for (std::int64_t total = 0; !open.empty() && (table.empty() || !wants_one);) {
    stacks.resize(parts);
    for (std::vector<Node>& stack : stacks) {
      const auto first = open.end() - std::clamp<std::size_t>(open.size() / parts, 1, 16);
      stack.assign(first, open.end());
      open.erase(first, open.end());
    }
    run(table, parts, true, [&](std::size_t part, Gains& gains) {
      std::size_t done = 0;
      for (; !stacks[part].empty() && done + gains.work() < kNodesPerPart; ++done) {
        step(stacks[part], gains);
      }
      nodes[part] = done;
    });
    const std::int64_t total_before = total;
    for (std::size_t part = 0; part < parts; ++part) {
      open.insert(open.end(), stacks[part].begin(), stacks[part].end());
      total += nodes[part];
    }
    allowance_.spend(kStepsPerNode * (total - total_before));
    if (total_before < kNodesBeforeEstimate && total >= kNodesBeforeEstimate) {
      refuse_hopeless(open, step);
    }
    parts = std::min({2 * parts, open.size(), kMostParts});
  }
}

/// A search that would take many times the steps that are left is given up at once.
template <class Node, class Step>
void Spreader::refuse_hopeless(const std::vector<Node>& open, const Step& step) {
  constexpr double kMargin = 20;
  Gains gains(packing_);
  const auto cost = [&](std::vector<Node>& stack) {
    gains.clear();
    step(stack, gains);
    return kStepsPerNode + steps_per_gain_ * static_cast<std::int64_t>(gains.work());
  };
  const double steps = estimate_tree(open, cost, allowance_.deadline());
  if (steps > kMargin * static_cast<double>(allowance_.steps_left())) throw Exhausted();
}

}  // namespace snakeg
