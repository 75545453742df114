// The formats, behind one interface.
#pragma once

#include <span>

#include "formats/readers/graph_builder.hpp"

namespace snakeg {

/// It starts with one builder. A reader adds more where one document has several graphs, and clears
/// it if it finds the end.
using GraphBuilders = std::list<GraphBuilder>;

/// Takes the next graph off the text. What is wrong goes into its builder. Where the end of the
/// graph cannot be found, the reader throws LineError, and the rest of the input is given up.
using Reader = void(Lexer& text, GraphBuilder& graph, GraphBuilders& all);

Reader read_edges, read_edges_under_header, read_edge_blocks, read_edge_lines, read_counted_edges,
    read_adjacency_list, read_neighbours, read_metis, read_lad, read_matrix, read_board,
    read_dimacs, read_hcp, read_dreadnaut, read_plantri_ascii, read_planar_code, read_literal,
    read_dot, read_graphml, read_gml;

/// What the start of a text says for one format. A possible one is tried beside the others.
enum class Claim : std::uint8_t { none, doubtful, possible, marked };
using Claimer = Claim(const Lexer& text);

Claimer claims_edges_under_header, claims_edge_blocks, claims_edge_lines, claims_board,
    claims_nauty_lines;

/// The first line that starts like a comment, and is a row of a board.
std::optional<std::size_t> find_walls(Lexer text);

struct Format {
  std::string_view name;
  /// Null for the graph6 family, whose lines are decoded side by side.
  Reader* read;
  /// A regular expression for the start of its texts, and of no other format's.
  const char* mark = nullptr;
  /// For a text without the mark; null if that is not of this format.
  Claimer* claims = nullptr;
};

/// Throws UsageError for a name that `input_formats` lacks.
const Format& format_named(std::string_view name);
/// Null if the text starts with no format's mark.
const Format* marked_format(const Lexer& text);
/// Throws LineError where the text has no reading, or several that differ.
const Format& recognise(Lexer text);
/// None at the end.
GraphBuilders take_graphs(const Format& format, Lexer& text);
/// As "; --format edges reads 7 vertices, 7 edges".
std::string advice(std::string_view format, const Graph& first, std::size_t graphs = 1);

// What several readers share.

/// List i has the neighbours of vertex i, or of i + 1.
using NeighbourLists = std::vector<std::vector<std::int64_t>>;
/// The first vertex, 0 or 1, if the lists have each edge at both ends.
std::optional<int> base_of_neighbour_lists(const NeighbourLists& lists);
/// Whether rows of three or more numbers are as many as the neighbours of each vertex would be,
/// with a slip or not, or as the faces of a triangulation.
bool may_list_vertices(const NeighbourLists& rows);
void add_neighbour_lists(const NeighbourLists& lists, int base, GraphBuilder& graph);

struct MatrixRow {
  std::size_t line = 0;
  std::vector<std::string> entries;
};
/// Without names, the columns are numbered.
void add_matrix(const std::vector<MatrixRow>& rows, std::vector<std::string> names,
                GraphBuilder& graph);

}  // namespace snakeg
