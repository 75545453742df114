#include "solve/costs.hpp"

#include <algorithm>
#include <limits>

#include "engine/estimate.hpp"
#include "graph/twins.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {
namespace {

bool has_few_states(const Graph& graph) {
  return graph.order() <= tuning::kFewStatesOrder ||
         (graph.order() <= tuning::kFewStatesSparseOrder &&
          graph.edge_count() <= tuning::kFewStatesSparseEdges);
}

constexpr double kCountless = std::numeric_limits<double>::infinity();

double rough_states(const Graph& graph, int goal) {
  if (!graph.is_small()) return kCountless;
  FoldedGraph folded = fold_twins(graph);
  folded.goal = std::min(goal, graph.order());
  return guess_states(folded);
}

bool fit_in(double states, std::uint64_t memory) {
  return states * tuning::kDenseBytesPerState < static_cast<double>(memory);
}

}  // namespace

bool suits_dense_engine(const Graph& graph, int goal) {
  if (has_few_states(graph)) return true;
  return rough_states(graph, goal) < (graph.order() <= tuning::kMediumOrder
                                          ? tuning::kDenseStatesToMediumOrder
                                          : tuning::kDenseStatesBeyond);
}

bool has_more_states_than(const Graph& graph, double states) {
  return !has_few_states(graph) && rough_states(graph, kVertexLimit) > states;
}

bool fits_dense_engine(const Graph& graph, int goal, std::uint64_t memory) {
  return fit_in(rough_states(graph, goal), memory);
}

Result beyond_dense_engine() {
  return {
      .limit = Reason::memory_limit, .estimated_states = kCountless, .estimated_bytes = kCountless};
}

bool is_near_the_top(const Graph& graph, int goal) {
  return goal + tuning::kMostFreeAtGoal >= graph.order();
}

std::int64_t theorem_steps(const Graph& graph, std::int64_t of_round) {
  if (has_few_states(graph)) return tuning::kLeastTheoremSteps;
  // A large graph has no dense engine to leave time to, and its first 2-factor alone costs many
  // steps.
  if (!graph.is_small())
    return std::max(of_round, tuning::kLeastTheoremStepsPerEdge * graph.edge_count());
  const double states = estimate_states(fold_twins(graph), tuning::kRoughSample).states;
  const double steps =
      std::min(states / tuning::kStatesPerTheoremStep, static_cast<double>(of_round));
  return std::max(static_cast<std::int64_t>(steps), tuning::kLeastTheoremSteps);
}

bool is_of_middling_density(const Graph& graph) {
  return graph.is_small() && 2 * graph.edge_count() > tuning::kSparseMeanDegree * graph.order();
}

std::int64_t shares_of_steps(const Graph& graph) {
  if (!graph.is_small()) return 1 + graph.edge_count() / tuning::kEdgesPerSubgraphShare;
  return is_of_middling_density(graph) ? tuning::kSharesIfNotSparse : 1;
}

std::int64_t search_steps(const Graph& graph, int goal, std::uint64_t memory) {
  const double states = rough_states(graph, goal);
  if (!fit_in(states, memory)) {
    return static_cast<std::int64_t>(std::max(static_cast<double>(memory) / tuning::kBytesPerStep,
                                              tuning::kLeastStepsWithoutDense));
  }
  const bool is_narrow = graph.order() <= 32 && !is_of_middling_density(graph);
  return static_cast<std::int64_t>(
      states / (is_narrow ? tuning::kNarrowStatesPerStep : tuning::kWideStatesPerStep));
}

}  // namespace snakeg
