// An edge to a row, with data in further columns.
#include "formats/readers/edge_rows.hpp"

namespace snakeg {
namespace {

class Columns {
 public:
  Columns(Rows body, const Row* header, GraphBuilder& graph) : header_(header), graph_(graph) {
    for (const Row& row : body) {
      if (row.size() - std::ranges::count(row.cells, "", &Cell::text) > 1) rows_.push_back(&row);
    }
    const bool named = !rows_.empty() && find_ends(*rows_[0]);
    for (const Row& row : body) add(row);
    if (graph.is_faulty() || rows_.empty()) return;
    for (const Pair& pair : pairs) names_.insert({pair.from, pair.to});
    if (!named) question_rows(*rows_[0]);
    if (!named) question_header();
    if (!named && !data_in(*rows_[0]).empty()) question_table(*rows_[0]);
    const std::size_t width =
        std::max(std::ranges::max(rows_, {}, &Row::size)->size(), named ? header->size() : 0);
    for (std::size_t i = 0; i < std::min<std::size_t>(width, kMaxOrder); ++i) {
      if (i != from_ && i != to_ && (!is_numbering(i) || (i > to_ && heading(i) == "edge")))
        weigh_column(i, named);
    }
  }

  Pairs pairs;

 private:
  [[nodiscard]] std::string heading(std::size_t i) const {
    return header_ != nullptr ? heading_word((*header_)[i - shift_]) : "";
  }
  [[nodiscard]] bool is_numbering(std::size_t i) const {
    return heading(i).empty()
               ? i <= from_
               : is_one_of(heading(i), {"id", "index", "key", "row", "no", "edge", "unnamed0"});
  }
  [[nodiscard]] std::span<const Cell> data_in(const Row& row) const {
    return std::span(row.cells).subspan(std::min(to_ + 1, row.size()));
  }

  /// Tells whether the header shows where they are.
  bool find_ends(const Row& first) {
    while (from_ + 2 < first.size() && first[from_].empty()) to_ = ++from_ + 1;
    if (header_ == nullptr) return false;
    // R and pandas print no heading over their row numbers.
    const bool is_wider = first.size() == header_->size() + 1;
    shift_ =
        is_wider && (header_->is_indented || (first[0] == "1" && first.cells[0].quoted)) ? 1 : 0;
    if (const auto ends = ends_in_header(*header_)) {
      std::tie(from_, to_) = std::pair(ends->first + shift_, ends->second + shift_);
      return !is_wider || shift_ > 0 || to_ != from_ + 1;
    }
    const bool is_numbered = first.size() >= from_ + 3 && is_numbering(from_);
    if (is_numbered) to_ = ++from_ + 1;
    return is_numbered;
  }

  void add(const Row& row) {
    const bool is_lone = row.size() == 1 || (row.size() == from_ + 1 && row[from_ - 1].empty());
    const std::size_t from = is_lone ? row.size() - 1 : from_;
    const std::size_t to = is_lone ? from : to_;
    if (row[from].empty() || row[to].empty()) {
      return graph_.fault({row.line, "an edge needs two ends, and a cell for one is empty"});
    }
    for (const std::size_t end : {from, to}) check_name(row.cells[end], row.line, graph_);
    // Gephi has a column for the type of each edge.
    const bool is_arc = std::ranges::any_of(row.cells, [](const Cell& cell) {
      return is_one_of(cell.text, {"Directed", "directed"});
    });
    pairs.push_back({row[from], row[to], row.line,
                     is_lone  ? Pair::Kind::lone
                     : is_arc ? Pair::Kind::arc
                              : Pair::Kind::edge});
  }

  /// A table of vertices may also have two columns.
  void question_header() {
    for (const std::size_t end : {from_, to_}) {
      if (!names_weights(heading(end)) &&
          !is_one_of(heading(end), {"degree", "color", "colour", "community", "group", "class"}))
        continue;
      graph_.pass_over({header_->line, "{} is no end of an edge; call the ends source and target",
                        cited(heading(end))});
    }
  }

  /// Without a header, further cells may be vertices too.
  void question_rows(const Row& first) {
    for (const Row* row : rows_) {
      const Cell& last = (row->size() > first.size() ? *row : first).cells.back();
      if (header_ == nullptr && row->size() != first.size() &&
          (!last.is_data() || to_integer(last.text))) {
        return graph_.misfit(
            {row->line, "a row of {} cells among rows of {}", row->size(), first.size()});
      }
      for (const Cell& cell : data_in(*row)) {
        if (cell.is_data() || cell.text.empty()) continue;
        if (names_.contains(cell.text))
          graph_.misfit({row->line, "{} is a third vertex in this row", cited(cell.text)});
        if (header_ == nullptr) check_name(cell, row->line, graph_);
      }
    }
  }

