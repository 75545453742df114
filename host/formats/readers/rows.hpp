// Lines cut into cells, and the titles above them, for edge lists, adjacency lists and matrices.
#pragma once

#include "formats/readers/edge_data.hpp"

namespace snakeg {

/// As a separator: every usual one at once, and with them dashes, colons and arrows.
inline constexpr char kAnyGap = '*';

struct Cell {
  std::string text;
  /// What stands before it: a separator; '_' for several blanks; '-' for a dash; '>' for an arrow.
  char gap = 0;
  bool quoted = false;

  [[nodiscard]] bool is_linked() const { return gap == '-' || gap == '>' || gap == ':'; }
  /// A number or a bracket, where a word might be a vertex.
  [[nodiscard]] bool is_data() const { return to_number(text) || starts_with_one_of(text, "{[("); }
};
using Cells = std::vector<Cell>;

/// A blank as the separator stands for any run of blanks. Quotes and brackets keep a cell together.
/// It stops once it has more than `most`.
Cells split_cells(std::string_view line, char separator, std::size_t most = kMostItemsToRecognise);
/// Empty unless all are integers, without links.
std::vector<std::int64_t> integers(const Cells& words);

struct Row {
  std::size_t line = 0;
  std::string_view text;
  /// At the separator of the file, and at any gap. Neither is empty, nor ends with an empty cell.
  Cells cells, words;
  /// A blank line or a comment stands before it.
  bool after_break = false;
  bool is_indented = false;
  std::size_t tabs = 0;

  [[nodiscard]] std::size_t size() const { return cells.size(); }
  /// Empty past the end, as in a spreadsheet, since rows may differ in width.
  const std::string& operator[](std::size_t i) const {
    static const std::string blank;
    return i < size() ? cells[i].text : blank;
  }
};
using Rows = std::span<const Row>;

/// Passes over blank lines and comments. Empty at the end.
std::optional<Row> take_row(Lexer& text);

/// Takes rows while `belongs(row, rows so far)`.
std::vector<Row> take_rows(Lexer& text, const auto& belongs) {
  std::vector<Row> rows;
  for (Lexer before = text; std::optional<Row> row = take_row(text); before = text) {
    if (!belongs(*row, Rows(rows))) {
      // A row at the end of a window may be a part of one, which says nothing.
      before.separator = text.separator;
      if (text.whole || !text.rest.empty()) text = before;
      break;
    }
    rows.push_back(std::move(*row));
  }
  return rows;
}

/// They stay in the text.
inline std::vector<Row> first_rows(Lexer text, std::size_t most) {
  return take_rows(text, [&](auto&, Rows so_far) {
    return so_far.size() < most && text.items < kMostItemsAhead;
  });
}

/// Short or numbered, as names of vertices are, and most words are not.
bool is_label(const std::string& name);
/// A name without quotes holds no separator, no sign of another syntax and no half of a bracket.
void check_name(const Cell& name, std::size_t line, GraphBuilder& graph);

/// Whether a line that has words also has graph6 or a typed value, and so is no title.
bool holds_graph(std::string_view line);
/// A line that starts with the word "graph", and so starts one.
bool is_graph_title(const Row& row);
/// As showg writes it: "Graph 1, order 6."
inline bool is_showg_title(const Row& row) {
  return is_graph_title(row) && contains(row.text, ", order ");
}
/// The n of "order n", "N=n", "vertices: n" or "n vertices".
std::optional<std::int64_t> order_in_title(const Row& row);
/// The columns of a pair of words such as "source" and "target".
std::optional<std::pair<std::size_t, std::size_t>> ends_in_header(const Row& row);
/// Whether the row has a word that vertices are not called.
bool has_heading_words(const Row& row);
/// How many rows at the top cannot be edges or vertices of the list below them.
std::size_t count_headings(Rows rows);
/// Once the graph is whole: titles name it, and they or rows of "n" or "n m" may count it.
void heed_titles(Rows titles, GraphBuilder& graph);

/// A property in words and its one value, as "Girth: 5".
bool is_note(const Row& row);
/// Takes the notes under a graph that is whole, and holds it to any counts among them.
void take_notes(Lexer& text, GraphBuilder& graph);

}  // namespace snakeg
