// Reads the whole input into a list, for the commands that make one picture, page or game of it.
#pragma once

#include <string_view>
#include <vector>

#include "cli/console.hpp"

namespace snakeg {

struct GraphList {
  std::vector<NamedGraph> graphs;
  /// Failed, if --keep-going passed over a bad graph.
  Status status = Status::done;
};

/// One graph more than `most` is an InputError that says `too_many`.
GraphList read_graph_list(const Command& command, Console& console, std::size_t most,
                          std::string_view too_many);

}  // namespace snakeg
