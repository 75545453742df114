// The vector operations of block_loops.hpp in plain C++, for any processor.
#include "engine/cpu/eight_lanes.hpp"
#include "engine/cpu/link_loops.hpp"

namespace snakeg {
namespace {

template <class MaskType>
struct PlainShuffler {
  using Mask = MaskType;
  using Vector [[gnu::vector_size(8 * sizeof(Mask))]] = Mask;

  static std::uint32_t nonzero(Vector v) {
    std::uint32_t bits = 0;
    for (int lane = 0; lane < 8; ++lane) bits |= (v[lane] != 0 ? 1U : 0U) << lane;
    return bits;
  }

  static Vector widen_signs(const std::int8_t* signs) {
    using Signs [[gnu::vector_size(8)]] = std::int8_t;
    Signs narrow;
    std::memcpy(&narrow, signs, sizeof narrow);
    return __builtin_convertvector(narrow, Vector);
  }

  template <class Places>
  static Vector shuffle(const Mask* from, Places places) {
    const auto at = [=](int lane) { return from[places[lane] % 8]; };
    return Vector{at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)};
  }
};

template <class Mask>
using PortableLanes = EightLanes<PlainShuffler<Mask>>;

}  // namespace

const LoopsByWidth& portable_loops() { return kLoopsWithLinksOver<PortableLanes>; }

}  // namespace snakeg
