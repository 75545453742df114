// The one way to a device, which all threads of a run share. They post tickets and go on with their
// work. A feeder thread for each track launches what has gathered, and sleeps while it runs.
#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "cuda/device.hpp"
#include "engine/gathering.hpp"

namespace snakeg {

struct QueueOptions {
  /// The user asked for this device: it gets even the smallest batch, and its fault is an error.
  /// Otherwise such work goes back to the host.
  bool required = true;
  ArenaSizes arenas;
  /// The run's budget. Tickets stay within a small share of it.
  std::uint64_t host_memory = 0;
};

class DeviceQueue {
 public:
  DeviceQueue(std::unique_ptr<Device> device, const QueueOptions& options, Watchers watchers);
  DeviceQueue(const DeviceQueue&) = delete;
  DeviceQueue& operator=(const DeviceQueue&) = delete;
  ~DeviceQueue();

  /// The first placement to try, for a board with about this many states.
  [[nodiscard]] Placement placement_for(const FoldedGraph& folded, double states) const;
  /// Whether a device that is not required has failed, so that nothing more need be posted.
  [[nodiscard]] bool given_up() const { return given_up_; }

  /// Waits while the device has enough ahead of it.
  void post(Tickets tickets);
  /// Each is solved, or placed on the host. With `wait`, it waits some milliseconds for any.
  Tickets take(Inbox& inbox, bool wait);
  /// Throws DeviceError if a device that is required has failed.
  void check_sound();
  /// Returns once no ticket refers to the inbox any more.
  void close(Inbox& inbox);

 private:
  void feed(Track& track);
  void stop();
  /// Without the lock. Gives the text of a fault, if there was one.
  std::optional<std::string> run(Track& track, Tickets& tickets);
  void pass_on(Tickets tickets);
  [[nodiscard]] Gathering::Occasion occasion() const;
  void wake_feeder();

  std::unique_ptr<Device> device_;
  QueueOptions options_;
  Watchers watchers_;
  std::vector<std::unique_ptr<Track>> tracks_;
  std::size_t launch_weight_;
  std::atomic<bool> given_up_ = false;
  std::atomic<int> wholes_waiting_ = 0;
  std::once_flag told_of_full_;

  std::mutex mutex_;
  std::condition_variable launch_due_;
  std::condition_variable returned_;
  Gathering gathering_;
  /// Of the tickets that wait or run, and the most there should be.
  std::size_t weight_ = 0;
  std::size_t most_weight_;
  int waiting_threads_ = 0;
  int running_batches_ = 0;
  bool running_whole_ = false;
  std::uint64_t launches_told_;
  std::optional<std::string> fault_;
  bool stopping_ = false;
  std::vector<std::thread> feeders_;
};

}  // namespace snakeg
