#include "formats/readers/edge_rows.hpp"

namespace snakeg {
namespace {

/// Chains of links, or one link and a datum. "1: 2 3" and "1 - 2 3 4" are lists of neighbours.
bool has_links(const Row& row) {
  const Cells& words = row.words;
  if (words.size() < 2 || !words[1].is_linked()) return false;
  if (words.size() == 3 && !words[2].is_linked()) return words[1].gap != ':' && words[2].is_data();
  const auto is_stray = [](const Cell& a, const Cell& b) {
    return !a.is_linked() && !b.is_linked();
  };
  return words.back().is_linked() &&
         std::adjacent_find(words.begin() + 1, words.end(), is_stray) == words.end();
}

/// A colon may link two ends, but before or after another link it sets off a label or a weight.
bool has_stray_colon(const Cells& words) {
  const auto is_chained = [](const Cell& a, const Cell& b) {
    return a.is_linked() && b.is_linked() && (a.gap == ':' || b.gap == ':');
  };
  return std::ranges::adjacent_find(words, is_chained) != words.end();
}

/// One kind of gap within pairs, and others between them; or, in a row by itself, many numbers of
/// which one comes again.
bool is_run(const Row& row, bool alone) {
  const Cells& words = row.words;
  const std::vector<std::int64_t> numbers = integers(words);
  if (words.size() % 2 != 0 || std::ranges::any_of(words, &Cell::is_linked)) return false;
  if (alone && numbers.size() >= 6 &&
      std::set(numbers.begin(), numbers.end()).size() < numbers.size())
    return true;
  for (std::size_t i = 2; i < words.size(); ++i) {
    if ((words[i].gap == words[1].gap) != (i % 2 == 1) ||
        (words[i].is_data() && !to_integer(words[i].text)))
      return false;
  }
  return true;
}

/// In rows such as "v-1 v-2" or "0,1 0,2" the cells are names if one comes twice, since two edges
/// to a row would not repeat one.
bool has_compound_names(Rows body) {
  std::set<std::string_view> seen;
  bool repeats = false;
  for (const Row& row : body) {
    if (row.size() == 1) continue;
    if ((row.size() > 2 && !row.cells[2].is_data()) || row.words.size() < row.size() + 2)
      return false;
    repeats = repeats || !seen.insert(row[0]).second || !seen.insert(row[1]).second;
  }
  return repeats;
}

/// "1-2 3" and "1-2-3" may have a weight, or one more vertex.
void question_third_numbers(Rows body, GraphBuilder& graph) {
  std::set<std::string_view> heads;
  const Row* weighted = nullptr;
  std::size_t chains = 0;
  for (const Row& row : body) {
    heads.insert(row.words[0].text);
    if (row.words.size() != 3 || !to_integer(row.words[2].text)) continue;
    if (row.words[2].is_linked()) ++chains;
    if (!row.words[2].is_linked()) weighted = &row;
  }
  if (body.size() > 2 && chains == body.size())
    graph.doubt({body[0].line, "the last number in each row may be a weight, or a third vertex"});
  if (weighted != nullptr && heads.size() == body.size())
    graph.pass_over({weighted->line, "the last number may be a weight or a second neighbour"});
}

Pairs pairs_in_words(Rows body, bool links, GraphBuilder& graph) {
  Pairs pairs;
  for (const Row& row : body) {
    const Cells& words = row.words;
    if (words.size() == 1)
      pairs.push_back({words[0].text, words[0].text, row.line, Pair::Kind::lone});
    if (links && words.size() > 1 && (!has_links(row) || has_stray_colon(words)))
      graph.misfit({row.line, "expected edges such as a-b, found {}", cited(row.text)});
    for (std::size_t i = 0; i < words.size(); ++i) {
      const bool is_datum = links && i == 2 && words.size() == 3 && !words[i].is_linked();
      is_datum ? check_datum(words[i].text, row.line, graph)
               : check_name(words[i], row.line, graph);
      if (i == 0 || (links ? !words[i].is_linked() : i % 2 == 0)) continue;
      pairs.push_back({words[i - 1].text, words[i].text, row.line,
                       words[i].gap == '>' ? Pair::Kind::arc : Pair::Kind::edge});
    }
  }
  if (links) question_third_numbers(body, graph);
  return pairs;
}

}  // namespace

Pairs pairs_in(Rows body, const Row* header, bool many, GraphBuilder& graph) {
  const auto count = [&](const auto& test) { return std::ranges::count_if(body, test); };
  const auto wide = count([](const Row& row) { return row.words.size() > 1; });
  const bool links = 2 * count(has_links) > wide;
  const bool runs =
      count([&](const Row& row) { return is_run(row, many || body.size() == 1); }) == wide &&
      count([](const Row& row) { return row.words.size() > 2; }) > 0;
  const bool is_table = header != nullptr && ends_in_header(*header) && !body.empty() &&
                        body[0].size() > 1 && body[0].size() <= header->size() + 1;
  const bool in_words = (links || runs) && !is_table && (many || !has_compound_names(body));
  Pairs pairs =
      in_words ? pairs_in_words(body, links, graph) : pairs_in_columns(body, header, graph);
  // NumPy and pandas write the vertex 3 as 3.0.
  const auto is_whole = [](const Pair& pair) {
    return to_whole_number(pair.from) && to_whole_number(pair.to);
  };
  for (Pair& pair : std::ranges::all_of(pairs, is_whole) ? std::span(pairs) : std::span<Pair>()) {
    for (std::string* name : {&pair.from, &pair.to}) {
      if (!to_integer(*name)) *name = std::to_string(to_whole_number(*name).value_or(0));
    }
  }
  return pairs;
}

void add_pairs(const Pairs& pairs, GraphBuilder& graph) {
  for (const auto& [from, to, line, kind] : pairs) {
    graph.vertex(from, line);
    graph.vertex(to, line);
    if (kind <= Pair::Kind::arc) graph.edge(from, to, line, kind == Pair::Kind::arc);
    if (kind == Pair::Kind::double_edge) graph.double_edge(from, to, line);
  }
}

}  // namespace snakeg
