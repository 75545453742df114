// What the fuzz targets of the graph readers check: any bytes give graphs or an InputError with a
// printable message, and each graph comes back the same from every format that is written.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "formats/graph_stream.hpp"
#include "formats/named_writers.hpp"
#include "graph/sparse6.hpp"
#include "snakeg/error.hpp"

namespace snakeg {

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline void check_read_back(const Graph& graph, const Names& names) {
  std::string sparse6;
  append_sparse6(graph, sparse6);
  require(from_sparse6(sparse6, true) == graph);
  Inputs inputs;
  append_edge_list(graph, names, inputs.texts.emplace_back());
  append_dot(graph, names, inputs.texts.emplace_back());
  std::size_t copies = 0;
  each_graph(inputs, [&](const NamedGraph& copy) {
    require(copy.graph == graph && copy.names.graph == names.graph &&
            copy.names.vertices == names.vertices);
    ++copies;
  });
  require(copies == inputs.texts.size());
}

inline bool is_printable(std::string_view message) {
  return std::ranges::none_of(message, [](unsigned char c) { return c < ' '; });
}

inline void fuzz_inputs(const Inputs& inputs, std::size_t chunk_bytes) {
  // A few packed bytes may stand for millions of lines.
  constexpr std::size_t kMostTurns = 10'000;
  GraphStream stream(inputs);
  std::size_t graphs = 0;
  std::size_t turns = 0;
  while (const auto chunk = turns < kMostTurns ? stream.next(chunk_bytes) : nullptr) {
    Graph graph;
    Origin origin;
    for (bool more = true; more; ++turns) {
      try {
        more = chunk->next(graph, origin);
      } catch (const InputError& error) {
        require(is_printable(error.what()));
        continue;
      }
      if (more && ++graphs <= 2) check_read_back(graph, origin.names ? *origin.names : Names{});
    }
  }
}

}  // namespace snakeg
