// Boards drawn as text, with . or a blank for a cell and # for a wall. Cells are joined to those
// above, below and beside them. An empty line parts one board from the next.
#include "formats/readers/reader.hpp"
#include "graph/cells.hpp"

namespace snakeg {
namespace {

using Squares = std::vector<std::string_view>;

bool is_caption(std::string_view line) { return std::ranges::count_if(line, is_letter) > 2; }

/// Mostly of a board's signs, so that a stray one is named.
bool is_drawn(std::string_view line) {
  const auto signs = std::ranges::count_if(line, [](char c) { return contains(".# ", c); });
  return 2 * signs >= std::ssize(line) && std::ranges::none_of(line, is_digit) && !is_caption(line);
}

/// Its first caption names it. A line of blanks is a row only if it is as long as the one beside
/// it.
Squares take_squares(Lexer& text, GraphBuilder& graph) {
  Squares rows;
  for (Lexer ahead = text; !ahead.rest.empty(); text = ahead) {
    const std::string_view line = ahead.take_line();
    const std::size_t width = (rows.empty() ? Lexer(ahead).take_line() : rows[0]).size();
    const bool is_row =
        !is_caption(line) && (!trim(line).empty() || (!line.empty() && line.size() == width));
    if (!is_row && !rows.empty()) break;
    if (is_caption(line)) graph.name(trim(line.substr(line.find_first_not_of("# "))));
    if (is_row && rows.empty()) graph.line = text.line;
    if (is_row) rows.push_back(line);
    ahead.count_items(1);
  }
  return rows;
}

/// Beside dots or a closed wall, blanks at the sides are only a margin.
void drop_margins(Squares& rows, bool has_dots) {
  const auto has_margin = [&](std::string_view row) {
    return row.find_first_not_of(" \t") == rows[0].find_first_not_of(" \t") &&
           trim(row).size() == trim(rows[0]).size() &&
           (has_dots || (trim(row).starts_with('#') && trim(row).ends_with('#')));
  };
  if (std::ranges::all_of(rows, has_margin)) std::ranges::transform(rows, rows.begin(), trim);
}

void add_cells(const Squares& rows, int r, GraphBuilder& graph) {
  const std::size_t line = graph.line + r;
  for (int c = 0; c < std::ssize(rows[r]) && !graph.is_faulty(); ++c) {
    if (rows[r][c] == '#') continue;
    const std::string name = cell_name({r + 1, c + 1});
    graph.vertex(name, line);
    if (c > 0 && rows[r][c - 1] != '#') graph.edge(cell_name({r + 1, c}), name, line);
    if (r > 0 && rows[r - 1][c] != '#') graph.edge(cell_name({r, c + 1}), name, line);
  }
}

}  // namespace

Claim claims_board(const Lexer& text) {
  Lexer ahead = text;
  GraphBuilder scratch(text, 0);
  const Squares rows = take_squares(ahead, scratch);
  const auto has_cell = [](std::string_view row) {
    return contains(trim(row), '.') || contains(trim(row), ' ') ||
           (row.starts_with(' ') && contains(row, '#'));
  };
  // A ruled comment may stand above any format, so what follows must be a board too.
  const bool is_last = trim(ahead.rest).empty();
  const Squares next = take_squares(ahead, scratch);
  const bool is_board = std::ranges::all_of(rows, is_drawn) &&
                        std::ranges::any_of(rows, has_cell) && std::ranges::all_of(next, is_drawn);
  return is_board && (is_last || !next.empty() || rows[0][0] != '#') ? Claim::marked : Claim::none;
}

void read_board(Lexer& text, GraphBuilder& graph, GraphBuilders& all) {
  if (trim(text.rest).empty()) {
    text.take(kNowhere);
    return all.clear();
  }
  Squares rows = take_squares(text, graph);
  const bool has_dots =
      std::ranges::any_of(rows, [](std::string_view row) { return contains(row, '.'); });
  drop_margins(rows, has_dots);
  std::int64_t cells = 0;
  for (const std::string_view row : rows) cells += std::ssize(row) - std::ranges::count(row, '#');
  if (cells > kMaxOrder) return graph.numbered_vertices(0, cells, graph.line);
  for (int r = 0; r < std::ssize(rows); ++r) {
    const std::string_view row = rows[r];
    const std::size_t line = graph.line + r;
    const bool is_rim = r == 0 || r + 1 == std::ssize(rows);
    const bool is_open = trim(row).size() != row.size();
    if (!consists_of(row, ".# "))
      graph.fault({line, "a board has . or a blank for a cell and # for a wall, and not {}",
                   cited(row.substr(row.find_first_not_of(".# "), 1))});
    if (row.size() != rows[0].size())
      graph.fault(
          {line, "a row of {} squares in a board of {} columns", row.size(), rows[0].size()});
    if (has_dots ? is_open || (is_rim && contains(row, ' '))
                 : is_open && is_rim && contains(row, "###")) {
      graph.doubt(
          {line,
           "a blank at the edge may be a cell or not; write . for each cell and # for each wall"});
    }
    add_cells(rows, r, graph);
  }
  if (graph.order() == 0) graph.fault({graph.line, "expected a board with a cell"});
}

}  // namespace snakeg
