// The output function of SplitMix64, as a hash of 64 bits. Stored samples and digests depend on it,
// so it must never change.
#pragma once

#include <cstdint>

namespace snakeg {

constexpr std::uint64_t mixed_bits(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

}  // namespace snakeg
