#include "formats/readers/edge_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace snakeg {
namespace {

/// "Node 1" and "source_id" become "node1" and "source".
std::string heading_word(std::string_view field) {
  std::string word = lower(field.substr(0, 32));
  std::erase_if(word, [](char c) { return !is_letter(c) && !is_digit(c); });
  for (const std::string_view end : {"id", "name", "node", "vertex"}) {
    if (word.size() > end.size() && word.ends_with(end)) word.resize(word.size() - end.size());
  }
  return word;
}

bool names_source(const Field& field) {
  return is_one_of(heading_word(field.text), {"source", "src", "from", "tail", "origin"});
}

bool names_target(const Field& field) {
  return is_one_of(heading_word(field.text),
                   {"target", "tgt", "dst", "dest", "destination", "to", "head"});
}

bool names_both_ends(const Row& row) {
  return std::ranges::any_of(row.fields, names_source) &&
         std::ranges::any_of(row.fields, names_target);
}

bool has_heading_words(const Row& row) {
  const auto tells = [](const Field& field) {
    return is_one_of(lower(field.text),
                     {"graph", "graph:", "edges", "edges:", "edge", "edgelist", "vertices", "list",
                      "figure", "fig.", "example", "table", "adjacency", "title:"});
  };
  if (std::ranges::any_of(row.fields, tells) || names_both_ends(row)) return true;
  return row.size() > 1 &&
         is_one_of(heading_word(row[0]) + " " + heading_word(row[1]),
                   {"u v", "v1 v2", "node1 node2", "vertex1 vertex2", "nodea nodeb", "start end"});
}

bool is_link(const Field& field) { return field.gap >= Gap::dash; }

bool is_data(const Field& field) {
  return to_number(field.text) || starts_with_one_of(field.text, "{[(");
}

/// Only links, or one link and then data.
bool is_linked_row(const std::vector<Field>& fields) {
  if (fields.size() < 2 || !is_link(fields[1])) return false;
  if (std::none_of(fields.begin() + 2, fields.end(), is_link)) {
    return std::all_of(fields.begin() + 2, fields.end(), is_data);
  }
  for (std::size_t i = 2; i < fields.size(); ++i) {
    if (!is_link(fields[i]) && (i + 1 == fields.size() || !is_link(fields[i + 1]))) return false;
  }
  return true;
}

bool starts_with_numbers(const Row& row) {
  const std::vector<Field> fields = split_fields(row.text, true);
  const auto first = std::ranges::find_if(fields, [](const Field& f) { return !f.text.empty(); });
  if (first == fields.end() || !to_number(first->text)) return false;
  return first + 1 == fields.end() || to_number(first[1].text) || to_number(row[0]).has_value();
}

void add_linked(const Row& row, std::vector<Pair>& pairs, GraphBuilder& builder) {
  const std::vector<Field> fields = split_fields(row.text, true);
  if (fields.size() == 1) return pairs.push_back({fields[0].text, std::nullopt, row.line});
  if (!is_linked_row(fields)) {
    return builder.fault(row.line, fmt::format("expected edges such as a-b, found {}; a name with "
                                               "blanks or dashes needs quotes",
                                               cited(row.text)));
  }
  for (std::size_t i = 1; i < fields.size(); ++i) {
    if (!is_link(fields[i])) continue;
    pairs.push_back({fields[i - 1].text, fields[i].text, row.line, fields[i].gap == Gap::arrow,
                     i == 1 && row.after_break});
  }
  check_items(pairs.size(), row.line);
}

struct Columns {
  std::size_t from = 0;
  std::size_t to = 1;
};

Columns columns_of(const Row* header, Rows body) {
  const Row& first = body.front();
  std::size_t empty = 0;
  while (empty + 2 < first.size() && first[empty].empty()) ++empty;
  if (header == nullptr) return {empty, empty + 1};
  const auto column = [&](bool (*test)(const Field&)) -> std::size_t {
    return std::ranges::find_if(header->fields, test) - header->fields.begin();
  };
  if (names_both_ends(*header)) {
    // pandas leaves the heading of its row numbers empty, and R leaves it out.
    const bool by_pandas = header->after_tab && !first.after_tab;
    const bool by_r = first[0] == "1" && first.text.starts_with('"') && body.back()[0] != "1";
    const std::size_t shift = first.size() == header->size() + 1 && (by_pandas || by_r) ? 1 : 0;
    return {column(names_source) + shift, column(names_target) + shift};
  }
  const bool numbered = header->size() == first.size() && first.size() >= empty + 3 &&
                        is_one_of(heading_word((*header)[empty]),
                                  {"", "id", "index", "row", "no", "edge", "unnamed0"});
  return numbered ? Columns{empty + 1, empty + 2} : Columns{empty, empty + 1};
}

/// Many edges to a row: with gaps that pair them off, or all on one line.
bool holds_runs(Rows body) {
  if (body.size() == 1 && body[0].size() >= 6 && body[0].size() % 2 == 0 &&
      !integers(body[0]).empty()) {
    return true;
  }
  const auto wide = [](const Row& row) { return row.size() > 2; };
  return std::ranges::any_of(body, wide) && std::ranges::all_of(body, [&](const Row& row) {
           return !wide(row) || is_run_of_pairs(row.fields);
         });
}

/// Rows of four fields may also be two names such as "0,1", or an edge and two columns of data.
bool add_runs(Rows body, std::vector<Pair>& pairs) {
  if (!holds_runs(body)) return false;
  std::set<std::pair<std::string, std::string>> seen;
  bool all_four = body.size() > 1;
  bool unlike_edges = false;
  for (const Row& row : body) {
    all_four = all_four && row.size() == 4;
    if (row.size() == 1) pairs.push_back({row[0], std::nullopt, row.line});
    for (std::size_t i = 0; i + 1 < row.size(); i += 2) {
      pairs.push_back({row[i], row[i + 1], row.line, false, i == 0 && row.after_break});
      unlike_edges |= !seen.emplace(row[i], row[i + 1]).second || row[i] == row[i + 1] ||
                      (to_number(row[i + 1]) && !to_whole_number(row[i + 1]));
    }
  }
  if (!all_four || !unlike_edges) return true;
  pairs.clear();
  if (body[0].fields[1].gap != Gap::comma) return false;
  for (const Row& row : body)
    pairs.push_back({row[0] + "," + row[1], row[2] + "," + row[3], row.line});
  return true;
}

/// The further fields of a row that might be vertices, if it were an adjacency list.
bool has_more_names(const Row& row) {
  return row.size() > 2 &&
         std::all_of(row.fields.begin() + 2, row.fields.end(), [](const Field& f) {
           return !f.text.empty() && (to_integer(f.text) || !is_data(f));
         });
}

void add_columns(Rows body, const Row* header, bool sure, std::vector<Pair>& pairs,
                 GraphBuilder& builder) {
  const auto [from, to] = columns_of(header, body);
  const bool trusted = sure || header != nullptr;
  std::size_t usual = 0;
  for (const Row& row : body) {
    if (row.size() == 1) {
      pairs.push_back({row[0], std::nullopt, row.line, false, row.after_break});
      continue;
    }
    if (row.size() <= std::max(from, to) || row[from].empty() || row[to].empty()) {
      return builder.fault(row.line, "an edge needs two ends, and a cell for one is empty");
    }
    if (std::ranges::any_of(
            row.fields,
            [&](const Field& f) {
              return row.size() > 2 && is_one_of(f.text, {"--", "->", "<->", "\u2013"});
            }) ||
        row[to] == "-") {
      return builder.fault(row.line, "a name with blanks or dashes needs quotes beside a link");
    }
    if (usual == 0) usual = row.size();
    const bool uneven = row.size() != usual && (has_more_names(row) || has_more_names(body[0]));
    if (!trusted && (uneven || (body.size() == 1 && row.size() > 3 && has_more_names(row)))) {
      return builder.fault(
          row.line,
          fmt::format(
              "a row of {} fields has two readings: an edge and its data (--format edges), or a "
              "vertex and its neighbours (--format adjlist); a name with blanks needs quotes",
              row.size()));
    }
    // Gephi has a column for the type of each edge.
    const bool is_arc = std::ranges::count(row.fields, "Directed", &Field::text) > 0;
    pairs.push_back({row[from], row[to], row.line, is_arc, row.after_break});
  }
}

/// NumPy and pandas write the vertex 3 as 3.0.
void make_integers(std::vector<Pair>& pairs) {
  const auto whole = [](const Pair& pair) {
    return to_whole_number(pair.from) && (!pair.to || to_whole_number(*pair.to));
  };
  if (!std::ranges::all_of(pairs, whole)) return;
  const auto rewrite = [](std::string& name) {
    if (!to_integer(name)) name = std::to_string(to_whole_number(name).value_or(0));
  };
  for (Pair& pair : pairs) {
    rewrite(pair.from);
    if (pair.to) rewrite(*pair.to);
  }
}

/// Whether a row without a telling word is too unlike the rows below to be one of them.
bool is_shaped_like_heading(const Row& row, Rows below, bool numbered) {
  const bool same_width = row.size() == below.back().size();
  const bool heads_numbers = same_width && row.size() > 2 && !is_data(row.fields.back()) &&
                             is_data(below.back().fields.back());
  const bool sentence = !same_width && (row.size() > 1 || row[0].find(' ') != std::string::npos) &&
                        row.size() != below[0].size() && !is_data(row.fields.back()) &&
                        (row.size() == 1 || row.fields[1].gap != below.back().fields.back().gap);
  const bool words_over_numbers =
      numbered && (row.size() == 1 || !to_number(row[1]) || row.size() > below.back().size());
  return heads_numbers || sentence || words_over_numbers;
}

}  // namespace

