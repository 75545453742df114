#include "solve/edge_set_index.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <random>
#include <utility>

namespace snakeg {
namespace {

using Row = EdgeSetPage::Row;

/// The last set that is not vacant and has none of the barred pairs, or -1. The vectors must be of
/// the processor's own width: the compiler moves wider ones through memory, ten times slower.
template <std::size_t kBytes>
[[gnu::always_inline]] inline int scan(const Row* rows, const Row& vacant, EdgeSet barred) {
  using Vector [[gnu::vector_size(kBytes), gnu::may_alias]] = std::uint64_t;
  constexpr std::size_t kVectors = sizeof(Row) / kBytes;
  Vector ruled_out[kVectors];
#pragma GCC unroll 4
  for (std::size_t i = 0; i < kVectors; ++i)
    ruled_out[i] = reinterpret_cast<const Vector*>(&vacant)[i];
  for (int half = 0; half < 2; ++half, barred >>= 64, rows += 64) {
    for (const int pair : Members(static_cast<std::uint64_t>(barred))) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < kVectors; ++i) {
        ruled_out[i] |= reinterpret_cast<const Vector*>(rows + pair)[i];
      }
    }
  }
  Row result;
  std::memcpy(&result, ruled_out, sizeof result);
  std::uint64_t everywhere = ~std::uint64_t{0};
  for (const std::uint64_t word : result.words) everywhere &= word;
  if (~everywhere == 0) return -1;
  int word = result.words.size() - 1;
  while (~result.words[word] == 0) --word;
  return 64 * word + highest(~result.words[word]);
}

int scan_plain(const Row* rows, const Row& vacant, EdgeSet barred) {
  return scan<16>(rows, vacant, barred);
}

#ifdef __x86_64__
[[gnu::target("avx2,bmi")]] int scan_avx2(const Row* rows, const Row& vacant, EdgeSet barred) {
  return scan<32>(rows, vacant, barred);
}
[[gnu::target("avx512f,bmi")]] int scan_avx512(const Row* rows, const Row& vacant, EdgeSet barred) {
  return scan<64>(rows, vacant, barred);
}
#endif

auto fastest_scan() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("bmi")) return scan_avx512;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) return scan_avx2;
#endif
  return scan_plain;
}

}  // namespace

void EdgeSetPage::put(int slot, EdgeSet edges) {
  each_pair(sets_[slot] ^ edges, [&](int pair) { rows_[pair].words[slot / 64] ^= bit(slot % 64); });
  vacant_.words[slot / 64] &= ~bit(slot % 64);
  sets_[slot] = edges;
}

int EdgeSetPage::find(EdgeSet barred) const {
  static const auto scan_page = fastest_scan();
  return scan_page(rows_.data(), vacant_, barred);
}

void EdgeSetRing::add(EdgeSet edges) {
  if (on_newest_ == EdgeSetPage::kSets) {
    on_newest_ = 0;
    newest_ = (newest_ + 1) % most_pages_;
    if (newest_ == pages()) pages_.emplace_back();
  }
  pages_[newest_].put(on_newest_++, edges);
}

std::optional<EdgeSet> EdgeSetRing::find(EdgeSet barred, int age) const {
  if (age >= pages()) return std::nullopt;
  const EdgeSetPage& page = pages_[age <= newest_ ? newest_ - age : newest_ - age + pages()];
  const int slot = page.find(barred);
  if (slot < 0) return std::nullopt;
  return page.at(slot);
}

void EdgeSetTree::add(EdgeSet edges, Time now) {
  if (nodes_.empty()) nodes_.emplace_back();
  add(edges, now, 0);
}

void EdgeSetTree::add(EdgeSet edges, Time now, std::size_t at) {
  for (;; at = nodes_[at].halves + ((edges & nodes_[at].pair) != 0 ? 1 : 0)) {
    Node& node = nodes_[at];
    // Equal sets could fill a page that no pair splits.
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
  // A search that bars a common pair is rare. So it pays to split off few sets, by a rare one.
  constexpr int kBestHolders = EdgeSetPage::kSets / 6;
  Node& node = nodes_[at];
  const std::unique_ptr<Leaf> leaf = std::move(node.leaf);
  std::array<int, 8 * sizeof(EdgeSet)> holders{};
  for (int slot = 0; slot < leaf->sets; ++slot) {
    each_pair(leaf->page.at(slot), [&](int pair) { ++holders[pair]; });
  }
  const auto miss = [&](int sets) {
    return sets % EdgeSetPage::kSets == 0 ? EdgeSetPage::kSets : std::abs(sets - kBestHolders);
  };
  node.pair = EdgeSet{1} << (std::ranges::min_element(holders, {}, miss) - holders.begin());
  node.halves = nodes_.size();
  nodes_.resize(nodes_.size() + 2);
  size_ -= leaf->sets;
  for (int slot = 0; slot < leaf->sets; ++slot) add(leaf->page.at(slot), leaf->last_use[slot], at);
}

std::optional<EdgeSet> EdgeSetTree::find(EdgeSet barred, Time now) const {
  // The leaves are listed first, by a loop that does not branch on what it reads.
  thread_local std::vector<std::uint32_t> room;
  if (room.size() < 2 * nodes_.size() + 2) room.resize(4 * nodes_.size() + 2);
  std::uint32_t* const queue = room.data();
  std::uint32_t* const leaves = queue + nodes_.size() + 2;
  std::size_t queued = nodes_.empty() ? 0 : 1;
  std::size_t listed = 0;
  queue[0] = 0;
  for (std::size_t next = 0; next < queued; ++next) {
    const Node& node = nodes_[queue[next]];
    const std::size_t is_open = (node.in_all & barred) == 0 ? 1 : 0;
    const std::size_t is_split = node.halves != 0 ? 1 : 0;
    leaves[listed] = queue[next];
    listed += is_open & ~is_split;
    queue[queued] = node.halves;
    queue[queued + 1] = node.halves + 1;
    queued += (is_open & is_split) << ((node.pair & barred) == 0 ? 1 : 0);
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
  for (const Node& node : std::exchange(nodes_, {})) {
    for (int slot = 0; node.leaf && slot < node.leaf->sets; ++slot) {
      const Time used = node.leaf->last_use[slot];
      if (used >= horizon) kept.emplace_back(node.leaf->page.at(slot), used);
    }
  }
  // The first few hundred choose the first split, so they should be a fair sample.
  std::shuffle(kept.begin(), kept.end(), std::minstd_rand(horizon));
  size_ = 0;
  for (const auto& [edges, used] : kept) add(edges, used);
}

}  // namespace snakeg
