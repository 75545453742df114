#include "small_graph.hpp"

#include <bit>
#include <stdexcept>

namespace snakeg::verifier {
namespace {

/// For each vertex of the small graph, those of the large one that it may still become.
using Choices = std::array<std::uint16_t, kLargestCensus>;

bool place(const SmallGraph& small, const SmallGraph& large, unsigned unplaced,
           const Choices& choices, Renaming& names) {
  if (unplaced == 0) return true;
  int next = std::countr_zero(unplaced);
  unsigned unused = 0;
  for (unsigned rest = unplaced; rest != 0; rest &= rest - 1) {
    const int v = std::countr_zero(rest);
    unused |= choices[v];
    if (std::popcount(choices[v]) < std::popcount(choices[next])) next = v;
  }
  if (std::popcount(unused) < std::popcount(unplaced)) return false;
  for (unsigned untried = choices[next]; untried != 0; untried &= ~large.twins[names[next]]) {
    const int name = names[next] = std::countr_zero(untried);
    Choices fewer = choices;
    for (int v = 0; v < small.order; ++v) {
      fewer[v] &= (small.around[next] >> v & 1) != 0 ? large.around[name] : ~(1U << name);
    }
    if (place(small, large, unplaced & ~(1U << next), fewer, names)) return true;
  }
  return false;
}

}  // namespace

std::optional<Edges> read_graph6(std::string_view text, int order) {
  const std::size_t pairs = order * (order - 1) / 2;
  if (text.size() != 1 + (pairs + 5) / 6 || text[0] != 63 + order) return std::nullopt;
  // Each letter has six pairs, the first in its highest bit.
  static constexpr auto kBackward = [] {
    std::array<std::uint8_t, 64> sets{};
    for (int set = 1; set < 64; ++set) sets[set] = sets[set / 2] / 2 + set % 2 * 32;
    return sets;
  }();
  Edges edges;
  for (std::size_t i = text.size() - 1; i > 0; --i) {
    if (text[i] < 63 || text[i] > 126) return std::nullopt;
    edges = edges << 6 | Edges(kBackward[text[i] - 63]);
  }
  return (edges >> pairs).none() ? std::optional(edges) : std::nullopt;
}

SmallGraph::SmallGraph(Edges its_edges, int its_order) : edges(its_edges), order(its_order) {
  for (int v = 0; v < order; ++v) {
    for (int u = 0; u < v; ++u) {
      around[u] |= static_cast<unsigned>(edges[pair_of(u, v)]) << v;
      around[v] |= static_cast<unsigned>(edges[pair_of(u, v)]) << u;
    }
  }
  for (int v = 0; v < order; ++v) {
    for (int u = 0; u < order; ++u) {
      twins[v] |= ((around[u] ^ around[v]) & ~(1U << u | 1U << v)) == 0 ? 1U << u : 0;
    }
  }
}

std::string SmallGraph::graph6() const {
  std::string text(1 + (pairs() + 5) / 6, 63);
  text[0] = static_cast<char>(63 + order);
  for (int pair = 0; pair < pairs(); ++pair) {
    if (edges[pair]) text[1 + pair / 6] = static_cast<char>(text[1 + pair / 6] + (32 >> pair % 6));
  }
  return text;
}

Edges SmallGraph::renamed(const Renaming& names) const {
  unsigned used = 0;
  for (int v = 0; v < order; ++v) used |= names[v] < order ? 1U << names[v] : 0;
  if (used != all()) throw std::logic_error("a renaming is no permutation");
  Edges copy;
  for (int v = 0; v < order; ++v) {
    for (unsigned rest = around[v] & ((1U << v) - 1); rest != 0; rest &= rest - 1) {
      copy[pair_of(names[std::countr_zero(rest)], names[v])] = true;
    }
  }
  return copy;
}

std::optional<Renaming> embed(const SmallGraph& small, const SmallGraph& large) {
  std::array<std::uint16_t, kLargestCensus + 1> from_degree{};
  for (int v = 0; v < large.order; ++v) from_degree[std::popcount(large.around[v])] |= 1U << v;
  for (int degree = large.order; degree > 0; --degree)
    from_degree[degree - 1] |= from_degree[degree];
  Choices choices{};
  for (int v = 0; v < small.order; ++v) choices[v] = from_degree[std::popcount(small.around[v])];
  Renaming names{};
  return place(small, large, small.all(), choices, names) ? std::optional(names) : std::nullopt;
}

}  // namespace snakeg::verifier
