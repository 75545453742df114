// Tells apart the formats that are rows of fields, by the rows at the top of the input.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "formats/readers/edge_rows.hpp"
#include "formats/readers/matrix.hpp"
#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

template <class Test>
bool most(Rows rows, const Test& test) {
  return 2 * std::ranges::count_if(rows, test) > std::ssize(rows);
}

std::vector<Row> sample(Text text) {
  // More than a complete graph has, with each edge both ways.
  constexpr std::size_t kRows = 5000;
  std::size_t items = 0;
  return take_rows(text, [&](const Row& row, Rows so_far) {
    return so_far.size() < kRows && (items += row.size()) < kMostItems / 2;
  });
}

bool is_dimacs(Rows rows) {
  for (const Row& row : rows) {
    const std::string kind = lower(row[0]);
    if (kind == "p") return row.size() >= 4 && is_letter(row[1][0]) && to_integer(row[2]);
    if (kind == "e") break;
    if (is_digit(kind[0])) return false;
  }
  return rows.size() > 1 && most(rows, [](const Row& row) {
           return row.size() == 3 && row[0] == "e" && to_integer(row[1]) && to_integer(row[2]);
         });
}

/// Rows that start with a tuple are typed edges, unless the tuples are the names of vertices.
bool are_typed_tuples(Rows rows) {
  if (!rows[0].text.starts_with('(') || colon_after_head(rows[0]) || are_linked(rows)) return false;
  const Row& first = rows[0];
  if (first.size() == 1 || first.fields[1].gap >= Gap::comma) return !are_compound_names(rows);
  return !first.fields.back().text.starts_with('{') && !are_compound_names(rows);
}

bool is_colon_list(Rows body) {
  const auto has_colon = [](const Row& row) { return colon_after_head(row).has_value(); };
  if (!std::ranges::any_of(body.first(std::min<std::size_t>(body.size(), 4)), has_colon) ||
      3 * std::ranges::count_if(body, has_colon) < std::ssize(body)) {
    return false;
  }
  // With one neighbour to each row, the colon is a link in a list of edges.
  return std::ranges::any_of(body, [](const Row& row) {
    const std::optional<std::size_t> colon = colon_after_head(row);
    if (!colon) return false;
    const std::string_view list = trim(row.text.substr(*colon + 1));
    return list.ends_with(';') || starts_with_one_of(list, "[{") || split_fields(list).size() != 1;
  });
}

/// Whatever its entries: square with a zero diagonal, or with the same labels on both sides.
bool is_square(Rows rows) {
  const std::size_t width = rows[0].size();
  if (width < 2 || rows.size() < width) return false;
  bool labelled = width > 2;
  bool zero_diagonal = width > 2 || rows.size() == 2;
  for (std::size_t i = 0; i < width; ++i) {
    if (rows[i].size() != width) return false;
    const bool zero = matrix_entry(rows[i][i]) == 0.0;
    labelled = labelled && (i == 0 || (zero && rows[i][0] == rows[0][i]));
    zero_diagonal = zero_diagonal && zero;
    for (std::size_t j = 0; j < i; ++j) zero_diagonal = zero_diagonal && rows[i][j] == rows[j][i];
  }
  return zero_diagonal || (labelled && !to_number(rows[0][0]));
}

bool is_matrix(Rows rows, Rows body) {
  // showg writes the smallest graphs with no rows, or with rows too short to tell by.
  if (order_in_title(rows[0])) {
    return std::ranges::none_of(rows,
                                [](const Row& row) {
                                  return !order_in_title(row) &&
                                         row.text.find_first_not_of("01 ") !=
                                             std::string_view::npos;
                                }) &&
           (body.size() < 2 || to_integer(body[0][0]) != order_in_title(rows[0]));
  }
  const auto bits_or_order = [](const Row& row) { return is_row_of_bits(row) || row.size() == 1; };
  return most(body, is_row_of_bits) || is_square(body) || is_square(rows) ||
         (std::ranges::any_of(body, is_row_of_bits) && to_integer(body[0].text) &&
          most(body, bits_or_order));
}

