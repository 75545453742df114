#include "endgame/subgraph_search.hpp"

#include <algorithm>
#include <bit>

#include "engine/estimate.hpp"
#include "graph/edge_set.hpp"
#include "graph/scattering.hpp"
#include "tuning/endgame.hpp"

namespace snakeg {
namespace {

/// The exponent of the restart schedule: 0 for every second number, 1 for every fourth, and so on.
int scale_of(int number) { return std::countr_zero(static_cast<unsigned>(number)); }

}  // namespace

SubgraphSearch::SubgraphSearch(const Graph& graph, int goal, VertexSet scattering, Engine* dense)
    : graph_(graph),
      goal_(goal),
      scattering_(scattering),
      dense_(dense),
      // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): it must repeat.
      random_(1),
      finder_(graph, {}, &random_) {
  if (scattering != 0) missable_ = missable_cliques(graph, scattering);
}

/// The vertices for the cycle to miss. They form a clique, since every winner has a cycle that
/// misses only a clique. A lower goal allows a few more vertices, of any kind.
CycleQuery SubgraphSearch::guess_outside() {
  if (!missable_.empty()) return {list_of(any_of(missable_))};
  const auto any_vertex = [&] { return static_cast<int>(random_() % graph_.order()); };
  CycleQuery query;
  const auto miss = [&](int v) {
    if (!query.misses(v)) query.outside.push_back(v);
  };
  const int spare = std::max(graph_.order() - goal_, 0);
  for (int i = static_cast<int>(random_() % (spare + 1)); i > 0; --i) miss(any_vertex());
  // One try in sixteen takes no clique. The others take a vertex, and then each further one with a
  // chance of a half.
  if (random_() % 16 == 0) return query;
  const int first = any_vertex();
  miss(first);
  Vertices common;
  std::ranges::copy(graph_.adjacent_to(first), std::back_inserter(common));
  while (random_() % 2 == 0 && !common.empty()) {
    const int v = any_of(common);
    miss(v);
    std::erase_if(common, [&](int u) { return !graph_.adjacent(u, v); });
  }
  return query;
}

/// Picks a short path at random between two neighbours of the vertices outside, and deletes the
/// other edges of its inner vertices, so that every cycle takes it. A snake can then go through the
/// outside in place of that path, and leaves few vertices behind when it does.
Graph SubgraphSearch::with_bypass(const Vertices& outside) {
  const VertexSet within = graph_.vertices() & ~set_of(outside);
  VertexSet ends = 0;
  for (const int v : outside) ends |= graph_.neighbours(v) & within;
  Graph forced = graph_;
  for (int walk = 0; several(ends) && walk < tuning::kWalksForBypass; ++walk) {
    Vertices path = {any_of(list_of(ends))};
    const std::size_t length = 3 + random_() % (outside.size() + tuning::kLongestBypass);
    while (path.size() < length) {
      const VertexSet next = graph_.neighbours(path.back()) & within & ~set_of(path) &
                             (path.size() + 1 == length ? ends : within);
      if (next == 0) break;
      path.push_back(any_of(list_of(next)));
    }
    if (path.size() < length) continue;
    for (std::size_t i = 1; i + 1 < length; ++i) {
      for (const int v : Members(forced.neighbours(path[i]) & within)) {
        if (v != path[i - 1] && v != path[i + 1]) forced.remove_edge(path[i], v);
      }
    }
    break;
  }
  return forced;
}

/// In a small graph each query is searched by itself, so one guess is as good as many. At middling
/// density a clique that has served once is worth more tries. A large graph is swept, or rid of
/// most queries by one cut, and may have few cliques that serve.
std::optional<Moves> SubgraphSearch::find_cycle(Allowance& allowance, std::int64_t most_steps) {
  StepBudget steps(most_steps, allowance.deadline());
  const int guesses = graph_.is_small() ? 1 : graph_.order() / tuning::kVerticesPerGuess;
  std::optional<Moves> cycle;
  if (!missed_.empty() && random_() % 4 != 0) {
    const Vertices outside = any_of(missed_);
    const Graph forced = with_bypass(outside);
    CycleFinder finder(forced, {}, &random_);
    finder.ask({outside}, steps);
    if (finder.answer(steps) == Found::yes) cycle = finder.cycle();
  } else {
    CycleQuery query;
    for (int guess = 0; guess < guesses; ++guess) finder_.ask(query = guess_outside(), steps);
    if (finder_.answer(steps) == Found::yes) cycle = finder_.cycle();
    std::ranges::sort(query.outside);
    if (cycle && is_middling() && std::ranges::count(missed_, query.outside) == 0)
      missed_.push_back(query.outside);
  }
  const std::int64_t spent = tuning::kStepsPerNode * (most_steps - steps.left()) + guesses;
  allowance.spend_up_to(spent + tuning::kStepsPerGuess);
  return cycle;
}

/// The edges off the cycle, roughly by their distance from the vertices that it misses. A long
/// snake can skip only a few vertices, so at middling density, where many edges are near those,
/// distances are mostly taken along the cycle. Every second time, an edge is ranked by its nearer
/// end and by how much of the cycle it spans.
std::vector<Edge> SubgraphSearch::nearest_first(const Graph& cycle, const Vertices& outside) {
  std::optional<Graph> along_cycle;
  if (is_middling() && random_() % 4 != 0) {
    along_cycle = cycle;
    for (const int v : outside) {
      for (const int u : graph_.adjacent_to(v)) along_cycle->add_edge(u, v);
    }
  }
  const Graph& track = along_cycle ? *along_cycle : graph_;
  const std::vector<int> distance = distances_from(track, outside);
  const bool by_span = is_middling() && random_() % 2 == 0;
  std::vector<std::pair<int, Edge>> ranked;
  for (const auto [u, v] : graph_.edges()) {
    if (cycle.adjacent(u, v)) continue;
    const int far = by_span ? std::min(distance[u], distance[v]) + distances_from(track, u)[v]
                            : distance[u] + distance[v];
    // Distances are scaled by 64, so the noise can move an edge by up to two units of distance.
    ranked.emplace_back(64 * far + static_cast<int>(random_() % 128), Edge{u, v});
  }
  std::ranges::sort(ranked);
  std::vector<Edge> edges;
  edges.reserve(ranked.size());
  for (const auto& [rank, edge] : ranked) edges.push_back(edge);
  return edges;
}

std::optional<SubgraphWin> SubgraphSearch::solve_densely(const Graph& subgraph,
                                                         Allowance& allowance,
                                                         std::int64_t most_steps) {
  Job job{fold_twins(subgraph), allowance.deadline().seconds_left()};
  job.folded.goal = std::min(goal_, subgraph.order());
  const double per_step =
      subgraph.order() <= 32 ? tuning::kNarrowDenseStatesInStep : tuning::kWideDenseStatesInStep;
  const double steps = estimate_states(job.folded, tuning::kHorizonSample).states / per_step;
  if (steps > static_cast<double>(most_steps)) return std::nullopt;
  dense_->solve(job);
  if (is_won(job)) return SubgraphWin{subgraph, job.signature.states};
  allowance.spend(static_cast<std::int64_t>(steps));
  return std::nullopt;
}

/// Adds edges to the cycle, two more each time, while it loses. Most cycles get one try, and a few
/// get many.
std::optional<SubgraphWin> SubgraphSearch::grow(const Moves& cycle, Allowance& allowance,
                                                std::int64_t end) {
  Graph subgraph = graph_of_cycle(graph_.order(), cycle);
  Vertices outside;
  for (int v = 0; v < graph_.order(); ++v) {
    if (subgraph.degree(v) == 0) outside.push_back(v);
  }
  if (outside.empty()) return SubgraphWin{subgraph};
  const std::vector<Edge> edges = nearest_first(subgraph, outside);
  const int scale = scale_of(++cycles_);
  const std::int64_t steps = is_middling() ? tuning::kStepsForMiddlingSubgraph << scale / 2
                                           : tuning::kStepsForSubgraph << scale;
  std::size_t wanted = 2 * outside.size() + tuning::kSpareEdges;
  if (is_middling())
    wanted += pair_count(static_cast<int>(outside.size())) + tuning::kMoreSpareEdgesIfMiddling;
  for (std::size_t added = 0, tries = scale + 1; tries > 0 && added < edges.size();
       --tries, wanted += 2) {
    for (; added < std::min(wanted, edges.size()); ++added) {
      subgraph.add_edge(edges[added].u, edges[added].v);
    }
    const std::optional<Endgame> endgame =
        solve_endgame(subgraph, {.goal = goal_, .fold = Fold::twins, .scattering = scattering_},
                      allowance, std::min(steps, allowance.steps_left() - end));
    if (!endgame && is_middling()) {
      return solve_densely(
          subgraph, allowance,
          std::min(tuning::kDenseSharesOfSubgraph * steps, allowance.steps_left() - end));
    }
    if (!endgame) break;
    if (endgame->verdict(Game::strong) == Verdict::win) {
      return SubgraphWin{subgraph, endgame->states};
    }
  }
  return std::nullopt;
}

std::optional<SubgraphWin> SubgraphSearch::run(Allowance& allowance, std::int64_t steps) {
  const std::int64_t end = std::max<std::int64_t>(allowance.steps_left() - steps, 0);
  const auto left = [&] { return allowance.steps_left() - end; };
  while (left() > tuning::kStepsPerGuess && graph_.order() > 0) {
    const std::int64_t base = graph_.is_small() ? tuning::kStepsForCycle
                                                : tuning::kCycleStepsPerEdge * graph_.edge_count();
    const std::optional<Moves> cycle = find_cycle(
        allowance, std::min(base << scale_of(++guesses_), left() / tuning::kStepsPerNode));
    if (!cycle) continue;
    if (std::optional<SubgraphWin> win = grow(*cycle, allowance, end)) return win;
  }
  return std::nullopt;
}

}  // namespace snakeg
