// A depth-first search for the paths of one length, in the form that a Spreader runs.
#pragma once

#include <optional>
#include <vector>

#include "endgame/folding.hpp"

namespace snakeg {

/// Of paths that the folding counts as one, some are left out, but never all.
class LongPaths {
 public:
  LongPaths(const Packing& packing, const Folding& folding, int length)
      : packing_(packing), folding_(folding), left_free_(packing.graph().order() - length) {}

  [[nodiscard]] std::vector<PackedSnake> roots() const;
  /// Takes the last path off the stack. It goes on while it has no choice. Then it is given back if
  /// it has the length, and else replaced by those with one more vertex, if they may reach it.
  std::optional<PackedSnake> step(std::vector<PackedSnake>& stack) const;

 private:
  [[nodiscard]] bool may_reach_length(const PackedSnake& path) const;

  const Packing& packing_;
  const Folding& folding_;
  int left_free_;
};

}  // namespace snakeg
