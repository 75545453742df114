// What the readers of adjacency matrices and of typed lists share.
#pragma once

#include <string>
#include <vector>

#include "formats/readers/graph_builder.hpp"
#include "formats/readers/rows.hpp"

namespace snakeg {

struct MatrixRow {
  std::size_t line = 0;
  std::vector<std::string> entries;
};

/// A number, or a truth value as Python, R or a spreadsheet writes it.
std::optional<double> matrix_entry(std::string_view text);
/// Zeros and ones, perhaps after a label: at least three, or a string of them.
bool is_row_of_bits(const Row& row);

/// There is one name for each column. With `sure`, any entry but zero is an edge.
void add_matrix(const std::vector<MatrixRow>& rows, const std::vector<std::string>& names,
                bool sure, GraphBuilder& builder);
std::vector<std::string> numbers_as_names(std::size_t count);

}  // namespace snakeg
