// Counts of graphs up to isomorphism, which spare the census from generating the Hamiltonian ones.
#pragma once

#include <cstdint>

namespace snakeg {

/// Both take an order from 1 to kMaxCensusOrder.
std::uint64_t count_all_graphs(int order);
std::uint64_t count_biconnected_graphs(int order);

}  // namespace snakeg
