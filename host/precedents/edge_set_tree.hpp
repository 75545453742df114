// Any number of sets of vertex pairs, searched for one that is disjoint from a given set.
//
// The sets lie in pages, which are the leaves of a binary trie. A page that overflows is split into
// the sets that have some pair and those that lack it. So the sets of one page have many pairs in
// common, and a search that bars one of those can skip the page. To find the pages that remain is
// the same problem again: the common pairs of each page are one set in a directory, which is made
// of pages too. So only an insertion follows the trie. Each set carries the time of its last use,
// so that the least recently used can be evicted.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "precedents/edge_set_page.hpp"
#include "system/huge_pages.hpp"

namespace snakeg {

/// Any clock that does not run backward.
using UseTime = std::uint32_t;

template <class Set>
class EdgeSetTree {
 public:
  /// A set that contains another in its page is not stored.
  void add(const Set& set, UseTime now);
  /// Is several times as fast for each set, if they are many. It drops only repeats, and reorders
  /// the sets.
  void add_all(std::span<Set> sets, UseTime now);
  /// A set with none of the barred pairs. Threads may call this at the same time.
  [[nodiscard]] std::optional<Set> find(const Set& barred, UseTime now) const;
  /// Keeps only the sets that have been added or found since then, and makes that the time 0.
  void forget_before(UseTime horizon);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const {
    return leaves_.size() * sizeof(Leaf) + directory_.size() * sizeof(EdgeSetPage<Set>);
  }

 private:
  struct Item {
    Set set;
    UseTime used;
  };
  struct Leaf {
    EdgeSetPage<Set> page;
    std::array<std::atomic<UseTime>, kSetsPerPage> last_use;
    int sets = 0;
  };
  /// The leaves come from blocks of growing size, and are all freed together.
  struct Memory {
    HugePageHeap heap;
    std::pmr::monotonic_buffer_resource leaves{&heap};
  };
  struct Node {
    /// The pair by which it is split, or -1 for a leaf.
    int pair = -1;
    /// The number of the leaf, or of the child with the sets that lack the pair. The other child
    /// follows that.
    std::uint32_t next = 0;
  };

  /// These take Items, or bare sets that are used `now`, which move through memory twice as fast.
  template <class Entry>
  void add_entries(std::span<Entry> items, UseTime now);
  template <class Entry>
  void insert(std::size_t at, std::span<Entry> items, UseTime now);
  template <class Entry>
  void build(std::size_t at, std::span<Entry> items, UseTime now);
  template <class Entry>
  std::optional<int> pair_to_split_by(std::span<Entry> items);
  void append_items(const Leaf& leaf, std::vector<Item>& items) const;
  std::uint32_t new_leaf();
  void set_common_pairs(std::size_t leaf, const Set& pairs);
  void note_pairs(const Set& pairs);

  std::vector<Node> nodes_;
  std::unique_ptr<Memory> memory_ = std::make_unique<Memory>();
  std::vector<Leaf*> leaves_;
  /// For each leaf, the pairs that all its sets have: in a list, and in pages.
  std::vector<Set> common_;
  std::vector<EdgeSetPage<Set>> directory_;
  /// The pairs that any set has, and a list of them. It begins with those that most sets have,
  /// which rule out the most, so that a scan ends soon.
  Set in_any_ = 0;
  std::vector<std::uint16_t> by_frequency_;
  /// For each pair, how many of the sets that were sampled for a split have it.
  std::array<std::uint64_t, kCapacity<Set>> holders_{};
  std::size_t size_ = 0;
};

extern template class EdgeSetTree<EdgeSet>;
extern template class EdgeSetTree<LargeEdgeSet>;

}  // namespace snakeg
