#include "formats/readers/nauty_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "graph/graph6.hpp"
#include "graph/sparse6.hpp"

namespace snakeg {
namespace {

struct Parts {
  /// Empty if the line holds no graph.
  std::string code;
  std::string_view after;
  bool has_header = false;
  bool is_note = false;
};

bool take_header(std::string_view& text) {
  for (const std::string_view header : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"}) {
    if (!text.starts_with(header)) continue;
    text = trim(text.substr(header.size()));
    return true;
  }
  return false;
}

std::string_view first_word(std::string_view text) {
  std::size_t end = 0;
  while (end < text.size() && space_length(text.substr(end)) == 0) ++end;
  return text.substr(0, end);
}

/// Undoes Python's escapes: a doubled backslash, and the newline that networkx adds.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view rest = text.substr(i);
    if (rest == "\\n" || rest == "\\r\\n") break;
    plain += text[i];
    if (rest.starts_with("\\\\")) ++i;
  }
  return plain;
}

/// Takes a string in quotes, as Python prints it or a spreadsheet saves it.
bool take_quoted(std::string_view line, Parts& parts) {
  const bool bytes = line.starts_with("b'") || line.starts_with("b\"");
  if (bytes) line.remove_prefix(1);
  const std::size_t end = line[0] == '\'' || line[0] == '"' ? line.find(line[0], 1) : kNowhere;
  if (end == kNowhere || end == 1) return false;
  std::string_view inner = line.substr(1, end - 1);
  parts.has_header |= take_header(inner);
  const bool verbatim =
      !bytes &&
      (is_graph6(inner) || (line[0] == '"' && !inner.ends_with("\\n") && inner.starts_with(':')));
  parts.code = verbatim ? std::string(inner) : unescaped(inner);
  parts.after = line.substr(end + 1);
  return true;
}

Parts split_line(std::string_view line) {
  Parts parts;
  line = trim(line);
  while (take_header(line)) parts.has_header = true;
  if (line.empty() || line[0] == '#' || line[0] == '%' || line.starts_with("//")) return parts;
  // ">E" is an error message, and means that graphs are missing.
  parts.is_note =
      line.size() > 2 && line[0] == '>' && is_letter(line[1]) && line[1] != 'E' && line[2] == ' ';
  if (parts.is_note) return parts;
  if (!take_quoted(line, parts)) {
    std::string_view code = first_word(line);
    const std::string_view cell = code.substr(0, code.find_first_of(",;"));
    if (cell.size() < code.size() && (is_graph6(cell) || lower(cell) == "graph6")) code = cell;
    parts.code = code;
    parts.after = line.substr(code.size());
  }
  // The head of a table, such as the one that `solve` writes.
  if (parts.code.size() == 6 && lower(parts.code) == "graph6") parts.code.clear();
  parts.after = trim(parts.after);
  if (parts.after.starts_with(',') || parts.after.starts_with(';')) {
    parts.after = trim(parts.after.substr(1));
  }
  return parts;
}

bool is_word(std::string_view text) { return std::ranges::all_of(text, is_word_character); }

bool is_letter_pair(std::string_view text) {
  return text.size() == 2 && is_letter(text[0]) && is_letter(text[1]);
}

std::string as_edge_hint(std::string_view pair) {
  return fmt::format("; if {} is an edge, write {}-{}", pair, pair[0], pair[1]);
}

/// A second graph on the line must not pass for a name, and be lost.
void refuse_second_graph(const Parts& parts) {
  const std::string_view second = first_word(parts.after);
  const bool sparse = second.size() > 2 && second[0] == ':' &&
                      std::all_of(second.begin() + 1, second.end(), is_six_bits);
  const bool dense = second.size() > 1 && is_graph6(second);
  if (sparse || (dense && (second[0] == parts.code[0] || !is_word(second)))) {
    throw InputError(
        fmt::format("{} may be a second graph or a name: put each graph on a line of its own, or "
                    "give --format graph6 to take it as a name",
                    cited(second)));
  }
}

std::string name_from(std::string_view after) {
  // The other cells in a row of `solve` are no name.
  for (const char* verdict : {"\twin\t", "\tloss\t", "\tundecided\t"}) {
    if (after.find(verdict) != kNowhere) return {};
  }
  if (after.starts_with('#')) after = trim(after.substr(1));
  if (after.size() > 1 && after[0] == '"' && after.find('"', 1) == after.size() - 1) {
    after = after.substr(1, after.size() - 2);
  }
  return printable(after, kLongestGraphName);
}

/// The first lines that are no comments, each with its number.
std::vector<std::pair<Parts, std::size_t>> sample(std::string_view lines) {
  constexpr std::size_t kSample = 32;
  std::vector<std::pair<Parts, std::size_t>> found;
  for (Text text{lines}; !text.rest.empty() && found.size() < kSample;) {
    const std::size_t line = text.line;
    Parts parts = split_line(text.take_line());
    if (!parts.code.empty() || parts.has_header) found.emplace_back(std::move(parts), line);
  }
  return found;
}

