// A graph as people and programs write it, in every format and dialect.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/graphs.hpp"

namespace snakeg {

/// A graph, with the choices that its writer has made.
struct Written {
  Graph graph;
  /// In the order and the direction of writing.
  std::vector<Edge> edges;
  std::vector<std::string> names;
};

struct Dialect {
  enum Traits : std::uint8_t {
    kPlain = 0,
    /// It keeps vertices that are in no edge.
    kIsolated = 1,
    /// Its vertices are numbers, from 0 or from 1.
    kNumbered = 2,
    /// A line of words may stand above it.
    kTitled = 4,
    /// Its texts can be joined, with a blank line between them.
    kJoins = 8,
    /// Its texts often have a second reading.
    kAmbiguous = 16,
  };

  std::string name;
  int traits;
  std::function<std::string(const Written&)> write;
};

const std::vector<Dialect>& dialects();

}  // namespace snakeg
