// graph6 and digraph6, as nauty's formats.txt defines them, and what sparse6 shares with them.
// Graph::from_graph6 and Graph::graph6 are here too.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "snakeg/graph.hpp"

namespace snakeg {

void append_graph6(const Graph& graph, std::string& text);
/// In place, since clearing and copying a whole Graph costs as much as decoding a small one. After
/// an InputError the graph is as it was.
void decode_graph6(std::string_view text, Graph& graph);
bool is_graph6(std::string_view text);
/// The text starts with '&'. Throws InputError unless every arc has its reverse.
Graph from_digraph6(std::string_view text);

/// Each character holds six bits, plus this.
inline constexpr int kBias = 63;

constexpr bool is_six_bits(char c) { return c >= kBias && c < kBias + 64; }

constexpr bool bit_at(std::string_view text, std::size_t place) {
  return ((text[place / 6] - kBias) >> (5 - place % 6) & 1) != 0;
}

/// The length of a graph6 string that starts with this character, for orders up to 62.
constexpr std::size_t short_graph6_length(char first) {
  const int order = first - kBias;
  return 1 + static_cast<unsigned>(order * (order - 1) / 2 + 5) / 6;
}

/// Throws InputError, with the column, at a character that holds no six bits.
void check_range(std::string_view text, std::size_t from = 0);
/// Takes the order off the front of the text. Throws InputError past kVertexLimit.
int take_order(std::string_view& text);
void append_order(int order, std::string& text);

}  // namespace snakeg
