// The calls of the stand-in runtime. They fail as CUDA's do: a kernel's fault shows only at a later
// call, and then at all of them; any other failure is reported once.
#include <cuda_runtime.h>
#include <thrust/system/system_error.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstring>
#include <future>
#include <new>
#include <vector>

#include "card.hpp"

// NOLINTBEGIN(readability-identifier-naming): the names are CUDA's.
thread_local StandInIndex blockIdx;

inline namespace stand_in {

struct CUevent_st {
  std::shared_future<void> reached;
};

namespace {

constexpr std::size_t kSharedByDefault = 48 << 10;
constexpr std::size_t kSharedOnProcessor = 227 << 10;
constexpr int kGarbage = 0xa5;

thread_local cudaError_t last_error = cudaSuccess;
thread_local std::vector<std::byte> block_shared_memory;

cudaError_t fail(cudaError_t status) { return last_error = status; }
cudaError_t soundness() {
  return stand_in_card().faulted ? fail(cudaErrorIllegalAddress) : cudaSuccess;
}

void spend_time_of_call() {
  static const std::uint64_t kMicroseconds = [] {
    keep_busy(1000 * setting("OPEN_MS"));
    return setting("CALL_US");
  }();
  keep_busy(kMicroseconds);
}

/// Every call that needs the card starts here.
template <class Call>
cudaError_t on_card(const Call& call) {
  spend_time_of_call();
  if (const cudaError_t status = soundness(); status != cudaSuccess) return status;
  return call(stand_in_card());
}

CUstream_st& or_default(cudaStream_t stream) {
  return stream != nullptr ? *stream : stand_in_card().default_stream;
}

/// After a fault nothing more runs.
cudaError_t enqueue(cudaStream_t stream, std::function<void()> work) {
  or_default(stream).enqueue([work = std::move(work)] {
    if (!stand_in_card().faulted) work();
  });
  return cudaSuccess;
}

cudaError_t allocate_from(Heap& heap, void** array, std::size_t bytes) {
  static const std::uint64_t kFullAt = setting("FULL_AT", ~std::uint64_t{0});
  static const std::uint64_t kCrowded = setting("CROWDED", ~std::uint64_t{0});
  const bool refused = ++stand_in_card().allocations >= kFullAt || bytes > kCrowded;
  *array = refused ? nullptr : heap.allocate(bytes);
  return *array != nullptr ? cudaSuccess : fail(cudaErrorMemoryAllocation);
}

/// Freeing waits for the default stream only. A real card waits for all, which would hide a buffer
/// that is freed while its own stream still uses it.
cudaError_t release_to(Heap& heap, void* array) {
  stand_in_card().default_stream.synchronize();
  return heap.release(array) ? soundness() : fail(cudaErrorInvalidValue);
}

}  // namespace

const char* cudaGetErrorString(cudaError_t status) {
  constexpr std::array kTexts = {"no error",   "invalid argument", "out of memory",
                                 "old driver", "no card",          "illegal memory access"};
  return kTexts.at(status);
}

cudaError_t cudaGetLastError() {
  soundness();
  return std::exchange(last_error, cudaSuccess);
}

cudaError_t cudaGetDeviceCount(int* count) {
  if (setting("ABSENT") != 0) return fail(cudaErrorNoDevice);
  *count = 1;
  return cudaSuccess;
}

cudaError_t cudaSetDeviceFlags(unsigned /*flags*/) {
  return on_card([](StandInCard&) { return cudaSuccess; });
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int /*device*/) {
  *properties = {"the stand-in card", StandInCard::kProcessors};
  return cudaSuccess;
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int /*device*/) {
  constexpr int kKilohertzOfNanoseconds = 1'000'000;
  *value = attribute == cudaDevAttrClockRate ? kKilohertzOfNanoseconds : StandInCard::kProcessors;
  return cudaSuccess;
}

cudaError_t cudaMemGetInfo(std::size_t* free, std::size_t* total) {
  return on_card([&](StandInCard& card) {
    *total = card.memory.capacity();
    *free = *total - card.memory.used();
    return cudaSuccess;
  });
}

cudaError_t cudaMalloc(void** array, std::size_t bytes) {
  return on_card([&](StandInCard& card) {
    const cudaError_t status = allocate_from(card.memory, array, bytes);
    if (status != cudaSuccess) return status;
    // On a stream's time, since a card's memory costs the host nothing.
    card.default_stream.enqueue(
        [garbage = *array, bytes] { std::memset(garbage, kGarbage, std::min(bytes, kHeapBytes)); });
    card.default_stream.synchronize();
    return cudaSuccess;
  });
}

cudaError_t cudaMallocHost(void** array, std::size_t bytes) {
  return on_card([&](StandInCard& card) { return allocate_from(card.pinned, array, bytes); });
}

cudaError_t cudaFree(void* array) { return release_to(stand_in_card().memory, array); }
cudaError_t cudaFreeHost(void* array) { return release_to(stand_in_card().pinned, array); }

cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream) {
  return on_card([&](StandInCard& card) {
    const bool sends = kind == cudaMemcpyHostToDevice;
    if (!card.memory.holds(sends ? to : from, bytes) ||
        card.memory.holds(sends ? from : to, bytes)) {
      return fail(cudaErrorInvalidValue);
    }
    return enqueue(stream, [=] { std::memcpy(to, from, bytes); });
  });
}

