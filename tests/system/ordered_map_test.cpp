#include "system/ordered_map.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <latch>
#include <string>
#include <vector>

#include "system/mixer.hpp"

namespace snakeg {
namespace {

using TextMap = OrderedMap<int, std::string>;

/// Stands in for a GPU: it holds one thread's jobs, and each `wait` ends any one.
class LateJobs {
 public:
  void start(TextMap::Task& task, std::string text) {
    jobs_.emplace_back(task.reserve(), std::move(text));
  }
  void wait() {
    std::swap(jobs_.at(mixed_bits(++waits_) % jobs_.size()), jobs_.back());
    const std::pair<TextMap::Slot, std::string> job = std::move(jobs_.back());
    jobs_.pop_back();
    job.first.fill([&](std::string& output) { output += job.second; });
  }
  [[nodiscard]] bool empty() const { return jobs_.empty(); }

 private:
  std::vector<std::pair<TextMap::Slot, std::string>> jobs_;
  std::uint64_t waits_ = 0;
};

/// Calls `work(task, jobs)` for each number below `items`.
template <class Work>
void map_numbers(ThreadPool& pool, std::size_t items, TextMap::Sink sink, const Work& work) {
  TextMap(pool, std::move(sink)).run(items, [&](TextMap::Worker& worker, WorkQueue& queue, int) {
    LateJobs jobs;
    while (TextMap::Task* task = worker.next(numbers_from<int>(queue), [&] { jobs.wait(); })) {
      work(*task, jobs);
    }
  });
}

auto appending_to(std::string& text) {
  return [&text](const std::string& output) { text += output; };
}

/// The numbers below `end`, each followed by a blank.
std::string numbers_below(std::size_t end) {
  std::string text;
  for (std::size_t number = 0; number < end; ++number) text += std::to_string(number) + " ";
  return text;
}

TEST(OrderedMap, DeliversLateResultsInOrderOnAnyNumberOfThreads) {
  constexpr std::size_t kPerTask = 5;
  const auto work = [](TextMap::Task& task, LateJobs& jobs) {
    for (std::size_t i = 0; i < kPerTask; ++i) {
      const std::string text = std::to_string(task.number() * kPerTask + i) + " ";
      // The bits of the task's number say which of its results are late.
      if ((task.number() >> i & 1) != 0) {
        jobs.start(task, text);
      } else {
        task.output() += text;
      }
      if ((task.number() + i) % 3 == 0 && !jobs.empty()) jobs.wait();
    }
  };
  for (const int threads : {1, 2, 16}) {
    ThreadPool pool(threads);
    for (const std::size_t items : {0, 1, 3000}) {
      std::string text;
      map_numbers(pool, items, {.deliver = appending_to(text)}, work);
      EXPECT_EQ(text, numbers_below(items * kPerTask)) << threads << " threads";
    }
  }
}

TEST(OrderedMap, ReportsAFinishedTaskWithoutWaitingForEarlierOnes) {
  ThreadPool pool(1);
  std::vector<std::string> events;
  const auto finished = [&](std::size_t, int item) { events.push_back(std::to_string(item)); };
  const auto deliver = [&](const std::string& output) { events.push_back(output); };
  map_numbers(pool, 2, {finished, deliver}, [](TextMap::Task& task, LateJobs& jobs) {
    task.item() = 10 + static_cast<int>(task.number());
    if (task.number() == 0) return jobs.start(task, "late");
    task.output() = "prompt";
  });
  EXPECT_THAT(events, testing::ElementsAre("11", "10", "late", "prompt"));
}

TEST(OrderedMap, AJobMayStartAnotherWhenItEnds) {
  ThreadPool pool(1);
  std::string text;
  TextMap map(pool, {.deliver = appending_to(text)});
  map.run(1, [&](TextMap::Worker& worker, WorkQueue& queue, int) {
    TextMap::Task& task = *worker.next(numbers_from<int>(queue), [] {});
    TextMap::Slot slot = task.reserve();
    char letter = 'a';
    const auto wait = [&] {
      TextMap::Slot(slot).fill([&](std::string& output) {
        output += letter;
        if (++letter < 'd') slot = task.reserve();
      });
    };
    EXPECT_EQ(worker.next(numbers_from<int>(queue), wait), nullptr);
  });
  EXPECT_EQ(text, "abc");
}

TEST(OrderedMap, DeliversEarlyOnlyWhenNothingBeforeIsMissing) {
  ThreadPool pool(1);
  std::string text;
  std::vector<std::string> seen;
  const auto work = [&](TextMap::Task& task, LateJobs& jobs) {
    task.output() += "a";
    if (task.number() == 1) jobs.start(task, "late");
    task.deliver_early();
    seen.push_back(text);
    task.output() += "b";
  };
  map_numbers(pool, 3, {.deliver = appending_to(text)}, work);
  EXPECT_THAT(seen, testing::ElementsAre("a", "ab", "ab"));
  EXPECT_EQ(text, "abalatebab");
}

/// So many outputs of this size fill the reorder buffer.
constexpr std::size_t kOutputsInBuffer = 8;
constexpr std::size_t kLargeOutput = tuning::kMostWaitingOutputBytes / kOutputsInBuffer;

TEST(OrderedMap, AThreadWaitsForItsOwnJobWhenTheBufferIsFull) {
  ThreadPool pool(1);
  std::size_t claimed = 0;
  std::vector<std::size_t> claimed_at_delivery;
  const auto deliver = [&](const std::string&) { claimed_at_delivery.push_back(claimed); };
  map_numbers(pool, 20, {.deliver = deliver}, [&](TextMap::Task& task, LateJobs& jobs) {
    if (claimed++ == 0) return jobs.start(task, "late");
    task.output().resize(kLargeOutput);
  });
  ASSERT_EQ(claimed_at_delivery.size(), 20);
  EXPECT_EQ(claimed_at_delivery.front(), 1 + kOutputsInBuffer);
}

TEST(OrderedMap, ThreadsHeldUpByASlowTaskHelpWithItsLoopAndThenGoOn) {
  constexpr int kThreads = 3;
  ThreadPool pool(kThreads);
  std::atomic<std::size_t> claimed = 0;
  std::size_t delivered = 0;
  const auto work = [&](TextMap::Task& task, LateJobs&) {
    ++claimed;
    if (task.number() > 0) return task.output().resize(kLargeOutput);
    // This loop ends only if every other thread has stopped claiming, and joins it.
    std::latch all_there(kThreads);
    pool.share(kThreads, [&](int) { all_there.arrive_and_wait(); });
    EXPECT_GT(claimed, kOutputsInBuffer);
    EXPECT_LT(claimed, kOutputsInBuffer + kThreads);
  };
  map_numbers(pool, 30, {.deliver = [&](const std::string&) { ++delivered; }}, work);
  EXPECT_EQ(delivered, 30);
}

TEST(OrderedMap, ServesASourceThatWaitsForEachAnswerBeforeItGoesOn) {
  constexpr std::size_t kItems = 200;
  for (const int threads : {1, 4}) {
    ThreadPool pool(threads);
    std::mutex mutex;
    std::size_t given = 0;
    std::size_t answered = 0;
    const auto source = [&](bool) -> SourceReply<int> {
      const std::lock_guard lock(mutex);
      if (answered < given) return {SourceState::not_yet};
      if (given == kItems) return {SourceState::ended};
      return {SourceState::ready, given++};
    };
    const auto deliver = [&](const std::string&) {
      const std::lock_guard lock(mutex);
      ++answered;
      pool.wake();
    };
    TextMap map(pool, {.deliver = deliver});
    map.run(threads, [&](TextMap::Worker& worker, WorkQueue&, int) {
      LateJobs jobs;
      const auto checked = [&](bool may_block) {
        EXPECT_EQ(may_block, jobs.empty());
        return source(may_block);
      };
      while (TextMap::Task* task = worker.next(checked, [&] { jobs.wait(); }))
        jobs.start(*task, "");
    });
    EXPECT_EQ(answered, kItems);
  }
}

TEST(OrderedMap, AFailureKeepsAllOutputBeforeIt) {
  constexpr std::size_t kFailing = 500;
  for (const int threads : {1, 2, 16}) {
    ThreadPool pool(threads);
    std::string text;
    const auto failed = [&](const std::string& output, const std::exception& error) {
      text += output + error.what();
    };
    const auto work = [&](TextMap::Task& task, LateJobs& jobs) {
      task.output() += std::to_string(task.number()) + " ";
      // A later failure may well happen first, and must not be the one that is reported.
      if (task.number() > kFailing) throw InputError("later");
      if (task.number() < kFailing) return;
      jobs.start(task, "never filled");
      task.output() += "behind the slot";
      throw DeviceError("broken");
    };
    EXPECT_THROW(map_numbers(pool, 1000, {.deliver = appending_to(text), .failed = failed}, work),
                 DeviceError);
    EXPECT_EQ(text, numbers_below(kFailing + 1) + "broken");
    EXPECT_NO_THROW(pool.cancellation().check());
  }
}

TEST(OrderedMap, AFailureTakesEffectAtTheOldestUnfinishedTaskOfItsThread) {
  ThreadPool pool(1);
  std::string text;
  const auto work = [&](TextMap::Task& task, LateJobs& jobs) {
    task.output() += std::to_string(task.number()) + " ";
    if (task.number() == 2) jobs.start(task, "never filled");
    if (task.number() == 5) throw DeviceError("broken");
  };
  EXPECT_THROW(map_numbers(pool, 10, {.deliver = appending_to(text)}, work), DeviceError);
  EXPECT_EQ(text, "0 1 ");
}

TEST(OrderedMap, AFailedTaskKeepsWhatItWroteBetweenAFilledSlotAndAnUnfilledOne) {
  ThreadPool pool(1);
  std::string text;
  const auto failed = [&](const std::string& output, const std::exception&) { text += output; };
  const auto work = [](TextMap::Task& task, LateJobs& jobs) {
    jobs.start(task, "late ");
    jobs.wait();
    task.output() += "prompt";
    jobs.start(task, "never");
    task.output() += "behind";
    throw DeviceError("a fault");
  };
  EXPECT_THROW(map_numbers(pool, 1, {.deliver = appending_to(text), .failed = failed}, work),
               DeviceError);
  EXPECT_EQ(text, "late prompt");
}

TEST(OrderedMap, AFailureOfTheSinkEndsTheRun) {
  for (const int threads : {1, 8}) {
    ThreadPool pool(threads);
    std::size_t delivered = 0;
    const auto deliver = [&](const std::string&) {
      if (++delivered == 100) throw SystemError("disk full");
    };
    // Without the failure this would never end.
    EXPECT_THROW(map_numbers(pool, SIZE_MAX / 2, {.deliver = deliver}, [](auto&, auto&) {}),
                 SystemError);
    EXPECT_EQ(delivered, 100);
  }
}

TEST(OrderedMap, WithNothingToDeliverAFailureCancelsEarlierTasksToo) {
  ThreadPool pool(2);
  const auto work = [&](TextMap::Task& task, LateJobs&) {
    if (task.number() == 1) throw InputError("second");
    for (const Deadline deadline = pool.deadline(kNoTimeLimit);;) deadline.check();
  };
  EXPECT_THROW(map_numbers(pool, 2, {}, work), InputError);
}

TEST(OrderedMap, ACancellationReachesThreadsThatSleepAndOneThatWaitsForAJob) {
  ThreadPool pool(4);
  std::atomic<bool> is_given = false;
  const auto source = [&](bool) -> SourceReply<int> {
    return {is_given.exchange(true) ? SourceState::not_yet : SourceState::ready};
  };
  const auto work = [&](TextMap::Worker& worker, WorkQueue&, int) {
    // As a signal handler does, this wakes nobody.
    const auto wait = [&] { pool.cancellation().raise(); };
    while (TextMap::Task* task = worker.next(source, wait)) task->reserve();
  };
  std::string text;
  EXPECT_THROW(TextMap(pool, {.deliver = appending_to(text)}).run(4, work), Cancelled);
}

}  // namespace
}  // namespace snakeg
