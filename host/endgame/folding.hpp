// Symmetry reduction for the endgame engine. Snakes that an automorphism of the graph maps to each
// other win the same apples, up to that map. So each snake is relabelled into a canonical
// representative of its orbit before it is stored or looked up, which is called folding it.
//
// There are two ways. The swaps of twins can form a huge group, but need no list: the
// representative takes the vertices of each class from the lowest up, run by run of the snake.
// Any other group is listed element by element. The representative is then the image whose head is
// lowest, and among those, whose sequence of successors of vertex 0, 1, 2 and so on is least in
// dictionary order. It is found by filtering the elements one vertex at a time, and few usually
// survive the head.
#pragma once

#include <cstdint>
#include <vector>

#include "endgame/packed_snake.hpp"
#include "graph/symmetry.hpp"
#include "graph/twins.hpp"
#include "tuning/endgame.hpp"

namespace snakeg {

enum class Fold : std::uint8_t {
  nothing,
  twins,
  /// The automorphism group, or a subgroup if it is too large to list.
  group,
  /// Whichever of the last two is the larger group.
  best,
};

template <class Set>
class Folding {
 public:
  /// The packing must be that of the graph.
  Folding(const Graph& graph, const Packing<Set>& packing, Fold fold);

  /// Relabels a snake into its representative, and the apples with it. If an automorphism fixes the
  /// snake, the images of the apples under it are added, since the snake wins those too.
  void fold(PackedSnake<Set>& snake, Set& apples) const {
    if (!group_.empty()) {
      fold_by_group(snake, apples);
    } else if (with_twins_ != 0) {
      fold_by_twins(snake, apples);
    }
  }
  /// It is true for at least one set of each orbit, so a search need start only from those.
  [[nodiscard]] bool is_representative(Set set) const;
  /// The class of each vertex, which is the vertex alone unless twins are folded.
  [[nodiscard]] const TwinSets<Set>& twins() const { return twins_; }
  [[nodiscard]] bool folds() const { return !group_.empty() || with_twins_ != 0; }

 private:
  /// The image of each vertex.
  using Images = std::array<std::uint8_t, kCapacity<Set>>;
  struct Element {
    Images image, inverse;
  };

  void use_group(const std::vector<Permutation>& group);
  void fold_by_group(PackedSnake<Set>& snake, Set& apples) const;
  void fold_by_twins(PackedSnake<Set>& snake, Set& apples) const;
  void relabel_runs(PackedSnake<Set>& snake, Set& apples) const;
  [[nodiscard]] PackedSnake<Set> relabelled(const PackedSnake<Set>& snake,
                                            const Images& image) const;

  const Packing<Set>& packing_;
  TwinSets<Set> twins_{};
  Set with_twins_ = 0;
  /// The vertices without twins that are next to one with.
  Set beside_twins_ = 0;
  /// The identity comes first.
  std::vector<Element> group_;
  /// For each vertex, the lowest vertex of its orbit, and the indices of the elements that take it
  /// there.
  Images lowest_image_{};
  std::vector<std::vector<std::uint16_t>> to_lowest_;
};

}  // namespace snakeg
