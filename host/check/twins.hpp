// Twins have the same edges to all other vertices, so swapping two changes nothing in the game.
// Snakes that differ only by such swaps are *folded* into one, which takes the vertices of each
// class of twins from the lowest up.
#pragma once

#include <bitset>
#include <vector>

#include "rules.hpp"

namespace snakeg::verifier {

/// Bit v stands for vertex v.
using Set = std::bitset<kMostSearchedVertices>;

class Twins {
 public:
  /// Without a graph, no vertex has a twin, and nothing is folded.
  Twins() = default;
  explicit Twins(const Multigraph& graph);

  /// The lowest vertex of its class.
  [[nodiscard]] int first(int v) const { return first_.empty() ? v : first_[v]; }
  [[nodiscard]] bool has_twin(int v) const {
    return !first_.empty() && classes_[first_[v]].size() > 1;
  }
  /// The twin just below it, or -1.
  [[nodiscard]] int previous(int v) const { return first_.empty() ? -1 : previous_[v]; }

  /// Renames the apples with the snake. They must be free, and their free twins are added.
  void fold(Body& snake, Set& apples) const;

 private:
  std::vector<int> first_, previous_;
  /// Each class stands at its lowest vertex.
  std::vector<std::vector<int>> classes_;
};

}  // namespace snakeg::verifier
