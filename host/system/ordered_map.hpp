// An ordered parallel map: threads claim numbered items from a source and work on them side by
// side, and a sink receives the outputs in the order of the numbers. Lists of graphs, the streams
// of the Python module, the commands' input and the units of a census all run through it.
//
// Tasks. A claimed item is a Task, which belongs to one thread throughout and so needs no lock. The
// thread pulls its tasks with `Worker::next`, which it may also call from deep inside a callback.
//
// Late results. A thread may hand part of a task to a GPU and go on to further tasks. It then
// reserves a Slot at that point of the task's output, and fills the slot when the job returns. A
// task is finished once its thread has moved on and all of its slots are filled.
//
// Order. The output of a finished task waits in a reorder buffer until all earlier ones have been
// delivered. There is no thread for delivery: whoever finishes the oldest task delivers it, and
// then all that have waited for it.
//
// Back-pressure. No item is claimed while the reorder buffer is full. A thread that cannot claim,
// for that reason or because the source has nothing yet, first waits for its own jobs, since the
// oldest task may be its own, and the source may be waiting for that very output. With no job in
// flight it helps with the loops that other threads share, and sleeps while there are none.
//
// Failure. An exception on one thread stops all claiming. It takes effect at that thread's oldest
// unfinished task: all earlier output is still delivered, and only then are the other threads
// cancelled. A cancellation ends the run at once, and so does a failure in a map without `deliver`.
#pragma once

#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <utility>

#include "system/thread_pool.hpp"
#include "tuning/batches.hpp"

namespace snakeg {

enum class SourceState : std::uint8_t { ready, not_yet, ended };

/// A source's answer to a thread that asks for an item. The items that are `ready` must be numbered
/// 0, 1, 2 and so on, with none left out.
template <class Item>
struct SourceReply {
  SourceState state = SourceState::not_yet;
  std::size_t number = 0;
  Item item{};
};

/// The source of a run whose items are known by their numbers. Each starts as an empty Item.
template <class Item>
auto numbers_from(WorkQueue& queue) {
  return [&queue](bool /*may_block*/) -> SourceReply<Item> {
    const std::optional<std::size_t> number = queue.claim();
    return {number ? SourceState::ready : SourceState::ended, number.value_or(0)};
  };
}

/// The Item or the Output of a map that needs none.
struct Nothing {
  void operator+=(Nothing /*later*/) {}
  static std::size_t size() { return 0; }
};

/// An Item is whatever a task needs until it is finished. An Output is like a string: it starts
/// empty, `+=` appends to it, and `size()` gives its bytes roughly. A map runs once.
template <class Item, class Output>
class OrderedMap {
 public:
  class Slot;
  class Task;
  class Worker;

  /// Each of these may be left empty.
  struct Sink {
    /// Gets each task as soon as it is finished. Threads call it side by side.
    std::function<void(std::size_t number, Item& item)> finished;
    /// Gets the outputs in order, from one thread at a time.
    std::function<void(Output& output)> deliver;
    /// Follows the last `deliver` of a run that fails, with what the failed task had written before
    /// its first unfilled slot. The other threads are still running.
    std::function<void(Output& output, const std::exception& error)> failed;
  };

  OrderedMap(ThreadPool& pool, Sink sink) : pool_(pool), sink_(std::move(sink)) {}

  /// Calls `work(worker, queue, thread)` on the threads of `ThreadPool::run(items, ...)`. Each must
  /// call `worker.next` until that gives null. After an exception no slot may be filled any more,
  /// so whatever holds the jobs in flight should be a local variable of `work`.
  template <class Work>
  void run(std::size_t items, const Work& work) {
    pool_.run(items, [this, &work](WorkQueue& queue, int thread) {
      Worker worker(*this);
      try {
        work(worker, queue, thread);
      } catch (const Cancelled&) {
        throw;
      } catch (const std::exception& error) {
        has_failed_ = true;
        if (sink_.deliver && !worker.tasks_.empty()) fail_in_order(worker.tasks_.front(), error);
        throw;
      }
      assert(worker.tasks_.empty());
    });
    assert(waiting_.empty());
  }

 private:
  /// A stretch of a task's output.
  struct Part {
    Output output;
    bool is_complete;
  };

  static std::size_t footprint(const Output& output) {
    constexpr std::size_t kBookkeeping = 64;  // The links of a map's node, and malloc's headers.
    return kBookkeeping + sizeof(Output) + output.size();
  }

  [[nodiscard]] bool has_room() const { return waiting_bytes_ < tuning::kMostWaitingOutputBytes; }

  template <class Condition>
  void sleep_until(const Condition& condition) {
    pool_.sleep_until([&] {
      pool_.cancellation().check();
      return condition();
    });
  }

  void put_in_order(std::size_t number, Output output) {
    std::unique_lock lock(mutex_);
    assert(number >= next_ && !waiting_.contains(number));
    if (number != next_) {
      waiting_bytes_ += footprint(output);
      waiting_.emplace(number, std::move(output));
      return;
    }
    // `next_` moves on only after a delivery, so meanwhile all other threads take the way above.
    for (;;) {
      lock.unlock();
      sink_.deliver(output);
      lock.lock();
      auto successor = waiting_.extract(++next_);
      if (has_failed_) pool_.wake();
      if (!successor) return;
      output = std::move(successor.mapped());
      const bool was_full = !has_room();
      waiting_bytes_ -= footprint(output);
      if (was_full && has_room()) pool_.wake();
    }
  }

  void fail_in_order(Task& task, const std::exception& error) {
    try {
      // If it was the sink that threw, this task's turn has come already, and may have passed.
      sleep_until([&] { return next_ >= task.number_; });
    } catch (const Cancelled&) {
      return;
    }
    Output written = task.take_complete_output();
    if (sink_.failed) sink_.failed(written, error);
  }

