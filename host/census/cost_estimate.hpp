// Projects the cost of a census from a random sample of its units.
#pragma once

#include <random>
#include <span>

#include "census/store/plan.hpp"
#include "solve/context.hpp"

namespace snakeg {

struct CostEstimate {
  std::size_t units = 0;
  std::size_t sampled_units = 0;
  double sample_seconds = 0;
  /// Processor time for the whole, and an interval that is likely to hold it.
  double seconds = 0;
  double low_seconds = 0;
  double high_seconds = 0;
  /// The graphs that would be generated.
  double graphs = 0;
};

/// The seconds for all `units`, from the costs of a sample that is not empty.
CostEstimate project_cost(std::span<const double> costs, std::size_t units, bool with_precedents,
                          std::mt19937_64& random);

/// Samples about `sample_size` units, by `settings.seed`.
CostEstimate estimate_cost(SolverContext& context, const CensusSettings& settings,
                           std::size_t sample_size);

}  // namespace snakeg