cudaError_t cudaMemcpy(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind) {
  const cudaError_t status = cudaMemcpyAsync(to, from, bytes, kind, nullptr);
  return status != cudaSuccess ? status : cudaStreamSynchronize(nullptr);
}

cudaError_t cudaMemsetAsync(void* to, int value, std::size_t bytes, cudaStream_t stream) {
  return on_card([&](StandInCard& card) {
    if (!card.memory.holds(to, bytes)) return fail(cudaErrorInvalidValue);
    return enqueue(stream, [=] { std::memset(to, value, bytes); });
  });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned /*flags*/) {
  return on_card([&](StandInCard&) {
    *stream = new CUstream_st;
    return cudaSuccess;
  });
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  or_default(stream).synchronize();
  return soundness();
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  delete stream;
  return soundness();
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned /*flags*/) {
  return on_card([&](StandInCard&) {
    *event = new CUevent_st;
    return cudaSuccess;
  });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  return on_card([&](StandInCard&) {
    const auto reached = std::make_shared<std::promise<void>>();
    event->reached = reached->get_future().share();
    or_default(stream).enqueue([reached] { reached->set_value(); });
    return cudaSuccess;
  });
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  if (event->reached.valid()) event->reached.wait();
  return soundness();
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
  delete event;
  return soundness();
}

cudaError_t allow_shared_memory(const void* kernel, int bytes) {
  return on_card([&](StandInCard& card) {
    if (static_cast<std::size_t>(bytes) > kSharedOnProcessor) return fail(cudaErrorInvalidValue);
    const std::lock_guard lock(card.mutex);
    card.shared_bytes_allowed[kernel] = bytes;
    return cudaSuccess;
  });
}

cudaError_t find_occupancy(int* blocks, int threads, std::size_t shared_bytes) {
  constexpr int kThreadsOnProcessor = 1024;
  return on_card([&](StandInCard&) {
    *blocks = std::min(kThreadsOnProcessor / threads,
                       static_cast<int>(kSharedOnProcessor / (shared_bytes + 1024)));
    return cudaSuccess;
  });
}

cudaError_t launch_blocks(const void* kernel, std::function<void()> block, unsigned blocks,
                          unsigned threads, std::size_t shared_bytes, cudaStream_t stream) {
  static const std::chrono::microseconds kDelay(setting("LAUNCH_US"));
  static const std::uint64_t kFaultAt = setting("FAULT_AT");
  return on_card([&](StandInCard& card) {
    const std::lock_guard lock(card.mutex);
    const auto allowed = card.shared_bytes_allowed.emplace(kernel, kSharedByDefault).first;
    if (blocks == 0 || threads == 0 || threads > 1024 || shared_bytes > allowed->second) {
      return fail(cudaErrorInvalidValue);
    }
    const bool faults = ++card.launches == kFaultAt;
    return enqueue(stream, [&card, block = std::move(block), blocks, shared_bytes, faults] {
      std::this_thread::sleep_for(kDelay);
      if (faults) card.faulted = true;
      block_shared_memory = std::vector(shared_bytes, std::byte{kGarbage});
      // A card promises no order. From the last block, a queue is drained in the last arena.
      for (blockIdx.x = blocks; blockIdx.x-- > 0 && !faults;) block();
    });
  });
}

void run_for_thrust(const std::function<void()>& work) {
  // Thrust allocates scratch memory, and reports any failure of that as bad_alloc.
  void* scratch = nullptr;
  cudaStreamSynchronize(nullptr);
  if (cudaMalloc(&scratch, 1024) != cudaSuccess) throw std::bad_alloc();
  enqueue(nullptr, work);
  if (const cudaError_t status = cudaFree(scratch); status != cudaSuccess) {
    throw thrust::system_error(cudaGetErrorString(status));
  }
}

std::byte* shared_memory() { return block_shared_memory.data(); }

}  // namespace stand_in
// NOLINTEND(readability-identifier-naming)
