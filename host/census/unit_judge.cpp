#include "census/unit_judge.hpp"

#include <algorithm>
#include <utility>

#include "graph/graph6.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "system/resources.hpp"

namespace snakeg {
namespace {

static_assert(CensusSettings::kPrunedFromOrder == kTheoremsFromOrder);

/// Stands in `emitted` for the letters of a graph that turned out not to be wanted.
constexpr char kStruckOut = '\0';

void record(UnitResult& result, List list, const Graph& graph) {
  result.finds.push_back({list, canonical_form(graph).graph6()});
}

}  // namespace

UnitJudge::UnitJudge(SolverContext& context, const CensusSettings& settings,
                     std::optional<Verdict> emit, Done done)
    : solver_(context, Recall::precedents),
      seconds_(context.seconds_per_graph()),
      settings_(settings),
      audit_(solver_.decider(), settings_),
      emit_(emit),
      done_(std::move(done)) {}

void UnitJudge::begin_unit(std::size_t place) {
  units_.push_back({place});
  started_ = thread_seconds();
}

bool UnitJudge::add(const Graph& graph) {
  judge(graph, settings_.scope() == Scope::all_graphs ? Found::unknown : Found::no);
  if (++graphs_ % kGraphsPerCollect != 0) return false;
  catch_up();
  return true;
}

void UnitJudge::add_cycle_and_cliques() {
  const int order = settings_.order;
  Graph cycle(order);
  Graph cliques(order);
  for (int v = 0; v < order; ++v) {
    cycle.add_edge(v, (v + 1) % order);
    for (int u = v <= order / 2 ? 0 : order / 2; u < v; ++u) cliques.add_edge(u, v);
  }
  judge(cycle, Found::unknown);
  judge(cliques, Found::unknown);
}

void UnitJudge::end_unit() {
  catch_up();
  const auto unit = std::prev(units_.end());
  Effort& effort = unit->result.effort;
  effort.seconds = thread_seconds() - started_ - effort.audit_seconds;
  settle(unit);
}

void UnitJudge::wait() {
  audit_.start();
  solver_.engine().wait();
}

void UnitJudge::catch_up() {
  solver_.engine().collect();
  units_.back().result.effort.audit_seconds += audit_.start();
}

void UnitJudge::settle(Unit unit) {
  if (--unit->owed > 0) return;
  std::erase(unit->result.emitted, kStruckOut);
  done_(unit->place, unit->result);
  units_.erase(unit);
}

void UnitJudge::judge(const Graph& graph, Found hamiltonian) {
  Kind kind = Kind::open;
  if (hamiltonian != Found::no) {
    // At these orders the search always ends within its bound.
    if (!is_biconnected(graph)) kind = Kind::separable;
    if (is_hamiltonian(graph) == Found::yes) kind = Kind::hamiltonian;
  }
  const auto unit = std::prev(units_.end());
  // Its line is written now, since verdicts may come in any order.
  std::string& emitted = unit->result.emitted;
  const std::size_t line = emitted.size();
  if (emit_ && kind == Kind::open) {
    append_graph6(graph, emitted);
    emitted += '\n';
  }
  Decision decision;
  Inquiry* open = solver_.start(graph, kMinimalInBothGames, decision, seconds_, hamiltonian);
  if (open == nullptr) return count(unit, graph, decision, kind, line);
  ++unit->owed;
  open->then = [this, unit, kind, line](const Graph& same, const Decision& late) {
    count(unit, same, late, kind, line);
    settle(unit);
  };
}

void UnitJudge::count(Unit unit, const Graph& graph, const Decision& decision, Kind kind,
                      std::size_t line) {
  UnitResult& result = unit->result;
  Tally& tally = result.tally;
  if (decision.minimal == true) {
    ++tally.minimal_strong;
    record(result, List::minimal_strong, graph);
  }
  if (decision.weakly_minimal == true) {
    ++tally.minimal_weak;
    record(result, List::minimal_weak, graph);
  }
  if (decision.limit) {
    ++tally.undecided;
    result.limit = decision.limit;
    record(result, List::undecided, graph);
  }
  // With shortcuts, Hamiltonian graphs are counted by subtraction.
  if (kind == Kind::hamiltonian && settings_.scope() != Scope::all_graphs) return;

  const int strong = decision.strong == Verdict::win ? 1 : 0;
  const int weak = decision.weak == Verdict::win ? 1 : 0;
  ++tally.graphs;
  tally.hamiltonian += kind == Kind::hamiltonian ? 1 : 0;
  tally.winnable_strong += strong;
  tally.winnable_weak += weak;
  if (weak > strong) {
    ++tally.weak_only;
    record(result, List::weak_only, graph);
  }
  if (kind != Kind::open) return;

  ++tally.biconnected_non_hamiltonian;
  EdgeTally& by_edges = tally.by_edges[graph.edge_count()];
  ++by_edges.graphs;
  by_edges.winnable_strong += strong;
  by_edges.winnable_weak += weak;
  if (emit_ && emit_ != decision.verdict(solver_.decider().options().game)) {
    const std::size_t letters = result.emitted.find('\n', line) + 1 - line;
    std::fill_n(&result.emitted[line], letters, kStruckOut);
  }
  if (!audit_.picks(graph, decision)) return;
  ++unit->owed;
  audit_.add(graph, decision, [this, unit](bool compared) {
    unit->result.effort.audited += compared ? 1 : 0;
    settle(unit);
  });
}

}  // namespace snakeg
