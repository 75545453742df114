// Edge lists that declare no counts: one graph, one to a block, or one to a line.
#include "formats/readers/edge_rows.hpp"
#include "formats/readers/vertex_names.hpp"

namespace snakeg {
namespace {

enum class Parts : std::uint8_t { one, blocks, lines };

/// The word after "#: ". It is # for any other comment, and empty for an edge.
std::string_view take_keyword(Lexer& line) {
  if (line.take_if("#: ")) return line.take_word();
  return starts_with_one_of(line.rest, "#%/") ? "#" : "";
}

/// What `convert --to edges` writes, which leaves nothing to guess.
void read_own_list(Lexer& text, GraphBuilder& graph) {
  std::int64_t declared = 0;
  for (text.skip_remarks();
       !text.rest.empty() && (text.items == 0 || !text.rest.starts_with("#: graph"));
       text.skip_space()) {
    const std::size_t at = text.line;
    Lexer line{trim(text.take_line())};
    const std::string_view kind = take_keyword(line);
    const Cells cells = split_cells(line.rest, ' ');
    text.count_items(cells.size() + 1);
    if (kind == "graph")
      graph.name(cells.size() == 1 ? std::string_view(cells[0].text) : trim(line.rest));
    for (std::size_t i = 0; kind == "vertices" && i < cells.size(); ++i)
      declared = graph.vertex(cells[i].text, at) + 1;
    if (!kind.empty() && kind != "double") continue;
    if (cells.size() != 2) {
      graph.fault({at, "expected the two ends of an edge, found {}", cited(line.rest)});
    } else if (kind.empty()) {
      graph.edge(cells[0].text, cells[1].text, at);
    } else {
      graph.double_edge(cells[0].text, cells[1].text, at);
    }
    if (declared > 0 && graph.order() > declared)
      graph.doubt({at, "a vertex that is not on the line \"#: vertices\""});
  }
  if (declared > 0) graph.closed = "those declared";
}

/// A graph ends at a title like its own, or at its header again.
std::vector<Row> take_part(Lexer& text, Parts parts) {
  return take_rows(text, [&](const Row& row, Rows so_far) {
    if (so_far.empty()) return true;
    const bool is_titled = is_graph_title(so_far[0]);
    if (parts == Parts::lines || (is_titled && so_far.size() > 1 && is_graph_title(row)))
      return false;
    if (row.text == so_far[0].text && !is_label(row[0]) && ends_in_header(row)) return false;
    return parts == Parts::one || !row.after_break || (so_far.size() == 1 && is_titled);
  });
}

/// A list cannot show a vertex without edges, so a comment above it that counts more may be right.
/// In the format LGL, a line such as "# 3" is no comment, and starts the neighbours of a vertex.
void heed_comments(Lexer text, GraphBuilder& graph) {
  for (text.skip_space(); starts_with_one_of(text.rest, "#%/"); text.skip_space()) {
    const std::size_t at = text.line;
    text.take_while([](char c) { return contains("#%/ ", c); });
    const Row comment{.text = text.take_line()};
    if (to_integer(comment.text) && contains(text.rest, "\n# "))
      graph.pass_over({at, "this may be a comment, or the vertex whose neighbours follow"});
    const std::int64_t order = comment.text.empty() ? 0 : order_in_title(comment).value_or(0);
    if (order > graph.order() && order <= kVertexLimit)
      graph.check_counts(at, order, {}, "this comment", Fit::partial);
  }
}

Pairs read_list(Lexer& text, GraphBuilder& graph, Parts parts, std::size_t least_headings = 0) {
  Lexer ahead = text;
  ahead.skip_remarks();
  if (trim(ahead.take_line()).starts_with("#: graph")) {
    read_own_list(text, graph);
    return {};
  }
  const Lexer start = text;
  const std::vector<Row> rows = take_part(text, parts);
  const std::size_t headings = std::max(count_headings(rows), least_headings);
  const Rows body = Rows(rows).subspan(headings);
  const Row* top = headings > 0 ? &rows[headings - 1] : nullptr;
  const bool names_ends = top != nullptr && ends_in_header(*top);
  const bool has_header =
      names_ends || (top != nullptr && !body.empty() && top->size() == body[0].size() &&
                     top->size() > 1 && !is_graph_title(*top) && !order_in_title(*top) &&
                     (text.separator != ' ' || !has_heading_words(*top)));
  Pairs pairs = pairs_in(body, has_header ? top : nullptr, parts == Parts::lines, graph);
  add_pairs(pairs, graph);
  if (parts == Parts::one) heed_comments(start, graph);
  if (!to_integer(rows[0].text))
    heed_titles(Rows(rows).first(headings - (has_header ? 1 : 0)), graph);
  if (has_header && is_punctuation(top->text)) heed_titles({top, 1}, graph);
  if (is_showg_title(rows[0])) graph.object(Fit::foreign);
  if (rows.size() == 1 && !is_label(rows[0][0]) && ends_in_header(rows[0]) && !graph.is_sure) {
    graph.fault({graph.line, "a header with no edges below it"});
  } else if (!std::ranges::all_of(pairs, &Pair::is_lone)) {
    question_edges(body, pairs, names_ends, parts != Parts::one, graph);
  } else if (!graph.is_faulty()) {
    graph.object(pairs.empty() ? Fit::faulty : Fit::misfit, {graph.line, "no line has an edge"});
  }
  return pairs;
}

/// Empty unless the edges are connected.
std::set<std::string> connected_vertices(const Pairs& pairs) {
  std::multimap<std::string_view, std::string_view> links;
  for (const Pair& pair : pairs) links.insert({{pair.from, pair.to}, {pair.to, pair.from}});
  std::set<std::string> reached{pairs[0].from};
  for (std::vector<std::string_view> todo{pairs[0].from}; !todo.empty();) {
    const auto [first, last] = links.equal_range(todo.back());
    todo.pop_back();
    for (auto link = first; link != last; ++link) {
      if (reached.emplace(link->second).second) todo.push_back(link->second);
    }
    links.erase(first, last);
  }
  return links.empty() ? reached : std::set<std::string>{};
}

/// Blocks and lines may be graphs, or only sections of one. Graphs are mostly connected, and take
/// their names from one stock, or else share none.
Claim claim_parts(Lexer text, Parts parts) {
  std::vector<std::set<std::string>> vertices;
  std::map<std::array<std::string, 2>, std::size_t> first_part;
  std::size_t mentions = 0;
  bool repeats = false;
  for (text.skip_remarks(); !text.rest.empty() && text.items < kMostItemsAhead / 4;
       text.skip_remarks()) {
    GraphBuilder scratch(text, text.line);
    const Pairs pairs = read_list(text, scratch, parts);
    if (pairs.empty()) return Claim::none;
    for (const Pair& pair : pairs)
      repeats |= first_part.try_emplace({pair.from, pair.to}, mentions).first->second != mentions;
    mentions += pairs.size();
    vertices.push_back(connected_vertices(pairs));
  }
  if (vertices.size() < 2 || mentions < 2 * vertices.size()) return Claim::none;
  std::ranges::sort(vertices, {}, &std::set<std::string>::size);
  std::set<std::string> all;
  bool nested = true;
  bool apart = parts == Parts::blocks;
  for (const std::set<std::string>& names : vertices) {
    nested = nested && std::ranges::includes(names, all);
    for (const std::string& name : names) apart = all.insert(name).second && apart;
  }
  if (vertices[0].size() > (repeats ? 1 : 2) && (nested || apart)) return Claim::possible;
  return repeats ? Claim::doubtful : Claim::none;
}

}  // namespace

void read_edges(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  read_list(text, graph, Parts::one);
}
void read_edges_under_header(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  read_list(text, graph, Parts::one, 1);
}
void read_edge_blocks(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  read_list(text, graph, Parts::blocks);
}
void read_edge_lines(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  read_list(text, graph, Parts::lines);
}

Claim claims_edge_blocks(const Lexer& text) { return claim_parts(text, Parts::blocks); }
Claim claims_edge_lines(const Lexer& text) { return claim_parts(text, Parts::lines); }

/// A lone number that counts the edges; or words, which edges may doubt.
Claim claims_edges_under_header(const Lexer& text) {
  const std::vector<Row> rows = first_rows(text, 5000);
  if (rows.size() < 2 || count_headings(rows) > 0) return Claim::none;
  if (to_integer(rows[0].text) == std::ssize(rows) - 1) return Claim::possible;
  const auto uses_it = [&](const Row& row) {
    return std::ranges::count(row.words, rows[0].words[0].text, &Cell::text) > 0;
  };
  const auto is_word_alone = [](const Cell& word) {
    return !to_number(word.text) && !is_punctuation(word.text) && !is_range(word.text);
  };
  return std::ranges::all_of(rows[0].words, is_word_alone) &&
                 std::ranges::count_if(rows, uses_it) == 1
             ? Claim::doubtful
             : Claim::none;
}

}  // namespace snakeg
