// The interface to something that runs the kernels: a GPU, or CPU threads that stand in for one.
//
// A device solves graphs in two ways. In a batch, each thread block solves one small graph after
// another, within a fixed piece of global memory that is called its arena (batch.hpp). In a
// whole-device solve, each step on each level of one large graph is a kernel of its own
// (grid_solve.hpp).
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "cuda/batch.hpp"
#include "cuda/launch_shape.hpp"
#include "cuda/packed_graphs.hpp"
#include "snakeg/error.hpp"
#include "tuning/gpu.hpp"

namespace snakeg {

/// One instance of the batch kernel, and what each of its blocks gets.
struct BatchKind {
  /// At least the order of every graph in the batch.
  int order = 0;
  /// Whether levels of 65,535 words will do, with which 14 to 16 vertices fit a packed word.
  bool short_indices = false;
  std::size_t arena_bytes = 0;
  /// The shared memory in which the graphs' levels should fit.
  std::size_t fast_bytes = tuning::kLeastFastBytes;
  /// Whether the graphs are for the game with few switches. Either all are, or none.
  bool counts_switches = false;
};

/// The types that `with_word_for` chooses from.
inline constexpr int kWordLayouts = 5;

/// Calls `launch` with a value of the type of word for a kind.
template <class Launch>
auto with_word_for(const BatchKind& kind, const Launch& launch) {
  if (kind.counts_switches) return launch(SwitchingWord{});
  if (kind.order <= 13) return launch(PackedWord<13>{});
  if (kind.order <= 16 && kind.short_indices) return launch(PackedWord<16>{});
  if (kind.order <= 32) return launch(WideWord<std::uint32_t>{});
  return launch(WideWord<std::uint64_t>{});
}

/// Thrown when there is too little memory for some work, or too few indices. The device can still
/// be used. Every other failure is a fault, and a DeviceError.
struct DeviceFull : Error {
  DeviceFull() : Error("the GPU's memory is full") {}
};

/// Thrown when the machine has no driver or no GPU, as opposed to one that is unfit or fails.
class NoDevice : public DeviceError {
 public:
  using DeviceError::DeviceError;
};

/// What one host thread needs to run batches: a CUDA stream, with buffers and arenas that grow as
/// needed.
class BatchStream {
 public:
  virtual ~BatchStream() = default;
  /// Makes one launch, and sleeps until it ends. The outcomes are valid until the next. They are
  /// those of the first graphs: at least one, and all unless the launch ran out of time. An arena
  /// may be smaller than the kind asks for. Throws DeviceFull.
  virtual std::span<const BlockOutcome> run(const PackedGraphs& graphs, BatchKind kind) = 0;
};

/// Called between kernels with a level's length and states. It may throw to end the solve.
using LevelHook = std::function<void(int length, std::uint64_t states, bool building)>;

/// What does not change while a device is open.
struct DeviceTraits {
  std::string name;
  /// The most memory that states may take, in arenas and whole-device solves together.
  std::uint64_t capacity = 0;
  /// The rate of the clock that times the graphs of a batch.
  double ticks_per_second = 0;
  /// How many streams keep it busy, and how many small graphs fill a launch.
  int streams = 0;
  std::size_t graphs_per_launch = 0;

  [[nodiscard]] std::uint64_t ticks_in(double seconds) const {
    const double ticks = std::max(seconds, 0.0) * ticks_per_second;
    return ticks < 0x1p63 ? static_cast<std::uint64_t>(ticks) : kEndlessTicks;
  }
};

class Device {
 public:
  virtual ~Device() = default;
  [[nodiscard]] virtual const DeviceTraits& traits() const = 0;
  /// The kernels launched so far.
  [[nodiscard]] virtual std::uint64_t launches() const = 0;
  virtual std::unique_ptr<BatchStream> new_batch_stream() = 0;
  /// Spreads each level over the whole device. Throws DeviceFull.
  virtual Signature solve_whole(const FoldedGraph& folded, const LevelHook& hook) = 0;
  /// How long whole-device solves have waited for batches so far, all together.
  [[nodiscard]] virtual double seconds_waited() const { return 0; }
};

inline constexpr std::uint64_t kAllDeviceMemory = ~std::uint64_t{0};

/// Opens the first visible GPU, and takes none of its memory yet. Throws NoDevice or DeviceError.
std::unique_ptr<Device> open_cuda_device(const LaunchShape& shape,
                                         std::uint64_t most_bytes = kAllDeviceMemory);
/// Whether this build has the CUDA back end at all.
bool built_with_cuda();

/// On each stream, `shape.threads` CPU threads play one block, or by default one. As on a GPU,
/// memory starts as garbage.
std::unique_ptr<Device> open_thread_device(const LaunchShape& shape, std::uint64_t capacity,
                                           int streams = 1);

}  // namespace snakeg
