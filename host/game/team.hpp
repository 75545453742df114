// The kernels are written once, as templates over a team: a group of threads that work on one graph
// and can wait for each other. A team offers:
//   rank(), size()    this thread's number, and the number of threads
//   barrier()         waits for all threads, and makes their writes visible
//   any(flag)         a barrier that returns whether any thread's flag is set
//   sum(value)        a barrier that returns the sum over all threads
//   ticks()           this thread's clock: cycles on a GPU, nanoseconds on a CPU
// A CUDA thread block is one kind of team (cuda/block_team.cuh), and a group of CPU threads is
// another (cuda/thread_team.hpp).
#pragma once

#include <chrono>
#include <cstdint>

#include "game/bits.hpp"

// A thread's share of a level is a few steps, for which nvcc would unroll a loop at the price of a
// division.
#ifdef __CUDA_ARCH__
#define SNAKEG_NO_UNROLL _Pragma("unroll 1")
#else
#define SNAKEG_NO_UNROLL
#endif

namespace snakeg {

/// The team of one.
struct SoloTeam {
  SNAKEG_HD static constexpr int rank() { return 0; }
  SNAKEG_HD static constexpr int size() { return 1; }
  SNAKEG_HD static void barrier() {}
  SNAKEG_HD static bool any(bool flag) { return flag; }
  SNAKEG_HD static std::uint32_t sum(std::uint32_t value) { return value; }
  static std::uint64_t ticks() {
    const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
    return now.count();
  }
};

/// Calls step(i) for each i below `count`, shared out among the team. It does not end in a barrier.
template <class Team, class Step>
SNAKEG_HD void each(const Team& team, std::uint32_t count, const Step& step) {
  SNAKEG_NO_UNROLL
  for (std::uint32_t i = team.rank(); i < count; i += team.size()) step(i);
}

/// The same, as step(i, load(i)). Each load is issued one step early, to hide its latency.
template <class Team, class Load, class Step>
SNAKEG_HD void each_prefetched(const Team& team, std::uint32_t count, const Load& load,
                               const Step& step) {
  std::uint32_t i = team.rank();
  if (i >= count) return;
  SNAKEG_NO_UNROLL
  for (auto next = load(i); i < count; i += team.size()) {
    const auto loaded = next;
    if (i + team.size() < count) next = load(i + team.size());
    step(i, loaded);
  }
}

}  // namespace snakeg
