// DIMACS and PACE: "p edge n m" or "p tw n m", then edges with or without "e", numbered from 1.
#include <fmt/format.h>

#include "formats/readers/reader.hpp"
#include "formats/readers/rows.hpp"

namespace snakeg {
namespace {

void add_edge(const Row& row, std::int64_t order, GraphBuilder& builder) {
  const std::size_t first = is_letter(row.text[0]) ? 1 : 0;
  const bool known = first == 0 || is_one_of(lower(row[0]), {"e", "a"});
  const auto end = [&](std::size_t i) {
    return known && first + i < row.size() ? to_integer(row[first + i]) : std::nullopt;
  };
  const std::optional<std::int64_t> u = end(0);
  const std::optional<std::int64_t> v = end(1);
  if (!u || !v) {
    return builder.fault(row.line, "expected an edge such as \"e 1 2\", found " + cited(row.text));
  }
  for (const std::int64_t vertex : {*u, *v}) {
    if (vertex >= 1 && vertex <= order) continue;
    return builder.fault(
        row.line,
        fmt::format("vertex {} is outside 1..{}, which the p line declares", vertex, order));
  }
  if (lower(row[0]) == "a") return builder.arc(std::to_string(*u), std::to_string(*v), row.line);
  builder.edge(std::to_string(*u), std::to_string(*v), row.line);
}

}  // namespace

GraphBuilders read_dimacs(Text& text) {
  std::optional<Row> problem;
  while ((problem = take_row(text)) && lower((*problem)[0]) != "p") {
    if (lower((*problem)[0]) == "e" || !integers(*problem).empty()) {
      throw LineError(problem->line,
                      "DIMACS needs a line \"p edge VERTICES EDGES\" before its edges");
    }
  }
  if (!problem) return {};
  const std::size_t counts = problem->size() == 3 ? 1 : 2;
  const auto count = [&](std::size_t i) {
    return counts + i < problem->size() ? to_integer((*problem)[counts + i]).value_or(-1) : -1;
  };
  const std::int64_t order = count(0);
  const std::int64_t promised = count(1);
  GraphBuilder builder(problem->line);
  if (order < 0 || promised < 0 || is_one_of((*problem)[1], {"cnf", "wcnf", "hs"})) {
    builder.fault(builder.line(),
                  "expected \"p edge VERTICES EDGES\", found " + cited(problem->text));
  }
  builder.numbered_vertices(1, order, builder.line());

  std::int64_t found = 0;
  for (Text before = text; const std::optional<Row> row = take_row(text); before = text) {
    const std::string kind = lower((*row)[0]);
    if (kind == "p") {
      text = before;
      break;
    }
    // Comments, and the weights and positions of vertices.
    if (kind.starts_with('c') || is_one_of(kind, {"n", "v", "d", "x"})) continue;
    ++found;
    if (!builder.is_faulty()) add_edge(*row, order, builder);
  }
  // Files with each edge both ways count either their edges or their lines.
  if (found != promised && std::cmp_not_equal(builder.edge_count(), promised)) {
    builder.fault(builder.line(),
                  fmt::format("the p line promises {} edges, found {}", promised, found));
  }
  return only(std::move(builder));
}

}  // namespace snakeg
