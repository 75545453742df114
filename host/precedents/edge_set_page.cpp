#include "precedents/edge_set_page.hpp"

#include <cassert>
#include <cstring>

#include "system/instruction_set.hpp"

namespace snakeg {
namespace {

using Row = EdgeSetPage::Row;

/// The last set that is not vacant and has none of the barred pairs, or -1. The vectors must be of
/// the processor's own width, because the compiler moves wider ones through memory, which is ten
/// times slower.
template <std::size_t kBytes>
[[gnu::always_inline]] inline int scan(const Row* rows, const Row& vacant, EdgeSet barred) {
  using Vector [[gnu::vector_size(kBytes), gnu::may_alias]] = std::uint64_t;
  constexpr std::size_t kVectors = sizeof(Row) / kBytes;
  Vector ruled_out[kVectors];
#pragma GCC unroll 4
  for (std::size_t i = 0; i < kVectors; ++i) {
    ruled_out[i] = reinterpret_cast<const Vector*>(&vacant)[i];
  }
  for (int half = 0; half < kEdgeSetBits / 64; ++half, barred >>= 64, rows += 64) {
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

int scan_portable(const Row* rows, const Row& vacant, EdgeSet barred) {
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

}  // namespace

void EdgeSetPage::put(int slot, EdgeSet edges) {
  assert(slot >= 0 && slot < kSets);
  each_pair(sets_[slot] ^ edges, [&](int pair) { rows_[pair].words[slot / 64] ^= bit(slot % 64); });
  vacant_.words[slot / 64] &= ~bit(slot % 64);
  sets_[slot] = edges;
}

int EdgeSetPage::find(EdgeSet barred) const {
#ifdef __x86_64__
  const InstructionSet instructions = instruction_set();
  if (instructions == InstructionSet::avx512) return scan_avx512(rows_.data(), vacant_, barred);
  if (instructions == InstructionSet::avx2) return scan_avx2(rows_.data(), vacant_, barred);
#endif
  return scan_portable(rows_.data(), vacant_, barred);
}

}  // namespace snakeg
