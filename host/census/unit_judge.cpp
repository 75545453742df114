#include "census/unit_judge.hpp"

#include <algorithm>
#include <utility>

#include "graph/graph6.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "system/resources.hpp"
#include "system/wide_vectors.hpp"

namespace snakeg {
namespace {

static_assert(CensusSettings::kPrunedFromOrder == kTheoremsFromOrder);

/// Stands in `emitted` for the letters of a graph that turned out not to be wanted.
constexpr char kStruckOut = '\0';

}  // namespace

UnitJudge::UnitJudge(SolverContext& context, const CensusSettings& settings,
                     std::optional<Verdict> emit, Done done)
    : solver_(context, Recall::precedents),
      seconds_(context.seconds_per_graph()),
      settings_(settings),
      questions_{.minimal = true,
                 .weakly_minimal = true,
                 .maximal = settings.maximal,
                 .weakly_maximal = settings.maximal},
      audit_(solver_.decider(), settings_),
      emit_(emit),
      done_(std::move(done)) {}

void UnitJudge::begin_unit(std::size_t place) {
  units_.push_back({place});
  started_ = thread_seconds();
}

bool UnitJudge::add(const Siblings& siblings) {
  if (settings_.scope() != Scope::all_graphs) {
    judge_by_precedents(siblings, *solver_.decider().learner());
  } else {
    for (const unsigned join : siblings.joins) judge(siblings.graph(join), Found::unknown);
  }
  return has_ended_run(siblings.joins.size());
}

bool UnitJudge::add_member(const Graph& graph) {
  UnitResult& result = units_.back().result;
  const Found hamiltonian = is_hamiltonian_block(graph, solver_.decider().context().deadline());
  if (hamiltonian == Found::no) {
    judge(graph, Found::no);
    return has_ended_run(1);
  }
  ++result.tally.graphs;
  if (hamiltonian == Found::yes) {
    ++result.tally.hamiltonian;
    // Of the Hamiltonian graphs, only the cycle can be minimal.
    if (graph.edge_count() == graph.order()) judge(graph, Found::unknown);
  } else {
    ++result.tally.undecided;
    result.finds.push_back({List::undecided, canonical_form(graph).graph6()});
    result.limit = Reason::time_limit;
  }
  return has_ended_run(1);
}

bool UnitJudge::has_ended_run(std::size_t graphs) {
  if ((graphs_ += graphs) < kGraphsPerCollect) return false;
  graphs_ = 0;
  catch_up();
  return true;
}

/// Nearly every graph lies strictly above a winner or below a loser, and is only counted.
void UnitJudge::judge_by_precedents(const Siblings& siblings, Learner& learner) {
  const EdgeSet parent = edge_set(siblings.parent);
  const Audit::Draw draw = audit_.draw_among(siblings.parent);
  const int size = static_cast<int>(siblings.joins.size());
  std::array<std::array<unsigned, 2>, kMaxCensusOrder> counted{};
  known_.begin(parent, siblings.joins);
  for (int place = 0; place < size; ++place) {
    const unsigned join = siblings.joins[place];
    if (known_.at(place) == JoinPrecedents::open) {
      if (const auto precedent = learner.recall(parent | join_edges(join), settings_.order)) {
        with_wide_vectors([&] { known_.add(*precedent, place); });
      }
    }
    if (known_.at(place) == JoinPrecedents::open || emit_ || draw.takes(join)) {
      judge(siblings.graph(join), Found::no);
    } else {
      ++counted[snakeg::count(join)][known_.at(place)];
    }
  }
  Tally& tally = units_.back().result.tally;
  const int parent_edges = snakeg::count(parent) + snakeg::count(parent >> 64);
  for (int degree = 0; degree < settings_.order; ++degree) {
    const auto [losers, winners] = counted[degree];
    if (losers + winners > 0)
      tally.add_open(parent_edges + degree, {losers + winners, winners, winners});
  }
}

void UnitJudge::add_ungenerated() {
  const int order = settings_.order;
  Graph cycle(order);
  for (int v = 0; v < order; ++v) cycle.add_edge(v, (v + 1) % order);
  judge(cycle, Found::unknown);
  // Any graph that is not 2-connected lies in two cliques that share a vertex. If they are equal
  // they win, and then every loser in them lacks an edge: at that vertex, or elsewhere.
  for (int shared = settings_.maximal ? order - 2 : order / 2; shared >= order / 2; --shared) {
    Graph cliques(order);
    for (int v = 0; v < order; ++v) {
      for (int u = v <= shared ? 0 : shared; u < v; ++u) cliques.add_edge(u, v);
    }
    judge(cliques, Found::unknown);
    if (!settings_.maximal || 2 * shared + 1 != order) continue;
    for (const int end : {1, shared}) judge(without_edge(cliques, {0, end}), Found::unknown);
  }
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
  const Learner* learner = solver_.decider().learner();
  while (learner != nullptr && learner->is_crowded()) solver_.engine().wait();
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
    // On these graphs the search always ends within its bound.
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
  PendingGraph* open = solver_.start(graph, questions_, decision, seconds_, hamiltonian);
  if (open == nullptr) return count(unit, graph, decision, kind, line);
  ++unit->owed;
  open->callback = [this, unit, kind, line](const Graph& same, const Decision& late) {
    count(unit, same, late, kind, line);
    settle(unit);
  };
}

void UnitJudge::count(Unit unit, const Graph& graph, const Decision& decision, Kind kind,
                      std::size_t line) {
  UnitResult& result = unit->result;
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
  // Hamiltonian graphs are counted by subtraction, or in a class as they come.
  if (kind == Kind::hamiltonian && settings_.scope() != Scope::all_graphs) return;

  const bool strong = decision.strong == Verdict::win;
  const bool weak = decision.weak == Verdict::win;
  tally.hamiltonian += kind == Kind::hamiltonian ? 1 : 0;
  record(weak && !strong, tally.weak_only, List::weak_only);
  if (kind != Kind::open) return tally.add(strong, weak);

  tally.add_open(graph.edge_count(), {1, strong ? 1U : 0U, weak ? 1U : 0U});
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
