// The vector operations of block_loops.hpp and gather_loops.hpp for AVX-512 with VBMI2, which
// expands and compresses in one instruction at every width.
#include <immintrin.h>

#include "engine/cpu/gather_loops.hpp"

namespace snakeg {
namespace {

template <class MaskType>
struct Avx512Lanes {
  using Mask = MaskType;
  using Vector [[gnu::vector_size(64)]] = Mask;
  static constexpr std::size_t kLanes = 64 / sizeof(Mask);
  static constexpr std::uint8_t kWidth = 8 * sizeof(Mask);

  static __m512i raw(Vector v) { return reinterpret_cast<__m512i>(v); }
  static Vector lanes(__m512i v) { return reinterpret_cast<Vector>(v); }

  static std::uint32_t common(Vector a, Vector b) {
    if constexpr (kWidth == 16) return _mm512_test_epi16_mask(raw(a), raw(b));
    if constexpr (kWidth == 32) return _mm512_test_epi32_mask(raw(a), raw(b));
    if constexpr (kWidth == 64) return _mm512_test_epi64_mask(raw(a), raw(b));
  }
  static std::uint32_t nonzero(Vector v) { return common(v, v); }
  static std::uint32_t overlap(Vector v, Mask mask) { return common(v, Vector{} | mask); }

  static Vector keep(std::uint32_t bits, Vector v) {
    if constexpr (kWidth == 16) return lanes(_mm512_maskz_mov_epi16(bits, raw(v)));
    if constexpr (kWidth == 32) return lanes(_mm512_maskz_mov_epi32(bits, raw(v)));
    if constexpr (kWidth == 64) return lanes(_mm512_maskz_mov_epi64(bits, raw(v)));
  }

  static Vector expand(std::uint32_t bits, const Mask* from) {
    const __m512i v = _mm512_loadu_si512(from);
    if constexpr (kWidth == 16) return lanes(_mm512_maskz_expand_epi16(bits, v));
    if constexpr (kWidth == 32) return lanes(_mm512_maskz_expand_epi32(bits, v));
    if constexpr (kWidth == 64) return lanes(_mm512_maskz_expand_epi64(bits, v));
  }

  static void compress(std::uint32_t bits, Vector v, Mask* to) {
    if constexpr (kWidth == 16)
      _mm512_storeu_si512(to, _mm512_mask_compress_epi16(raw(v), bits, raw(v)));
    if constexpr (kWidth == 32)
      _mm512_storeu_si512(to, _mm512_mask_compress_epi32(raw(v), bits, raw(v)));
    if constexpr (kWidth == 64)
      _mm512_storeu_si512(to, _mm512_mask_compress_epi64(raw(v), bits, raw(v)));
  }

  static Vector widen(const std::uint8_t* places) {
    using Bytes [[gnu::vector_size(kLanes)]] = std::uint8_t;
    Bytes bytes;
    std::memcpy(&bytes, places, sizeof bytes);
    if constexpr (kWidth == 16) {
      return lanes(_mm512_cvtepu8_epi16(reinterpret_cast<__m256i>(bytes)));
    }
    if constexpr (kWidth == 32) {
      return lanes(_mm512_maskz_cvtepu8_epi32(0xffff, reinterpret_cast<__m128i>(bytes)));
    }
    if constexpr (kWidth == 64) {
      const __m128i low = _mm_cvtsi64_si128(reinterpret_cast<std::int64_t>(bytes));
      return lanes(_mm512_maskz_cvtepu8_epi64(0xff, low));
    }
  }

  /// These two serve only the gathers, and so only masks of 16 bits.
  static void narrow(Vector v, std::uint8_t* bytes) {
    const __m256i low = _mm512_maskz_cvtepi16_epi8(~0U, raw(v));
    std::memcpy(bytes, &low, sizeof low);
  }
  static std::uint32_t below(Vector v, Mask bound) {
    return _mm512_cmplt_epu16_mask(raw(v), raw(Vector{} | bound));
  }

  /// The instructions read each place modulo the number of lanes.
  static Vector permute(const Mask* from, Vector places) {
    const __m512i v = _mm512_loadu_si512(from);
    if constexpr (kWidth == 16) return lanes(_mm512_permutexvar_epi16(raw(places), v));
    if constexpr (kWidth == 32)
      return lanes(_mm512_maskz_permutexvar_epi32(0xffff, raw(places), v));
    if constexpr (kWidth == 64) return lanes(_mm512_maskz_permutexvar_epi64(0xff, raw(places), v));
  }

  static Vector pick(const Mask* from, const std::uint8_t* places) {
    return permute(from, widen(places) - Mask{places[0]});
  }

  static Vector look_up(const Mask* table, const std::uint8_t* places) {
    const Vector wide = widen(places);
    Vector found = permute(table, wide);
    for (Mask first = kLanes; first < kWidth; first += kLanes) {
      found = wide >= first ? permute(table + first, wide) : found;
    }
    return found;
  }

  static void list_bits(std::uint64_t word, std::uint8_t first_parent, std::uint8_t* tails,
                        std::uint8_t* parents) {
    using Bytes [[gnu::vector_size(64)]] = std::uint8_t;
    const __m512i places = _mm512_set_epi64(
        0x3f3e3d3c3b3a3938, 0x3736353433323130, 0x2f2e2d2c2b2a2928, 0x2726252423222120,
        0x1f1e1d1c1b1a1918, 0x1716151413121110, 0x0f0e0d0c0b0a0908, 0x0706050403020100);
    const auto set = reinterpret_cast<Bytes>(_mm512_mask_compress_epi8(places, word, places));
    _mm512_storeu_si512(tails, reinterpret_cast<__m512i>(set & std::uint8_t{kWidth - 1}));
    _mm512_storeu_si512(parents,
                        reinterpret_cast<__m512i>((set >> __builtin_ctz(kWidth)) + first_parent));
  }
};

constexpr LoopsByWidth kAvx512Loops = [] {
  LoopsByWidth loops = kLoopsOver<Avx512Lanes>;
  loops.narrow.settle_by_gathers = GatherLoopsOver<Avx512Lanes<std::uint16_t>>::settle;
  return loops;
}();

}  // namespace

const LoopsByWidth& avx512_loops() { return kAvx512Loops; }

}  // namespace snakeg
