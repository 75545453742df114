// sparse6 and incremental sparse6, as nauty's formats.txt defines them, and the choice between
// sparse6 and graph6.
#pragma once

#include <string>
#include <string_view>

#include "snakeg/graph.hpp"

namespace snakeg {

/// The text starts with ':'. Parallel edges are a double edge in a multigraph, else an InputError.
Graph from_sparse6(std::string_view text, bool multigraph);
/// The text starts with ';', and lists the edges in which the graph differs from `previous`.
Graph from_incremental_sparse6(std::string_view text, const Graph& previous);

/// A double edge is written twice, or else once.
void append_sparse6(const Graph& graph, std::string& text, bool with_double_edges = true);

/// What the column `graph6` holds: graph6, or past 64 vertices sparse6 if that is shorter. A double
/// edge counts once.
std::string graph_code(const Graph& graph);
void append_code(const Graph& graph, std::string& text);
/// The same, but sparse6 for a graph with double edges, which graph6 cannot hold.
std::string graph_line(const Graph& graph);
/// The graph that `graph_line` or `graph_code` has written.
Graph graph_of_line(std::string_view line);

/// Past 64 vertices, only the start of such a string.
std::string abridged(std::string_view code);
/// How a message or a caption names a graph.
inline std::string short_code(const Graph& graph) { return abridged(graph_line(graph)); }

}  // namespace snakeg
