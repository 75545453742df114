// The dense engine, as a method: the whole induction, on the CPU or on a GPU. It counts no steps,
// and ends with the verdicts or at a limit of time or memory.
#pragma once

#include <algorithm>
#include <utility>

#include "graph/twins.hpp"
#include "solve/methods/problem.hpp"

namespace snakeg {

struct ByDenseEngine {
  static constexpr Method kMethod = Method::dense;

  static bool suits(const Problem& /*problem*/) { return true; }
  static Outcome attempt(Problem& problem, std::int64_t /*steps*/) {
    const Graph& graph = problem.graph;
    // There is nothing to cover, and nothing for the engine to build.
    if (graph.order() == 0) return problem.settle(Verdict::win, Reason::engine);
    if (!graph.is_small()) {
      // A search that has run out of time has only given up.
      problem.deadline.check();
      Result beyond = beyond_dense_engine();
      beyond.tried = problem.decision.tried;
      problem.decision.note_limit(beyond);
      problem.decision.reason = Reason::memory_limit;
      problem.decision.seconds_left = problem.deadline.seconds_left();
      return Outcome::settled;
    }
    Job job{fold_twins(graph), problem.deadline.seconds_left()};
    job.folded.goal = std::min(problem.goal.length, graph.order());

    ThreadPrecedents* const precedents = problem.goal.sets_precedent ? problem.precedents : nullptr;
    const auto conclude = [precedents, edges = problem.edges,
                           tried = problem.decision.tried](const Job& solved) {
      Decision decision = decision_from(solved);
      decision.tried = tried;
      const std::optional<bool> wins = decision.wins_both_games();
      if (precedents != nullptr && wins) {
        precedents->add_solved({edges, solved.folded.order, *wins}, decision.seconds_left);
      } else if (precedents != nullptr && decision.is_weak_only()) {
        precedents->add_weak_only(graph_of(edges, solved.folded.order), decision.seconds_left);
      }
      return decision;
    };
    Engine& engine = problem.decider.engine();
    const bool is_needed_now = precedents != nullptr && precedents->note_miss();
    if (is_needed_now || !problem.then || may_return_to_searches(problem)) {
      engine.solve(job);
    } else if (!engine.start(job, [conclude, then = problem.then](const Job& late) {
                 then(conclude(late));
               })) {
      return Outcome::pending;
    }
    problem.decision = conclude(job);
    return Outcome::settled;
  }

 private:
  /// The searches can go on only while the problem lives, so such a job must not be left pending.
  static bool may_return_to_searches(const Problem& problem) {
    return problem.persists() && problem.decider.options().shortcuts && !problem.has_few_states() &&
           !fits_dense_engine(problem.graph, problem.goal.length,
                              problem.decider.context().budget().bytes());
  }

  static Decision decision_from(const Job& job) {
    Decision decision;
    decision.seconds_left = job.seconds_left;
    decision.limit = job.limit;
    decision.reason = job.limit.value_or(Reason::engine);
    if (job.limit == Reason::memory_limit) {
      decision.estimated_states = job.estimated_states;
      decision.estimated_bytes = job.bytes;
    }
    if (job.limit) return decision;
    const auto verdict = [&](const Opening& opening) {
      const bool wins = std::cmp_equal(opening.good_starts, count(job.folded.leaders));
      return wins ? Verdict::win : Verdict::loss;
    };
    decision.method = kMethod;
    decision.strong = verdict(job.signature.strong);
    decision.weak = verdict(job.signature.weak);
    decision.states = job.signature.states;
    decision.longest = static_cast<int>(job.signature.longest);
    return decision;
  }
};

/// The same, for a graph on which no other search is worth trying first.
struct ByDenseEngineAtOnce : ByDenseEngine {
  static bool suits(const Problem& problem) {
    return !problem.decider.options().shortcuts || problem.has_few_states();
  }
};

}  // namespace snakeg
