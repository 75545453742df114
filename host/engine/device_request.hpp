// A job on its way to a device and back, and the part of the device that it gets for its size.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "cuda/device.hpp"
#include "engine/engine.hpp"
#include "tuning/gpu.hpp"

namespace snakeg {

/// Where a request is to be tried next. One that overflows a placement moves on to a later one.
enum class Placement : std::uint8_t { small_block, large_block, whole_device, host, solved };

/// The most bytes in the arena of a block, for each of the two placements.
struct ArenaSizes {
  std::size_t small = tuning::kSmallArenaBytes;
  std::size_t large = tuning::kLargeArenaBytes;
};

struct CompletionQueue;

struct DeviceRequest {
  Job job;
  Engine::Then then;
  CompletionQueue* completions;
  /// A guess at the number of states. A wrong one costs only time.
  double states;
  Placement placement;
};
using DeviceRequests = std::vector<std::unique_ptr<DeviceRequest>>;

/// Where the requests of one thread come back. The mutex of the DeviceQueue guards the members that
/// are not atomic.
struct CompletionQueue {
  DeviceRequests returned;
  /// Whether `returned` has any, so that a thread can poll without the mutex.
  std::atomic<bool> has_returned = false;
  std::size_t in_flight = 0;
  /// The thread no longer wants its requests.
  std::atomic<bool> closed = false;
};

/// About the most that a graph takes. It counts a word for every snake, and those that are not
/// stored make up for the masks and indices of the rest.
inline double bytes_on_device(const FoldedGraph& folded, double states) {
  if (folded.switch_limit.applies()) return states * sizeof(SwitchingWord);
  return with_mask_for(folded.order, [&]<class Mask>(Mask) {
    return states * static_cast<double>(sizeof(WideWord<Mask>));
  });
}

/// The kernel and the size of block for a request that goes to a block. The size of the arena is
/// left for the launch to set.
inline BatchKind kind_of(const DeviceRequest& request) {
  BatchKind kind{request.job.folded.order, request.placement == Placement::small_block};
  kind.counts_switches = request.job.folded.switch_limit.applies();
  // The widest level's masks and open words take about as much as a word for every eighth state.
  const double wanted =
      request.states / 8 * with_word_for(kind, [](auto word) { return double{sizeof word}; });
  for (int size = 1; size < tuning::kBlockSizes && static_cast<double>(kind.fast_bytes) < wanted;
       ++size) {
    kind.fast_bytes *= 2;
  }
  return kind;
}

}  // namespace snakeg
