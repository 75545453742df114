// A team of CPU threads, so that kernel bodies can be tested, and sanitized, without a GPU.
#pragma once

#include <barrier>
#include <cstdint>
#include <numeric>
#include <thread>
#include <vector>

#include "game/team.hpp"

namespace snakeg {

class ThreadTeam {
 public:
  /// Runs body(team) on `size` threads, and waits for them. It must not throw.
  template <class Body>
  static void run(int size, const Body& body) {
    Shared shared(size);
    const auto member = [&](int rank) {
      ThreadTeam team(rank, shared);
      body(team);
    };
    std::vector<std::thread> others;
    for (int rank = 1; rank < size; ++rank) others.emplace_back(member, rank);
    member(0);
    for (std::thread& other : others) other.join();
  }

  [[nodiscard]] int rank() const { return rank_; }
  [[nodiscard]] int size() const { return static_cast<int>(shared_.values.size()); }
  static std::uint64_t ticks() { return SoloTeam::ticks(); }

  void barrier() {
    if (size() > 1) shared_.barrier.arrive_and_wait();
  }

  bool any(bool flag) { return size() == 1 ? flag : sum(flag ? 1 : 0) != 0; }

  std::uint32_t sum(std::uint32_t value) {
    shared_.values[rank_] = value;
    barrier();
    const std::uint32_t total = std::reduce(shared_.values.begin(), shared_.values.end());
    barrier();
    return total;
  }

 private:
  struct Shared {
    explicit Shared(int size) : barrier(size), values(size) {}
    std::barrier<> barrier;
    std::vector<std::uint32_t> values;
  };

  ThreadTeam(int rank, Shared& shared) : rank_(rank), shared_(shared) {}

  int rank_;
  Shared& shared_;
};

}  // namespace snakeg
