#include "solve/learner.hpp"

#include <algorithm>
#include <vector>

#include "solve/decider.hpp"

namespace snakeg {
namespace {

constexpr int kCostOfSolve = 16;
constexpr int kCostOfSearch = 1;
constexpr int kWorthOfHit = 2;

std::optional<Precedent> precedent_from(const Graph& graph, const Decision& decision) {
  const bool wins = decision.strong == Verdict::win;
  if (!wins && decision.weak != Verdict::loss) return std::nullopt;
  return Precedent{edge_set(graph), graph.order(), wins};
}

/// Edges between busy vertices matter least, so they are the first to take or to give.
std::vector<int> busiest_first(const Graph& graph, EdgeSet pairs) {
  std::vector<int> places;
  each_pair(pairs, [&](int place) { places.push_back(place); });
  const auto busyness = [&](int place) {
    return graph.degree(kPairAt[place].u) + graph.degree(kPairAt[place].v);
  };
  std::ranges::stable_sort(places, std::greater{}, busyness);
  return places;
}

}  // namespace

void Learner::earn(int credit) {
  // A long run of easy graphs must not pay for a long run of useless lessons.
  constexpr std::int64_t kMostCredit = 1 << 20;
  credit_ = std::min(credit_ + credit, kMostCredit);
}

std::optional<Precedent> Learner::recall(EdgeSet edges, int order) {
  if (const auto found = precedents_.find_old(edges, order)) {
    precedents_.add(*found);  // The next graphs will want it too.
    return found;
  }
  for (const Precedent& posted : shared_.news(seen_)) {
    // Its own posts come back too, and those it has.
    if (!precedents_.find_recent(posted.edges, posted.order)) precedents_.add(posted);
  }
  return precedents_.find_recent(edges, order);
}

std::optional<Precedent> Learner::by_theorems(const Graph& graph, Found hamiltonian) {
  Graph witness;
  const std::optional<Ruling> ruling = rule_by_cycles(graph, hamiltonian, &witness);
  if (!ruling) return std::nullopt;
  const bool wins = ruling->verdict == Verdict::win;
  const Precedent found{edge_set(wins ? witness : graph), graph.order(), wins};
  if (wins) precedents_.add(found);
  return found;
}

std::optional<Precedent> Learner::rule(const Graph& graph, Found hamiltonian) {
  const int order = graph.order();
  const EdgeSet edges = edge_set(graph);
  if (hamiltonian != Found::no) {
    if (const auto cycle = precedents_.find_cycle(edges, order)) return cycle;
    if (const auto ruling = rule_by_connectivity(graph)) {
      return Precedent{edges, order, ruling->verdict == Verdict::win};
    }
  }
  std::optional<Precedent> found = precedents_.find_recent(edges, order);
  if (!found && hamiltonian != Found::no) {
    CycleSearch search(graph, search_budget(graph));
    hamiltonian = search.hamilton_cycle();
    if (hamiltonian == Found::yes) {
      found = {edge_set(search.witness()), order, true};
      precedents_.add_cycle(found->edges, order);
      return found;
    }
  }
  if (!found) found = recall(edges, order);
  if (found) {
    earn(kWorthOfHit);
    return found;
  }

  found = by_theorems(graph, hamiltonian);
  if (found && found->wins) return found;
  if (found) {
    publish(widen(graph, *found, Effort::theorems, kNoTimeLimit));
  } else if (credit_ > 0 && (found = precedents_.find_relabelled(graph))) {
    publish(*found);
  }
  return found;
}

bool Learner::miss() {
  earn(1);
  return credit_ > 0;
}

void Learner::study(const Graph& graph, const Decision& decision) {
  if (const auto precedent = precedent_from(graph, decision)) {
    publish(widen(graph, *precedent, Effort::search, decision.seconds_left));
  }
}

/// Decides a graph on the way to a wider precedent.
std::optional<Precedent> Learner::probe(const Graph& graph, Effort effort, double& seconds_left) {
  const EdgeSet edges = edge_set(graph);
  if (const auto ruling = rule_by_connectivity(graph)) {
    return Precedent{edges, graph.order(), ruling->verdict == Verdict::win};
  }
  if (const auto found = precedents_.find_recent(edges, graph.order())) return found;
  if (const auto found = precedents_.find_old(edges, graph.order())) return found;
  credit_ -= kCostOfSearch;
  if (const auto found = by_theorems(graph, Found::unknown)) return found;
  if (effort == Effort::theorems) return std::nullopt;

  credit_ -= kCostOfSolve;
  const Decision decision = decider_.decide(graph, by_search_alone(seconds_left));
  seconds_left = decision.seconds_left;
  return precedent_from(graph, decision);
}

Precedent Learner::widen(const Graph& graph, Precedent precedent, Effort effort,
                         double seconds_left) {
  if (credit_ <= 0) return precedent;
  const int order = precedent.order;
  const auto changeable = [&] {
    return precedent.wins ? precedent.edges : all_pairs(order) & ~precedent.edges;
  };
  for (const int place : busiest_first(graph, changeable())) {
    const EdgeSet pair = EdgeSet{1} << place;
    if ((changeable() & pair) == 0) continue;
    const auto other = probe(graph_of(precedent.edges ^ pair, order), effort, seconds_left);
    if (other && other->wins == precedent.wins) {
      precedent = *other;
    } else if (other && !other->wins) {
      precedents_.add(*other);  // A test of minimality asks for just these next.
    }
  }
  return precedent;
}

void Learner::publish(const Precedent& precedent) {
  precedents_.add(precedent);
  shared_.post(precedent);
}

}  // namespace snakeg