  ThreadPool& pool_;
  const Sink sink_;
  std::atomic<bool> has_failed_ = false;

  /// Guards the reorder buffer. The two atomics are also read without it.
  std::mutex mutex_;
  std::map<std::size_t, Output> waiting_;
  std::atomic<std::size_t> waiting_bytes_ = 0;
  /// The first task that is not yet delivered.
  std::atomic<std::size_t> next_ = 0;
};

/// A place in a task's output for a result that comes later.
template <class Item, class Output>
class OrderedMap<Item, Output>::Slot {
 public:
  /// Calls `write(output)`, on the task's own thread and only once. This may finish the task, which
  /// is then gone. If `write` throws, the slot stays unfilled.
  template <class Write>
  void fill(const Write& write) const {
    assert(!part_->is_complete);
    write(part_->output);
    part_->is_complete = true;
    task_->join_complete_parts();
    task_->worker_.finish_if_complete(*task_);
  }

 private:
  friend class Task;
  Slot(Task& task, Part& part) : task_(&task), part_(&part) {}

  Task* task_;
  Part* part_;
};

template <class Item, class Output>
class OrderedMap<Item, Output>::Task {
 public:
  Task(Worker& worker, std::size_t number, Item&& item)
      : worker_(worker), number_(number), item_(std::move(item)) {}

  [[nodiscard]] std::size_t number() const { return number_; }
  Item& item() { return item_; }
  /// The end of the output, after all slots. It stays the same object.
  Output& output() { return output_; }

  /// Reserves the place after all output so far. The task is unfinished until that is filled.
  Slot reserve() {
    parts_.push_back({std::exchange(output_, {}), true});
    parts_.push_back({{}, false});
    join_complete_parts();
    return {*this, parts_.back()};
  }

  /// Delivers the output so far, if nothing before it is missing. A slow task can show its first
  /// results in this way.
  void deliver_early() {
    OrderedMap& map = worker_.map_;
    if (map.next_ != number_ || has_unfilled_slot()) return;
    Output written = take_complete_output();
    map.sink_.deliver(written);
  }

 private:
  friend class OrderedMap;
  friend class Slot;
  friend class Worker;

  [[nodiscard]] bool has_unfilled_slot() const { return parts_.size() > 1; }

  void join_complete_parts() {
    auto part = std::next(parts_.begin());
    for (; part != parts_.end() && part->is_complete; part = parts_.erase(part)) {
      parts_.front().output += std::move(part->output);
    }
  }

  /// All that stands before the first unfilled slot.
  Output take_complete_output() {
    if (parts_.empty()) return std::exchange(output_, {});
    if (!has_unfilled_slot()) parts_.front().output += std::exchange(output_, {});
    return std::exchange(parts_.front().output, {});
  }

  Worker& worker_;
  typename std::list<Task>::iterator position_;
  std::size_t number_;
  Item item_;
  /// What comes before `output_`. The first part is complete, and the second is an unfilled slot.
  std::list<Part> parts_;
  Output output_{};
};

/// One thread's side of the map.
template <class Item, class Output>
class OrderedMap<Item, Output>::Worker {
 public:
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// Ends the work on the task before, and claims another. Null means that none is left for this
  /// thread, and that all of its tasks are finished. Throws Cancelled.
  ///
  /// `source(may_block)` gives a SourceReply. It may wait for input only if `may_block` is set.
  /// When it has answered `not_yet` even so, it must call `ThreadPool::wake` once that changes.
  /// `wait_for_jobs()` waits briefly for this thread's jobs, and fills the slots of those that end.
  template <class Source, class Wait>
  Task* next(Source&& source, const Wait& wait_for_jobs) {
    if (current_ != nullptr) finish_if_complete(*std::exchange(current_, nullptr));
    wait_until([&] { return map_.has_room() || map_.has_failed_; }, wait_for_jobs);
    // A source that has been asked may have numbered an item for this thread already. Others would
    // wait for that item for ever, so from here on neither room nor a failure is a reason to stop.
    const auto has_answered = [&] {
      SourceReply<Item> reply = source(tasks_.empty());
      if (reply.state == SourceState::ready) begin_task(reply);
      return reply.state != SourceState::not_yet;
    };
    if (!map_.has_failed_) wait_until(has_answered, wait_for_jobs);
    if (current_ == nullptr) wait_until([&] { return tasks_.empty(); }, wait_for_jobs);
    return current_;
  }

 private:
  friend class OrderedMap;
  friend class Slot;
  friend class Task;
  explicit Worker(OrderedMap& map) : map_(map) {}

  template <class Condition, class Wait>
  void wait_until(const Condition& condition, const Wait& wait_for_jobs) {
    while (!condition()) {
      if (tasks_.empty()) return map_.sleep_until(condition);
      map_.pool_.cancellation().check();
      wait_for_jobs();
    }
  }

  void begin_task(SourceReply<Item>& reply) {
    map_.pool_.cancellation().check();
    assert(tasks_.empty() || tasks_.back().number_ < reply.number);
    current_ = &tasks_.emplace_back(*this, reply.number, std::move(reply.item));
    current_->position_ = std::prev(tasks_.end());
  }

  void finish_if_complete(Task& task) {
    if (&task == current_ || task.has_unfilled_slot()) return;
    if (map_.sink_.finished) map_.sink_.finished(task.number_, task.item_);
    if (map_.sink_.deliver) map_.put_in_order(task.number_, task.take_complete_output());
    tasks_.erase(task.position_);
  }

  OrderedMap& map_;
  /// The unfinished tasks, oldest first.
  std::list<Task> tasks_;
  /// The task that `next` gave last, while the thread works on it.
  Task* current_ = nullptr;
};

}  // namespace snakeg
