// A graph of a census, as the checker sees it.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace snakeg::verifier {

inline constexpr int kLargestCensus = 13;

/// One bit for each pair of vertices, in the order of graph6.
using Edges = std::bitset<kLargestCensus*(kLargestCensus - 1) / 2>;
constexpr int pair_of(int u, int v) { return u < v ? v * (v - 1) / 2 + u : u * (u - 1) / 2 + v; }

/// Empty unless the text is the graph6 of a graph of that order.
std::optional<Edges> read_graph6(std::string_view text, int order);

/// The new name of each vertex.
using Renaming = std::array<std::uint8_t, kLargestCensus>;

struct SmallGraph {
  SmallGraph(Edges its_edges, int its_order);

  [[nodiscard]] unsigned all() const { return (1U << order) - 1; }
  [[nodiscard]] int pairs() const { return order * (order - 1) / 2; }
  [[nodiscard]] std::string graph6() const;
  /// Throws std::logic_error if that is no permutation.
  [[nodiscard]] Edges renamed(const Renaming& names) const;
  /// With an edge added, or taken away.
  [[nodiscard]] SmallGraph flipped(int pair) const { return {Edges(edges).flip(pair), order}; }

  Edges edges;
  int order;
  /// As sets: each vertex's neighbours, and its twins, among which it counts itself. Twins have the
  /// same neighbours apart from each other, so swapping them changes nothing.
  std::array<std::uint16_t, kLargestCensus> around{};
  std::array<std::uint16_t, kLargestCensus> twins{};
};

/// A renaming under which each edge of the first graph is one of the second, if there is any.
std::optional<Renaming> embed(const SmallGraph& small, const SmallGraph& large);

}  // namespace snakeg::verifier
