// The kernel bodies, on teams of CPU threads and, where there is one, on a GPU.
#include "diagnostics/backends.hpp"
#include "graph/twins.hpp"
#include "solve/few_switches.hpp"
#include "support/engines.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

constexpr int kRealGpu = 0;

/// The parameter is the size of a team of CPU threads, or kRealGpu.
class Kernels : public ::testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    if (const auto absence = why_absent(choice)) GTEST_SKIP() << *absence;
  }

  /// A large team spends its time at barriers, so it gets fewer and smaller games.
  static std::vector<Graph> games() {
    if (GetParam() <= 1) return varied_graphs(kSanitized ? 27 : 180);
    if (GetParam() < 10) return varied_graphs(kSanitized ? 2 : 3);
    if (GetParam() < 100) return varied_graphs(kSanitized ? 1 : 3);
    return {Graph::from_graph6(kSanitized ? "D]o" : kTheta222)};
  }

  void expect_plain_signatures(const std::vector<Graph>& graphs) const {
    DeviceCount on_device;
    SolverContext context({.backend = choice.backend, .threads = 1}, on_device.watchers(),
                          choice.config);
    EXPECT_EQ(signatures(*context.new_engine(), graphs), plain_signatures(graphs));
    EXPECT_EQ(on_device.take(), graphs.size());
  }

  BackendChoice choice = GetParam() == kRealGpu ? cuda_backend() : kernels_backend(GetParam());
};

TEST_P(Kernels, ABlockToAGraph) { expect_plain_signatures(games()); }

TEST_P(Kernels, BlocksWithoutSharedMemory) {
  choice.config.launch.fast_bytes = 0;
  expect_plain_signatures(games());
}

TEST_P(Kernels, BlocksWhoseSharedMemoryHoldsPartOfALevel) {
  choice.config.launch.fast_bytes = 1000;
  expect_plain_signatures(games());
}

TEST_P(Kernels, GraphsThatOverflowTheirArenaMoveOn) {
  choice.config.arenas = {2 << 10, 32 << 10};
  expect_plain_signatures(games());
}

TEST_P(Kernels, TheWholeDeviceOnEachLevel) {
  choice.config.arenas = {0, 0};
  expect_plain_signatures(games());
}

TEST_P(Kernels, GamesWithFewSwitches) {
  std::vector<Graph> graphs = {named("attached 4 1 2 2 0 1 3 0")};
  Random random = seeded(29);
  for (int i = 0; i < (GetParam() > 1 ? 0 : kSanitized ? 6 : 60); ++i)
    graphs.push_back(
        randomly_doubled(random, random_graph_with_twins(random, 3 + i % 4, 6 + i % 7)));
  for (int i = 0; i < (GetParam() > 1 ? 0 : kSanitized ? 6 : 60); ++i)
    graphs.push_back(random_graph_with_twins(random, 3 + i % 4, 6 + i % 7));
  if (GetParam() <= 1) graphs.push_back(named("attached 6 20 2 4 0 3 3 0"));
  SolverContext cpu({.backend = Backend::cpu, .threads = 1});
  for (const bool on_whole_device : {false, true}) {
    if (on_whole_device) choice.config.arenas = {0, 0};
    DeviceCount on_device;
    SolverContext context({.backend = choice.backend, .threads = 1}, on_device.watchers(),
                          choice.config);
    const std::unique_ptr<Engine> engine = context.new_engine();
    std::size_t jobs = 0;
    for (const Graph& graph : graphs) {
      std::vector<SwitchGame> games = switch_games(graph);
      if (GetParam() > 1) games.resize(1);
      for (const SwitchGame& game : games) {
        Job job{fold_for(game, graph)};
        cpu.new_engine()->solve(job);
        engine->start(job, [&graph, expected = job.signature](const Job& played) {
          EXPECT_EQ(played.signature, expected) << graph.graph6();
        });
        ++jobs;
      }
    }
    engine->finish();
    EXPECT_EQ(on_device.take(), jobs);
  }
}

TEST_P(Kernels, DoubleEdgesLetTheSnakeTurn) {
  std::vector<Graph> paths(3, graph_from(3, {{0, 1}, {1, 2}}));
  paths[1].double_edge(0, 1);
  paths[2].double_edge(0, 1);
  paths[2].double_edge(1, 2);
  const std::vector<Signature> plain = plain_signatures(paths);
  ASSERT_NE(plain[0].strong, plain[2].strong);
  Random random = seeded(11);
  for (int i = 0; i < (GetParam() < 100 ? 6 : 0); ++i) {
    paths.push_back(randomly_doubled(random, random_graph(random, 4 + i % 3, 0.6)));
  }
  if (GetParam() < 100) paths.push_back(randomly_doubled(random, Graph::from_graph6(kWeakOnly)));
  expect_plain_signatures(paths);
}

INSTANTIATE_TEST_SUITE_P(On, Kernels, ::testing::Values(1, 3, 33, 256, kRealGpu),
                         [](const auto& test) {
                           return test.param == kRealGpu ? "Gpu"
                                                         : "Team" + std::to_string(test.param);
                         });

}  // namespace
}  // namespace snakeg
