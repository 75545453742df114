// A CUDA block as the team of team.hpp. Every warp instruction that the kernels use is here.
#pragma once

#include <cstddef>
#include <cstdint>

#include "cuda/device.hpp"
#include "game/team.hpp"

namespace snakeg {

/// A block of whole warps, as a team.
class BlockTeam {
 public:
  /// The shared memory that the launch asked for.
  __device__ static std::byte* fast_memory() {
    extern __shared__ __align__(32) std::byte fast[];
    return fast;
  }

  __device__ static int rank() { return static_cast<int>(threadIdx.x); }
  __device__ static int size() { return static_cast<int>(blockDim.x); }
  __device__ static void barrier() { __syncthreads(); }
  __device__ static bool any(bool flag) { return __syncthreads_or(flag) != 0; }
  __device__ static std::uint64_t ticks() { return static_cast<std::uint64_t>(clock64()); }

  // CUB's block reduction fixes the block size at compile time, and `bench` sweeps it at run time.
  __device__ static std::uint32_t sum(std::uint32_t value) {
    __shared__ std::uint32_t warp_totals[LaunchShape::kMaxThreads / kWarp];
    for (int reach = 1; reach < kWarp; reach *= 2) {
      value += __shfl_xor_sync(0xffffffff, value, reach);
    }
    if (rank() % kWarp == 0) warp_totals[rank() / kWarp] = value;
    barrier();
    std::uint32_t total = 0;
    for (int warp = 0; warp < size() / kWarp; ++warp) total += warp_totals[warp];
    barrier();
    return total;
  }

 private:
  static constexpr int kWarp = LaunchShape::kWarp;
};

}  // namespace snakeg
