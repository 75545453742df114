// A graph goes down two lists of methods until one settles it. The first has the cheap ones, which
// are tried once, and ends with the dense engine for a graph that has few states.
//
// Any other graph is labelled canonically, so that isomorphic graphs fare alike, and goes on to the
// second list. That is passed in a few rounds, and a row says how many steps its method has in
// each; with none, it sits that round out. So the searches whose cost nobody can foresee take turns
// with growing budgets, and the dense engine takes what is left at the end. If that lacks the
// memory, and there is a time limit, further rounds follow until the time is spent.
#include "solve/decider.hpp"

#include <algorithm>
#include <cassert>

#include "graph/symmetry.hpp"
#include "solve/methods/by_dense_engine.hpp"
#include "solve/methods/by_endgame.hpp"
#include "solve/methods/by_few_switches.hpp"
#include "solve/methods/by_patterns.hpp"
#include "solve/methods/by_precedents.hpp"
#include "solve/methods/by_subgraph.hpp"
#include "solve/methods/by_supergraph.hpp"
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

template <class By>
constexpr MethodRow method_row(const tuning::StepsByRound& steps = {kAllSteps}) {
  return {By::kMethod, By::suits, By::attempt, steps};
}

constexpr MethodRow kFirstMethods[] = {
    method_row<ByRecentCycle>(),
    method_row<ByConnectivity>(),
    method_row<ByRecentPrecedent>(),
    method_row<ByHamiltonCycle>(),
    method_row<ByIndexedPrecedent>(),
    method_row<ByHingedTheorems>(),
    method_row<ByLongCycles>(tuning::kTheoremSteps),
    method_row<ByDenseEngineAtOnce>(),
};

constexpr MethodRow kSearches[] = {
    method_row<ByLongCyclesAgain>(tuning::kTheoremSteps),
    method_row<ByFewSwitches>(tuning::kFirstSwitchSteps),
    method_row<ByFirstPatterns>(tuning::kFirstPatternStepsPerEdge),
    method_row<BySteeredSearch>(tuning::kFirstSteeredStepsPerEdge),
    method_row<BySubgraphFirst>(tuning::kLargeSubgraphSteps),
    method_row<ByPatternsEarly>(tuning::kPatternStepsPerEdge),
    method_row<ByEndgameEngine>(tuning::kEndgameSteps),
    method_row<BySubgraph>(tuning::kSubgraphSteps),
    method_row<ByPatternsLate>(tuning::kLatePatternStepsPerEdge),
    method_row<BySteeredSearch>(tuning::kSteeredStepsPerEdge),
    method_row<BySupergraph>(tuning::kSupergraphSteps),
    method_row<ByFewSwitches>(tuning::kLaterSwitchSteps),
    method_row<ByEndgameEngine>({0, 0, kAllSteps}),
    method_row<ByDenseEngine>({0, 0, kAllSteps}),
};

