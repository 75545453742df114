#include "solve/edge_set_index.hpp"

#include <cstring>

namespace snakeg {
namespace {

using Row = EdgeSetIndex::Row;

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

void EdgeSetIndex::add(EdgeSet edges) {
  if (on_newest_ == kSetsOnPage) {
    on_newest_ = 0;
    newest_ = (newest_ + 1) % most_pages_;
    if (newest_ == pages()) pages_.emplace_back().vacant.words.fill(~std::uint64_t{0});
  }
  Page& page = pages_[newest_];
  const int slot = on_newest_++;
  each_pair(page.sets[slot] ^ edges,
            [&](int pair) { page.rows[pair].words[slot / 64] ^= bit(slot % 64); });
  page.vacant.words[slot / 64] &= ~bit(slot % 64);
  page.sets[slot] = edges;
}

std::optional<EdgeSet> EdgeSetIndex::find(EdgeSet barred, int age) const {
  static const auto scan_page = fastest_scan();
  if (age >= pages()) return std::nullopt;
  const Page& page = pages_[age <= newest_ ? newest_ - age : newest_ - age + pages()];
  const int slot = scan_page(page.rows.data(), page.vacant, barred);
  if (slot < 0) return std::nullopt;
  return page.sets[slot];
}

}  // namespace snakeg
