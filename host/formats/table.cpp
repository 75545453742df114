#include "formats/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "graph/sparse6.hpp"

namespace snakeg {

std::string json_string(std::string_view text) {
  const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, plain)) return std::string(1, '"').append(text).append(1, '"');
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void Table::begin_cell(std::string_view key) {
  if (json_) {
    rows_.append(in_row_ ? ",\"" : "{\"").append(key).append("\":");
  } else {
    if (in_row_) rows_ += '\t';
    if (!has_header_) header_.append(in_row_ ? "\t" : "").append(key);
  }
  in_row_ = true;
}

void Table::add_literal(std::string_view key, std::string_view literal) {
  begin_cell(key);
  rows_ += literal;
}

void Table::add(std::string_view key, std::string_view text) {
  if (json_) return add_literal(key, json_string(text));
  begin_cell(key);
  // A spreadsheet would run a cell that starts with one of these as a formula.
  if (text.size() > 1 && text.find_first_of("=+-@\"") == 0) rows_ += '\'';
  for (const char c : text) {
    if (c == '\\') {
      rows_ += "\\\\";
    } else if (c == '\t' || c == '\n' || c == '\r') {
      rows_ += c == '\t' ? "\\t" : c == '\n' ? "\\n" : "\\r";
    } else if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') {
      rows_ += fmt::format("\\x{:02x}", static_cast<int>(c));
    } else {
      rows_ += c;
    }
  }
}

void Table::add_word(std::string_view key, std::string_view word) {
  begin_cell(key);
  json_ ? rows_.append(1, '"').append(word).append(1, '"') : rows_.append(word);
}

void Table::add_graph6(std::string_view key, std::string_view graph6) {
  if (json_) return add(key, graph6);
  on_terminal_ ? add_literal(key, abridged(graph6)) : add_literal(key, graph6);
}

void Table::add(std::string_view key, double number) {
  if (!std::isfinite(number)) return add_missing(key);
  add_literal(key, fmt::format("{:.4g}", number));
}

void Table::end_row() {
  rows_ += json_ ? "}\n" : "\n";
  if (!json_ && !has_header_) header_ += '\n';
  has_header_ = true;
  in_row_ = false;
}

std::string Table::take_rows() { return std::exchange(rows_, {}); }

}  // namespace snakeg
