#include "graph/hinged.hpp"

#include <algorithm>
#include <utility>

#include "graph/edge_set.hpp"
#include "graph/structure.hpp"

namespace snakeg {
namespace {

HingedShape::Piece described(const Graph& graph, const Vertices& piece, std::array<int, 2> hinges) {
  HingedShape::Piece facts{.is_clique = true};
  std::array<int, 2> hinge_degrees{};
  for (const int v : piece) {
    int to_hinges = 0;
    for (const int side : {0, 1}) {
      if (!graph.adjacent(v, hinges[side])) continue;
      ++to_hinges;
      ++hinge_degrees[side];
    }
    facts.attached += to_hinges > 0 ? 1 : 0;
    facts.is_clique &= graph.degree(v) - to_hinges == std::ssize(piece) - 1;
  }
  facts.least_hinge_degree = std::ranges::min(hinge_degrees);
  return facts;
}

/// Leaves a hinge towards a vertex of degree 2. Gives the vertices of that bare path, and then the
/// one at its other end.
Vertices bare_path_from(const Graph& graph, int hinge, int first) {
  Vertices path = {first};
  for (int from = hinge; graph.degree(path.back()) == 2;) {
    auto next = graph.adjacent_to(path.back()).begin();
    if (*next == from) ++next;
    from = path.back();
    path.push_back(*next);
  }
  return path;
}

std::optional<HingedShape> with_path(const Graph& graph, int hinge, int first, int least_m) {
  Vertices removed = bare_path_from(graph, hinge, first);
  HingedShape shape{{hinge, removed.back()}};
  removed.push_back(hinge);
  shape.k = static_cast<int>(removed.size()) - 2;
  shape.m = (graph.order() - shape.k - 2) / 2;
  // Besides a clique there are a tree on the other piece, the path, and four edges to the hinges.
  if (shape.m < least_m || graph.edge_count() < pair_count(shape.m) + shape.m + shape.k + 4 ||
      graph.adjacent(hinge, shape.hinges[1])) {
    return std::nullopt;
  }
  const std::vector<Vertices> pieces = components_without(graph, removed);
  if (pieces.size() != 2 || pieces[0].size() != pieces[1].size()) return std::nullopt;
  for (const int side : {0, 1}) shape.pieces[side] = described(graph, pieces[side], shape.hinges);
  return shape;
}

}  // namespace

std::optional<HingedShape> as_hinged(const Graph& graph, int least_m) {
  // Most graphs of a sparse stream are told from these by their degrees alone.
  int busy = 0;
  for (int v = 0; v < graph.order(); ++v) busy += graph.degree(v) >= least_m - 1 ? 1 : 0;
  if (busy < least_m) return std::nullopt;
  for (int first = 0; first < graph.order(); ++first) {
    if (graph.degree(first) != 2) continue;
    for (const int hinge : graph.adjacent_to(first)) {
      if (graph.degree(hinge) == 2) continue;
      if (const auto shape = with_path(graph, hinge, first, least_m)) return shape;
    }
  }
  return std::nullopt;
}

}  // namespace snakeg
