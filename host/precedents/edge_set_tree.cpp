#include "precedents/edge_set_tree.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdlib>
#include <functional>

#include "system/mixer.hpp"
#include "tuning/precedents.hpp"

namespace snakeg {
namespace {

template <class Entry>
const auto& set_of(const Entry& entry) {
  if constexpr (requires { entry.set; }) {
    return entry.set;
  } else {
    return entry;
  }
}

template <class Entry>
UseTime time_of(const Entry& entry, UseTime now) {
  if constexpr (requires { entry.used; }) {
    return entry.used;
  } else {
    return now;
  }
}

template <class Set>
bool has_pair(const Set& set, int pair) {
  return has(word_of(set, pair / 64), pair % 64);
}

/// Moves the items that lack the pair to the front, and counts them. This is Lomuto's partition
/// without its branch, which could not be predicted.
template <class Item>
std::size_t partition_by(std::span<Item> items, int pair) {
  std::size_t lacking = 0;
  for (Item& place : items) {
    const Item item = place;
    place = items[lacking];
    items[lacking] = item;
    lacking += has_pair(set_of(item), pair) ? 0 : 1;
  }
  return lacking;
}

/// Moves one item for each set to the front, and gives those.
template <class Item>
std::span<Item> without_repeats(std::span<Item> items) {
  // A hash table with linear probing, of the places of the kept items, counted from 1.
  std::vector<std::uint32_t> table(std::bit_ceil(4 * items.size()));
  std::uint32_t kept = 0;
  for (const Item& item : items) {
    std::uint64_t at = 0;
    for (int i = 0; i < kCapacity<std::remove_cvref_t<decltype(set_of(item))>> / 64; ++i) {
      at = mixed_bits(at + word_of(set_of(item), i));
    }
    for (at &= table.size() - 1; table[at] != 0 && set_of(items[table[at] - 1]) != set_of(item);) {
      at = (at + 1) & (table.size() - 1);
    }
    if (table[at] != 0) continue;
    items[kept] = item;
    table[at] = ++kept;
  }
  return items.first(kept);
}

}  // namespace

template <class Set>
void EdgeSetTree<Set>::add(const Set& set, UseTime now) {
  if (nodes_.empty()) nodes_.push_back({.next = new_leaf()});
  note_pairs(set);
  std::size_t at = 0;
  while (nodes_[at].pair >= 0) at = nodes_[at].next + (has_pair(set, nodes_[at].pair) ? 1 : 0);
  Leaf& leaf = *leaves_[nodes_[at].next];
  if (PageRow within; leaf.page.find(BarredPairs(~set, by_frequency_), within)) {
    return leaf.last_use[within.last()].store(now, std::memory_order_relaxed);
  }
  Item item{set, now};
  insert(at, std::span(&item, 1), now);
}

template <class Set>
void EdgeSetTree<Set>::add_all(std::span<Set> sets, UseTime now) {
  add_entries(sets, now);
}

template <class Set>
template <class Entry>
void EdgeSetTree<Set>::add_entries(std::span<Entry> items, UseTime now) {
  if (items.empty()) return;
  if (nodes_.empty()) nodes_.push_back({.next = new_leaf()});
  Set pairs = 0;
  for (const Entry& item : items) pairs |= set_of(item);
  note_pairs(pairs);
  insert(0, items, now);
}

/// Adds the items to the subtree of a node.
template <class Set>
template <class Entry>
void EdgeSetTree<Set>::insert(std::size_t at, std::span<Entry> items, UseTime now) {
  if (items.empty()) return;
  const Node node = nodes_[at];
  if (node.pair >= 0) {
    const std::size_t lacking = partition_by(items, node.pair);
    insert(node.next, items.first(lacking), now);
    return insert(node.next + 1, items.subspan(lacking), now);
  }
  Leaf& leaf = *leaves_[node.next];
  if (items.size() == 1 && leaf.sets < kSetsPerPage) {
    leaf.page.toggle(leaf.sets, set_of(items[0]));
    leaf.last_use[leaf.sets++].store(time_of(items[0], now), std::memory_order_relaxed);
    ++size_;
    return set_common_pairs(node.next, common_[node.next] & set_of(items[0]));
  }
  if (leaf.sets == 0) return build(at, items, now);
  std::vector<Item> all;
  all.reserve(items.size() + leaf.sets);
  for (const Entry& item : items) all.push_back({set_of(item), time_of(item, now)});
  append_items(leaf, all);
  size_ -= std::exchange(leaf.sets, 0);
  leaf.page = {};
  build(at, std::span(all), now);
}

/// Turns an empty leaf into a subtree with these items, of which there must be some.
template <class Set>
template <class Entry>
void EdgeSetTree<Set>::build(std::size_t at, std::span<Entry> items, UseTime now) {
  const std::uint32_t number = nodes_[at].next;
  if (items.size() > kSetsPerPage) {
    const std::optional<int> pair = pair_to_split_by(items);
    if (!pair) return build(at, without_repeats(items), now);
    const auto children = static_cast<std::uint32_t>(nodes_.size());
    nodes_[at] = {*pair, children};
    nodes_.push_back({.next = number});
    nodes_.push_back({.next = new_leaf()});
    const std::size_t lacking = partition_by(items, *pair);
    build(children, items.first(lacking), now);
    return build(children + 1, items.subspan(lacking), now);
  }
  items = without_repeats(items);
  Leaf& leaf = *leaves_[number];
  Set common = ~Set{0};
  leaf.page.fill(items.size(), [&](std::size_t slot) { return set_of(items[slot]); });
  for (const Entry& item : items) {
    leaf.last_use[leaf.sets++].store(time_of(item, now), std::memory_order_relaxed);
    common &= set_of(item);
  }
  size_ += items.size();
  set_common_pairs(number, common);
}

/// It is empty if a sample of the items has only one set.
template <class Set>
template <class Entry>
std::optional<int> EdgeSetTree<Set>::pair_to_split_by(std::span<Entry> items) {
  EdgeSetPage<Set> sample;
  sample.fill(kSetsPerPage,
              [&](std::size_t slot) { return set_of(items[slot * items.size() / kSetsPerPage]); });
  std::optional<int> best;
  int least_distance = kSetsPerPage;
  for (const int pair : by_frequency_) {
    const int holders = sample.holders(pair);
    holders_[pair] += holders;
    const int distance = std::abs(holders - kSetsPerPage / tuning::kSplitRarity);
    if (holders == 0 || holders == kSetsPerPage || distance >= least_distance) continue;
    least_distance = distance;
    best = pair;
  }
  std::ranges::sort(by_frequency_, std::greater{}, [&](int pair) { return holders_[pair]; });
  return best;
}

template <class Set>
void EdgeSetTree<Set>::append_items(const Leaf& leaf, std::vector<Item>& items) const {
  std::array<Set, kSetsPerPage> sets;
  leaf.page.copy_to(std::span(sets).first(leaf.sets));
  for (int slot = 0; slot < leaf.sets; ++slot) {
    items.push_back({sets[slot], leaf.last_use[slot].load(std::memory_order_relaxed)});
  }
}

template <class Set>
std::uint32_t EdgeSetTree<Set>::new_leaf() {
  const std::size_t number = leaves_.size();
  leaves_.push_back(std::pmr::polymorphic_allocator<>(&memory_->leaves).new_object<Leaf>());
  common_.push_back(~Set{0});
  if (number % kSetsPerPage == 0) directory_.emplace_back();
  directory_.back().toggle(static_cast<int>(number % kSetsPerPage), common_.back());
  return static_cast<std::uint32_t>(number);
}

template <class Set>
void EdgeSetTree<Set>::set_common_pairs(std::size_t leaf, const Set& pairs) {
  directory_[leaf / kSetsPerPage].toggle(static_cast<int>(leaf % kSetsPerPage),
                                         std::exchange(common_[leaf], pairs) ^ pairs);
}

template <class Set>
void EdgeSetTree<Set>::note_pairs(const Set& pairs) {
  each_pair(pairs & ~in_any_, [&](int pair) { by_frequency_.push_back(pair); });
  in_any_ |= pairs;
}

template <class Set>
std::optional<Set> EdgeSetTree<Set>::find(const Set& barred, UseTime now) const {
  if (size_ == 0) return std::nullopt;
  const BarredPairs list(barred, by_frequency_);
  for (std::size_t page = 0; page < directory_.size(); ++page) {
    PageRow open;
    if (!directory_[page].find(list, open)) continue;
    for (std::size_t word = 0; word < open.words.size(); ++word) {
      for (const int place : Members(open.words[word])) {
        Leaf& leaf = *leaves_[page * kSetsPerPage + 64 * word + place];
        PageRow found;
        if (!leaf.page.find(list, found)) continue;
        leaf.last_use[found.last()].store(now, std::memory_order_relaxed);
        return leaf.page.at(found.last(), in_any_ & ~barred);
      }
    }
  }
  return std::nullopt;
}

template <class Set>
void EdgeSetTree<Set>::forget_before(UseTime horizon) {
  std::vector<Item> items;
  items.reserve(size_);
  for (const Leaf* leaf : leaves_) append_items(*leaf, items);
  std::erase_if(items, [&](const Item& item) { return item.used < horizon; });
  for (Item& item : items) item.used -= horizon;
  *this = {};
  add_entries(std::span(items), 0);
}

template class EdgeSetTree<EdgeSet>;
template class EdgeSetTree<LargeEdgeSet>;

}  // namespace snakeg