/// As networkx writes it: every vertex heads one row. Only the first graph is looked at.
bool is_bare_adjacency_list(Rows body) {
  std::map<std::string_view, const Row*> lists;
  std::size_t rows = 0;
  while (rows < body.size() && lists.emplace(body[rows][0], &body[rows]).second) ++rows;
  if (rows < body.size() && body[rows][0] != body[0][0]) return false;
  if (rows > kMaxOrder * 16) return false;
  bool uneven = false;
  bool symmetric = body[0].size() > 2;
  for (const Row& row : body.first(rows)) {
    uneven = uneven || row.size() != body[0].size();
    for (std::size_t i = 1; i < row.size(); ++i) {
      const auto other = lists.find(row[i]);
      if (other == lists.end()) return false;
      symmetric = symmetric && std::ranges::count(other->second->fields, row[0], &Field::text) > 0;
    }
  }
  return (uneven && (rows == body.size() || body[rows].after_break || rows > 2)) || symmetric;
}

/// Integer tables that would read as weighted edges, and as something else too.
void question_third_column(Rows body) {
  std::vector<std::vector<std::int64_t>> lists;
  for (const Row& row : body) lists.push_back(integers(row));
  if (body.size() < 3 || std::ranges::any_of(lists, &std::vector<std::int64_t>::empty)) return;
  if (!most(body, [](const Row& row) { return row.size() > 2; })) return;
  if (base_of_neighbour_lists(lists)) {
    throw LineError(body[0].line,
                    "two readings: edges with data (--format edges), or the neighbours of one "
                    "vertex to a line; for that, start each line with its vertex and a colon");
  }
  std::set<std::pair<std::int64_t, std::int64_t>> edges;
  for (std::size_t i = 0; i < lists.size(); ++i) {
    const std::vector<std::int64_t>& list = lists[i];
    if (list.size() < 3 || list[0] != lists[0][0] + std::ssize(edges) || list[1] == list[2] ||
        !edges.emplace(list[1], list[2]).second) {
      return;
    }
  }
  throw LineError(body[0].line,
                  "the first column counts up, which has three readings: edges with weights "
                  "(--format edges), vertices and their neighbours (--format adjlist), or row "
                  "numbers; for that, add a header such as \"id source target\"");
}

/// How many graphs the text holds as counted edges, up to a few; none if one is faulty.
std::size_t sound_counted_graphs(Text text) {
  constexpr std::size_t kEnough = 50;
  std::size_t graphs = 0;
  std::size_t edges = 0;
  try {
    for (GraphBuilders builders; graphs < kEnough && !(builders = read_counted_edges(text)).empty();
         ++graphs) {
      if (builders[0].is_faulty()) return 0;
      edges += builders[0].edge_count();
    }
  } catch (const LineError&) {
    return 0;
  }
  return edges > 0 ? graphs : 0;
}

bool is_counted(const Text& text, Rows rows, Rows body) {
  const std::vector<std::int64_t> head = integers(body[0]);
  if (head.empty() || head[0] < 0) return false;
  if (order_in_title(rows[0]) || (head.size() == 3 && head[0] == head[1] && head[0] > 1)) {
    return true;
  }
  if (head.size() > 2 || body.size() < 2) return false;
  const std::size_t sound = sound_counted_graphs(text);
  if (head.size() == 1) return sound > 0;

  const Rows below = body.subspan(1);
  std::set<std::int64_t> labels;
  for (const Row& row : below) {
    for (std::size_t i = 0; i < std::min<std::size_t>(row.size(), 2); ++i) {
      if (const auto label = to_integer(row[i])) labels.insert(*label);
    }
  }
  const auto is_loop = [](const Row& row) { return row.size() == 2 && row[0] == row[1]; };
  const bool unlike_edge = most(below, [](const Row& row) { return row.size() != 2; }) ||
                           (!labels.contains(head[0]) && !labels.contains(head[1]));
  const bool fits = labels.size() > 2 && *labels.begin() >= 0 && *labels.rbegin() <= head[0];
  if (sound > 0 && (unlike_edge || sound > 3 || std::ranges::any_of(body, is_loop))) return true;
  if (fits && is_loop(body[0])) return true;
  if (sound > 0) {
    throw LineError(body[0].line,
                    fmt::format("ambiguous: this line is either a header n={0} m={1} (--format "
                                "edges-count) or the edge {0}-{1} (--format edges)",
                                head[0], head[1]));
  }
  if (fits && !labels.contains(head[1]) && (unlike_edge || head[1] > head[0] + 1)) {
    throw LineError(
        body[0].line,
        fmt::format("this line is either a header n={0} m={1} that does not fit the {2} "
                    "lines below it (--format edges-count), or the edge {0}-{1} "
                    "(--format edges)",
                    head[0], head[1], below.size()));
  }
  return false;
}

