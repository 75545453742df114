// The CPU engine's methods for small graphs against its sweeps, which take any graph. With AVX-512
// that method is the gathers, and otherwise the worklist.
#include "diagnostics/samples.hpp"
#include "engine/cpu/cpu_engine.hpp"
#include "graph/twins.hpp"
#include "support/engines.hpp"
#include "support/graphs.hpp"
#include "support/instruction_sets.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class SmallGraphs : public InstructionSetTest {
 protected:
  static Job solved(Job job, bool sweeps_only, std::uint64_t memory = std::uint64_t{1} << 30) {
    MemoryBudget budget(memory);
    ThreadPool pool(1);
    CpuEngine(budget, pool, Watchers().level, sweeps_only).solve(job);
    return job;
  }

  static void expect_agreement(const Graph& graph, int goal) {
    Job job{fold_twins(graph)};
    job.folded.goal = goal;
    const Job swept = solved(job, true);
    ASSERT_FALSE(swept.limit.has_value());
    EXPECT_EQ(solved(job, false).signature, swept.signature) << graph.graph6() << " to " << goal;
  }
};
SNAKEG_FOR_EACH_INSTRUCTION_SET(SmallGraphs);

TEST_P(SmallGraphs, AgreeWithSweepsAtEveryGoal) {
  Random random = seeded(31);
  std::vector<Graph> graphs = graphs_up_to(kSanitized ? 4 : 6);
  for (int i = 0; i < (kSanitized ? 10 : 50); ++i) {
    graphs.push_back(randomly_doubled(random, random_sparse_graph(random, 7 + i % 10, 6)));
  }
  for (const Graph& graph : graphs) {
    for (int goal = 1; goal <= graph.order(); ++goal) expect_agreement(graph, goal);
  }
}

TEST_P(SmallGraphs, AgreeWithSweepsWhereHeadAndTailCanBeTwins) {
  Random random = seeded(34);
  for (int round = 0; round < (kSanitized ? 5 : 40); ++round) {
    const Graph base = random_sparse_graph(random, 7 + round % 4, 3);
    std::vector<Edge> edges = base.edges();
    const int twin = static_cast<int>(random() % base.order());
    for (const int v : Members(base.neighbours(twin))) edges.push_back({v, base.order()});
    if (round % 2 == 0) edges.push_back({twin, base.order()});
    const Graph graph = graph_from(base.order() + 1, edges);
    for (const int spare : {0, 1, 2}) expect_agreement(graph, graph.order() - spare);
  }
}

TEST_P(SmallGraphs, AgreeWithSweepsOnHardGraphs) {
  const std::vector<Graph> hard = sample_graphs("hard-12");
  for (std::size_t i = 0; i < hard.size(); i += kSanitized ? 300 : 40) {
    expect_agreement(hard[i], 12);
  }
}

TEST_P(SmallGraphs, AgreeWithSweepsOnWordsWithManyChildrenAndOnWideLevels) {
  Random random = seeded(32);
  for (int order = 11; order <= 15; ++order) {
    std::vector<Edge> edges = random_sparse_graph(random, order - 1, 12).edges();
    for (int v = 0; v < order - 1; ++v) edges.push_back({v, order - 1});
    const Graph graph = graph_from(order, edges);
    for (const int goal : {4, 6, order}) expect_agreement(graph, goal);
  }
}

TEST_P(SmallGraphs, AreLeftToSweepsWhereOnlyThoseFit) {
  Random random = seeded(33);
  const Job job{fold_twins(random_sparse_graph(random, 14, 14))};

  const Job swept = solved(job, true);
  ASSERT_GT(solved(job, false).bytes, swept.bytes);
  const Job tight = solved(job, false, static_cast<std::uint64_t>(swept.bytes));
  EXPECT_FALSE(tight.limit.has_value());
  EXPECT_EQ(tight.signature, swept.signature);
}

}  // namespace
}  // namespace snakeg
