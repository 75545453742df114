// The formula has a variable for each edge and one for each query. It says that exactly one query
// is chosen, and that the edges form a 2-factor which keeps to it. That they form one cycle would
// take exponentially many clauses, so those are added lazily, as in Soh and others, "Incremental
// SAT-based method with native Boolean cardinality handling for the Hamiltonian cycle problem"
// (2014). For each cycle of a model, a clause says that some edge leaves it. Each model is also a
// start for merging, which often ends the search many rounds sooner.
#include "graph/cycles/sat_search.hpp"

#include <algorithm>
#include <cadical.hpp>

#include "graph/cycles/merging.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {
namespace {

/// Charges each conflict to the budget, and stops the solver when that is spent.
class ConflictMeter final : public CaDiCaL::Learner, public CaDiCaL::Terminator {
 public:
  explicit ConflictMeter(StepBudget& steps) : steps_(steps) {}

  bool learning(int /*size*/) override {
    try {
      steps_.spend(tuning::kStepsPerConflict);
    } catch (const Cancelled&) {
      is_cancelled = true;  // An exception must not unwind through the solver.
    }
    return false;
  }
  void learn(int /*literal*/) override {}
  bool terminate() override { return is_cancelled || steps_.left() == 0; }

  bool is_cancelled = false;

 private:
  StepBudget& steps_;
};

class CycleFormula {
 public:
  CycleFormula(const Graph& graph, std::span<const CycleQuery> queries, StepBudget& steps)
      : graph_(graph),
        queries_(queries),
        steps_(steps),
        edges_(graph.edges()),
        variables_(static_cast<int>(edges_.size() + queries.size())),
        false_(++variables_),
        meter_(steps) {
    solver_.set("quiet", 1);
    solver_.set("factor", 0);  // Otherwise CaDiCaL 3 may add variables of its own.
    solver_.connect_learner(&meter_);
    solver_.connect_terminator(&meter_);
    add({-false_});
    std::vector<int> chosen;
    std::vector<std::vector<int>> missed_by(graph.order());
    for (const CycleQuery& query : queries) {
      chosen.push_back(query_variable(chosen.size()));
      for (const int v : query.outside) missed_by[v].push_back(chosen.back());
      query.for_each_barred_edge(graph, [&](int u, int v) {
        add({-chosen.back(), -edge_variable(u, v)});
      });
    }
    const auto [any, several] = count_to_two(chosen);
    add({any});
    add({-several});
    for (int v = 0; v < graph.order(); ++v) {
      std::vector<int> around;
      for (const int next : graph.adjacent_to(v)) around.push_back(edge_variable(v, next));
      missed_by[v].push_back(count_to_two(around).second);
      add(missed_by[v]);
    }
  }

  Found solve(TwoFactor& cycle) {
    constexpr int kSatisfiable = 10;
    constexpr int kUnsatisfiable = 20;
    while (steps_.spend(tuning::kSatStepsPerEdge * std::ssize(edges_))) {
      const int status = solver_.solve();
      if (meter_.is_cancelled) throw Cancelled();
      if (status != kSatisfiable) return status == kUnsatisfiable ? Found::no : Found::unknown;
      cycle = TwoFactor(graph_.order());
      for (int variable = 1; const auto [u, v] : edges_) {
        if (solver_.val(variable++) > 0) cycle.add(u, v);
      }
      std::size_t chosen = 0;
      while (solver_.val(query_variable(chosen)) < 0) ++chosen;
      const TwoFactor model = cycle;
      if (merge_cycles(graph_, queries_[chosen], cycle, steps_, std::ssize(edges_)))
        return Found::yes;
      forbid_cycles_of(model);
      // The cycles that merging could not join are those that most need a clause.
      forbid_cycles_of(cycle);
    }
    return Found::unknown;
  }

 private:
  [[nodiscard]] int edge_variable(int u, int v) const {
    const Edge edge{std::min(u, v), std::max(u, v)};
    return 1 + static_cast<int>(std::ranges::lower_bound(edges_, edge) - edges_.begin());
  }
  [[nodiscard]] int query_variable(std::size_t index) const {
    return static_cast<int>(1 + edges_.size() + index);
  }
  void add(const std::vector<int>& clause) {
    for (const int literal : clause) solver_.add(literal);
    solver_.add(0);
  }

  /// A sequential counter. It forbids three of the literals, and gives two variables that tell
  /// whether at least one and at least two are true.
  std::pair<int, int> count_to_two(const std::vector<int>& literals) {
    int one = false_;
    int two = false_;
    for (const int literal : literals) {
      const int now_one = ++variables_;
      const int now_two = ++variables_;
      add({-one, now_one});
      add({-literal, now_one});
      add({-now_one, one, literal});
      add({-two, now_two});
      add({-one, -literal, now_two});
      add({-now_two, one});
      add({-now_two, two, literal});
      add({-two, -literal});
      one = now_one;
      two = now_two;
    }
    return {one, two};
  }

  void forbid_cycles_of(const TwoFactor& factor) {
    std::vector<int> cycle_of(graph_.order(), -1);
    for (int first = 0; first < graph_.order(); ++first) {
      if (factor.degree(first) == 0 || cycle_of[first] >= 0) continue;
      std::vector<int> cycle;
      factor.walk(first, [&](int v) { cycle_of[cycle.emplace_back(v)] = first; });
      require_edge_out(cycle, [&](int v) { return cycle_of[v] == first; });
    }
  }

  /// Some edge leaves the set, unless the query misses all of it, or all of the rest.
  void require_edge_out(const std::vector<int>& set, const auto& is_inside) {
    std::vector<int> clause;
    for (const int v : set) {
      for (const int next : graph_.adjacent_to(v)) {
        if (!is_inside(next)) clause.push_back(edge_variable(v, next));
      }
    }
    const std::ptrdiff_t rest = graph_.order() - std::ssize(set);
    for (std::size_t i = 0; i < queries_.size(); ++i) {
      const std::vector<int>& outside = queries_[i].outside;
      if (std::ssize(outside) < std::min(std::ssize(set), rest)) continue;
      const std::ptrdiff_t inside = std::ranges::count_if(outside, is_inside);
      if (inside == std::ssize(set) || std::ssize(outside) - inside == rest)
        clause.push_back(query_variable(i));
    }
    add(clause);
  }

  const Graph& graph_;
  std::span<const CycleQuery> queries_;
  StepBudget& steps_;
  std::vector<Edge> edges_;
  int variables_;
  int false_;
  ConflictMeter meter_;
  CaDiCaL::Solver solver_;
};

}  // namespace

Found solve_for_cycle(const Graph& graph, std::span<const CycleQuery> queries, StepBudget& steps,
                      TwoFactor& cycle) {
  const std::int64_t size = graph.edge_count() + std::ssize(queries);
  const std::int64_t to_set_up = tuning::kStepsPerFormula + tuning::kFormulaStepsPerEdge * size;
  if (size > tuning::kMostEdgesForSat || steps.left() < 2 * to_set_up) return Found::unknown;
  steps.spend(to_set_up);
  return CycleFormula(graph, queries, steps).solve(cycle);
}

}  // namespace snakeg
