// Whole-device solves on the stand-in GPU: their memory, their faults, and their way past the
// batches.
#include "graph/structure.hpp"
#include "stand_in.hpp"
#include "support/graphs.hpp"

namespace snakeg {
namespace {

using StandInWhole = StandIn;

TEST_F(StandInWhole, AFaultInThrustIsAnErrorAndNoAbort) {
  // The first two calls are sums, and the third is a scan.
  for (const char* pools : {"1", "0"}) {
    for (int call = 1; call <= 3; ++call) {
      EXPECT_THAT(refusal(fmt::format("STAND_IN_POOLS={} STAND_IN_THRUST_FAULT_AT={} "
                                      "snakeg-stand-in {} --backend cuda",
                                      pools, call, whole)),
                  HasSubstr("illegal memory access"));
    }
  }
}

TEST_F(StandInWhole, PlaysAGameWithFewSwitches) {
  // The edge between the hinges keeps the theorems from deciding it.
  write("twins.g6", with_edge(named("attached 9 12 4 5 0 3 6 0"), {0, 1}).graph6() + "\n");
  EXPECT_THAT(output("snakeg solve -q twins.g6"), HasSubstr("few-switches"));
  EXPECT_EQ(use_in(as_on_cpu("solve twins.g6")).graphs, 1);
}

TEST_F(StandInWhole, NeverWaitsForEveryStream) {
  EXPECT_EQ(use_in(as_on_cpu(whole)).graphs, 1);
  EXPECT_EQ(reported("device_waits"), 0);
}

TEST_F(StandInWhole, KeepsToTheMemoryLimitAndGivesItsMemoryBack) {
  EXPECT_EQ(use_in(as_on_cpu(whole)).graphs, 1);
  EXPECT_THAT(reported("peak_bytes"), AllOf(::testing::Gt(8 << 20), ::testing::Lt(32 << 20)));
  EXPECT_LT(reported("kept_bytes"), 3 << 20);
}

TEST_F(StandInWhole, RunsWhereThereIsNoPoolOrThePoolCannotGrow) {
  for (const char* gpu : {"STAND_IN_POOLS=0", "STAND_IN_POOL_LIMIT=1000000"}) {
    EXPECT_EQ(use_in(as_on_cpu(whole + " in.g6", gpu)).graphs, 854) << gpu;
  }
}

TEST_F(StandInWhole, WaitingForABatchDoesNotCountAgainstItsTimeLimit) {
  // The limit on memory sends the second graph to the whole GPU. Its kernels are slow enough for
  // the first graph's batch to come before they end, and that batch alone outlasts the time limit.
  const std::string command =
      "solve --no-shortcuts --threads 1 --memory 1M --timeout 4 --graph Bw --graph GUzvvw";
  const std::string gpu = "STAND_IN_LAUNCH_US=15000 STAND_IN_HOLD_MS=4100";
  EXPECT_EQ(use_in(as_on_cpu(command, gpu)).graphs, 2);
  EXPECT_LT(reported("last_batch"), reported("launches")) << "the batch got no turn in between";
  EXPECT_EQ(reported("held_up_kernels"), 0);
}

TEST_F(StandInWhole, ItsOwnKernelsCountAgainstItsTimeLimit) {
  EXPECT_THAT(
      refusal("STAND_IN_LAUNCH_US=10000 snakeg-stand-in " + whole + " --timeout 0.2 --backend cuda",
              3),
      AllOf(HasSubstr("1 undecided"), HasSubstr("1 graphs in ")));
}

TEST_F(StandInWhole, CutsALargeLevelIntoKernelsThatASmallGpuEndsInTime) {
  // The complement of a path on 10 vertices stores over 300,000 snakes of one length.
  const std::string command = "solve --no-shortcuts --graph 'IUzvvz}~o' --memory 64M";
  EXPECT_EQ(use_in(as_on_cpu(command, "STAND_IN_PROCESSORS=1 STAND_IN_WATCHDOG=1024")).graphs, 1);
}

}  // namespace
}  // namespace snakeg
