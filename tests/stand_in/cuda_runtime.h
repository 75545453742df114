// A stand-in for as much of the CUDA runtime as cuda_device.cu calls, so that the real launch code
// runs without a card. Each stream is a thread. A block is a team of one, and runs the real kernel.
// card.hpp tells how to make it slow, full or faulty.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <tuple>
#include <utility>

// NOLINTBEGIN(readability-identifier-naming): the names are CUDA's.
#define __global__
#define __launch_bounds__(...)
#define __shared__ static thread_local

struct StandInIndex {
  unsigned x = 0;
};
extern thread_local StandInIndex blockIdx;

inline std::uint32_t atomicAdd(std::uint32_t* to, std::uint32_t value) {
  return std::atomic_ref(*to).fetch_add(value);
}

// A namespace keeps these apart from the real runtime, which may be linked too.
inline namespace stand_in {

enum cudaError_t {
  cudaSuccess,
  cudaErrorInvalidValue,
  cudaErrorMemoryAllocation,
  cudaErrorInsufficientDriver,
  cudaErrorNoDevice,
  cudaErrorIllegalAddress,
};
enum cudaMemcpyKind { cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost };
enum cudaDeviceAttr { cudaDevAttrClockRate, cudaDevAttrMultiProcessorCount };
enum cudaFuncAttribute { cudaFuncAttributeMaxDynamicSharedMemorySize };
inline constexpr unsigned cudaStreamNonBlocking = 1;
inline constexpr unsigned cudaEventBlockingSync = 1;
inline constexpr unsigned cudaEventDisableTiming = 2;
inline constexpr unsigned cudaDeviceScheduleBlockingSync = 4;

struct cudaDeviceProp {
  const char* name;
  int multiProcessorCount;
};
struct CUstream_st;
struct CUevent_st;
using cudaStream_t = CUstream_st*;
using cudaEvent_t = CUevent_st*;

const char* cudaGetErrorString(cudaError_t status);
cudaError_t cudaGetLastError();
cudaError_t cudaGetDeviceCount(int* count);
cudaError_t cudaSetDeviceFlags(unsigned flags);
cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device);
cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device);

cudaError_t cudaMemGetInfo(std::size_t* free, std::size_t* total);
cudaError_t cudaMalloc(void** array, std::size_t bytes);
cudaError_t cudaFree(void* array);
cudaError_t cudaMallocHost(void** array, std::size_t bytes);
cudaError_t cudaFreeHost(void* array);
cudaError_t cudaMemcpy(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind);
cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream);
cudaError_t cudaMemsetAsync(void* to, int value, std::size_t bytes, cudaStream_t stream);

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags);
cudaError_t cudaStreamSynchronize(cudaStream_t stream);
cudaError_t cudaStreamDestroy(cudaStream_t stream);
cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags);
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream);
cudaError_t cudaEventSynchronize(cudaEvent_t event);
cudaError_t cudaEventDestroy(cudaEvent_t event);

cudaError_t allow_shared_memory(const void* kernel, int bytes);
cudaError_t find_occupancy(int* blocks, int threads, std::size_t shared_bytes);
cudaError_t launch_blocks(const void* kernel, std::function<void()> block, unsigned blocks,
                          unsigned threads, std::size_t shared_bytes, cudaStream_t stream);
/// Runs a call of Thrust on the default stream, and fails as Thrust does.
void run_for_thrust(const std::function<void()>& work);
/// The dynamic shared memory of the block that this thread is running.
std::byte* shared_memory();

template <class Kernel>
cudaError_t cudaFuncSetAttribute(Kernel* kernel, cudaFuncAttribute /*attribute*/, int bytes) {
  return allow_shared_memory(reinterpret_cast<const void*>(kernel), bytes);
}

template <class Kernel>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel* /*kernel*/,
                                                          int threads, std::size_t shared_bytes) {
  return find_occupancy(blocks, threads, shared_bytes);
}

template <class... Parameters>
cudaError_t cudaLaunchKernel(void (*kernel)(Parameters...), unsigned blocks, unsigned threads,
                             void** pointers, std::size_t shared_bytes, cudaStream_t stream) {
  const auto arguments = [&]<std::size_t... kPlace>(std::index_sequence<kPlace...>) {
    return std::tuple(*static_cast<Parameters*>(pointers[kPlace])...);
  }
  (std::index_sequence_for<Parameters...>{});
  return launch_blocks(
      reinterpret_cast<const void*>(kernel), [=] { std::apply(kernel, arguments); }, blocks,
      threads, shared_bytes, stream);
}

}  // namespace stand_in
// NOLINTEND(readability-identifier-naming)
