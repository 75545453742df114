// Any two words make an edge, and a stray row would become a stray vertex and lose the game. So a
// list of edges fits only if it has none of the signs of being something else.
#include "formats/readers/edge_rows.hpp"
#include "formats/readers/nauty_lines.hpp"
#include "formats/readers/vertex_names.hpp"

namespace snakeg {
namespace {

using Uses = std::map<std::string, int>;

/// A first row of "n m" may count what is below it, rightly or wrongly. Tells whether it may do so
/// rightly and be an edge just as well, in which case both readings must stand, and be compared.
bool question_counts(const Row& row, const Pairs& pairs, Uses& uses, bool several,
                     GraphBuilder& graph) {
  const std::vector<std::int64_t> counts = integers(row.words);
  std::set<std::int64_t> labels;
  for (const Pair& pair : std::span(pairs).subspan(1)) {
    if (!pair.is_lone())
      labels.insert({to_integer(pair.from).value_or(0), to_integer(pair.to).value_or(0)});
  }
  if (counts.size() < 2 || labels.empty() || *labels.begin() < 0 || *labels.rbegin() > counts[0])
    return false;
  const std::int64_t n = counts[0];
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
  if (counts_edges) {
    const Fit fit = stands_out || several                    ? Fit::misfit
                    : counts.size() == 3 || n > kVertexLimit ? Fit::doubtful
                                                             : Fit::sound;
    graph.object(fit, either);
    return fit == Fit::sound && !(labels.contains(0) && labels.contains(n));
  }
  if (counts.size() != 2 || labels.size() <= 2) return false;
  if (n == below && uses[pairs[0].from] == 1 && *labels.rbegin() <= m) {
    graph.doubt({row.line, "this line may count {} edges and {} vertices", n, m});
  } else if (!labels.contains(m) ||
             (below < m && uses[pairs[0].to] + uses[pairs[0].from] < 2 * below)) {
    graph.doubt(either);
  }
  return false;
}

/// A name alone is a vertex where all are listed so, or where it is new and follows their pattern.
/// Anything else may be a count, a mark, or an edge that is cut off.
void question_lone_names(const Pairs& pairs, Uses& uses, GraphBuilder& graph) {
  std::multiset<std::string_view> lone;
  std::set<std::string> patterns;
  for (const Pair& pair : pairs) {
    if (pair.is_lone()) lone.insert(pair.from);
    if (!pair.is_lone()) patterns.insert({pattern_of(pair.from), pattern_of(pair.to)});
  }
  const auto is_listed = [&](const auto& use) { return lone.count(use.first) == 1; };
  if (uses.size() > 2 && std::ranges::all_of(uses, is_listed)) return;
  for (const Pair& pair : pairs) {
    if (!pair.is_lone()) continue;
    const std::string& name = pair.from;
    const std::optional<std::int64_t> number = to_integer(name);
    const std::string pattern = pattern_of(name);
    const bool is_first = number && &pair == pairs.data();
    const bool counts = number == graph.edge_count() || number == graph.order() - 1;
    if (uses[name] > 1 && !is_first) {
      graph.pass_over({pair.line, "an edge with one end, {}: is the line cut off?", cited(name)});
    } else if (is_first || (counts && &pair == &pairs.back())) {
      graph.object(uses[name] > 1 ? Fit::misfit : Fit::doubtful,
                   {pair.line, "{} may be a count or a vertex", name});
    } else if (pattern.empty() || !patterns.contains(pattern)) {
      graph.doubt({pair.line, "{} stands alone, so it may be a remark or a vertex", cited(name)});
    }
  }
}

/// A list in one cell, or a matrix in another form.
void question_names(const Pairs& pairs, Uses& uses, GraphBuilder& graph) {
  const auto is_vertex = [&](const Cell& part) { return uses.contains(part.text); };
  for (const auto& [from, to, line, kind] : pairs) {
    if (from.starts_with('(') && to_number(to))
      graph.misfit({line, "a pair and a number, as in a sparse matrix"});
    for (const std::string* name : {&from, &to}) {
      if (is_word(*name)) continue;
      const Cells parts = split_cells(*name, kAnyGap);
      const auto known = std::ranges::count_if(parts, is_vertex);
      if (parts.size() > 1 && !parts[1].is_linked() && known > 0 &&
          (known == std::ssize(parts) || !integers(parts).empty())) {
        graph.misfit(
            {line, "{} holds vertices, so the rows differ in their separators", cited(*name)});
      }
    }
  }
}

/// One line such as 0-1 or a-b-c is a graph, where K5-e or K6-C4 is the name of one.
bool is_plain_path(Rows body, const Pairs& pairs, const GraphBuilder& graph) {
  const std::string pattern = pattern_of(pairs[0].from);
  const auto fits = [&](const Pair& pair) {
    return pattern_of(pair.from) == pattern && pattern_of(pair.to) == pattern;
  };
  return body.size() == 1 && (body[0].line == graph.line || pairs.size() > 1) && !pattern.empty() &&
         (pattern == "(" || is_word(pattern)) && lower(pattern) == pattern &&
         std::ranges::all_of(pairs, fits);
}

bool is_numbered_without_gaps(const Uses& uses) {
  const std::int64_t first = uses.contains("0") ? 0 : 1;
  return std::ranges::all_of(uses, [&](const auto& use) {
    const std::int64_t number = to_integer(use.first).value_or(-1);
    return number >= first && number < first + std::ssize(uses);
  });
}

/// Edges meet at vertices. Words that never do are prose, and a row that meets no other may be a
/// heading, a pair of counts or a remark.
void question_loose_rows(Rows body, const Pairs& pairs, Uses& uses, GraphBuilder& graph) {
  const auto is_apart = [&](const Pair& pair) {
    return !pair.is_lone() && uses[pair.from] == 1 && uses[pair.to] == 1;
  };
  const auto apart = std::ranges::count_if(pairs, is_apart);
  const auto lone = std::ranges::count_if(pairs, &Pair::is_lone);
  const bool is_chain = body.size() == 1 && body[0].words.size() == uses.size();
  if (apart + lone == std::ssize(pairs) || is_chain) {
    if (is_plain_path(body, pairs, graph)) return;
    const bool are_labels = std::ranges::all_of(uses, is_label, &Uses::value_type::first);
    graph.object(are_labels || (body.size() == 1 && body[0].line == graph.line) ? Fit::doubtful
                                                                                : Fit::misfit,
                 {pairs[0].line, "no name comes twice, as the ends of edges do{}",
                  is_chain ? ", and no graph has this name" : ""});
  } else if (apart > 0) {
    const Pair& pair = *std::ranges::find_if(pairs, is_apart);
    const bool is_first = &pair == pairs.data() && pairs[1].line != pair.line;
    if (!is_first && body.size() > 1 && is_numbered_without_gaps(uses)) return;
    graph.doubt({pair.line, "this line has two readings: {}, or an edge that meets no other",
                 is_first ? "a title or header" : "a remark"});
  }
}

/// A table that gives each key a value makes a forest of stars. One star of like names is a graph.
void question_stars(Rows body, const Pairs& pairs, Uses& uses, GraphBuilder& graph) {
  const auto has_leaf = [&](const Pair& pair) {
    return uses[pair.from] == 1 || uses[pair.to] == 1;
  };
  const auto is_mixed = [](const Pair& pair) {
    return pattern_of(pair.from) != pattern_of(pair.to);
  };
  const auto is_compound = [](const auto& use) { return !is_word(use.first); };
  std::set<std::string_view> firsts, seconds;
  for (const Pair& pair : pairs) {
    firsts.insert(pair.from);
    seconds.insert(pair.to);
  }
  const auto joins_columns = [&](const Pair& pair) { return firsts.contains(pair.to); };
  const auto leaves = std::ranges::count_if(pairs, has_leaf);
  // Keys that are row numbers may meet a value by chance.
  const bool are_keys = body[0].size() > 2 &&
                        std::max(firsts.size(), seconds.size()) == pairs.size() &&
                        3 * leaves > 2 * std::ssize(pairs);
  if (pairs.size() < 3 || 3 * leaves < std::ssize(pairs) ||
      (!are_keys && std::ranges::any_of(pairs, joins_columns)))
    return;
  if (are_keys || uses.size() != pairs.size() + 1 || std::ranges::all_of(pairs, is_mixed) ||
      std::ranges::any_of(uses, is_compound)) {
    graph.pass_over({pairs[0].line,
                     "many names stand only once, so these may be keys and values; "
                     "if they are edges, add the header \"source target\""});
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
  if (question_counts(body[0], pairs, uses, several, graph)) return;
  question_lone_names(pairs, uses, graph);
  question_names(pairs, uses, graph);
  graph.check_kinds();
  question_repeats(body, pairs, graph);
  if (names_ends) return;
  if (body.size() == 1 && integers(body[0].words).size() == 3)
    graph.pass_over({body[0].line, "the third number may be a vertex, or a weight"});
  question_loose_rows(body, pairs, uses, graph);
  if (pairs.size() == body.size()) question_stars(body, pairs, uses, graph);
  for (std::size_t i = 0;
       i < std::min<std::size_t>(body[0].size(), kMaxOrder) && pairs.size() == body.size(); ++i) {
    const auto is_coded = [&](const Row& row) { return row[i].size() > 1 && is_code(row[i]); };
    if (!std::ranges::all_of(body, is_coded)) continue;
    graph.doubt(
        {body[0].line, "column {} may be graph6; if so, call it graph6 in a header", i + 1});
  }
}

}  // namespace snakeg
