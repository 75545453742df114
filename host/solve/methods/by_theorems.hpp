// The theorems of theorems.hpp, as methods. Where precedents are kept, what they find becomes one.
#pragma once

#include "solve/methods/problem.hpp"
#include "solve/theorems.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {

struct ByConnectivity {
  static constexpr Method kMethod = Method::theorem;

  static bool suits(const Problem& problem) { return problem.cycles.hamiltonian != Found::no; }
  static Outcome attempt(Problem& problem, std::int64_t /*steps*/) {
    const std::optional<Ruling> ruling = rule_by_connectivity(problem.graph);
    return ruling ? problem.settle(ruling->verdict, ruling->reason) : Outcome::open;
  }
};

/// ByLongCycles would find the cycle too. This goes before a search of the index of precedents,
/// which costs more, and suits only graphs that have no Hamilton cycle.
struct ByHamiltonCycle {
  static constexpr Method kMethod = Method::theorem;

  static bool suits(const Problem& problem) {
    return problem.precedents != nullptr && problem.cycles.hamiltonian == Found::unknown;
  }
  static Outcome attempt(Problem& problem, std::int64_t /*steps*/) {
    const Graph& graph = problem.graph;
    CycleSearch search(graph, theorem_steps(graph));
    problem.cycles.hamiltonian = search.hamilton_cycle();
    if (problem.cycles.hamiltonian != Found::yes) return Outcome::open;
    const Precedent cycle = precedent_of(search.witness(), true);
    problem.precedents->add_cycle(cycle);
    return problem.settle(cycle, Reason::hamilton_cycle);
  }
};

/// The graph must be 2-connected, so this and the next come after ByConnectivity.
struct ByHingedTheorems {
  static constexpr Method kMethod = Method::theorem;

  /// On a smaller graph the dense engine is instant. Where precedents are kept, as in a census, the
  /// graphs are so many that the look would cost more than to solve the few that have this shape.
  static bool suits(const Problem& problem) {
    return problem.graph.order() > tuning::kFewStatesOrder &&
           (problem.precedents == nullptr || !problem.has_few_states());
  }
  static Outcome attempt(Problem& problem, std::int64_t /*steps*/) {
    const std::optional<HingedShape> shape = as_hinged(problem.graph, kLeastHingedPiece);
    const std::optional<Ruling> ruling = shape ? rule_on_hinged(*shape) : std::nullopt;
    if (!shape || !ruling) return Outcome::open;
    if (problem.goal.witness != nullptr)
      problem.goal.witness->separator.assign(shape->hinges.begin(), shape->hinges.end());
    return problem.settle(ruling->verdict, ruling->reason);
  }
};

struct ByLongCycles {
  static constexpr Method kMethod = Method::theorem;

  static bool suits(const Problem& problem) {
    // A graph with such a cycle is next to never decided by these theorems.
    return problem.graph.order() >= kTheoremsFromOrder && !problem.has_long_cycle_but_no_theta;
  }
  static Outcome attempt(Problem& problem, std::int64_t steps) {
    const Graph& graph = problem.graph;
    if (problem.precedents != nullptr)
      return attempt_and_remember(problem, *problem.precedents, theorem_steps(graph, steps));
    if (!graph.is_small()) return attempt_within(problem, theorem_steps(graph, steps));
    // Most graphs are decided sooner than their states could be estimated. One with many states
    // gets its longer tries later, under its canonical labelling.
    const Outcome outcome = attempt_within(problem, tuning::kLeastTheoremSteps);
    if (outcome != Outcome::open || !problem.cycles.is_open() || !problem.has_few_states())
      return outcome;
    return attempt_within(problem, theorem_steps(graph, steps));
  }

 protected:
  static Outcome attempt_within(Problem& problem, std::int64_t steps) {
    const Graph& graph = problem.graph;
    Witness* const witness = problem.goal.witness;
    Graph subgraph;
    const auto ruling = rule_by_cycles(graph, problem.cycles, steps,
                                       witness != nullptr ? &subgraph : nullptr, problem.deadline);
    if (!ruling) return Outcome::open;
    const bool wins = ruling->verdict == Verdict::win;
    if (witness != nullptr && wins) witness->subgraph = std::move(subgraph);
    if (witness != nullptr && ruling->reason == Reason::scattering_set)
      witness->separator = list_of(problem.cycles.scattering);
    // A theta has one edge more than it has vertices.
    problem.decision.has_slack = wins && graph.edge_count() > graph.order() + 1;
    return problem.settle(ruling->verdict, ruling->reason);
  }

 private:
  static Outcome attempt_and_remember(Problem& problem, ThreadPrecedents& precedents,
                                      std::int64_t steps) {
    const Graph& graph = problem.graph;
    Graph witness;
    const auto ruling = rule_by_cycles(graph, problem.cycles, steps, &witness);
    if (!ruling) return Outcome::open;
    if (ruling->verdict == Verdict::win) {
      const Precedent theta = precedent_of(witness, true);
      precedents.add_theta(theta);
      return problem.settle(theta, ruling->reason);
    }
    if (problem.goal.sets_precedent) {
      // The graph is decided already, so widening it does not count against its time limit.
      const Stopwatch widening;
      precedents.add_loser_by_theorem(graph, problem.goal.seconds);
      Deadline::excuse(widening.seconds());
    }
    return problem.settle(Verdict::loss, ruling->reason);
  }
};

/// Goes on with the searches for cycles that are open, and with a scattering set if there is one.
struct ByLongCyclesAgain : ByLongCycles {
  static bool suits(const Problem& problem) {
    return ByLongCycles::suits(problem) && problem.cycles.is_open();
  }
  static Outcome attempt(Problem& problem, std::int64_t steps) {
    const Graph& graph = problem.graph;
    problem.scattering();
    if (graph.is_small()) steps /= tuning::kLargeToSmallTheoremSteps;
    return attempt_within(problem, theorem_steps(graph, steps));
  }
};

}  // namespace snakeg
