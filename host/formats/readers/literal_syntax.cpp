#include "formats/readers/literal_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace snakeg {
namespace {

using Kind = Value::Kind;

constexpr std::string_view kOpening = "([{";
constexpr std::string_view kClosing = ")]}";

class Parser {
 public:
  Parser(Text& text, std::size_t& items) : text_(text), items_(items) {}

  std::optional<Value> top_level() {
    do {
      skip();
    } while (text_.take_if(",") || text_.take_if(";"));
    if (text_.rest.empty()) return std::nullopt;
    return value(0);
  }

 private:
  void skip() {
    for (;;) {
      text_.skip_space();
      if (text_.rest.starts_with('#') || text_.rest.starts_with("//")) {
        text_.take_line();
      } else if (text_.take_if("(*")) {
        text_.take_through("*)");
      } else if (!text_.take_if("\\\n")) {
        return;
      }
    }
  }

  bool take_any(std::initializer_list<std::string_view> marks) {
    return std::ranges::any_of(marks, [&](std::string_view mark) { return text_.take_if(mark); });
  }

  /// Takes what joins a value to the next, if anything does.
  std::optional<Kind> take_link() {
    const Text before = text_;
    skip();
    // In "[1 -1]" the dash is a sign.
    const bool spaced = text_.rest.size() != before.rest.size();
    if (spaced && text_.rest.size() > 1 && text_.rest[0] == '-' && is_digit(text_.rest[1])) {
      return std::nullopt;
    }
    if (take_any({"->", "\\[DirectedEdge]", "\\[Rule]", "\uf3d5", "\uf522", "\u2192"})) {
      return Kind::arc;
    }
    if (take_any({"<->", "\\[UndirectedEdge]", "\\[TwoWayRule]", "\uf3d4", "\u2194", "--", "-",
                  "\u2013"})) {
      return Kind::edge;
    }
    if (take_any({":=", ":", "=>", "="})) return Kind::entry;
    text_ = before;
    return std::nullopt;
  }

  Value value(std::size_t depth) {
    Value left = operand(depth);
    bool linked = false;
    while (const std::optional<Kind> link = take_link()) {
      if (!linked || *link != left.kind) {
        check_nesting(++depth, text_.line);
        Value joined{*link, left.line, {}, {}};
        joined.items.push_back(std::move(left));
        left = std::move(joined);
      }
      linked = true;
      left.items.push_back(*link == Kind::entry ? value(depth) : operand(depth));
    }
    return left;
  }

  Value operand(std::size_t depth) {
    skip();
    check_items(++items_, text_.line);
    Value found{Kind::atom, text_.line, {}, {}};
    if (text_.rest.empty()) throw LineError(text_.line, "the text ends where a value should stand");
    if (kOpening.find(text_.rest[0]) != std::string_view::npos) {
      found.kind = Kind::list;
      found.text = text_.rest[0];
    } else if (take_string(found.text)) {
      return found;
    } else {
      found.text = take_word();
      if (is_digit(found.text[0]) || !starts_with_one_of(text_.rest, "([")) return found;
      found.kind = Kind::call;
    }
    take_items(found, depth + 1);
    return found;
  }

  bool take_string(std::string& content) {
    using Pair = std::pair<std::string_view, std::string_view>;
    for (const auto& [open, close] :
         {Pair("\"", "\""), Pair("'", "'"), Pair("\u201c", "\u201d"), Pair("\u2018", "\u2019")}) {
      if (!text_.take_if(open)) continue;
      while (!text_.take_if(close)) {
        if (text_.rest.empty() || text_.rest[0] == '\n') {
          throw LineError(text_.line, "a string has no closing quote");
        }
        take_character(content);
      }
      return true;
    }
    return false;
  }

  void take_character(std::string& content) {
    if (text_.rest.starts_with("\\u") && text_.rest.size() > 5) {
      const std::string digits = lower(text_.rest.substr(2, 4));
      if (digits.find_first_not_of("0123456789abcdef") == std::string::npos) {
        text_.take(6);
        return append_utf8(std::stoul(digits, nullptr, 16), content);
      }
    }
    if (is_one_of(text_.rest.substr(0, 2), {"\\\\", "\\'", "\\\"", "\\/"})) text_.take(1);
    content += text_.take(1);
  }

  std::string take_word() {
    const std::string_view rest = text_.rest;
    std::size_t end = 0;
    for (; end < rest.size(); ++end) {
      const char c = rest[end];
      const bool exponent =
          end > 1 && (rest[end - 1] | 0x20) == 'e' && is_digit(rest[0]) && is_digit(rest[end - 2]);
      const bool sign = (c == '-' || c == '+') && (end == 0 || exponent);
      // Letters beyond ASCII, but not its punctuation, arrows and private signs.
      const bool foreign =
          (c & 0x80) != 0 && c != '\xe2' && c != '\xef' && space_length(rest.substr(end)) == 0;
      if (!is_word_character(c) && c != '.' && !sign && !foreign && (c != '\'' || end == 0)) break;
    }
    if (end == 0) {
      throw LineError(text_.line, "expected a name, a number or a bracket at " +
                                      cited(rest.substr(0, rest.find('\n'))));
    }
    return std::string(text_.take(end));
  }

  void take_items(Value& list, std::size_t depth) {
    check_nesting(depth, text_.line);
    const char open = text_.take(1)[0];
    const char close = kClosing[kOpening.find(open)];
    // MATLAB ends the rows of a matrix with semicolons.
    std::vector<Value> rows;
    const auto end_row = [&] {
      if (list.items.empty()) return;
      rows.push_back({Kind::list, list.items[0].line, "[", std::exchange(list.items, {})});
    };
    for (skip(); !text_.take_if({&close, 1}); skip()) {
      if (text_.rest.empty()) {
        throw LineError(list.line, fmt::format("the {} on this line is never closed: is the text "
                                               "cut off?",
                                               open));
      }
      if (text_.take_if(";")) {
        end_row();
      } else if (!text_.take_if(",")) {
        list.items.push_back(value(depth));
      }
    }
    if (rows.empty()) return;
    end_row();
    for (Value& row : rows)
      list.items.push_back(std::move(row.items.size() == 1 ? row.items[0] : row));
  }

  Text& text_;
  std::size_t& items_;
};

}  // namespace

std::optional<Value> take_value(Text& text, std::size_t& items) {
  return Parser(text, items).top_level();
}

}  // namespace snakeg
