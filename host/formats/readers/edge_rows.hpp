// From the rows of an edge list to pairs of names. All rows have one shape: an edge in columns,
// links such as "a-b b-c", or a run of pairs such as "0 1, 1 2".
#pragma once

#include "formats/readers/rows.hpp"

namespace snakeg {

struct Pair {
  /// For a vertex that stands alone, both are its name.
  std::string from, to;
  std::size_t line = 0;
  /// An absent pair is one whose row says that the two are not joined.
  enum class Kind : std::uint8_t { edge, arc, double_edge, lone, absent } kind = Kind::edge;

  [[nodiscard]] bool is_lone() const { return kind == Kind::lone; }
};
using Pairs = std::vector<Pair>;

/// `header` may be null. With `many`, cells such as 0-1 are edges even where they might be names.
Pairs pairs_in(Rows body, const Row* header, bool many, GraphBuilder& graph);
/// The same for rows with one edge each, and data in further columns.
Pairs pairs_in_columns(Rows body, const Row* header, GraphBuilder& graph);
void add_pairs(const Pairs& pairs, GraphBuilder& graph);

/// Objects to what may be no edge in a list that nothing else vouches for. `names_ends` says that a
/// header does, and `several` that the list is one of several.
void question_edges(Rows body, const Pairs& pairs, bool names_ends, bool several,
                    GraphBuilder& graph);

}  // namespace snakeg
