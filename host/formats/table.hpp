// Rows of results, as tab-separated text under a header, or as one JSON object a line.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace snakeg {

class Table {
 public:
  /// On a terminal, a cell has only the start of the code of a large graph.
  explicit Table(bool json, bool on_terminal = false) : json_(json), on_terminal_(on_terminal) {}

  /// Any text: it is escaped so that it stays one cell, or one string.
  void add(std::string_view key, std::string_view text);
  void add(std::string_view key, const char* text) { add(key, std::string_view(text)); }
  /// A backslash is a letter in graph6, so a cell keeps it single.
  void add_graph6(std::string_view key, std::string_view graph6);
  /// Quicker than `add`, for a word of the program's own, in which nothing needs escaping.
  void add_word(std::string_view key, std::string_view word);
  void add(std::string_view key, bool flag) { add_literal(key, flag ? "true" : "false"); }
  /// To four significant digits.
  void add(std::string_view key, double number);
  template <std::integral Number>
  void add(std::string_view key, Number number) {
    add_literal(key, std::to_string(number));
  }
  template <class Value>
  void add(std::string_view key, const std::optional<Value>& value) {
    value ? add(key, *value) : add_missing(key);
  }
  void add_missing(std::string_view key) { add_literal(key, json_ ? "null" : "-"); }
  /// Written as it is, so it must be valid JSON, on one line.
  void add_literal(std::string_view key, std::string_view literal);
  void end_row();

  /// The keys of the first row, as a line. Empty for JSON, and until there is a row.
  [[nodiscard]] const std::string& header() const { return header_; }
  /// The rows since the last call.
  std::string take_rows();
  /// The same, for a caller that takes each row as it ends: the table keeps its buffer.
  void move_rows_to(std::string& text) {
    text += rows_;
    rows_.clear();
  }
  /// The header and all rows.
  [[nodiscard]] std::string text() const { return header_ + rows_; }

 private:
  void begin_cell(std::string_view key);

  bool json_;
  bool on_terminal_;
  bool has_header_ = false;
  bool in_row_ = false;
  std::string header_;
  std::string rows_;
};

/// With its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

}  // namespace snakeg
