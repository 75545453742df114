#include "graph/symmetry.hpp"

#include <numeric>
#include <set>

#include "game/bits.hpp"
#include "graph/nauty_bridge.h"

namespace snakeg {
namespace {

/// nauty finds fewer generators than there are vertices.
struct Generators {
  int order = 0;
  int size = 0;
  std::array<Permutation, kMaxOrder> images{};
};

Generators generators_of(const Graph& graph) {
  Generators generators{graph.order()};
  const auto keep = [](void* context, const int* image) {
    Generators& kept = *static_cast<Generators*>(context);
    for (int v = 0; v < kept.order; ++v) kept.images[kept.size][v] = image[v];
    ++kept.size;
  };
  snakeg_automorphisms(rows_of(graph).data(), graph.order(), keep, &generators);
  return generators;
}

}  // namespace

NautyRows rows_of(const Graph& graph) {
  NautyRows rows{};
  for (int v = 0; v < graph.order(); ++v) rows[v] = graph.neighbours(v);
  return rows;
}

Permutation canonical_labelling(const Graph& graph) {
  std::array<int, kMaxOrder> labels{};
  snakeg_canonical_labels(rows_of(graph).data(), graph.order(), labels.data());
  Permutation images{};
  for (int place = 0; place < graph.order(); ++place) images[labels[place]] = place;
  return images;
}

Graph canonical_form(const Graph& graph) {
  NautyRows rows = rows_of(graph);
  snakeg_canonize(rows.data(), graph.order());
  Graph canonical(graph.order());
  for (int u = 0; u < graph.order(); ++u) {
    for (const int v : Members(rows[u] & before(u))) canonical.add_edge(u, v);
  }
  return canonical;
}

std::vector<Edge> one_from_each_orbit(const Graph& graph, const std::vector<Edge>& pairs) {
  if (!graph.double_edges().empty()) return pairs;  // nauty would not see them.
  const Generators generators = generators_of(graph);
  std::vector<Edge> firsts;
  std::vector<Edge> todo;
  Graph seen(graph.order());
  const auto visit = [&](int u, int v) {
    if (seen.adjacent(u, v)) return false;
    seen.add_edge(u, v);
    todo.push_back({u, v});
    return true;
  };
  for (const Edge pair : pairs) {
    if (visit(pair.u, pair.v)) firsts.push_back(pair);
    while (!todo.empty()) {
      const auto [u, v] = todo.back();
      todo.pop_back();
      for (int i = 0; i < generators.size; ++i) {
        visit(generators.images[i][u], generators.images[i][v]);
      }
    }
  }
  return firsts;
}

std::vector<Permutation> list_automorphisms(const Graph& graph, std::size_t most) {
  const Generators generators = generators_of(graph);
  std::vector<Permutation> group(1);
  std::iota(group[0].begin(), group[0].begin() + graph.order(), 0);
  std::set<Permutation> seen = {group[0]};
  for (int used = 1; used <= generators.size; ++used) {
    const std::size_t subgroup = group.size();
    for (std::size_t i = 0; i < group.size(); ++i) {
      for (int g = i < subgroup ? used - 1 : 0; g < used; ++g) {
        Permutation product{};
        for (int v = 0; v < graph.order(); ++v) product[v] = generators.images[g][group[i][v]];
        if (seen.insert(product).second) group.push_back(product);
      }
      if (group.size() <= most) continue;
      group.resize(subgroup);
      return group;
    }
  }
  return group;
}

std::string nauty_version() {
  const std::string version = snakeg_nauty_version();
  return version.substr(0, version.find(' '));
}

}  // namespace snakeg
