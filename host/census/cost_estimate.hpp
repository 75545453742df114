// Projects the cost of a census, and its share of winners, from a random sample of its units.
#pragma once

#include <random>
#include <span>

#include "census/store/tally.hpp"
#include "solve/context.hpp"

namespace snakeg {

/// A figure, and an interval that is likely to hold the true one.
struct ShareEstimate {
  double share = 0;
  double low = 0;
  double high = 0;
};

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
  /// The winners of the strong game among the 2-connected non-Hamiltonian graphs, if the sample has
  /// any such graph.
  std::optional<ShareEstimate> winners;
};

/// The seconds for all `units`, from the costs of a sample that is not empty.
CostEstimate project_cost(std::span<const double> costs, std::size_t units, bool with_precedents,
                          std::mt19937_64& random);

/// Likewise, from the 2-connected non-Hamiltonian graphs of each sampled unit.
std::optional<ShareEstimate> project_share(std::span<const EdgeTally> sample, std::size_t units,
                                           std::mt19937_64& random);

/// Samples about `sample_size` units, by `settings.seed`.
CostEstimate estimate_cost(SolverContext& context, const CensusSettings& settings,
                           std::size_t sample_size);

}  // namespace snakeg
