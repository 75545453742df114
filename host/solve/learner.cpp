#include "solve/learner.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "solve/decider.hpp"

namespace snakeg {
namespace {

constexpr int kCostOfSolve = 16;
constexpr int kCostOfSearch = 1;
constexpr int kWorthOfHit = 2;
/// In a sparse class there is little else that spares a solve.
constexpr int kWorthOfSparseHit = 8;

std::optional<Precedent> precedent_from(EdgeSet edges, int order, const Decision& decision) {
  const bool wins = decision.strong == Verdict::win;
  if (!wins && decision.weak != Verdict::loss) return std::nullopt;
  return Precedent{edges, order, wins};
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
  std::optional<Precedent> found = precedents_.find_recent(edges, order);
  // The next graphs will want an old one too.
  if (!found && (found = precedents_.find_old(edges, order))) precedents_.add(*found);
  if (found) earn(kWorthOfHit);
  return found;
}

std::optional<Precedent> Learner::look_up(const Graph& graph, Found hamiltonian, Likely likely,
                                          bool& is_new) {
  const int order = graph.order();
  const EdgeSet edges = edge_set(graph);
  if (hamiltonian != Found::no) {
    if (const auto cycle = precedents_.find_cycle(edges, order)) return cycle;
    if (const auto ruling = rule_by_connectivity(graph)) {
      return Precedent{edges, order, ruling->verdict == Verdict::win};
    }
  }
  if (const auto found = recall(edges, order)) return found;
  if (hamiltonian != Found::no) {
    CycleSearch search(graph, search_budget(graph));
    hamiltonian = search.hamilton_cycle();
    if (hamiltonian == Found::yes) {
      const EdgeSet cycle = edge_set(search.witness());
      precedents_.add_cycle(cycle, order);
      return Precedent{cycle, order, true};
    }
  }

  Border::Match match;
  if (credit_ > 0) {
    match = border_.find(graph, likely);
    const int worth = class_.is_sparse() ? kWorthOfSparseHit : kWorthOfHit;
    earn(match.precedent ? worth : -kCostOfSearch);
  }
  // A cycle that misses one vertex, with no theta, leaves the theorems next to nothing to say.
  if (!match.precedent && match.handle != 1) {
    Graph witness;
    const std::optional<Ruling> ruling = rule_by_cycles(graph, hamiltonian, &witness);
    is_new = ruling && ruling->verdict == Verdict::loss;
    if (is_new) return Precedent{edges, order, false};
    if (ruling) match.precedent = {edge_set(witness), order, true};
  }
  if (match.precedent) precedents_.add(*match.precedent);
  return match.precedent;
}

std::optional<Precedent> Learner::rule(const Graph& graph, Found hamiltonian, double seconds) {
  bool is_new = false;
  const std::optional<Precedent> found = look_up(graph, hamiltonian, Likely::either, is_new);
  if (!is_new) return found;
  class_.widen_to(graph);
  // In a sparse class, a theorem is quicker to apply again than to learn from.
  if (credit_ > 0 && !class_.is_sparse()) {
    const Stopwatch lesson;
    begin_lesson(*found, seconds);
    Deadline::excuse(lesson.seconds());  // The graph itself has no need of it.
  }
  return found;
}

bool Learner::miss() {
  earn(1);
  return credit_ > 0;
}

void Learner::study(const Graph& graph, const Decision& decision) {
  const auto precedent = precedent_from(edge_set(graph), graph.order(), decision);
  if (!precedent) return;
  if (credit_ <= 0) return precedents_.add(*precedent);
  class_.widen_to(graph);
  begin_lesson(*precedent, decision.seconds_left);
}

void Learner::begin_lesson(const Precedent& precedent, double seconds) {
  const bool may_rest = in_batches_ && !is_crowded();
  const auto lesson =
      lessons_.insert(lessons_.end(), {precedent.edges, precedent, seconds, may_rest, ~EdgeSet{0}});
  if (!pursue(lesson)) precedents_.add(precedent);  // It has to serve while that rests.
}

/// On the CPU each probe starts from the last one that kept the verdict. A device gets them all at
/// once, and those that keep it but come too late are tried again.
bool Learner::pursue(LessonAt lesson) {
  const Precedent& widest = lesson->widest;
  const auto changeable = [&] {
    return widest.wins ? widest.edges : all_pairs(widest.order) & ~widest.edges;
  };
  const EdgeSet pairs = std::exchange(lesson->untried, 0) & changeable();
  Graph graph = graph_of(widest.edges, widest.order);
  for (const int place : busiest_first(graph, pairs)) {
    // The later pairs are likelier to fail too, and what they would teach may never be needed.
    if (lesson->has_failed && !class_.is_sparse()) break;
    const EdgeSet pair = EdgeSet{1} << place;
    if ((changeable() & pair) == 0) continue;
    if (!widest.wins && !class_.admits(graph, kPairAt[place])) continue;
    const EdgeSet probed_from = widest.edges;
    probe(lesson, pair);
    if (!widest.wins && widest.edges != probed_from) graph = graph_of(widest.edges, widest.order);
  }
  if (lesson->away > 0) return false;
  keep(widest, lesson->first);
  lessons_.erase(lesson);
  return true;
}

void Learner::probe(LessonAt lesson, EdgeSet pair) {
  const EdgeSet edges = lesson->widest.edges ^ pair;
  const Graph graph = graph_of(edges, lesson->widest.order);
  // A loser with one more edge mostly wins, except in a sparse class.
  const Likely likely = lesson->widest.wins || class_.is_sparse() ? Likely::loser : Likely::either;
  if (bool is_new = false; const auto known = look_up(graph, Found::unknown, likely, is_new)) {
    if (known->wins == lesson->widest.wins) lesson->widest = *known;
    return;
  }
  credit_ -= kCostOfSolve;
  Decider::Then then;
  if (lesson->may_rest) {
    then = [this, lesson, edges, pair](const Decision& late) {
      take_solved(*lesson, edges, pair, late);
      if (--lesson->away == 0) pursue(lesson);
    };
  }
  if (Decision now; decider_.start(graph, by_search_alone(lesson->seconds_left), now, then)) {
    take_solved(*lesson, edges, pair, now);
  } else {
    ++lesson->away;
  }
}

void Learner::take_solved(Lesson& lesson, EdgeSet edges, EdgeSet pair, const Decision& decision) {
  lesson.seconds_left = std::min(lesson.seconds_left, decision.seconds_left);
  const auto solved = precedent_from(edges, lesson.widest.order, decision);
  if (!solved) return;
  if (solved->wins != lesson.widest.wins) {
    lesson.has_failed = true;
    keep(*solved, edges);  // Other lessons come this way. To widen it as well does not pay.
  } else if ((edges ^ pair) == lesson.widest.edges) {
    lesson.widest = *solved;
  } else {
    lesson.untried |= pair;
  }
}

void Learner::keep(const Precedent& precedent, EdgeSet first) {
  precedents_.add(precedent);
  border_.add(precedent, first);
}

}  // namespace snakeg
