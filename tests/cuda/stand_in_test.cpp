// The routing of work to the stand-in GPU, and what a full or faulty one does to the results.
#include "stand_in.hpp"

#include "support/graphs.hpp"

namespace snakeg {
namespace {

TEST_F(StandIn, AnAuditedCensusGivesThePublishedResultsInLargeLaunches) {
  const int order = kSanitized ? 8 : 9;
  for (const auto& [backend, least] : {std::pair{"cuda", 500}, {"kernels", 100}}) {
    const Ran ran =
        run(fmt::format("snakeg-stand-in census {0} --backend {1} --audit 1 --threads 2 --out {1}",
                        order, backend));
    ASSERT_EQ(ran.status, 0) << ran.out << ran.err;
    expect_published(backend, order);
    const Use use = use_in(ran.err);
    EXPECT_GT(use.graphs, kSanitized ? 800 : 16000);
    EXPECT_GE(use.graphs, (kSanitized ? 10 : least) * use.launches) << ran.err;
  }
}

TEST_F(StandIn, EveryKindOfWorkGoesInBulk) {
  for (const char* command :
       {"solve --no-shortcuts in.g6", "solve --no-shortcuts --score --minimal in.g6",
        "pick --minimal --no-shortcuts in.g6", "census 7 --no-shortcuts --emit winnable",
        "family bipartite 1..30 1..30 --solve --no-shortcuts"}) {
    SCOPED_TRACE(command);
    const Use use = use_in(as_on_cpu(std::string(command) + " --threads 1"));
    EXPECT_EQ(use.launches, reported("launches"));
    EXPECT_GT(use.graphs, 20 * use.launches);
  }
}

TEST_F(StandIn, ResultsKeepTheirOrderOnASlowGpuAndManyThreads) {
  must("nauty-genrang -q -S1 -r3 20 3 | cat - in.g6 - > mixed.g6; echo 'Bw named' >> mixed.g6");
  for (const char* command :
       {"solve --no-shortcuts --minimal --json mixed.g6", "pick --winnable --no-shortcuts mixed.g6",
        "census 7 --audit 1 --emit unwinnable", "census 7 --no-shortcuts --emit winnable"}) {
    const std::string threads = " --threads 5";
    EXPECT_GT(use_in(as_on_cpu(command + threads, "STAND_IN_LAUNCH_US=5000")).graphs, 0);
  }
}

TEST_F(StandIn, ASlowGpuGetsShorterLaunchesWithTheSameResults) {
  const std::string command = "solve --no-shortcuts --threads 1 in.g6";
  const Use quick = use_in(as_on_cpu(command));
  // A launch then has time for 0.1 ms of work, and these graphs take many times that.
  const Use slow = use_in(as_on_cpu(command, "STAND_IN_SLOWDOWN=5000"));
  EXPECT_EQ(slow.graphs, quick.graphs);
  EXPECT_GT(slow.launches, 2 * quick.launches);
}

TEST_F(StandIn, EachSizeOfBlockFitsAGpuWithLittleSharedMemory) {
  must("head -n " + std::to_string(kSanitized ? 6 : 60) +
       " $SOURCE/bench/inputs/audit-12.g6 > a.g6");
  for (const char* shared : {"65536", "102400", "233472"}) {
    const std::string gpu = std::string("STAND_IN_PROCESSORS=1 STAND_IN_SHARED=") + shared;
    EXPECT_GT(use_in(as_on_cpu("solve --no-shortcuts a.g6", gpu)).graphs, 0);
  }
}

TEST_F(StandIn, RowsBeforeABadLineAreWritten) {
  const Ran ran =
      run("(cat in.g6; echo 'B!') | snakeg-stand-in solve --no-shortcuts --backend cuda");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, output("snakeg solve --no-shortcuts in.g6"));
}

TEST_F(StandIn, AnswersWhileItsInputIsStillOpen) {
  EXPECT_EQ(output(R"(mkfifo to from
                      snakeg-stand-in pick -q --winnable --no-shortcuts --format graph6 \
                        --backend cuda < to > from &
                      exec 3> to 4< from
                      for graph in Bw C~; do
                        echo "$graph" >&3
                        read -r -t 60 answer <&4; echo "$answer"
                      done
                      exec 3>&-
                      wait $!)"),
            "Bw\nC~\n");
}

TEST_F(StandIn, PassesTheSelfTest) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  EXPECT_THAT(output("snakeg-stand-in selftest --backend cuda"), HasSubstr("whole device"));
}

TEST_F(StandIn, AFaultIsAnErrorUnderCuda) {
  for (const char* command :
       {"solve --no-shortcuts in.g6", "census 7 --audit 1",
        "family theta 2 2 1..4 --solve --no-shortcuts", "bench --workload hard-10 --repeats 1"}) {
    EXPECT_THAT(
        refusal(fmt::format("STAND_IN_FAULT_AT=1 snakeg-stand-in {} --backend cuda", command)),
        HasSubstr("illegal memory access"));
  }
  EXPECT_THAT(refusal("STAND_IN_FAULT_AT=3 snakeg-stand-in selftest --backend cuda"),
              HasSubstr("illegal memory access"));
}

TEST_F(StandIn, AFaultThatAnAllocationMeetsIsNotTakenForAFullGpu) {
  // The first kernels of a whole-device solve are followed by Thrust's allocations and by our own.
  for (int kernel = 1; kernel <= 4; ++kernel) {
    EXPECT_THAT(refusal(fmt::format("STAND_IN_FAULT_AT={} snakeg-stand-in {} --backend cuda",
                                    kernel, whole)),
                HasSubstr("illegal memory access"));
  }
}

