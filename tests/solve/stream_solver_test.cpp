#include "solve/stream_solver.hpp"

#include <fmt/format.h>

#include <future>

#include "support/graphs.hpp"
#include "support/shell.hpp"
#include "tuning/batches.hpp"

namespace snakeg {
namespace {

std::string verdicts_in_words(const Graph& graph, const Result& result) {
  return fmt::format("{} {} {} {}", graph.graph6(), name(result.strong), name(result.weak),
                     result.score.value_or(-1));
}

/// A stream, and the thread that runs it.
struct RunningStream {
  RunningStream(const Options& options, const StreamSolver::Describe& describe)
      : context(options),
        stream(context, describe),
        runner(std::async(std::launch::async, [this] { stream.run(); })) {}
  ~RunningStream() { stream.close(); }

  SolverContext context;
  StreamSolver stream;
  std::future<void> runner;
};

TEST(StreamInOrder, GivesWhatAListGivesOnEachBackEnd) {
  const std::vector<Graph> graphs = graphs_up_to(kSanitized ? 5 : 6);
  std::vector<std::string> expected;
  expected.reserve(graphs.size());
  for (const Result& result : solve(graphs, {.score = true})) {
    expected.push_back(verdicts_in_words(graphs[expected.size()], result));
  }
  for (const Backend backend : {Backend::cpu, Backend::kernels}) {
    RunningStream running({.backend = backend, .threads = 3, .shortcuts = false, .score = true},
                          verdicts_in_words);
    EXPECT_EQ(running.stream.wanted(), 6);
    std::vector<std::string> answers;
    for (auto next = graphs.begin(); answers.size() < graphs.size();) {
      const auto count = std::min<std::ptrdiff_t>(running.stream.wanted(), graphs.end() - next);
      running.stream.put({next, next + count});
      next += count;
      std::ranges::move(running.stream.take(next != graphs.end(), 1), std::back_inserter(answers));
    }
    EXPECT_EQ(answers, expected);
  }
}

TEST(StreamInOrder, OtherThreadsGoOnBehindASlowGraphUntilMemoryIsFull) {
  std::promise<void> release;
  const std::shared_future<void> released = release.get_future();
  RunningStream running({.threads = 2}, [&](const Graph& graph, const Decision&) {
    if (graph.order() == 1) released.wait();
    return graph.graph6();
  });
  StreamSolver& stream = running.stream;
  stream.put({Graph(1)});
  for (std::size_t held = 1; held < tuning::kMostStreamGraphs;) {
    EXPECT_TRUE(stream.take(true, 1).empty());
    const std::size_t count = stream.wanted();
    stream.put(std::vector(count, Graph(2)));
    held += count;
  }
  EXPECT_EQ(stream.wanted(), 0);
  release.set_value();
  EXPECT_EQ(stream.take(false, 500).size(), tuning::kMostStreamGraphs);
  EXPECT_GT(stream.wanted(), 0);
}

TEST(StreamInOrder, AFailureEndsTheRunAndKeepsTheAnswersBeforeIt) {
  for (const int threads : {1, 3}) {
    RunningStream running({.threads = threads}, [](const Graph& graph, const Decision&) {
      if (graph.order() == 3) throw DeviceError("broken");
      return graph.graph6();
    });
    running.stream.put({Graph(1), Graph(2), Graph(3), Graph(4)});
    EXPECT_THROW(running.runner.get(), DeviceError);
    EXPECT_THAT(running.stream.take(false, 0), testing::ElementsAre("@", "A?"));
  }
}

}  // namespace
}  // namespace snakeg
