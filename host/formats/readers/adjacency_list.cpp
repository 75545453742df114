// A vertex and its neighbours to a row: with a colon, as in the House of Graphs and showg, or
// without, as networkx writes them.
#include "formats/readers/rows.hpp"
#include "formats/readers/vertex_names.hpp"

namespace snakeg {
namespace {

struct List {
  std::size_t line = 0;
  Cell head;
  Cells neighbours;
  /// What stands after the colon, without its brackets and its closing sign.
  std::string text;
};
using Lists = std::vector<List>;

/// Empty unless the row is of the form "vertex: neighbours", and is no title of that form.
std::optional<List> colon_list(const Row& row) {
  const Cells parts = split_cells(row.text, ':');
  if (parts.size() != 2 || parts[1].gap != ':' || parts[0].text.empty()) return std::nullopt;
  const std::string& head = parts[0].text;
  // "0 1 12:30" has a time, where "New York: Boston" has a name.
  const bool tells =
      has_heading_words(row) || is_one_of(lower(head), {"name", "note", "vertex", "node"});
  if (!parts[0].quoted && !is_label(head) && (tells || is_digit(head[0]))) return std::nullopt;
  std::string_view list = trim(row.text.substr(row.text.find(':', head.size()) + 1));
  if (!list.empty() && contains(",;.", list.back())) list.remove_suffix(1);
  if (list.size() > 1 && is_one_of(std::string{list[0], list.back()}, {"[]", "{}"}))
    list = list.substr(1, list.size() - 2);
  return List{row.line, parts[0], split_cells(list, kAnyGap), std::string(list)};
}

/// Whether a first row of "n" or "n m" stands over the rows of n vertices in order.
bool counts_rows(Rows rows) {
  const std::vector<std::int64_t> counts = integers(rows[0].words);
  bool holds =
      !counts.empty() && counts.size() <= 2 && counts[0] > 1 && counts[0] < std::ssize(rows);
  for (std::int64_t v = 0; holds && v < counts[0]; ++v)
    holds = to_integer(rows[v + 1][0]) == v + (rows[1][0] == "0" ? 0 : 1);
  return holds;
}

/// Blank lines alone prove nothing: the numbering starts again, or all before is complete.
bool starts_next_graph(const Lists& lists, const std::string& head, bool after_break) {
  const auto is_head = [&](const std::string& name) {
    return std::ranges::any_of(lists, [&](const List& list) { return list.head.text == name; });
  };
  const auto is_closed = [&](const List& list) {
    return std::ranges::all_of(list.neighbours, is_head, &Cell::text);
  };
  if (lists.empty() || lists.size() > kMaxOrder || head == lists[0].head.text)
    return !lists.empty() && head == lists[0].head.text;
  const bool goes_on = lists.size() < 3 || to_integer(head) > to_integer(lists.back().head.text);
  return after_break && (is_head(head) || (!goes_on && std::ranges::all_of(lists, is_closed)));
}

Lists take_lists(Lexer& text, bool with_colons, bool wraps) {
  Lists lists;
  take_rows(text, [&](const Row& row, Rows so_far) {
    if (with_colons && !lists.empty() && to_integer(lists[0].head.text) && is_note(row))
      return false;
    const std::optional<List> list =
        with_colons ? colon_list(row)
                    : List{row.line, row.cells[0], {row.cells.begin() + 1, row.cells.end()}};
    if (list && !is_graph_title(row) &&
        !starts_next_graph(lists, list->head.text, row.after_break)) {
      lists.push_back(*list);
      return true;
    }
    // showg ends each list with a semicolon, and wraps the long ones.
    const bool is_open =
        !list && !lists.empty() && !row.after_break && !so_far.back().text.ends_with(';');
    if (!is_open || !(wraps || so_far.back().text.ends_with(',')) || integers(row.words).empty())
      return false;
    lists.back()
        .text.append(so_far.back().text.ends_with(',') ? "," : " ")
        .append(row.text.substr(0, row.text.find_last_not_of(",;") + 1));
    return true;
  });
  // Commas part the names if any list has one, and then names may have blanks.
  const bool has_commas = std::ranges::any_of(lists, [](const List& list) {
    return split_cells(list.text, ',').size() > 1 ||
           (contains(list.head.text, ' ') && !list.head.quoted && !list.head.is_data());
  });
  for (List& list : with_colons ? std::span(lists) : std::span<List>())
    list.neighbours = split_cells(list.text, has_commas ? ',' : ' ');
  return lists;
}

bool all_end_with(const Lists& lists, std::string_view mark) {
  return std::ranges::all_of(lists, [&](const List& list) {
    return list.head.text != mark && !list.neighbours.empty() &&
           list.neighbours.back().text == mark;
  });
}

/// Under a count of the vertices, a last entry that is no vertex only ends each list.
void drop_end_marks(Lists& lists, std::string_view mark) {
  if (!all_end_with(lists, mark)) return;
  for (List& list : lists) list.neighbours.pop_back();
}

void add_lists(const Lists& lists, bool with_colons, GraphBuilder& graph) {
  std::set<std::string_view> heads;
  for (const List& list : lists) heads.insert(list.head.text);
  const auto has_list = [&](const Cell& name) { return heads.contains(name.text); };
  std::set<std::string_view> seen;
  for (const auto& [line, head, neighbours, listed] : lists) {
    if (!seen.insert(head.text).second)
      graph.object(with_colons || graph.is_sure ? Fit::faulty : Fit::foreign,
                   {line, "a second list for vertex {}", cited(head.text)});
    check_name(head, line, graph);
    graph.vertex(head.text, line);
    for (const Cell& name : neighbours) {
      check_name(name, line, graph);
      const Cells parts = split_cells(name.text, kAnyGap);
      if (to_integer(head.text) && parts.size() == 2 && parts[1].gap == '-')
        graph.misfit({line, "{} is a range, which is not read", cited(name.text)});
      if (!name.quoted && !name.is_data() && contains(name.text, ' ') && !has_list(name) &&
          (is_digit(name.text[0]) || std::ranges::any_of(parts, has_list)))
        graph.fault({line, "{} lacks a comma", cited(name.text)});
      graph.edge(head.text, name.text, line);
    }
  }
}

bool has_degree(const List& list) {
  return !list.neighbours.empty() &&
         to_integer(list.neighbours[0].text) == std::ssize(list.neighbours) - 1;
}

/// "Warning: see below" has the form of a list, and "a: b" that of an edge.
void question_colon_lists(const Lists& lists, GraphBuilder& graph) {
  std::multiset<std::string_view> uses;
  for (const List& list : lists) {
    uses.insert(list.head.text);
    for (const Cell& name : list.neighbours) uses.insert(name.text);
  }
  const auto is_once = [&](const Cell& name) { return uses.count(name.text) == 1; };
  for (const auto& [line, head, neighbours, text] : lists) {
    if (is_label(head.text) || !is_once(head) || neighbours.empty() ||
        !std::ranges::all_of(neighbours, is_once))
      continue;
    graph.misfit({line, "no other line has these names, so this one may be a remark"});
  }
  const std::string last = lists[0].neighbours.empty() ? "" : lists[0].neighbours.back().text;
  if (lists.size() > 2 && all_end_with(lists, last))
    graph.pass_over({lists[0].line, "{} ends every list, so it may be no vertex", cited(last)});
  if (graph.any_both_ways()) return;
  if (graph.edge_count() == 0 && !is_label(lists[0].head.text))
    graph.misfit({lists[0].line, "no line has an edge"});
  std::set<std::size_t> lengths;
  std::set<std::string_view> listed;
  for (const List& list : lists) {
    lengths.insert(list.neighbours.size());
    for (const Cell& name : list.neighbours) listed.insert(name.text);
  }
  const auto may_be_heading = [&](const List& list) {
    return !to_integer(list.head.text) && !listed.contains(list.head.text);
  };
  const bool is_table =
      pattern_of(lists[0].head.text).empty() || (lists.size() > 1 && lengths.size() == 1);
  if (!listed.empty() && is_table && std::ranges::all_of(lists, may_be_heading)) {
    graph.pass_over({lists[0].line, "no name before a colon is in a list, so it may be a heading"});
  } else if (lengths == std::set<std::size_t>{1}) {
    graph.doubt({graph.line, "the colons may link the ends of edges"});
  } else if (lengths.size() == 1 && lists.size() > 1 && !listed.empty()) {
    graph.doubt(
        {lists[0].line, "the lists are of one length, so they may be numbered edges or faces"});
  } else if (lists.size() > 2 && std::ranges::all_of(lists, has_degree)) {
    graph.pass_over({lists[0].line, "the first number in each list may be a degree; remove it"});
  } else if (lists.size() > 2 && std::ssize(lists) + 1 < graph.order() && to_integer(last) &&
             std::ranges::all_of(lengths, [](std::size_t length) { return length % 2 == 0; })) {
    graph.doubt({lists[0].line, "every second number in the lists may be a weight"});
  } else if (lengths.contains(0) && std::ssize(lists) < graph.order()) {
    graph.doubt({lists[0].line, "some vertices have an empty list, and others have none"});
  }
}

/// Any rows of words have this form. It is sure where each vertex has a row, as networkx gives it,
/// and the rows are not all of one length, as edges with data would be.
void question_bare_lists(const Lists& lists, bool is_counted, GraphBuilder& graph) {
  const auto width = [](const List& list) { return std::ssize(list.neighbours); };
  const auto [narrow, wide] = std::ranges::minmax(lists, {}, width);
  const List& first = lists[0];
  const auto is_alike = [&](const List& list) {
    return is_label(list.head.text) && list.head.is_data() == first.head.is_data();
  };
  const bool is_complete = graph.order() == std::ssize(lists);
  const bool is_even = width(narrow) == width(wide) &&
                       !(is_complete && graph.any_both_ways() && (width(wide) > 1 || is_counted));
  if (width(wide) > 2 && std::ranges::all_of(lists, has_degree)) {
    graph.misfit({first.line, "the second number in each row may be a degree; remove that column"});
  } else if (graph.edge_count() == 0 || is_even ||
             (!is_complete &&
              (graph.is_faulty() || width(wide) == 1 || 2 * std::ssize(lists) < graph.order() ||
               !std::ranges::all_of(lists, is_alike)))) {
    graph.object(Fit::foreign);
  } else if (!is_complete) {
    graph.doubt({first.line, "the rows differ in length, and not every vertex has one of its own"});
  } else if (width(first) == 0 &&
             (!is_label(first.head.text) || to_integer(first.head.text) >= std::ssize(lists) - 1)) {
    graph.doubt({first.line, "this line has two readings: a title or count, or a vertex"});
  } else if (const List& last = lists.back();
             width(last) == 0 && (is_one_of(lower(last.head.text), {"end", "eof", "-1"}) ||
                                  (first.head.is_data() && !last.head.is_data()))) {
    graph.doubt({last.line, "{} may end the list, or be a vertex", cited(last.head.text)});
  }
}

}  // namespace

void read_adjacency_list(Lexer& text, GraphBuilder& graph, GraphBuilders&) {
  Lexer ahead = text;
  const std::vector<Row> top = take_rows(ahead, [&](const Row& row, Rows so_far) {
    const bool is_next = so_far.size() > 3 && row.after_break && row[0] == so_far[0][0];
    return so_far.size() < kMaxOrder + 16 && ahead.items < kMostItemsAhead && !is_next;
  });
  // Between the lists stand titles, counts and wrapped lines.
  const Rows later = Rows(top).subspan(top.size() / 2);
  const bool with_colons =
      4 * std::ranges::count_if(later,
                                [](const Row& row) { return colon_list(row).has_value(); }) >=
      std::ssize(later);
  const bool is_numbered = !later.empty() && to_integer(later[0].words[0].text);
  std::size_t headings = with_colons ? 0 : count_headings(top);
  const bool is_counted = !with_colons && !top.empty() && counts_rows(Rows(top).subspan(headings));
  const std::vector<Row> titles = take_rows(text, [&](const Row& row, Rows so_far) {
    if (!with_colons) return so_far.size() < headings + (is_counted ? 1 : 0);
    // A title may have a colon too, as in a time of day.
    const std::optional<List> list = colon_list(row);
    const bool is_list =
        list && !(is_numbered && has_word(list->head.text) && contains(list->head.text, ' '));
    return so_far.size() < 8 && !is_list && integers(row.words).size() < 3 &&
           (so_far.empty() || order_in_title(so_far.back()) != 0);
  });
  const bool has_order = std::ranges::any_of(
      titles, [](const Row& row) { return order_in_title(row) || to_integer(row[0]); });
  Lists lists = take_lists(text, with_colons, has_order);
  for (const char* mark : {"0", "-1"}) drop_end_marks(lists, has_order ? mark : "");
  add_lists(lists, with_colons, graph);
  heed_titles(titles, graph);
  graph.check_neighbour_lists();
  graph.check_kinds();
  // Where every edge is listed at both ends, no later line can add one.
  if (with_colons && (graph.any_both_ways() || graph.edge_count() == 0)) take_notes(text, graph);
  if (const std::vector<Row> next = first_rows(text, 1); !next.empty() && !next[0].after_break &&
                                                         std::ssize(lists) < graph.order() &&
                                                         !is_graph_title(next[0]))
    graph.pass_over({next[0].line, "another graph may begin here, or the lists above may go on"});
  if (has_order && std::ssize(lists) != graph.order())
    graph.fault({graph.line, "this line promises a list for each vertex"});
  if (!lists.empty())
    return with_colons ? question_colon_lists(lists, graph)
                       : question_bare_lists(lists, is_counted, graph);
  if (titles.empty()) take_row(text);
  if (!titles.empty() && is_showg_title(titles[0])) return;
  graph.fault({graph.line, "expected a vertex and its neighbours"});
  graph.object(Fit::foreign);
}

}  // namespace snakeg
