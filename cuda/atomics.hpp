// Masks and counters that several threads update at once. All these accesses are relaxed, and only
// barriers order them.
//
// A GPU has no atomic AND or OR on 16 bits, so those work on the 32 bits that hold a pair of masks.
// An array of such masks must therefore be aligned to a pair, and be padded to a whole number of
// pairs.
#pragma once

#include <atomic>
#include <cstdint>
#include <type_traits>

#include "game/bits.hpp"

namespace snakeg {

/// The type of a mask in a register. A GPU has no register of 16 bits, and needs two for 64.
template <class Mask>
using Wide = std::conditional_t<sizeof(Mask) <= 4, std::uint32_t, std::uint64_t>;

template <class Mask>
SNAKEG_HD void add_bits(Mask* masks, std::uint32_t i, Wide<Mask> bits) {
#ifdef __CUDA_ARCH__
  if constexpr (sizeof(Mask) == 2) {
    atomicOr(reinterpret_cast<unsigned*>(masks) + i / 2, bits << (i % 2 * 16));
  } else if constexpr (sizeof(Mask) == 4) {
    atomicOr(masks + i, bits);
  } else {
    atomicOr(reinterpret_cast<unsigned long long*>(masks + i), bits);
  }
#else
  std::atomic_ref(masks[i]).fetch_or(static_cast<Mask>(bits), std::memory_order_relaxed);
#endif
}

template <class Mask>
SNAKEG_HD void remove_bits(Mask* masks, std::uint32_t i, Wide<Mask> bits) {
#ifdef __CUDA_ARCH__
  if constexpr (sizeof(Mask) == 2) {
    atomicAnd(reinterpret_cast<unsigned*>(masks) + i / 2, ~(bits << (i % 2 * 16)));
  } else if constexpr (sizeof(Mask) == 4) {
    atomicAnd(masks + i, ~bits);
  } else {
    atomicAnd(reinterpret_cast<unsigned long long*>(masks + i), ~bits);
  }
#else
  std::atomic_ref(masks[i]).fetch_and(static_cast<Mask>(~bits), std::memory_order_relaxed);
#endif
}

/// Reserves some places of an array by adding to its counter, and returns the first of them.
SNAKEG_HD inline std::uint32_t claim(std::uint32_t& used, std::uint32_t places) {
#ifdef __CUDA_ARCH__
  return atomicAdd(&used, places);
#else
  return std::atomic_ref(used).fetch_add(places, std::memory_order_relaxed);
#endif
}

/// Reads a mask that others may be adding to. It has every bit from before the last barrier, and
/// may lack later ones.
template <class Mask>
SNAKEG_HD Wide<Mask> peek(Mask* masks, std::uint32_t i) {
#ifdef __CUDA_ARCH__
  // To a GPU, a volatile load is a relaxed one.
  return static_cast<const volatile Mask*>(masks)[i];
#else
  return std::atomic_ref(masks[i]).load(std::memory_order_relaxed);
#endif
}

}  // namespace snakeg
