// The vector operations of block_loops.hpp for AVX2. A register holds sixteen masks of 16 bits or
// eight of 32, and two registers hold eight of 64.
#include <immintrin.h>

#include "engine/cpu/eight_lanes.hpp"
#include "engine/cpu/link_loops.hpp"

namespace snakeg {
namespace {

using Places [[gnu::vector_size(8)]] = std::uint8_t;

__m128i raw(Places places) { return _mm_cvtsi64_si128(reinterpret_cast<std::int64_t>(places)); }
__m128i load_eight_bytes(const void* from) { return _mm_loadu_si64(from); }
__m256i load_register(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

template <class Mask>
struct Avx2Shuffler;

template <>
struct Avx2Shuffler<std::uint32_t> {
  using Mask = std::uint32_t;
  using Vector [[gnu::vector_size(32)]] = Mask;

  static std::uint32_t nonzero(Vector v) {
    return ~_mm256_movemask_ps(reinterpret_cast<__m256>(v == 0)) & 0xff;
  }
  static Vector widen_signs(const std::int8_t* signs) {
    return reinterpret_cast<Vector>(_mm256_cvtepi8_epi32(load_eight_bytes(signs)));
  }
  static Vector shuffle(const Mask* from, Places places) {
    return reinterpret_cast<Vector>(
        _mm256_permutevar8x32_epi32(load_register(from), _mm256_cvtepu8_epi32(raw(places))));
  }
};

template <>
struct Avx2Shuffler<std::uint64_t> {
  using Mask = std::uint64_t;
  using Vector [[gnu::vector_size(64)]] = Mask;
  using Half [[gnu::vector_size(32)]] = Mask;

  static Vector join(__m256i low, __m256i high) {
    const __m256i halves[2] = {low, high};
    Vector v;
    std::memcpy(&v, halves, sizeof v);
    return v;
  }
  static std::uint32_t nonzero(Vector v) {
    Half halves[2];
    std::memcpy(halves, &v, sizeof v);
    const auto zeros = [](Half half) {
      return _mm256_movemask_pd(reinterpret_cast<__m256d>(half == 0));
    };
    return ~(zeros(halves[0]) | zeros(halves[1]) << 4) & 0xff;
  }
  static Vector widen_signs(const std::int8_t* signs) {
    const __m128i bytes = load_eight_bytes(signs);
    return join(_mm256_cvtepi8_epi64(bytes), _mm256_cvtepi8_epi64(_mm_srli_si128(bytes, 4)));
  }
  static Vector shuffle(const Mask* from, Places places) {
    const auto four = [=](int first) {
      const auto at = [=](int lane) { return from[places[first + lane] % 8]; };
      return reinterpret_cast<__m256i>(Half{at(0), at(1), at(2), at(3)});
    };
    return join(four(0), four(4));
  }
};

template <class Mask>
struct Avx2Lanes : EightLanes<Avx2Shuffler<Mask>> {};

/// A census spends its time on narrow masks, so these get sixteen lanes. AVX2 shuffles bytes only
/// within each half of a register, so each half has its own source and its own shuffle from a
/// table.
template <>
struct Avx2Lanes<std::uint16_t> {
  using Mask = std::uint16_t;
  using Vector [[gnu::vector_size(32)]] = Mask;
  static constexpr std::size_t kLanes = 16;

  struct alignas(16) ByteShuffles {
    Mask expand[256][8];
    Mask compress[256][8];
  };
  static constexpr ByteShuffles kBytes = [] {
    ByteShuffles bytes{};
    for (int bits = 0; bits < 256; ++bits) {
      for (int lane = 0; lane < 8; ++lane) {
        const bool chosen = kShuffles.keep[bits][lane] != 0;
        bytes.expand[bits][lane] = chosen ? kShuffles.expand[bits][lane] * 0x0202 + 0x0100 : 0x8080;
        bytes.compress[bits][lane] = kShuffles.compress[bits][lane] * 0x0202 + 0x0100;
      }
    }
    return bytes;
  }();

  static __m256i bytes_of(Vector v) { return reinterpret_cast<__m256i>(v); }
  static __m256i halves(const Mask* low, const Mask* high) {
    return _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(high),
                               reinterpret_cast<const __m128i*>(low));
  }
  static Vector shuffle(__m256i from, __m256i places) {
    return reinterpret_cast<Vector>(_mm256_shuffle_epi8(from, places));
  }
  static Vector widen(const std::uint8_t* places) {
    return reinterpret_cast<Vector>(
        _mm256_cvtepu8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(places))));
  }
  /// Turns the index of a lane into the indices of its two bytes.
  static __m256i byte_pairs(Vector lanes) { return bytes_of(lanes * 0x0202 + 0x0100); }

  static std::uint32_t nonzero(Vector v) {
    const auto zero = reinterpret_cast<__m256i>(v == 0);
    return _mm_movemask_epi8(
               _mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256(zero, 1))) ^
           0xffff;
  }
  static std::uint32_t overlap(Vector v, Mask mask) { return nonzero(v & mask); }

  static Vector keep(std::uint32_t bits, Vector v) {
    constexpr Vector kPlaces = {1,   2,   4,    8,    16,   32,   64,    128,
                                256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    return v & reinterpret_cast<Vector>((kPlaces & static_cast<Mask>(bits)) == kPlaces);
  }
  static Vector expand(std::uint32_t bits, const Mask* from) {
    const std::size_t low = bits & 0xff;
    return shuffle(halves(from, from + __builtin_popcountll(low)),
                   halves(kBytes.expand[low], kBytes.expand[bits >> 8]));
  }
  static void compress(std::uint32_t bits, Vector v, Mask* to) {
    const std::size_t low = bits & 0xff;
    const __m256i both =
        bytes_of(shuffle(bytes_of(v), halves(kBytes.compress[low], kBytes.compress[bits >> 8])));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to), _mm256_castsi256_si128(both));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to + __builtin_popcountll(low)),
                     _mm256_extracti128_si256(both, 1));
  }
  static Vector pick(const Mask* from, const std::uint8_t* places) {
    const Vector wide = widen(places);
    const Vector firsts = shuffle(bytes_of(wide), _mm256_set1_epi16(0x0100));
    // Places past the end of a block are not initialized, and must not lead far from it.
    return shuffle(halves(from, from + ((places[8] - places[0]) & 15)),
                   byte_pairs((wide - firsts) & 7));
  }
  static Vector look_up(const Mask* table, const std::uint8_t* places) {
    const Vector wide = widen(places);
    const __m256i pairs = byte_pairs(wide & 7);
    return (wide & 8) == 0 ? shuffle(halves(table, table), pairs)
                           : shuffle(halves(table + 8, table + 8), pairs);
  }
  static void list_bits(std::uint64_t word, std::uint8_t first_parent, std::uint8_t* tails,
                        std::uint8_t* parents) {
    list_bits_singly<Avx2Lanes>(word, first_parent, tails, parents);
  }
};

}  // namespace

const LoopsByWidth& avx2_loops() { return kLoopsWithLinksOver<Avx2Lanes>; }

}  // namespace snakeg