  /// Tables of other kinds also have two names and then more in each row.
  void question_table(const Row& first) {
    const auto all_rows = [&](const auto& test) {
      std::size_t i = 0;
      return std::ranges::all_of(
          rows_, [&](const Row* row) { return !data_in(*row).empty() && test(*row, i++); });
    };
    const auto number = [&](const Row& row) {
      return to_integer(row[from_].substr(row[from_].find_last_not_of(kDigits) + 1));
    };
    const auto kind = [](const Cell& cell) {
      return std::pair(cell.is_data(), to_integer(cell.text).has_value());
    };
    const auto is_name = [&](const Cell& cell) { return names_.contains(cell.text); };
    NeighbourLists numbers;
    for (const Row* row : rows_) numbers.push_back(integers(row->words));
    const bool is_one = rows_.size() == 1;
    const bool counts_up = !is_one && all_rows([&](const Row& row, std::int64_t i) {
      return row[to_] != row[to_ + 1] && kind(row.cells[to_]) == kind(row.cells[to_ + 1]) &&
             number(row) == number(first).value_or(-2) + i;
    });
    const bool is_matrix = !is_one && all_rows([&](const Row& row, std::size_t i) {
      return std::ranges::all_of(row.cells, is_bit, &Cell::text) ||
             (row.size() == rows_.size() && to_number(row[i]) == 0.0 && row[0] == first[i]);
    });
    const bool is_wide = data_in(first).size() > 1 && !first[to_ + 1].starts_with('{');
    const bool of_names =
        all_rows([&](const Row& row, auto) { return std::ranges::all_of(data_in(row), is_name); });
    const bool may_be_lists = is_one || of_names || counts_up || may_list_vertices(numbers) ||
                              ((*rows_[1])[0] == first[0] && (*rows_[1])[1] == first[1]);
    if (is_matrix || (is_wide && may_be_lists) || (is_one && !first.cells.back().is_data())) {
      graph_.misfit(
          {first.line, "the later cells may be vertices or data; name the columns in a header"});
    } else if (counts_up) {
      graph_.pass_over(
          {first.line,
           "the first column may hold row numbers; if so, add the header \"id source target\""});
    } else if (may_list_vertices(numbers)) {
      graph_.pass_over(
          {first.line,
           "the third cells may be vertices, or weights; name the columns in a header"});
    }
  }

  /// A column of zeros and ones says which pairs are edges, if its heading says so.
  void weigh_column(std::size_t i, bool ends_are_named) {
    const std::string title = heading(i);
    std::vector<Triple> column;
    std::set<std::string_view> values;
    for (const Row* row : rows_) {
      const std::string& text = (*row)[i];
      values.insert(text);
      // networkx writes {'weight': 0}.
      for (Lexer rest{text}; text.starts_with('{') && contains(rest.rest, ':');) {
        const std::string_view key = rest.take_through(":").value_or("");
        const std::string_view value = trim(rest.take(rest.rest.find_first_of(",}")));
        check_attribute(key, value, row->line, graph_);
      }
      const bool is_known =
          text.starts_with('{') || is_one_of(lower(text), {"directed", "undirected"});
      if (!is_known) column.push_back({(*row)[from_], (*row)[to_], text, row->line});
    }
    if (title == "graph" && values.size() > 1)
      graph_.misfit({header_->line, "a column names several graphs"});
    if (names_flags(title) && std::ranges::all_of(values, is_bit)) return drop_absent(column);
    if (names_flags(title) && values.size() == 1 && values.contains(""))
      graph_.pass_over(
          {header_->line, "the column {} is empty, so no row may be an edge", cited(title)});
    const auto is_row_number = [&](const Triple& row) {
      return to_integer(row.datum) == &row - column.data();
    };
    if (ends_are_named && title.empty() && std::ranges::all_of(column, is_row_number)) return;
    check_column(title, column, graph_);
    const auto stem = [](const std::string& word) { return word.substr(0, word.size() - 1); };
    // As in "v1 v2 v3".
    const bool is_like_end = title.size() > 1 && stem(title) == stem(heading(to_));
    if (ends_are_named && !title.empty() && !is_like_end) return;
    const bool has_vertex =
        std::ranges::any_of(values, [&](std::string_view text) { return names_.contains(text); });
    if (may_be_end(column) ||
        (has_vertex && (is_like_end || (values.contains("") && !names_weights(title))))) {
      graph_.pass_over({rows_[0]->line,
                        "column {} may hold ends of edges; name the columns in a header, such as "
                        "\"source target weight\"",
                        i + 1});
    }
  }

  void drop_absent(std::span<const Triple> flags) {
    auto pair = pairs.begin();
    for (const Triple& row : flags) {
      while (pair->line != row.line) ++pair;
      if (to_number(row.datum) == 0.0) pair->kind = Pair::Kind::absent;
    }
  }

  const Row* header_;
  GraphBuilder& graph_;
  /// Those with more than one name.
  std::vector<const Row*> rows_;
  std::set<std::string_view> names_;
  std::size_t from_ = 0, to_ = 1, shift_ = 0;
};

}  // namespace

Pairs pairs_in_columns(Rows body, const Row* header, GraphBuilder& graph) {
  return Columns(body, header, graph).pairs;
}

}  // namespace snakeg