bool is_allowed(Method method, const Problem& problem) {
  if (method != Method::dense && !problem.decider.options().shortcuts) return false;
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

/// The last column of steps is for all further rounds, and doubles from one to the next.
std::int64_t steps_in(const MethodRow& row, int round) {
  constexpr int kMostDoublings = 24;
  if (round < tuning::kRounds) return row.steps[round];
  return row.steps[tuning::kRounds] << std::min(round - tuning::kRounds, kMostDoublings);
}

template <const auto& kRows>
Outcome pass_through(Problem& problem, int round) {
  Decision& decision = problem.decision;
  // Unrolled, the table's calls are direct, which matters where a graph takes 100 ns in all.
#pragma GCC unroll 16
  for (const MethodRow& row : kRows) {
    const std::int64_t steps = steps_in(row, round);
    if (steps == 0 || !is_allowed(row.method, problem) || !row.suits(problem)) continue;
    const Outcome outcome = attempt_in_time(row, problem, steps);
    if (outcome == Outcome::open) continue;
    if (outcome == Outcome::pending) return outcome;
    if (!decision.limit) decision.method = row.method;
    // A win of the strong game is a win of the weak.
    assert(decision.strong != Verdict::win || decision.weak == Verdict::win);
    // The dense engine keeps its own time, which leaves out a wait for a GPU.
    if (row.method != Method::dense) decision.seconds_left = problem.deadline.seconds_left();
    return outcome;
  }
  decision.seconds_left = problem.deadline.seconds_left();
  return Outcome::open;
}

Outcome pass_all_rounds(Problem& problem) {
  Outcome outcome = Outcome::open;
  int round = 0;
  while (outcome == Outcome::open && round < (problem.goal.is_quick ? 1 : tuning::kRounds))
    outcome = pass_through<kSearches>(problem, round++);
  if (problem.decision.limit != Reason::memory_limit || !problem.persists()) return outcome;
  problem.decision.note_limit({.tried = problem.decision.tried});
  problem.lift_limit_on_steps();
  while (pass_through<kSearches>(problem, round++) == Outcome::open) {
  }
  return Outcome::settled;
}

void relabel(Witness& witness, const Permutation& images) {
  const auto rename = [&](Vertices& vertices) {
    for (int& v : vertices) v = images[v];
  };
  if (witness.subgraph) witness.subgraph = image_of(*witness.subgraph, images);
  if (witness.supergraph) witness.supergraph = image_of(*witness.supergraph, images);
  if (witness.switch_game) rename(witness.switch_game->ranking);
  if (witness.patterns) witness.patterns = image_of(std::move(*witness.patterns), images);
  if (witness.patrol) witness.patrol = image_of(std::move(*witness.patrol), images);
  rename(witness.separator);
  std::ranges::sort(witness.separator);
}

[[gnu::noinline]] Outcome search(Problem& given) {
  given.decision.tried.theorems = given.asks_for_whole_graph();
  // On a very large graph, a canonical labelling can cost more than the whole first round.
  if (given.graph.order() > tuning::kLargestOrderRelabelledAtOnce) {
    const Outcome outcome = pass_through<kSearches>(given, 0);
    if (outcome != Outcome::open || given.goal.is_quick) return outcome;
  }
  const std::optional<Permutation> images =
      canonical_labelling(given.graph, given.deadline, tuning::kLabellingSteps);
  if (!images) return pass_all_rounds(given);
  const Graph canonical = image_of(given.graph, *images);
  Problem problem(given, canonical);
  const Outcome outcome = pass_all_rounds(problem);
  if (given.goal.witness != nullptr) relabel(*given.goal.witness, inverse_of(*images));
  return outcome;
}

/// Returns false if the problem is pending.
bool try_methods(Problem& problem) {
  assert(problem.decision.strong == Verdict::undecided && !problem.decision.limit);
  Outcome outcome = pass_through<kFirstMethods>(problem, 0);
  if (outcome == Outcome::open && problem.goal.by_search) outcome = search(problem);
  assert(outcome != Outcome::open || problem.goal.is_quick || !problem.goal.by_search);
  return outcome != Outcome::pending;
}

}  // namespace

Decider::Decider(SolverContext& context, PrecedentIndex* index)
    : context_(context), engine_(context.new_engine()) {
  if (index != nullptr && options().shortcuts) {
    precedents_ = std::make_unique<ThreadPrecedents>(*index, static_cast<TrialOracle&>(*this));
  }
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

bool Decider::wins(const Graph& graph, const Deadline& deadline, Witness* witness) {
  const double seconds = std::min(deadline.seconds_left(), context_.seconds_per_graph());
  const Decision decision = decide(graph, {.seconds = seconds, .witness = witness});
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

bool Decider::is_too_large(const Graph& graph) {
  return has_more_states_than(graph, tuning::kMostStatesOfTrial);
}

std::optional<TrialOracle::Solved> Decider::solve(const Graph& graph, double seconds,
                                                  const Callback& later) {
  const auto solved = [](const Decision& decision) {
    return Solved{decision.wins_both_games(), decision.seconds_left, decision.is_weak_only()};
  };
  Then then;
  if (later) then = [later, solved](const Decision& late) { later(solved(late)); };
  Decision decision;
  if (!start(graph, by_search_alone(seconds), decision, then)) return std::nullopt;
  return solved(decision);
}

}  // namespace snakeg
