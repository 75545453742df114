#include "census/store/graph_counts.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "census/store/plan.hpp"

namespace snakeg {
namespace {

std::uint64_t factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

/// The labelled graphs fixed by the permutations with these cycles, added up.
__uint128_t fixed_graphs(const std::vector<int>& cycles, int order) {
  std::uint64_t permutations = factorial(order);
  int pair_orbits = 0;
  for (std::size_t i = 0, repeats = 1; i < cycles.size(); ++i) {
    repeats = i > 0 && cycles[i] == cycles[i - 1] ? repeats + 1 : 1;
    permutations /= cycles[i] * repeats;
    pair_orbits += cycles[i] / 2;
    for (std::size_t j = 0; j < i; ++j) pair_orbits += std::gcd(cycles[i], cycles[j]);
  }
  return __uint128_t{permutations} << pair_orbits;
}

__uint128_t sum_over_cycle_types(std::vector<int>& cycles, int left, int order) {
  if (left == 0) return fixed_graphs(cycles, order);
  __uint128_t sum = 0;
  for (int length = cycles.empty() ? left : std::min(left, cycles.back()); length > 0; --length) {
    cycles.push_back(length);
    sum += sum_over_cycle_types(cycles, left - length, order);
    cycles.pop_back();
  }
  return sum;
}

}  // namespace

// Burnside's lemma: the number of classes is the mean number of graphs that a permutation fixes.
std::uint64_t count_all_graphs(int order) {
  std::vector<int> cycles;
  return static_cast<std::uint64_t>(sum_over_cycle_types(cycles, order, order) / factorial(order));
}

// OEIS A002218, except that here a single edge does not count as 2-connected.
std::uint64_t count_biconnected_graphs(int order) {
  constexpr auto kBiconnected = std::to_array<std::uint64_t>(
      {0, 0, 1, 3, 10, 56, 468, 7123, 194066, 9743542, 900969091, 153620333545, 48432939150704});
  static_assert(kBiconnected.size() >= kMaxCensusOrder);
  return kBiconnected.at(order - 1);
}

}  // namespace snakeg
