// The theorems of theorems.hpp, as methods. Where precedents are kept, what they find becomes one.
#pragma once

#include "solve/methods/problem.hpp"
#include "solve/theorems.hpp"

namespace snakeg {

struct ByConnectivity {
  static constexpr Method kMethod = Method::theorem;

  static bool suits(const Problem& problem) { return problem.hamiltonian != Found::no; }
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
    return problem.precedents != nullptr && problem.hamiltonian == Found::unknown;
  }
  static Outcome attempt(Problem& problem, std::int64_t /*steps*/) {
    const Graph& graph = problem.graph;
    CycleSearch search(graph, theorem_steps(graph));
    problem.hamiltonian = search.hamilton_cycle();
    if (problem.hamiltonian != Found::yes) return Outcome::open;
    const EdgeSet cycle = edge_set(search.witness());
    problem.precedents->add_cycle(cycle, graph.order());
    return problem.settle(Precedent{cycle, graph.order(), true}, Reason::hamilton_cycle);
  }
};

/// The graph must be 2-connected, so this comes after ByConnectivity.
struct ByLongCycles {
  static constexpr Method kMethod = Method::theorem;

  static bool suits(const Problem& problem) {
    // A graph with such a cycle is next to never decided by these theorems.
    return problem.graph.order() >= kTheoremsFromOrder && !problem.has_long_cycle_but_no_theta;
  }
  static Outcome attempt(Problem& problem, std::int64_t /*steps*/) {
    if (problem.precedents != nullptr) return attempt_and_remember(problem, *problem.precedents);
    const auto ruling =
        rule_by_cycles(problem.graph, problem.hamiltonian, nullptr, problem.deadline);
    return ruling ? problem.settle(ruling->verdict, ruling->reason) : Outcome::open;
  }

 private:
  static Outcome attempt_and_remember(Problem& problem, ThreadPrecedents& precedents) {
    const Graph& graph = problem.graph;
    Graph witness;
    const auto ruling = rule_by_cycles(graph, problem.hamiltonian, &witness);
    if (!ruling) return Outcome::open;
    if (ruling->verdict == Verdict::win) {
      precedents.add_theta(edge_set(witness), graph.order());
      return problem.settle(Precedent{edge_set(witness), graph.order(), true}, ruling->reason);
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
