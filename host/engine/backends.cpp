// The choice of a back end.
#include "engine/backend_config.hpp"
#include "engine/cpu/cpu_engine.hpp"
#include "engine/device_engine.hpp"

namespace snakeg {

const BackendConfig& default_backend_config() {
  static const BackendConfig config;
  return config;
}

EngineMaker open_backend(Backend backend, std::uint64_t given_memory, MemoryBudget& budget,
                         ThreadPool& pool, const Watchers& watchers, const BackendConfig& config) {
  auto cpu = [&budget, &pool, watcher = watchers.level] {
    return std::make_unique<CpuEngine>(budget, pool, watcher);
  };
  const bool required = backend != Backend::automatic;
  if (backend == Backend::cpu || !(required || config.open_gpu || built_with_cuda())) return cpu;
  const auto open = [backend, given_memory, &budget, &pool, config] {
    if (backend == Backend::kernels) {
      // This device's memory is the host's, so it gets only a share.
      return open_thread_device(config.launch, budget.bytes() / 4, pool.size());
    }
    if (config.open_gpu) return config.open_gpu();
    // A limit that the user gives holds on the GPU too. The default is only a share of the host's.
    return open_cuda_device(config.launch, given_memory != 0 ? given_memory : kAllDeviceMemory);
  };
  const QueueOptions queue{required, config.arenas, budget.bytes()};
  const auto device =
      std::make_shared<SharedDevice>(open, config.states_to_repay_gpu, queue, watchers);
  return [cpu, device, &pool] {
    return std::make_unique<DeviceEngine>(*device, cpu(), pool.cancellation());
  };
}

}  // namespace snakeg
