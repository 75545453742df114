#include "solve/workshop.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/cpu/cpu_engine.hpp"
#include "engine/device_engine.hpp"
#include "system/resources.hpp"

namespace snakeg {

Options resolved(Options options) {
  if (options.threads < 0) throw UsageError("the number of threads must not be negative");
  if (std::isnan(options.timeout) || options.timeout < 0) {
    throw UsageError("the timeout must not be negative");
  }
  // The rest is for other processes, and for what this one keeps besides states. A budget beyond
  // what the machine has would only invite the kernel to kill the process.
  const std::uint64_t usable = usable_memory();
  options.memory = options.memory == 0 ? usable / 4 * 3 : std::min(options.memory, usable / 8 * 7);
  if (options.threads == 0) options.threads = usable_cores();
  // Each thread keeps buffers outside the budget, so a small budget allows only a few threads.
  constexpr std::uint64_t kBudgetPerThread = std::uint64_t{24} << 20;
  const std::uint64_t most_threads = std::max<std::uint64_t>(options.memory / kBudgetPerThread, 2);
  options.threads = static_cast<int>(std::min<std::uint64_t>(options.threads, most_threads));
  return options;
}

Workshop::Workshop(const Options& options, Watchers watchers, const Tuning& tuning)
    : options_(resolved(options)),
      watcher_(watchers.level),
      instructions_(tuning.instructions),
      crew_(options_.threads),
      budget_(options_.memory) {
  // A limit that the user gives holds on the card too. The default is only a share of the host's.
  const std::uint64_t on_card = options.memory != 0 ? options.memory : kAllDeviceMemory;
  SpareCard::Opener open = tuning.open_card;
  if (!open) open = [launch = tuning.launch, on_card] { return open_cuda_device(launch, on_card); };
  const QueueOptions queue{options_.backend != Backend::automatic, tuning.arenas, options_.memory};
  if (options_.backend == Backend::cuda) {
    device_ = std::make_unique<DeviceQueue>(open(), queue, std::move(watchers));
  } else if (options_.backend == Backend::kernels) {
    // This device's memory is the host's, so it gets only a share.
    device_ =
        std::make_unique<DeviceQueue>(open_thread_device({tuning.team, tuning.launch.fast_bytes},
                                                         options_.memory / 4, options_.threads),
                                      queue, std::move(watchers));
  } else if (options_.backend == Backend::automatic && (tuning.open_card || built_with_cuda())) {
    spare_card_ =
        std::make_unique<SpareCard>(open, tuning.states_to_repay_card, queue, std::move(watchers));
  }
}

std::unique_ptr<Engine> Workshop::new_engine() {
  auto cpu = std::make_unique<CpuEngine>(budget_, crew_, instructions_, watcher_);
  if (device_) return std::make_unique<DeviceEngine>(*device_, std::move(cpu));
  if (spare_card_) return std::make_unique<AutoEngine>(*spare_card_, std::move(cpu));
  return cpu;
}

}  // namespace snakeg
