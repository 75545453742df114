// The card behind the stand-in runtime. The environment tells it how to behave:
//   STAND_IN_ABSENT=1       there is no card
//   STAND_IN_OPEN_MS=T      opening it keeps the host's processor busy this long
//   STAND_IN_CALL_US=T      and so does each call after that
//   STAND_IN_LAUNCH_US=T    a kernel waits this long on its stream before it runs
//   STAND_IN_MEMORY=B       its bytes; 80 GiB by default
//   STAND_IN_FULL_AT=K      from the K-th allocation on, others have filled it
//   STAND_IN_CROWDED=B      an allocation past this size fails, although the memory looks free
//   STAND_IN_FAULT_AT=K     the K-th kernel faults, and every call fails from then on
//   STAND_IN_REPORT=FILE    gets its counts when the program ends
#pragma once

#include <cuda_runtime.h>

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

inline namespace stand_in {

/// The value of STAND_IN_`name`.
std::uint64_t setting(const char* name, std::uint64_t otherwise = 0);
/// Uses processor time on the calling thread, as a driver does.
void keep_busy(std::uint64_t microseconds);

/// Does its work in order, on a thread of its own.
// NOLINTNEXTLINE(readability-identifier-naming): the name is CUDA's.
struct CUstream_st {
 public:
  CUstream_st() = default;
  CUstream_st(const CUstream_st&) = delete;
  CUstream_st& operator=(const CUstream_st&) = delete;
  ~CUstream_st();

  void enqueue(std::function<void()> work);
  /// Waits for what has been enqueued so far.
  void synchronize();

 private:
  void serve();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> work_;
  std::uint64_t enqueued_ = 0;
  std::uint64_t done_ = 0;
  bool closing_ = false;
  std::jthread thread_{[this] { serve(); }};
};

/// Arrays up to this size come from the heap, where the address sanitizer guards their ends. Larger
/// ones are mapped, since arenas may be gigabytes, of which the kernels touch little.
inline constexpr std::size_t kHeapBytes = std::size_t{4} << 20;

/// The card's memory, or the pinned memory of the host.
class Heap {
 public:
  explicit Heap(std::uint64_t capacity) : capacity_(capacity) {}

  /// Null if there is no room.
  void* allocate(std::size_t bytes);
  /// False for what it never gave out.
  bool release(void* array);
  [[nodiscard]] bool holds(const void* from, std::size_t bytes);
  [[nodiscard]] std::uint64_t capacity() const { return capacity_; }
  [[nodiscard]] std::uint64_t used() const { return used_; }
  [[nodiscard]] std::uint64_t peak() const { return peak_; }

 private:
  std::uint64_t capacity_;
  std::mutex mutex_;
  std::map<const std::byte*, std::size_t> arrays_;
  std::atomic<std::uint64_t> used_ = 0;
  std::atomic<std::uint64_t> peak_ = 0;
};

struct StandInCard {
  static constexpr int kProcessors = 132;

  StandInCard() = default;
  StandInCard(const StandInCard&) = delete;
  StandInCard& operator=(const StandInCard&) = delete;
  /// Writes the report.
  ~StandInCard();

  Heap memory{setting("MEMORY", std::uint64_t{80} << 30)};
  Heap pinned{~std::uint64_t{0}};
  std::atomic<std::uint64_t> allocations = 0;
  std::atomic<std::uint64_t> launches = 0;
  std::atomic<bool> faulted = false;
  /// The processor time of the streams, which a real card would not take from the host.
  std::atomic<std::uint64_t> stream_nanoseconds = 0;
  std::mutex mutex;
  std::map<const void*, std::size_t> shared_bytes_allowed;
  CUstream_st default_stream;
};

StandInCard& stand_in_card();

}  // namespace stand_in
