#include "formats/readers/edge_data.hpp"

namespace snakeg {
namespace {

using Member = std::string_view Triple::*;

bool names_labels(std::string_view heading) {
  return is_one_of(
      heading, {"id", "index", "key", "edge", "label", "name", "color", "colour", "line", "note",
                "notes", "comment", "comments", "remark", "remarks", "description"});
}

bool says_no(std::string_view word) {
  return is_one_of(lower(word), {"no", "n", "false", "f", "inf", "infinity", "nan", "na", "n/a",
                                 "absent", "invis"});
}

/// Also with a decimal comma.
std::optional<double> to_weight(std::string_view cell) {
  std::string text(cell.substr(0, 64));
  std::ranges::replace(text, ',', '.');
  return to_number(text);
}

/// The number of vertices with one edge, if the two columns have no loop and no edge again.
std::optional<int> leaves_of_simple_graph(std::span<const Triple> rows, Member from, Member to) {
  std::set<std::array<std::string_view, 2>> arcs;
  std::map<std::string_view, int> degrees;
  std::size_t reversed = 0;
  for (const Triple& row : rows) {
    const std::string_view u = row.*from;
    const std::string_view v = row.*to;
    if (u == v || !arcs.insert({u, v}).second) return std::nullopt;
    const bool is_reversed = arcs.contains({v, u});
    reversed += is_reversed ? 1 : 0;
    for (const std::string_view end : {u, v}) degrees[end] += is_reversed ? 0 : 1;
  }
  if (reversed > 0 && 2 * reversed < rows.size()) return std::nullopt;
  return std::ranges::count_if(degrees, [](const auto& one) { return one.second == 1; });
}

std::set<std::string_view> values_in(std::span<const Triple> rows, Member column) {
  std::set<std::string_view> values;
  for (const Triple& row : rows) values.insert(row.*column);
  return values;
}

}  // namespace

std::string heading_word(std::string_view cell) {
  std::string word = lower(cell.substr(0, 32));
  std::erase_if(word, [](char c) { return !is_letter(c) && !is_digit(c); });
  for (const std::string_view end : {"id", "name", "node", "vertex"}) {
    if (word.size() > end.size() && word.ends_with(end)) word.resize(word.size() - end.size());
  }
  return word;
}

bool names_flags(std::string_view heading) {
  return is_one_of(heading, {"adjacent", "connected", "linked", "isedge", "hasedge", "exists",
                             "present", "active"});
}

bool names_weights(std::string_view heading) {
  return is_one_of(heading, {"weight", "edgeweight", "value", "count", "multiplicity", "capacity"});
}

void check_datum(std::string_view datum, std::size_t line, GraphBuilder& graph) {
  // A zero may have a unit, as in 0%.
  const bool is_zero = datum.starts_with('0') && datum.find_first_of(kDigits.substr(1)) == kNowhere;
  if (to_weight(datum).value_or(1) <= 0 || is_zero || says_no(datum)) {
    graph.question(Fit::partial,
                   {line, "{} may mean that there is no edge; remove the edge, or else this value",
                    cited(datum)});
  } else if (graph.is_multigraph && to_whole_number(datum) > 1) {
    graph.question(Fit::partial, {line,
                                  "{} may be a weight or a number of parallel edges; under "
                                  "--multigraph, give a double edge twice and no weights",
                                  cited(datum)});
  }
}

void check_attribute(std::string_view key, std::string_view value, std::size_t line,
                     GraphBuilder& graph) {
  const std::string heading = heading_word(key);
  if (names_weights(heading) || names_flags(heading) || (says_no(value) && !names_labels(heading)))
    check_datum(value, line, graph);
  if (heading == "multiplicity" && to_whole_number(value) > 1) {
    graph.question(Fit::partial,
                   {line, "a multiplicity is not read; give the edge twice, under --multigraph"});
  }
}

void check_column(std::string_view heading, std::span<const Triple> rows, GraphBuilder& graph) {
  if (names_labels(heading) && heading != "edge") return;
  const std::set<std::string_view> values = values_in(rows, &Triple::datum);
  // A spreadsheet may have a tick for an edge, and a blank for none.
  const bool has_ticks = values.size() == 2 && values.contains("") && is_bit(*values.rbegin());
  // Flags come in every language, so words pass only if they tell no rows apart, or all.
  const bool may_be_flags = values.size() > 1 && (values.size() < rows.size() || rows.size() < 3);
  for (const auto& [from, to, datum, line] : rows) {
    check_datum(datum, line, graph);
    check_attribute(heading, datum, line, graph);
    const bool is_word = datum.find_first_of(kDigits) == kNowhere && !to_number(datum);
    if (!may_be_flags || !is_word || (datum.empty() && !has_ticks)) continue;
    graph.question(Fit::partial, {line,
                                  "{} may tell whether this is an edge; remove that column, or "
                                  "call it \"label\" in a header",
                                  datum.empty() ? "an empty cell" : cited(datum)});
  }
}

bool may_be_end(std::span<const Triple> rows) {
  const std::set<std::string_view> data = values_in(rows, &Triple::datum);
  const std::set<std::string_view> first = values_in(rows, &Triple::from);
  const std::set<std::string_view> second = values_in(rows, &Triple::to);
  const auto is_no_name = [](std::string_view cell) {
    return cell.empty() || cell[0] == '{' || (to_weight(cell) && !to_integer(cell));
  };
  if (data.size() < 2 || std::ranges::any_of(data, is_no_name)) return false;
  const std::size_t known = std::ranges::count_if(
      data, [&](std::string_view cell) { return first.contains(cell) || second.contains(cell); });
  const bool ends_meet =
      std::ranges::any_of(first, [&](std::string_view cell) { return second.contains(cell); });
  if (ends_meet && 2 * known < data.size()) return false;
  // Graphs that are worth asking about have no leaf, where chance pairs mostly have some.
  const bool is_likely = leaves_of_simple_graph(rows, &Triple::from, &Triple::to) == 0;
  return std::ranges::any_of(std::array{&Triple::from, &Triple::to}, [&](Member end) {
    const std::optional<int> leaves = leaves_of_simple_graph(rows, end, &Triple::datum);
    return leaves && (!is_likely || *leaves == 0) &&
           to_integer(rows[0].*end).has_value() == to_integer(rows[0].datum).has_value();
  });
}

}  // namespace snakeg
