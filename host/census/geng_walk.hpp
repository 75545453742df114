// The walk through the graphs of a census, and the plan that cuts it into nodes.
#pragma once

#include <optional>
#include <vector>

#include "census/geng_run.hpp"
#include "census/store/plan.hpp"
#include "system/deadline.hpp"

namespace snakeg {

/// Walks the top of the tree. A new census gets the quickest generator for its settings, and
/// one that continues stored work follows the plan of that work, whose nodes it counts anew. Throws
/// UsageError or Cancelled.
Plan plan_census(const CensusSettings& settings, const Cancellation& cancellation,
                 const std::optional<Plan>& followed = std::nullopt);

/// Visits one graph from each isomorphism class in the scope. Passes on what the visitor throws.
void walk_graphs(const CensusSettings& settings, const Plan& plan, WalkVisitor& visitor);

/// For small orders only: the graphs are held in memory. The scope is not that of a class.
std::vector<Graph> all_graphs(int order, Scope scope = Scope::all_graphs,
                              Generator generator = Generator::invariants);

}  // namespace snakeg
