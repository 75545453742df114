// Texts, and what the readers must make of them.
#pragma once

#include "formats/graph_stream.hpp"
#include "support/shell.hpp"

namespace snakeg {

inline std::string describe(const Graph& graph, const Names& names) {
  std::string text = names.graph.empty() ? "" : "<" + names.graph + ">";
  for (int u = 0; u < graph.order(); ++u) {
    if (graph.degree(u) == 0) text += " " + names.vertex(u);
    for (int v = u + 1; v < graph.order(); ++v) {
      if (!graph.adjacent(u, v)) continue;
      text += " " + names.vertex(u) + (graph.is_double(u, v) ? "=" : "-") + names.vertex(v);
    }
  }
  return text.substr(text.starts_with(' ') ? 1 : 0);
}

/// Every graph, error and warning, with " | " between them.
inline std::string read(const Inputs& inputs, std::size_t bytes = 1 << 16) {
  std::string all;
  const auto add = [&](const std::string& part) { all += (all.empty() ? "" : " | ") + part; };
  GraphStream stream(inputs);
  while (const auto chunk = stream.next(bytes)) {
    Graph graph;
    for (Origin origin;;) {
      try {
        if (!chunk->next(graph, origin)) break;
        add(describe(graph, origin.names ? *origin.names : Names{}));
      } catch (const InputError& error) {
        add(error.what());
      }
    }
    for (const std::string& warning : chunk->take_warnings()) add(warning);
  }
  return all;
}

inline std::string read(const std::string& text, const std::string& format = "") {
  return read(Inputs{{}, {text}, format, false, {}});
}

struct Case {
  const char* text;
  const char* expected;
  const char* format = "";
};

inline void expect_graphs(std::initializer_list<Case> cases) {
  for (const Case& one : cases) EXPECT_EQ(read(one.text, one.format), one.expected) << one.text;
}

inline void expect_messages(std::initializer_list<Case> cases) {
  for (const Case& one : cases) {
    EXPECT_THAT(read(one.text, one.format), ::testing::HasSubstr(one.expected)) << one.text;
  }
}

}  // namespace snakeg
