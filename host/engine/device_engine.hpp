// The back end of one thread in a run that may have a device. A job from `start` goes to the shared
// DeviceQueue. A job from `solve` would have a launch to itself, so it goes there only if it is
// large enough for the whole device. The thread's own CPU engine solves all others, and whatever
// the queue gives back unsolved.
#pragma once

#include <memory>

#include "engine/shared_device.hpp"

namespace snakeg {

class DeviceEngine final : public Engine {
 public:
  DeviceEngine(SharedDevice& device, std::unique_ptr<Engine> cpu, const Cancellation& cancellation);
  DeviceEngine(const DeviceEngine&) = delete;
  DeviceEngine& operator=(const DeviceEngine&) = delete;
  /// Drops the jobs that are still in flight.
  ~DeviceEngine() override;

  void solve(Job& job) override;
  bool start(Job& job, const Then& then) override;
  void collect() override { run_callbacks(false); }
  void wait() override { run_callbacks(true); }
  [[nodiscard]] bool busy() const override { return in_flight_ > 0; }

 private:
  std::pair<Placement, double> place(const FoldedGraph& folded, double least_to_open);
  void run_callbacks(bool wait);
  void post_requests();
  void solve_on_host(Job& job);

  SharedDevice& device_;
  /// Null until the device is open.
  DeviceQueue* queue_;
  std::unique_ptr<Engine> cpu_;
  const Cancellation& cancellation_;
  /// Requests are posted a few dozen at a time, so that threads seldom meet at the queue's lock.
  DeviceRequests unposted_;
  CompletionQueue completions_;
  /// `solve` has its own, since its caller does not expect the callbacks of other jobs to run.
  CompletionQueue blocking_completions_;
  std::size_t in_flight_ = 0;
};

}  // namespace snakeg
