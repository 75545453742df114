// What a method is given, and what it gives back.
//
// A method is a struct with three static members:
//   kMethod                      its kind, which the decision records;
//   suits(const Problem&)        whether it is worth trying on this graph;
//   attempt(Problem&, steps)     tries it. One that could run for long keeps within the steps.
// It is tried once it has a row in one of the lists in decider.cpp.
#pragma once

#include <cassert>
#include <memory>
#include <optional>

#include "endgame/subgraph_search.hpp"
#include "endgame/supergraph_search.hpp"
#include "graph/scattering.hpp"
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
      edges = edge_set<LargeEdgeSet>(graph);
    }
  }

  /// The same problem with other labels.
  Problem(const Problem& given, const Graph& relabelled)
      : decider(given.decider),
        graph(relabelled),
        goal(given.goal),
        decision(given.decision),
        then(given.then),
        deadline(given.deadline),
        precedents(given.precedents),
        edges(precedents != nullptr ? edge_set<LargeEdgeSet>(graph) : 0),
        cycles(given.cycles),
        has_long_cycle_but_no_theta(given.has_long_cycle_but_no_theta) {}

  /// Theorems and precedents say only whether the snake can cover every vertex.
  [[nodiscard]] bool asks_for_whole_graph() const { return goal.length >= graph.order(); }

  /// Whether the searches go on after the dense engine has run out of memory.
  [[nodiscard]] bool persists() const {
    return goal.persists && goal.seconds != kNoTimeLimit && asks_for_whole_graph();
  }
  /// Whether the graph goes straight to the dense engine. That takes an estimate, so it is kept.
  [[nodiscard]] bool has_few_states() const {
    if (!has_few_states_) has_few_states_ = suits_dense_engine(graph, goal.length);
    return *has_few_states_;
  }
  /// A scattering set, or 0. It is sought only once, and not in a sparse graph, whose cycles are
  /// ruled out sooner in other ways.
  VertexSet scattering() {
    if (!std::exchange(has_sought_scattering_, true) && asks_for_whole_graph() &&
        is_of_middling_density(graph))
      cycles.scattering = find_scattering_set(graph);
    return cycles.scattering;
  }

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
    return allowance_ ? *allowance_
                      : allow(search_steps(graph, goal.length, decider.context().budget().bytes()));
  }
  void lift_limit_on_steps() { allow(kAllSteps); }

  Decider& decider;
  const Graph& graph;
  const Goal& goal;
  Decision& decision;
  const Decider::Then& then;
  const Deadline deadline;

  /// Null unless precedents can serve this graph and goal. `edges` is set with it.
  ThreadPrecedents* precedents = nullptr;
  LargeEdgeSet edges = 0;
  Expected expected = Expected::either;

  // What earlier methods have found out, for later ones.
  /// If it is known to have no Hamilton cycle, the graph is 2-connected.
  CycleFacts cycles;
  /// The graph has a cycle that misses just a vertex or an edge, and was searched in vain for a
  /// theta.
  bool has_long_cycle_but_no_theta = false;
  /// Their number is the seed of the next.
  unsigned steered_searches = 0;
  /// Each round goes on with its random choices where the one before stopped.
  std::unique_ptr<SubgraphSearch> subgraph_search;
  std::unique_ptr<SupergraphSearch> supergraph_search;
  /// The deepest induction so far.
  PatternInduction patterns;
  /// Those that are still to be played.
  std::optional<std::vector<SwitchGame>> switch_games;
  /// The precedent or the witness that settled it, if that is known.
  std::optional<Precedent> precedent;

 private:
  Allowance& allow(std::int64_t steps) {
    return allowance_.emplace(decider.context().budget(), decider.context().pool(), deadline,
                              steps);
  }

  std::optional<Allowance> allowance_;
  mutable std::optional<bool> has_few_states_;
  bool has_sought_scattering_ = false;
};

}  // namespace snakeg
