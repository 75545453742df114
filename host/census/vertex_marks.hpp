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
#include <vector>

#include "census/join_family.hpp"

namespace snakeg {

/// A graph all of whose automorphisms only exchange twins.
class PlainSymmetry {
 public:
  /// Empty if the marks do not show that.
  static std::optional<PlainSymmetry> of(const Relation& graph, int order);

  /// Whether the last vertex, which must be of the largest degree, counts as the newest.
  [[nodiscard]] bool ends_on_newest() const { return ends_on_newest_; }
  /// Keeps one join of each orbit.
  void keep_orbits(JoinFamily& joins) const {
    for (const int v : Members(later_twins_)) joins.keep_implying(v, twin_before_[v]);
  }

 private:
  bool ends_on_newest_ = false;
  /// The vertices that have an earlier twin, and for each the latest of those.
  unsigned later_twins_ = 0;
  std::array<std::uint8_t, 16> twin_before_{};
};

/// Of the joins that give vertex `order` the largest degree, it keeps those that make it the
/// newest. Those that marks leave open go to the end of `open`.
void keep_newest(const Relation& graph, int order, Joins& joins, std::vector<std::uint16_t>& open);

}  // namespace snakeg
