#include "precedents/edge_set_tree.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <random>
#include <utility>

#include "tuning/precedents.hpp"

namespace snakeg {

void EdgeSetTree::add(EdgeSet edges, Time now) {
  if (nodes_.empty()) nodes_.emplace_back();
  add(edges, now, 0);
}

void EdgeSetTree::add(EdgeSet edges, Time now, std::size_t at) {
  for (;; at = nodes_[at].children + ((edges & nodes_[at].pair) != 0 ? 1 : 0)) {
    Node& node = nodes_[at];
    // A set that contains a stored one is useless. Dropping it also keeps the sets of a page
    // distinct, so that some pair splits them.
    const int slot = node.leaf ? node.leaf->page.find(node.in_any & ~edges) : -1;
    if (slot >= 0) return node.leaf->last_use[slot].store(now, std::memory_order_relaxed);
    node.in_all &= edges;
    node.in_any |= edges;
    if (node.leaf) break;
  }
  Leaf& leaf = *nodes_[at].leaf;
  leaf.page.put(leaf.sets, edges);
  leaf.last_use[leaf.sets].store(now, std::memory_order_relaxed);
  ++size_;
  if (++leaf.sets == EdgeSetPage::kSets) split(at);
}

void EdgeSetTree::split(std::size_t at) {
  constexpr int kBestHolders = EdgeSetPage::kSets / tuning::kSplitRarity;
  Node& node = nodes_[at];
  const std::unique_ptr<Leaf> leaf = std::move(node.leaf);
  std::array<int, kEdgeSetBits> holders{};
  for (int slot = 0; slot < leaf->sets; ++slot) {
    each_pair(leaf->page.at(slot), [&](int pair) { ++holders[pair]; });
  }
  // A pair that all sets have, or none, would not split them.
  const auto distance = [&](int sets) {
    return sets % EdgeSetPage::kSets == 0 ? EdgeSetPage::kSets : std::abs(sets - kBestHolders);
  };
  const auto pair = std::ranges::min_element(holders, {}, distance) - holders.begin();
  assert(holders[pair] > 0 && holders[pair] < EdgeSetPage::kSets);
  node.pair = EdgeSet{1} << pair;
  node.children = nodes_.size();
  nodes_.resize(nodes_.size() + 2);
  size_ -= leaf->sets;
  for (int slot = 0; slot < leaf->sets; ++slot) add(leaf->page.at(slot), leaf->last_use[slot], at);
}

std::optional<EdgeSet> EdgeSetTree::find(EdgeSet barred, Time now) const {
  // The leaves to scan are listed first, breadth first. The loop always writes a node and its two
  // children, and only then decides whether to count them, so that it has no branch to mispredict.
  thread_local std::vector<std::uint32_t> scratch;
  if (scratch.size() < 2 * nodes_.size() + 2) scratch.resize(4 * nodes_.size() + 2);
  std::uint32_t* const queue = scratch.data();
  std::uint32_t* const leaves = queue + nodes_.size() + 2;
  std::size_t queued = nodes_.empty() ? 0 : 1;
  std::size_t listed = 0;
  queue[0] = 0;
  for (std::size_t next = 0; next < queued; ++next) {
    const Node& node = nodes_[queue[next]];
    const std::size_t may_match = (node.in_all & barred) == 0 ? 1 : 0;
    const std::size_t is_split = node.children != 0 ? 1 : 0;
    leaves[listed] = queue[next];
    listed += may_match & ~is_split;
    queue[queued] = node.children;
    queue[queued + 1] = node.children + 1;
    queued += (may_match & is_split) << ((node.pair & barred) == 0 ? 1 : 0);
  }
  for (std::size_t i = 0; i < listed; ++i) {
    const Node& node = nodes_[leaves[i]];
    const int slot = node.leaf->page.find(barred & node.in_any);
    if (slot < 0) continue;
    node.leaf->last_use[slot].store(now, std::memory_order_relaxed);
    return node.leaf->page.at(slot);
  }
  return std::nullopt;
}

void EdgeSetTree::forget_before(Time horizon) {
  std::vector<std::pair<EdgeSet, Time>> kept;
  for_each([&](EdgeSet edges, Time used) {
    if (used >= horizon) kept.emplace_back(edges, used);
  });
  nodes_.clear();
  // The first page of sets chooses the split at the root, so it should be a fair sample.
  std::shuffle(kept.begin(), kept.end(), std::minstd_rand(horizon));
  size_ = 0;
  for (const auto& [edges, used] : kept) add(edges, used);
}

}  // namespace snakeg
