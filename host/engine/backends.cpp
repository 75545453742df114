#include "engine/backends.hpp"

#include "engine/cpu/cpu_engine.hpp"
#include "engine/device_engine.hpp"
#include "engine/tuning.hpp"

namespace snakeg {

const Tuning& default_tuning() {
  static const Tuning tuning;
  return tuning;
}

Backends::Backends(const Options& options, std::uint64_t given_memory, ThreadPool& pool,
                   const Watchers& watchers, const Tuning& tuning)
    : pool_(pool),
      watcher_(watchers.level),
      instructions_(tuning.instructions),
      budget_(options.memory) {
  // A limit that the user gives holds on the card too. The default is only a share of the host's.
  const std::uint64_t on_card = given_memory != 0 ? given_memory : kAllDeviceMemory;
  SpareCard::Opener open = tuning.open_card;
  if (!open) open = [launch = tuning.launch, on_card] { return open_cuda_device(launch, on_card); };
  const QueueOptions queue{options.backend != Backend::automatic, tuning.arenas, options.memory};
  if (options.backend == Backend::cuda) {
    device_ = std::make_unique<DeviceQueue>(open(), queue, watchers);
  } else if (options.backend == Backend::kernels) {
    // This device's memory is the host's, so it gets only a share.
    const LaunchShape shape{tuning.team, tuning.launch.fast_bytes};
    device_ = std::make_unique<DeviceQueue>(
        open_thread_device(shape, options.memory / 4, options.threads), queue, watchers);
  } else if (options.backend == Backend::automatic && (tuning.open_card || built_with_cuda())) {
    spare_card_ = std::make_unique<SpareCard>(open, tuning.states_to_repay_card, queue, watchers);
  }
}

Backends::~Backends() = default;

std::unique_ptr<Engine> Backends::new_engine() {
  auto cpu = std::make_unique<CpuEngine>(budget_, pool_, instructions_, watcher_);
  const Cancellation& cancellation = pool_.cancellation();
  if (device_) return std::make_unique<DeviceEngine>(*device_, std::move(cpu), cancellation);
  if (spare_card_) return std::make_unique<AutoEngine>(*spare_card_, std::move(cpu), cancellation);
  return cpu;
}

}  // namespace snakeg
