// Edge lists under their counts: "n m" or "n" alone, as in showg -e and in programming contests, or
// "n n m", as in Matrix Market. Vertices are numbered from 0, unless n is among them; in Matrix
// Market from 1, unless 0 is.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "formats/readers/edge_rows.hpp"
#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

struct Counts {
  std::int64_t order = 0;
  std::optional<std::int64_t> edges;
  std::size_t line = 0;
  bool from_one = false;
};

std::optional<Counts> take_counts(Text& text, Row row, GraphBuilder& builder) {
  for (bool named = false; integers(row).empty(); named = true) {
    if (!named) builder.name(name_in_title(row));
    std::optional<Row> next = take_row(text);
    if (!next) throw LineError(row.line, "expected the numbers of vertices and edges");
    row = std::move(*next);
  }
  const std::vector<std::int64_t> numbers = integers(row);
  const bool square = numbers.size() == 3 && numbers[0] == numbers[1];
  if ((numbers.size() > 2 && !square) || numbers[0] < 0 || numbers.back() < 0) return std::nullopt;
  if (numbers.size() > 1) return Counts{numbers[0], numbers.back(), row.line, square};
  Text ahead = text;
  const std::optional<Row> next = take_row(ahead);
  const std::optional<std::int64_t> edges = next ? to_integer(next->text) : std::nullopt;
  if (edges) text = ahead;
  return Counts{numbers[0], edges, row.line};
}

/// Takes rows until the count is met, once or, where edges come both ways, twice.
std::vector<Row> take_edge_rows(Text& text, std::int64_t promised) {
  std::set<std::pair<std::string, std::string>> seen;
  std::int64_t given = 0;
  std::int64_t reversed = 0;
  const auto tally = [&](const Row& row) {
    const std::vector<Field> fields = split_fields(row.text, true);
    const std::size_t ends = is_run_of_pairs(fields) ? fields.size() : 2;
    for (std::size_t i = 0; i + 1 < std::min(ends, fields.size()); i += 2, ++given) {
      reversed += seen.contains({fields[i + 1].text, fields[i].text}) ? 1 : 0;
      seen.emplace(fields[i].text, fields[i + 1].text);
    }
  };
  if (promised == 0) return {};
  return take_rows(text, [&](const Row& row, Rows so_far) {
    tally(so_far.back());
    if (is_graph_title(row) || row.size() == 1) return false;
    if (given < promised) return true;
    // With every edge both ways and the count met, the count may have been of rows.
    const bool half_way = given == promised && 2 * reversed == given;
    return reversed > 0 && given < 2 * promised && (!half_way || !row.after_break);
  });
}

void add_vertices(const Counts& counts, const std::vector<Pair>& pairs, GraphBuilder& builder) {
  std::int64_t first = counts.from_one ? 1 : 0;
  for (const Pair& pair : pairs) {
    for (const std::string& name : {pair.from, pair.to.value_or(pair.from)}) {
      const std::optional<std::int64_t> number = to_integer(name);
      if (!number) return;
      if (number == counts.order) first = 1;
      if (number == 0 && counts.from_one) first = 0;
    }
  }
  builder.numbered_vertices(first, counts.order, counts.line);
  for (const Pair& pair : pairs) {
    for (const std::string& name : {pair.from, pair.to.value_or(pair.from)}) {
      if (builder.has_vertex(name)) continue;
      return builder.fault(pair.line, fmt::format("vertex {} is not among the {} that line {} "
                                                  "declares, numbered from {}",
                                                  name, counts.order, counts.line, first));
    }
  }
}

std::optional<GraphBuilder> read_one(Text& text) {
  std::optional<Row> first = take_row(text);
  if (!first) return std::nullopt;
  GraphBuilder builder(first->line);
  const std::optional<Counts> counts = take_counts(text, std::move(*first), builder);
  if (!counts) {
    builder.fault(builder.line(), "expected the numbers of vertices and edges");
    take_rows(text, [](const Row& row, Rows /*so_far*/) { return !is_graph_title(row); });
    return builder;
  }
  const std::vector<Row> rows = take_edge_rows(text, counts->edges.value_or(kMostItems));
  const std::vector<Pair> pairs = pairs_in(rows, 0, true, builder);
  add_vertices(*counts, pairs, builder);
  add_pairs(pairs, builder);
  if (std::cmp_not_equal(builder.order(), counts->order)) {
    builder.fault(counts->line, fmt::format("this line promises {} vertices, found {}",
                                            counts->order, builder.order()));
  }
  const std::int64_t edges = counts->edges.value_or(pairs.size());
  if (std::cmp_not_equal(pairs.size(), edges) && std::cmp_not_equal(builder.edge_count(), edges)) {
    builder.fault(counts->line, fmt::format("this line promises {} edges, found {}", edges,
                                            builder.edge_count()));
  }
  return builder;
}

}  // namespace

GraphBuilders read_counted_edges(Text& text) {
  std::optional<GraphBuilder> builder = read_one(text);
  if (!builder) return {};
  // What follows must be a sound graph, or else it is more of this one than was promised.
  Text ahead = text;
  const std::optional<Row> next = take_row(ahead);
  if (next && next->size() > 1 && builder->has_vertex((*next)[0]) &&
      builder->has_vertex((*next)[1])) {
    ahead = text;
    if (const std::optional<GraphBuilder> second = read_one(ahead); second && second->is_faulty()) {
      builder->fault(next->line, fmt::format("more edges than line {} promises", builder->line()));
      take_rows(text, [](const Row& row, Rows /*so_far*/) { return !is_graph_title(row); });
    }
  }
  return only(std::move(*builder));
}

}  // namespace snakeg
