// Sets of vertices as bit masks, for host and device code alike.
// std::popcount in device code compiles to an empty kernel, so the device gets libcu++.
#pragma once

#include <cstdint>

#ifdef __CUDACC__
#include <cuda/std/bit>
#define SNAKEG_HD __host__ __device__
#else
#include <bit>
#define SNAKEG_HD
#endif

namespace snakeg {

#ifdef __CUDACC__
namespace bitops = ::cuda::std;
#else
namespace bitops = ::std;
#endif

SNAKEG_HD constexpr std::uint64_t bit(int v) { return std::uint64_t{1} << v; }
/// The vertices before v, for v up to 63.
SNAKEG_HD constexpr std::uint64_t before(int v) { return bit(v) - 1; }
SNAKEG_HD constexpr bool has(std::uint64_t set, int v) { return (set >> v & 1) != 0; }
SNAKEG_HD constexpr int count(std::uint64_t set) { return bitops::popcount(set); }
SNAKEG_HD constexpr int lowest(std::uint64_t set) { return bitops::countr_zero(set); }
SNAKEG_HD constexpr int highest(std::uint64_t set) { return 63 - bitops::countl_zero(set); }
SNAKEG_HD constexpr bool several(std::uint64_t set) { return (set & (set - 1)) != 0; }

/// `for (int v : Members(set))` visits the vertices in increasing order.
class Members {
 public:
  SNAKEG_HD constexpr explicit Members(std::uint64_t set) : set_(set) {}
  [[nodiscard]] SNAKEG_HD constexpr Members begin() const { return *this; }
  [[nodiscard]] SNAKEG_HD static constexpr Members end() { return Members(0); }
  SNAKEG_HD constexpr int operator*() const { return lowest(set_); }
  SNAKEG_HD constexpr void operator++() { set_ &= set_ - 1; }
  SNAKEG_HD constexpr bool operator!=(const Members& other) const { return set_ != other.set_; }

 private:
  std::uint64_t set_;
};

}  // namespace snakeg
