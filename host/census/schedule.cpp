#include "census/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace snakeg {

// Fitted at 11 and 12 vertices. The floor is for generating the graphs, which precedents do not
// lessen.
double saving_by_precedents(double scale) {
  constexpr double kExponent = -0.27;
  constexpr double kFloor = 0.3;
  return std::max(std::pow(scale, kExponent), kFloor);
}

Schedule::Schedule(std::uint32_t units, bool starts_thin, bool with_precedents, bool keeps_together)
    : with_precedents_(with_precedents) {
  std::vector<bool> taken(units);
  const auto add_pass = [&](std::uint32_t start, std::uint32_t stride, std::uint32_t run) {
    const std::size_t first = turns_.size();
    for (; start < units; start += stride) {
      for (std::uint32_t unit = start; unit < std::min(start + run, units); ++unit) {
        if (!taken[unit]) turns_.push_back(unit);
        taken[unit] = true;
      }
    }
    if (turns_.size() > first) passes_.push_back({turns_.size(), turns_.size() - first, run == 1});
  };
  for (const std::uint32_t size : {128, 2048}) {
    const std::uint32_t stride = units / size;
    if (starts_thin && stride >= 8) add_pass(stride / 2, stride, 1);
    if (keeps_together) break;
  }
  // Neighbouring units share precedents, so they stay together in short runs. Each pass walks the
  // top of the tree again, so there are few.
  constexpr std::uint32_t kRun = 128;
  const std::uint32_t stride =
      kRun * std::clamp<std::uint32_t>(units / 16384, 1, keeps_together ? 1 : 16);
  for (std::uint32_t start = 0; start < stride; start += kRun) add_pass(start, stride, kRun);
}

void Schedule::finish(std::size_t turn, double seconds) {
  Pass& pass = *std::ranges::upper_bound(passes_, turn, {}, &Pass::end);
  --pass.unfinished;
  pass.seconds += seconds;
}

std::optional<double> Schedule::seconds_left() const {
  double spent = 0;
  std::size_t unfinished = 0;
  std::optional<double> whole;
  for (const Pass& pass : passes_) {
    spent += pass.seconds;
    unfinished += pass.unfinished;
    if (unfinished > 0) continue;
    const double scale = static_cast<double>(turns_.size()) / static_cast<double>(pass.end);
    const double saving = with_precedents_ ? saving_by_precedents(scale) : 1;
    // Runs of neighbours have had half of the saving already.
    whole = spent * scale * (pass.is_thin ? saving : std::sqrt(saving));
  }
  if (!whole) return std::nullopt;
  // A projection may be overtaken, but the units that are left never cost next to nothing.
  const double share_left = static_cast<double>(unfinished) / static_cast<double>(turns_.size());
  return std::max(*whole - spent, std::max(*whole, spent) * share_left / 2);
}

}  // namespace snakeg
