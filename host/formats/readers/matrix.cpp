// Adjacency matrices: bare, under their order or a title, or with labels on rows, columns or both.
#include "formats/readers/rows.hpp"
#include "formats/readers/vertex_names.hpp"

namespace snakeg {
namespace {

using Entries = std::vector<std::string>;

/// A string of bits has an entry in each.
Entries entries_of(const Row& row) {
  Entries entries;
  const bool is_string =
      row.size() == 1 && consists_of(row[0], "01") && row[0].size() <= kLongestGraphName;
  for (std::size_t i = 0; i < (is_string ? row[0].size() : row.size()); ++i)
    entries.push_back(is_string ? row[0].substr(i, 1) : row[i]);
  return entries;
}

/// Numbers or empty cells, perhaps after a label.
bool is_entries(const Row& row) {
  const auto is_number = [](const Cell& cell) { return cell.text.empty() || to_number(cell.text); };
  return !row[0].empty() && !is_graph_title(row) &&
         std::all_of(row.cells.begin() + (row.size() > 1 ? 1 : 0), row.cells.end(), is_number);
}

/// A lone number is the order, unless it is a row such as "10" above another of its length.
bool is_order(const Row& row, const Row& next) {
  const std::optional<std::int64_t> order = to_integer(row.text);
  return order && (!consists_of(row.text, "01") ||
                   (row.text[0] == '1' && &next != &row && std::ssize(entries_of(next)) == order));
}

bool is_header(const Row& row, const Row& next) {
  if (&next == &row || !is_entries(next) || is_graph_title(row) || row.size() < 2) return false;
  if (next.size() == row.size() + 1) return next[0] == row[0] || !is_entries(row);
  // A row that ends in empty cells is shorter than its header.
  if (row[0].empty() || (!is_entries(row) && next[0] == row[1])) return next.size() <= row.size();
  if (next.size() != row.size()) return false;
  if (!is_entries(row)) return std::ranges::count_if(row.cells, is_bit, &Cell::text) < 2;
  if (!to_number(row[0])) return next[0] == row[1];
  // The numbers of the columns, with none for the rows.
  const std::vector<std::int64_t> numbers = integers(row.words);
  const auto skips = [](std::int64_t a, std::int64_t b) { return b != a + 1; };
  return numbers.size() > 2 && std::ranges::adjacent_find(numbers, skips) == numbers.end() &&
         to_number(next[0]) == 0.0 && std::ranges::all_of(next.cells, is_bit, &Cell::text);
}

/// Any table of numbers fails as a matrix somehow. That is a fault of the matrix only if it is
/// mostly of bits, or is square with zeros down its diagonal.
bool is_like_matrix(const std::vector<MatrixRow>& rows, std::size_t order) {
  std::size_t of_bits = 0;
  std::size_t square = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Entries& entries = rows[i].entries;
    of_bits += entries.size() > 2 && std::ranges::all_of(entries, is_bit) ? 1 : 0;
    square += entries.size() == order && i < order && to_number(entries[i]) == 0.0 ? 1 : 0;
  }
  return 2 * of_bits > rows.size() || square == order;
}

/// Also takes the header below them, if there is one.
std::vector<Row> take_titles(Lexer& text, Entries& names) {
  std::vector<Row> titles;
  while (names.empty() && titles.size() < 8 &&
         (titles.empty() || order_in_title(titles.back()) != 0)) {
    const std::vector<Row> top = first_rows(text, 2);
    if (top.empty()) break;
    const bool is_title =
        (is_letter(top[0].words[0].text[0]) || has_word(top[0][0])) &&
        (is_entries(top[0]) ? top[0].size() <= 2 && entries_of(top.back()).size() > 3 &&
                                  is_bit(top.back()[0].substr(0, 1))
                            : 2 * std::ranges::count_if(top[0].cells, is_bit, &Cell::text) <=
                                  std::ssize(top[0].cells));
    const bool has_order = !is_entries(top[0]) && order_in_title(top[0]);
    if (!has_order && is_header(top[0], top.back())) {
      names = entries_of(top[0]);
    } else if (is_title || has_order ||
               (is_order(top[0], top.back()) &&
                (titles.empty() || !to_integer(titles.back().text)))) {
      titles.push_back(top[0]);
    } else {
      break;
    }
    take_row(text);
  }
  return titles;
}

void check_square(const std::vector<MatrixRow>& rows, std::size_t order, GraphBuilder& graph) {
  for (const auto& [line, entries] : rows) {
    if (entries.size() != order)
      graph.fault({line, "a row of {} entries in a matrix of {} columns", entries.size(), order});
    for (const std::string& entry : entries) {
      if (!to_number(entry)) graph.fault({line, "the entry {} is no number", cited(entry)});
    }
  }
  if (rows.size() != order)
    graph.fault(
        {rows.back().line, "a matrix of {} columns ends after {} rows", order, rows.size()});
}

/// Spreadsheets leave a cell empty where there is no edge, and such cells at the end of a row are
/// not seen. A row that was cut off would break the symmetry.
void fill_empty_cells(std::vector<MatrixRow>& rows, std::size_t order) {
  const auto has_empty = [](const MatrixRow& row) {
    return std::ranges::count(row.entries, "") > 0;
  };
  if (order > kLongestGraphName || std::ranges::none_of(rows, has_empty)) return;
  for (MatrixRow& row : rows) {
    row.entries.resize(std::max(order, row.entries.size()));
    std::ranges::replace(row.entries, std::string(), std::string("0"));
  }
}

/// The rows go into the order of the columns. If their labels differ, they are other things than
/// the columns are, as in the biadjacency matrix of a bipartite graph.
void match_labels(std::vector<MatrixRow>& rows, const Entries& labels, const Entries& names,
                  GraphBuilder& graph) {
  if (labels.size() > kVertexLimit || labels.size() != names.size()) return;
  if (std::ranges::is_permutation(labels, names)) {
    const std::vector<MatrixRow> given = rows;
    for (std::size_t i = 0; i < rows.size(); ++i)
      rows[i] = given[std::ranges::find(labels, names[i]) - labels.begin()];
    return;
  }
  // R writes V1, X1 or [,1] over the column of row 1, and New.York over that of New York.
  const auto is_same = [](const std::string& label, const std::string& name) {
    const std::string word = heading_word(label);
    if (likeness(label) == likeness(name)) return true;
    return !word.empty() && (heading_word(name) == word ||
                             (is_digit(word[0]) && is_one_of(name, {"V" + word, "X" + word})));
  };
  const auto [label, name] = std::ranges::mismatch(labels, names, is_same);
  if (label == labels.end()) return;
  graph.pass_over({rows[label - labels.begin()].line,
                   "the row {} has the column {}; an adjacency matrix has the same labels on both",
                   cited(*label), cited(*name)});
}

}  // namespace

