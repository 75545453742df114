// A phase-fair reader-writer lock, which keeps batches and whole-device solves apart on a GPU.
// Phases of any number of readers alternate with phases of one writer, and neither side starves: no
// reader starts once a writer waits, and the readers that wait all start when that writer is done.
// The standard's shared mutex promises no fairness, and glibc's lets readers keep a writer out for
// ever.
//
// Batches hold it as readers, and a whole-device solve as the writer. The blocks of a batch stay on
// every multiprocessor until the batch ends, and a stream's priority preempts nothing. A
// whole-device solve is hundreds of kernels in a row, so without the lock each of them could wait
// for a batch of its own. With it the solve waits once for many kernels, and the host knows how
// long that took, so that a time limit can leave it out.
#pragma once

#include <cassert>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <utility>

namespace snakeg {

class PhaseFairLock {
 public:
  void lock_shared() {
    std::unique_lock lock(mutex_);
    if (!claimed_) {
      ++running_readers_;
      return;
    }
    ++waiting_readers_;
    changed_.wait(lock, [this, seen = ended_writes_] { return ended_writes_ != seen; });
  }
  void unlock_shared() {
    const std::lock_guard lock(mutex_);
    assert(running_readers_ > 0);
    if (--running_readers_ == 0) changed_.notify_all();
  }

  void lock() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !claimed_; });
    claimed_ = true;
    changed_.wait(lock, [&] { return running_readers_ == 0; });
  }
  void unlock() {
    const std::lock_guard lock(mutex_);
    assert(claimed_ && running_readers_ == 0);
    claimed_ = false;
    // The waiting readers count as running from now, or a writer that locks again at once could
    // pass them.
    running_readers_ += std::exchange(waiting_readers_, 0);
    ++ended_writes_;
    changed_.notify_all();
  }

  [[nodiscard]] bool readers_wait() const {
    const std::lock_guard lock(mutex_);
    return waiting_readers_ > 0;
  }

 private:
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  /// A writer holds the lock, or is the next to get it.
  bool claimed_ = false;
  int running_readers_ = 0;
  int waiting_readers_ = 0;
  std::uint64_t ended_writes_ = 0;
};

}  // namespace snakeg
