// A GPU as a Device: launches and copies. The tests build this file a second time, with a C++
// compiler, against the stand-in for the runtime in tests/stand_in.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <shared_mutex>
#include <string>

#include "cuda/cuda_batch_stream.cuh"
#include "cuda/cuda_grid.cuh"
#include "cuda/device.hpp"
#include "cuda/device_memory.cuh"
#include "cuda/find_gpu.cuh"
#include "cuda/grid_solve.hpp"
#include "cuda/phase_fair_lock.hpp"
#include "cuda/runtime.cuh"
#include "tuning/gpu.hpp"

namespace snakeg {
namespace {

DeviceTraits read_traits(std::uint64_t most_bytes) {
  const cudaDeviceProp gpu = read_properties();
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "reading the GPU's memory");
  return {gpu.name, std::min<std::uint64_t>(free, most_bytes),
          1e3 * gpu_attribute(cudaDevAttrClockRate), tuning::kStreams,
          std::max(tuning::kGraphsPerMultiprocessor * gpu.multiProcessorCount,
                   tuning::kLeastGraphsPerLaunch)};
}

class CudaDevice final : public Device {
 public:
  CudaDevice(const LaunchShape& shape, std::uint64_t most_bytes)
      : device_{shape, read_traits(most_bytes)} {}

  [[nodiscard]] const DeviceTraits& traits() const override { return device_.traits; }
  [[nodiscard]] std::uint64_t launches() const override { return device_.launches; }
  [[nodiscard]] double seconds_waited() const override { return seconds_waited_; }

  std::unique_ptr<BatchStream> new_batch_stream() override {
    const OnOurGpu on_our_gpu;
    return std::make_unique<CudaBatchStream>(device_, pool_, gpu_lock_);
  }

  Signature solve_whole(const FoldedGraph& folded, const LevelHook& hook) override {
    const OnOurGpu on_our_gpu;
    std::unique_lock lock(gpu_lock_, std::defer_lock);
    Clock::time_point end_of_phase = wait_for(lock);
    CudaGrid grid(device_, pool_, whole_stream_.get(), processors_);
    return solve_on_grid(grid, folded, [&](int length, std::uint64_t states, bool building) {
      if (Clock::now() >= end_of_phase && gpu_lock_.readers_wait()) {
        grid.wait();
        lock.unlock();
        end_of_phase = wait_for(lock);
      }
      hook(length, states, building);
    });
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// Takes the lock, and returns the time after which it should pass to any batches that wait.
  Clock::time_point wait_for(std::unique_lock<PhaseFairLock>& lock) {
    const Clock::time_point asked = Clock::now();
    lock.lock();
    const Clock::time_point given = Clock::now();
    seconds_waited_ += std::chrono::duration<double>(given - asked).count();
    return given + std::chrono::duration_cast<Clock::duration>(
                       std::chrono::duration<double>(tuning::kLaunchSeconds));
  }

  DeviceState device_;
  int processors_ = gpu_attribute(cudaDevAttrMultiProcessorCount);
  MemoryPool pool_{device_.traits.capacity};
  Stream whole_stream_ = new_stream();
  PhaseFairLock gpu_lock_;
  std::atomic<double> seconds_waited_ = 0;
};

/// Makes the driver load our code now, and compile it if it is PTX. A GPU that it does not suit
/// is then refused on opening, and the seconds of compiling count against no graph.
void load_kernels() {
  cudaFuncAttributes attributes{};
  check(cudaFuncGetAttributes(&attributes, run_steps<GridSteps<WideWord<std::uint32_t>>::Clear>),
        "loading the kernels");
}

}  // namespace

std::unique_ptr<Device> open_cuda_device(const LaunchShape& shape, std::uint64_t most_bytes) {
  const int threads = shape.threads.value_or(LaunchShape::kWarp);
  if (threads % LaunchShape::kWarp != 0 || threads < LaunchShape::kWarp ||
      threads > LaunchShape::kMaxThreads) {
    throw UsageError("a block must have whole warps, and at most " +
                     std::to_string(LaunchShape::kMaxThreads) + " threads");
  }
  find_gpu();
  try {
    const OnOurGpu on_our_gpu;
    // By default a thread that waits for a stream would spin.
    check(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync), "starting the GPU");
    load_kernels();
    return std::make_unique<CudaDevice>(shape, most_bytes);
  } catch (const DeviceFull&) {
    throw DeviceError("no GPU to use: the GPU's memory is full");
  }
}

bool built_with_cuda() { return true; }

}  // namespace snakeg
