#include "support/graphs.hpp"

#include <algorithm>
#include <numeric>

#include "census/geng_walk.hpp"
#include "families/named_graphs.hpp"
#include "game/reference.hpp"
#include "graph/structure.hpp"
#include "graph/wide_set.hpp"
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

Graph random_graph_with_twins(Random& random, int classes, int order) {
  const Graph quotient = random_sparse_graph(random, classes, 1 + static_cast<int>(random() % 4));
  std::vector<int> class_of(order);
  // Few classes get the further vertices, so that those are large.
  for (int v = 0; v < order; ++v)
    class_of[v] = v < classes ? v : static_cast<int>(random() % std::min(classes, 4));
  VertexSet cliques = random();
  cliques |= random();
  Graph graph(order);
  for (int u = 0; u < order; ++u) {
    for (int v = 0; v < u; ++v) {
      if (class_of[u] == class_of[v] ? has(cliques, class_of[u])
                                     : quotient.adjacent(class_of[u], class_of[v])) {
        graph.add_edge(u, v);
      }
    }
  }
  return graph;
}

Graph random_graph_with_cut(Random& random, int hinges, int order) {
  std::vector<int> piece_of(order);
  Graph graph(order);
  for (int u = hinges; u < order; ++u) {
    piece_of[u] = u <= 2 * hinges ? u - hinges : static_cast<int>(random() % (hinges + 1));
    for (int v = 0; v < u; ++v) {
      if (v < hinges ? random() % 5 < 3 : piece_of[u] == piece_of[v] && random() % 5 < 4)
        graph.add_edge(u, v);
    }
  }
  return graph;
}

Graph random_board(Random& random, int rows, int columns, int walls) {
  Graph board = named(std::to_string(rows) + "x" + std::to_string(columns));
  Vertices kept;
  for (bool is_first = true; is_first || std::ssize(kept) < board.order(); is_first = false) {
    if (!is_first) board = induced_subgraph(board, kept);
    kept.clear();
    for (int v = 0; v < board.order(); ++v) {
      const bool is_wall = is_first && std::cmp_less(random() % board.order(), walls);
      if (!is_wall && board.degree(v) >= 2) kept.push_back(v);
    }
  }
  return board;
}

Graph with_longer_path(Random& random, const Graph& graph, int more) {
  std::vector<Edge> edges = graph.edges();
  std::ranges::shuffle(edges, random);
  std::stable_partition(edges.begin(), edges.end(),
                        [&](Edge edge) { return graph.degree(edge.u) == 2; });
  Graph longer = graph_from(graph.order() + more, {edges.begin() + 1, edges.end()});
  int from = edges[0].u;
  for (int v = graph.order(); v < longer.order(); ++v) longer.add_edge(std::exchange(from, v), v);
  longer.add_edge(from, edges[0].v);
  return longer;
}

Graph named(std::string_view name) { return graph_by_name(name).value().first; }

Verdict literal_verdict(const Graph& graph, Game game) {
  return Reference(graph, game).winnable() ? Verdict::win : Verdict::loss;
}

}  // namespace snakeg