/// Has the characters of the family, whatever its length.
bool is_shaped(std::string_view code) {
  if (starts_with_one_of(code, ":;&")) code.remove_prefix(1);
  return !code.empty() && std::ranges::all_of(code, is_six_bits);
}

bool is_sound(const Parts& parts) {
  return parts.has_header || is_graph6(parts.code) || parts.code == ">E" ||
         (is_shaped(parts.code) && !is_six_bits(parts.code[0]));
}

}  // namespace

Graph NautyLines::decode(std::string_view code) {
  std::optional<Graph> previous = std::exchange(previous_, std::nullopt);
  const std::string previous_line = std::exchange(previous_line_, {});
  const bool any_before = std::exchange(any_before_, true);
  if (code[0] == ':') return from_sparse6(code, multigraph_);
  if (code[0] == '&') return from_digraph6(code);
  if (code[0] != ';') return Graph::from_graph6(code);
  try {
    if (!previous_line.empty()) previous = decode(previous_line);
  } catch (const InputError&) {
    previous.reset();
  }
  if (previous) return from_incremental_sparse6(code, *previous);
  throw InputError(any_before ? "incremental sparse6 (;) after a line that could not be read"
                              : "incremental sparse6 (;) with no graph before it: was the file cut "
                                "by split or tail? Expand it with nauty's copyg -s before cutting");
}

NautyLines::Found NautyLines::read(Text& text, Graph& graph, std::string& name) {
  const bool has_newline = text.rest.find('\n') != kNowhere;
  const std::string_view line = text.take_line();
  if (line.size() > kLongestLine) {
    previous_.reset();
    previous_line_.clear();
    throw InputError(kLineTooLong);
  }
  const Parts parts = split_line(line);
  if (parts.code.empty()) return parts.is_note ? Found::note : Found::nothing;
  try {
    graph = decode(parts.code);
  } catch (const InputError& error) {
    if (parts.code == ">E") throw InputError("an error message of nauty: " + cited(parts.after));
    std::string cause = error.what();
    if (is_letter_pair(parts.code)) {
      cause += as_edge_hint(parts.code);
    } else if (!parts.after.empty() && is_word(parts.code)) {
      cause += "; if the line is a title, start it with #";
    } else if (!has_newline && (cause.find("short") != kNowhere || cause.find("cut") != kNowhere)) {
      cause += "; there is no final newline either, so the producer may have been killed";
    }
    throw InputError(cause);
  }
  previous_ = graph;
  if (!format_given_ && !parts.after.empty()) refuse_second_graph(parts);
  name = name_from(parts.after);
  return Found::graph;
}

void NautyLines::pass_over(std::string_view lines) {
  while (!lines.empty()) {
    lines.remove_suffix(lines.ends_with('\n') ? 1 : 0);
    const std::size_t start = lines.rfind('\n') + 1;
    if (Parts parts = split_line(lines.substr(start)); !parts.code.empty()) {
      previous_line_ = std::move(parts.code);
      any_before_ = true;
      return;
    }
    lines = lines.substr(0, start);
  }
}

std::optional<bool> opens_with_nauty_line(std::string_view lines) {
  if (trim(lines).starts_with("#:")) return false;
  const auto found = sample(lines);
  if (found.empty()) return std::nullopt;
  return is_sound(found[0].first) && are_nauty_lines(lines);
}

bool are_nauty_lines(std::string_view lines) {
  const auto found = sample(lines);
  if (found.empty()) return true;
  const auto all = [&](const auto& test) {
    return std::ranges::all_of(found, [&](const auto& entry) { return test(entry.first); });
  };
  if (all([](const Parts& parts) { return is_letter_pair(parts.code) && parts.after.empty(); })) {
    for (const auto& [parts, line] : found) {
      try {
        Graph::from_graph6(parts.code);
      } catch (const InputError& error) {
        throw LineError(line, error.what() + as_edge_hint(parts.code));
      }
    }
  }
  const Parts& first = found[0].first;
  // A short word, such as CA or Bo, may just as well name a vertex or be a title.
  if (first.has_header || (is_sound(first) && first.code.size() > 1 && !is_word(first.code))) {
    return true;
  }
  const std::size_t sound =
      std::ranges::count_if(found, [](const auto& entry) { return is_sound(entry.first); });
  const bool named_words = all([](const Parts& parts) {
    return is_word(parts.code) && parts.code.size() <= 4 && !parts.after.empty();
  });
  if (named_words) return sound == found.size();
  return 2 * sound > found.size() ||
         all([](const Parts& parts) { return is_shaped(parts.code) && parts.after.empty(); });
}

}  // namespace snakeg
