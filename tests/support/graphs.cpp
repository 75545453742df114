#include "support/graphs.hpp"

#include <algorithm>
#include <numeric>

#include "census/geng_walk.hpp"
#include "game/reference.hpp"
#include "support/shell.hpp"

namespace snakeg {

std::vector<std::map<std::string, std::string>> known_rows(std::string_view file) {
  const std::vector<std::string> lines = split(read_text(source_path("tests/data/known") / file));
  const std::vector<std::string> columns = split(lines.at(0), '\t');
  std::vector<std::map<std::string, std::string>> rows(lines.size() - 1);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<std::string> cells = split(lines[row + 1], '\t');
    for (std::size_t i = 0; i < columns.size(); ++i) rows[row][columns[i]] = cells.at(i);
  }
  return rows;
}

Graph random_graph(Random& random, int order, double density) {
  Graph graph(order);
  std::bernoulli_distribution joined(density);
  for (int v = 0; v < order; ++v) {
    for (int u = 0; u < v; ++u) {
      if (joined(random)) graph.add_edge(u, v);
    }
  }
  return graph;
}

Graph random_sparse_graph(Random& random, int order, int chords) {
  Graph graph(order);
  for (int v = 1; v < order; ++v) graph.add_edge(v - 1, v);
  std::uniform_int_distribution<int> vertex(0, order - 1);
  for (int chord = 0; chord < chords; ++chord) {
    // The first two go to the ends, which would otherwise be leaves and lose at once.
    const int u = chord < 2 ? chord * (order - 1) : vertex(random);
    if (const int v = vertex(random); u != v) graph.add_edge(u, v);
  }
  return relabelled(random, graph);
}

Graph relabelled(Random& random, const Graph& graph) {
  std::vector<int> image(graph.order());
  std::iota(image.begin(), image.end(), 0);
  std::shuffle(image.begin(), image.end(), random);
  Graph result(graph.order());
  for (const Edge edge : graph.edges()) result.add_edge(image[edge.u], image[edge.v]);
  return result;
}

Graph randomly_doubled(Random& random, Graph graph) {
  for (const Edge edge : graph.edges()) {
    if (random() % 2 == 0) graph.double_edge(edge.u, edge.v);
  }
  return graph;
}

Graph graph_from(int order, const std::vector<Edge>& edges) {
  Graph graph(order);
  for (const Edge edge : edges) graph.add_edge(edge.u, edge.v);
  return graph;
}

std::vector<Graph> graphs_up_to(int order) {
  std::vector<Graph> graphs;
  for (int n = 1; n <= order; ++n) {
    for (const Graph& graph : all_graphs(n)) graphs.push_back(graph);
  }
  return graphs;
}

Verdict literal_verdict(const Graph& graph, Game game) {
  return Reference(graph, game).winnable() ? Verdict::win : Verdict::loss;
}

}  // namespace snakeg
