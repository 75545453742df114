// Arrays on the GPU. They come from a pool, in the order of a stream, because cudaMalloc and
// cudaFree wait for every stream and a whole-device solve makes several arrays for each level.
#pragma once

#include <cuda_runtime.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>

#include "cuda/device_state.hpp"
#include "cuda/runtime.cuh"
#include "tuning/gpu.hpp"

namespace snakeg {

/// A deleter must not throw, so it ignores errors. Work on the stream may still be using the array.
struct FreeDeviceMemory {
  DeviceBudget::Reservation reservation;
  cudaStream_t stream = nullptr;
  bool pooled = false;

  void operator()(void* array) const {
    if (pooled) {
      cudaFreeAsync(array, stream);
    } else {
      cudaStreamSynchronize(stream);
      cudaFree(array);
    }
    reservation.give_back();
  }
};
struct FreePinnedMemory {
  void operator()(void* array) const { cudaFreeHost(array); }
};

/// Only the stream that it was made for may use it, and that stream must outlive it.
template <class T>
using DeviceArray = std::unique_ptr<T, FreeDeviceMemory>;
template <class T>
using PinnedArray = std::unique_ptr<T, FreePinnedMemory>;

/// All streams of a device share one pool. So what a whole-device solve has freed can become
/// arenas, and what the pool holds in reserve does not come on top of them. It is not the GPU's
/// default pool, whose settings belong to the program that calls the library.
class MemoryPool {
 public:
  /// `capacity` is the most that states may take.
  explicit MemoryPool(std::uint64_t capacity)
      : spare_(std::min(capacity / 16, tuning::kMostSparePoolBytes)) {
    // Some virtual GPUs have no pools. Without one, every array is a plain one.
    if (gpu_attribute(cudaDevAttrMemoryPoolsSupported) == 0) return;
    cudaMemPoolProps properties{};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location = {cudaMemLocationTypeDevice, kGpu};
    cudaMemPool_t pool = nullptr;
    if (cudaMemPoolCreate(&pool, &properties) != cudaSuccess) {
      cudaGetLastError();
      return;
    }
    pool_.reset(pool);
    // By default every wait for a stream gives the free memory back, many times for each level.
    std::uint64_t never = std::numeric_limits<std::uint64_t>::max();
    check(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &never),
          "setting up a memory pool");
  }

  /// The array is not initialized. If it is for states, `budget` is what it counts against. Throws
  /// DeviceFull.
  template <class T>
  DeviceArray<T> allocate(std::size_t count, cudaStream_t stream, DeviceBudget* budget = nullptr) {
    const std::size_t bytes = count * sizeof(T);
    FreeDeviceMemory deleter{budget != nullptr ? budget->take(bytes) : DeviceBudget::Reservation{},
                             stream};
    void* array = nullptr;
    const cudaError_t status = allocate_bytes(&array, bytes, deleter);
    if (status != cudaSuccess) deleter.reservation.give_back();
    check(status, "allocating memory");
    return DeviceArray<T>(static_cast<T*>(array), deleter);
  }

  /// Gives other programs all but a little of what is free once the stream has done its work. It
  /// does not throw, since a fault shows again at the next checked call.
  void give_back(cudaStream_t stream) const {
    // The pool keeps an array until the host has seen the stream pass the point where it was freed.
    cudaStreamSynchronize(stream);
    if (!pool_) return;
    std::uint64_t used = 0;
    cudaMemPoolGetAttribute(pool_.get(), cudaMemPoolAttrUsedMemCurrent, &used);
    cudaMemPoolTrimTo(pool_.get(), used + spare_);
  }

 private:
  cudaError_t allocate_bytes(void** array, std::size_t bytes, FreeDeviceMemory& deleter) const {
    if (pool_) {
      const cudaError_t status = cudaMallocFromPoolAsync(array, bytes, pool_.get(), deleter.stream);
      deleter.pooled = status == cudaSuccess;
      if (status != cudaErrorMemoryAllocation) return status;
      // A pool that is fragmented, or short of address space, fails while memory is still free.
      cudaGetLastError();
      cudaStreamSynchronize(deleter.stream);
      cudaMemPoolTrimTo(pool_.get(), 0);
    }
    return cudaMalloc(array, bytes);
  }

  std::uint64_t spare_;
  std::unique_ptr<CUmemPoolHandle_st, ReleaseHandle> pool_;
};

/// An array on the GPU, with a copy in pinned host memory, so that transfers are asynchronous.
template <class T>
class Mirror {
 public:
  /// Discards the contents. Allocating pinned memory waits for every stream, so it grows by more
  /// than is needed. Throws DeviceFull.
  void resize(std::size_t count, MemoryPool& pool, cudaStream_t stream) {
    count_ = count;
    if (count <= capacity_) return;
    capacity_ = 0;
    host_.reset();
    device_.reset();
    const std::size_t capacity = count + count / 2;
    void* pinned = nullptr;
    check(cudaMallocHost(&pinned, capacity * sizeof(T)), "allocating pinned memory");
    host_.reset(static_cast<T*>(pinned));
    device_ = pool.allocate<T>(capacity, stream);
    capacity_ = capacity;
  }

  [[nodiscard]] std::span<T> host() const { return {host_.get(), count_}; }
  [[nodiscard]] T* device() const { return device_.get(); }

  void send(cudaStream_t stream) const {
    check(
        cudaMemcpyAsync(device(), host_.get(), count_ * sizeof(T), cudaMemcpyHostToDevice, stream),
        "copying to the GPU");
  }
  void fetch(cudaStream_t stream) const {
    check(
        cudaMemcpyAsync(host_.get(), device(), count_ * sizeof(T), cudaMemcpyDeviceToHost, stream),
        "copying from the GPU");
  }

 private:
  std::size_t count_ = 0;
  std::size_t capacity_ = 0;
  PinnedArray<T> host_;
  DeviceArray<T> device_;
};

}  // namespace snakeg
