// What all readers share: the limits, and words and numbers.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "snakeg/error.hpp"

namespace snakeg {

/// A graph on 16,384 vertices takes 22 MiB as graph6.
inline constexpr std::size_t kLongestGraph = 24 << 20;
inline constexpr std::size_t kLongestLine = kLongestGraph;
/// Cells, values or tags in one graph. Each costs some 100 bytes while the graph is read.
inline constexpr std::size_t kMostItems = 1'100'000;
/// A text whose format is not known is read in a dozen ways, so it may have fewer.
inline constexpr std::size_t kMostItemsToRecognise = 250'000;
/// A look ahead, at how the rows are written, ends after so many.
inline constexpr std::size_t kMostItemsAhead = 100'000;
inline constexpr std::size_t kDeepestNesting = 32;
inline constexpr std::size_t kLongestVertexName = 256;
inline constexpr std::size_t kLongestGraphName = 1024;
inline constexpr std::size_t kNowhere = std::string_view::npos;
inline constexpr std::string_view kDigits = "0123456789";
inline constexpr std::string_view kLineTooLong = "line longer than 24 MiB, which is the limit";

struct Remark {
  Remark() = default;
  template <class... Parts>
  Remark(std::size_t at, fmt::format_string<Parts...> pattern, Parts&&... parts)
      : line(at), text(fmt::format(pattern, std::forward<Parts>(parts)...)) {}

  std::size_t line = 0;
  std::string text;
};

/// A fault whose line is known, and whose file is not.
struct LineError : InputError {
  explicit LineError(const Remark& cause) : InputError(cause.text), line(cause.line) {}
  std::size_t line;
};

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_word_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_word(std::string_view s) { return std::ranges::all_of(s, is_word_character); }
constexpr bool contains(std::string_view text, const auto& part) {
  return text.find(part) != kNowhere;
}
constexpr bool consists_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == kNowhere;
}
constexpr bool starts_with_one_of(std::string_view text, std::string_view characters) {
  return !text.empty() && contains(characters, text[0]);
}
constexpr bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

/// The bytes of the blank at the front, or 0. Pasted and joined files hold more kinds than ASCII.
std::size_t space_length(std::string_view text);
std::string_view trim(std::string_view text);
std::string lower(std::string_view text);
/// Three different letters in a run, or letters beyond ASCII, as a drawing seldom has them.
bool has_word(std::string_view text);

std::optional<std::int64_t> to_integer(std::string_view text);
/// Also a truth value, as Python, R or a spreadsheet writes it.
std::optional<double> to_number(std::string_view text);
/// Also "3.0" and "3.0e+00", as NumPy and pandas write integers.
std::optional<std::int64_t> to_whole_number(std::string_view text);
inline bool is_bit(std::string_view s) { return to_number(s) == 0.0 || to_number(s) == 1.0; }

/// Valid UTF-8 that cannot steer a terminal, cut after about `most` bytes. Stray bytes and control
/// characters are spelled out, as \xe9.
std::string printable(std::string_view text, std::size_t most);
/// Short, printable and in quotes, for a message.
std::string cited(std::string_view text);

}  // namespace snakeg
