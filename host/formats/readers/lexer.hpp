// The one lexer of all readers: it takes words, strings and comments off the front of a text.
#pragma once

#include "formats/readers/text.hpp"

namespace snakeg {

/// How a string holds its own quote: doubled as in CSV; after a backslash, on one line, as in
/// Python and JSON; after a backslash as in DOT, which has no other escapes; or not at all.
enum class Escapes : std::uint8_t { doubled, backslash, dot, none };

/// Over UTF-8 with plain newlines. A copy looks ahead.
struct Lexer {
  std::string_view rest;
  std::size_t line = 1;
  /// False if the input goes on after `rest`.
  bool whole = true;
  /// The user has named the format, which settles any doubt in its favour.
  bool format_given = false;
  bool multigraph = false;
  /// Between the cells of a row, for the whole input; 0 until it is decided.
  char separator = 0;
  /// Of dreadnaut's vertices. It lasts from one graph to the next.
  std::int64_t first_number = 0;
  /// Of planar_code's numbers. It too lasts.
  bool is_little_endian = false;
  /// Of the graph in hand.
  std::size_t items = 0;
  std::size_t most_items = kMostItems;

  std::string_view take(std::size_t bytes);
  bool take_if(std::string_view start) {
    return rest.starts_with(start[0]) && rest.starts_with(start) && !take(start.size()).empty();
  }
  bool take_any(std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return take_if(start); });
  }
  std::string_view take_while(const auto& test) {
    return take(std::ranges::find_if_not(rest, test) - rest.begin());
  }
  /// Up to a blank.
  std::string_view take_word();
  /// Without its newline.
  std::string_view take_line();
  /// Takes the end mark too, and gives what stood before it. Takes everything if there is none.
  std::optional<std::string_view> take_through(std::string_view end);
  /// Takes nothing unless a string opens here and is closed.
  std::optional<std::string> take_quoted(Escapes escapes);

  void skip_space();
  /// Blanks, and comments after # or //, or between /* */ or (* *).
  void skip_comments();
  /// Whole lines that are blank, ruled or comments. Tells whether there were any.
  bool skip_remarks();
  /// Throws LineError past the limits on one graph.
  void count_items(std::size_t more, std::size_t depth = 0);
  /// What stands here, for a message.
  [[nodiscard]] std::string here() const { return cited(Lexer(*this).take_line()); }
};

}  // namespace snakeg
