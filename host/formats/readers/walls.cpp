// A board has # for a wall, and most formats have it for a comment. This tells the two apart, so
// that a board which cannot be read is never taken for comments beside a line of two numbers.
#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

/// Closed at both ends around something else, or of walls and dots alone. Some games draw with %.
bool is_row_of_walls(std::string_view line) {
  const std::string_view wall = line.substr(0, 1);
  return !has_word(line) && !consists_of(line, wall) &&
         (line.ends_with(wall) || (line.size() > 2 && consists_of(line, "#%.")));
}

/// Lines of dashes pass for rules, but not two of one length together.
bool are_rows_of_dashes(std::string_view line, std::string_view next) {
  return line.size() > 2 && line.size() == next.size() && contains(line, '-') &&
         consists_of(line, "-=|+:") && consists_of(next, "-=|+:");
}

}  // namespace

std::optional<std::size_t> find_walls(Lexer text) {
  while (!text.rest.empty()) {
    std::optional<std::size_t> found;
    std::size_t wordless = 0;
    bool is_comment = false;
    // A picture may stand in a comment, after "# " on each line; so may words, in a box.
    bool is_picture = true;
    while (!text.rest.empty()) {
      const std::size_t at = text.line;
      const std::string_view line = trim(text.take_line());
      if (starts_with_one_of(line, "-=|+") &&
          are_rows_of_dashes(line, trim(Lexer(text).take_line())))
        return at;
      if (!starts_with_one_of(line, "#%")) break;
      if (!found && is_row_of_walls(line)) found = at;
      const bool in_words = has_word(line);
      is_comment |= in_words && wordless > 0 && line.ends_with(line[0]);
      is_picture &= in_words || line.size() == 1 || line[1] == ' ';
      // A single line without a dot is a rule, such as #-----#.
      wordless += in_words ? 0 : contains(line, '.') ? 2 : 1;
    }
    if (found && wordless > 1 && !is_comment && !is_picture) return found;
  }
  return std::nullopt;
}

}  // namespace snakeg
