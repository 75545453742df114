// Vertices and snakes in the user's own names.
#pragma once

#include <string>

#include "game/rules.hpp"
#include "graph/names.hpp"

namespace snakeg {

/// In quotes, if the name could be taken for several.
inline std::string spoken(const Names& names, int vertex) {
  const std::string name = names.vertex(vertex);
  return name.empty() || name.find_first_of(" ,") != std::string::npos ? '"' + name + '"' : name;
}

inline std::string spoken(const Names& names, const Snake& vertices) {
  std::string text;
  for (const int vertex : vertices) text += (text.empty() ? "" : " ") + spoken(names, vertex);
  return text;
}

}  // namespace snakeg
