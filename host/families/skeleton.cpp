// A skeleton is a multigraph, perhaps with loops, and nauty labels only simple graphs. So the
// skeleton is subdivided just enough to be simple, and gets the canonical labelling of that graph.
// Among the labellings that its automorphisms give, the one with the least list of path lengths is
// chosen.
#include "families/skeleton.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "game/bits.hpp"
#include "graph/symmetry.hpp"

namespace snakeg {
namespace {

/// Its two ends, and its inner vertices.
using BarePath = std::array<int, 3>;

/// The ends are numbered among the branches.
std::vector<BarePath> paths_between(const Graph& graph, VertexSet branches) {
  std::vector<BarePath> paths;
  for (const int from : Members(branches)) {
    for (const int first : Members(graph.neighbours(from))) {
      int last = from;
      int to = first;
      int inner = 0;
      for (; !has(branches, to); ++inner) {
        last = std::exchange(to, lowest(graph.neighbours(to) & ~bit(last)));
      }
      if (std::pair(from, first) > std::pair(to, last)) continue;
      paths.push_back({count(branches & before(from)), count(branches & before(to)), inner});
    }
  }
  std::ranges::sort(paths);
  return paths;
}

std::pair<Skeleton, PathLengths> taken_apart(int order, const std::vector<BarePath>& paths) {
  std::pair<Skeleton, PathLengths> parts{{order}, {}};
  for (const auto& [u, v, inner] : paths) {
    parts.first.paths.emplace_back(u, v);
    parts.second.push_back(inner);
  }
  return parts;
}

/// The least that keep the graph simple.
PathLengths shortest_lengths(const Skeleton& skeleton) {
  PathLengths lengths;
  for (std::size_t i = 0; i < skeleton.paths.size(); ++i) {
    const auto& path = skeleton.paths[i];
    const bool is_beside = i > 0 && path == skeleton.paths[i - 1];
    lengths.push_back(path.first == path.second ? 2 : static_cast<int>(is_beside));
  }
  return lengths;
}

}  // namespace

Graph Skeleton::with(const PathLengths& lengths) const {
  Graph graph(std::accumulate(lengths.begin(), lengths.end(), order));
  int next = order;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    int end = paths[i].first;
    for (int inner = 0; inner < lengths[i]; ++inner, end = next++) graph.add_edge(end, next);
    graph.add_edge(end, paths[i].second);
  }
  return graph;
}

std::string Skeleton::template_text(const std::string& name) const {
  std::string head = "family " + name;
  std::string requirements;
  std::string parts = "vertex";
  std::string chains;
  for (int v = 0; v < order; ++v) parts += fmt::format(" v{}", v);
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const auto [u, v] = paths[i];
    head += fmt::format(" k{}", i + 1);
    if (u == v) requirements += fmt::format("require k{} >= 2\n", i + 1);
    for (std::size_t other = 0; other < i && u != v; ++other) {
      if (paths[other] != paths[i]) continue;
      requirements += fmt::format("require k{} + k{} >= 1\n", other + 1, i + 1);
    }
    parts += fmt::format("\npath P{0} = k{0}", i + 1);
    chains += fmt::format("chain v{} P{} v{}\n", u, i + 1, v);
  }
  return head + "\n" + requirements + parts + "\n" + chains;
}

std::pair<Skeleton, PathLengths> skeleton_of(const Graph& graph) {
  VertexSet branches = 0;
  for (const int v : Members(graph.vertices())) branches |= graph.degree(v) != 2 ? bit(v) : 0;
  const int order = std::max(count(branches), 1);
  const std::vector<BarePath> paths = paths_between(graph, branches != 0 ? branches : 1);

  // nauty takes simple graphs, so it gets the smallest with this skeleton.
  const Skeleton given = taken_apart(order, paths).first;
  if (order == 1) return taken_apart(order, paths);
  const Graph smallest = given.with(shortest_lengths(given));
  const Permutation canonical = canonical_labelling(smallest);
  VertexSet places = 0;
  for (int v = 0; v < order; ++v) places |= bit(canonical[v]);
  // The least lengths under the symmetries make the members of a group easy to compare.
  constexpr std::size_t kMostSymmetries = 256;
  std::vector<BarePath> least;
  for (const Permutation& symmetry : list_automorphisms(smallest, kMostSymmetries)) {
    const auto label = [&](int v) { return count(places & before(canonical[symmetry[v]])); };
    std::vector<BarePath> relabelled;
    relabelled.reserve(paths.size());
    for (const auto& [u, v, inner] : paths) {
      relabelled.push_back({std::min(label(u), label(v)), std::max(label(u), label(v)), inner});
    }
    std::ranges::sort(relabelled);
    if (least.empty() || relabelled < least) least = relabelled;
  }
  return taken_apart(order, least);
}

}  // namespace snakeg
