// The back end of one thread in a run that may have a device. Jobs in bulk go to the device's
// queue. The CPU takes a lone job that is too small to fill the device, and whatever the queue
// gives back.
#pragma once

#include <memory>

#include "engine/shared_device.hpp"

namespace snakeg {

class DeviceEngine final : public Engine {
 public:
  DeviceEngine(SharedDevice& device, std::unique_ptr<Engine> cpu, const Cancellation& cancellation);
  DeviceEngine(const DeviceEngine&) = delete;
  DeviceEngine& operator=(const DeviceEngine&) = delete;
  /// Drops the jobs that are still away.
  ~DeviceEngine() override;

  void solve(Job& job) override;
  bool start(Job& job, const Then& then) override;
  void collect() override { take_up(false); }
  void wait() override { take_up(true); }
  [[nodiscard]] bool busy() const override { return away_ > 0; }

 private:
  std::pair<Placement, double> place(const FoldedGraph& folded, double least_to_open);
  void take_up(bool wait);
  void post_parcel();
  void solve_on_host(Job& job);

  SharedDevice& device_;
  /// Null until the device is open.
  DeviceQueue* queue_;
  std::unique_ptr<Engine> cpu_;
  const Cancellation& cancellation_;
  /// Tickets are posted a few dozen at a time, so that threads seldom meet at the queue's lock.
  Tickets parcel_;
  Inbox inbox_;
  /// For `solve`, whose caller is in no state to take up other jobs.
  Inbox lone_inbox_;
  std::size_t away_ = 0;
};

}  // namespace snakeg
