#include "diagnostics/samples.hpp"

#include <random>
#include <sstream>
#include <string>

#include "families/named_graphs.hpp"
#include "game/bits.hpp"
#include "generated/bench_inputs.hpp"
#include "snakeg/error.hpp"

namespace snakeg {
namespace {

Graph named_sample(const std::string& name) { return graph_by_name(name).value().first; }

/// Isaacs's dot product, which makes a snark of two. Two disjoint edges of `snark` are cut, and
/// their ends are joined to the Petersen graph in place of two neighbours there.
Graph with_petersen(const Graph& snark, std::minstd_rand& random) {
  const Graph petersen = named_sample("Petersen");
  const std::vector<Edge> edges = snark.edges();
  const Edge first = edges[random() % edges.size()];
  Edge second = first;
  while (((bit(first.u) | bit(first.v)) & (bit(second.u) | bit(second.v))) != 0) {
    second = edges[random() % edges.size()];
  }
  const Edge gone = petersen.edges().front();
  const VertexSet kept = petersen.vertices() & ~bit(gone.u) & ~bit(gone.v);
  const auto label = [&](int v) { return snark.order() + count(kept & before(v)); };
  Graph product(snark.order() + count(kept));
  for (const Edge edge : edges) {
    if (edge != first && edge != second) product.add_edge(edge.u, edge.v);
  }
  for (const auto [u, v] : petersen.edges()) {
    if (has(kept, u) && has(kept, v)) product.add_edge(label(u), label(v));
  }
  for (const auto& [cut, v] : {std::pair{first, gone.u}, {second, gone.v}}) {
    product.add_edge(cut.u, label(lowest(petersen.neighbours(v) & kept)));
    product.add_edge(cut.v, label(highest(petersen.neighbours(v) & kept)));
  }
  return product;
}

}  // namespace

std::vector<Graph> generated_graphs() {
  std::vector<Graph> graphs;
  for (const char* name :
       {"J9", "J11", "J13", "J15", "petersen 17 2", "petersen 23 2", "petersen 29 2"}) {
    graphs.push_back(named_sample(name));
  }
  // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): it must repeat.
  std::minstd_rand random(1);
  for (int chain = 0; chain < 3; ++chain) {
    for (Graph snark = named_sample("Petersen"); snark.order() < 58;) {
      snark = with_petersen(snark, random);
      if (snark.order() >= 34) graphs.push_back(snark);
    }
  }
  return graphs;
}

std::vector<Graph> sample_graphs(std::string_view name) {
  for (const auto& [file, text] : kBenchInputs) {
    if (file != std::string(name) + ".g6") continue;
    std::vector<Graph> graphs;
    std::istringstream lines{std::string(text)};
    for (std::string line; lines >> line;) graphs.push_back(Graph::from_graph6(line));
    return graphs;
  }
  throw UsageError("no sample is called " + std::string(name));
}

}  // namespace snakeg