/// The edges between two breaks.
struct Block {
  std::size_t line = 0;
  std::vector<const Pair*> pairs;

  /// Empty unless it is connected.
  [[nodiscard]] std::set<std::string> vertices() const {
    std::set<std::string> reached{pairs[0]->from};
    for (std::size_t before = 0; before < reached.size() && before <= kMaxOrder;) {
      before = reached.size();
      for (const Pair* pair : pairs) {
        const std::string& to = pair->to ? *pair->to : pair->from;
        if (reached.contains(pair->from) || reached.contains(to)) reached.insert({pair->from, to});
      }
    }
    const auto is_reached = [&](const Pair* pair) { return reached.contains(pair->from); };
    return std::ranges::all_of(pairs, is_reached) ? reached : std::set<std::string>{};
  }
};

/// Blank lines and comments part one graph from the next, or only sections of one. Graphs tend to
/// repeat each other's edges, and to be connected and numbered from the same vertex.
bool are_several_graphs(Rows rows, std::size_t headings) {
  GraphBuilder scratch(0);
  const std::vector<Pair> pairs = pairs_in(rows, headings, true, scratch);
  std::vector<Block> blocks;
  std::map<std::pair<std::string, std::string>, std::size_t> first_block;
  bool repeats = false;
  for (const Pair& pair : pairs) {
    if (blocks.empty() || pair.after_break) blocks.push_back({pair.line, {}});
    blocks.back().pairs.push_back(&pair);
    const auto seen =
        first_block.emplace(std::pair(pair.from, pair.to.value_or("")), blocks.size());
    repeats = repeats || seen.first->second != blocks.size();
  }
  if (blocks.size() < 2 || pairs.size() < 2 * blocks.size()) return false;

  std::map<std::string, std::size_t> uses;
  std::size_t connected = 0;
  std::size_t listed = 0;
  for (const Block& block : blocks) {
    const std::set<std::string> vertices = block.vertices();
    connected += vertices.size() > 2 && block.pairs.size() > 2 ? 1 : 0;
    listed += vertices.size();
    for (const std::string& vertex : vertices) ++uses[vertex];
  }
  const auto in_all = [&](const auto& use) { return use.second >= connected; };
  const bool disjoint = listed == uses.size();
  const bool alike = connected > 1 && in_all(*uses.begin()) && in_all(*std::next(uses.begin())) &&
                     in_all(*std::next(uses.begin(), 2));
  if (repeats && alike) return true;
  if (!repeats && (connected < blocks.size() || (!alike && !disjoint))) return false;
  throw LineError(blocks[1].line,
                  "the break above this line has two readings: a second graph starts (--format "
                  "edges-blocks), or the first goes on (--format edges)");
}

}  // namespace

std::string_view detect_row_format(const Text& text) {
  const std::vector<Row> all = sample(text);
  if (all.empty()) return "edges";
  if (all[0].is_directive) return "edges";
  if (lower(all[0][0]) == "*vertices" || lower(all[0][0]) == "*network") {
    throw LineError(all[0].line, "Pajek is not read; save the graph as GraphML or as an edge list");
  }
  if (is_dimacs(all)) return "dimacs";
  if (are_typed_tuples(all)) return "literal";
  const std::size_t headings = count_headings(all);
  const Rows body = Rows(all).subspan(headings);
  if (is_colon_list(body)) return "adjlist";
  if (is_matrix(all, body)) return "matrix";
  if (are_linked(body)) return are_several_graphs(all, headings) ? "edges-blocks" : "edges";
  // No edge anywhere: most likely graph6 with damage, and its messages say more.
  if (most(body, [](const Row& row) { return row.size() == 1 && is_letter(row.text[0]); }) &&
      std::ranges::all_of(body, [](const Row& row) { return row.size() == 1; })) {
    return "graph6";
  }
  // Two lone numbers that count the vertices and edges below them are no lone vertices.
  if (body.size() > 2 && to_integer(body[0].text) && to_integer(body[1].text) &&
      sound_counted_graphs(text) > 0) {
    return "edges-count";
  }
  if (!order_in_title(all[0]) && is_bare_adjacency_list(body)) return "adjlist";
  if (is_counted(text, all, body)) return "edges-count";
  if (headings == 0) question_third_column(body);
  const bool titled = std::ranges::any_of(
      body, [&](const Row& row) { return starts_edge_list(row, Rows(all).first(headings + 1)); });
  return !titled && are_several_graphs(all, headings) ? "edges-blocks" : "edges";
}

}  // namespace snakeg
