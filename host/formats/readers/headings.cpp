// What stands above the rows of a graph: titles, counts, and the header that names the columns.
#include "formats/readers/nauty_lines.hpp"
#include "formats/readers/rows.hpp"
#include "formats/readers/vertex_names.hpp"

namespace snakeg {
namespace {

int count_leading_numbers(const Row& row) {
  const auto is_number = [&](std::size_t i) {
    return to_number(row.words[std::min(i, row.words.size() - 1)].text) ? 1 : 0;
  };
  return is_number(0) + is_number(1);
}

/// Whether a row without a telling word is too unlike the rows below to be one of them.
bool is_shaped_like_heading(const Row& row, Rows below) {
  const auto wide =
      std::find_if(below.rbegin(), below.rend(), [](const Row& one) { return one.size() > 1; });
  const Row& usual = wide != below.rend() ? *wide : below.back();
  const bool same_width = row.size() == usual.size();
  if (count_leading_numbers(usual) == 2 && count_leading_numbers(below[below.size() / 2]) > 0) {
    return count_leading_numbers(row) == 0 || (!same_width && row.words.size() > 2);
  }
  if (row.text.ends_with(':') || row[0].empty() != usual[0].empty()) return true;
  if (row.words.size() < 2 || usual.words.size() < 2) return false;
  if (row.words[1].is_linked() != usual.words[1].is_linked())
    return usual.size() == 1 || !same_width;
  if (row.cells.back().is_data()) return false;
  return same_width ? row.size() > 2 && usual.cells.back().is_data() : !row.words[1].is_linked();
}

/// Whether a word at the start of the row is a vertex below, or is like them as v1 is like v3.
bool has_vertex_of(const Row& row, Rows below) {
  const auto stem = [](const Cell& name) {
    return name.text.substr(0, name.text.find_first_of("0123456789"));
  };
  const std::string own = stem(row.words[0]);
  if (!own.empty() && own != row.words[0].text && own == stem(below.back().words[0])) return true;
  std::set<std::string_view> names{row.words[0].text, row.words[row.words.size() > 1 ? 1 : 0].text};
  for (std::size_t i = 0; i < row.size() && i < 4; ++i) names.insert(row[i]);
  const auto is_named = [&](const Cell& cell) {
    return names.contains(cell.text) && !cell.text.empty() && !to_number(cell.text);
  };
  return std::ranges::any_of(below, [&](const Row& other) {
    const bool is_linked = other.words.size() > 1 && other.words[1].is_linked();
    return other.text != row.text && !is_graph_title(other) &&
           (std::ranges::any_of(other.cells, is_named) ||
            (is_linked && std::ranges::any_of(other.words, is_named)));
  });
}

using Words = std::vector<std::string>;

/// The runs of letters and digits, in lower case.
Words words_of(const Row& row) {
  Words words;
  for (Lexer text{row.text.substr(0, kLongestGraphName)}; !text.rest.empty(); text.take(1)) {
    if (const auto word = text.take_while(is_word_character); !word.empty())
      words.push_back(lower(word));
  }
  return words;
}

/// The number on either side of a plural, or after a symbol.
std::optional<std::int64_t> count_in(const Words& words,
                                     std::initializer_list<std::string_view> plurals,
                                     std::initializer_list<std::string_view> symbols) {
  const auto number = [&](std::size_t i) { return to_integer(i < words.size() ? words[i] : ""); };
  // In "vertices 8 edges 9" each number follows its word.
  const auto is_taken = [&](std::size_t i) {
    return i > 0 && is_one_of(words[i - 1], {"vertices", "nodes", "edges"}) && !number(i - 2);
  };
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool is_plural = is_one_of(words[i], plurals);
    if (is_plural && number(i - 1) && !is_taken(i - 1)) return number(i - 1);
    if ((is_plural || is_one_of(words[i], symbols)) && number(i + 1) && !number(i + 2))
      return number(i + 1);
  }
  return std::nullopt;
}

/// A title is in words. A drawing is none, nor is a range, a word before vertices, or a count of
/// what the graph does not have.
void check_title(const Row& title, GraphBuilder& graph) {
  const Words words = words_of(title);
  // A far larger number is more likely a year, or a number in a catalogue.
  const std::int64_t largest = std::max<std::int64_t>(kMaxOrder, 2 * graph.order());
  const auto is_datum = [&](const Cell& word) {
    const double number = to_number(word.text).value_or(-1);
    return graph.has_vertex(word.text) || (number >= 0 && number <= static_cast<double>(largest));
  };
  const bool is_list =
      title.words.size() > 2 && std::all_of(title.words.begin() + 1, title.words.end(), is_datum);
  const std::int64_t count = words.size() == 2 ? to_integer(words[1]).value_or(0) : 0;
  const bool is_setting = title.text.find_first_of("=:") < title.text.find_first_of(kDigits) ||
                          (count > 0 && words[0].size() == 1);
  const std::string_view text = title.text;
  // Without a word, it may be a short name such as K5 or GP(5,2).
  const bool is_numbered = text.find_first_of(kDigits) != kNowhere;
  const bool is_short_name =
      is_letter(text[0]) && !contains(text, '#') && text.size() <= (is_numbered ? 16U : 3U);
  const bool is_drawn = (!has_word(text) && !is_short_name) || (is_numbered && is_range(text));
  if (is_drawn || holds_graph(text) || is_list ||
      (is_setting && count > graph.order() && count <= largest && count != graph.edge_count())) {
    graph.pass_over({title.line, "{} may be a part of the graph; if it is a title, start it with #",
                     cited(title.text)});
  }
}

}  // namespace

