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

/// The bounds of the middle 95% of a statistic, over resamplings of the units. Units are too skewed
/// for a standard error to say this.
template <class Unit, class Statistic>
std::pair<double, double> bootstrap(std::span<const Unit> sample, const Statistic& statistic,
                                    std::mt19937_64& random) {
  constexpr std::size_t kRounds = tuning::kBootstrapRounds;
  std::vector<double> values(kRounds);
  std::vector<Unit> drawn(sample.size());
  for (double& value : values) {
    for (Unit& unit : drawn) unit = sample[random() % sample.size()];
    value = statistic(drawn);
  }
  std::ranges::sort(values);
  return {values[kRounds / 40], values[kRounds - 1 - kRounds / 40]};
}

double sum_of_costs(std::span<const double> costs) {
  return std::accumulate(costs.begin(), costs.end(), 0.0);
}

EdgeTally sum_of_rows(std::span<const EdgeTally> rows) {
  return std::accumulate(rows.begin(), rows.end(), EdgeTally{},
                         [](EdgeTally sum, const EdgeTally& row) { return sum += row; });
}

/// Only the units that are left out of a sample are uncertain, which shortens an interval by this.
double finite_population_correction(std::size_t sampled, std::size_t units) {
  return std::sqrt(1 - static_cast<double>(sampled) / static_cast<double>(units));
}

/// One unit from each of equal stretches of the part, since cost runs in long waves.
std::vector<std::uint32_t> draw_units(const std::vector<std::uint32_t>& own, std::uint64_t size,
                                      std::mt19937_64& random) {
  const std::uint64_t units = own.size();
  std::vector<std::uint32_t> sample;
  for (std::uint64_t stretch = 0; stretch < size; ++stretch) {
    const std::uint64_t first = stretch * units / size;
    const std::uint64_t end = (stretch + 1) * units / size;
    sample.push_back(own[first + random() % (end - first)]);
  }
  return sample;
}

}  // namespace

CostEstimate estimate_cost(SolverContext& context, const CensusSettings& settings,
                           std::size_t sample_size) {
  const Plan plan = plan_census(settings, context.pool().cancellation());
  const std::vector<std::uint32_t> own = units_of_part(plan, settings);
  const std::size_t units = own.size();
  std::mt19937_64 random(settings.seed);
  const std::vector<std::uint32_t> sample = draw_units(own, std::min(sample_size, units), random);
  if (sample.empty()) return {};

  std::vector<double> costs(sample.size());
  std::vector<EdgeTally> open(sample.size());
  std::atomic<std::uint64_t> graphs = 0;
  std::atomic<std::size_t> done = 0;
  UnitHooks hooks;
  hooks.done = [&](std::size_t place, const UnitResult& result) {
    costs[place] = result.effort.seconds + result.effort.audit_seconds;
    open[place] = sum_of_rows(result.tally.by_edges);
    graphs += result.tally.graphs;
    context.watchers().progress(static_cast<double>(++done) / static_cast<double>(sample.size()),
                                "sampling");
  };
  run_units(context, settings, plan, sample, hooks);
  CostEstimate estimate = project_cost(costs, units, saves_by_precedents(settings), random);
  estimate.graphs =
      static_cast<double>(units) / static_cast<double>(sample.size()) * static_cast<double>(graphs);
  estimate.winners = project_share(open, units, random);
  return estimate;
}

std::optional<ShareEstimate> project_share(std::span<const EdgeTally> sample, std::size_t units,
                                           std::mt19937_64& random) {
  if (sum_of_rows(sample).graphs == 0) return std::nullopt;
  const auto share_in = [](std::span<const EdgeTally> some) {
    const EdgeTally sum = sum_of_rows(some);
    return static_cast<double>(sum.winnable_strong) /
           static_cast<double>(std::max<std::uint64_t>(sum.graphs, 1));
  };
  const double share = share_in(sample);
  const auto [low, high] = bootstrap(sample, share_in, random);
  const double unseen = finite_population_correction(sample.size(), units);
  return ShareEstimate{share, share - unseen * (share - low), share + unseen * (high - share)};
}

CostEstimate project_cost(std::span<const double> costs, std::size_t units, bool with_precedents,
                          std::mt19937_64& random) {
  const double scale = static_cast<double>(units) / static_cast<double>(costs.size());
  const double saving = with_precedents ? saving_by_precedents(scale) : 1;
  const double sum = sum_of_costs(costs);
  const auto [low, high] = bootstrap(costs, sum_of_costs, random);
  const double unseen = finite_population_correction(costs.size(), units);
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
