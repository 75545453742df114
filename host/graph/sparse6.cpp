// The body is a run of steps, each one bit and a vertex x. The bit moves the current vertex on by
// one; then an x beyond it becomes the current vertex, and any other x is joined to it.
#include "graph/sparse6.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "graph/edge_set.hpp"
#include "graph/graph6.hpp"
#include "snakeg/error.hpp"

namespace snakeg {
namespace {

int vertex_width(int order) {
  return order < 2 ? 0 : static_cast<int>(std::bit_width(static_cast<unsigned>(order - 1)));
}

template <class Visit>
void each_edge(std::string_view body, int order, const Visit& visit) {
  const std::size_t width = vertex_width(order);
  const std::size_t bits = 6 * body.size();
  std::size_t after_last_edge = 0;
  int current = 0;
  for (std::size_t place = 0; place + width < bits;) {
    if (bit_at(body, place++)) ++current;
    int x = 0;
    for (std::size_t i = 0; i < width; ++i) x = x << 1 | (bit_at(body, place++) ? 1 : 0);
    if (current >= order) break;
    if (x > current) {
      current = x;
    } else {
      visit(x, current);
      after_last_edge = place;
    }
  }
  // The format states no length, so the padding is the only sign of damage: all ones but perhaps
  // the first. It has under six bits, but some writers add a whole byte more.
  bool padded = bits - after_last_edge <= 12;
  for (std::size_t i = after_last_edge + 1; padded && i < bits; ++i) padded = bit_at(body, i);
  if (!padded) {
    throw InputError("sparse6 cut off or damaged: what follows its last edge is not padding");
  }
}

class BitWriter {
 public:
  explicit BitWriter(std::string& text) : text_(text) {}

  void put(int value, int width) {
    while (width-- > 0) {
      if (room_ == 0) {
        text_ += static_cast<char>(kBias);
        room_ = 6;
      }
      text_.back() = static_cast<char>(text_.back() + ((value >> width & 1) << --room_));
    }
  }

  /// The bits left in the last character.
  [[nodiscard]] int room() const { return room_; }

 private:
  std::string& text_;
  int room_ = 0;
};

}  // namespace

Graph from_sparse6(std::string_view text, bool multigraph) {
  check_range(text, 1);
  std::string_view body = text.substr(1);
  if (body.empty()) throw InputError("sparse6 too short: it ends before its order");
  Graph graph(take_order(body));
  each_edge(body, graph.order(), [&](int u, int v) {
    if (!graph.adjacent(u, v)) return graph.add_edge(u, v);
    if (!multigraph) {
      throw InputError(fmt::format(
          "parallel edge {}-{}: simple graphs only, unless --multigraph makes it a double edge", u,
          v));
    }
    graph.double_edge(u, v);
  });
  return graph;
}

Graph from_incremental_sparse6(std::string_view text, const Graph& previous) {
  check_range(text, 1);
  if (!previous.double_edges().empty()) {
    throw InputError("incremental sparse6 (;) cannot follow a graph with parallel edges");
  }
  Graph graph = previous;
  each_edge(text.substr(1), graph.order(), [&](int u, int v) {
    graph.adjacent(u, v) ? graph.remove_edge(u, v) : graph.add_edge(u, v);
  });
  return graph;
}

void append_sparse6(const Graph& graph, std::string& text, bool with_double_edges) {
  const int order = graph.order();
  const int width = vertex_width(order);
  text += ':';
  append_order(order, text);
  BitWriter bits(text);
  int current = 0;
  for (int v = 1; v < order; ++v) {
    for (const int u : graph.adjacent_to(v)) {
      if (u > v) break;
      if (v > current + 1) {
        bits.put(1 << width | v, width + 1);
        current = v;
      }
      bits.put((v - current) << width | u, width + 1);
      current = v;
      if (with_double_edges && graph.is_double(u, v)) bits.put(u, width + 1);
    }
  }
  // Here a step of all ones would read as a loop at the last vertex.
  if (order == 1 << width && current == order - 2 && bits.room() > width) bits.put(0, 1);
  bits.put(63, bits.room());
}

void append_code(const Graph& graph, std::string& text) {
  if (!graph.is_small()) {
    const std::size_t start = text.size();
    append_sparse6(graph, text, false);
    constexpr int kOrderLength = 4;
    if (std::cmp_less(text.size() - start, kOrderLength + (pair_count(graph.order()) + 5) / 6))
      return;
    text.resize(start);
  }
  append_graph6(graph, text);
}

std::string graph_code(const Graph& graph) {
  std::string code;
  append_code(graph, code);
  return code;
}

std::string graph_line(const Graph& graph) {
  std::string line;
  graph.double_edges().empty() ? append_code(graph, line) : append_sparse6(graph, line);
  return line;
}

Graph graph_of_line(std::string_view line) {
  return line.starts_with(':') ? from_sparse6(line, true) : Graph::from_graph6(line);
}

std::string abridged(std::string_view code) {
  constexpr std::size_t kShown = 24;
  // From 63 vertices, the order takes four characters, of which the first is a tilde.
  std::string_view body = code.substr(code.starts_with(':') ? 1 : 0);
  if (body.size() <= kShown || body[0] != '~' || take_order(body) <= kMaxOrder) {
    return std::string(code);
  }
  return std::string(code.substr(0, kShown)) + "...";
}

}  // namespace snakeg
