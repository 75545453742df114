// Any number of sets of vertex pairs, searched for one that is disjoint from a given set.
//
// It is a binary trie whose leaves are pages. A full page is split into the sets that have some
// pair and those that lack it, so a query that bars the pair skips one subtree. Each node also
// knows the pairs that all sets below it have, which rules out more subtrees, and those that any
// has, which shortens the scan of a page. Each set carries the time of its last use, so that the
// least recently used can be evicted.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "precedents/edge_set_page.hpp"

namespace snakeg {

class EdgeSetTree {
 public:
  /// Any clock that does not run backward.
  using Time = std::uint64_t;

  void add(EdgeSet edges, Time now);
  /// A set with none of the barred pairs. Threads may call this at the same time.
  [[nodiscard]] std::optional<EdgeSet> find(EdgeSet barred, Time now) const;
  /// Keeps only the sets that have been added or found since then.
  void forget_before(Time horizon);

  /// Calls visit(edges, time of last use) for each set.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const Node& node : nodes_) {
      for (int slot = 0; node.leaf && slot < node.leaf->sets; ++slot) {
        visit(node.leaf->page.at(slot), node.leaf->last_use[slot].load(std::memory_order_relaxed));
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return (nodes_.size() + 1) / 2 * sizeof(Leaf); }

 private:
  struct Leaf {
    EdgeSetPage page;
    int sets = 0;
    std::array<std::atomic<Time>, EdgeSetPage::kSets> last_use{};
  };
  struct alignas(64) Node {
    /// The pairs that all sets below have, and those that any has.
    EdgeSet in_all = ~EdgeSet{0};
    EdgeSet in_any = 0;
    /// The pair by which it is split, or none.
    EdgeSet pair = 0;
    /// The child with the sets that lack that pair, or 0 for a leaf. The other child follows it.
    std::uint32_t children = 0;
    std::unique_ptr<Leaf> leaf = std::make_unique<Leaf>();
  };

  void add(EdgeSet edges, Time now, std::size_t at);
  void split(std::size_t at);

  std::vector<Node> nodes_;
  std::size_t size_ = 0;
};

}  // namespace snakeg
