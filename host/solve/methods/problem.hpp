// What a method is given, and what it gives back.
//
// A method is a struct with three static members:
//   kMethod                      its kind, which the decision records;
//   suits(const Problem&)        whether it is worth trying on this graph;
//   attempt(Problem&, steps)     tries it. One that could run for long keeps within the steps.
// It is tried once it has a row in the list in decider.cpp.
#pragma once

#include <cassert>
#include <memory>
#include <optional>

#include "endgame/subgraph_search.hpp"
#include "solve/costs.hpp"
#include "solve/decider.hpp"

namespace snakeg {

enum class Outcome : std::uint8_t {
  open,     ///< The next method is to be tried.
  settled,  ///< The decision has the verdicts, or the limit that was met.
  pending,  ///< A GPU has the graph, and the callback will get the decision.
};

/// One graph on its way down the list of methods.
class Problem {
 public:
  /// `known` is null in a thread without precedents.
  Problem(Decider& by, ThreadPrecedents* known, const Graph& given, const Goal& asked,
          Decision& answer, const Decider::Then& later)
      : decider(by),
        graph(given),
        goal(asked),
        decision(answer),
        then(later),
        deadline(by.context().deadline(asked.seconds)),
        cycles{asked.hamiltonian} {
    if (known != nullptr && asks_for_whole_graph() && graph.order() >= kTheoremsFromOrder &&
        fits_precedent(graph)) {
      precedents = known;
      edges = edge_set(graph);
    }
  }

  /// Theorems and precedents say only whether the snake can cover every vertex.
  [[nodiscard]] bool asks_for_whole_graph() const { return goal.length >= graph.order(); }

  /// For a verdict that holds in both games.
  Outcome settle(Verdict verdict, Reason reason) {
    decision.strong = decision.weak = verdict;
    decision.reason = reason;
    return Outcome::settled;
  }
  Outcome settle(const Precedent& found, Reason reason) {
    assert(found.order == graph.order() && found.settles(edges));
    precedent = found;
    decision.has_slack = found.edges != edges;
    return settle(found.wins ? Verdict::win : Verdict::loss, reason);
  }

  /// The steps and the memory that all searches of a large graph share. Spending from it throws
  /// Undecided at the deadline.
  Allowance& allowance() {
    if (!allowance_) {
      SolverContext& context = decider.context();
      allowance_.emplace(context.budget(), context.pool(), deadline,
                         search_steps(graph, goal.length, context.budget().bytes()));
    }
    return *allowance_;
  }

  Decider& decider;
  const Graph& graph;
  const Goal& goal;
  Decision& decision;
  const Decider::Then& then;
  const Deadline deadline;

  /// Null unless precedents can serve this graph and goal. `edges` is set with it.
  ThreadPrecedents* precedents = nullptr;
  EdgeSet edges = 0;
  Expected expected = Expected::either;

  // What earlier methods have found out, for later ones.
  /// If it is known to have no Hamilton cycle, the graph is 2-connected.
  CycleFacts cycles;
  bool has_tried_theorems = false;
  /// The graph has a cycle that misses just one vertex, and was searched in vain for a theta.
  bool has_long_cycle_but_no_theta = false;
  /// Each round goes on with its random choices where the one before stopped.
  std::unique_ptr<SubgraphSearch> subgraph_search;
  /// The precedent or the witness that settled it, if that is known.
  std::optional<Precedent> precedent;

 private:
  std::optional<Allowance> allowance_;
};

}  // namespace snakeg
