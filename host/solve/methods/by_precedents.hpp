// The three ways to find a precedent for a graph, from the cheapest.
#pragma once

#include "solve/methods/problem.hpp"

namespace snakeg {

/// One of the thread's latest Hamilton cycles, which settles most graphs of a dense stream.
struct ByRecentCycle {
  static constexpr Method kMethod = Method::precedent;

  static bool suits(const Problem& problem) {
    return problem.precedents != nullptr && problem.cycles.hamiltonian != Found::no;
  }
  static Outcome attempt(Problem& problem, std::int64_t /*steps*/) {
    const auto cycle = problem.precedents->find_cycle(problem.edges, problem.graph.order());
    return cycle ? problem.settle(*cycle, Reason::precedent) : Outcome::open;
  }
};

/// One of the thread's latest winners and losers, as it is labelled.
struct ByRecentPrecedent {
  static constexpr Method kMethod = Method::precedent;

  static bool suits(const Problem& problem) { return problem.precedents != nullptr; }
  static Outcome attempt(Problem& problem, std::int64_t /*steps*/) {
    const auto found = problem.precedents->find_recent(problem.edges, problem.graph.order());
    return found ? problem.settle(*found, Reason::precedent) : Outcome::open;
  }
};

/// Any precedent of the run, under any labelling.
struct ByIndexedPrecedent {
  static constexpr Method kMethod = Method::precedent;

  static bool suits(const Problem& problem) { return problem.precedents != nullptr; }
  static Outcome attempt(Problem& problem, std::int64_t /*steps*/) {
    const auto match = problem.precedents->find_relabelled(problem.graph, problem.expected);
    if (match.precedent) return problem.settle(*match.precedent, Reason::precedent);
    if (match.between) {
      const auto& [subgraph, supergraph] = *match.between;
      assert(subgraph.settles(problem.edges) && supergraph.settles(problem.edges));
      problem.settle(Verdict::loss, Reason::precedent);
      problem.decision.weak = Verdict::win;
      problem.decision.has_slack =
          subgraph.edges != problem.edges && supergraph.edges != problem.edges;
      return Outcome::settled;
    }
    problem.has_long_cycle_but_no_theta = match.ear == 1 || match.ear == 2;
    return Outcome::open;
  }
};

}  // namespace snakeg
