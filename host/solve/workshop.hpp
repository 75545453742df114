// What the threads of one run share: the options, the memory budget, the device, the precedents.
#pragma once

#include <memory>

#include "cuda/device.hpp"
#include "engine/auto_engine.hpp"
#include "engine/cpu/instruction_set.hpp"
#include "engine/engine.hpp"
#include "engine/memory_budget.hpp"
#include "shortcuts/precedents.hpp"
#include "system/crew.hpp"

namespace snakeg {

/// Choices that change the speed of a back end and never its results.
struct Tuning {
  InstructionSet instructions = instruction_sets().front();
  LaunchShape launch;
  /// The CPU threads that play one block under Backend::kernels.
  int team = 1;
  ArenaSizes arenas;
  std::uint64_t states_to_repay_card = SpareCard::kStatesToRepay;
  /// If given, it takes the place of the first CUDA card.
  SpareCard::Opener open_card;
};

/// With the defaults for threads and memory filled in. Throws UsageError for senseless options.
Options resolved(Options options);

class Workshop {
 public:
  /// Throws DeviceError if Backend::cuda finds no card.
  explicit Workshop(const Options& options, Watchers watchers = {}, const Tuning& tuning = {});

  /// As `resolved` gives them.
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] double seconds_per_graph() const {
    return options_.timeout > 0 ? options_.timeout : kNoTimeLimit;
  }
  MemoryBudget& budget() { return budget_; }
  Crew& crew() { return crew_; }
  PrecedentBoard& precedents() { return precedents_; }

  /// An engine for one thread.
  std::unique_ptr<Engine> new_engine();

 private:
  Options options_;
  LevelWatcher watcher_;
  InstructionSet instructions_;
  Crew crew_;
  MemoryBudget budget_;
  /// The first under `cuda` and `kernels`, the second under `auto`.
  std::unique_ptr<DeviceQueue> device_;
  std::unique_ptr<SpareCard> spare_card_;
  PrecedentBoard precedents_;
};

}  // namespace snakeg
