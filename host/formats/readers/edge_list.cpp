// Edge lists that declare no counts. A stray row would become a stray vertex and lose the game, so
// where a row may be either, the reader asks.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/readers/edge_rows.hpp"
#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

/// What `convert --to edges` writes, which leaves nothing to guess.
GraphBuilder read_own_rows(Rows rows) {
  GraphBuilder builder(rows[0].line);
  for (const Row& row : rows) {
    const std::string_view directive = row.is_directive ? std::string_view(row[0]) : "";
    if (directive == "graph") {
      if (row.size() > 1) builder.name(row.size() == 2 ? row[1] : trim(row.text.substr(5)));
    } else if (directive == "vertices") {
      for (std::size_t i = 1; i < row.size(); ++i) builder.vertex(row[i], row.line);
    } else if (directive == "double" && row.size() == 3) {
      builder.double_edge(row[1], row[2], row.line);
    } else if (!row.is_directive && row.size() == 2) {
      builder.edge(row[0], row[1], row.line);
    } else {
      builder.fault(row.line, "expected the two ends of an edge, found " + cited(row.text));
    }
  }
  return builder;
}

using Uses = std::map<std::string_view, int>;

void question_first_row(const std::vector<Pair>& pairs, Uses& uses, GraphBuilder& builder) {
  const Pair& first = pairs[0];
  if (pairs.size() < 4 || pairs[1].line == first.line || to_number(first.from)) return;
  // Among other lone vertices or edges, one more is no surprise.
  const auto apart = [&](const Pair& pair) {
    return uses[pair.from] == 1 && (!pair.to || uses[*pair.to] == 1);
  };
  if (!apart(first) || std::ranges::count_if(pairs, apart) > 1) return;
  builder.fault(first.line, fmt::format("this line has two readings: a title or header (--format "
                                        "edges-header), or {} apart from the rest (--format edges)",
                                        first.to ? "an edge" : "a vertex"));
}

/// A footer such as "Total 15", or a slip such as "1O".
void question_stray_word(const std::vector<Pair>& pairs, Uses& uses, GraphBuilder& builder) {
  const auto is_word = [](const auto& use) { return !to_number(use.first); };
  const std::size_t words = std::ranges::count_if(uses, is_word);
  if (uses.size() < 2 * words + 2) return;
  for (const Pair& pair : pairs) {
    for (const std::string& name : {pair.from, pair.to.value_or(pair.from)}) {
      if (name.empty() || to_number(name) || uses[name] > 1) continue;
      return builder.fault(
          pair.line, fmt::format("{} stands once among numbered vertices: remove it if it is a "
                                 "remark, or give --format edges if it is a vertex",
                                 cited(name)));
    }
  }
}

void question_pairs(const std::vector<Pair>& pairs, bool has_headings, GraphBuilder& builder) {
  Uses uses;
  for (const Pair& pair : pairs) {
    if (!pair.to && uses[pair.from] > 0) {
      builder.fault(pair.line, fmt::format("an edge with one end, {}: is the line cut off? "
                                           "--format edges takes it as a vertex",
                                           cited(pair.from)));
    }
    ++uses[pair.from];
    if (pair.to) ++uses[*pair.to];
  }
  if (pairs.empty()) return;
  if (!has_headings) question_first_row(pairs, uses, builder);
  question_stray_word(pairs, uses, builder);
}

GraphBuilders read_rows(Rows rows, std::size_t least_headings, bool sure) {
  if (rows.empty()) return {};
  if (rows[0].is_directive) return only(read_own_rows(rows));
  GraphBuilder builder(rows[0].line);
  const std::size_t headings = std::max(count_headings(rows), least_headings);
  const std::vector<Pair> pairs = pairs_in(rows, headings, sure, builder);
  if (!sure) question_pairs(pairs, headings > 0, builder);
  for (const Row& row : rows) {
    if (row.is_directive)
      builder.fault(row.line, "a \"#:\" line needs \"#: graph\" above the edges");
  }
  add_pairs(pairs, builder);
  return only(std::move(builder));
}

bool continues(const Row& row, Rows so_far) { return !starts_edge_list(row, so_far); }

}  // namespace

GraphBuilders read_edges(Text& text) {
  return read_rows(take_rows(text, continues), 0, text.format_given);
}

GraphBuilders read_edges_under_header(Text& text) {
  return read_rows(take_rows(text, continues), 1, true);
}

GraphBuilders read_edge_blocks(Text& text) {
  const std::vector<Row> rows = take_rows(text, [](const Row& row, Rows so_far) {
    const bool under_title = so_far.size() == 1 && is_graph_title(so_far[0]);
    return continues(row, so_far) && (!row.after_break || under_title);
  });
  return read_rows(rows, 0, text.format_given);
}

}  // namespace snakeg
