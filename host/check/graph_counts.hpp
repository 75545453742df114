// How many graphs there are, by Pólya's theorem.
#pragma once

#include <cstdint>
#include <vector>

namespace snakeg::verifier {

/// For each number of edges, the graphs on `order` vertices up to isomorphism. The order is at most
/// 13, so that the sums fit in 128 bits.
std::vector<std::uint64_t> graphs_by_edges(int order);

}  // namespace snakeg::verifier
