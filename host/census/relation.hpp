// Sixteen sets of up to 16 vertices in one vector: the rows of a graph, or a run of joins.
//
// Whatever returns such a vector is always inlined: code with and without AVX2 would pass it in
// different registers.
#pragma once

#include <cstdint>
#include <cstring>

#include "game/bits.hpp"

namespace snakeg {

/// A relation on up to 16 vertices: one row of bits for each.
using Relation [[gnu::vector_size(32)]] = std::uint16_t;
inline constexpr int kRows = 16;

inline constexpr Relation kOwnBit = {1U << 0,  1U << 1,  1U << 2,  1U << 3, 1U << 4,  1U << 5,
                                     1U << 6,  1U << 7,  1U << 8,  1U << 9, 1U << 10, 1U << 11,
                                     1U << 12, 1U << 13, 1U << 14, 1U << 15};

inline bool relates_any(const Relation& relation, unsigned set) {
  unsigned related = 0;
  for (const int v : Members(set)) related |= relation[v];
  return (related & set) != 0;
}

/// Full where a row has all of the set, and else empty.
[[gnu::always_inline]] inline Relation holding(const Relation& rows, std::uint16_t set) {
  return reinterpret_cast<Relation>((rows & set) == set);
}

/// The rows that are full, as a set.
inline unsigned members_of(const Relation& rows) {
  using Words [[gnu::vector_size(32)]] = std::uint64_t;
  const auto words = reinterpret_cast<Words>(rows & kOwnBit);
  std::uint64_t all = words[0] | words[1] | words[2] | words[3];
  all |= all >> 32;
  return (all | all >> 16) & 0xffff;
}

[[gnu::always_inline]] inline Relation sizes_of(Relation rows) {
  rows -= rows >> 1 & 0x5555;
  rows = (rows & 0x3333) + (rows >> 2 & 0x3333);
  return ((rows + (rows >> 4)) & 0x0f0f) * 0x0101 >> 8;
}

[[gnu::always_inline]] inline Relation with_vertex(const Relation& graph, int vertex,
                                                   std::uint16_t join) {
  const auto own = static_cast<std::uint16_t>(bit(vertex));
  return graph | (reinterpret_cast<Relation>((join & kOwnBit) == kOwnBit) & own) |
         (holding(kOwnBit, own) & join);
}

[[gnu::always_inline]] inline Relation rows_at(const std::uint16_t* sets) {
  Relation rows;
  std::memcpy(&rows, sets, sizeof rows);
  return rows;
}

}  // namespace snakeg
