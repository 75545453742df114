#include "census/unit_solver.hpp"

#include <cassert>
#include <utility>

#include "graph/graph6.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "system/resources.hpp"
#include "system/wide_vectors.hpp"
#include "tuning/batches.hpp"

namespace snakeg {
static_assert(CensusSettings::kPrunedFromOrder == kTheoremsFromOrder);

UnitSolver::UnitSolver(SolverContext& context, const CensusSettings& settings,
                       std::optional<Verdict> emit)
    : solver_(context, Recall::precedents),
      settings_(settings),
      questions_{.minimal = true,
                 .weakly_minimal = true,
                 .maximal = settings.maximal,
                 .weakly_maximal = settings.maximal},
      audit_(solver_.decider(), settings_),
      emit_(emit) {
  if (ThreadPrecedents* precedents = solver_.decider().precedents()) {
    precedents->policy().expect({.tests_minimal = true,
                                 .tests_maximal = settings.maximal,
                                 .most_edges = settings.within.value_or(GraphClass{}).max_edges,
                                 .has_every_graph = !settings.within});
  }
}

void UnitSolver::begin_unit(UnitMap::Task& unit) {
  assert(unit_ == nullptr);
  unit_ = &unit;
  unit_started_ = thread_seconds();
}

bool UnitSolver::add(const Siblings& siblings) {
  Tally& tally = unit_->item().tally;
  tally.graphs += siblings.hamiltonian;
  tally.hamiltonian += siblings.hamiltonian;
  if (settings_.scope() != Scope::all_graphs) {
    count_by_precedents(siblings, *solver_.decider().precedents());
  } else {
    for (const unsigned neighbours : siblings.neighbourhoods)
      solve(siblings.graph(neighbours), Found::unknown);
  }
  return collect_if_due(siblings.neighbourhoods.size() + siblings.hamiltonian);
}

bool UnitSolver::add_member(const Graph& graph) {
  UnitResult& result = unit_->item();
  const Found hamiltonian = is_hamiltonian_block(graph, solver_.decider().context().deadline());
  if (hamiltonian == Found::no) {
    solve(graph, Found::no);
    return collect_if_due(1);
  }
  ++result.tally.graphs;
  if (hamiltonian == Found::yes) {
    ++result.tally.hamiltonian;
    // Of the Hamiltonian graphs, only the cycle can be minimal.
    if (graph.edge_count() == graph.order()) solve(graph, Found::unknown);
  } else {
    ++result.tally.undecided;
    result.finds.push_back({List::undecided, canonical_form(graph).graph6()});
    result.limit = Reason::time_limit;
  }
  return collect_if_due(1);
}

bool UnitSolver::collect_if_due(std::size_t new_graphs) {
  if ((graphs_since_collect_ += new_graphs) < tuning::kGraphsPerCollect) return false;
  graphs_since_collect_ = 0;
  collect();
  return true;
}

void UnitSolver::count_by_precedents(const Siblings& siblings, ThreadPrecedents& precedents) {
  const EdgeSet parent = edge_set(siblings.parent);
  const Audit::Draw draw = audit_.draw_among(siblings.parent);
  const int size = static_cast<int>(siblings.neighbourhoods.size());
  // The losers and the winners, by the degree of vertex 0.
  std::array<std::array<unsigned, 2>, kMaxCensusOrder> counted{};
  known_.begin(parent, siblings.neighbourhoods);
  for (int place = 0; place < size; ++place) {
    const unsigned neighbours = siblings.neighbourhoods[place];
    if (known_.at(place) == SiblingVerdicts::unknown) {
      if (const auto precedent =
              precedents.find_recent_in(parent | star_edges(neighbours), settings_.order)) {
        with_wide_vectors([&] { known_.add(*precedent, place); });
      }
    }
    if (known_.at(place) == SiblingVerdicts::unknown || emit_ || draw.takes(neighbours)) {
      solve(siblings.graph(neighbours), Found::no);
    } else {
      ++counted[snakeg::count(neighbours)][known_.at(place)];
    }
  }
  Tally& tally = unit_->item().tally;
  const int parent_edges = snakeg::count(parent) + snakeg::count(parent >> 64);
  for (int degree = 0; degree < settings_.order; ++degree) {
    const auto [losers, winners] = counted[degree];
    if (losers + winners > 0)
      tally.add_open(parent_edges + degree, {losers + winners, winners, winners});
  }
}

void UnitSolver::add_ungenerated() {
  const int order = settings_.order;
  Graph cycle(order);
  for (int v = 0; v < order; ++v) cycle.add_edge(v, (v + 1) % order);
  if (!settings_.within || settings_.within->has_cycle_graph(order)) solve(cycle, Found::unknown);
  if (settings_.within) return;
  // Any graph that is not 2-connected is a subgraph of two cliques that share a vertex. Unequal
  // cliques lose, so only they themselves can be maximal. Equal ones win, and then a maximal loser
  // in them lacks just one edge, either at the shared vertex or elsewhere.
  for (int shared = settings_.maximal ? order - 2 : order / 2; shared >= order / 2; --shared) {
    Graph cliques(order);
    for (int v = 0; v < order; ++v) {
      for (int u = v <= shared ? 0 : shared; u < v; ++u) cliques.add_edge(u, v);
    }
    solve(cliques, Found::unknown);
    if (!settings_.maximal || 2 * shared + 1 != order) continue;
    for (const int end : {1, shared}) solve(without_edge(cliques, {0, end}), Found::unknown);
  }
}

void UnitSolver::end_unit() {
  collect();
  if (ThreadPrecedents* precedents = solver_.decider().precedents()) precedents->flush();
  Effort& effort = std::exchange(unit_, nullptr)->item().effort;
  effort.seconds = thread_seconds() - unit_started_ - effort.audit_seconds;
}

void UnitSolver::wait_for_jobs() {
  assert(unit_ == nullptr);
  // Results that came late may have added audits, which no `collect` would start any more.
  audit_.start();
  solver_.engine().wait();
}

/// Takes the results that a GPU has ready, and starts the audits that have been added.
void UnitSolver::collect() {
  assert(unit_ != nullptr);
  solver_.engine().collect();
  const ThreadPrecedents* precedents = solver_.decider().precedents();
  while (precedents != nullptr && precedents->widener().has_most_pending()) solver_.engine().wait();
  unit_->item().effort.audit_seconds += audit_.start();
}

void UnitSolver::solve(const Graph& graph, Found hamiltonian) {
  Kind kind = Kind::open;
  if (hamiltonian != Found::no) {
    // On these graphs the search always ends within its bound.
    if (!is_biconnected(graph)) kind = Kind::separable;
    if (is_hamiltonian(graph) == Found::yes) kind = Kind::hamiltonian;
  }
  const auto report = [this, unit = unit_, kind](const Graph& same, const Decision& decision,
                                                 std::string& emitted) {
    count(*unit, same, decision, kind, emitted);
  };
  solver_.solve(*unit_, graph, questions_, report, hamiltonian);
}

void UnitSolver::count(UnitMap::Task& unit, const Graph& graph, const Decision& decision, Kind kind,
                       std::string& emitted) {
  UnitResult& result = unit.item();
  Tally& tally = result.tally;
  const auto record = [&](bool belongs, std::uint64_t& counter, List list) {
    if (!belongs) return;
    ++counter;
    result.finds.push_back({list, canonical_form(graph).graph6()});
  };
  record(decision.minimal == true, tally.minimal_strong, List::minimal_strong);
  record(decision.weakly_minimal == true, tally.minimal_weak, List::minimal_weak);
  record(decision.maximal == true, tally.maximal_strong, List::maximal_strong);
  record(decision.weakly_maximal == true, tally.maximal_weak, List::maximal_weak);
  record(decision.limit.has_value(), tally.undecided, List::undecided);
  if (decision.limit) result.limit = decision.limit;
  // Unless all graphs are walked, the Hamiltonian ones are counted elsewhere: by subtraction from
  // the known total, or as they are generated.
  if (kind == Kind::hamiltonian && settings_.scope() != Scope::all_graphs) return;

  const bool strong = decision.strong == Verdict::win;
  const bool weak = decision.weak == Verdict::win;
  tally.hamiltonian += kind == Kind::hamiltonian ? 1 : 0;
  record(weak && !strong, tally.weak_only, List::weak_only);
  if (kind != Kind::open) return tally.add(strong, weak);

  tally.add_open(graph.edge_count(), {1, strong ? 1U : 0U, weak ? 1U : 0U});
  if (emit_ == decision.verdict(solver_.decider().options().game)) {
    append_graph6(graph, emitted);
    emitted += '\n';
  }
  if (!audit_.picks(graph, decision)) return;
  audit_.add(graph, decision, [&result, slot = unit.reserve()](bool compared) {
    slot.fill([&](std::string& /*emitted*/) { result.effort.audited += compared ? 1 : 0; });
  });
}

}  // namespace snakeg
