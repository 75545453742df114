// A depth-first search for the paths of one length, in the form that `Worklist::search` runs.
//
// A path grows at its tail. Wherever it has a choice, a breadth-first search counts the free
// vertices that it can no longer cover: those that it cannot reach, and all but one of those that
// have only one way in. The branch ends if they are more than the length leaves free.
#pragma once

#include <optional>
#include <vector>

#include "endgame/folding.hpp"

namespace snakeg {

/// It finds at least one path of each orbit of the folding.
template <class Set>
class LongPaths {
 public:
  LongPaths(const Packing<Set>& packing, const Folding<Set>& folding, int length)
      : packing_(packing), folding_(folding), left_free_(packing.graph().order() - length) {}

  [[nodiscard]] std::vector<PackedSnake<Set>> roots() const;
  /// Takes the last path off the stack, and extends it for as long as it has no choice. If it then
  /// has the full length, it is returned. Otherwise its extensions by one vertex go on the stack,
  /// provided that it may still reach that length.
  std::optional<PackedSnake<Set>> step(std::vector<PackedSnake<Set>>& stack) const;

 private:
  [[nodiscard]] bool may_reach_length(const PackedSnake<Set>& path) const;

  const Packing<Set>& packing_;
  const Folding<Set>& folding_;
  int left_free_;
};

}  // namespace snakeg
