// A graph goes down the list of methods until one settles it. The list is passed in a few rounds,
// and a row says how many steps its method has in each; with none, it sits that round out. So the
// cheap methods are tried once, the searches whose cost nobody can foresee take turns with growing
// budgets, and the dense engine takes what is left at the end.
#include "solve/decider.hpp"

#include <algorithm>
#include <cassert>

#include "solve/methods/by_dense_engine.hpp"
#include "solve/methods/by_endgame.hpp"
#include "solve/methods/by_precedents.hpp"
#include "solve/methods/by_subgraph.hpp"
#include "solve/methods/by_theorems.hpp"
#include "tuning/methods.hpp"

namespace snakeg {
namespace {

struct MethodRow {
  Method method;
  bool (*suits)(const Problem&);
  Outcome (*attempt)(Problem&, std::int64_t steps);
  tuning::StepsByRound steps;
};

constexpr tuning::StepsByRound kFirstRound = {kAllSteps, 0, 0};
constexpr tuning::StepsByRound kLastRound = {0, 0, kAllSteps};

template <class By>
constexpr MethodRow method_row(const tuning::StepsByRound& steps) {
  return {By::kMethod, By::suits, By::attempt, steps};
}

constexpr MethodRow kMethods[] = {
    method_row<ByRecentCycle>(kFirstRound),
    method_row<ByConnectivity>(kFirstRound),
    method_row<ByRecentPrecedent>(kFirstRound),
    method_row<ByHamiltonCycle>(kFirstRound),
    method_row<ByIndexedPrecedent>(kFirstRound),
    method_row<ByLongCycles>(tuning::kTheoremSteps),
    method_row<ByDenseEngineAtOnce>(kFirstRound),
    method_row<BySubgraphFirst>(tuning::kLargeSubgraphSteps),
    method_row<ByEndgameEngine>(tuning::kEndgameSteps),
    method_row<BySubgraph>(tuning::kSubgraphSteps),
    method_row<ByDenseEngine>(kLastRound),
};

bool is_allowed(Method method, const Problem& problem, const Options& options) {
  if (method != Method::dense && !options.shortcuts) return false;
  if (is_search(method)) return problem.goal.by_search;
  return problem.goal.by_shortcuts && problem.asks_for_whole_graph();
}

Outcome attempt_in_time(const MethodRow& row, Problem& problem, std::int64_t steps) {
  try {
    return row.attempt(problem, steps);
  } catch (const Undecided& open) {
    problem.decision.limit = open.result.limit;
    problem.decision.reason = Reason::time_limit;
    return Outcome::settled;
  }
}

}  // namespace

Decider::Decider(SolverContext& context, PrecedentIndex* index)
    : context_(context), engine_(context.new_engine()) {
  if (index != nullptr && options().shortcuts) {
    precedents_ = std::make_unique<ThreadPrecedents>(*index, static_cast<TrialOracle&>(*this));
  }
}

bool Decider::try_methods(Problem& problem) const {
  Decision& decision = problem.decision;
  assert(decision.strong == Verdict::undecided && !decision.limit);
  const int rounds = problem.goal.is_quick || !problem.goal.by_search ? 1 : tuning::kRounds;
  for (int round = 0; round < rounds; ++round) {
    // Unrolled, the table's calls are direct, which matters where a graph takes 100 ns in all.
#pragma GCC unroll 16
    for (const MethodRow& row : kMethods) {
      if (row.steps[round] == 0 || !is_allowed(row.method, problem, options())) continue;
      if (!row.suits(problem)) continue;
      const Outcome outcome = attempt_in_time(row, problem, row.steps[round]);
      if (outcome == Outcome::open) continue;
      if (outcome == Outcome::pending) return false;
      if (!decision.limit) decision.method = row.method;
      // A win of the strong game is a win of the weak.
      assert(decision.strong != Verdict::win || decision.weak == Verdict::win);
      // The dense engine keeps its own time, which leaves out a wait for a GPU.
      if (row.method != Method::dense) decision.seconds_left = problem.deadline.seconds_left();
      return true;
    }
  }
  assert(problem.goal.is_quick || !problem.goal.by_search);
  decision.seconds_left = problem.deadline.seconds_left();
  return true;
}

bool Decider::start(const Graph& graph, const Goal& goal, Decision& decision, const Then& then) {
  decision.seconds_left = goal.seconds;
  Problem problem(*this, precedents(), graph, goal, decision, then);
  return try_methods(problem);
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

std::optional<Precedent> Decider::look_up(const Graph& graph, Expected expected) {
  const Goal goal{.by_search = false, .sets_precedent = false};
  const Then never;
  Decision decision;
  Problem problem(*this, precedents(), graph, goal, decision, never);
  problem.expected = expected;
  try_methods(problem);
  const std::optional<bool> wins = decision.wins_both_games();
  if (!wins) return std::nullopt;
  return problem.precedent.value_or(Precedent{problem.edges, graph.order(), *wins});
}

std::optional<TrialOracle::Solved> Decider::solve(const Graph& graph, double seconds,
                                                  const Callback& later) {
  const auto solved = [](const Decision& decision) {
    return Solved{decision.wins_both_games(), decision.seconds_left};
  };
  Then then;
  if (later) then = [later, solved](const Decision& late) { later(solved(late)); };
  Decision decision;
  if (!start(graph, by_search_alone(seconds), decision, then)) return std::nullopt;
  return solved(decision);
}

}  // namespace snakeg
