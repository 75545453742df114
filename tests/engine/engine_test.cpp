#include "diagnostics/samples.hpp"
#include "engine/estimate.hpp"
#include "game/reference.hpp"
#include "graph/twins.hpp"
#include "solve/list_solver.hpp"
#include "support/engines.hpp"
#include "support/graphs.hpp"
#include "support/instruction_sets.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

/// Snakes that differ only in twins come once.
std::vector<Snake> next_level(const Graph& graph, const std::vector<Snake>& level) {
  const FoldedGraph folded = fold_twins(graph);
  std::vector<Snake> longer;
  for (const Snake& snake : level) {
    VertexSet free = graph.vertices();
    for (const int v : snake) free &= ~bit(v);
    for (const int leader : Members(folded.leaders & free)) {
      const int v = lowest(folded.twins[leader] & free);
      if (!snake.empty() && !graph.adjacent(v, snake.front())) continue;
      longer.push_back(Rules::after(snake, v, v));
    }
  }
  return longer;
}

Signature literal_signature(const Graph& graph) {
  Reference strong(graph, Game::strong);
  Reference weak(graph, Game::weak);
  Signature signature;
  std::vector<Snake> level = {{}};
  for (std::size_t length = 1; !level.empty(); ++length) {
    level = next_level(graph, level);
    for (const Snake& snake : level) {
      ++signature.states;
      signature.longest = length;
      const int good = strong.value(snake) == graph.order() ? 1 : 0;
      const int good_weak = weak.value(snake) == graph.order() ? 1 : 0;
      if (length > 2) signature.good[length] += good;
      if (length == 2) signature.strong.good_pairs += good;
      if (length == 2) signature.weak.good_pairs += good_weak;
      if (length == 1) signature.strong.good_starts += good;
      if (length == 1) signature.weak.good_starts += good_weak;
    }
  }
  return signature;
}

using CpuLoops = InstructionSetTest;
SNAKEG_FOR_EACH_INSTRUCTION_SET(CpuLoops);

TEST_P(CpuLoops, CountTheGoodSnakesOfTheLiteralRules) {
  std::vector<Graph> graphs = graphs_up_to(kSanitized ? 5 : 6);
  Random random = seeded(4);
  for (int i = 0; i < (kSanitized ? 10 : 150); ++i) {
    graphs.push_back(random_sparse_graph(random, 7 + i % 4, 3 + i % 3));
    graphs.push_back(randomly_doubled(random, random_graph(random, 3 + i % 4, 0.6)));
  }
  if (!kSanitized) graphs.push_back(randomly_doubled(random, Graph::from_graph6(kWeakOnly)));
  SolverContext context({.backend = Backend::cpu, .threads = 1});
  const std::vector<Signature> found = signatures(*context.new_engine(), graphs);
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    EXPECT_EQ(found[i], literal_signature(graphs[i])) << graphs[i].graph6();
  }
}

TEST_P(CpuLoops, GiveTheSignaturesOfTheKernelsAtEveryWidth) {
  std::vector<Graph> graphs = varied_graphs(kSanitized ? 40 : 400);
  const std::vector<Graph> hard = sample_graphs("hard-12");
  graphs.insert(graphs.end(), hard.begin(), hard.begin() + (kSanitized ? 5 : 100));
  SolverContext kernels({.backend = Backend::kernels, .threads = 1});
  SolverContext cpu({.backend = Backend::cpu});
  EXPECT_EQ(signatures(*cpu.new_engine(), graphs), signatures(*kernels.new_engine(), graphs));
}

TEST(Engine, ThreadsThatShareALevelGiveTheSameSignature) {
  const std::vector<Graph> graphs = {Graph::from_graph6(
      kSanitized ? "XhEAHCPAGG?P?P?G_AG?O?@C?AG?AG?@C??O??AG??G_??P???P" : kFlowerSnark7)};
  SolverContext context({.backend = Backend::cpu, .threads = 4});
  EXPECT_EQ(signatures(*context.new_engine(), graphs), plain_signatures(graphs));
}

TEST(Engine, AGraphPastTheMemoryLimitIsUndecidedWithAnEstimate) {
  const Graph snark = Graph::from_graph6(kFlowerSnark7);
  const std::vector<Graph> graphs = {Graph::from_graph6(kPetersen), snark,
                                     Graph::from_graph6(kTheta222)};
  const auto results = solve(graphs, {.memory = 8 << 20, .shortcuts = false});
  EXPECT_EQ(results[0].strong, Verdict::loss);
  EXPECT_EQ(results[1].strong, Verdict::undecided);
  EXPECT_EQ(results[1].weak, Verdict::undecided);
  EXPECT_EQ(results[1].reason, Reason::memory_limit);
  EXPECT_NEAR(results[1].estimated_states, 7.5e6, 1e6);
  EXPECT_GT(results[1].estimated_bytes, 8 << 20);
  EXPECT_EQ(results[2].strong, Verdict::win);
}

TEST(Engine, AGraphThatFitsAloneIsDecidedWhateverRunsBesideIt) {
  const Graph grid = Graph::from_graph6("XhEAHCPAGG?P?P?G_AG?O?@C?AG?AG?@C??O??AG??G_??P???P");
  Job alone{fold_twins(grid)};
  SolverContext({.backend = Backend::cpu}).new_engine()->solve(alone);
  const auto memory = static_cast<std::uint64_t>(alone.bytes * 1.1);
  const std::vector<Graph> graphs(3, grid);
  for (const Result& result : solve(graphs, {.threads = 2, .memory = memory, .shortcuts = false})) {
    EXPECT_EQ(result.strong, Verdict::win);
  }
}

TEST(Engine, AGraphOutOfTimeIsUndecided) {
  const Result result =
      solve(Graph::from_graph6(kFlowerSnark7), {.timeout = 1e-9, .shortcuts = false});
  EXPECT_EQ(result.strong, Verdict::undecided);
  EXPECT_EQ(result.reason, Reason::time_limit);
}

TEST(Estimate, IsCloseToTheNumberOfStates) {
  const std::vector<Graph> graphs = varied_graphs(18);
  const std::vector<Signature> found = plain_signatures(graphs);
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    const auto states = static_cast<double>(found[i].states);
    EXPECT_NEAR(estimate_states(fold_twins(graphs[i]), tuning::kCarefulSample).states, states,
                states / 5);
  }
}

}  // namespace
}  // namespace snakeg
