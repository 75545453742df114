// nauty's formats.txt defines graph6 and sparse6. Each character of either holds six bits, plus 63.
#include "heading.hpp"

#include <bit>

namespace snakeg::verifier {
namespace {

std::string code_of_order(int n) {
  if (n < 63) return {static_cast<char>(63 + n)};
  return {'~', static_cast<char>(63 + n / 4096), static_cast<char>(63 + n / 64 % 64),
          static_cast<char>(63 + n % 64)};
}

std::string graph6_of(const Multigraph& graph) {
  std::string bits((graph.order * (graph.order - 1) / 2 + 5) / 6, 63);
  for (int v = 0; v < graph.order; ++v) {
    for (const int u : graph.around[v]) {
      const int place = v * (v - 1) / 2 + u;
      if (u < v) bits[place / 6] = static_cast<char>(bits[place / 6] + (32 >> place % 6));
    }
  }
  return code_of_order(graph.order) + bits;
}

/// After the order come steps of one bit and a vertex x. The bit moves the current vertex on by
/// one. Then an x beyond it becomes the current vertex, and any other x is joined to it.
bool is_sparse6_of(std::string_view code, const Multigraph& graph) {
  const std::string start = ":" + code_of_order(graph.order);
  if (graph.order < 2 || !code.starts_with(start)) return false;
  code.remove_prefix(start.size());
  if (!std::ranges::all_of(code, [](char c) { return c >= 63 && c < 127; })) return false;
  std::size_t place = 0;
  const auto take = [&](std::size_t width) {
    int value = 0;
    for (; width > 0; --width, ++place)
      value = 2 * value + ((code[place / 6] - 63) >> (5 - place % 6) & 1);
    return value;
  };
  const std::size_t width = std::bit_width(graph.order - 1U);
  Multigraph read(graph.order, false);
  for (int current = 0; place + width < 6 * code.size();) {
    current += take(1);
    const int x = take(width);
    if (current >= graph.order) break;
    if (x <= current && graph.edges(x, current) == 0) return false;
    if (x <= current) read.add_edge(x, current);
    current = std::max(current, x);
  }
  return read.around == graph.around && read.doubled.empty();
}

}  // namespace

Multigraph read_heading(Text& text, int version, Proved& proved) {
  text.need_line();
  text.expect("graph");
  proved.graph6 = text.word();
  text.need_line();
  text.expect("vertices");
  proved.order = text.number_below((version < 3 ? 64 : kMostVertices) + 1);
  Multigraph graph(proved.order, false);
  for (const int copies : {1, 2}) {
    text.need_line();
    for (text.expect(copies == 1 ? "edges" : "doubled"); !text.at_end();) {
      const auto [u, v] = text.edge(graph.order);
      require(u != v && graph.edges(u, v) == copies - 1,
              "a loop, an edge given twice, or a doubled non-edge");
      graph.add_edge(u, v);
      if (copies == 1) continue;
      proved.doubled +=
          (proved.doubled.empty() ? "" : " ") + std::to_string(u) + "-" + std::to_string(v);
    }
    const bool is_sparse6 = version >= 3 && proved.graph6.starts_with(':');
    require(is_sparse6 ? is_sparse6_of(proved.graph6, graph) : graph6_of(graph) == proved.graph6,
            "the edges are not those of the graph6 string");
  }
  text.need_line();
  text.expect("game");
  proved.weak_game = graph.weak_game = text.take("weak");
  if (!graph.weak_game) text.expect("strong");
  return graph;
}

}  // namespace snakeg::verifier
