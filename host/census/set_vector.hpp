// Sixteen 16-bit lanes in one vector, which is one AVX2 register. The generator keeps a whole graph
// in such a vector, or sixteen vertex sets side by side, and so needs no loop over the vertices.
//
// Every function that returns a vector is always inlined, because code with and without AVX2 would
// pass it in different registers.
#pragma once

#include <cstdint>
#include <cstring>

#ifdef __x86_64__
#include <emmintrin.h>
#endif

#include "census/store/plan.hpp"
#include "game/bits.hpp"

namespace snakeg {

using Vector16 [[gnu::vector_size(32)]] = std::uint16_t;
inline constexpr int kLanes16 = 16;
static_assert(kMaxCensusOrder <= kLanes16, "a vector has a lane and a bit for each vertex");

/// Each lane is a set of vertices, with vertex 0 in the lowest bit.
using SetVector = Vector16;
/// Lane v is the set of the neighbours of v.
using AdjacencyRows = SetVector;
/// A set of pairs of vertices, such as the ends of Hamilton paths. Lane v has the partners of v.
using VertexPairs = SetVector;
/// Each lane is all ones or all zeros, as a comparison leaves it.
using LaneMask = Vector16;

/// Lane v is the set {v}.
inline constexpr SetVector kSingletons = {1U << 0,  1U << 1,  1U << 2,  1U << 3, 1U << 4,  1U << 5,
                                          1U << 6,  1U << 7,  1U << 8,  1U << 9, 1U << 10, 1U << 11,
                                          1U << 12, 1U << 13, 1U << 14, 1U << 15};

/// The lanes that are supersets of `set`.
[[gnu::always_inline]] inline LaneMask containing(const SetVector& sets, std::uint16_t set) {
  return reinterpret_cast<LaneMask>((sets & set) == set);
}

/// The lanes whose numbers are in the set.
[[gnu::always_inline]] inline LaneMask mask_of_lanes(std::uint16_t lanes) {
  return reinterpret_cast<LaneMask>((lanes & kSingletons) == kSingletons);
}

inline unsigned union_of_lanes(const SetVector& sets) {
  using Half [[gnu::vector_size(16)]] = std::uint64_t;
  Half halves[2];
  std::memcpy(halves, &sets, sizeof halves);
  const Half both = halves[0] | halves[1];
  std::uint64_t all = both[0] | both[1];
  all |= all >> 32;
  return (all | all >> 16) & 0xffff;
}

/// The inverse of `mask_of_lanes`.
inline unsigned lanes_of_mask(const LaneMask& mask) {
#ifdef __x86_64__
  __m128i halves[2];
  std::memcpy(halves, &mask, sizeof halves);
  return _mm_movemask_epi8(_mm_packs_epi16(halves[0], halves[1]));
#else
  return union_of_lanes(mask & kSingletons);
#endif
}

/// The vertices that are paired with any in the set.
inline unsigned partners_of(const VertexPairs& pairs, unsigned set) {
  return union_of_lanes(pairs & mask_of_lanes(set));
}

/// Whether both vertices of some pair are in the set.
inline bool has_pair_within(const VertexPairs& pairs, unsigned set) {
  return (partners_of(pairs, set) & set) != 0;
}

/// The numbers of the lanes that have this value.
inline unsigned lanes_equal_to(const Vector16& values, std::uint16_t value) {
  return lanes_of_mask(reinterpret_cast<LaneMask>(values == value));
}

/// A population count in each lane. For the rows of a graph, these are the degrees.
[[gnu::always_inline]] inline Vector16 sizes_of(SetVector sets) {
  sets -= sets >> 1 & 0x5555;
  sets = (sets & 0x3333) + (sets >> 2 & 0x3333);
  return ((sets + (sets >> 4)) & 0x0f0f) * 0x0101 >> 8;
}

/// The graph with a new vertex that has these neighbours.
[[gnu::always_inline]] inline AdjacencyRows with_vertex(const AdjacencyRows& graph, int vertex,
                                                        std::uint16_t neighbours) {
  const auto own = static_cast<std::uint16_t>(bit(vertex));
  return graph | (mask_of_lanes(neighbours) & own) | (containing(kSingletons, own) & neighbours);
}

[[gnu::always_inline]] inline Vector16 load_vector(const std::uint16_t* lanes) {
  Vector16 vector;
  std::memcpy(&vector, lanes, sizeof vector);
  return vector;
}

}  // namespace snakeg
