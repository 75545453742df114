// For every snake, its value, which is the length that it can force, and an apple that holds it to
// that. Strategies and proofs are read from this table. The engines keep nothing but counts, so it
// is built apart, and more slowly.
//
// It uses the words and the steps of the kernels (cuda/level.hpp), on one thread. On each level it
// runs their fixed point once for each value that occurs on the level above, from the greatest
// down, with the states of at least that value as the good ones. The masks only grow as the value
// falls, so each run goes on from the one before. A snake's value is the first for which it wins
// every apple. The table starts at length 3, from where all games are the same.
#pragma once

#include <cstdint>
#include <vector>

#include "game/folded_graph.hpp"
#include "game/rules.hpp"
#include "system/deadline.hpp"

namespace snakeg {

class ValueTable {
 public:
  /// The memory of a state, with its share of the masks of the widest level.
  static constexpr double kBytesPerState = 24;

  /// No value exceeds the graph's goal. Throws Undecided.
  ValueTable(const FoldedGraph& folded, double most_bytes, const Deadline& deadline);

  struct Entry {
    int value;
    /// A free vertex that is the worst apple. It means nothing if the value is the goal.
    int apple;
  };
  /// For a snake of at least length 3 that is short of the goal.
  [[nodiscard]] Entry at(const Snake& snake) const;
  /// Equal for two snakes of one length exactly when they differ only in twins.
  [[nodiscard]] std::uint64_t place(const Snake& snake) const;

  struct Count {
    std::uint64_t snakes = 0;
    std::uint64_t good = 0;
  };
  /// The twin-folded snakes of a length from 3 up, and those that can force the goal.
  [[nodiscard]] Count count_level(int length) const { return levels_[length].count; }

 private:
  template <class Mask>
  class Builder;

  /// The words that the kernels store. The others can neither move nor eat.
  struct Words {
    Count count;
    /// Where the children of each begin on the level above, and where the last ones end.
    std::vector<std::uint32_t> first_child;
    std::vector<std::uint8_t> head, value, apple;
  };

  [[nodiscard]] std::optional<std::uint32_t> find(const Snake& snake, std::size_t length) const;

  FoldedGraph folded_;
  std::vector<std::uint8_t> leader_of_;
  /// Level 0 holds the empty word.
  std::vector<Words> levels_;
};

}  // namespace snakeg
