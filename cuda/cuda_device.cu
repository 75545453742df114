// A card as a Device: launches and copies. The tests build this file a second time, with a C++
// compiler, against the stand-in for the runtime in tests/stand_in.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <shared_mutex>
#include <string>

#include "cuda/cuda_grid.cuh"
#include "cuda/cuda_track.cuh"
#include "cuda/device.hpp"
#include "cuda/device_memory.cuh"
#include "cuda/find_gpu.cuh"
#include "cuda/grid_solve.hpp"
#include "cuda/runtime.cuh"
#include "cuda/turns.hpp"

namespace snakeg {
namespace {

DeviceTraits read_traits(std::uint64_t most_bytes) {
  // One track packs and copies while the next runs, and the last blocks of a third run out.
  constexpr int kTracks = 3;
  // Several times the blocks that a processor keeps resident, so that its last ones matter little.
  constexpr std::size_t kBoardsPerProcessor = 64;
  constexpr std::size_t kLeastBoards = 2048;
  const cudaDeviceProp card = read_properties();
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "reading the card's memory");
  return {card.name, std::min<std::uint64_t>(free, most_bytes),
          1e3 * gpu_attribute(cudaDevAttrClockRate), kTracks,
          std::max(kBoardsPerProcessor * card.multiProcessorCount, kLeastBoards)};
}

class CudaDevice final : public Device {
 public:
  CudaDevice(const LaunchShape& shape, std::uint64_t most_bytes)
      : card_{shape, read_traits(most_bytes)} {}

  [[nodiscard]] const DeviceTraits& traits() const override { return card_.traits; }
  [[nodiscard]] std::uint64_t launches() const override { return card_.launches; }
  [[nodiscard]] double seconds_waited() const override { return seconds_waited_; }

  std::unique_ptr<Track> new_track() override {
    const OnOurGpu on_our_gpu;
    return std::make_unique<CudaTrack>(card_, pool_, turns_);
  }

  Signature solve_whole(const FoldedGraph& folded, const LevelHook& hook) override {
    const OnOurGpu on_our_gpu;
    std::unique_lock turn(turns_, std::defer_lock);
    Clock::time_point end_of_turn = wait_for(turn);
    CudaGrid grid(card_, pool_, whole_stream_.get(), processors_);
    return solve_on_grid(grid, folded, [&](int length, std::uint64_t states, bool building) {
      if (Clock::now() >= end_of_turn && turns_.batches_wait()) {
        grid.wait();
        turn.unlock();
        end_of_turn = wait_for(turn);
      }
      hook(length, states, building);
    });
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// Gives the time from which the turn should pass to any batches that wait.
  Clock::time_point wait_for(std::unique_lock<Turns>& turn) {
    // A launch of a batch may last as long, so neither kind of work is favoured.
    constexpr std::chrono::milliseconds kTurn(500);
    const Clock::time_point asked = Clock::now();
    turn.lock();
    const Clock::time_point given = Clock::now();
    seconds_waited_ += std::chrono::duration<double>(given - asked).count();
    return given + kTurn;
  }

  Card card_;
  int processors_ = gpu_attribute(cudaDevAttrMultiProcessorCount);
  MemoryPool pool_{card_.traits.capacity};
  Stream whole_stream_ = new_stream();
  Turns turns_;
  std::atomic<double> seconds_waited_ = 0;
};

/// Makes the driver load our code now, and compile it if it is PTX. A GPU that it does not suit
/// is then refused on opening, and the seconds of compiling count against no graph.
void load_kernels() {
  cudaFuncAttributes attributes{};
  check(cudaFuncGetAttributes(&attributes, run_steps<GridSteps<std::uint32_t>::Clear>),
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
    // By default a thread that waits for a whole solve would spin.
    check(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync), "starting the GPU");
    load_kernels();
    return std::make_unique<CudaDevice>(shape, most_bytes);
  } catch (const DeviceFull&) {
    throw DeviceError("no GPU to use: the card's memory is full");
  }
}

bool built_with_cuda() { return true; }

}  // namespace snakeg
