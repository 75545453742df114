// The memory budget and the device of one run, from which each thread gets its engine.
#pragma once

#include <memory>

#include "engine/cpu/instruction_set.hpp"
#include "engine/engine.hpp"
#include "engine/memory_budget.hpp"

namespace snakeg {

class DeviceQueue;
class SpareCard;
/// Only this layer and the diagnostics can look inside, since it speaks of devices.
struct Tuning;
const Tuning& default_tuning();

class Backends {
 public:
  /// `options` name the threads and the memory. `given_memory` is the user's own limit, or 0.
  /// Throws DeviceError if Backend::cuda finds no card.
  Backends(const Options& options, std::uint64_t given_memory, ThreadPool& pool,
           const Watchers& watchers, const Tuning& tuning);
  ~Backends();

  MemoryBudget& budget() { return budget_; }
  std::unique_ptr<Engine> new_engine();

 private:
  ThreadPool& pool_;
  LevelWatcher watcher_;
  InstructionSet instructions_;
  MemoryBudget budget_;
  /// The first under `cuda` and `kernels`, the second under `auto`.
  std::unique_ptr<DeviceQueue> device_;
  std::unique_ptr<SpareCard> spare_card_;
};

}  // namespace snakeg
