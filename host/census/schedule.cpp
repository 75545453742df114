#include "census/schedule.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "tuning/census.hpp"

namespace snakeg {

double saving_by_precedents(double scale) {
  return std::max(std::pow(scale, tuning::kPrecedentSavingExponent), tuning::kLeastPrecedentSaving);
}

Schedule::Schedule(std::uint32_t units, bool with_precedents) : units_(units) {
  if (units / tuning::kScheduleSample >= tuning::kLeastUnitsPerSampled) {
    strata_.resize(tuning::kScheduleSample);
    if (with_precedents)
      expected_saving_ = saving_by_precedents(1.0 * units / tuning::kScheduleSample);
  }
  std::vector<bool> is_sampled(units);
  for (std::uint64_t stratum = 0; stratum < strata_.size(); ++stratum) {
    order_.push_back((2 * stratum + 1) * units / (2 * strata_.size()));
    assert(stratum_of(order_.back()) == stratum);
    is_sampled[order_.back()] = true;
  }
  for (std::uint32_t unit = 0; unit < units; ++unit) {
    if (is_sampled[unit]) continue;
    order_.push_back(unit);
    if (!strata_.empty()) ++strata_[stratum_of(unit)].others;
  }
}

void Schedule::finish(std::size_t position, double seconds) {
  if (strata_.empty()) return;
  Stratum& stratum = strata_[stratum_of(order_[position])];
  if (position < strata_.size()) {
    stratum.sampled_seconds = seconds;
    ++finished_of_sample_;
  } else {
    assert(stratum.finished < stratum.others);
    ++stratum.finished;
    stratum.seconds += seconds;
  }
}

std::optional<double> Schedule::seconds_left() const {
  if (strata_.empty() || finished_of_sample_ < strata_.size()) return std::nullopt;
  // What the units outside the sample would cost at the rates of the sample.
  double projected_finished = 0;
  double projected_left = 0;
  double spent = 0;
  for (const Stratum& stratum : strata_) {
    projected_finished += stratum.sampled_seconds * stratum.finished;
    projected_left += stratum.sampled_seconds * (stratum.others - stratum.finished);
    spent += stratum.seconds;
  }
  if (projected_left == 0) return 0;
  // The saving is the one that has been seen for the finished work, and the expected one for the
  // rest, so that the first few units cannot sway it.
  return projected_left * (spent + projected_left * expected_saving_) /
         (projected_finished + projected_left);
}

}  // namespace snakeg
