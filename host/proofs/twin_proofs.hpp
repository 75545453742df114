// The proofs in which the checker folds twins.
#pragma once

#include <optional>
#include <string>

#include "solve/decider.hpp"

namespace snakeg {

/// A verdict with what it rests on.
struct Finding {
  Decision decision;
  Witness witness;
};

/// Each gives its lines, or nothing if the graph has no such proof that is worth having. They throw
/// Undecided at the deadline.
std::optional<std::string> win_by_few_switches(Engine& engine, const Graph& graph,
                                               const Finding& finding, const Deadline& deadline);
std::optional<std::string> loss_by_supergraph(const Graph& graph, const Finding& finding);
std::optional<std::string> folded_loss(SolverContext& context, const Graph& graph,
                                       const Finding& finding, const Deadline& deadline);

}  // namespace snakeg
