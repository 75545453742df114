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
#ifdef SNAKEG_HAS_GRAPHVIZ
  append_dot(graph, names, inputs.texts.emplace_back());
#endif
  std::size_t copies = 0;
  each_graph(inputs, [&](const NamedGraph& copy) {
    require(copy.graph == graph && copy.names.graph == names.graph &&
            copy.names.vertices == names.vertices);
    ++copies;
  });
  require(copies == inputs.texts.size());
}

/// An empty format stands for detection.
inline int fuzz_formats(const std::uint8_t* data, std::size_t size,
                        const std::vector<std::string>& formats) {
  for (const std::string& format : formats) {
    GraphStream stream({{}, {std::string(data, data + size)}, format, size % 2 == 0, {}});
    std::size_t graphs = 0;
    while (const auto chunk = stream.next(size % 64)) {
      Graph graph;
      Origin origin;
      for (;;) {
        try {
          if (!chunk->next(graph, origin)) break;
        } catch (const InputError& error) {
          const std::string_view message = error.what();
          require(std::ranges::none_of(message, [](unsigned char c) { return c < ' '; }));
          continue;
        }
        if (++graphs <= 2) check_read_back(graph, origin.names ? *origin.names : Names{});
      }
    }
  }
  return 0;
}

}  // namespace snakeg
