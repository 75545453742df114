// plantri's two formats, which list the neighbours of each vertex in turn. The order within a list
// is the embedding, which the game ignores.
#include "formats/readers/reader.hpp"

namespace snakeg {

/// As "3 bc,ca,ab". Past z the names go on through the bytes.
void read_plantri_ascii(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  text.skip_remarks();
  Lexer line{text.take_line()};
  text.count_items(line.rest.size());
  const std::optional<std::int64_t> order = to_integer(line.take_through(" ").value_or(""));
  NeighbourLists lists(1);
  for (const unsigned char c : line.take(line.rest.find(' '))) {
    if (c == ',') lists.emplace_back();
    if (c != ',') lists.back().push_back(c - 'a' + 1);
  }
  if (order != std::ssize(lists) || !trim(line.rest).empty())
    graph.fault({graph.line, "expected a number and as many lists, as 3 bc,ca,ab"});
  for (int v = 0; lists.size() <= 26 && v < std::ssize(lists); ++v)
    graph.declare(std::to_string(v + 1), std::string(1, static_cast<char>('a' + v)), graph.line);
  add_neighbour_lists(lists, 1, graph);
}

/// It has no lines, so the graphs are counted in their place.
void read_planar_code(Lexer& text, GraphBuilder& graph, GraphBuilders& all) {
  text.take_any({">>planar_code<<", ">>planar_code le<<", ">>planar_code be<<"});
  if (text.rest.empty()) return all.clear();
  const auto next = [&]() -> int {
    if (text.rest.empty())
      throw LineError({graph.line, "planar_code is cut off within this graph"});
    text.count_items(1);
    return static_cast<unsigned char>(text.take(1)[0]);
  };
  NeighbourLists lists(next());
  // A zero announces numbers of two bytes.
  if (lists.empty()) throw LineError({graph.line, "more than 255 vertices, and the limit is 64"});
  for (auto& list : lists) {
    for (int v = next(); v != 0; v = next()) list.push_back(v);
  }
  text.line = graph.line + 1;
  add_neighbour_lists(lists, 1, graph);
}

}  // namespace snakeg
