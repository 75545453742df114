#include "graph/cycles/cycle_finder.hpp"

#include <algorithm>
#include <bit>

#include "graph/cycles/branching.hpp"
#include "graph/cycles/forced_edges.hpp"
#include "graph/cycles/frontier_sweep.hpp"
#include "graph/cycles/merging.hpp"
#include "graph/cycles/sat_search.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {

bool CycleFinder::ask(const CycleQuery& query, StepBudget& steps) {
  if (methods_.branching && graph_.is_small()) {
    // Where branching has failed once, it is likely to fail again.
    const std::int64_t most =
        std::min(steps.left() / 2, tuning::kStepsToBranchAtOnce >> std::bit_width(open_.size()));
    const Found found = steps.within(most, [&] { return branch(query, steps); });
    if (found != Found::unknown) return has_cycle_ = found == Found::yes;
  }
  open_.push_back(query);
  return false;
}

Found CycleFinder::answer(StepBudget& steps) {
  if (open_.empty()) return std::exchange(has_cycle_, false) ? Found::yes : Found::no;
  if (!has_cycle_)
    std::erase_if(open_, [&](const CycleQuery& query) { return is_ruled_out(query, 0); });
  const auto is_settled = [&] { return has_cycle_ || open_.empty(); };
  const auto take_turn = [&](bool is_allowed, auto method, std::int64_t most) {
    if (!is_allowed || is_settled() || steps.left() == 0) return;
    has_cycle_ = steps.within(most, [&] { return (this->*method)(steps); });
  };
  for (std::int64_t turn = tuning::kLeastFirstTurn; !is_settled(); turn *= 4) {
    turn = std::max(turn, tuning::kFirstTurnPerEdge * graph_.edge_count());
    // In the last round each method leaves half of the steps to the later ones.
    const bool is_last = 2 * turn > steps.left();
    const auto share = [&] { return is_last ? steps.left() / 2 + 1 : turn; };
    take_turn(methods_.factors, &CycleFinder::try_factors, share());
    take_turn(methods_.factors && !has_forced_all_, &CycleFinder::try_forced_edges, share());
    take_turn(methods_.sweep, &CycleFinder::try_sweep, share());
    take_turn(methods_.branching && graph_.is_small(), &CycleFinder::try_branching, share());
    take_turn(methods_.sat, &CycleFinder::try_sat, share());
    if (is_last) break;
  }
  const Found found = has_cycle_ ? Found::yes : open_.empty() ? Found::no : Found::unknown;
  open_.clear();
  has_cycle_ = has_forced_all_ = false;
  return found;
}

Found CycleFinder::branch(const CycleQuery& query, StepBudget& steps) {
  SetQuery<> in_sets{graph_.vertices()};
  for (const int v : query.outside) in_sets.within &= ~bit(v);
  const std::optional<int> first = first_of_cycle(graph_, in_sets.within);
  if (!first) return Found::no;
  in_sets.first = query.replaced.value_or(*first);
  if (query.replaced) in_sets.beside_first = graph_.neighbours(query.outside[0]);
  const auto take_step = [&] { return steps.spend(1); };
  const auto keep = [&](CycleView cycle) {
    cycle_.resize(cycle.size());
    std::ranges::copy(cycle, cycle_.begin());
    return true;
  };
  return random_ != nullptr ? for_each_cycle_by_edges(graph_, in_sets, take_step, keep, random_)
                            : for_each_cycle(graph_, in_sets, take_step, keep);
}

bool CycleFinder::is_ruled_out(const CycleQuery& query, std::size_t first_cut) const {
  const auto forbids = [&](const FactorCut& cut) { return cut.forbids(graph_, query); };
  return (first_cut == 0 && leaves_dead_end(graph_, query)) ||
         std::ranges::any_of(std::span(refutation_.cuts).subspan(first_cut), forbids);
}

