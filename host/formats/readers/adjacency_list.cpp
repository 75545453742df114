// A vertex and its neighbours to a row: with a colon, as in the House of Graphs and showg, or
// without, as networkx writes them.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "formats/readers/edge_rows.hpp"
#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

/// The vertex comes first.
std::vector<std::string> names_in(const Row& row, std::optional<std::size_t> colon) {
  std::vector<std::string> names;
  std::string_view list = row.text;
  if (colon) {
    const std::string_view head = trim(list.substr(0, *colon));
    const std::vector<Field> words = split_fields(head);
    names.emplace_back(words.size() == 1 ? std::string_view(words[0].text) : head);
    list = trim(list.substr(*colon + 1));
    if (list.ends_with(',') || list.ends_with(';') || list.ends_with('.')) list.remove_suffix(1);
    if ((list.starts_with('[') && list.ends_with(']')) ||
        (list.starts_with('{') && list.ends_with('}'))) {
      list = list.substr(1, list.size() - 2);
    }
  }
  for (Field& field : split_fields(trim(list))) {
    if (!field.text.empty()) names.push_back(std::move(field.text));
  }
  return names;
}

class Lists {
 public:
  Lists(std::size_t line, bool with_colons) : builder_(line), with_colons_(with_colons) {}

  /// False if the row belongs to the next graph.
  bool add(const Row& row) {
    const std::optional<std::size_t> colon = colon_after_head(row);
    if (is_graph_title(row) && (order_in_title(row) || !builder_.has_vertex(row[0]))) {
      if (!heads_.empty() || declared_) return false;
      add_title(row);
      return true;
    }
    if (colon || !with_colons_) return add_list(row, colon);
    // showg ends each list with a semicolon, and wraps the long ones.
    if (open_ && !integers(row).empty()) {
      add_neighbours(names_in(row, std::nullopt), 0, row);
      return true;
    }
    if (!heads_.empty()) return false;
    add_title(row);
    return true;
  }

  GraphBuilder finish(bool sure) {
    if (declared_ && std::cmp_not_equal(heads_.size(), *declared_)) {
      builder_.fault(builder_.line(),
                     fmt::format("this line promises {} vertices, found lists for {}", *declared_,
                                 heads_.size()));
    }
    if (heads_.empty() && !declared_) builder_.fault(builder_.line(), "no adjacency list follows");
    if (declared_ && std::cmp_not_equal(builder_.order(), *declared_)) {
      builder_.fault(builder_.line(), fmt::format("this line promises {} vertices, found {}",
                                                  *declared_, builder_.order()));
    }
    if (!sure) builder_.check_neighbour_lists("adjlist");
    return std::move(builder_);
  }

 private:
  void add_title(const Row& row) {
    const std::optional<std::int64_t> order = to_integer(row.text);
    if (!order && !std::exchange(named_, true)) builder_.name(name_in_title(row));
    if (!declared_) declared_ = order ? order : order_in_title(row);
  }

  bool add_list(const Row& row, std::optional<std::size_t> colon) {
    const std::vector<std::string> names = names_in(row, colon);
    if (names.empty()) return true;
    if (starts_next_graph(names[0], row)) return false;
    if (!heads_.insert(names[0]).second) {
      builder_.fault(row.line, fmt::format("a second list for vertex {}", cited(names[0])));
    }
    if (heads_.size() == 1) first_head_ = names[0];
    head_ = names[0];
    builder_.vertex(head_, row.line);
    add_neighbours(names, 1, row);
    return true;
  }

  void add_neighbours(const std::vector<std::string>& names, std::size_t from, const Row& row) {
    check_items(items_ += names.size(), row.line);
    for (std::size_t i = from; i < names.size(); ++i) builder_.edge(head_, names[i], row.line);
    open_ = !row.text.ends_with(';') && (declared_ || row.text.ends_with(','));
  }

  /// Blank lines alone prove nothing: the numbering starts again, or all before is complete.
  [[nodiscard]] bool starts_next_graph(const std::string& head, const Row& row) const {
    if (heads_.empty()) return false;
    if (head == first_head_ || (row.after_break && heads_.contains(head))) return true;
    const std::optional<std::int64_t> before = to_integer(head_);
    const bool next_number = before && to_integer(head) > before;
    return row.after_break && !next_number && builder_.edge_count() > 1 &&
           builder_.order() == heads_.size();
  }

  GraphBuilder builder_;
  bool with_colons_;
  std::set<std::string> heads_;
  std::string first_head_;
  std::string head_;
  std::optional<std::int64_t> declared_;
  std::size_t items_ = 0;
  bool named_ = false;
  bool open_ = false;
};

}  // namespace

GraphBuilders read_adjacency_list(Text& text) {
  constexpr std::size_t kAhead = 6;
  Text ahead = text;
  const std::vector<Row> top =
      take_rows(ahead, [](const Row& /*row*/, Rows so_far) { return so_far.size() < kAhead; });
  if (top.empty()) {
    text = ahead;
    return {};
  }
  const bool with_colons = std::ranges::any_of(
      top, [](const Row& row) { return colon_after_head(row) && !is_graph_title(row); });
  Lists lists(top[0].line, with_colons);
  bool above = is_digit(top.back().text[0]) && count_headings(top) > 0;
  for (Text before = text; const std::optional<Row> row = take_row(text); before = text) {
    // Words above numbered lists are a heading, with or without a colon.
    above = above && is_letter(row->text[0]);
    if (above && !is_graph_title(*row) && (!with_colons || colon_after_head(*row))) continue;
    if (lists.add(*row)) continue;
    if (text.whole || !text.rest.empty()) text = before;
    break;
  }
  return only(lists.finish(text.format_given));
}

}  // namespace snakeg
