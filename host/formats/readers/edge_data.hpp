// What stands beside an edge. The game has no use for it, but it may be passed over only if it is
// plainly a weight or a label: not if it may say that there is no edge, or be an end itself.
#pragma once

#include "formats/readers/reader.hpp"

namespace snakeg {

/// A weight or a flag.
void check_datum(std::string_view datum, std::size_t line, GraphBuilder& graph);
/// A named value, in a format that tells edges from their attributes.
void check_attribute(std::string_view key, std::string_view value, std::size_t line,
                     GraphBuilder& graph);

/// "Node 1" and "source_id" become "node1" and "source".
std::string heading_word(std::string_view cell);
/// Whether this heading word stands over flags that say which pairs are edges.
bool names_flags(std::string_view heading);
/// Whether it stands over weights.
bool names_weights(std::string_view heading);

/// The ends of an edge, and its cell in one further column.
struct Triple {
  std::string_view from, to, datum;
  std::size_t line = 0;
};

/// `heading` is a heading word, or empty.
void check_column(std::string_view heading, std::span<const Triple> rows, GraphBuilder& graph);
/// Whether the further column makes a simple graph with one of the ends, and one no less likely.
bool may_be_end(std::span<const Triple> rows);

}  // namespace snakeg
