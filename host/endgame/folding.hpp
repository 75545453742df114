// Snakes that a symmetry of the graph maps to each other fare alike, so one stands for them all.
#pragma once

#include <cstdint>
#include <vector>

#include "endgame/packed_snake.hpp"
#include "graph/symmetry.hpp"
#include "graph/twins.hpp"

namespace snakeg {

enum class Fold : std::uint8_t {
  nothing,
  twins,
  /// The automorphism group, or a subgroup if it is too large to list.
  group,
  /// Whichever of the last two saves more, if either repays the cost of relabelling.
  best,
};

class Folding {
 public:
  Folding(const Packing& packing, Fold fold);

  /// Relabels a snake into the one that stands for it, and the apples with it. A symmetry that
  /// keeps the snake as it is adds their images.
  void fold(PackedSnake& snake, VertexSet& apples) const {
    if (!group_.empty()) {
      fold_by_group(snake, apples);
    } else if (with_twins_ != 0) {
      fold_by_twins(snake, apples);
    }
  }
  /// At least one of each class of vertex sets is `first`.
  [[nodiscard]] bool is_first(VertexSet set) const;
  /// Each vertex stands alone unless twins are folded.
  [[nodiscard]] const TwinSets& twins() const { return twins_; }
  [[nodiscard]] bool folds() const { return !group_.empty() || with_twins_ != 0; }

 private:
  static constexpr std::size_t kLargestGroup = 1024;

  struct Element {
    Permutation image, inverse;
  };

  void use_group(const std::vector<Permutation>& group);
  void fold_by_group(PackedSnake& snake, VertexSet& apples) const;
  void fold_by_twins(PackedSnake& snake, VertexSet& apples) const;
  [[nodiscard]] Permutation twins_in_order(const PackedSnake& snake, int first) const;
  [[nodiscard]] PackedSnake relabelled(const PackedSnake& snake, const Permutation& image) const;

  const Packing& packing_;
  TwinSets twins_{};
  VertexSet with_twins_ = 0;
  /// The identity comes first.
  std::vector<Element> group_;
  /// For each vertex, the lowest of its orbit, and the elements that take it there.
  Permutation lowest_image_{};
  std::vector<std::vector<std::uint16_t>> lowering_;
};

}  // namespace snakeg
