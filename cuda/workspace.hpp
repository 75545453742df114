// A bump allocator for a team: arrays are taken from the front of some memory, and never freed.
// Each thread keeps its own copy of the allocator. All make the same calls, so they get the same
// arrays without a barrier.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "game/team.hpp"

namespace snakeg {

struct Workspace {
  /// The unit of allocation. Arrays take whole grains, which keeps each as aligned as the first,
  /// and lets it be cleared 16 bytes at a time.
  struct __attribute__((aligned(16), may_alias)) Grain {
    std::uint64_t low, high;
  };
  static constexpr std::uint32_t kGrain = sizeof(Grain);

  template <class T>
  SNAKEG_HD static std::uint32_t grains_for(std::uint32_t count) {
    return (count * std::uint32_t{sizeof(T)} + kGrain - 1) / kGrain;
  }

  /// The whole grains of some memory, up to 2 GiB so that its bytes count in 32 bits.
  static std::uint32_t grains_in(std::size_t bytes) {
    return static_cast<std::uint32_t>(std::min(bytes, std::size_t{1} << 31) / kGrain);
  }

  Grain* next;
  std::uint32_t grains;

  /// The longest array that `take` would give.
  template <class T>
  [[nodiscard]] SNAKEG_HD std::uint32_t capacity() const {
    return grains * kGrain / std::uint32_t{sizeof(T)};
  }

  /// An array that is known to fit.
  template <class T>
  SNAKEG_HD T* take(std::uint32_t count) {
    T* const array = reinterpret_cast<T*>(next);
    next += grains_for<T>(count);
    grains -= grains_for<T>(count);
    return array;
  }

  /// Returns null if the array does not fit.
  template <class T>
  SNAKEG_HD T* try_take(std::uint32_t count) {
    return count <= capacity<T>() ? take<T>(count) : nullptr;
  }
};

/// Zeroes an array that came from a Workspace. It does not end in a barrier.
template <class Team, class T>
SNAKEG_HD void clear(const Team& team, T* array, std::uint32_t count) {
  each(team, Workspace::grains_for<T>(count),
       [&](std::uint32_t i) { reinterpret_cast<Workspace::Grain*>(array)[i] = {}; });
}

}  // namespace snakeg
