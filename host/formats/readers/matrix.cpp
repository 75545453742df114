// Adjacency matrices: bare, under their order or a title, or with labels on rows, columns or both.
#include "formats/readers/matrix.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

bool is_bit_field(const Field& field) {
  const std::optional<double> entry = matrix_entry(field.text);
  return entry == 0.0 || entry == 1.0;
}

bool is_bit_string(std::string_view text) {
  return !text.empty() && text.find_first_not_of("01") == std::string_view::npos;
}

std::vector<std::string> cells_of(const Row& row) {
  std::vector<std::string> cells;
  if (row.size() == 1 && is_bit_string(row[0]) && row[0].size() <= kMostItems) {
    for (const char c : row[0]) cells.emplace_back(1, c);
  } else {
    for (const Field& field : row.fields) cells.push_back(field.text);
  }
  return cells;
}

bool is_entries(const Row& row) {
  return std::all_of(row.fields.begin() + (row.size() > 1 ? 1 : 0), row.fields.end(),
                     [](const Field& field) { return matrix_entry(field.text).has_value(); }) &&
         !row[0].empty() && !is_graph_title(row);
}

std::optional<Row> peek(Text text) { return take_row(text); }

/// A lone number is the order, unless it is a row such as "10" above another of its length.
std::optional<std::int64_t> order_line(const Row& row, const std::optional<Row>& next) {
  const std::optional<std::int64_t> order = row.size() == 1 ? to_integer(row[0]) : std::nullopt;
  if (!order || !is_bit_string(row[0])) return order;
  if (!next || (row[0].size() > 1 && row[0][0] == '0')) return std::nullopt;
  return order == 0 || std::cmp_equal(cells_of(*next).size(), *order) ? order : std::nullopt;
}

bool is_header(const Row& row, const std::optional<Row>& next) {
  if (!next || !is_entries(*next) || is_graph_title(row) || row.size() < 2) return false;
  if (next->size() == row.size() + 1) return (*next)[0] == row[0] || !is_entries(row);
  if (next->size() != row.size()) return false;
  if (!is_entries(row))
    return row[0].empty() || std::ranges::count_if(row.fields, is_bit_field) < 2;
  if (!matrix_entry(row[0])) return (*next)[0] == row[1];
  // The numbers of the columns, with none for the rows.
  const std::vector<std::int64_t> numbers = integers(row);
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    if (numbers[i] != numbers[i - 1] + 1) return false;
  }
  return numbers.size() > 2 && matrix_entry((*next)[0]) == 0.0 &&
         std::ranges::all_of(next->fields, is_bit_field);
}

struct Layout {
  std::optional<std::int64_t> declared;
  std::vector<std::string> columns;
};

/// Leaves the text at the first row of entries.
Layout take_layout(Text& text, GraphBuilder& builder) {
  Layout layout;
  bool named = false;
  for (Text before = text; layout.declared != 0; before = text) {
    const std::optional<Row> row = take_row(text);
    if (!row) break;
    const std::optional<Row> next = peek(text);
    if (is_header(*row, next)) {
      layout.columns = cells_of(*row);
      break;
    }
    if (const auto order = layout.declared ? std::nullopt : order_line(*row, next)) {
      layout.declared = order;
    } else if (!is_entries(*row) && !is_row_of_bits(*row) &&
               std::ranges::count_if(row->fields, is_bit_field) * 2 <= std::ssize(row->fields)) {
      if (!std::exchange(named, true)) builder.name(name_in_title(*row));
      if (!layout.declared) layout.declared = order_in_title(*row);
    } else {
      text = before;
      break;
    }
  }
  return layout;
}

/// Puts the rows in the order of the columns, if their labels are the same.
void match_rows(std::vector<MatrixRow>& rows, const std::vector<std::string>& labels,
                const std::vector<std::string>& columns) {
  if (labels.size() > kMaxOrder || !std::ranges::is_permutation(labels, columns)) return;
  const std::vector<MatrixRow> given = rows;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i] = given[std::ranges::find(labels, columns[i]) - labels.begin()];
  }
}

void question_weights(const std::vector<std::vector<double>>& values, std::size_t line, bool sure,
                      GraphBuilder& builder) {
  std::size_t nonzero = 0;
  std::size_t weights = 0;
  for (const std::vector<double>& row : values) {
    nonzero += row.size() - std::ranges::count(row, 0.0);
    weights += std::ranges::count_if(row, [](double x) { return x != 0 && x != 1; });
  }
  if (weights == 0 || sure) return;
  if (nonzero + values.size() == values.size() * values.size()) {
    builder.fault(line,
                  "this may be a matrix of distances, or of the weights of a complete graph; "
                  "--format matrix takes every entry but 0 as an edge");
  }
  builder.warn(line, "entries other than 0 and 1 are taken as weights, and each as one edge");
}

}  // namespace

