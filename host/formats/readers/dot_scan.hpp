// A pass over the tokens of DOT before Graphviz sees them. Graphviz has no limits, and a few bytes
// such as {a b c} -- {d e f} can ask it for millions of edges; nor does it keep line numbers.
#pragma once

#include <map>
#include <string_view>

#include "formats/readers/text.hpp"

namespace snakeg {

struct DotExtent {
  std::string_view text;
  std::size_t line = 0;
  /// Where each vertex is first named, by its spelling without quotes.
  std::map<std::string_view, std::size_t> vertex_lines;
  /// Where each is first joined to itself.
  std::map<std::string_view, std::size_t> loop_lines;
};

bool opens_as_dot(Text text);

/// Takes one graph off the text; empty at the end. Throws LineError for one that is cut off or
/// past a limit.
DotExtent take_dot_graph(Text& text);

}  // namespace snakeg