std::size_t count_headings(Rows rows) {
  constexpr std::size_t kMostHeadings = 12;
  const bool numbered = !rows.empty() && starts_with_numbers(rows.back()) &&
                        starts_with_numbers(rows[rows.size() * 3 / 4]);
  std::size_t count = 0;
  for (; count < kMostHeadings && count + 1 < rows.size(); ++count) {
    const Row& row = rows[count];
    const Rows below = rows.subspan(count + 1);
    if (order_in_title(row)) continue;
    const auto is_used = [&](const std::string& word) {
      return !word.empty() && !to_number(word) && std::ranges::any_of(below, [&](const Row& other) {
        return other.size() == rows.back().size() && !has_heading_words(other) &&
               (other[0] == word || (other.size() > 1 && other[1] == word));
      });
    };
    if (starts_with_numbers(row) && !has_heading_words(row)) break;
    if (is_used(row[0]) || (row.size() == 2 && is_used(row[1]))) break;
    if (names_both_ends(row) && !has_heading_words(below[0])) {
      return count + 1;
    }
    if (has_heading_words(row) || row[0].empty() != rows.back()[0].empty()) continue;
    if (is_linked_row(split_fields(row.text, true)) && are_linked(below)) break;
    if (!is_shaped_like_heading(row, below, numbered)) break;
  }
  return count;
}

