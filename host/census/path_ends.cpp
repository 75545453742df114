#include "census/path_ends.hpp"

#include <algorithm>

#include "game/bits.hpp"

namespace snakeg {
namespace {

constexpr Relation kOwnBit = {1U << 0,  1U << 1,  1U << 2,  1U << 3, 1U << 4,  1U << 5,
                              1U << 6,  1U << 7,  1U << 8,  1U << 9, 1U << 10, 1U << 11,
                              1U << 12, 1U << 13, 1U << 14, 1U << 15};

/// Adds `value` to the rows of the vertices in `set`.
void add_to_rows(Relation& relation, std::uint16_t set, std::uint16_t value) {
  relation |= reinterpret_cast<Relation>((kOwnBit & set) != 0) & value;
}

}  // namespace

void PathEnds::survey(const std::uint16_t* rows, int order) {
  has_covers_ = false;
  std::copy_n(rows, kFirst + order, rows_.begin());
  paths_.assign(bit(order), Paths{});
  for (int v = 0; v < order; ++v) {
    paths_[bit(v)].all[kFirst + v] = paths_[bit(v)].starts = bit(kFirst + v);
  }
  for (std::size_t subset = 1; subset < paths_.size(); ++subset) {
    const Paths paths = paths_[subset];
    unsigned next = 0;
    for (const int start : Members(paths.starts)) next |= rows_[start];
    for (const int v : Members(next & ~(subset << kFirst))) {
      Paths& longer = paths_[subset | bit(v - kFirst)];
      longer.all |= reinterpret_cast<Relation>((paths.all & rows_[v]) != 0) &
                    static_cast<std::uint16_t>(bit(v));
      longer.starts |= bit(v);
    }
  }
}

void PathEnds::find_covers() {
  has_covers_ = true;
  covers_ = {};
  const std::size_t all = paths_.size() - 1;
  for (std::size_t subset = 1; subset < all; ++subset) {
    const Paths& first = paths_[subset];
    const Paths& second = paths_[all ^ subset];
    if (second.starts == 0) continue;
    for (const int a : Members(first.starts)) {
      const Relation from = reinterpret_cast<Relation>((kOwnBit & first.all[a]) != 0);
      for (const int b : Members(second.starts)) covers_[a][b] |= from & second.all[b];
    }
  }
}

void PathEnds::ends_with(unsigned neighbours, Relation& ends) {
  if (!has_covers_) find_covers();
  ends = Relation{};
  std::uint16_t far_ends = 0;
  for (const int a : Members(neighbours)) {
    far_ends |= this->ends()[a];
    for (const int b : Members(neighbours)) ends |= covers_[a][b];
  }
  ends[1] = far_ends;
  add_to_rows(ends, far_ends, bit(1));
}

}  // namespace snakeg
