// From the rows of an edge list to pairs of names: titles, headers, columns and links.
#pragma once

#include <string>
#include <vector>

#include "formats/readers/graph_builder.hpp"
#include "formats/readers/rows.hpp"

namespace snakeg {

struct Pair {
  std::string from;
  /// Empty for a vertex that stands alone.
  std::optional<std::string> to;
  std::size_t line = 0;
  bool is_arc = false;
  bool after_break = false;
};

/// How many rows at the top are surely a title or a header.
std::size_t count_headings(Rows rows);
/// Whether the rows are like "a-b b-c", and not names that hold dashes.
bool are_linked(Rows body);
/// Whether rows of two compound fields, such as "(0, 1) (0, 2)", name vertices and not two edges.
/// They do if a field comes twice, since two edges to a row would not repeat one.
bool are_compound_names(Rows body);

/// The first `headings` rows are no edges. Gives the builder its name, and any fault. With `sure`,
/// the columns after the second are data, whatever they look like.
std::vector<Pair> pairs_in(Rows rows, std::size_t headings, bool sure, GraphBuilder& builder);
void add_pairs(const std::vector<Pair>& pairs, GraphBuilder& builder);

/// Whether this row starts the next graph: a title after a break, or the header again.
bool starts_edge_list(const Row& row, Rows so_far);

}  // namespace snakeg
