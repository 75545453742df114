// Line i has the neighbours of vertex i: with nothing else, under "n m" as for METIS, or under "n"
// and each after its length, as in LAD. These are mere numbers, so they fit only if all agrees.
#include "formats/readers/rows.hpp"

namespace snakeg {
namespace {

enum class Counts : std::uint8_t { none, order, metis, lad };

/// False unless the line has just the counts of this kind.
bool take_counts(Lexer& text, Counts kind, std::vector<std::int64_t>& counts) {
  counts = integers(split_cells(text.take_line(), kAnyGap));
  if (kind == Counts::metis && counts.size() == 3 && counts[2] == 0) counts.pop_back();
  return counts.size() == (kind == Counts::metis ? 2U : 1U);
}

/// A blank line is a vertex without neighbours. Takes nothing and gives false unless all fits.
bool take_numbered_lists(Lexer& text, Counts kind, GraphBuilder& graph) {
  Lexer ahead = text;
  const std::vector<Row> titles =
      take_rows(ahead, [](const Row& row, Rows) { return is_letter(row.text[0]); });
  if (kind != Counts::none || !titles.empty()) ahead.skip_remarks();
  std::vector<std::int64_t> counts;
  if (kind != Counts::none && !take_counts(ahead, kind, counts)) return false;
  NeighbourLists lists;
  std::int64_t ends = 0;
  while (!ahead.rest.empty() && (counts.empty() || std::ssize(lists) < counts[0])) {
    const std::string_view line = trim(ahead.take_line());
    if (starts_with_one_of(line, "#%")) continue;
    std::vector<std::int64_t>& list = lists.emplace_back(integers(split_cells(line, kAnyGap)));
    if ((list.empty() && !line.empty()) || (ahead.items += list.size() + 1) > ahead.most_items)
      return false;
    if (kind == Counts::lad && (list.empty() || list[0] != std::ssize(list) - 1)) return false;
    if (kind == Counts::lad) list.erase(list.begin());
    ends += std::ssize(list);
  }
  const std::optional<int> base = base_of_neighbour_lists(lists);
  if (!base || lists.empty() || (!counts.empty() && std::ssize(lists) != counts[0])) return false;
  if (kind == Counts::metis ? ends != 2 * counts[1] : ends == 0 && kind != Counts::lad)
    return false;
  add_neighbour_lists(lists, *base, graph);
  heed_titles(titles, graph);
  if (counts.empty() && (lists.front().empty() || lists.back().empty())) {
    graph.doubt({graph.line, "a blank first or last line may be a vertex without neighbours"});
  }
  text = ahead;
  return true;
}

void read_numbered_lists(Lexer& text, Counts kind, GraphBuilder& graph) {
  if (take_numbered_lists(text, kind, graph)) return;
  graph.fault({graph.line,
               "expected any counts, then a line for each vertex, with each edge at both ends"});
  graph.object(Fit::foreign);
  text.take(kNowhere);
}

}  // namespace

std::optional<int> base_of_neighbour_lists(const NeighbourLists& lists) {
  for (const int base : {0, 1}) {
    std::multiset<std::array<std::int64_t, 2>> arcs;
    for (std::int64_t u = 0; u < std::ssize(lists); ++u) {
      for (const std::int64_t v : lists[u]) arcs.insert({u, v - base});
    }
    const auto has_reverse = [&](auto arc) {
      return arc[0] != arc[1] && arcs.count({arc[1], arc[0]}) == 1;
    };
    if (std::ranges::all_of(arcs, has_reverse)) return base;
  }
  return std::nullopt;
}

bool may_list_vertices(const NeighbourLists& rows) {
  std::set<std::int64_t> all;
  for (const auto& row : rows) {
    if (row.size() < 3 || std::set(row.begin(), row.end()).size() != row.size()) return false;
    all.insert(row.begin(), row.end());
  }
  return rows.size() > 3 && *all.rbegin() - *all.begin() < std::ssize(all) &&
         (rows.size() == all.size() || rows.size() + 4 == 2 * all.size());
}

void add_neighbour_lists(const NeighbourLists& lists, int base, GraphBuilder& graph) {
  graph.numbered_vertices(base, std::ssize(lists), graph.line);
  for (std::int64_t u = 0; u < std::ssize(lists); ++u) {
    for (const std::int64_t v : lists[u])
      graph.edge(std::to_string(u + base), std::to_string(v), graph.line, true);
  }
}

void read_neighbours(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  if (!take_numbered_lists(text, Counts::order, graph))
    read_numbered_lists(text, Counts::none, graph);
}
void read_metis(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  read_numbered_lists(text, Counts::metis, graph);
}
void read_lad(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  read_numbered_lists(text, Counts::lad, graph);
}

}  // namespace snakeg
