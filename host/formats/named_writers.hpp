// The formats that show all that was read: names, isolated vertices and double edges. Both read
// back as the same graph.
#pragma once

#include <string>

#include "graph/names.hpp"

namespace snakeg {

/// An edge to a line. All else is in lines that start with "#:", which other programs skip.
void append_edge_list(const Graph& graph, const Names& names, std::string& text);
void append_dot(const Graph& graph, const Names& names, std::string& text);

}  // namespace snakeg
