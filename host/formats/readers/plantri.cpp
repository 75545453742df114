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
  // Unless the header says otherwise, the high byte comes first.
  if (text.take_if(">>planar_code le<<")) text.is_little_endian = true;
  text.take_any({">>planar_code<<", ">>planar_code be<<"});
  if (text.rest.empty()) return all.clear();
  // A zero announces numbers of two bytes.
  const bool is_wide = text.rest[0] == '\0';
  text.take(is_wide ? 1 : 0);
  const auto next = [&]() -> int {
    const std::string_view bytes = text.take(is_wide ? 2 : 1);
    if (bytes.size() != (is_wide ? 2U : 1U))
      throw LineError({graph.line, "planar_code is cut off within this graph"});
    text.count_items(1);
    const auto byte = [&](bool is_high) {
      return static_cast<unsigned char>(is_high == text.is_little_endian ? bytes.back()
                                                                         : bytes.front());
    };
    return (is_wide ? byte(true) << 8 : 0) | byte(false);
  };
  NeighbourLists lists(next());
  if (lists.empty()) throw LineError({graph.line, "planar_code has no graph without vertices"});
  for (auto& list : lists) {
    for (int v = next(); v != 0; v = next()) list.push_back(v);
  }
  text.line = graph.line + 1;
  add_neighbour_lists(lists, 1, graph);
}

}  // namespace snakeg
