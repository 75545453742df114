#include "graph/graph6.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "game/bits.hpp"
#include "graph/edge_set.hpp"
#include "snakeg/error.hpp"

namespace snakeg {
namespace {

constexpr int kLongOrderMark = 126;
constexpr int kMaxPairs = pair_count(kMaxOrder);

/// The pairs of vertices of a small graph, in the order of their bits.
constexpr auto kPairs = [] {
  std::array<std::array<std::uint8_t, 2>, kMaxPairs> pairs{};
  int next = 0;
  for (std::uint8_t v = 1; v < kMaxOrder; ++v) {
    for (std::uint8_t u = 0; u < v; ++u) pairs[next++] = {u, v};
  }
  return pairs;
}();

/// The text must be as long as `bits` need, with zeros after them. `body` is its end.
inline void check_length(std::string_view format, std::string_view text, std::string_view body,
                         int order, int bits) {
  const std::size_t needed = (bits + 5) / 6;
  if (body.size() != needed) {
    const bool too_long = body.size() > needed;
    const bool escaped = too_long && text.find("\\\\") != std::string_view::npos;
    throw InputError(fmt::format(
        "{} too {}: order {} needs {} characters, found {}{}", format, too_long ? "long" : "short",
        order, needed + text.size() - body.size(), text.size(),
        escaped ? "; a doubled backslash, as copied from Python, Sage or GAP, must be single"
                : ""));
  }
  const int padding = static_cast<int>(6 * needed) - bits;
  if (padding > 0 && ((body.back() - kBias) & before(padding)) != 0) {
    throw InputError(
        fmt::format("not {}: the length fits, but the padding bits are not zero", format));
  }
}

/// Calls `visit` with the place of each bit that is set, in increasing order.
template <class Visit>
void each_set_bit(std::string_view body, const Visit& visit) {
  for (std::size_t i = 0; (i = body.find_first_not_of(kBias, i)) != std::string_view::npos; ++i) {
    for (std::size_t place = 6 * i; place < 6 * i + 6; ++place) {
      if (bit_at(body, place)) visit(static_cast<int>(place));
    }
  }
}

Graph large_graph_of(std::string_view body, int order) {
  Graph graph(order);
  int v = 1;
  each_set_bit(body, [&](int place) {
    while (place >= pair_count(v + 1)) ++v;
    graph.add_edge(place - pair_count(v), v);
  });
  return graph;
}

}  // namespace

void check_range(std::string_view text, std::size_t from) {
  for (std::size_t i = from; i < text.size(); ++i) {
    const int byte = static_cast<unsigned char>(text[i]);
    if (byte >= kBias && byte <= kLongOrderMark) continue;
    const std::string shown = byte > ' ' && byte < 127 ? fmt::format("{} ", text[i]) : "";
    throw InputError(fmt::format("column {}: {}(byte {}) is outside graph6's range 63..126{}",
                                 i + 1, shown, byte,
                                 byte == '\'' ? "; was a backtick retyped?" : ""));
  }
}

int take_order(std::string_view& text) {
  std::size_t marks = 0;
  while (marks < 2 && marks < text.size() && text[marks] == kLongOrderMark) ++marks;
  const std::size_t length = marks == 0 ? 1 : 4 * marks;
  if (text.size() < length) throw InputError("graph6 too short: it ends before its order does");
  std::int64_t order = 0;
  for (std::size_t i = marks; i < length; ++i) order = order << 6 | (text[i] - kBias);
  if (order > kVertexLimit) {
    throw InputError(fmt::format("{} vertices, and the limit is {}", order, kVertexLimit));
  }
  text.remove_prefix(length);
  return static_cast<int>(order);
}

void append_order(int order, std::string& text) {
  if (kBias + order >= kLongOrderMark) {
    text += static_cast<char>(kLongOrderMark);
    text += static_cast<char>(kBias + (order >> 12));
    text += static_cast<char>(kBias + (order >> 6 & 63));
  }
  text += static_cast<char>(kBias + (order & 63));
}

bool is_graph6(std::string_view text) {
  if (text.empty() || !std::ranges::all_of(text, is_six_bits)) return false;
  if (text[0] != kLongOrderMark && text.size() != short_graph6_length(text[0])) return false;
  try {
    Graph::from_graph6(text);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

Graph Graph::from_graph6(std::string_view text) {
  Graph graph;
  decode_graph6(text, graph);
  return graph;
}

void decode_graph6(std::string_view text, Graph& graph) {
  check_range(text);
  std::string_view body = text;
  const int order = take_order(body);
  check_length("graph6", text, body, order, pair_count(order));
  if (order > kMaxOrder) {
    graph = large_graph_of(body, order);
    return;
  }
  if (!graph.is_small()) graph = Graph();
  constexpr int kFewRows = 16;
  graph.order_ <= kFewRows ? void(std::fill_n(graph.neighbours_.begin(), kFewRows, 0))
                           : graph.neighbours_.fill(0);
  graph.order_ = order;
  graph.double_edges_.clear();
  // Ten characters to a word, so that the loop over edges rarely ends.
  for (std::size_t first = 0; first < body.size(); first += 10) {
    const std::string_view group = body.substr(first, 10);
    std::uint64_t word = 0;
    for (const char character : group) word = word << 6 | (character - kBias);
    const std::size_t last_pair = 6 * (first + group.size()) - 1;
    for (const int place : Members(word)) {
      const auto [u, v] = kPairs[last_pair - place];
      graph.neighbours_[u] |= bit(v);
      graph.neighbours_[v] |= bit(u);
    }
  }
}

Graph from_digraph6(std::string_view text) {
  check_range(text, 1);
  std::string_view body = text.substr(1);
  const int order = take_order(body);
  check_length("digraph6", text, body, order, order * order);
  Graph graph(order);
  each_set_bit(body, [&](int place) {
    const int u = place / order;
    const int v = place % order;
    if (!bit_at(body, v * order + u)) {
      throw InputError(fmt::format(
          "directed graph: arc {}->{} has no reverse; nauty's underlyingg drops the directions", u,
          v));
    }
    graph.add_edge(u, v);
  });
  return graph;
}

std::string Graph::graph6() const {
  std::string text;
  append_graph6(*this, text);
  return text;
}

void append_graph6(const Graph& graph, std::string& text) {
  const int order = graph.order();
  append_order(order, text);
  const std::size_t start = text.size();
  text.append((pair_count(order) + 5) / 6, static_cast<char>(kBias));
  for (int v = 1; v < order; ++v) {
    for (const int u : graph.adjacent_to(v)) {
      if (u > v) break;
      const unsigned place = pair_count(v) + u;
      char& group = text[start + place / 6];
      group = static_cast<char>(group + (32 >> place % 6));
    }
  }
}

}  // namespace snakeg
