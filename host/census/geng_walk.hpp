// The walk through the graphs of a census, and the plan that cuts it into nodes. Without a class,
// these are the graphs that lack three vertices, or, where they are sparse, the ways to add one.
#pragma once

#include <vector>

#include "census/geng_run.hpp"
#include "census/store/plan.hpp"
#include "system/deadline.hpp"

namespace snakeg {

/// Walks the top of the tree. Throws UsageError or Cancelled. A census that has `begun`, by a
/// plan in its folder, keeps to the walk of that plan.
Plan plan_census(const CensusSettings& settings, const Cancellation& cancellation,
                 const Plan* begun = nullptr);

/// Visits one graph from each isomorphism class in the scope. Passes on what the visitor throws.
void walk_graphs(const CensusSettings& settings, const Plan& plan, WalkVisitor& visitor);

/// For small orders only: the graphs are held in memory. The scope is not that of a class.
std::vector<Graph> all_graphs(int order, Scope scope = Scope::all_graphs, bool by_marks = false);

}  // namespace snakeg
