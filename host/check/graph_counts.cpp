// By Burnside's lemma, the number of graphs up to isomorphism is the mean number of labelled graphs
// that a permutation of the vertices maps to themselves. Such a graph is a union of the
// permutation's orbits on pairs, and their sizes depend only on the lengths of its cycles.
#include "graph_counts.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace snakeg::verifier {
namespace {

/// The coefficient of x^e counts graphs with e edges.
using Polynomial = std::vector<__uint128_t>;

std::uint64_t factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

/// The graphs that are fixed by the permutations with these cycles, which are sorted by length.
Polynomial fixed_graphs(const std::vector<int>& cycles, int order) {
  Polynomial graphs(order * (order - 1) / 2 + 1);
  graphs[0] = factorial(order);
  for (auto cycle = cycles.begin(); cycle != cycles.end(); ++cycle) {
    graphs[0] /= *cycle * std::count(cycles.begin(), cycle + 1, *cycle);
  }
  // That many permutations fix the empty graph. Each orbit now multiplies by 1 + x^size.
  const auto add_orbits = [&](int orbits, std::size_t size) {
    for (; orbits > 0; --orbits) {
      for (std::size_t e = graphs.size() - 1; e >= size; --e) graphs[e] += graphs[e - size];
    }
  };
  for (std::size_t i = 0; i < cycles.size(); ++i) {
    add_orbits((cycles[i] - 1) / 2, cycles[i]);
    if (cycles[i] % 2 == 0) add_orbits(1, cycles[i] / 2);  // The pairs of opposite vertices.
    for (std::size_t j = 0; j < i; ++j) {
      add_orbits(std::gcd(cycles[i], cycles[j]), std::lcm(cycles[i], cycles[j]));
    }
  }
  return graphs;
}

/// Goes through all ways to cut the vertices that are left into cycles, none longer than the last.
void add_fixed_graphs(std::vector<int>& cycles, int left, int order, Polynomial& sum) {
  if (left == 0) {
    std::ranges::transform(sum, fixed_graphs(cycles, order), sum.begin(), std::plus());
  }
  for (int length = std::min(left, cycles.empty() ? left : cycles.back()); length > 0; --length) {
    cycles.push_back(length);
    add_fixed_graphs(cycles, left - length, order, sum);
    cycles.pop_back();
  }
}

}  // namespace

std::vector<std::uint64_t> graphs_by_edges(int order) {
  Polynomial sum(order * (order - 1) / 2 + 1);
  std::vector<int> cycles;
  add_fixed_graphs(cycles, order, order, sum);
  std::vector<std::uint64_t> graphs(sum.size());
  for (std::size_t e = 0; e < sum.size(); ++e) graphs[e] = sum[e] / factorial(order);
  return graphs;
}

}  // namespace snakeg::verifier
