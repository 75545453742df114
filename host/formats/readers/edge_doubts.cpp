// Any two words make an edge, and a stray row would become a stray vertex and lose the game. So a
// list of edges fits only if it has none of the signs of being something else.
#include "formats/readers/edge_rows.hpp"
#include "formats/readers/nauty_lines.hpp"

namespace snakeg {
namespace {

using Uses = std::map<std::string, int>;

/// A first row of "n m" or "n" may count what is below it, rightly or wrongly.
void question_counts(const Row& row, const Pairs& pairs, Uses& uses, bool several,
                     GraphBuilder& graph) {
  const std::vector<std::int64_t> counts = integers(row.words);
  std::set<std::int64_t> labels;
  for (const Pair& pair : std::span(pairs).subspan(1)) {
    if (!pair.is_lone())
      labels.insert({to_integer(pair.from).value_or(0), to_integer(pair.to).value_or(0)});
  }
  if (counts.empty() || labels.empty() || *labels.begin() < 0 || *labels.rbegin() > counts[0])
    return;
  const std::int64_t n = counts[0];
  if (counts.size() == 1)
    return graph.object(n > kMaxOrder ? Fit::misfit : Fit::doubtful,
                        {row.line, "{} may be a count or a vertex", n});
  const std::int64_t m = counts[1];
  const std::int64_t below = std::ssize(pairs) - 1;
  const bool is_apart = uses[pairs[0].from] == 1 && uses[pairs[0].to] == 1;
  // A count stands out: no other edge has n or m, and m is no likely vertex; or the rows differ.
  const bool stands_out = (is_apart && (m > n || std::ssize(labels) + 2 < n)) ||
                          (counts.size() == 2 && below > 1 && pairs[1].line == pairs[2].line);
  const bool counts_edges = below == m || below == 2 * m;
  const Remark either(row.line,
                      "ambiguous: this line is either a header n={0} m={1}{2} or the edge {0}-{1}",
                      n, m, counts_edges ? "" : " that does not fit,");
  if (counts_edges && (stands_out || several)) return graph.misfit(either);
  if (counts_edges)
    return graph.object(counts.size() == 3 || n > kMaxOrder ? Fit::doubtful : Fit::sound, either);
  if (counts.size() != 2 || labels.size() <= 2) return;
  if (!labels.contains(m) && (stands_out || is_apart || m > n + 1)) return graph.doubt(either);
  if (below < m && uses[pairs[0].to] + uses[pairs[0].from] < 2 * below) graph.warn(either);
}

/// A footer such as "Total 15", a slip such as "1O", a row that is cut off, or a list in one cell.
void question_names(const Pairs& pairs, Uses& uses, GraphBuilder& graph) {
  const auto is_plain = [](const std::string& name) { return to_integer(name) >= 0; };
  const auto is_vertex = [&](const Cell& part) { return uses.contains(part.text); };
  const std::size_t plain = std::ranges::count_if(uses, is_plain, &Uses::value_type::first);
  std::set<std::string_view> joined;
  for (const Pair& pair : pairs) {
    const auto& [from, to, line, kind] = pair;
    if (pair.is_lone() && (joined.contains(from) || is_one_of(lower(from), {"end", "eof"}))) {
      graph.doubt({line, "an edge with one end, {}: is the line cut off?", cited(from)});
    }
    if (from.starts_with('(') && to_number(to))
      graph.misfit({line, "a pair and a number, as in a sparse matrix"});
    for (const std::string* name : {&from, &to}) {
      if (!pair.is_lone()) joined.insert(*name);
      if (is_plain(*name)) continue;
      const Cells parts = split_cells(*name, kAnyGap);
      const auto known = std::ranges::count_if(parts, is_vertex);
      if (parts.size() > 1 && !parts[1].is_linked() && known > 0 &&
          (known == std::ssize(parts) || !integers(parts).empty())) {
        graph.misfit(
            {line, "{} holds vertices, so the rows differ in their separators", cited(*name)});
      } else if (uses[*name] == 1 && 2 * plain > uses.size() &&
                 (pair.is_lone() || !to_integer(*name))) {
        graph.doubt({line, "{} stands once among numbered vertices; remove it if it is a remark",
                     cited(*name)});
      }
    }
  }
}

/// Edges meet at vertices. Words that never do are prose, and a first row that meets no other may
/// be a heading.
void question_loose_rows(const Pairs& pairs, Uses& uses, GraphBuilder& graph) {
  const auto is_apart = [&](const Pair& pair) {
    return uses[pair.from] == 1 && uses[pair.to] == 1;
  };
  const auto is_simple = [](const auto& use) { return is_label(use.first) && is_word(use.first); };
  const auto apart = std::ranges::count_if(pairs, is_apart);
  const auto& [from, to, line, kind] = pairs[0];
  if (apart == std::ssize(pairs)) {
    const Fit fit = pairs.size() == 1 && line == graph.line ? Fit::doubtful : Fit::misfit;
    if (!std::ranges::all_of(uses, is_simple))
      graph.object(fit, {line, "no name comes twice, as the ends of edges do"});
  } else if (is_apart(pairs[0]) && !to_number(from) && pairs[1].line != line &&
             (!is_label(from) || !is_label(to) || apart == 1)) {
    graph.doubt({line, "this line has two readings: a title or header, or a part of the graph"});
  }
}

/// Several graphs tend to repeat each other's edges, where the parts of one do not.
void question_repeats(Rows body, const Pairs& pairs, GraphBuilder& graph) {
  std::map<std::array<std::string_view, 2>, std::size_t> first_part;
  std::size_t part = 0;
  std::size_t again = 0;
  auto row = body.begin();
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const bool has_many = i + 1 < pairs.size() && pairs[i + 1].line == pairs[i].line;
    for (; row != body.end() && row->line <= pairs[i].line; ++row)
      part += row->after_break || has_many ? 1 : 0;
    if (first_part.try_emplace({pairs[i].from, pairs[i].to}, part).first->second != part &&
        again == 0)
      again = pairs[i].line;
  }
  if (again > 0 && 2 * part <= pairs.size() + 1)
    graph.doubt({again, "an edge comes again, so another graph may have begun"});
}

}  // namespace

void question_edges(Rows body, const Pairs& pairs, bool names_ends, bool several,
                    GraphBuilder& graph) {
  Uses uses;
  for (const Pair& pair : pairs) {
    ++uses[pair.from];
    if (!pair.is_lone()) ++uses[pair.to];
  }
  question_counts(body[0], pairs, uses, several, graph);
  question_names(pairs, uses, graph);
  question_repeats(body, pairs, graph);
  if (names_ends) return;
  if (body.size() == 1 && integers(body[0].words).size() == 3)
    graph.doubt({body[0].line, "the third number may be a vertex, or a weight"});
  question_loose_rows(pairs, uses, graph);
  for (std::size_t i = 0;
       i < std::min<std::size_t>(body[0].size(), kMaxOrder) && pairs.size() == body.size(); ++i) {
    const auto is_coded = [&](const Row& row) { return row[i].size() > 1 && is_code(row[i]); };
    if (!std::ranges::all_of(body, is_coded)) continue;
    graph.doubt(
        {body[0].line, "column {} may be graph6; if so, call it graph6 in a header", i + 1});
  }
}

}  // namespace snakeg
