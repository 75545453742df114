#include "solve/edge_set_index.hpp"

#include <cstdlib>
#include <cstring>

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

void EdgeSetPage::change(int slot, EdgeSet pairs) {
  each_pair(pairs, [&](int pair) { rows_[pair].words[slot / 64] ^= bit(slot % 64); });
  vacant_.words[slot / 64] &= ~bit(slot % 64);
}

EdgeSet EdgeSetPage::at(int slot) const {
  EdgeSet edges = 0;
  for (std::size_t pair = rows_.size(); pair-- > 0;) {
    edges = edges << 1 | (rows_[pair].words[slot / 64] >> slot % 64 & 1);
  }
  return edges;
}

int EdgeSetPage::holders(int pair) const {
  int sets = 0;
  for (const std::uint64_t word : rows_[pair].words) sets += count(word);
  return sets;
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
  Page& page = pages_[newest_];
  const int slot = on_newest_++;
  page.by_pair.change(slot, page.sets[slot] ^ edges);
  page.sets[slot] = edges;
}

std::optional<EdgeSet> EdgeSetRing::find(EdgeSet barred, int age) const {
  if (age >= pages()) return std::nullopt;
  const Page& page = pages_[age <= newest_ ? newest_ - age : newest_ - age + pages()];
  const int slot = page.by_pair.find(barred);
  if (slot < 0) return std::nullopt;
  return page.sets[slot];
}

void EdgeSetTree::add(EdgeSet edges) {
  if (nodes_.empty()) nodes_.emplace_back();
  add(edges, 0);
}

void EdgeSetTree::add(EdgeSet edges, std::size_t at) {
  Node& node = nodes_[at];
  // Equal sets could fill a page that no pair splits.
  if (node.page && node.page->find(node.in_any & ~edges) >= 0) return;
  node.in_all &= edges;
  node.in_any |= edges;
  if (!node.page) return add(edges, node.halves + static_cast<int>(edges >> node.pair & 1));
  node.page->change(node.sets, edges);
  if (++node.sets == EdgeSetPage::kSets) split(at);
}

void EdgeSetTree::split(std::size_t at) {
  Node& node = nodes_[at];
  const std::unique_ptr<EdgeSetPage> page = std::move(node.page);
  int least_surplus = EdgeSetPage::kSets;
  each_pair(node.in_any, [&](int pair) {
    const int surplus = std::abs(2 * page->holders(pair) - EdgeSetPage::kSets);
    if (surplus < least_surplus) node.pair = pair;
    least_surplus = std::min(least_surplus, surplus);
  });
  node.halves = nodes_.size();
  nodes_.resize(nodes_.size() + 2);
  for (int slot = 0; slot < EdgeSetPage::kSets; ++slot) add(page->at(slot), at);
}

std::optional<EdgeSet> EdgeSetTree::find(EdgeSet barred, std::size_t at) const {
  const Node& node = nodes_[at];
  if ((node.in_all & barred) != 0) return std::nullopt;
  if (node.page) {
    const int slot = node.page->find(barred & node.in_any);
    return slot < 0 ? std::nullopt : std::optional(node.page->at(slot));
  }
  const std::optional<EdgeSet> found = find(barred, node.halves);
  return found ? found : find(barred, node.halves + 1);
}

}  // namespace snakeg
