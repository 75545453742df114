// The device that all threads of a run share. If the user asked for it, it is opened at once. Under
// `auto` it is opened only when there has been enough work to repay starting CUDA, and is checked
// against the CPU before it is trusted.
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

  SharedDevice(Opener open, std::uint64_t states_to_repay, const QueueOptions& options,
               Watchers watchers);

  /// Adds to the work that a GPU could have done. Once that is enough, it returns the GPU's queue,
  /// if there is a GPU and it agrees with `cpu`. While one thread opens it the others get null,
  /// unless their own work is worth the wait.
  DeviceQueue* note_work(double states, Engine& cpu);
  /// Null unless the device is required.
  DeviceQueue* required_queue() { return options_.required ? queue_.get() : nullptr; }
  /// Whether opening has been tried and has failed.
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
