#include "graph/cycles/cycle_search.hpp"

#include <algorithm>
#include <numeric>

#include "graph/structure.hpp"
#include "graph/twins.hpp"
#include "graph/vertex_sets.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {

bool CycleSearch::ask() {
  ++asked_;
  if (finder_.ask(query_, steps_)) return true;
  has_asked_all_ =
      steps_.spend(std::ssize(query_.outside)) && finder_.open_queries() < tuning::kMostOpenQueries;
  return !has_asked_all_;
}

Found CycleSearch::conclude() {
  const Found found = finder_.answer(steps_);
  query_.outside.clear();
  query_.replaced.reset();
  return std::exchange(has_asked_all_, true) || found == Found::yes ? found : Found::unknown;
}

bool CycleSearch::has_free_earlier_twin(int v) {
  if (!skips_twins_) return false;
  if (graph_.is_small()) {
    // Most vertices have no twin at all, which is found out only once.
    if (has(without_earlier_twin_, v)) return false;
    VertexSet free = before(v);
    if (!has_twin_among(graph_, graph_.vertices(), free, v)) {
      without_earlier_twin_ |= bit(v);
      return false;
    }
    for (const int u : query_.outside) free &= ~bit(u);
    return has_twin_among(graph_, graph_.vertices(), free, v);
  }
  if (previous_twins_.empty()) {
    previous_twins_ = lowest_twins(graph_);
    std::vector<int> latest(graph_.order(), -1);
    for (int u = 0; u < graph_.order(); ++u) {
      previous_twins_[u] = std::exchange(latest[previous_twins_[u]], u);
    }
  }
  return previous_twins_[v] >= 0 && !query_.misses(previous_twins_[v]);
}

Found CycleSearch::hamilton_cycle() {
  finder_.ask(query_, steps_);
  return conclude();
}

/// The two vertices may swap their parts, so the one that is replaced is taken to be the higher.
bool CycleSearch::ask_thetas_without(int spare, const std::vector<bool>& candidates) {
  candidates_.clear();
  std::int64_t work = 0;
  for (const int hinge : graph_.adjacent_to(spare)) {
    work += graph_.degree(hinge);
    for (const int v : graph_.adjacent_to(hinge)) {
      // The marks of earlier spare vertices are lower, so they need not be cleared.
      const int once = 2 * spare + 1;
      if (marks_[v] == once && v > spare) candidates_.push_back(v);
      marks_[v] = marks_[v] < once ? once : once + 1;
    }
  }
  has_asked_all_ = steps_.spend_fraction(work, tuning::kCandidatesPerStep);
  for (const int v : candidates_) {
    if ((!candidates.empty() && !candidates[v]) || has_free_earlier_twin(v)) continue;
    query_.replaced = v;
    if (!has_asked_all_ || ask()) return true;
  }
  return !has_asked_all_;
}

Found CycleSearch::theta(const std::vector<bool>& candidates) {
  marks_.assign(graph_.order(), 0);
  candidates_.reserve(graph_.order());
  for (int spare = 0; spare < graph_.order(); ++spare) {
    query_.outside.clear();
    if (!candidates.empty() && !candidates[spare]) continue;
    // In a sparse graph most vertices have a neighbour that cannot do without them.
    const auto needs_it = [&](int v) { return graph_.degree(v) <= 2; };
    if (std::ranges::any_of(graph_.adjacent_to(spare), needs_it) || has_free_earlier_twin(spare))
      continue;
    query_.outside.push_back(spare);
    if (ask_thetas_without(spare, candidates)) break;
  }
  return conclude();
}

/// Appends the candidates that are left once that one is taken, and tells whether any steps are.
bool CycleSearch::list_candidates_after(std::size_t taken, bool of_cliques) {
  const std::size_t end = candidates_.size();
  const int v = candidates_[taken];
  if (of_cliques && query_.outside.empty()) {
    for (const int u : graph_.adjacent_to(v)) {
      if (u > v) candidates_.push_back(u);
    }
  } else {
    for (std::size_t later = taken + 1; later < end; ++later) {
      const int u = candidates_[later];
      if (!of_cliques || graph_.adjacent(v, u)) candidates_.push_back(u);
    }
  }
  return has_asked_all_ =
             steps_.spend_fraction(std::ssize(candidates_) - end + 1, tuning::kCandidatesPerStep);
}

/// Asks each way to add `more` of the candidates, from that one on, to the vertices outside.
bool CycleSearch::ask_sets(std::size_t first_candidate, int more, bool of_cliques) {
  const std::size_t end = candidates_.size();
  for (std::size_t i = first_candidate; i + more <= end; ++i) {
    const int v = candidates_[i];
    if (has_free_earlier_twin(v)) continue;
    if (more > 1 && !list_candidates_after(i, of_cliques)) return true;
    query_.outside.push_back(v);
    if (more > 1 ? ask_sets(end, more - 1, of_cliques) : ask()) return true;
    query_.outside.pop_back();
    candidates_.resize(end);
  }
  return false;
}

bool CycleSearch::ask_all_sets(int size, bool of_cliques) {
  if (size == 0) return ask();
  candidates_.reserve(2 * static_cast<std::size_t>(graph_.order()));
  candidates_.resize(graph_.order());
  std::iota(candidates_.begin(), candidates_.end(), 0);
  return ask_sets(0, size, of_cliques);
}

Found CycleSearch::cycle_missing(int missed) {
  ask_all_sets(missed, false);
  return conclude();
}

Found CycleSearch::cycle_beside_one_of(const std::vector<VertexSet>& outsides) {
  for (const VertexSet outside : outsides) {
    query_.outside = list_of(outside);
    if (ask()) break;
  }
  return conclude();
}

Found CycleSearch::cycle_beside_clique() {
  Found found = Found::no;
  for (int size = 1; steps_.left() > 0; ++size) {
    const std::size_t asked_before = asked_;
    // A hard size must not keep the search from an easy one.
    const Found own = steps_.within(steps_.left() / 2, [&] {
      ask_all_sets(size, true);
      return conclude();
    });
    if (own != Found::no) found = own;
    if (own == Found::yes || asked_ == asked_before) return found;
  }
  return Found::unknown;
}

Found CycleSearch::cycle_beside_clique_or_none() {
  for (int size = 0;; ++size) {
    const std::size_t asked_before = asked_;
    if (ask_all_sets(size, true) || asked_ == asked_before) return conclude();
  }
}

Graph CycleSearch::witness() const {
  Graph witness = graph_of_cycle(graph_.order(), cycle());
  for (int spare = 0; std::ssize(cycle()) < graph_.order() && spare < graph_.order(); ++spare) {
    if (witness.degree(spare) != 0) continue;
    witness.add_edge(spare, cycle()[1]);
    witness.add_edge(spare, cycle().back());
  }
  return witness;
}

}  // namespace snakeg
