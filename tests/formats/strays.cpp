#include "formats/strays.hpp"

#include <fmt/ranges.h>

#include "support/shell.hpp"

namespace snakeg {
namespace {

using Strays = std::vector<std::string>;

const std::string& one_of(Random& random, const Strays& strays) {
  return strays[random() % strays.size()];
}

/// The places before and after each word.
std::vector<std::size_t> gaps_in(const std::string& line) {
  constexpr std::string_view kBetween = " \t,;|\n";
  // A row may start with an empty cell.
  std::vector<std::size_t> gaps(line.find_first_of("\t,;") == 0 ? 2 : 1);
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (kBetween.find(line[i]) != std::string_view::npos &&
        kBetween.find(line[i - 1]) == std::string_view::npos)
      gaps.push_back(i);
  }
  gaps.push_back(line.size());
  return gaps;
}

void insert_at(std::size_t place, const std::string& stray, char separator, std::string& line) {
  const std::vector<std::size_t> gaps = gaps_in(line);
  line.insert(gaps[std::min(place, gaps.size() - 1)],
              place == 0 ? stray + separator : separator + stray);
}

/// One word, or flags, row numbers, or weights that are none of the vertices.
std::string cell_of_column(Random& random, std::size_t kind, std::size_t row) {
  const std::vector<Strays> kinds{{"to"},        {"-"},           {"red", "blue", "green"},
                                  {"yes", "no"}, {"0.5", "2.25"}, {"40", "75", "99"},
                                  {"oui", "non"}};
  return kind < kinds.size() ? one_of(random, kinds[kind]) : std::to_string(100 + row);
}

}  // namespace

std::string with_stray(Random& random, const std::string& text, const Dialect& dialect) {
  Strays tokens{"junk", "END", "...", "*", "20..25", "n/a"};
  Strays lines{"see below", "Total 99", "#..#\n#..#", "#####\n#   #\n#####", "+-+-+", "My notes:"};
  // In DOT, a number that stands alone is a vertex by the rules of the language.
  if (dialect.name != "DOT") {
    tokens.insert(tokens.end(), {"77", "-1", "2.5"});
    lines.insert(lines.end(), {"47", "70 80", "99 99 99"});
  }
  lines.insert(lines.end(), tokens.begin(), tokens.end());
  const std::size_t found = text.find_first_of("\t,;|", text.rfind('\n') + 1);
  const char separator = found == std::string::npos ? ' ' : text[found];

  Strays rows = split(text + "\n");
  const std::size_t row = random() % rows.size();
  if (const auto way = random() % 3; way == 0) {
    // Most strays stand at the top or at the bottom.
    const std::size_t place = std::array{row, std::size_t{0}, rows.size()}[random() % 3];
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(place), one_of(random, lines));
  } else if (way == 1) {
    const std::size_t place = random() % gaps_in(rows[row]).size();
    insert_at(place, one_of(random, tokens), separator, rows[row]);
  } else {
    const std::size_t kind = random() % (dialect.name == "DOT" ? 4 : 8);
    const std::size_t place = std::array<std::size_t, 3>{0, 1, text.size()}[random() % 3];
    for (std::size_t i = 0; i < rows.size(); ++i)
      insert_at(place, cell_of_column(random, kind, i), separator, rows[i]);
  }
  return fmt::format("{}\n", fmt::join(rows, "\n"));
}

}  // namespace snakeg