std::optional<double> matrix_entry(std::string_view text) {
  if (is_one_of(text, {"True", "TRUE", "true"})) return 1;
  if (is_one_of(text, {"False", "FALSE", "false"})) return 0;
  return to_number(text);
}

bool is_row_of_bits(const Row& row) {
  if (row.size() == 1) return row[0].size() > 1 && is_bit_string(row[0]);
  return row.size() >= (is_bit_field(row.fields[0]) ? 3U : 4U) &&
         std::all_of(row.fields.begin() + 1, row.fields.end(), is_bit_field);
}

std::vector<std::string> numbers_as_names(std::size_t count) {
  std::vector<std::string> names(count);
  for (std::size_t i = 0; i < count; ++i) names[i] = std::to_string(i);
  return names;
}

void add_matrix(const std::vector<MatrixRow>& rows, const std::vector<std::string>& names,
                bool sure, GraphBuilder& builder) {
  const std::size_t order = names.size();
  for (const std::string& name : names) {
    if (builder.has_vertex(name))
      builder.fault(builder.line(), "two columns are labelled " + cited(name));
    builder.vertex(name, builder.line());
  }
  std::vector<std::vector<double>> values;
  for (const MatrixRow& row : rows) {
    if (row.entries.size() != order) {
      builder.fault(row.line, fmt::format("a row of {} entries in a matrix of {} columns",
                                          row.entries.size(), order));
    }
    values.emplace_back();
    for (const std::string& entry : row.entries) {
      const std::optional<double> value = matrix_entry(entry);
      if (!value) builder.fault(row.line, fmt::format("the entry {} is no number", cited(entry)));
      values.back().push_back(value.value_or(0));
    }
  }
  if (rows.size() != order) {
    builder.fault(rows.empty() ? builder.line() : rows.back().line,
                  fmt::format("a matrix of {} columns ends after {} rows", order, rows.size()));
  }
  for (std::size_t v = 0; v < order && !builder.is_faulty(); ++v) {
    for (std::size_t u = 0; u <= v; ++u) {
      if ((values[v][u] != 0) != (values[u][v] != 0)) {
        builder.fault(rows[v].line,
                      fmt::format("not symmetric: row {0} column {1} is {2} but row {1} column {0} "
                                  "is {3} (counting from 1); undirected graphs only",
                                  v + 1, u + 1, values[v][u], values[u][v]));
      }
      if (values[v][u] != 0) builder.edge(names[u], names[v], rows[v].line);
    }
  }
  question_weights(values, builder.line(), sure, builder);
}

GraphBuilders read_matrix(Text& text) {
  Text ahead = text;
  const std::optional<Row> first = take_row(ahead);
  if (!first) {
    text = ahead;
    return {};
  }
  if (starts_with_one_of(first->text, "[{")) return read_literal(text);
  GraphBuilder builder(first->line);
  Layout layout = take_layout(text, builder);
  if (layout.declared == 0) return only(std::move(builder));
  const std::optional<Row> top = peek(text);
  if (!top) throw LineError(first->line, "no matrix follows " + cited(first->text));

  std::vector<std::string>& names = layout.columns;
  const std::size_t width = cells_of(*top).size();
  const bool has_corner = names.size() == width && (names[0].empty() || names[1] == (*top)[0]) &&
                          !matrix_entry(names[0]);
  if (has_corner || (names.size() == width && !matrix_entry((*top)[0]))) names.erase(names.begin());
  const bool labelled =
      names.empty() ? width > 1 && !matrix_entry((*top)[0]) : names.size() < width;
  const std::size_t order = width - (labelled ? 1 : 0);
  if (layout.declared && std::cmp_not_equal(order, *layout.declared)) {
    builder.fault(top->line, fmt::format("a row of {} entries, where line {} promises {} vertices",
                                         order, first->line, *layout.declared));
  }

  std::vector<MatrixRow> rows;
  std::vector<std::string> labels;
  std::size_t items = 0;
  for (const Row& row : take_rows(text, [&](const Row&next, Rows so_far) {
         return so_far.size() < order && !order_in_title(next);
       })) {
    std::vector<std::string>& cells = rows.emplace_back(MatrixRow{row.line, cells_of(row)}).entries;
    check_items(items += cells.size(), row.line);
    if (!labelled) continue;
    labels.push_back(cells[0]);
    cells.erase(cells.begin());
  }
  if (names.empty()) names = labels.size() == order ? labels : numbers_as_names(order);
  match_rows(rows, labels, names);
  add_matrix(rows, names, text.format_given, builder);
  return only(std::move(builder));
}

}  // namespace snakeg
