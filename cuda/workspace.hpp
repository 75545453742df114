// Memory that is handed out from the front and never returned. Each thread keeps its own copy.
#pragma once

#include <cstddef>
#include <cstdint>

#include "game/bits.hpp"

namespace snakeg {

struct Workspace {
  /// Arrays take whole grains, which keeps each as aligned as the first.
  static constexpr std::size_t kGrain = 32;

  std::byte* next;
  std::size_t bytes;

  /// Less what comes before the first whole grain in memory.
  [[nodiscard]] SNAKEG_HD Workspace aligned() const {
    const std::size_t skipped = (0 - reinterpret_cast<std::uintptr_t>(next)) % kGrain;
    return skipped < bytes ? Workspace{next + skipped, bytes - skipped} : Workspace{next, 0};
  }

  /// The longest array that `take` would give.
  template <class T>
  [[nodiscard]] SNAKEG_HD std::size_t room() const {
    return bytes / kGrain * kGrain / sizeof(T);
  }

  /// Null when there is no room, and from then on.
  template <class T>
  SNAKEG_HD T* take(std::size_t count) {
    const std::size_t size = (count * sizeof(T) + kGrain - 1) / kGrain * kGrain;
    if (size > bytes) {
      bytes = 0;
      return nullptr;
    }
    T* const array = reinterpret_cast<T*>(next);
    next += size;
    bytes -= size;
    return array;
  }
};

}  // namespace snakeg
