// What generators and databases write under a graph: its invariants, as "Girth: 5" from the House
// of Graphs, and the generators of its group, as "2 : 1 3 2 4" from GENREG.
#include "formats/readers/rows.hpp"

namespace snakeg {
namespace {

/// No list of neighbours has all vertices, since it would have its own.
bool is_permutation(const Row& row, const GraphBuilder& graph) {
  std::set<std::string_view> images;
  for (const Cell& word : std::span(row.words).subspan(1)) {
    if (!graph.has_vertex(word.text) || !images.insert(word.text).second) return false;
  }
  return graph.order() > 1 && std::ssize(images) == graph.order() && row.words[1].gap == ':';
}

}  // namespace

bool is_note(const Row& row) {
  const std::size_t colon = row.text.find(':');
  if (colon == kNowhere || row.text[0] < 'A' || row.text[0] > 'Z' || is_graph_title(row))
    return false;
  const std::string_view value = trim(row.text.substr(colon + 1));
  return has_word(row.text.substr(0, colon)) && !value.empty() &&
         (to_number(value) || value.find_first_of(kDigits) == kNowhere);
}

void take_notes(Lexer& text, GraphBuilder& graph) {
  const auto belongs = [&](const Row& row, Rows so_far) {
    return is_note(row) || (!so_far.empty() && is_permutation(row, graph));
  };
  Lexer ahead = text;
  const std::vector<Row> notes = take_rows(ahead, belongs);
  // One or two, after a break and close above further rows, are the titles of the next graph.
  const std::vector<Row> next = first_rows(ahead, 1);
  if (notes.empty() ||
      (notes.size() < 3 && notes[0].after_break && !next.empty() && !next[0].after_break))
    return;
  text = ahead;
  for (const Row& note : notes) {
    const std::string key = lower(trim(note.text.substr(0, note.text.find(':'))));
    const std::optional<std::int64_t> count = to_whole_number(note.words.back().text);
    if (count && is_one_of(key, {"number of vertices", "vertices", "nodes"}))
      graph.check_counts(note.line, *count);
    if (count && is_one_of(key, {"number of edges", "edges"}))
      graph.check_counts(note.line, graph.order(), count);
  }
}

}  // namespace snakeg
