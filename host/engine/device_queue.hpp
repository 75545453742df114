// The queue in front of a device, which all threads of a run share. A GPU is fast only on thousands
// of small graphs at once, which is more than one thread has ready. So the threads post their
// requests here and go on with their work.
//
// A LaunchBatcher sorts the waiting requests by the kernel that they need. Each stream of the
// device has a launcher thread, which takes a batch when one is due, runs it without the lock, and
// sleeps until it ends. A request that was solved then goes to the CompletionQueue of the thread
// that posted it. One that overflowed goes back to the batcher with a larger placement, and at last
// back to its thread unsolved, for the CPU. After a fault of the device, all requests go back
// unsolved.
//
// For backpressure, `post` blocks while the requests in flight would fill a launch on every stream
// and one more. One mutex guards all that is not atomic.
#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "cuda/device.hpp"
#include "engine/launch_batcher.hpp"

namespace snakeg {

struct QueueOptions {
  /// The user asked for this device: it gets even the smallest batch, and its fault is an error.
  /// Otherwise such work goes back to the host.
  bool required = true;
  ArenaSizes arenas;
  /// The run's budget. Requests stay within a small share of it.
  std::uint64_t host_memory = 0;
};

class DeviceQueue {
 public:
  DeviceQueue(std::unique_ptr<Device> device, const QueueOptions& options, Watchers watchers);
  DeviceQueue(const DeviceQueue&) = delete;
  DeviceQueue& operator=(const DeviceQueue&) = delete;
  ~DeviceQueue();

  /// The first placement to try, for a graph with about this many states.
  [[nodiscard]] Placement placement_for(const FoldedGraph& folded, double states) const;
  /// Whether a device that is not required has failed, so that nothing more need be posted.
  [[nodiscard]] bool given_up() const { return given_up_; }

  /// Blocks while the device has enough work ahead of it.
  void post(DeviceRequests requests);
  /// Takes the requests that have come back. The placement of each is `solved`, or `host` if the
  /// caller must solve it. With `wait`, it waits some milliseconds if there are none.
  DeviceRequests take(CompletionQueue& completions, bool wait);
  /// Throws DeviceError if a device that is required has failed.
  void throw_if_failed();
  /// Returns once no request refers to the completion queue any more.
  void close(CompletionQueue& completions);

 private:
  void run_launcher(BatchStream& stream);
  void stop();
  /// Makes one launch, or one whole-device solve. It is called without the lock, and returns the
  /// text of a fault if there was one.
  std::optional<std::string> run(BatchStream& stream, DeviceRequests& requests);
  void dispatch(DeviceRequests requests);
  [[nodiscard]] LaunchBatcher::LaunchPolicy policy() const;
  void wake_launcher();

  std::unique_ptr<Device> device_;
  QueueOptions options_;
  Watchers watchers_;
  std::vector<std::unique_ptr<BatchStream>> streams_;
  /// The weight of a full launch; see LaunchBatcher.
  std::size_t launch_weight_;
  std::atomic<bool> given_up_ = false;
  std::atomic<int> wholes_waiting_ = 0;
  std::once_flag warned_of_full_;

  std::mutex mutex_;
  std::condition_variable launch_due_;
  std::condition_variable returned_;
  LaunchBatcher batcher_;
  /// The weight of the requests that wait or run, and the weight at which `post` blocks.
  std::size_t weight_ = 0;
  std::size_t most_weight_;
  int waiting_threads_ = 0;
  int running_batches_ = 0;
  bool running_whole_ = false;
  std::uint64_t launches_reported_;
  std::optional<std::string> fault_;
  bool stopping_ = false;
  std::vector<std::thread> launchers_;
};

}  // namespace snakeg
