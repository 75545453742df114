// TSPLIB's HCP: lines of "KEY : value", then edges or lists of neighbours, numbered from 1.
#include "formats/readers/reader.hpp"

namespace snakeg {

void read_hcp(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  std::map<std::string_view, std::string_view> values;
  for (text.skip_comments(); !text.take_if("EDGE_DATA_SECTION"); text.skip_space()) {
    Lexer line{text.take_line()};
    const std::optional<std::string_view> key = line.take_through(":");
    if (!key || (trim(*key) == "TYPE" && trim(line.rest) != "HCP")) {
      throw LineError(
          {graph.line, "of TSPLIB only the TYPE HCP is read, with an EDGE_DATA_SECTION"});
    }
    values[trim(*key)] = trim(line.rest);
    text.count_items(1);
  }
  graph.name(values["NAME"]);
  graph.numbered_vertices(1, to_integer(values["DIMENSION"]).value_or(-1), graph.line);
  const auto next = [&] {
    text.skip_space();
    text.count_items(1);
    if (text.rest.empty())
      throw LineError({text.line, "the edges end without -1: is the file cut off?"});
    return text.rest.starts_with("EOF") ? "-1" : text.take_word();
  };
  const bool has_lists = values["EDGE_DATA_FORMAT"] == "ADJ_LIST";
  graph.merges_repeats = has_lists && !graph.is_multigraph;
  for (std::string_view u = next(); u != "-1"; u = next()) {
    if (!has_lists) graph.edge(u, next(), text.line);
    for (std::string_view v; has_lists && (v = next()) != "-1";) graph.edge(u, v, text.line);
  }
  text.skip_space();
  if (text.rest.starts_with("FIXED"))
    throw LineError({text.line, "fixed edges are not read; remove them"});
  text.take_if("EOF");
}

}  // namespace snakeg
