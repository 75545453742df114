#include "formats/readers/text.hpp"

#include <unicode/utf8.h>

#include <bit>
#include <charconv>
#include <cmath>

#include "system/quantities.hpp"

namespace snakeg {

std::size_t space_length(std::string_view text) {
  if (text.empty()) return 0;
  // 0x1a ends a file from DOS.
  if ((text[0] & 0x80) == 0) return text[0] <= ' ' && starts_with_one_of(text, " \t\n\v\f\r\x1a");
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

bool has_word(std::string_view text) {
  std::uint32_t letters = 0;
  for (const char c : text) {
    letters = is_letter(c) ? letters | 1U << (c & 31) : 0;
    if (std::popcount(letters) > 2 || ((c & 0xc0) == 0xc0 && c != '\xe2')) return true;
  }
  return false;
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
  if (is_one_of(text, {"True", "TRUE", "true"})) return 1;
  if (is_one_of(text, {"False", "FALSE", "false"})) return 0;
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

std::string printable(std::string_view text, std::size_t most) {
  std::string shown;
  for (std::size_t end = 0; end < text.size();) {
    const std::size_t start = end;
    const std::size_t fitting = shown.size();
    UChar32 point = 0;
    U8_NEXT(text.data(), end, text.size(), point);
    const std::string_view letter = text.substr(start, end - start);
    if (point == '\t' || point == '\n' || point == '\r') {
      shown += ' ';
    } else if (point < ' ' || (point >= 0x7f && point < 0xa0)) {
      for (const unsigned char byte : letter) shown += fmt::format("\\x{:02x}", byte);
    } else {
      shown += letter;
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
