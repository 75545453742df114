// The grid of grid_solve.hpp on a card. All of it runs on the default stream, in order.
#pragma once

#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/system/system_error.h>

#include <atomic>
#include <cstdint>
#include <new>
#include <type_traits>

#include "cuda/block_team.cuh"
#include "cuda/runtime.cuh"

namespace snakeg {

inline constexpr unsigned kGridThreads = 256;

/// Each block takes kGridThreads steps. Where there is a `total`, those that give true are added.
template <class Step>
__global__ void __launch_bounds__(kGridThreads, 1)
    run_steps(std::uint32_t count, Step step, std::uint32_t* total) {
  const std::uint64_t first = std::uint64_t{blockIdx.x} * kGridThreads;
  std::uint32_t own = 0;
  for (unsigned i = BlockTeam::rank(); i < kGridThreads && first + i < count;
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

class CudaGrid {
 public:
  template <class T>
  using Array = DeviceArray<T>;

  explicit CudaGrid(Card& card) : card_(card) {}

  template <class T>
  Array<T> allocate(std::uint64_t count) {
    return new_device_array<T>(count, &card_.room);
  }

  template <class T>
  Array<T> upload(const T& value) {
    Array<T> copy = allocate<T>(1);
    check(cudaMemcpy(copy.get(), &value, sizeof value, cudaMemcpyHostToDevice),
          "copying to the card");
    return copy;
  }
  template <class T>
  static T download(const T* from) {
    T value;
    check(cudaMemcpy(&value, from, sizeof value, cudaMemcpyDeviceToHost), "copying from the card");
    return value;
  }

  template <class Step>
  void each(std::uint32_t count, const Step& step) {
    run(count, step, nullptr);
  }
  template <class Step>
  std::uint64_t tally(std::uint32_t count, const Step& step) {
    check(cudaMemsetAsync(total_.get(), 0, sizeof(std::uint32_t), nullptr), "clearing a count");
    run(count, step, total_.get());
    return download(total_.get());
  }

  static std::uint64_t sum(const std::uint32_t* values, std::uint32_t count) {
    return with_thrust(
        [&] { return thrust::reduce(thrust::device, values, values + count, std::uint64_t{0}); });
  }
  static void scan(std::uint32_t* values, std::uint32_t count) {
    with_thrust([&] { thrust::exclusive_scan(thrust::device, values, values + count, values); });
  }

 private:
  /// A level is never empty.
  template <class Step>
  void run(std::uint32_t count, const Step& step, std::uint32_t* total) {
    launch(run_steps<Step>, (count - 1) / kGridThreads + 1, kGridThreads, 0, nullptr, count, step,
           total);
    ++card_.launches;
  }

  /// Gives Thrust's failures this project's types.
  template <class Call>
  static std::invoke_result_t<Call> with_thrust(const Call& call) {
    try {
      return call();
    } catch (const std::bad_alloc&) {
      // Thrust reports so whatever stopped it from allocating, the fault of a kernel too.
      cudaGetLastError();
      check(cudaStreamSynchronize(nullptr), "running a kernel");
      throw DeviceFull{};
    } catch (const thrust::system_error& error) {
      throw DeviceError(std::string("CUDA: ") + error.what());
    }
  }

  Card& card_;
  Array<std::uint32_t> total_ = new_device_array<std::uint32_t>(1);
};

}  // namespace snakeg