void add_matrix(const std::vector<MatrixRow>& rows, Entries names, GraphBuilder& graph) {
  for (std::size_t v = names.empty() ? 0 : kNowhere; v < rows[0].entries.size(); ++v)
    names.push_back(std::to_string(v));
  const std::size_t order = names.size();
  for (const std::string& name : names) graph.declare(name, {}, graph.line);
  graph.closed = "the columns";
  check_square(rows, order, graph);
  for (std::size_t v = 0; v < order && !graph.is_faulty(); ++v) {
    for (std::size_t u = 0; u <= v; ++u) {
      const double entry = to_number(rows[v].entries[u]).value_or(0);
      const double mirror = to_number(rows[u].entries[v]).value_or(0);
      if ((entry != 0) != (mirror != 0)) {
        graph.fault({rows[v].line,
                     "not symmetric: row {0} column {1} is {2} but row {1} column {0} is {3} "
                     "(counting from 1); undirected graphs only",
                     v + 1, u + 1, entry, mirror});
      }
      if (entry != mirror) graph.doubt({rows[v].line, "an edge has two different weights"});
      if (entry != 0) graph.edge(names[u], names[v], rows[v].line);
      const bool is_multiple = graph.is_multigraph && to_whole_number(rows[v].entries[u]) > 1;
      if (is_multiple) graph.double_edge(names[u], names[v], rows[v].line);
      if (entry == 0 || entry == 1 || (is_multiple && entry == 2)) continue;
      graph.object(
          entry > 0 ? Fit::doubtful : Fit::partial,
          {rows[v].line,
           "the entry {} may be a weight, a distance or, under --multigraph, a number of edges",
           entry});
    }
  }
}

void read_matrix(Lexer& text, GraphBuilder& graph, GraphBuilders& all) {
  if (text.format_given && starts_with_one_of(first_rows(text, 1).at(0).text, "[{"))
    return read_literal(text, graph, all);
  Entries names;
  const std::vector<Row> titles = take_titles(text, names);
  const bool is_empty =
      !titles.empty() && is_showg_title(titles.back()) && order_in_title(titles.back()) == 0;
  const std::vector<Row> top = first_rows(text, 1);
  if (is_empty) return heed_titles(titles, graph);
  if (top.empty()) {
    graph.fault({graph.line, "no matrix follows this line"});
    return graph.object(Fit::foreign);
  }

  const bool is_sparse = names.size() > 1 && (names[0].empty() || names[1] == top[0][0]) &&
                         text.separator != ' ' && top[0].size() < names.size();
  const std::size_t width = is_sparse ? names.size() : entries_of(top[0]).size();
  const bool has_label = width > 1 && !top[0][0].empty() && !to_number(top[0][0]);
  const bool has_corner =
      names.size() == width &&
      (has_label || (!to_number(names[0]) && (names[0].empty() || names[1] == top[0][0])));
  if (has_corner) names.erase(names.begin());
  const bool labelled = names.empty() ? has_label : names.size() < width;
  const std::size_t order = width - (labelled ? 1 : 0);
  std::vector<MatrixRow> rows;
  Entries labels;
  for (const Row& row : take_rows(text, [&](const Row&next, Rows so_far) {
         return so_far.empty() || (so_far.size() < order && !is_showg_title(next));
       })) {
    Entries& entries = rows.emplace_back(MatrixRow{row.line, entries_of(row)}).entries;
    text.count_items(entries.size() - std::min(entries.size(), row.size()));
    if (!labelled) continue;
    labels.push_back(entries[0]);
    entries.erase(entries.begin());
  }
  if (names.empty() && labels.size() == order) names = labels;
  fill_empty_cells(rows, order);
  if (labelled) match_labels(rows, labels, names, graph);
  add_matrix(rows, names, graph);
  heed_titles(titles, graph);
  take_notes(text, graph);
  if (!is_like_matrix(rows, order) || (order == 1 && labelled)) graph.object(Fit::foreign);
}

}  // namespace snakeg
