// Finds the column of a table that holds graph6: by its heading, or else by what the cells are.
#include "formats/readers/nauty_lines.hpp"

namespace snakeg {
namespace {

using Strings = std::vector<std::string>;

/// | is a character of graph6, so in a Markdown table the blanks beside it count.
constexpr std::array<std::string_view, 7> kCellSeparators{"\t", ",", ";", " | ", ":", "=", " "};

/// Takes a string in quotes: as a spreadsheet saves it, or else as Python prints it.
std::optional<std::string> take_quoted_code(Lexer& line) {
  if (line.rest.substr(0, 2).find_first_of("\"'\xe2") == kNowhere) return std::nullopt;
  Lexer verbatim = line;
  Lexer escaped = line;
  escaped.take_if("b");
  const std::optional<std::string> saved = verbatim.take_quoted(Escapes::doubled);
  const std::optional<std::string> printed = escaped.take_quoted(Escapes::backslash);
  // sparse6 has no length to tell by.
  const bool is_sparse =
      saved && saved->starts_with(':') && (line.rest[0] != '"' || saved->ends_with("\\n"));
  const bool as_saved =
      saved && (!printed || !is_shaped(bare_code(*printed)) || (is_code(*saved) && !is_sparse));
  if (saved || printed) line = as_saved ? verbatim : escaped;
  return as_saved ? saved : printed;
}

Strings cells_between(std::string_view line, std::string_view separator) {
  Strings cells;
  if (separator != "\t") line = trim(line);
  if (separator == " | " && line.starts_with("| ") && line.ends_with(" |"))
    line = trim(line.substr(1, line.size() - 2));
  for (Lexer text{line}; !text.rest.empty() && cells.size() < kLongestGraphName;
       text.take_if(separator)) {
    text.take_while([&](char c) { return c == ' ' || (c == '\t' && separator != "\t"); });
    const std::optional<std::string> quoted = take_quoted_code(text);
    // sparse6 starts with a colon.
    const std::string_view bare =
        text.take(text.rest.find(separator, !quoted && separator == ":" ? 1 : 0));
    cells.emplace_back(bare_code(quoted ? *quoted : bare));
  }
  return cells;
}

bool names_code(std::string_view heading) {
  return is_one_of(heading, {"g6", "s6"}) ||
         (heading.size() < 24 && heading.find_first_of(",;\t|<") == kNowhere &&
          (contains(heading, "graph6") || contains(heading, "sparse6")));
}

/// As people write them, and as graph6 is not, even when it is damaged.
bool is_plain_words(std::string_view text) {
  const auto has_inner_capital = [](char a, char b) {
    return is_letter(a) && b >= 'A' && b <= 'Z';
  };
  return text.size() > 3 && is_letter(text[0]) && text.find_first_of("?@[\\]^`{|}~") == kNowhere &&
         !is_code(Lexer{text}.take_word()) &&
         std::ranges::adjacent_find(text, has_inner_capital) == text.end();
}

/// The column that a header calls graph6, or else the one with a plain heading over a sure string.
/// Over whole lines, that heading is a title.
std::optional<CodeColumn> column_under(const Lexer& top, std::string_view below) {
  for (const std::string_view separator : kCellSeparators) {
    const Strings headings = cells_between(top.rest, separator);
    const Strings cells = cells_between(below, separator);
    Strings header(headings.size());
    std::ranges::transform(headings, header.begin(), lower);
    std::size_t index = std::ranges::find(header, "graph6") - header.begin();
    if (index == header.size()) index = std::ranges::find_if(header, names_code) - header.begin();
    const bool is_named = index < header.size();
    if (!is_named) index = std::ranges::find_if(cells, is_sure_code) - cells.begin();
    if (index >= std::min(cells.size(), header.size()) || header.size() < 2 ||
        std::ranges::any_of(headings, is_sure_code))
      continue;
    const bool is_table = !is_one_of(separator, {" ", ":", "="}) && cells.size() == header.size();
    if (is_named ? is_code(cells[index]) || (is_table && is_shaped(cells[index]))
                 : is_table && is_plain_words(headings[index])) {
      return CodeColumn{separator, index, top.line, header, true, true};
    }
  }
  const std::string code = split_code_line(below).code;
  const bool is_title = names_code(lower(trim(top.rest)))
                            ? is_code(code)
                            : is_plain_words(trim(top.rest)) && is_sure_code(code);
  return is_title ? std::optional(CodeColumn{{}, 0, top.line, {}, true, true}) : std::nullopt;
}

/// How little the string is like a word, from 1 to 3.
int weight_of(std::string_view code) {
  return code.size() > 1 && !is_word(code) ? 3 : code.size() > 4 ? 2 : 1;
}

/// As in "Bo hub, north yard", where the rest of the line ends one pair and adds another.
bool goes_on_in_pairs(std::string_view name) {
  Lexer words{name};
  words.take_while(is_word_character);
  const std::string_view gap = words.take_while([](char c) { return contains(",; ", c); });
  return !gap.empty() && gap != " " && std::ranges::count(words.rest, ' ') == 1;
}

bool repeats_name(const CodeLine& line, std::set<std::string>& seen) {
  const Strings& cells = line.cells;
  bool recurs =
      !seen.insert(line.code).second || (cells.size() > 1 && !seen.insert(cells[1]).second);
  // The counts in a row of `solve` recur too.
  for (Lexer words{cells[0]}; !words.rest.empty() && std::ranges::count(cells[0], '\t') < 4;
       words.skip_space())
    recurs |= !seen.emplace(words.take_word()).second;
  return recurs;
}

/// Sets whether the column fits, and gives the weight of its evidence. A short word, such as CA or
/// Bo, may just as well name a vertex, so it counts only if no name comes twice as the ends of
/// edges do.
int weigh(CodeColumn& column, std::span<const Lexer> lines) {
  const bool is_first = column.separator.empty();
  std::set<std::string> seen;
  std::size_t sound = 0, alone = 0;
  int weight = 0;
  bool recurs = false;
  for (const Lexer& text : lines) {
    const auto [code, cells, is_note] = split_code_line(text.rest, column);
    const bool is_sound = (is_code(code) || code == ">E") &&
                          (is_first || (!cells.empty() && !starts_with_one_of(cells[0], "[{(")));
    if (&text == lines.data()) column.from_the_start = is_sound;
    if (is_sound) weight = std::max(weight, weight_of(code));
    sound += is_sound ? 1 : 0;
    alone += is_shaped(code) && cells.empty() ? 1 : 0;
    recurs |= !cells.empty() && (repeats_name({code, cells}, seen) || goes_on_in_pairs(cells[0]));
  }
  const bool most = 2 * sound > lines.size();
  const bool all = sound == lines.size();
  column.fits = weight == 3 ? most || (is_first && column.from_the_start)
                : is_first  ? (most && (weight == 2 || seen.empty())) || alone == lines.size() ||
                                 (all && !recurs)
                           : all && !recurs && (weight == 2 || lines.size() > 1);
  column.from_the_start &= is_first || all;
  return column.fits ? weight + 1 : 0;
}

CodeColumn weightiest_column(std::span<const Lexer> lines) {
  constexpr std::size_t kMostColumns = 16;
  CodeColumn column;
  int most = weigh(column, lines);
  for (const std::string_view separator : kCellSeparators) {
    const std::size_t width =
        std::min(cells_between(lines.back().rest, separator).size(), kMostColumns);
    for (std::size_t index = 1; index < width && most < 4; ++index) {
      CodeColumn other{separator, separator == " " && index + 1 == width ? kNowhere : index};
      if (const int weight = weigh(other, lines); weight > most)
        std::tie(most, column) = std::pair(weight, other);
    }
  }
  return column;
}

/// Edges typed as AB and BC have the length of graph6, and some pairs are sound as such.
void refuse_letter_pairs(std::span<const Lexer> lines) {
  const auto is_pair = [](const Lexer& line) {
    return trim(line.rest).size() == 2 && std::ranges::all_of(trim(line.rest), is_letter);
  };
  for (Lexer line : lines.first(std::ranges::all_of(lines, is_pair) ? lines.size() : 0)) {
    const ReadGraph read = NautyLines({}).read(line);
    if (!read.graph) throw LineError(read.objection);
  }
}

/// For a line that starts with its string.
CodeLine code_and_name(Lexer text) {
  CodeLine parts;
  const std::string_view all = text.rest;
  const std::optional<std::string> quoted = take_quoted_code(text);
  const std::string_view word = Lexer(text).take_word();
  const std::string_view cell = word.substr(0, word.find_first_of(",;:", 1));
  // A row of a table may start with an empty cell, where sparse6 has no second semicolon.
  if (all.starts_with(';') && all.find(';', 1) != kNowhere) return {std::string(all)};
  parts.code = quoted ? bare_code(*quoted)
                      : text.take((is_code(cell) || lower(cell) == "graph6" ? cell : word).size());
  text.take_while([](char c) { return contains(",;:# \t", c); });
  const std::string_view rest = trim(text.rest);
  const std::optional<std::string> name = text.take_quoted(Escapes::doubled);
  if (!rest.empty()) parts.cells.emplace_back(name && text.rest.empty() ? *name : rest);
  return parts;
}

}  // namespace

CodeLine split_code_line(std::string_view line, const CodeColumn& column) {
  CodeLine parts;
  const Lexer text{bare_code(line)};
  const std::string_view all = text.rest;
  // ">E" is an error message, and means that graphs are missing. ";" repeats the graph before it.
  parts.is_note =
      all.size() > 2 && all[0] == '>' && is_letter(all[1]) && all[1] != 'E' && all[2] == ' ';
  const bool is_empty = consists_of(all, ",; \t") ? all != ";" || column.separator == ";"
                                                  : consists_of(all, "|-: ") && contains(all, "--");
  if (parts.is_note || is_empty || Lexer(text).take_any({"#", "%", "//", "sep="})) return parts;
  if (!column.separator.empty()) {
    parts.cells = cells_between(line, column.separator);
    const std::size_t index = column.index == kNowhere ? parts.cells.size() - 1 : column.index;
    if (index >= parts.cells.size()) return parts;
    parts.code = parts.cells[index];
    parts.cells.erase(parts.cells.begin() + static_cast<std::ptrdiff_t>(index));
    if (column.index == kNowhere && index > 0)
      parts.cells = {std::string(trim(all.substr(0, all.rfind(' '))))};
  } else {
    parts = code_and_name(text);
  }
  // The head of a table comes again where tables are joined.
  return parts.code.size() < 24 && names_code(lower(parts.code)) ? CodeLine{} : parts;
}

std::optional<CodeColumn> find_code_column(Lexer text) {
  constexpr std::size_t kSample = 32, kMostTitles = 8;
  std::vector<Lexer> lines;
  std::optional<CodeColumn> column;
  for (std::size_t at = text.line; !text.rest.empty() && lines.size() < kSample; at = text.line) {
    const std::string_view line = text.take_line().substr(0, 4 * kLongestGraphName);
    const CodeLine parts = split_code_line(line);
    const bool is_record =
        trim(line).starts_with("{\"") && line.find("\"graph6\":") < line.find('[');
    if (lines.empty() && (is_record || parts.is_note || bare_code(line) != trim(line)))
      column = {.fits = true, .from_the_start = true, .format = is_record ? "results" : "graph6"};
    if (!parts.code.empty() || starts_with_one_of(lower(trim(line)), "g\""))
      lines.push_back({line, at});
  }
  if (lines.empty()) return column;
  if (!text.format_given) refuse_letter_pairs(lines);
  for (std::size_t i = 0; !column && i + 1 < lines.size() && i < kMostTitles; ++i) {
    column = column_under(lines[i], lines[i + 1].rest);
    if (!is_plain_words(trim(lines[i].rest))) break;
  }
  if (!column) column = weightiest_column(lines);
  const std::string code = split_code_line(lines.back().rest, *column).code;
  if (starts_with_one_of(code, "&:;")) column->format = code[0] == '&' ? "digraph6" : "sparse6";
  return column;
}

Claim claims_nauty_lines(const Lexer& text) {
  return find_code_column(text).value_or(CodeColumn{}).fits ? Claim::marked : Claim::none;
}

}  // namespace snakeg
