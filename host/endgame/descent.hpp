// The induction from the top, one level at a time. It touches only snakes that win an apple after
// a move, and of a level it keeps only the good ones. docs/endgame.md has the method and its proof.
#pragma once

#include "endgame/spreader.hpp"

namespace snakeg {

/// Any call may throw what the allowance throws.
class Descent {
 public:
  /// It starts on the level of the goal, which is at least 3 and at most the order. With
  /// `wants_one_cycle` it looks for no more Hamilton cycles once it has one, and may then not
  /// descend.
  Descent(const Graph& graph, int goal, Fold fold, Allowance& allowance,
          bool wants_one_cycle = false);
  Descent(const Descent&) = delete;
  Descent& operator=(const Descent&) = delete;

  /// Down to length 3.
  void descend();

  [[nodiscard]] int length() const { return length_; }
  /// The entries that the levels so far have had, good or not.
  [[nodiscard]] std::uint64_t touched() const { return touched_; }
  /// For a snake of this level's length.
  [[nodiscard]] bool is_good(const PackedSnake& snake) const;
  /// True only if this level has no good snake.
  [[nodiscard]] bool is_empty() const;

  /// The good snakes, folded, without some whose head and free vertices are a clique. On the level
  /// of the goal there are only the Hamilton cycles, if that goal is the order.
  [[nodiscard]] const SnakeTable& good() const { return good_; }
  [[nodiscard]] const SnakeTable& good_above() const { return above_; }

  [[nodiscard]] const Packing& packing() const { return packing_; }
  [[nodiscard]] const Folding& folding() const { return folding_; }
  Spreader& spreader() { return spreader_; }

 private:
  static constexpr int kMostUnstored = 4;

  void offer(PackedSnake snake, VertexSet apples, Gains& gains) const;
  [[nodiscard]] bool is_plainly_bad(const PackedSnake& snake) const;
  /// `unstored` counts the snakes in a row that these apples have passed without a stop.
  void pass_back(const PackedSnake& snake, VertexSet apples, Gains& gains, int unstored = 0) const;
  void seed_from(const PackedSnake& good, Gains& gains) const;
  void seed_from_ring(const PackedSnake& ring, Gains& gains) const;
  void seed_from_cycles(SnakeTable& level, bool wants_one = false);
  void grow_cliques();
  void seed_from_paths(SnakeTable& level);

  Allowance& allowance_;
  Packing packing_;
  Folding folding_;
  Spreader spreader_;
  int goal_;
  int length_;
  std::uint64_t touched_ = 0;
  SnakeTable good_, above_;
  /// With as many vertices as this level leaves free, and one more.
  std::vector<VertexSet> cliques_;
  Holding cliques_held_;
};

}  // namespace snakeg
