#include "census/store/digests.hpp"

#include <algorithm>

#include "system/mixer.hpp"

namespace snakeg {

/// FNV-1a, whose sums would show its structure without the mixer.
std::uint64_t line_hash(std::string_view graph6) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char letter : graph6) hash = (hash ^ letter) * 0x100000001b3;
  return mixed_bits(hash);
}

bool is_kept(List list, std::string_view graph6) {
  constexpr int kMostSpareEdges = 4;
  constexpr std::uint64_t kSampledOneIn = 1024;
  if (list == List::undecided || line_hash(graph6) % kSampledOneIn == 0) return true;
  const Graph graph = Graph::from_graph6(graph6);
  if (graph.edge_count() <= graph.order() + kMostSpareEdges) return true;
  return std::ranges::none_of(graph.edges(), [&](Edge edge) {
    return (graph.neighbours(edge.u) & graph.neighbours(edge.v)) != 0;
  });
}

}  // namespace snakeg
