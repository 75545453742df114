#include "census/cost_estimate.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>

#include "census/schedule.hpp"
#include "census/unit_runner.hpp"
#include "tuning/census.hpp"

namespace snakeg {
namespace {

/// The sums of the sample that bound the middle 95% of resamplings. Costs are too skewed for a
/// standard error to say this.
std::pair<double, double> bootstrap(std::span<const double> costs, std::mt19937_64& random) {
  constexpr std::size_t kRounds = tuning::kBootstrapRounds;
  std::vector<double> sums(kRounds);
  for (double& sum : sums) {
    for (std::size_t i = 0; i < costs.size(); ++i) sum += costs[random() % costs.size()];
  }
  std::ranges::sort(sums);
  return {sums[kRounds / 40], sums[kRounds - 1 - kRounds / 40]};
}

/// One unit from each of equal stretches of the part, since cost runs in long waves.
std::vector<std::uint32_t> draw_units(const CensusSettings& settings, std::uint64_t units,
                                      std::uint64_t size, std::mt19937_64& random) {
  std::vector<std::uint32_t> sample;
  for (std::uint64_t stretch = 0; stretch < size; ++stretch) {
    const std::uint64_t first = stretch * units / size;
    const std::uint64_t end = (stretch + 1) * units / size;
    sample.push_back(unit_of_part(settings, first + random() % (end - first)));
  }
  return sample;
}

}  // namespace

CostEstimate estimate_cost(SolverContext& context, const CensusSettings& settings,
                           std::size_t sample_size) {
  const Plan plan = plan_census(settings, context.pool().cancellation());
  const std::size_t units = units_in_part(plan, settings);
  std::mt19937_64 random(settings.seed);
  const std::vector<std::uint32_t> sample =
      draw_units(settings, units, std::min(sample_size, units), random);
  if (sample.empty()) return {};

  std::vector<double> costs(sample.size());
  std::atomic<std::uint64_t> graphs = 0;
  std::atomic<std::size_t> done = 0;
  UnitHooks hooks;
  hooks.done = [&](std::size_t place, const UnitResult& result) {
    costs[place] = result.effort.seconds + result.effort.audit_seconds;
    graphs += result.tally.graphs;
    context.watchers().progress(static_cast<double>(++done) / static_cast<double>(sample.size()),
                                "sampling");
  };
  run_units(context, settings, plan, sample, hooks);
  CostEstimate estimate = project_cost(costs, units, saves_by_precedents(settings), random);
  estimate.graphs =
      static_cast<double>(units) / static_cast<double>(sample.size()) * static_cast<double>(graphs);
  return estimate;
}

CostEstimate project_cost(std::span<const double> costs, std::size_t units, bool with_precedents,
                          std::mt19937_64& random) {
  const double scale = static_cast<double>(units) / static_cast<double>(costs.size());
  const double saving = with_precedents ? saving_by_precedents(scale) : 1;
  const double sum = std::accumulate(costs.begin(), costs.end(), 0.0);
  const auto [low, high] = bootstrap(costs, random);
  // Only the units left out of the sample are uncertain.
  const double unseen = std::sqrt(1 - 1 / scale);
  // The saving is a guess too, so the interval allows for half as much again, and for half.
  const double doubt = std::sqrt(saving);
  return {units,
          costs.size(),
          sum,
          scale * sum * saving,
          scale * (sum - unseen * (sum - low)) * saving * doubt,
          scale * (sum + unseen * (high - sum)) * doubt};
}

}  // namespace snakeg
