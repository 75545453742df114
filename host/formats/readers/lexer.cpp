#include "formats/readers/lexer.hpp"

#include <unicode/unistr.h>

namespace snakeg {
namespace {

/// An escape that means nothing stays, as in Python.
void take_escape(Lexer& text, std::string& content) {
  std::size_t length = 0;
  // A run of them, since a letter may take two.
  while (text.rest.substr(length).starts_with("\\u") && length + 6 <= text.rest.size() &&
         consists_of(text.rest.substr(length + 2, 4), "0123456789abcdefABCDEF")) {
    length += 6;
  }
  if (length > 0) {
    icu::UnicodeString::fromUTF8(text.take(length)).unescape().toUTF8String(content);
  } else if (text.take_any({"\\r\\n", "\\n"})) {
    content += '\n';
  } else {
    if (starts_with_one_of(text.rest.substr(1), "\\'\"/")) text.take(1);
    content += text.take(1);
  }
}

/// Gives the quote that closes it.
std::string_view take_opening_quote(Lexer& text) {
  if (starts_with_one_of(text.rest, "\"'")) return text.take(1);
  return text.take_if("\u201c") ? "\u201d" : text.take_if("\u2018") ? "\u2019" : "";
}

}  // namespace

std::string_view Lexer::take(std::size_t bytes) {
  const std::string_view taken = rest.substr(0, bytes);
  rest.remove_prefix(taken.size());
  line += std::ranges::count(taken, '\n');
  return taken;
}

std::string_view Lexer::take_word() {
  return take_while([&](const char& c) { return space_length({&c, rest.end()}) == 0; });
}

std::string_view Lexer::take_line() {
  const std::string_view taken = rest.substr(0, rest.find('\n'));
  rest.remove_prefix(taken.size());
  take(1);
  return taken;
}

std::optional<std::string_view> Lexer::take_through(std::string_view end) {
  const std::string_view taken = take(rest.find(end));
  return take_if(end) ? std::optional(taken) : std::nullopt;
}

std::optional<std::string> Lexer::take_quoted(Escapes escapes) {
  if (rest.empty() || is_word_character(rest[0])) return std::nullopt;
  Lexer text = *this;
  const std::string_view close = take_opening_quote(text);
  // Bounded, lest a row of quotes that never close take quadratic time.
  const std::size_t most = escapes == Escapes::doubled ? 4 * kLongestGraphName : kLongestGraph;
  for (std::string content; !close.empty() && !text.rest.empty() && content.size() < most;) {
    if (text.take_if(close)) {
      if (escapes != Escapes::doubled || !text.take_if(close)) {
        *this = text;
        return content;
      }
      content += close;
    } else if (escapes == Escapes::backslash && text.rest[0] == '\n') {
      break;
    } else if (escapes == Escapes::backslash && text.rest[0] == '\\') {
      take_escape(text, content);
    } else if (escapes != Escapes::dot || !text.take_if("\\\n")) {
      const bool escaped = escapes == Escapes::dot && Lexer(text).take_any({"\\\"", "\\\\"});
      content += text.take(escaped ? 2 : 1).back();
    }
  }
  return std::nullopt;
}

void Lexer::count_items(std::size_t more, std::size_t depth) {
  if (depth > kDeepestNesting) throw LineError({line, "nesting deeper than {} levels", depth - 1});
  if ((items += more) <= most_items) return;
  throw LineError({line, "more than {} items in one graph, which is the limit{}", most_items,
                   most_items < kMostItems ? " unless --format names the format" : ""});
}

bool Lexer::skip_remarks() {
  for (bool any = false;; any = true, take_line()) {
    const std::string_view next = trim(Lexer(*this).take_line());
    // A spreadsheet's error would pass for a comment, and its edge be lost.
    if (Lexer{next}.take_any(
            {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"})) {
      throw LineError({line, "the row starts with a spreadsheet's error: {}", cited(next)});
    }
    if (!format_given && Lexer{next}.take_any({"#: vertices ", "#: double "}))
      throw LineError({line, "this line is read only under a line \"#: graph\""});
    const bool is_ruled =
        next.size() > 2 && consists_of(next, "-=|+: ") && !consists_of(next, "| ");
    const bool is_remark =
        Lexer{next}.take_any({"#", "%", "//", "sep="}) || is_ruled || consists_of(next, ",; \t");
    if (rest.empty() || !is_remark || next.starts_with("#: graph")) return any;
  }
}

void Lexer::skip_space() {
  while (const std::size_t length = space_length(rest)) take(length);
}

void Lexer::skip_comments() {
  for (skip_space();; skip_space()) {
    if (take_any({"#", "//"})) {
      take_line();
    } else if (rest.starts_with("/*") || rest.starts_with("(*")) {
      take_through(take(2) == "/*" ? "*/" : "*)");
    } else if (!take_if("\\\n")) {
      return;
    }
  }
}

}  // namespace snakeg
