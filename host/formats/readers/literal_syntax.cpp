#include "formats/readers/literal_syntax.hpp"

namespace snakeg {
namespace {

Value take_expression(Lexer& text, std::size_t depth);

/// Takes what joins a value to the next, if anything does.
std::optional<Kind> take_link(Lexer& text) {
  Lexer ahead = text;
  ahead.skip_comments();
  // In "[1 -1]" the dash is a sign.
  const std::string_view rest = ahead.rest;
  if (rest.size() != text.rest.size() && rest.size() > 1 && rest[0] == '-' && is_digit(rest[1]))
    return std::nullopt;
  const bool is_arc =
      ahead.take_any({"->", "\\[DirectedEdge]", "\\[Rule]", "\uf3d5", "\uf522", "→"});
  const bool is_edge = !is_arc && ahead.take_any({"<->", "\\[UndirectedEdge]", "\\[TwoWayRule]",
                                                  "\uf3d4", "↔", "--", "-", "–"});
  if (!is_arc && !is_edge && !ahead.take_any({":=", ":", "=>", "="})) return std::nullopt;
  text = ahead;
  return is_arc ? Kind::arc : is_edge ? Kind::edge : Kind::entry;
}

/// Python's bytes are strings too, and its raw strings have no escapes.
std::optional<std::string> take_string(Lexer& text) {
  Lexer ahead = text;
  const bool raw = ahead.take_any({"rb", "br", "r"});
  ahead.take_any({"b", "u"});
  std::optional<std::string> string = ahead.take_quoted(raw ? Escapes::none : Escapes::backslash);
  if (string) text = ahead;
  return string;
}

std::string take_atom(Lexer& text) {
  const std::string_view rest = text.rest;
  const std::string_view word = text.take_while([&](const char& c) {
    const std::size_t i = &c - rest.data();
    const bool exponent =
        i > 1 && (rest[i - 1] | 0x20) == 'e' && is_digit(rest[0]) && is_digit(rest[i - 2]);
    // Letters beyond ASCII, but not its punctuation, arrows and private signs.
    const bool foreign =
        (c & 0x80) != 0 && c != '\xe2' && c != '\xef' && space_length(rest.substr(i)) == 0;
    return is_word_character(c) || c == '.' || foreign ||
           (contains("+-", c) && (i == 0 || exponent)) || (c == '\'' && i > 0);
  });
  if (word.empty())
    throw LineError({text.line, "expected a name, a whole string or a bracket at {}", text.here()});
  return std::string(word);
}

void take_items(Lexer& text, Value& list, std::size_t depth) {
  const char open = text.take(1)[0];
  // MATLAB ends the rows of a matrix with semicolons.
  std::vector<Value> rows;
  for (bool closed = false; !closed;) {
    text.skip_comments();
    if (text.rest.empty())
      throw LineError(
          {list.line, "the {} on this line is never closed: is the text cut off?", open});
    closed = text.take_if(open == '(' ? ")" : open == '[' ? "]" : "}");
    if (!closed && !text.take_if(";")) {
      if (!text.take_if(",")) list.items.push_back(take_expression(text, depth));
    } else if (!list.items.empty() && (!closed || !rows.empty())) {
      Value row{Kind::list, list.items[0].line, "[", std::exchange(list.items, {})};
      rows.push_back(std::move(row.items.size() == 1 ? row.items[0] : row));
    }
  }
  if (!rows.empty()) list.items = std::move(rows);
}

Value take_operand(Lexer& text, std::size_t depth) {
  text.skip_comments();
  text.count_items(1, depth);
  Value found{Kind::list, text.line, std::string(text.rest.substr(0, 1))};
  if (const std::optional<std::string> string = take_string(text))
    return {Kind::atom, found.line, *string, {}, true};
  if (!starts_with_one_of(text.rest, "([{")) {
    found.text = take_atom(text);
    found.kind =
        is_digit(found.text[0]) || !starts_with_one_of(text.rest, "([") ? Kind::atom : Kind::call;
  }
  if (found.kind != Kind::atom) take_items(text, found, depth + 1);
  return found;
}

Value take_expression(Lexer& text, std::size_t depth) {
  Value left = take_operand(text, depth);
  while (const std::optional<Kind> link = take_link(text)) {
    if (*link != left.kind) {
      Value joined{*link, left.line};
      joined.items.push_back(std::move(left));
      left = std::move(joined);
      ++depth;
    }
    left.items.push_back(*link == Kind::entry ? take_expression(text, depth)
                                              : take_operand(text, depth));
  }
  return left;
}

}  // namespace

std::optional<Value> take_value(Lexer& text) {
  for (text.skip_comments(); text.take_any({",", ";"});) text.skip_comments();
  if (text.rest.empty()) return std::nullopt;
  Value value = take_expression(text, 0);
  // The value before ".complement()" or "+ [(0, 1)]" is not the graph that is meant.
  Lexer ahead = text;
  ahead.take_while([](char c) { return c == ' '; });
  if (starts_with_one_of(ahead.rest, ".+*|&^") && trim(Lexer(ahead).take_line()) != ".")
    throw LineError({ahead.line, "nothing is evaluated, so {} is not read", ahead.here()});
  return value;
}

}  // namespace snakeg
