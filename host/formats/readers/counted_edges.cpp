// Edge lists under their counts: "n m" or "n" alone, as in showg -e and in programming contests, or
// "n n m", as in Matrix Market. Vertices are numbered from 0, unless n is among them; in Matrix
// Market from 1, unless 0 is.
#include "formats/readers/edge_rows.hpp"

namespace snakeg {
namespace {

/// Takes rows until the count is met, once or, where edges come both ways, twice.
std::vector<Row> take_edge_rows(Lexer& text, std::int64_t promised) {
  std::set<std::array<std::string, 2>> seen;
  std::int64_t given = 0;
  bool both_ways = false;
  return take_rows(text, [&](const Row& row, Rows /*so_far*/) {
    const Cells& words = row.words;
    if (is_graph_title(row) || words.size() < 2) return false;
    if (given >= promised && (!both_ways || given >= 2 * promised || row.after_break)) return false;
    GraphBuilder scratch(text, 0);
    const std::size_t ends =
        words.size() > 3 ? 2 * pairs_in({&row, 1}, nullptr, false, scratch).size() : 2;
    for (std::size_t i = 0; i + 1 < std::min(ends, words.size()); i += 2, ++given) {
      both_ways = both_ways || seen.contains({words[i + 1].text, words[i].text});
      seen.insert({words[i].text, words[i + 1].text});
    }
    return true;
  });
}

/// The entries of a sparse matrix, in which a stored zero is no edge.
Pairs entries_in(Rows rows, GraphBuilder& graph) {
  Pairs pairs;
  for (const Row& row : rows) {
    const Cells& words = row.words;
    if (!to_integer(words[0].text) || !to_integer(words[1].text) ||
        words.size() != rows[0].words.size()) {
      graph.fault(
          {row.line, "expected a row, a column and perhaps a value, found {}", cited(row.text)});
    }
    const auto is_zero = [](const Cell& cell) { return to_number(cell.text) == 0.0; };
    const bool is_absent = words.size() > 2 && std::all_of(words.begin() + 2, words.end(), is_zero);
    pairs.push_back({words[0].text, words[1].text, row.line,
                     is_absent ? Pair::Kind::absent : Pair::Kind::edge});
    if (graph.is_multigraph && words.size() == 3 && to_whole_number(words[2].text) > 1)
      pairs.back().kind = Pair::Kind::double_edge;
  }
  return pairs;
}

/// Vertices in no edge are known only from the count, so something must show that it is one.
void question_lone_order(const Row& top, std::int64_t ends, std::int64_t edges, bool has_size,
                         GraphBuilder& graph) {
  const std::int64_t n = integers(top.words)[0];
  // If the first line also counts the edges, the text has two sound readings, and both are named.
  if (edges == 0 || ends >= (has_size ? n / 2 : n) || (n == edges && top.line == graph.line))
    return;
  graph.doubt({top.line, "{} may count the vertices, but the edges have only {}", n, ends});
}

/// Tells whether the text is like this format, whatever else is wrong.
bool add_counted(Lexer& text, const Row& top, GraphBuilder& graph) {
  const std::vector<std::int64_t> counts = integers(top.words);
  const std::int64_t n = counts[0];
  // nauty's -T options write the edges on the same line.
  const bool is_inline = counts.size() > 2 && std::ssize(counts) == 2 + 2 * counts[1];
  const bool is_matrix = counts.size() == 3 && n == counts[1];
  if ((counts.size() > 2 && !is_inline && !is_matrix) || std::ranges::min(counts) < 0) {
    graph.fault(
        {top.line, "expected the numbers of vertices and edges, or the size of a square matrix"});
    return false;
  }
  std::optional<std::int64_t> m =
      counts.size() > 1 ? std::optional(counts[is_matrix ? 2 : 1]) : std::nullopt;
  if (!m)
    take_rows(text, [&](const Row& row, Rows so_far) {
      return so_far.empty() && (m = to_integer(row.text));
    });
  const std::vector<Row> rows = take_edge_rows(text, is_inline ? 0 : m.value_or(kMostItems));
  Pairs pairs = is_matrix ? entries_in(rows, graph) : pairs_in(rows, nullptr, false, graph);
  for (std::size_t i = 2; is_inline && i < counts.size(); i += 2)
    pairs.push_back({top.words[i].text, top.words[i + 1].text, top.line});
  std::set<std::optional<std::int64_t>> labels;
  for (const Pair& pair : pairs) labels.insert({to_integer(pair.from), to_integer(pair.to)});
  const bool from_one = is_matrix ? !labels.contains(0) : labels.contains(n);
  if (!labels.contains(std::nullopt)) graph.numbered_vertices(from_one ? 1 : 0, n, top.line);
  add_pairs(pairs, graph);
  graph.check_kinds();
  if (counts.size() == 1 && !labels.contains(std::nullopt))
    question_lone_order(top, std::ssize(labels), std::ssize(pairs), m.has_value(), graph);
  const bool holds = graph.check_counts(top.line, n, m == std::ssize(pairs) ? std::nullopt : m);
  // Any edge of a list may stand first, unless it is a loop.
  const bool is_within = labels.empty() ? m.has_value() : n > 0 && *labels.rbegin() <= n;
  return is_matrix || m == n || (holds && is_within);
}

void read_counted(Lexer& text, GraphBuilder& graph) {
  std::vector<Row> top = take_rows(text, [](auto&, Rows so_far) {
    return so_far.empty() || integers(so_far.back().words).empty();
  });
  const Rows titles = Rows(top).first(top.size() - 1);
  const bool has_counts = !integers(top.back().words).empty();
  if (!has_counts) graph.fault({graph.line, "expected the numbers of vertices and edges"});
  const bool is_like = has_counts && add_counted(text, top.back(), graph);
  heed_titles(titles, graph);
  if (has_counts && !titles.empty() && is_showg_title(titles.back())) return;
  if (!is_like || count_headings(top) < titles.size() ||
      (!titles.empty() && ends_in_header(titles.back())))
    graph.object(Fit::foreign);
  if (graph.order() == 0)
    graph.doubt({graph.line, "this line may end the list, or be a graph without vertices"});
  if (graph.edge_count() == 0 && !titles.empty())
    graph.doubt({top.back().line, "this line may be an edge, or count a graph without edges"});
  // "1 0" over "2 0" is more likely a star.
  if (graph.edge_count() == 0 && !text.rest.empty() && !Lexer(text).skip_remarks())
    graph.object(Fit::strained);
}

}  // namespace

void read_counted_edges(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  read_counted(text, graph);
  // What follows must be a sound graph, or else it is more of this one than was promised.
  const std::vector<Row> next = first_rows(text, 1);
  if (!next.empty() && next[0].size() > 1 && graph.has_vertex(next[0][0]) &&
      graph.has_vertex(next[0][1])) {
    Lexer ahead = text;
    GraphBuilder second(text, next[0].line);
    read_counted(ahead, second);
    if (!second.is_faulty() || (!text.whole && ahead.rest.empty())) return;
    graph.fault({second.line, "more edges than line {} promises", graph.line});
    graph.object(Fit::foreign);
  }
  if (graph.is_faulty())
    take_rows(text, [](const Row& row, Rows) { return !is_graph_title(row) && !row.after_break; });
}

}  // namespace snakeg