bool are_compound_names(Rows body) {
  std::set<std::string_view> seen;
  bool repeats = false;
  for (const Row& row : body) {
    if (row.size() == 1) continue;
    if (row.size() > 2 && !is_data(row.fields[2])) return false;
    repeats |= !seen.insert(row[0]).second || !seen.insert(row[1]).second;
  }
  return repeats;
}

bool are_linked(Rows body) {
  std::size_t linked = 0;
  std::size_t plain = 0;
  std::size_t single_edges = 0;
  for (const Row& row : body) {
    const std::vector<Field> fields = split_fields(row.text, true);
    if (!is_linked_row(fields)) {
      plain += fields.size() > 1 ? 1 : 0;
      continue;
    }
    ++linked;
    single_edges += row.size() == 1 || std::ranges::count_if(fields, is_link) == 1 ? 1 : 0;
  }
  return linked > plain && (2 * single_edges > linked || !are_compound_names(body));
}

std::vector<Pair> pairs_in(Rows rows, std::size_t headings, bool sure, GraphBuilder& builder) {
  std::vector<Pair> pairs;
  const Rows body = rows.subspan(headings);
  if (body.empty()) return pairs;
  if (!sure && body.size() == 1 && names_both_ends(body[0])) {
    builder.fault(body[0].line,
                  "a header with no edges below it; --format edges takes it as an edge");
  }
  const Row* header = headings > 0 ? &rows[headings - 1] : nullptr;
  if (header != nullptr && !names_both_ends(*header) &&
      (header->size() != body[0].size() || header->size() == 1 || is_graph_title(*header) ||
       (header->fields[1].gap == Gap::space && has_heading_words(*header)))) {
    header = nullptr;
  }
  if (headings > (header != nullptr ? 1 : 0)) builder.name(name_in_title(rows[0]));
  if ((header == nullptr || !names_both_ends(*header)) && are_linked(body)) {
    for (const Row& row : body) add_linked(row, pairs, builder);
  } else if (header != nullptr || !add_runs(body, pairs)) {
    add_columns(body, header, sure, pairs, builder);
  }
  make_integers(pairs);
  return pairs;
}

void add_pairs(const std::vector<Pair>& pairs, GraphBuilder& builder) {
  for (const Pair& pair : pairs) {
    if (!pair.to) {
      builder.vertex(pair.from, pair.line);
    } else if (pair.is_arc) {
      builder.arc(pair.from, *pair.to, pair.line);
    } else {
      builder.edge(pair.from, *pair.to, pair.line);
    }
  }
}

bool starts_edge_list(const Row& row, Rows so_far) {
  if (row.is_directive) return row[0] == "graph";
  if (so_far[0].is_directive) return false;
  if (order_in_title(row)) return true;
  if (is_graph_title(row)) return is_graph_title(so_far[0]) && so_far.size() > 1;
  return row.text == so_far[0].text && names_both_ends(row);
}

}  // namespace snakeg
