#include "formats/readers/rows.hpp"

#include "formats/readers/nauty_lines.hpp"
#include "formats/readers/vertex_names.hpp"

namespace snakeg {
namespace {

/// Takes what separates two cells, if that stands here, and gives its kind.
char take_gap(Lexer& line, char separator) {
  if (line.rest.empty() || is_word_character(line.rest[0]) || separator == ' ') return 0;
  if (separator != kAnyGap) return line.take_if({&separator, 1}) ? separator : '\0';
  if (starts_with_one_of(line.rest, ",;|:")) return line.take(1)[0];
  if (line.take_any({"-->", "->", "=>", "\u2192"})) return '>';
  return line.take_any({"<-->", "<->", "---", "--", "-", "–", "—", "−", "↔"}) ? '-' : '\0';
}

/// Up to a gap or a comment outside brackets. A dash at the start is a sign.
std::string_view take_bare(Lexer& line, char separator) {
  int depth = 0;
  return trim(line.take_while([&](const char& c) {
    if (is_word_character(c)) return true;
    Lexer ahead{{&c, line.rest.end()}};
    const bool is_blank =
        (separator == ' ' || separator == kAnyGap) && space_length(ahead.rest) > 0;
    const bool is_sign = c == '-' && &c == line.rest.data();
    if (depth == 0 &&
        (is_blank || ahead.take_any({" # ", " // "}) || (!is_sign && take_gap(ahead, separator))))
      return false;
    depth += contains("([{", c) ? 1 : contains(")]}", c) && depth > 0 ? -1 : 0;
    return true;
  }));
}

/// Takes blanks, and gives their kind as a gap.
char take_blanks(Lexer& line, char separator) {
  char gap = 0;
  while (space_length(line.rest) > 0 && (line.rest[0] != '\t' || separator != '\t')) {
    gap = line.take(space_length(line.rest))[0] == '\t' || gap == '\t' ? '\t'
          : gap == 0                                                   ? ' '
                                                                       : '_';
  }
  return gap;
}

/// Whether this separator gives a row two cells side by side, and leaves no numbers together.
bool splits(std::string_view line, char separator) {
  Cells cells = split_cells(line.substr(0, kLongestGraphName), separator);
  while (cells.size() > 1 && cells[0].text.empty()) cells.erase(cells.begin());
  return cells.size() > 1 && cells[1].gap == separator &&
         (separator != '\t' || !cells[1].text.empty()) &&
         std::ranges::none_of(cells, [](const Cell& cell) {
           return !cell.quoted && integers(split_cells(cell.text, ' ')).size() > 1;
         });
}

/// The separator that splits most of the later rows, since titles stand above.
char choose_separator(Lexer text) {
  text.separator = ' ';
  std::vector<Row> rows = first_rows(text, 200);
  std::erase_if(rows, [](const Row& row) { return row.words.size() < 2 || order_in_title(row); });
  const Rows later = Rows(rows).subspan(rows.size() / 2);
  // Several tabs in a run mostly line up columns, but in a square table they leave cells empty.
  const auto is_square = [&](const Row& row) { return row.tabs == later[0].tabs && row.tabs > 2; };
  if (!later.empty() && std::ranges::all_of(later, is_square) &&
      std::ranges::any_of(
          rows, [&](const Row& row) { return is_square(row) && row.words.size() >= row.tabs; }))
    return '\t';
  for (const char separator : {'\t', ';', '|', ','}) {
    const auto is_split = [&](const Row& row) { return splits(row.text, separator); };
    if (!later.empty() && 2 * std::ranges::count_if(later, is_split) >= std::ssize(later))
      return separator;
  }
  return ' ';
}

}  // namespace

Cells split_cells(std::string_view line, char separator, std::size_t most) {
  Cells cells;
  Lexer text{line};
  for (char gap = 0; cells.size() <= most;) {
    const bool after_blank = take_blanks(text, separator) != 0 || contains(" _\t", gap);
    if (after_blank && Lexer(text).take_any({"#", "//"})) break;
    const std::optional<std::string> quoted = text.take_quoted(Escapes::doubled);
    cells.push_back(
        {quoted ? *quoted : std::string(take_bare(text, separator)), gap, quoted.has_value()});
    const char blanks = take_blanks(text, separator);
    const bool is_sign =
        blanks != 0 && text.rest.size() > 1 && text.rest[0] == '-' && is_digit(text.rest[1]);
    gap = is_sign ? '\0' : take_gap(text, separator);
    if (gap == 0 && text.rest.empty()) break;
    if (gap == 0) gap = blanks != 0 ? blanks : ' ';
  }
  // An edge that lacks its second end must not pass for a lone vertex.
  while (!cells.empty() && cells.back().text.empty() && !cells.back().is_linked()) cells.pop_back();
  return cells;
}

std::vector<std::int64_t> integers(const Cells& words) {
  std::vector<std::int64_t> values;
  for (const Cell& word : words) {
    const std::optional<std::int64_t> value = to_integer(word.text);
    if (!value || word.is_linked()) return {};
    values.push_back(*value);
  }
  return values;
}

std::optional<Row> take_row(Lexer& text) {
  if (text.separator == 0) text.separator = choose_separator(text);
  Row row{.after_break = text.skip_remarks()};
  if (text.rest.empty()) return std::nullopt;
  row.line = text.line;
  std::string_view whole = text.take_line();
  if (whole.size() > kLongestLine) throw LineError({row.line, "{}", kLineTooLong});
  // Brackets can make one cell of a whole line, which must still count for its length.
  constexpr std::size_t kBytesPerItem = 8;
  if (whole.size() > kBytesPerItem * text.most_items) text.count_items(whole.size());
  row.text = trim(whole);
  row.is_indented = whole.starts_with(' ');
  row.tabs = std::ranges::count(whole, '\t');
  if (text.separator == ' ') whole = row.text.substr(0, row.text.find_last_not_of(",;") + 1);
  row.cells = split_cells(whole, text.separator, text.most_items);
  if (row.cells.size() > text.most_items) text.count_items(row.cells.size());
  row.words = split_cells(row.text, kAnyGap, text.most_items);
  std::erase_if(row.words, [](const Cell& word) { return word.text.empty() && !word.is_linked(); });
  for (Cells* cells : {&row.cells, &row.words}) {
    if (cells->empty()) cells->push_back({std::string(row.text)});
  }
  text.count_items(std::max(row.size(), row.words.size()));
  return row;
}

bool is_label(const std::string& name) {
  return name.size() <= 3 ||
         (std::ranges::any_of(name, is_digit) && (name[0] == '(' || !contains(name, ' ')));
}

void check_name(const Cell& name, std::size_t line, GraphBuilder& graph) {
  const std::string_view text = name.text;
  if (text.size() > 3 && is_sure_code(text))
    graph.misfit({line, "{} is graph6, among other things", cited(text)});
  if (!name.quoted &&
      (text == "NA" || is_one_of(lower(text), {"none", "null", "nil", "nan", "n/a"})))
    graph.pass_over(
        {line, "{} may stand for no vertex; if it is one, put it in quotes", cited(text)});
  if (name.quoted || (is_word(text) && !is_punctuation(text)) || text.empty()) return;
  if (is_range(text)) return graph.misfit({line, "{} is a range, which is not read", cited(text)});
  const auto count = [&](std::string_view kinds) {
    return std::ranges::count_if(text, [&](char c) { return contains(kinds, c); });
  };
  // A comma may join coordinates, as in 0,1.
  const bool has_gap = count(",;|") > 0 && !contains(")]}", text.back()) &&
                       integers(split_cells(text, kAnyGap)).size() < 2;
  if (is_punctuation(text) || has_gap || contains(text, "--") || count("=<>\"\t") > 0 ||
      contains(":,", text.back()) || count("([{") != count(")]}") ||
      (count("[{") > 0 && count("([{") > 1)) {
    graph.misfit({line, "{} is no name of a vertex, unless it stands in quotes", cited(text)});
  }
}

}  // namespace snakeg
