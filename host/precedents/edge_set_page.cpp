#include "precedents/edge_set_page.hpp"

#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "system/wide_vectors.hpp"

namespace snakeg {
namespace {

using Words2 [[gnu::vector_size(16)]] = std::uint64_t;
inline bool has_any_bit(const Words2& words) { return (words[0] | words[1]) != 0; }

#ifdef __x86_64__
using Words4 [[gnu::vector_size(32)]] = std::uint64_t;
using Words8 [[gnu::vector_size(64)]] = std::uint64_t;
[[gnu::target("avx2")]] inline bool has_any_bit(const Words4& words) {
  return _mm256_testz_si256(reinterpret_cast<__m256i>(words), reinterpret_cast<__m256i>(words)) ==
         0;
}
[[gnu::target("avx512f")]] inline bool has_any_bit(const Words8& words) {
  return _mm512_test_epi64_mask(reinterpret_cast<__m512i>(words),
                                reinterpret_cast<__m512i>(words)) != 0;
}
#endif

/// The vectors must be of the processor's own width, because the compiler moves wider ones through
/// memory, which is ten times slower.
template <class Vector>
inline bool scan(const PageRow* rows, const PageRow& used, const BarredPairs& barred,
                 PageRow& found) {
  constexpr std::size_t kVectors = sizeof(PageRow) / sizeof(Vector);
  Vector left[kVectors];
  std::memcpy(left, &used, sizeof left);
  const auto is_any_left = [&] {
    Vector all = left[0];
    for (std::size_t i = 1; i < kVectors; ++i) all |= left[i];
    return has_any_bit(all);
  };
  const std::span<const std::uint16_t> places = barred.places();
  for (std::size_t step = 0; step < places.size(); step += BarredPairs::kRowsPerStep) {
#pragma GCC unroll 8
    for (int row = 0; row < BarredPairs::kRowsPerStep; ++row) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < kVectors; ++i) {
        Vector failing;
        std::memcpy(&failing, rows[places[step + row]].words.data() + i * sizeof(Vector) / 8,
                    sizeof failing);
        left[i] &= ~failing;
      }
    }
    if (!is_any_left()) return false;
  }
  std::memcpy(&found, left, sizeof left);
  return is_any_left();
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2")]] bool scan_avx2(const PageRow* rows, const PageRow& used,
                                                     const BarredPairs& barred, PageRow& found) {
  return scan<Words4>(rows, used, barred, found);
}
[[gnu::flatten, gnu::target("avx512f")]] bool scan_avx512(const PageRow* rows, const PageRow& used,
                                                          const BarredPairs& barred,
                                                          PageRow& found) {
  return scan<Words8>(rows, used, barred, found);
}
#endif

}  // namespace

bool scan_rows(const PageRow* rows, const PageRow& used, const BarredPairs& barred,
               PageRow& found) {
#ifdef __x86_64__
  const InstructionSet instructions = instruction_set();
  if (instructions == InstructionSet::avx512) return scan_avx512(rows, used, barred, found);
  if (instructions == InstructionSet::avx2) return scan_avx2(rows, used, barred, found);
#endif
  return scan<Words2>(rows, used, barred, found);
}

// A matrix is transposed by exchanging its upper right and lower left quarters, and then doing the
// same within each quarter.
void transpose_words(std::span<PageRow, 64> rows) {
  with_wide_vectors([&] {
    std::uint64_t low = before(32);
    for (int size = 32; size > 0; size /= 2, low ^= low << size) {
      for (int row = 0; row < 64; row = (row + size + 1) & ~size) {
        PageRow upper = rows[row];
        PageRow lower = rows[row + size];
        for (std::size_t i = 0; i < upper.words.size(); ++i) {
          const std::uint64_t exchanged = (upper.words[i] >> size ^ lower.words[i]) & low;
          upper.words[i] ^= exchanged << size;
          lower.words[i] ^= exchanged;
        }
        rows[row] = upper;
        rows[row + size] = lower;
      }
    }
  });
}

}  // namespace snakeg