bool holds_graph(std::string_view line) {
  line = line.substr(0, kLongestGraphName);
  for (Lexer words{line}; !words.rest.empty(); words.skip_space()) {
    const std::string_view word = words.take_word();
    if (word.size() > 4 && word.find_first_of("@[\\^`{|~") != kNowhere && is_sure_code(word))
      return true;
  }
  return std::ranges::any_of(
      std::array{"('", "(\"", "['", "[\"", "{'", "{\"", "[(", "[[", "[{", "{{"},
      [&](const char* opening) { return contains(line, opening); });
}

bool is_graph_title(const Row& row) {
  return lower(row.words[0].text) == "graph" && !contains(row.text.substr(0, 6), ',');
}

std::optional<std::int64_t> order_in_title(const Row& row) {
  if (!is_letter(row.text[0]) && !contains(row.text, "vertices") && !contains(row.text, "nodes"))
    return std::nullopt;
  return count_in(words_of(row), {"vertices", "nodes"}, {"n", "order"});
}

std::optional<std::pair<std::size_t, std::size_t>> ends_in_header(const Row& row) {
  const auto column = [&](std::initializer_list<std::string_view> words) -> std::size_t {
    const auto is_wanted = [&](const Cell& cell) {
      return is_one_of(heading_word(cell.text), words) &&
             std::ranges::count(row.cells, cell.text, &Cell::text) == 1;
    };
    return std::ranges::find_if(row.cells, is_wanted) - row.cells.begin();
  };
  const std::size_t from = column({"source", "src", "from", "tail", "origin"});
  const std::size_t to = column({"target", "tgt", "dst", "dest", "destination", "to", "head"});
  if (std::max(from, to) < row.size()) return std::pair(from, to);
  const std::size_t u = column({"u", "v1", "node1", "vertex1", "nodea", "start"});
  const std::size_t v = column({"v", "v2", "node2", "vertex2", "nodeb", "end"});
  return std::max(u, v) < row.size() ? std::optional(std::pair(u, v)) : std::nullopt;
}

bool has_heading_words(const Row& row) {
  return ends_in_header(row) || std::ranges::any_of(row.words, [](const Cell& word) {
           return is_one_of(lower(word.text),
                            {"graph", "edges", "edge", "edgelist", "vertices", "nodes", "list",
                             "figure", "fig.", "example", "table", "adjacency", "title"});
         });
}

std::size_t count_headings(Rows rows) {
  constexpr std::size_t kMostHeadings = 12;
  std::size_t count = 0;
  for (; count < kMostHeadings && count + 1 < rows.size(); ++count) {
    const Row& row = rows[count];
    const Rows below = rows.subspan(count + 1);
    if (to_number(row.words[0].text) && !order_in_title(row)) break;
    const bool tells = has_heading_words(row);
    const bool is_header = ends_in_header(row).has_value();
    const bool same_width = row.size() == rows.back().size() || rows.back().size() == 1;
    const bool heads_data = same_width && row.size() > 2 && rows.back().cells.back().is_data() &&
                            !row.cells.back().is_data();
    // "A graph of roads" may stand over a vertex A, and "u v weight" over a vertex u.
    if ((is_header ? !heads_data : same_width || !tells) && has_vertex_of(row, below)) break;
    if (is_header && !has_heading_words(below[0])) return count + 1;
    if (!tells && !order_in_title(row) && !is_shaped_like_heading(row, below)) break;
  }
  return count;
}

void heed_titles(Rows titles, GraphBuilder& graph) {
  for (const Row& title : titles) {
    const std::vector<std::int64_t> counts = integers(title.words);
    const Cells& words = title.words;
    const auto is_vertex = [&](const Cell& word) { return graph.has_vertex(word.text); };
    if (!counts.empty()) {
      graph.check_counts(title.line, counts[0],
                         counts.size() == 2 ? std::optional(counts[1]) : std::nullopt);
    } else if (const std::optional<std::int64_t> order = order_in_title(title)) {
      graph.check_counts(title.line, *order, count_in(words_of(title), {"edges"}, {"m"}),
                         "this line", is_showg_title(title) ? Fit::faulty : Fit::partial);
    } else if (const Words two = words_of(title);
               two.size() == 2 && count_in(two, {"edges"}, {"m"})) {
      graph.check_counts(title.line, graph.order(), count_in(two, {"edges"}, {"m"}), "this line",
                         Fit::partial);
    } else if (is_one_of(lower(words[0].text), {"vertices", "nodes"}) &&
               std::ranges::any_of(words, is_vertex)) {
      for (const Cell& name : std::span(words).subspan(1)) {
        check_name(name, title.line, graph);
        graph.vertex(name.text, title.line);
      }
    } else {
      check_title(title, graph);
    }
    if (&title != titles.data() || !counts.empty()) continue;
    // A spreadsheet pads a title with empty cells.
    const std::size_t end =
        is_showg_title(title) ? title.text.find(',') : title.text.find_last_not_of(",;\t ") + 1;
    graph.name(title.size() == 1 && title.cells[0].quoted ? title[0] : title.text.substr(0, end));
  }
}

}  // namespace snakeg
