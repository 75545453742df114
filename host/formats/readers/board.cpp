// Boards drawn as text, with . or a blank for a cell and # for a wall, or as MovingAI's maps. Cells
// are joined to those above, below and beside them. An empty line parts one board from the next.
#include "formats/readers/nauty_lines.hpp"
#include "formats/readers/rows.hpp"
#include "graph/cells.hpp"

namespace snakeg {
namespace {

struct Drawing {
  std::vector<std::string_view> rows;
  /// As a line above it gives them: two sides in either order, or the one side of a square.
  std::vector<std::int64_t> sizes;
  std::size_t sizes_line = 0;
};

/// In words, where letters may also stand on squares, as a snake does, or spell graph6.
bool is_caption(std::string_view line) {
  Lexer words{line.substr(line.starts_with("# ") ? 2 : 0, kLongestGraphName)};
  if (!has_word(line) || is_digit(line[0]) || holds_graph(line) ||
      std::ranges::count_if(words.rest, [](char c) { return contains("#.", c); }) > 1)
    return false;
  for (; !words.rest.empty() && line[0] != '#'; words.skip_space()) {
    if (const std::string_view word = words.take_word(); word.size() > 3 && is_code(word))
      return false;
  }
  return true;
}

/// Mostly of a board's signs, so that a stray one is named.
bool is_drawn(std::string_view line) {
  const auto signs = std::ranges::count_if(line, [](char c) { return contains(".# ", c); });
  return 2 * signs >= std::ssize(line) && std::ranges::none_of(line, is_digit) &&
         std::ranges::count_if(line, is_letter) <= 2;
}

/// "5 7", "5,7", "5x7" or "5".
std::vector<std::int64_t> sizes_in(std::string_view line) {
  std::string text(trim(line).substr(0, 32));
  std::ranges::replace(text, 'x', ' ');
  std::vector<std::int64_t> sizes = integers(split_cells(text, kAnyGap));
  if (sizes.size() == 1) sizes.push_back(sizes[0]);
  return sizes.size() == 2 ? sizes : std::vector<std::int64_t>{};
}

/// A caption names it. A line of blanks is a row only if it is as long as the one beside it.
Drawing take_drawing(Lexer& text, GraphBuilder& graph) {
  constexpr int kMostCaptions = 4;
  int captions = 0;
  Drawing drawing;
  std::vector<std::string_view>& rows = drawing.rows;
  for (Lexer ahead = text; !ahead.rest.empty(); text = ahead) {
    const std::string_view line = ahead.take_line();
    ahead.count_items(1);
    if (rows.empty() && drawing.sizes.empty() && !(drawing.sizes = sizes_in(line)).empty()) {
      drawing.sizes_line = text.line;
      continue;
    }
    const std::size_t width = (rows.empty() ? Lexer(ahead).take_line() : rows[0]).size();
    const bool is_row =
        !is_caption(line) && (!trim(line).empty() || (!line.empty() && line.size() == width));
    if (is_caption(line) && line.size() == width && (!rows.empty() || lower(line) == line) &&
        !contains(line, ' '))
      graph.pass_over({text.line, "{} may be a caption, or a row of the board", cited(line)});
    if (!is_row && !rows.empty()) break;
    if (is_caption(line) && line[0] != '#' && ++captions > kMostCaptions)
      graph.pass_over(
          {text.line, "more than {} lines of words stand above the board", kMostCaptions});
    if (is_caption(line)) graph.name(trim(line.substr(line.find_first_not_of("# "))));
    if (is_row && rows.empty()) graph.line = text.line;
    if (is_row) rows.push_back(line);
  }
  return drawing;
}

/// Beside dots or a closed wall, blanks at the sides are only a margin.
void drop_margins(std::vector<std::string_view>& rows, bool has_dots) {
  const auto has_margin = [&](std::string_view row) {
    return row.find_first_not_of(" \t") == rows[0].find_first_not_of(" \t") &&
           trim(row).size() == trim(rows[0]).size() &&
           (has_dots || (trim(row).starts_with('#') && trim(row).ends_with('#')));
  };
  if (std::ranges::all_of(rows, has_margin)) std::ranges::transform(rows, rows.begin(), trim);
}

struct Signs {
  std::string_view cells, walls, legend;
};

void add_cells(const Drawing& drawing, const Signs& signs, GraphBuilder& graph) {
  const std::vector<std::string_view>& rows = drawing.rows;
  const auto is_cell = [&](char c) { return contains(signs.cells, c); };
  std::int64_t cells = 0;
  for (const std::string_view row : rows) cells += std::ranges::count_if(row, is_cell);
  if (cells > kVertexLimit) return graph.numbered_vertices(0, cells, graph.line);
  for (int r = 0; r < std::ssize(rows) && !graph.is_faulty(); ++r) {
    const std::string_view row = rows[r];
    const std::size_t line = graph.line + r;
    const std::size_t stray = row.find_first_not_of(std::string(signs.cells).append(signs.walls));
    if (stray != kNowhere)
      graph.fault({line, "{}, and not {}", signs.legend, cited(row.substr(stray, 1))});
    if (row.size() != rows[0].size())
      graph.fault(
          {line, "a row of {} squares in a board of {} columns", row.size(), rows[0].size()});
    for (int c = 0; c < std::ssize(row) && !graph.is_faulty(); ++c) {
      if (!is_cell(row[c])) continue;
      const std::string name = cell_name({r + 1, c + 1});
      graph.vertex(name, line);
      if (c > 0 && is_cell(row[c - 1])) graph.edge(cell_name({r + 1, c}), name, line);
      if (r > 0 && is_cell(rows[r - 1][c])) graph.edge(cell_name({r, c + 1}), name, line);
    }
  }
  if (graph.order() == 0) return graph.fault({graph.line, "expected a board with a cell"});
  const std::vector<std::int64_t> found{std::ssize(rows), std::ssize(rows[0])};
  if (!drawing.sizes.empty() && !std::ranges::is_permutation(drawing.sizes, found)) {
    graph.fault({drawing.sizes_line, "this line promises {} by {} squares, found {} by {}",
                 drawing.sizes[0], drawing.sizes[1], found[0], found[1]});
  }
}

/// The lines "type T", "height H", "width W" and "map", and then the rows. Swamp can be entered.
/// Water cannot be entered from land but can be left, which no undirected graph shows.
void read_movingai_map(Lexer& text, GraphBuilder& graph) {
  Drawing drawing{.sizes_line = text.line + 1};
  for (std::string_view key; key != "map"; text.count_items(1)) {
    const std::size_t at = text.line;
    Lexer line{trim(text.take_line())};
    key = line.take_word();
    const std::string_view value = trim(line.rest);
    if (is_one_of(key, {"height", "width"}) && to_integer(value)) {
      drawing.sizes.push_back(to_integer(value).value_or(0));
    } else if (key == "type" ? !is_one_of(value, {"octile", "tile"})
                             : key != "map" || !value.empty() || drawing.sizes.size() != 2) {
      throw LineError({at, "a map starts with type octile, its height, its width and \"map\""});
    }
  }
  for (graph.line = text.line; !text.rest.starts_with("type "); text.count_items(1)) {
    const std::string_view row = trim(text.take_line());
    if (row.empty()) break;
    drawing.rows.push_back(row);
  }
  add_cells(drawing, {".GS", "@OT", "a map has ., G or S for a cell and @, O or T for a wall"},
            graph);
}

}  // namespace

Claim claims_board(const Lexer& text) {
  Lexer ahead = text;
  GraphBuilder scratch(text, 0);
  const std::vector<std::string_view> rows = take_drawing(ahead, scratch).rows;
  const auto has_cell = [](std::string_view row) {
    return contains(trim(row), '.') || contains(trim(row), ' ') ||
           (row.starts_with(' ') && contains(row, '#'));
  };
  // A ruled comment may stand above any format, so what follows must be a board too.
  const bool is_last = trim(ahead.rest).empty();
  const std::vector<std::string_view> next = take_drawing(ahead, scratch).rows;
  const bool is_board = std::ranges::all_of(rows, is_drawn) &&
                        std::ranges::any_of(rows, has_cell) && std::ranges::all_of(next, is_drawn);
  return is_board && (is_last || !next.empty() || rows[0][0] != '#') ? Claim::marked : Claim::none;
}

void read_board(Lexer& text, GraphBuilder& graph, GraphBuilders& all) {
  if (trim(text.rest).empty()) {
    text.take(kNowhere);
    return all.clear();
  }
  Lexer ahead = text;
  ahead.skip_comments();
  if (ahead.rest.starts_with("type ")) return read_movingai_map(text = ahead, graph);
  Drawing drawing = take_drawing(text, graph);
  std::vector<std::string_view>& rows = drawing.rows;
  if (rows.size() == 1 && drawing.sizes.empty() && Lexer(text).take_if("\n") &&
      Lexer{text.rest.substr(1)}.take_line().size() == rows[0].size())
    graph.doubt({text.line, "this empty line may part two boards, or two rows of one"});
  const bool has_dots =
      std::ranges::any_of(rows, [](std::string_view row) { return contains(row, '.'); });
  drop_margins(rows, has_dots);
  for (std::size_t r = 0; r < rows.size(); ++r) {
    const bool is_rim = r == 0 || r + 1 == rows.size();
    const bool is_open = trim(rows[r]).size() != rows[r].size();
    if (has_dots ? is_open || (is_rim && contains(rows[r], ' '))
                 : is_open && is_rim && contains(rows[r], "###")) {
      graph.doubt(
          {graph.line + r,
           "a blank at the edge may be a cell or not; write . for each cell and # for each wall"});
    }
  }
  add_cells(drawing, {". ", "#", "a board has . or a blank for a cell and # for a wall"}, graph);
}

}  // namespace snakeg
