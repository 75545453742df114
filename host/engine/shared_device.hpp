// The device that all threads of a run share. One that is required is opened at once. Under `auto`
// it waits until there has been enough work to repay that, and is checked before it is trusted.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

#include "engine/device_queue.hpp"
#include "engine/engine.hpp"

namespace snakeg {

class SharedDevice {
 public:
  using Opener = std::function<std::unique_ptr<Device>()>;
  /// About a third of a second on one core, which is what starting CUDA takes.
  static constexpr std::uint64_t kStatesToRepay = 80'000'000;

  SharedDevice(Opener open, std::uint64_t states_to_repay, const QueueOptions& options,
               Watchers watchers);

  /// Adds to the work that a card could have done. Gives the card's queue once that is enough, if
  /// there is a card and it agrees with `cpu`. While one thread opens it the others get null,
  /// unless their own work is worth the wait.
  DeviceQueue* after(double states, Engine& cpu);
  /// Null unless the device is required.
  DeviceQueue* from_start() { return options_.required ? queue_.get() : nullptr; }
  /// Whether it is known that no card will come.
  [[nodiscard]] bool absent() const { return absent_; }

 private:
  void open(Engine& cpu);

  Opener open_;
  std::uint64_t states_to_repay_;
  QueueOptions options_;
  Watchers watchers_;
  std::atomic<std::uint64_t> states_ = 0;
  std::atomic<bool> absent_ = false;
  std::mutex opening_;
  std::unique_ptr<DeviceQueue> queue_;
};

}  // namespace snakeg
