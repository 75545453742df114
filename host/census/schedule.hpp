// The order in which the units of a run take their turns, and the time left that follows from it.
// Cost varies a hundredfold along geng's tree, so the units run in passes, each spread over the
// whole range, and only whole passes say anything about the rest.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "census/store/plan.hpp"
#include "graph/edge_set.hpp"

namespace snakeg {

/// A sample has few precedents, so it costs more than its share of a run that is `scale` times as
/// large. This is the factor that makes up for it.
double saving_by_precedents(double scale);
inline bool saves_by_precedents(const CensusSettings& settings) {
  return settings.shortcuts && settings.order <= kMaxEdgeSetOrder;
}

class Schedule {
 public:
  Schedule() = default;
  /// With `starts_thin` the first passes have only a few single units, so that they end soon. With
  /// `keeps_together` only the very first is thin, and one more has all the rest: a run that cannot
  /// keep all its precedents, or that is stopped, then seldom has to learn one twice.
  Schedule(std::uint32_t units, bool starts_thin, bool with_precedents,
           bool keeps_together = false);

  /// For each turn, one of the numbers 0 to `units` - 1.
  [[nodiscard]] const std::vector<std::uint32_t>& turns() const { return turns_; }
  void finish(std::size_t turn, double seconds);
  /// In processor time. Empty until a pass is whole.
  [[nodiscard]] std::optional<double> seconds_left() const;

 private:
  struct Pass {
    /// The turn after its last.
    std::size_t end;
    std::size_t unfinished;
    bool is_thin;
    double seconds = 0;
  };

  bool with_precedents_ = false;
  std::vector<std::uint32_t> turns_;
  std::vector<Pass> passes_;
};

}  // namespace snakeg
