// Knuth's estimate of the cost of a search tree. A random walk goes from a root to a leaf, and each
// node on it stands for as many nodes as the product of the numbers of children above it. The mean
// over all walks is the true cost. A few walks often give too little, and seldom many times too
// much.
#pragma once

#include <random>
#include <vector>

#include "system/deadline.hpp"
#include "tuning/endgame.hpp"

namespace snakeg {

/// `step(stack)` replaces the last node of a stack by its children, and gives what that costs.
template <class Node, class Step>
double estimate_tree(const std::vector<Node>& roots, const Step& step, const Deadline& deadline) {
  if (roots.empty()) return 0;
  // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): it must repeat.
  std::minstd_rand random(1);
  const std::size_t rounds = tuning::kLeastWalks / roots.size() + 1;
  double cost = 0;
  std::vector<Node> stack;
  for (std::size_t walk = 0; walk < rounds * roots.size(); ++walk) {
    stack.assign(1, roots[walk % roots.size()]);
    for (double weight = 1.0 / static_cast<double>(rounds); !stack.empty();) {
      cost += weight * static_cast<double>(step(stack));
      weight *= static_cast<double>(stack.size());
      if (stack.size() > 1) stack.assign(1, Node(stack[random() % stack.size()]));
    }
    deadline.check();
  }
  return cost;
}

}  // namespace snakeg
