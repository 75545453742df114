#include "formats/readers/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "system/quantities.hpp"

namespace snakeg {
namespace {

/// Takes one character of UTF-8, or else one byte.
std::uint32_t take_code_point(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text[0]);
  const std::size_t length = std::countl_one(first);
  bool valid = length >= 2 && length <= 4 && length <= text.size();
  std::uint32_t point = valid ? first & (0x7f >> length) : 0;
  for (std::size_t i = 1; valid && i < length; ++i) {
    valid = (text[i] & 0xc0) == 0x80;
    point = point << 6 | (text[i] & 0x3f);
  }
  valid = valid && point >= 0x80 && point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
  text.remove_prefix(valid ? length : 1);
  return valid ? point : first;
}

}  // namespace

void check_items(std::size_t items, std::size_t line) {
  if (items <= kMostItems) return;
  throw LineError(line, fmt::format("more than {} items in one graph, which is the limit; a graph "
                                    "has at most 64 vertices",
                                    kMostItems));
}

void check_nesting(std::size_t depth, std::size_t line) {
  if (depth <= kDeepestNesting) return;
  throw LineError(
      line, fmt::format("nesting deeper than {} levels, which is the limit", kDeepestNesting));
}

std::string_view Text::take(std::size_t bytes) {
  const std::string_view taken = rest.substr(0, bytes);
  rest.remove_prefix(taken.size());
  line += std::ranges::count(taken, '\n');
  return taken;
}

bool Text::take_if(std::string_view start) {
  if (!rest.starts_with(start)) return false;
  take(start.size());
  return true;
}

std::string_view Text::take_line() {
  const std::string_view taken = rest.substr(0, rest.find('\n'));
  rest.remove_prefix(taken.size());
  take(1);
  return taken;
}

std::optional<std::string_view> Text::take_through(std::string_view end) {
  const std::string_view taken = take(rest.find(end));
  return take_if(end) ? std::optional(taken) : std::nullopt;
}

void Text::skip_space() {
  while (const std::size_t length = space_length(rest)) take(length);
}

std::size_t space_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto first = static_cast<unsigned char>(text[0]);
  constexpr int kDosEndOfFile = 0x1a;
  if (first < 0x80) {
    return first == ' ' || (first >= '\t' && first <= '\r') || first == kDosEndOfFile ? 1 : 0;
  }
  for (const std::string_view space :
       {"\u00a0", "\u2009", "\u200b", "\u202f", "\u3000", "\ufeff"}) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string_view trim(std::string_view text) {
  while (const std::size_t length = space_length(text)) text.remove_prefix(length);
  for (std::size_t length = 1; length <= std::min<std::size_t>(3, text.size()); ++length) {
    if (space_length(text.substr(text.size() - length)) != length) continue;
    text.remove_suffix(length);
    length = 0;
  }
  return text;
}

std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = is_letter(c) ? static_cast<char>(c | 0x20) : c;
  return lowered;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  // Short of the type's range, so that sums of two are safe.
  constexpr std::size_t kMostDigits = 18;
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool fits = error == std::errc{} && end == text.data() + text.size();
  return fits && text.size() <= kMostDigits ? std::optional(number) : std::nullopt;
}

std::optional<double> to_number(std::string_view text) {
  if (const auto integer = to_integer(text)) return static_cast<double>(*integer);
  if (text.starts_with('+')) text.remove_prefix(1);
  return parse_decimal(text);
}

std::optional<std::int64_t> to_whole_number(std::string_view text) {
  // Without a point or a signed exponent, "1e3" may well be a name.
  if (text.find_first_of(".+", 1) == kNowhere) return to_integer(text);
  const std::optional<double> number = to_number(text);
  if (!number || std::abs(*number) > 1e15 || *number != std::floor(*number)) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

void append_utf8(std::uint32_t code_point, std::string& text) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  int tail = code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xff80 >> tail | code_point >> 6 * tail);
  while (tail-- > 0) text += static_cast<char>(0x80 | (code_point >> 6 * tail & 0x3f));
}

std::string printable(std::string_view text, std::size_t most) {
  std::string shown;
  while (!text.empty()) {
    const std::size_t fitting = shown.size();
    const std::uint32_t point = take_code_point(text);
    if (point == '\t' || point == '\n' || point == '\r') {
      shown += ' ';
    } else if (point < ' ' || (point >= 0x7f && point < 0xa0)) {
      shown += fmt::format("\\x{:02x}", point);
    } else {
      append_utf8(point, shown);
    }
    if (shown.size() > most) return shown.substr(0, fitting);
  }
  return shown;
}

std::string cited(std::string_view text) {
  constexpr std::size_t kMostShown = 40;
  return fmt::format("'{}{}'", printable(text, kMostShown), text.size() > kMostShown ? "..." : "");
}

}  // namespace snakeg
