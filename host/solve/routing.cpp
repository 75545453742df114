#include "solve/routing.hpp"

#include <algorithm>

#include "endgame/subgraph_search.hpp"
#include "engine/estimate.hpp"
#include "graph/twins.hpp"
#include "solve/theorems.hpp"

namespace snakeg {
namespace {

double rough_states(const Graph& graph, int goal) {
  FoldedGraph folded = fold_twins(graph);
  folded.goal = std::min(goal, graph.order());
  return guess_states(folded);
}

/// The steps for the endgame engine, which starts afresh each time, and then for subgraphs.
struct Turn {
  std::int64_t endgame;
  std::int64_t subgraphs;
};
constexpr Turn kTurns[] = {{1 << 18, 1 << 17}, {1 << 22, 1 << 21}, {kAllSteps, 1 << 22}};

std::int64_t steps_for(const Graph& graph, int goal, std::uint64_t memory) {
  const double states = rough_states(graph, goal);
  // A step takes as long as 5 to 20 of the dense engine's states. Past 32 vertices a state has a
  // wider mask and many more sweeps, and costs about as much as a step.
  const double states_per_step = graph.order() <= 32 ? 100 : 10;
  // By then the tables have as a rule filled the memory.
  constexpr double kBytesPerStep = 32;
  constexpr double kLeastWithoutDense = 1 << 22;
  constexpr double kBytesPerState = 7;
  const auto bytes = static_cast<double>(memory);
  return static_cast<std::int64_t>(states * kBytesPerState < bytes
                                       ? states / states_per_step
                                       : std::max(bytes / kBytesPerStep, kLeastWithoutDense));
}

bool take_turns(const Graph& graph, const Goal& goal, Allowance& allowance, Decision& decision) {
  SubgraphSearch subgraphs(graph, goal.length);
  for (const Turn& turn : kTurns) {
    if (const auto endgame = solve_endgame(graph, {.goal = goal.length}, allowance, turn.endgame)) {
      decision.strong = endgame->verdict(Game::strong);
      decision.weak = endgame->verdict(Game::weak);
      decision.reason = endgame->reason;
      decision.states = endgame->states;
      decision.deciding_length = endgame->length;
      return true;
    }
    if (const std::optional<SubgraphWin> win = subgraphs.run(allowance, turn.subgraphs)) {
      decision.strong = decision.weak = Verdict::win;
      decision.reason = Reason::subgraph;
      decision.states = win->states;
      decision.has_slack = win->subgraph != graph;
      if (goal.subgraph != nullptr) *goal.subgraph = win->subgraph;
      return true;
    }
    if (goal.is_quick) break;
  }
  return false;
}

}  // namespace

bool is_small(const Graph& graph, int goal) {
  constexpr int kMediumOrder = 24;
  // The top levels of such a graph are its widest, so there is little to gain.
  if (is_plainly_small(graph)) return true;
  return rough_states(graph, goal) < (graph.order() <= kMediumOrder ? 1 << 23 : 1 << 19);
}

bool decide_from_the_top(SolverContext& context, const Graph& graph, const Goal& goal,
                         Decision& decision) {
  // Far below the order there are too many paths of the goal's length to start from.
  constexpr int kMostLeftFree = 8;
  if (goal.length + kMostLeftFree < graph.order()) return false;
  const Deadline deadline = context.pool().deadline(decision.seconds_left);
  Allowance allowance(context.budget(), context.pool(), deadline,
                      steps_for(graph, goal.length, context.budget().bytes()));
  bool decided = true;
  try {
    decided = take_turns(graph, goal, allowance, decision);
  } catch (const Undecided& open) {
    decision.limit = open.result.limit;
    decision.reason = Reason::time_limit;
  }
  decision.seconds_left = deadline.seconds_left();
  return decided;
}

std::optional<Graph> sparse_winner(SolverContext& context, const Graph& graph,
                                   const Deadline& deadline) {
  constexpr std::int64_t kSteps = 1 << 24;
  Allowance allowance(context.budget(), context.pool(), deadline);
  const std::int64_t steps = steps_for(graph, kMaxOrder, context.budget().bytes());
  try {
    const auto win = SubgraphSearch(graph, kMaxOrder).run(allowance, std::min(steps, kSteps));
    return win ? std::optional(win->subgraph) : std::nullopt;
  } catch (const Undecided&) {
    return std::nullopt;
  }
}

}  // namespace snakeg
