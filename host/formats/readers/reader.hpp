// The formats, behind one interface.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "formats/readers/graph_builder.hpp"
#include "formats/readers/text.hpp"

namespace snakeg {

using GraphBuilders = std::vector<GraphBuilder>;

/// Takes the next graph off the text, or all that one document holds; none at the end. A fault
/// goes into its builder. Where the end of the graph cannot be found, the reader throws LineError,
/// and the rest of the input is given up.
using Reader = GraphBuilders(Text& text);

Reader read_edges;
Reader read_edges_under_header;
Reader read_edge_blocks;
Reader read_counted_edges;
Reader read_adjacency_list;
Reader read_matrix;
Reader read_dimacs;
Reader read_literal;
Reader read_dot;
Reader read_graphml;
Reader read_gml;
Reader read_results;

struct Format {
  std::string_view name;
  /// Null for the graph6 family, whose lines are decoded side by side.
  Reader* read;
};

/// Throws UsageError for a name that `input_formats` lacks.
const Format& format_named(std::string_view name);
/// Throws LineError where the text has two readings, or is of a kind that is not read.
const Format& detect_format(const Text& text);
/// Whether the text starts as the table of `family --solve` does, or as any `--json` of graphs.
bool opens_as_results(std::string_view text);
/// The part of detection that tells apart the formats made of rows of fields.
std::string_view detect_row_format(const Text& text);

inline GraphBuilders only(GraphBuilder builder) {
  GraphBuilders builders;
  builders.push_back(std::move(builder));
  return builders;
}

}  // namespace snakeg
