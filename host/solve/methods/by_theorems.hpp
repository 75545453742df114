// The theorems of theorems.hpp, as methods. Where precedents are kept, what they find becomes one.
#pragma once

#include "solve/methods/problem.hpp"
#include "solve/theorems.hpp"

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
    const EdgeSet cycle = edge_set(search.witness());
    problem.precedents->add_cycle(cycle, graph.order());
    return problem.settle(Precedent{cycle, graph.order(), true}, Reason::hamilton_cycle);
  }
};

/// The graph must be 2-connected, so this comes after ByConnectivity.
struct ByLongCycles {
  static constexpr Method kMethod = Method::theorem;

  static bool suits(const Problem& problem) {
    if (problem.has_tried_theorems) return !problem.graph.is_small() && problem.cycles.is_open();
    // A graph with such a cycle is next to never decided by these theorems.
    return problem.graph.order() >= kTheoremsFromOrder && !problem.has_long_cycle_but_no_theta;
  }
  static Outcome attempt(Problem& problem, std::int64_t steps) {
    const Graph& graph = problem.graph;
    problem.has_tried_theorems = true;
    steps = theorem_steps(graph, problem.deadline, steps);
    if (problem.precedents != nullptr)
      return attempt_and_remember(problem, *problem.precedents, steps);
    const auto ruling =
        rule_by_cycles(graph, problem.cycles, steps, problem.goal.subgraph, problem.deadline);
    if (!ruling) return Outcome::open;
    // A theta has one edge more than it has vertices.
    problem.decision.has_slack =
        ruling->verdict == Verdict::win && graph.edge_count() > graph.order() + 1;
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
      const EdgeSet theta = edge_set(witness);
      precedents.add_theta(theta, graph.order());
      return problem.settle(Precedent{theta, graph.order(), true}, ruling->reason);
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

}  // namespace snakeg
