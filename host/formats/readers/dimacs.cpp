// DIMACS and PACE: "p edge n m" or "p tw n m", then edges with or without "e", numbered from 1.
#include "formats/readers/rows.hpp"

namespace snakeg {

void read_dimacs(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  text.separator = ' ';
  take_rows(text, [](const Row& row, Rows) {
    return !is_one_of(lower(row[0]), {"p", "e"}) && !to_integer(row[0]);
  });
  const std::optional<Row> problem = take_row(text);
  const std::size_t size =
      problem && lower((*problem)[0]) == "p" ? std::min<std::size_t>(problem->size(), 4) : 0;
  graph.line = problem ? problem->line : text.line;
  if (size < 3 || !to_integer((*problem)[size - 1]) ||
      is_one_of((*problem)[1], {"cnf", "wcnf", "hs"})) {
    throw LineError({graph.line, "DIMACS needs a line \"p edge VERTICES EDGES\" before its edges"});
  }
  graph.numbered_vertices(1, to_integer((*problem)[size - 2]).value_or(-1), graph.line);
  for (const Row& row :
       take_rows(text, [](const Row&next, Rows) { return lower(next[0]) != "p"; })) {
    const std::string kind = lower(row[0]);
    // Comments, and the weights and positions of vertices.
    if (kind.starts_with('c') || is_one_of(kind, {"n", "v", "d", "x"})) continue;
    const std::size_t first = is_one_of(kind, {"e", "a"}) ? 1 : 0;
    const auto end = [&](std::size_t i) { return to_integer(row[first + i]); };
    if (!end(0) || !end(1))
      graph.fault({row.line, "expected an edge such as \"e 1 2\", found {}", cited(row.text)});
    graph.edge(std::to_string(end(0).value_or(1)), std::to_string(end(1).value_or(1)), row.line,
               kind == "a");
    for (std::size_t i = first + 2; i < row.size(); ++i) check_datum(row[i], row.line, graph);
  }
  graph.check_counts(graph.line, graph.order(), to_integer((*problem)[size - 1]), "the p line");
}

}  // namespace snakeg
