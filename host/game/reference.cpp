#include "game/reference.hpp"

#include <algorithm>
#include <set>
#include <vector>

namespace snakeg {

int Reference::score() {
  int worst = rules_.graph().order();
  for (int start = 0; start < rules_.graph().order(); ++start) {
    worst = std::min(worst, value(Rules::start(start)));
  }
  return worst;
}

int Reference::value(const Snake& snake) {
  if (const auto known = values_.find(snake); known != values_.end()) return known->second;
  int worst = rules_.graph().order();
  for (const int apple : rules_.apples(snake)) worst = std::min(worst, value(snake, apple));
  return values_[snake] = worst;
}

int Reference::value(const Snake& snake, int apple) {
  int best = static_cast<int>(snake.size());
  std::set<Snake> seen = {snake};
  std::vector<Snake> todo = {snake};
  while (!todo.empty() && best < rules_.graph().order()) {
    const Snake now = todo.back();
    todo.pop_back();
    for (const int move : rules_.moves(now)) {
      const Snake next = Rules::after(now, move, apple);
      if (move == apple) {
        best = std::max(best, value(next));
      } else if (seen.insert(next).second) {
        todo.push_back(next);
      }
    }
  }
  return best;
}

}  // namespace snakeg