TEST_F(StandIn, ACensusSendsItsTrialsInBatches) {
  const int order = kSanitized ? 9 : 10;
  const Ran ran = run(fmt::format(
      R"(snakeg-stand-in census {0} --maximal --backend cuda --threads 2 --out out
         diff -r -x manifest.json -x .lock out "$SOURCE/results/census/{0}")",
      order));
  ASSERT_EQ(ran.status, 0) << ran.out << ran.err;
  const Use use = use_in(ran.err);
  EXPECT_GT(use.graphs, kSanitized ? 500 : 5000);
  EXPECT_GE(use.graphs, 10 * use.launches) << ran.err;
}

TEST_F(StandIn, ACensusKeepsItsFinishedUnitsAtAFaultAndResumes) {
  const std::string census = "snakeg-stand-in census 8 --no-shortcuts --memory 32M --out out ";
  EXPECT_THAT(refusal("STAND_IN_FAULT_AT=20 " + census + "--backend cuda"), HasSubstr("CUDA"));
  EXPECT_THAT(read_text(path("out/manifest.json")), ::testing::ContainsRegex("\"graphs\": [1-9]"));
  must(census + "--backend cpu");
  expect_published("out", 8);
}

TEST_F(StandIn, UnderAutoAFaultIsOneWarningAndTheCpuDoesTheWork) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  must("cat $SOURCE/bench/inputs/hard-1[012].g6 > hard.g6");
  const std::string command = "solve --no-shortcuts --threads 2 hard.g6";
  const Use use = use_in(as_on_cpu(command, "", ""));
  EXPECT_GT(use.graphs, 0);
  // In the first check, and in the first launch after it.
  for (const std::uint64_t kernel : {std::uint64_t{1}, reported("launches") - use.launches + 1}) {
    const std::vector<std::string> lines =
        split(as_on_cpu(command, fmt::format("STAND_IN_FAULT_AT={}", kernel), ""));
    EXPECT_THAT(lines, ElementsAre(AllOf(HasSubstr("warning"), HasSubstr("illegal memory access")),
                                   HasSubstr("0 undecided")));
  }
}

TEST_F(StandIn, AGpuThatFillsAtAnyMomentLosesNothing) {
  const std::string command = "solve --no-shortcuts --threads 1 in.g6";
  static_cast<void>(as_on_cpu(command));
  for (std::uint64_t allocation = std::min<std::uint64_t>(reported("allocations"), 8);
       allocation > 0; --allocation) {
    const std::vector<std::string> lines =
        split(as_on_cpu(command, fmt::format("STAND_IN_FULL_AT={}", allocation)));
    EXPECT_THAT(lines, ElementsAre(HasSubstr("memory is full"), HasSubstr("0 undecided")));
  }
  for (int allocation = 1; allocation <= 12; allocation += kSanitized ? 7 : 1) {
    const std::string gpu = fmt::format("STAND_IN_FULL_AT={}", allocation);
    EXPECT_EQ(use_in(as_on_cpu(whole, gpu)).graphs, 0);
  }
}

TEST_F(StandIn, ACrowdedGpuRunsFewerBlocks) {
  const std::string messages = as_on_cpu("solve --no-shortcuts in.g6", "STAND_IN_CROWDED=1000000");
  EXPECT_EQ(use_in(messages).graphs, 853);
}

TEST_F(StandIn, AFullGpuFailsTheSelfTestAndTheBenchmark) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  EXPECT_THAT(refusal("STAND_IN_FULL_AT=1 snakeg-stand-in selftest --backend cuda"),
              HasSubstr("self-test failed"));
  EXPECT_THAT(refusal("STAND_IN_FULL_AT=1 snakeg-stand-in bench --backend cuda --workload hard-10"),
              HasSubstr("too little memory"));
}

TEST_F(StandIn, TakesOnlyTheMemoryThatTheWorkNeeds) {
  EXPECT_EQ(use_in(as_on_cpu("solve --graph IheA@GUAo")).graphs, 1);
  EXPECT_LT(reported("peak_bytes"), 1 << 20);
}

TEST_F(StandIn, BatchesObeyTheMemoryLimit) {
  EXPECT_EQ(use_in(as_on_cpu("solve --no-shortcuts --memory 16M in.g6")).graphs, 853);
  EXPECT_LT(reported("peak_bytes"), 16 << 20);
  // A block's arena could hold this graph.
  EXPECT_THAT(refusal("snakeg-stand-in solve --no-shortcuts --graph 'IUzvvx}]w' --memory 1M "
                      "--backend cuda",
                      3),
              HasSubstr("the memory limit is 1"));
}

TEST_F(StandIn, BatchesObeyTheTimeLimitAndWaitingDoesNotCount) {
  EXPECT_THAT(
      refusal("snakeg-stand-in solve --no-shortcuts --timeout 1e-8 --backend cuda in.g6", 3),
      AllOf(HasSubstr("853 undecided"), HasSubstr("853 graphs in ")));
  const std::string command = "solve --graph IheA@GUAo --timeout 1";
  EXPECT_EQ(use_in(as_on_cpu(command, "STAND_IN_LAUNCH_US=1200000")).graphs, 1);
}

}  // namespace
}  // namespace snakeg
