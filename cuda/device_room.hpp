// Keeps the states on a device within its capacity.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "cuda/device.hpp"

namespace snakeg {

class DeviceRoom {
 public:
  struct Share {
    DeviceRoom* room = nullptr;
    std::size_t bytes = 0;
    void give_back() const {
      if (room != nullptr) room->left_ += bytes;
    }
  };

  explicit DeviceRoom(std::uint64_t bytes) : left_(bytes) {}

  /// Throws DeviceFull.
  Share take(std::size_t bytes) {
    std::uint64_t left = left_;
    do {
      if (bytes > left) throw DeviceFull{};
    } while (!left_.compare_exchange_weak(left, left - bytes));
    return {this, bytes};
  }

 private:
  std::atomic<std::uint64_t> left_;
};

/// What the tracks and the whole solves of a device share.
struct Card {
  LaunchShape shape;
  DeviceTraits traits;
  DeviceRoom room{traits.capacity};
  std::atomic<std::uint64_t> launches = 0;
};

/// The most that the arenas of one track may take. A track keeps them, so three quarters of the
/// capacity always stay for whole solves.
inline std::size_t track_share(const DeviceTraits& traits) {
  constexpr std::uint64_t kEnough = std::uint64_t{4} << 30;
  constexpr std::uint64_t kAlignment = 256;
  return std::min(traits.capacity / 4 / traits.tracks, kEnough) / kAlignment * kAlignment;
}

}  // namespace snakeg
