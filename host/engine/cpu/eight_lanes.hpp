// The vector operations of block_loops.hpp for processors that have no instruction to expand or
// compress. With eight lanes there are only 256 choices of lanes, so a table holds the shuffle for
// each. `Shuffler` supplies nonzero(v), widen_signs(bytes), which extends eight signed bytes to
// lanes, and shuffle(from, places), which gives from[places[i] % 8] in lane i.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include "snakeg/graph.hpp"

namespace snakeg {

struct ShuffleTables {
  std::uint8_t expand[256][8];
  std::uint8_t compress[256][8];
  std::int8_t keep[256][8];
};

inline constexpr ShuffleTables kShuffles = [] {
  ShuffleTables tables{};
  for (int bits = 0; bits < 256; ++bits) {
    std::uint8_t rank = 0;
    for (std::uint8_t lane = 0; lane < 8; ++lane) {
      if ((bits >> lane & 1) == 0) continue;
      tables.keep[bits][lane] = -1;
      tables.expand[bits][lane] = rank;
      tables.compress[bits][rank++] = lane;
    }
  }
  return tables;
}();

/// `word` holds the masks of several parents, and each of its bits is the tail of one child.
template <class Lanes>
void list_bits_singly(std::uint64_t word, std::uint8_t first_parent, std::uint8_t* tails,
                      std::uint8_t* parents) {
  constexpr unsigned kWidth = 8 * sizeof(typename Lanes::Mask);
  // It writes four at a time, some past the end, since the exit of an exact loop would be
  // mispredicted.
  for (; word != 0; tails += 4, parents += 4) {
    for (int i = 0; i < 4; ++i, word &= word - 1) {
      const unsigned place = __builtin_ctzll(word | std::uint64_t{1} << 63);
      tails[i] = place % kWidth;
      parents[i] = first_parent + place / kWidth;
    }
  }
}

template <class Shuffler>
struct EightLanes : Shuffler {
  using Mask = typename Shuffler::Mask;
  using Vector = typename Shuffler::Vector;
  static constexpr std::size_t kLanes = 8;
  using Places [[gnu::vector_size(8)]] = std::uint8_t;

  static Places load_places(const void* from) {
    Places places;
    std::memcpy(&places, from, sizeof places);
    return places;
  }

  static std::uint32_t overlap(Vector v, Mask mask) { return Shuffler::nonzero(v & mask); }

  static Vector keep(std::uint32_t bits, Vector v) {
    return v & Shuffler::widen_signs(kShuffles.keep[bits & 0xff]);
  }

  static Vector expand(std::uint32_t bits, const Mask* from) {
    return keep(bits, Shuffler::shuffle(from, load_places(kShuffles.expand[bits])));
  }

  static void compress(std::uint32_t bits, Vector v, Mask* to) {
    Mask masks[kLanes];
    std::memcpy(masks, &v, sizeof v);
    v = Shuffler::shuffle(masks, load_places(kShuffles.compress[bits]));
    std::memcpy(to, &v, sizeof v);
  }

  static Vector pick(const Mask* from, const std::uint8_t* places) {
    return Shuffler::shuffle(from, load_places(places) - places[0]);
  }

  static Vector look_up(const Mask* table, const std::uint8_t* places) {
    // Places past the end of a block are not initialized, and must not lead out of the table.
    const auto at = [=](int lane) { return table[places[lane] % kMaxOrder]; };
    return Vector{at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)};
  }

  static void list_bits(std::uint64_t word, std::uint8_t first_parent, std::uint8_t* tails,
                        std::uint8_t* parents) {
    list_bits_singly<Shuffler>(word, first_parent, tails, parents);
  }
};

}  // namespace snakeg
