// What the streams of a device and its whole-device solves share, above all the budget of memory
// for states.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "cuda/device.hpp"
#include "tuning/gpu.hpp"

namespace snakeg {

class DeviceBudget {
 public:
  struct Reservation {
    DeviceBudget* budget = nullptr;
    std::size_t bytes = 0;
    void give_back() const {
      if (budget != nullptr) budget->left_ += bytes;
    }
  };

  explicit DeviceBudget(std::uint64_t bytes) : left_(bytes) {}

  /// Throws DeviceFull.
  Reservation take(std::size_t bytes) {
    std::uint64_t left = left_;
    do {
      if (bytes > left) throw DeviceFull{};
    } while (!left_.compare_exchange_weak(left, left - bytes));
    return {this, bytes};
  }

 private:
  std::atomic<std::uint64_t> left_;
};

struct DeviceState {
  LaunchShape shape;
  DeviceTraits traits;
  DeviceBudget budget{traits.capacity};
  std::atomic<std::uint64_t> launches = 0;
};

/// The most that the arenas of one stream may take. A stream keeps its arenas between launches, so
/// they are limited to leave three quarters of the capacity for whole-device solves.
inline std::size_t arena_bytes_per_stream(const DeviceTraits& traits) {
  constexpr std::uint64_t kAlignment = 256;
  return std::min(traits.capacity / 4 / traits.streams, tuning::kMostArenaBytesPerStream) /
         kAlignment * kAlignment;
}

}  // namespace snakeg
