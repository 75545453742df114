// Which work goes to a device, and when.
#include <chrono>
#include <future>
#include <thread>

#include "diagnostics/backends.hpp"
#include "diagnostics/samples.hpp"
#include "engine/device_check.hpp"
#include "engine/estimate.hpp"
#include "engine/launch_batcher.hpp"
#include "graph/twins.hpp"
#include "solve/list_solver.hpp"
#include "support/engines.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

/// CPU threads, with whole-device solves that the test may spoil or hold up.
class RiggedDevice final : public Device {
 public:
  using Rig = std::function<void(Signature&)>;

  static BackendConfig config(
      const Rig& rig = [](Signature&) {}, std::uint64_t capacity = 256 << 20) {
    return {.open_gpu = [=] { return std::make_unique<RiggedDevice>(rig, capacity); }};
  }
  RiggedDevice(Rig rig, std::uint64_t capacity)
      : rig_(std::move(rig)), inner_(open_thread_device({.threads = 1}, capacity, 2)) {}

  [[nodiscard]] const DeviceTraits& traits() const override { return inner_->traits(); }
  [[nodiscard]] std::uint64_t launches() const override { return inner_->launches(); }
  std::unique_ptr<BatchStream> new_batch_stream() override { return inner_->new_batch_stream(); }
  Signature solve_whole(const FoldedGraph& folded, const LevelHook& hook) override {
    Signature signature = inner_->solve_whole(folded, hook);
    rig_(signature);
    return signature;
  }

 private:
  Rig rig_;
  std::unique_ptr<Device> inner_;
};

class Routing : public ::testing::Test {
 protected:
  Watchers watchers() {
    Watchers all = on_device.watchers();
    all.warning = [this](std::string_view text) { warnings.emplace_back(text); };
    return all;
  }

  DeviceCount on_device;
  std::vector<std::string> warnings;
  std::vector<Graph> petersen = {Graph::from_graph6(kPetersen)};
};

TEST_F(Routing, ALoneSmallSolveStaysOnTheCpu) {
  SolverContext context({.backend = Backend::kernels}, watchers());
  Job job{fold_twins(petersen[0])};
  context.new_engine()->solve(job);
  EXPECT_EQ(job.signature, plain_signatures(petersen)[0]);
  EXPECT_EQ(on_device.take(), 0);
}

TEST_F(Routing, AGraphTooLargeForTheDeviceGoesToTheHost) {
  // The first is refused by its estimate. The second is tried, and fails for the masks.
  for (const std::uint64_t capacity : {1 << 10, 32 << 10}) {
    BackendConfig config = RiggedDevice::config([](Signature&) {}, capacity);
    config.arenas = {0, 0};
    SolverContext context({.backend = Backend::cuda}, watchers(), config);
    EXPECT_EQ(signatures(*context.new_engine(), petersen), plain_signatures(petersen));
    EXPECT_EQ(on_device.take(), 0);
  }
}

TEST_F(Routing, TheHostGoesOnWhileTheDeviceRuns) {
  std::promise<void> host_went_on;
  BackendConfig config =
      RiggedDevice::config([&](Signature&) { host_went_on.get_future().wait(); });
  config.arenas = {0, 0};
  SolverContext context({.backend = Backend::cuda}, watchers(), config);
  const std::unique_ptr<Engine> engine = context.new_engine();
  Job job{fold_twins(petersen[0])};
  EXPECT_FALSE(engine->start(job, [&](const Job& late) { job = late; }));
  engine->collect();
  EXPECT_TRUE(engine->busy());
  host_went_on.set_value();
  engine->finish();
  EXPECT_EQ(job.signature, plain_signatures(petersen)[0]);
}

TEST_F(Routing, OneLaunchHoldsTheJobsOfSeveralThreads) {
  std::vector<std::uint64_t> launches;
  const auto note = [&](const DeviceUse& use) { launches.push_back(use.graphs); };
  SolverContext context({.backend = Backend::kernels}, {.device = note});
  const std::array engines = {context.new_engine(), context.new_engine()};
  for (const auto& engine : engines) {
    Job job{fold_twins(petersen[0])};
    engine->start(job, [](const Job&) {});
  }
  for (const auto& engine : engines) engine->collect();
  for (const auto& engine : engines) engine->finish();
  EXPECT_THAT(launches, ElementsAre(0, 2));
}

TEST_F(Routing, WaitingForTheDeviceIsNoGraphsTime) {
  // Each takes a fifth of its time, and all eight together more than that time.
  BackendConfig config = RiggedDevice::config(
      [](Signature&) { std::this_thread::sleep_for(std::chrono::milliseconds(300)); });
  config.arenas = {0, 0};
  SolverContext context(
      {.backend = Backend::cuda, .threads = 8, .timeout = 1.5, .shortcuts = false}, {}, config);
  for (const Result& result : ListSolver(context).solve_all(std::vector(8, petersen[0]))) {
    EXPECT_EQ(result.strong, Verdict::loss);
  }
  // Nor is it the time of a proof or a search, of which the solve is one step.
  context.pool().run(8, [&](WorkQueue&, int) {
    const Deadline whole_search(1.5);
    EXPECT_EQ(Decider(context).decide(petersen[0], {.seconds = 1.5}).strong, Verdict::loss);
    EXPECT_GT(whole_search.seconds_left(), 0);
    EXPECT_LT(whole_search.seconds_left(), 1.21);
  });
}

