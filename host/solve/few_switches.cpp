#include "solve/few_switches.hpp"

#include <algorithm>

#include "engine/estimate.hpp"
#include "graph/twins.hpp"
#include "tuning/methods.hpp"

namespace snakeg {
namespace {

/// The size of a clique that is grown greedily from a class, by the largest classes first.
int clique_size_from(const Graph& graph, const FoldedGraph& folded, int first) {
  VertexSet clique = 0;
  for (VertexSet open = graph.vertices(), next = folded.twins[first]; next != 0;) {
    clique |= bit(lowest(next));
    open &= graph.neighbours(lowest(next));
    next = 0;
    for (const int leader : Members(folded.leaders)) {
      if (count(folded.twins[leader] & open) > count(next)) next = folded.twins[leader] & open;
    }
  }
  return count(clique);
}

/// The snake mostly circles in one direction, and so crosses each clique from the side that is
/// near some vertex to the far side. Among equally near classes, one with more neighbours is the
/// likelier to have a way out on the far side.
Vertices ranked_from(const Graph& graph, const FoldedGraph& folded, int root) {
  const std::vector<int> distance = distances_from(graph, root);
  Vertices ranking = list_of(folded.plural);
  std::ranges::stable_sort(ranking, {},
                           [&](int v) { return std::pair(distance[v], graph.degree(v)); });
  return ranking;
}

/// A few different rankings, from the vertices without twins that touch the most classes with.
std::vector<Vertices> rankings_of(const Graph& graph, const FoldedGraph& folded) {
  Vertices roots = list_of(folded.leaders);
  std::ranges::stable_sort(roots, {}, [&](int v) {
    return std::pair(has(folded.plural, v), -count(folded.neighbours[v] & folded.plural));
  });
  std::vector<Vertices> rankings;
  for (const int root : roots) {
    const Vertices ranking = ranked_from(graph, folded, root);
    if (std::ranges::find(rankings, ranking) == rankings.end()) rankings.push_back(ranking);
    if (rankings.size() == tuning::kMostRankings) break;
  }
  return rankings;
}

}  // namespace

bool has_many_switches(const Graph& graph) {
  const FoldedGraph folded = fold_twins(graph);
  for (const int from : Members(folded.plural)) {
    for (const int to : Members(folded.neighbours[from] & folded.switches_from(from))) {
      if (count(folded.twins[from] | folded.twins[to]) >= tuning::kLeastTwinsSideBySide)
        return true;
    }
  }
  return false;
}

std::vector<SwitchGame> switch_games(const Graph& graph) {
  const FoldedGraph folded = fold_twins(graph);
  bool can_switch = false;
  int clique = 0;
  for (const int leader : Members(folded.plural)) {
    can_switch |= (folded.neighbours[leader] & folded.switches_from(leader)) != 0;
    clique = std::max(clique, clique_size_from(graph, folded, leader));
  }
  if (folded.plural == 0) return {};
  // A snake that has only a clique left to eat can be ripe one meal later, so most winners need no
  // level above that. The clique may have one more vertex than the one that is left.
  Vertices goals = {std::clamp(graph.order() - clique + 2, 3, graph.order())};
  if (goals[0] != graph.order()) goals.push_back(graph.order());

  std::vector<SwitchGame> games;
  if (!can_switch) {
    for (const int goal : goals) games.push_back({0, goal, {}});
    return games;
  }
  const std::vector<Vertices> rankings = rankings_of(graph, folded);
  for (const int most : tuning::kLimitsAgainstRanking) {
    for (const int goal : goals) {
      for (const Vertices& ranking : rankings) games.push_back({most, goal, ranking});
    }
  }
  for (const int most : tuning::kSwitchLimits) {
    for (const int goal : goals) games.push_back({most, goal, {}});
  }
  return games;
}

FoldedGraph fold_for(const SwitchGame& game, const Graph& graph) {
  // The engine knows the rank of a class by its leader, so the ranked classes get the highest
  // labels, in their order.
  const std::vector<int> first_twin = lowest_twins(graph);
  std::vector<int> rank(graph.order());
  for (int place = 0; const int v : game.ranking) rank[first_twin[v]] = ++place;
  Vertices in_order = list_of(graph.vertices());
  std::ranges::stable_sort(in_order, {}, [&](int v) { return rank[first_twin[v]]; });

  FoldedGraph folded = fold_twins(image_of(graph, inverse_of(in_order)));
  folded.goal = game.goal;
  folded.switch_limit = {game.most_switches, !game.ranking.empty()};
  return folded;
}

double states_of(const Job& unplayed) {
  return estimate_states(unplayed.folded, tuning::kSwitchSample).states;
}

}  // namespace snakeg
