// Counts of graphs up to isomorphism, which spare the census from generating the Hamiltonian ones.
#pragma once

#include <cstdint>
#include <limits>

namespace snakeg {

/// Both take an order from 1 to kMaxCensusOrder.
std::uint64_t count_all_graphs(int order);
/// A single edge does not count as 2-connected.
std::uint64_t count_biconnected_graphs(int order, int most_edges = std::numeric_limits<int>::max());

}  // namespace snakeg
