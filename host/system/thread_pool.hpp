// Threads that start on first need, and sleep between runs. Each takes graphs of its own; one that
// has nothing to do joins the loops that others share, so a single large graph gets every core.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "system/deadline.hpp"

namespace snakeg {

/// The numbers of a run's items. Each goes to one thread.
class WorkQueue {
 public:
  WorkQueue(std::size_t count, const Cancellation& cancellation)
      : count_(count), cancellation_(cancellation) {}

  /// Empty when none is left. Throws Cancelled.
  std::optional<std::size_t> claim() {
    const std::size_t item = next_++;
    if (item >= count_) return std::nullopt;
    cancellation_.check();
    return item;
  }

 private:
  std::size_t count_;
  const Cancellation& cancellation_;
  std::atomic<std::size_t> next_ = 0;
};

class ThreadPool {
 public:
  /// `thread` is below the size of the pool, and differs between the calls of one run.
  using Work = std::function<void(WorkQueue& queue, int thread)>;

  explicit ThreadPool(int size) : size_(size) {}
  ~ThreadPool();

  [[nodiscard]] int size() const { return size_; }
  Cancellation& cancellation() { return cancellation_; }
  [[nodiscard]] Deadline deadline(double seconds) const {
    return Deadline(seconds, &cancellation_);
  }

  /// Runs `work` on as many threads as there are items for, the caller's included, and waits for
  /// all. The first exception cancels the others, and is thrown again from here.
  void run(std::size_t items, const Work& work);
  /// Calls `step(i)` for each i below `steps`, on this thread and on any that are idle. The first
  /// exception is thrown again from here.
  void share(int steps, const std::function<void(int)>& step);
  /// Joins shared loops until `done` holds.
  void help_until(const std::function<bool()>& done);

 private:
  class FirstError;
  struct Loop;

  void start_threads();
  void serve();
  bool help_once();
  bool poll(const std::function<bool()>& done, int polls);

  int size_;
  Cancellation cancellation_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<std::thread> threads_;
  std::function<void(int)> task_;
  std::vector<Loop*> loops_;
  /// Atomic, so that idle threads can poll without the mutex.
  std::atomic<int> open_tasks_ = 0;
  std::atomic<int> open_steps_ = 0;
  std::atomic<bool> stopping_ = false;
};

}  // namespace snakeg