TEST_F(Routing, AThreadMayLeaveWithJobsInFlight) {
  SolverContext context({.backend = Backend::kernels}, watchers());
  for (const Graph& graph : varied_graphs(20)) {
    const std::unique_ptr<Engine> leaving = context.new_engine();
    Job job{fold_twins(graph)};
    for (int i = 0; i < 70; ++i) leaving->start(job, [](const Job&) { ADD_FAILURE(); });
  }
  EXPECT_EQ(signatures(*context.new_engine(), petersen), plain_signatures(petersen));
}

TEST_F(Routing, ARareKindOfJobIsNotPassedOverForEver) {
  LaunchBatcher batcher(4);
  const auto add = [&](Placement placement) {
    batcher.add(std::make_unique<DeviceRequest>(
        DeviceRequest{{fold_twins(petersen[0])}, {}, {}, 1, placement}));
  };
  add(Placement::large_block);
  int launches = 0;
  for (bool rare = false; !rare && launches < 100; ++launches) {
    for (int i = 0; i < 4; ++i) add(Placement::small_block);
    rare = batcher.take_launch({}).at(0)->placement == Placement::large_block;
  }
  EXPECT_GT(launches, 1);
  EXPECT_LT(launches, 20);
}

TEST_F(Routing, TheQuickGuessIsCloseForCensusGraphs) {
  std::vector<Graph> graphs = sample_graphs("hard-11");
  graphs.resize(kSanitized ? 10 : 200);
  const std::vector<Signature> found = plain_signatures(graphs);
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    const double ratio = guess_states(fold_twins(graphs[i])) / static_cast<double>(found[i].states);
    EXPECT_THAT(ratio, AllOf(::testing::Gt(0.25), ::testing::Lt(4))) << graphs[i].graph6();
  }
}

class AutoBackend : public Routing {
 protected:
  /// Enough to repay a launch.
  std::vector<Graph> many = std::vector(200, petersen[0]);

  void expect_right_with(BackendConfig config) {
    config.states_to_repay_gpu = 0;
    SolverContext context({}, watchers(), config);
    EXPECT_EQ(signatures(*context.new_engine(), many), plain_signatures(many));
  }
};

TEST_F(AutoBackend, OpensAGpuOnlyOnceWorkInBulkRepaysIt) {
  int opened = 0;
  BackendConfig config;
  config.states_to_repay_gpu = 20000;
  config.open_gpu = [&] {
    ++opened;
    return open_thread_device({.threads = 1}, 256 << 20);
  };
  SolverContext context({}, watchers(), config);
  const std::unique_ptr<Engine> engine = context.new_engine();
  EXPECT_EQ(signatures(*engine, petersen), plain_signatures(petersen));
  for (const Graph& graph : many) {
    Job lone{fold_twins(graph)};
    engine->solve(lone);
  }
  EXPECT_EQ(opened, 0);
  EXPECT_EQ(signatures(*engine, many), plain_signatures(many));
  EXPECT_EQ(opened, 1);
  EXPECT_GT(on_device.take(), many.size() / 2);

  // Even an open GPU is not worth a launch for one small graph.
  EXPECT_EQ(signatures(*engine, petersen), plain_signatures(petersen));
  EXPECT_EQ(on_device.take(), 0);
  EXPECT_THAT(warnings, ElementsAre());
}

TEST_F(AutoBackend, DistrustsAGpuThatDisagreesWithTheCpu) {
  expect_right_with(RiggedDevice::config([](Signature& signature) { ++signature.good[3]; }));
  EXPECT_EQ(on_device.take(), 0);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("differ from the CPU's")));
}

TEST_F(AutoBackend, AThreadDoesNotQueueBehindWholeSolvesThatWouldTakeLonger) {
  std::promise<void> release;
  std::atomic<bool> holding = false;
  BackendConfig config =
      RiggedDevice::config([&, released = release.get_future().share()](Signature&) {
        if (holding) released.wait();
      });
  config.arenas = {0, 0};
  config.states_to_repay_gpu = 0;
  SolverContext context({}, {}, config);
  const std::unique_ptr<Engine> engine = context.new_engine();
  EXPECT_EQ(signatures(*engine, petersen), plain_signatures(petersen));
  holding = true;
  int queued = 0;
  for (const Graph& graph : many) {
    Job job{fold_twins(graph)};
    queued += engine->start(job, [](const Job&) {}) ? 0 : 1;
  }
  release.set_value();
  EXPECT_THAT(queued, ::testing::AnyOf(1, 2));
}

TEST_F(AutoBackend, SaysNothingWhereThereIsNoGpu) {
  expect_right_with({.open_gpu = []() -> std::unique_ptr<Device> { throw NoDevice("none"); }});
  EXPECT_THAT(warnings, ElementsAre());
}

TEST_F(AutoBackend, RedoesTheWorkOfAGpuThatFaultsAndWarnsOnce) {
  const int in_check = static_cast<int>(device_check_graphs().size());
  int solves = 0;
  BackendConfig config = RiggedDevice::config([&](Signature&) {
    if (++solves > in_check) throw DeviceError("on fire");
  });
  config.arenas = {0, 0};
  expect_right_with(config);
  EXPECT_EQ(solves, in_check + 1);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("on fire")));
}

}  // namespace
}  // namespace snakeg
