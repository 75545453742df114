// Micro-benchmarks for the parts that a profile of a census or a pipeline shows.
#include <benchmark/benchmark.h>

#include <random>

#include "census/geng_walk.hpp"
#include "diagnostics/samples.hpp"
#include "engine/cpu/cpu_engine.hpp"
#include "graph/symmetry.hpp"
#include "graph/twins.hpp"
#include "precedents/recent_precedents.hpp"
#include "snakeg/solver.hpp"
#include "solve/context.hpp"
#include "solve/theorems.hpp"
#include "system/instruction_set.hpp"

namespace snakeg {
namespace {

/// One iteration is one item; `work` gives how many states or graphs it was worth.
template <class Item, class Work>
void cycle_over(benchmark::State& state, const std::vector<Item>& items, const Work& work) {
  std::size_t next = 0;
  std::int64_t done = 0;
  while (state.KeepRunning()) {
    done += work(items[next]);
    next = (next + 1) % items.size();
  }
  state.SetItemsProcessed(done);
}

template <class Function>
void per_graph(benchmark::State& state, const Function& function) {
  cycle_over(state, sample_graphs("hard-11"), [&](const Graph& graph) {
    benchmark::DoNotOptimize(function(graph));
    return 1;
  });
}
BENCHMARK_CAPTURE(per_graph, fold_twins, fold_twins);
BENCHMARK_CAPTURE(per_graph, canonical_form,
                  [](const Graph& graph) { return canonical_form(graph); });
BENCHMARK_CAPTURE(per_graph, theorems, [](const Graph& graph) { return rule_by_theorems(graph); });

/// The first argument picks an instruction set, and the second turns off the methods for small
/// graphs. Items are states.
void induction(benchmark::State& state, const char* sample) {
  const InstructionSet set = kInstructionSets[state.range(0)];
  const bool sweeps_only = state.range(1) != 0;
  if (!is_supported(set)) return state.SkipWithError("this processor lacks the instruction set");
  const ScopedInstructionSet instructions(set);
  SolverContext context({.backend = Backend::cpu, .threads = 1});
  CpuEngine engine(context.budget(), context.pool(), context.watchers().level, sweeps_only);
  state.SetLabel(std::string(name(set)) + (sweeps_only ? ", sweeps alone" : ""));
  cycle_over(state, sample_graphs(sample), [&](const Graph& graph) {
    Job job{fold_twins(graph)};
    engine.solve(job);
    return job.signature.states;
  });
}
BENCHMARK_CAPTURE(induction, hard_11, "hard-11")
    ->ArgsProduct({benchmark::CreateDenseRange(0, kInstructionSets.size() - 1, 1), {0, 1}});

/// A small graph that a theorem decides, so that the cost is the call's own.
void one_call(benchmark::State& state, bool keeps_solver) {
  const Graph graph = Graph::from_graph6("DqK");
  Solver solver;
  while (state.KeepRunning())
    benchmark::DoNotOptimize(keeps_solver ? solver.solve(graph) : solve(graph));
}
BENCHMARK_CAPTURE(one_call, kept_solver, true);
BENCHMARK_CAPTURE(one_call, new_solver, false);

void read_graph6(benchmark::State& state) {
  std::vector<std::string> lines;
  for (const Graph& graph : sample_graphs("hard-10")) lines.push_back(graph.graph6());
  cycle_over(state, lines, [](const std::string& line) {
    benchmark::DoNotOptimize(Graph::from_graph6(line));
    return 1;
  });
}
BENCHMARK(read_graph6);

/// A search of the recent precedents that finds nothing, as for each graph that goes to the index.
void search_precedents(benchmark::State& state) {
  RecentPrecedents<EdgeSet> precedents;
  for (int i = 0; i < 4 * kSetsPerPage; ++i) {
    precedents.add({all_pairs(11), 11, true});
    precedents.add({0, 11, false});
  }
  per_graph(state, [&](const Graph& graph) { return precedents.find(edge_set(graph), 11); });
}
BENCHMARK(search_precedents);

void generate_open_graphs(benchmark::State& state) {
  cycle_over(state, std::vector{9}, [](int order) {
    return all_graphs(order, Scope::biconnected_non_hamiltonian).size();
  });
}
BENCHMARK(generate_open_graphs)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace snakeg
