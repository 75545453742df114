// The oracle: perfect play by a literal search of the rules, with no twins, masks or theorems.
#pragma once

#include <map>

#include "game/rules.hpp"

namespace snakeg {

class Reference {
 public:
  Reference(const Graph& graph, Game game) : rules_(graph, game) {}

  /// The greatest length that the snake can force from every start.
  int score();
  bool winnable() { return score() == rules_.graph().order(); }

  /// The length that a snake can force while it awaits an apple: the adversary picks the worst.
  int value(const Snake& snake);
  /// The length that it can force with the apple in place. It may wander as it likes before it
  /// eats, but gains nothing by wandering for ever.
  int value(const Snake& snake, int apple);

 private:
  Rules rules_;
  std::map<Snake, int> values_;
};

}  // namespace snakeg
