// Quick answers to geng's two tests: which vertex of a graph counts as its newest, and which joins
// an automorphism exchanges.
//
// A vertex's mark is a hash of its surroundings, so an isomorphism keeps it. Where marks tell the
// vertices apart, all but twins, the greatest names the newest vertex. Other graphs are left to
// geng. Whether that happens depends on the graph alone, and not on its labels, so each graph still
// comes exactly once, though from another parent than in geng's own order.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "census/path_ends.hpp"

namespace snakeg {

/// A graph all of whose automorphisms only exchange twins.
class PlainSymmetry {
 public:
  /// Empty if the marks do not show that.
  static std::optional<PlainSymmetry> of(const Relation& graph, int order);

  /// Whether the last vertex, which must be of the largest degree, counts as the newest.
  [[nodiscard]] bool ends_on_newest() const { return ends_on_newest_; }
  /// Keeps one join of each orbit, in place, and gives their number.
  [[nodiscard]] int keep_orbits(std::span<std::uint16_t> joins) const;

 private:
  bool ends_on_newest_ = false;
  /// The vertices that have an earlier twin, and for each the latest of those.
  unsigned later_twins_ = 0;
  std::array<std::uint8_t, 16> twin_before_{};
};

/// Of the joins that give vertex `order` the largest degree, it keeps in place those that make it
/// the newest, and gives their number. Those that marks leave open go to the end of `open`.
int keep_newest(const Relation& graph, int order, std::span<std::uint16_t> joins,
                std::vector<std::uint16_t>& open);

}  // namespace snakeg
