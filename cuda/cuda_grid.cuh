// The grid of grid_solve.hpp on a GPU. All of it runs on one stream, in order.
#pragma once

#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/system/system_error.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "cuda/block_team.cuh"
#include "cuda/device_memory.cuh"
#include "cuda/runtime.cuh"
#include "tuning/gpu.hpp"

namespace snakeg {

/// Calls step(i) for each i from `begin` up to `end`. If `total` is not null, it gets the number of
/// calls that return true.
template <class Step>
__global__ void __launch_bounds__(tuning::kGridThreads, 1)
    run_steps(std::uint32_t begin, std::uint32_t end, Step step, std::uint32_t* total) {
  const std::uint64_t first = begin + std::uint64_t{blockIdx.x} * tuning::kGridThreads;
  std::uint32_t own = 0;
  for (unsigned i = BlockTeam::rank(); i < tuning::kGridThreads && first + i < end;
       i += BlockTeam::size()) {
    const auto word = static_cast<std::uint32_t>(first + i);
    if constexpr (std::is_void_v<decltype(step(word))>) {
      step(word);
    } else {
      own += step(word) ? 1 : 0;
    }
  }
  if (total == nullptr) return;
  own = BlockTeam::sum(own);
  if (BlockTeam::rank() == 0 && own != 0) atomicAdd(total, own);
}

/// The temporary storage of one call of Thrust. Thrust frees it in a noexcept function, where its
/// own allocator throws if the GPU has had a fault, and so aborts the process.
class ThrustStorage {
 public:
  using value_type = char;

  ThrustStorage(MemoryPool& pool, cudaStream_t stream) : pool_(pool), stream_(stream) {}

  /// Throws DeviceFull or DeviceError, which Thrust lets through.
  char* allocate(std::size_t bytes) {
    return arrays_.emplace_back(pool_.allocate<char>(bytes, stream_)).get();
  }
  /// The arrays last as long as this object.
  static void deallocate(char* /*array*/, std::size_t /*bytes*/) noexcept {}

 private:
  MemoryPool& pool_;
  cudaStream_t stream_;
  std::vector<DeviceArray<char>> arrays_;
};

class CudaGrid {
 public:
  template <class T>
  using Array = DeviceArray<T>;

  CudaGrid(DeviceState& device, MemoryPool& pool, cudaStream_t stream, int processors)
      : device_(device),
        pool_(pool),
        stream_(stream),
        steps_in_kernel_(tuning::kWordsPerMultiprocessor * processors) {}
  CudaGrid(const CudaGrid&) = delete;
  CudaGrid& operator=(const CudaGrid&) = delete;
  /// However the solve has ended, its kernels are over and its memory is free after this.
  ~CudaGrid() { pool_.give_back(stream_); }

  template <class T>
  Array<T> allocate(std::uint64_t count) {
    return pool_.allocate<T>(count, stream_, &device_.budget);
  }

  template <class T>
  Array<T> upload(const T& value) {
    Array<T> array = allocate<T>(1);
    copy(array.get(), &value, cudaMemcpyHostToDevice);
    return array;
  }
  template <class T>
  T download(const T* from) const {
    T value;
    copy(&value, from, cudaMemcpyDeviceToHost);
    return value;
  }

  template <class Step>
  void each(std::uint32_t count, const Step& step) {
    run(count, step, nullptr);
  }
  template <class Step>
  std::uint64_t tally(std::uint32_t count, const Step& step) {
    check(cudaMemsetAsync(total_.get(), 0, sizeof(std::uint32_t), stream_), "clearing a count");
    run(count, step, total_.get());
    return download(total_.get());
  }

  // These two pass once, in order, over a fraction of the GPU's memory, so they are too short for a
  // watchdog, and are not cut into several kernels.
  std::uint64_t sum(const std::uint32_t* values, std::uint32_t count) {
    std::uint64_t total = 0;
    with_thrust([&](const auto& policy) {
      total = thrust::reduce(policy, values, values + count, std::uint64_t{0});
    });
    return total;
  }
  void scan(std::uint32_t* values, std::uint32_t count) {
    with_thrust([&](const auto& policy) {
      thrust::exclusive_scan(policy, values, values + count, values);
    });
  }

  void wait() const { check(cudaStreamSynchronize(stream_), "running a kernel"); }

 private:
  template <class Step>
  void run(std::uint32_t count, const Step& step, std::uint32_t* total) {
    for (std::uint32_t begin = 0; begin < count;) {
      const auto steps =
          static_cast<std::uint32_t>(std::min<std::uint64_t>(count - begin, steps_in_kernel_));
      launch(run_steps<Step>, (steps - 1) / tuning::kGridThreads + 1, tuning::kGridThreads, 0,
             stream_, begin, begin + steps, step, total);
      ++device_.launches;
      begin += steps;
    }
  }

  /// Waits for the copy, since the host's end of it may be on the stack.
  template <class T>
  void copy(T* to, const T* from, cudaMemcpyKind kind) const {
    check(cudaMemcpyAsync(to, from, sizeof(T), kind, stream_), "copying a value");
    wait();
  }

  /// Gives `call` a policy with our stream and storage, and gives Thrust's failures our type.
  template <class Call>
  void with_thrust(const Call& call) {
    ThrustStorage storage(pool_, stream_);
    try {
      call(thrust::cuda::par(storage).on(stream_));
    } catch (const thrust::system_error& error) {
      throw DeviceError(std::string("CUDA: ") + error.what());
    }
  }

  DeviceState& device_;
  MemoryPool& pool_;
  cudaStream_t stream_;
  std::uint64_t steps_in_kernel_;
  Array<std::uint32_t> total_ = pool_.allocate<std::uint32_t>(1, stream_);
};

}  // namespace snakeg
