#include "card.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <string>
#include <utility>

#include "system/resources.hpp"

inline namespace stand_in {

std::uint64_t setting(const char* name, std::uint64_t otherwise) {
  const char* value = std::getenv((std::string("STAND_IN_") + name).c_str());
  return value != nullptr ? std::stoull(value) : otherwise;
}

void keep_busy(std::uint64_t microseconds) {
  if (microseconds == 0) return;
  const double end = snakeg::thread_seconds() + 1e-6 * static_cast<double>(microseconds);
  while (snakeg::thread_seconds() < end) {
  }
}

CUstream_st::~CUstream_st() {
  const std::lock_guard lock(mutex_);
  closing_ = true;
  changed_.notify_all();
}

void CUstream_st::enqueue(std::function<void()> work) {
  const std::lock_guard lock(mutex_);
  work_.push_back(std::move(work));
  ++enqueued_;
  changed_.notify_all();
}

void CUstream_st::synchronize() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this, target = enqueued_] { return done_ >= target; });
}

void CUstream_st::serve() {
  std::unique_lock lock(mutex_);
  for (std::uint64_t counted = 0;;) {
    changed_.wait(lock, [&] { return closing_ || !work_.empty(); });
    if (work_.empty()) return;
    const std::function<void()> work = std::move(work_.front());
    work_.pop_front();
    lock.unlock();
    work();
    const auto spent = static_cast<std::uint64_t>(1e9 * snakeg::thread_seconds());
    stand_in_card().stream_nanoseconds += spent - std::exchange(counted, spent);
    lock.lock();
    ++done_;
    changed_.notify_all();
  }
}

void* Heap::allocate(std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  if (bytes > capacity_ - used_) return nullptr;
  void* array = bytes <= kHeapBytes ? ::operator new (bytes, std::align_val_t{256})
                                    : mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (array == MAP_FAILED) return nullptr;
  arrays_[static_cast<std::byte*>(array)] = bytes;
  peak_ = std::max<std::uint64_t>(peak_, used_ += bytes);
  return array;
}

bool Heap::release(void* array) {
  const std::lock_guard lock(mutex_);
  const auto found = arrays_.extract(static_cast<std::byte*>(array));
  if (!found) return false;
  used_ -= found.mapped();
  if (found.mapped() <= kHeapBytes) {
    ::operator delete (array, std::align_val_t{256});
  } else {
    munmap(array, found.mapped());
  }
  return true;
}

bool Heap::holds(const void* from, std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  const auto* first = static_cast<const std::byte*>(from);
  auto array = arrays_.upper_bound(first);
  if (array == arrays_.begin()) return false;
  --array;
  return first + bytes <= array->first + array->second;
}

StandInCard::~StandInCard() {
  const char* path = std::getenv("STAND_IN_REPORT");
  if (path == nullptr) return;
  std::ofstream(path) << "launches " << launches << "\nallocations " << allocations
                      << "\npeak_bytes " << memory.peak() << "\nleaked_bytes "
                      << memory.used() + pinned.used() << "\nstream_nanoseconds "
                      << stream_nanoseconds << "\n";
}

StandInCard& stand_in_card() {
  static StandInCard card;
  return card;
}

}  // namespace stand_in