bool CycleFinder::try_factors(StepBudget& steps) {
  // A cycle that has not come after so many steps without progress may well not exist.
  const std::int64_t patience = steps.left() / tuning::kMergingsPerTurn;
  for (std::size_t untried = open_.size(); untried > 0 && steps.left() > 0; --untried) {
    FactorSearch found = find_two_factor(graph_, open_.front(), steps, random_);
    if (found.factor && !methods_.is_checkable &&
        merge_cycles(graph_, open_.front(), *found.factor, steps, patience)) {
      take_cycle(*found.factor);
      return true;
    }
    // The next turn goes on with the other queries.
    std::rotate(open_.begin(), open_.begin() + 1, open_.end());
    if (found.cut) {
      refutation_.cuts.push_back(std::move(*found.cut));
      steps.spend(std::ssize(open_));
      std::erase_if(open_, [&](const CycleQuery& query) {
        return is_ruled_out(query, refutation_.cuts.size() - 1);
      });
    } else if (found.is_impossible && !methods_.is_checkable) {
      open_.pop_back();
    }
    untried = std::min(untried, open_.size() + 1);
  }
  return false;
}

bool CycleFinder::try_forced_edges(StepBudget& steps) {
  ForcedEdges forced(graph_);
  std::erase_if(open_, [&](const CycleQuery& query) {
    return steps.left() > 0 && forced.rule_out(query, steps);
  });
  has_forced_all_ = steps.left() > 0;
  return false;
}

bool CycleFinder::try_sweep(StepBudget& steps) {
  edge_order_.improve(graph_, steps, steps.left() / tuning::kSweepStepsPerOrderStep);
  if (edge_order_.edges().empty()) return false;
  TwoFactor cycle(graph_.order());
  const Found found = sweep_for_cycle(graph_, edge_order_.edges(), open_, steps, random_, cycle);
  if (found == Found::no) refutation_.sweep = edge_order_.edges();
  return take_outcome(found, cycle);
}

bool CycleFinder::try_branching(StepBudget& steps) {
  for (std::size_t untried = open_.size(); untried > 0 && steps.left() > 0; --untried) {
    // One hard query must not keep the search from an easy one.
    const std::int64_t most = untried == 1 ? steps.left() : steps.left() / 2;
    const Found found = steps.within(most, [&] { return branch(open_.front(), steps); });
    if (found == Found::yes) return true;
    std::rotate(open_.begin(), open_.begin() + 1, open_.end());
    if (found == Found::no) open_.pop_back();
  }
  return false;
}

bool CycleFinder::try_sat(StepBudget& steps) {
  TwoFactor cycle(graph_.order());
  return take_outcome(solve_for_cycle(graph_, open_, steps, cycle), cycle);
}

/// For a method that answers all queries together.
bool CycleFinder::take_outcome(Found found, const TwoFactor& cycle) {
  if (found == Found::yes) take_cycle(cycle);
  if (found == Found::no) open_.clear();
  return found == Found::yes;
}

void CycleFinder::take_cycle(const TwoFactor& cycle) {
  int first = 0;
  while (cycle.degree(first) == 0) ++first;
  cycle_.clear();
  cycle.walk(first, [&](int v) { cycle_ += static_cast<char16_t>(v); });
  // This finds the query, and keeps a fault in any method from becoming a wrong verdict.
  const auto is_answered = [&](const CycleQuery& query) {
    if (std::cmp_not_equal(cycle_.size() + query.outside.size(), graph_.order())) return false;
    bool uses_barred_edge = false;
    query.for_each_barred_edge(graph_, [&](int u, int v) { uses_barred_edge |= cycle.has(u, v); });
    return !uses_barred_edge;
  };
  const auto query = std::ranges::find_if(open_, is_answered);
  if (query == open_.end()) throw Error("internal error: a cycle answers none of the queries");
  if (query->replaced)
    std::rotate(cycle_.begin(), std::ranges::find(cycle_, *query->replaced), cycle_.end());
}

}  // namespace snakeg
