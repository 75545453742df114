// How a multiprocessor is divided among the blocks of the batch kernel.
//
// It runs 1,024 threads, as one, two, four or eight blocks that have equal parts of its shared
// memory. The kernel calls a block's part its fast memory. A level that does not fit there is swept
// from global memory, which is several times slower. But small blocks wait less at barriers, and
// hide each other's latencies. So a batch gets the smallest blocks that hold its levels.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <optional>
#include "tuning/gpu.hpp"

namespace snakeg {

/// What `bench` and the tests may fix. What is not given is chosen for each batch.
struct LaunchShape {
  static constexpr int kWarp = 32;
  static constexpr int kMaxThreads = 1024;
  std::optional<int> threads;
  /// The shared memory of a block.
  std::optional<std::size_t> fast_bytes;
  /// About the longest that a launch may last. By default that is half a second on a GPU, and for
  /// ever on CPU threads.
  std::optional<double> seconds;
};

struct Multiprocessors {
  int count;
  /// The shared memory of each.
  std::size_t shared_bytes;
  /// What a block takes besides its fast memory: the kernel's own variables, and the driver's.
  std::size_t block_overhead;
  /// The most fast memory that one block may have.
  std::size_t most_fast_bytes;
};

struct BlockShape {
  int threads;
  std::size_t fast_bytes;
  friend bool operator==(const BlockShape&, const BlockShape&) = default;
};

inline BlockShape block_shape(const LaunchShape& fixed, const Multiprocessors& gpu,
                              std::size_t wanted_bytes, std::size_t graphs) {
  std::size_t blocks = 1 << (tuning::kBlockSizes - 1);
  // A batch that would leave half of the blocks idle gets larger ones too.
  while (blocks > 1 &&
         (gpu.shared_bytes / blocks < wanted_bytes || 2 * graphs <= blocks * gpu.count)) {
    blocks /= 2;
  }
  const int threads = fixed.threads.value_or(LaunchShape::kMaxThreads / blocks);
  assert(threads > 0 && threads <= LaunchShape::kMaxThreads);
  // Shared memory is handed out in pieces of up to this size.
  constexpr std::size_t kPiece = 256;
  const std::size_t part =
      gpu.shared_bytes / (LaunchShape::kMaxThreads / threads) / kPiece * kPiece;
  const std::size_t fast_bytes =
      fixed.fast_bytes.value_or(part - std::min(part, gpu.block_overhead));
  return {threads, std::min(fast_bytes, gpu.most_fast_bytes)};
}

}  // namespace snakeg
