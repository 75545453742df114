// Something that runs the kernel bodies: a CUDA card, or CPU threads that stand in for one.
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

namespace snakeg {

/// One instance of the batch kernel, and what each of its blocks gets.
struct BatchKind {
  /// At least the order of every board in the batch.
  int order = 0;
  /// Whether levels of 65,535 words will do, with which 14 to 16 vertices fit a packed word.
  bool short_indices = false;
  std::size_t arena_bytes = 0;
  /// The shared memory in which the boards' levels should fit.
  std::size_t fast_bytes = kLeastFastBytes;
};

/// Calls `launch` with a value of the type of word for a kind.
template <class Launch>
auto with_word_for(const BatchKind& kind, const Launch& launch) {
  if (kind.order <= 13) return launch(PackedWord<13>{});
  if (kind.order <= 16 && kind.short_indices) return launch(PackedWord<16>{});
  if (kind.order <= 32) return launch(WideWord<std::uint32_t>{});
  return launch(WideWord<std::uint64_t>{});
}

/// Thrown when there is too little memory for some work, or too few indices. The device stays
/// sound. Every other failure is a fault, and a DeviceError.
struct DeviceFull : Error {
  DeviceFull() : Error("the GPU's memory is full") {}
};

/// Thrown when the machine has no driver or no GPU, as opposed to one that is unfit or fails.
class NoDevice : public DeviceError {
 public:
  using DeviceError::DeviceError;
};

/// What one thread needs to run batches: a stream, buffers and arenas. They grow as needed.
class Track {
 public:
  virtual ~Track() = default;
  /// One launch. The thread sleeps until it ends, and the outcomes last until the next. They are
  /// those of the first boards: at least one, and all unless the launch ran out of time. An arena
  /// may be smaller than the kind asks for. Throws DeviceFull.
  virtual std::span<const BlockOutcome> run(const PackedGraphs& boards, BatchKind kind) = 0;
};

/// Called between kernels with a level's length and states. It may throw to end the solve.
using LevelHook = std::function<void(int length, std::uint64_t states, bool building)>;

/// What does not change while a device is open.
struct DeviceTraits {
  std::string name;
  /// The most memory that states may take, in arenas and whole solves together.
  std::uint64_t capacity = 0;
  /// Of the clock that times the boards of a batch.
  double ticks_per_second = 0;
  /// How many tracks keep it busy, and how many small boards fill a launch.
  int tracks = 0;
  std::size_t boards_in_launch = 0;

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
  virtual std::unique_ptr<Track> new_track() = 0;
  /// Spreads each level over the whole device. Throws DeviceFull.
  virtual Signature solve_whole(const FoldedGraph& folded, const LevelHook& hook) = 0;
  /// How long whole solves have waited for batches so far, all together.
  [[nodiscard]] virtual double seconds_waited() const { return 0; }
};

inline constexpr std::uint64_t kAllDeviceMemory = ~std::uint64_t{0};

/// The first visible card, of whose memory nothing is taken yet. Throws NoDevice or DeviceError.
std::unique_ptr<Device> open_cuda_device(const LaunchShape& shape,
                                         std::uint64_t most_bytes = kAllDeviceMemory);
/// Whether this build has the CUDA back end at all.
bool built_with_cuda();

/// On each track, `shape.threads` CPU threads play one block. Memory starts as garbage.
std::unique_ptr<Device> open_thread_device(const LaunchShape& shape, std::uint64_t capacity,
                                           int tracks = 1);

}  // namespace snakeg
