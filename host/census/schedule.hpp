// The order in which the units of a run start, and the time left that follows from their costs.
//
// Neighbouring units need the same precedents, so it is cheapest to run them in their own order,
// and a run that is stopped then loses little. But cost varies a hundredfold along that order, so
// the first units say nothing about the rest. The range is therefore cut into equal strata, and the
// middle unit of each runs first. That sample tells how the cost is spread. The other units follow
// in order, and what they really cost corrects the projection as the run goes on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "census/store/plan.hpp"
#include "precedents/precedent.hpp"

namespace snakeg {

/// A sample has few precedents, so it costs more than its share of a run that is `scale` times as
/// large. This is the factor that makes up for it.
double saving_by_precedents(double scale);
inline bool saves_by_precedents(const CensusSettings& settings) {
  return settings.shortcuts && settings.order <= kMaxPrecedentOrder;
}

class Schedule {
 public:
  Schedule() = default;
  Schedule(std::uint32_t units, bool with_precedents);

  /// The numbers 0 to `units` - 1, in the order in which they start. It depends on `units` alone.
  [[nodiscard]] const std::vector<std::uint32_t>& order() const { return order_; }
  /// Records the processor time of the unit at this position of `order`.
  void finish(std::size_t position, double seconds);
  /// In processor time. Empty until the sample is finished, and in a run too small to have one.
  [[nodiscard]] std::optional<double> seconds_left() const;

 private:
  struct Stratum {
    /// The cost of its sampled unit.
    double sampled_seconds = 0;
    /// Of its other units: how many there are, how many are finished, and what those have cost.
    std::uint32_t others = 0;
    std::uint32_t finished = 0;
    double seconds = 0;
  };

  [[nodiscard]] std::size_t stratum_of(std::uint64_t unit) const {
    return unit * strata_.size() / units_;
  }

  std::uint32_t units_ = 0;
  std::vector<std::uint32_t> order_;
  std::vector<Stratum> strata_;
  std::size_t finished_of_sample_ = 0;
  /// What a unit is expected to cost when it runs in order, as a share of its cost in the sample.
  double expected_saving_ = 1;
};

}  // namespace snakeg
