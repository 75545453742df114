// Launches of the batch kernel on CPU threads: its layouts of words, its limits, and its shapes.
#include "cuda/device.hpp"
#include "diagnostics/backends.hpp"
#include "diagnostics/samples.hpp"
#include "graph/twins.hpp"
#include "support/engines.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"
#include "tuning/gpu.hpp"

namespace snakeg {
namespace {

using End = BlockOutcome::End;

constexpr std::size_t kAmpleArena = 32 << 20;

std::vector<BlockOutcome> outcomes_of(const PackedGraphs& graphs, const BatchKind& kind,
                                      const LaunchShape& shape = {}) {
  const auto device = open_thread_device(shape, 8 * kAmpleArena);
  const auto stream = device->new_batch_stream();
  const std::span<const BlockOutcome> outcomes = stream->run(graphs, kind);
  return {outcomes.begin(), outcomes.end()};
}

BlockOutcome outcome_of(const Graph& graph, const BatchKind& kind,
                        std::uint64_t ticks = kEndlessTicks) {
  PackedGraphs graphs;
  graphs.add(fold_twins(graph), ticks);
  return outcomes_of(graphs, kind).at(0);
}

TEST(Batch, EveryLayoutGivesTheSignaturesOfTheCpuAtEveryGoal) {
  SolverContext context({.backend = Backend::cpu, .threads = 1});
  const std::unique_ptr<Engine> cpu = context.new_engine();
  Random random = seeded(41);
  PackedGraphs graphs;
  std::vector<Signature> expected;
  for (int i = 0; i < (kSanitized ? 13 : 65); ++i) {
    const int order = 1 + i % 13;
    const Graph graph = random_graph(random, order, order < 8 ? 0.7 : 3.0 / order);
    for (int goal = 1; goal <= order; ++goal) {
      Job job{fold_twins(randomly_doubled(random, graph))};
      job.folded.goal = goal;
      cpu->solve(job);
      graphs.add(job.folded);
      expected.push_back(job.signature);
    }
  }
  for (const int order : {13, 16, 32, 64}) {
    const std::vector<BlockOutcome> outcomes =
        outcomes_of(graphs, {order, true, kAmpleArena}, {.fast_bytes = random() % 3000});
    ASSERT_EQ(outcomes.size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
      EXPECT_EQ(outcomes[i].signature, expected[i]) << "graph " << i << ", as of order " << order;
    }
  }
}

TEST(Batch, GraphsOfAnAuditGiveThePlainSignaturesWhenThreadsShareTheirSweeps) {
  std::vector<Graph> graphs = sample_graphs("audit-12");
  graphs.resize(kSanitized ? 2 : 8);
  PackedGraphs packed;
  for (const Graph& graph : graphs) packed.add(fold_twins(graph));
  std::vector<Signature> found;
  for (const BlockOutcome& outcome : outcomes_of(packed, {12, true, kAmpleArena}, {.threads = 4})) {
    found.push_back(outcome.signature);
  }
  EXPECT_EQ(found, plain_signatures(graphs));
}

TEST(Batch, AnArenaOfAnySizeOverflowsOrGivesTheSignature) {
  const Graph graph = Graph::from_graph6(kTheta222);
  const Signature expected = plain_signatures({graph}).front();
  PackedGraphs graphs;
  graphs.add(fold_twins(graph));
  std::size_t solved = 0;
  std::size_t overflowed = 0;
  for (std::size_t bytes = 0; bytes < 6000; bytes += 24) {
    const BlockOutcome outcome = outcomes_of(graphs, {8, true, bytes}, {.fast_bytes = 0}).at(0);
    overflowed += outcome.end == End::overflowed ? 1 : 0;
    if (outcome.end != End::solved) continue;
    ++solved;
    EXPECT_EQ(outcome.signature, expected) << bytes;
  }
  EXPECT_GT(solved, 0);
  EXPECT_GT(overflowed, 0);
}

TEST(Batch, ALevelPastItsIndicesOverflowsAndFitsWiderOnes) {
  // The complement of a 10-cycle has no twins, and 260,000 snakes on its widest levels.
  const Graph graph = Graph::from_graph6("IUzvvx}]w");
  const Signature expected = plain_signatures({graph}).front();
  EXPECT_GT(expected.good[10], PackedWord<16>::kMaxWords);
  EXPECT_EQ(outcome_of(graph, {16, true, kAmpleArena}).end, End::overflowed);
  EXPECT_EQ(outcome_of(graph, {16, false, 2 * kAmpleArena}).signature, expected);
  EXPECT_EQ(outcome_of(graph, {13, true, kAmpleArena}).signature, expected);
  // That of an 11-cycle has more than 2^19 snakes of length 7.
  const BlockOutcome wider = outcome_of(Graph::from_graph6("JUzvvz}~r~?"), {13, true, kAmpleArena});
  EXPECT_EQ(wider.end, End::overflowed);
  EXPECT_LT(wider.bytes, kAmpleArena / 2);
}

TEST(Batch, AGraphPastItsAllowanceIsGivenUpEarly) {
  const Graph graph = Graph::from_graph6(kPetersen);
  const BlockOutcome outcome = outcome_of(graph, {10, true, kAmpleArena}, 0);
  EXPECT_EQ(outcome.end, End::late);
  EXPECT_LT(outcome.signature.states, plain_signatures({graph}).front().states);
}

TEST(Batch, ALaunchThatIsOutOfTimeGivesUpItsGraphAndDrawsNoMore) {
  PackedGraphs graphs;
  for (int i = 0; i < 5; ++i) graphs.add(fold_twins(Graph::from_graph6(kPetersen)));
  const std::vector<BlockOutcome> outcomes =
      outcomes_of(graphs, {10, true, kAmpleArena}, {.threads = 3, .seconds = 0});
  ASSERT_EQ(outcomes.size(), 1);
  EXPECT_EQ(outcomes.front().end, End::late);
}

TEST(Batch, TheGraphsThatALaunchHadNoTimeForAreSolvedLaterAndAreNotUndecided) {
  const std::vector<Graph> graphs = varied_graphs(kSanitized ? 9 : 30);
  BackendChoice choice = kernels_backend(1);
  choice.config.launch.seconds = 0;
  DeviceCount on_device;
  SolverContext context({.backend = choice.backend, .threads = 1}, on_device.watchers(),
                        choice.config);
  EXPECT_EQ(signatures(*context.new_engine(), graphs), plain_signatures(graphs));
  EXPECT_EQ(on_device.take(), graphs.size());
}

constexpr std::size_t kOverhead = 3 << 10;
constexpr Multiprocessors kH100{132, 228 << 10, kOverhead, 225 << 10};
constexpr Multiprocessors kT4{40, 64 << 10, kOverhead, 62 << 10};
constexpr std::size_t kManyGraphs = 10'000;

TEST(BlockShape, IsTheSmallestThatHoldsTheLevels) {
  for (int size = 0; size < tuning::kBlockSizes; ++size) {
    const BlockShape shape = block_shape({}, kH100, tuning::kLeastFastBytes << size, kManyGraphs);
    EXPECT_EQ(shape, (BlockShape{128 << size, (kH100.shared_bytes / 8 << size) - kOverhead}));
  }
  EXPECT_EQ(block_shape({}, kT4, tuning::kLeastFastBytes, kManyGraphs),
            (BlockShape{512, 29 << 10}));
  EXPECT_EQ(block_shape({}, kT4, 8 * tuning::kLeastFastBytes, kManyGraphs),
            (BlockShape{1024, 61 << 10}));
}

TEST(BlockShape, IsLargerWhereTheGraphsAreTooFewToFillTheGpu) {
  EXPECT_EQ(block_shape({}, kH100, tuning::kLeastFastBytes, 132).threads, 1024);
  EXPECT_EQ(block_shape({}, kH100, tuning::kLeastFastBytes, 133).threads, 512);
}

TEST(BlockShape, NeverAsksForMoreSharedMemoryThanThereIs) {
  EXPECT_EQ(block_shape({.threads = 32}, kT4, tuning::kLeastFastBytes, kManyGraphs).fast_bytes, 0);
  EXPECT_EQ(block_shape({.fast_bytes = 1 << 20}, kT4, tuning::kLeastFastBytes, 1).fast_bytes,
            62 << 10);
}

}  // namespace
}  // namespace snakeg
