// sparse6 and incremental sparse6, as nauty's formats.txt defines them.
#pragma once

#include <string>
#include <string_view>

#include "snakeg/graph.hpp"

namespace snakeg {

/// The text starts with ':'. Parallel edges are a double edge in a multigraph, else an InputError.
Graph from_sparse6(std::string_view text, bool multigraph);
/// The text starts with ';', and lists the edges in which the graph differs from `previous`.
Graph from_incremental_sparse6(std::string_view text, const Graph& previous);

/// A double edge is written twice.
void append_sparse6(const Graph& graph, std::string& text);
/// graph6, or sparse6 for a graph with double edges, which graph6 cannot hold.
std::string graph_line(const Graph& graph);

}  // namespace snakeg
