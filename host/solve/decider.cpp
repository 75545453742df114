#include "solve/decider.hpp"

#include <algorithm>
#include <utility>

#include "graph/twins.hpp"
#include "solve/routing.hpp"

namespace snakeg {
namespace {

Decision decision_from(const Job& job) {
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
    return std::cmp_equal(opening.good_starts, count(job.folded.leaders)) ? Verdict::win
                                                                          : Verdict::loss;
  };
  decision.strong = verdict(job.signature.strong);
  decision.weak = verdict(job.signature.weak);
  decision.states = job.signature.states;
  decision.longest = static_cast<int>(job.signature.longest);
  return decision;
}

}  // namespace

Decider::Decider(SolverContext& context, Recall recall)
    : context_(context), engine_(context.new_engine()) {
  if (recall == Recall::precedents && options().shortcuts) {
    learner_ = std::make_unique<Learner>(*this, context.border());
  }
}

Decision Decider::decide(const Graph& graph, const Goal& goal) {
  Decision decision;
  start(graph, goal, decision, {});
  return decision;
}

bool Decider::wins(const Graph& graph, const Deadline& deadline, Graph* subgraph) {
  const double seconds = std::min(deadline.seconds_left(), context_.seconds_per_graph());
  const Decision decision = decide(graph, {.seconds = seconds, .subgraph = subgraph});
  if (decision.limit) throw Undecided(decision);
  return decision.verdict(options().game) == Verdict::win;
}

bool Decider::try_shortcuts(const Graph& graph, const Goal& goal, Decision& decision) {
  if (graph.order() == 0) {  // Nothing to cover, and nothing for the engine to build.
    decision.strong = decision.weak = Verdict::win;
    return true;
  }
  if (!options().shortcuts) return false;
  const Deadline deadline = context_.pool().deadline(goal.seconds);
  std::optional<Ruling> ruling;
  if (!learns_from(graph)) {
    ruling = rule_by_theorems(graph, nullptr, deadline);
  } else if (const auto precedent = learner_->rule(graph, goal.hamiltonian, goal.seconds)) {
    ruling = {precedent->wins ? Verdict::win : Verdict::loss, Reason::engine};
    decision.has_slack = precedent->edges != edge_set(graph);
  }
  decision.seconds_left = deadline.seconds_left();
  if (!ruling) return false;
  decision.strong = decision.weak = ruling->verdict;
  decision.reason = ruling->reason;
  return true;
}

bool Decider::start_search(const Graph& graph, const Goal& goal, Decision& decision,
                           const Then& then) {
  if (options().shortcuts && !is_small(graph, goal.length)) {
    if (decide_from_the_top(context_, graph, goal, decision) || goal.is_quick) return true;
  }
  return start_engine(graph, goal, decision, then);
}

bool Decider::start_engine(const Graph& graph, const Goal& goal, Decision& decision,
                           const Then& then) {
  Job job{fold_twins(graph), decision.seconds_left};
  job.folded.goal = std::min(goal.length, graph.order());
  const bool teaches = goal.teaches && goal.length >= graph.order() && learns_from(graph);
  const auto read = [this, teaches, edges = teaches ? edge_set(graph) : 0](const Job& solved) {
    const Decision found = decision_from(solved);
    if (teaches) learner_->study(graph_of(edges, solved.folded.order), found);
    return found;
  };
  if ((teaches && learner_->miss()) || !then) {
    engine_->solve(job);
  } else if (!engine_->start(job, [read, then](const Job& late) { then(read(late)); })) {
    return false;
  }
  decision = read(job);
  return true;
}

}  // namespace snakeg
