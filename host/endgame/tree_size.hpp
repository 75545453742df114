// Knuth's estimate of a search tree: a random walk down it multiplies up the numbers of children.
// Its mean is the true size, so it is often too small, and seldom many times too large.
#pragma once

#include <random>
#include <vector>

#include "system/deadline.hpp"

namespace snakeg {

/// `step(stack)` replaces the last node of a stack by its children, and gives what that costs.
template <class Node, class Step>
double estimate_tree(const std::vector<Node>& roots, const Step& step, const Deadline& deadline) {
  constexpr std::size_t kLeastWalks = 512;
  if (roots.empty()) return 0;
  // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): it must repeat.
  std::minstd_rand random(1);
  const std::size_t rounds = kLeastWalks / roots.size() + 1;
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
