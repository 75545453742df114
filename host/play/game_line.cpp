#include "play/game_line.hpp"

#include <unordered_set>

namespace snakeg {

Moves futile_route(const Rules& rules, Snake snake, int apple) {
  Moves route;
  for (std::unordered_set<Snake> seen; !rules.moves(snake).empty() && seen.insert(snake).second;) {
    // Chasing the tail repeats soonest.
    const int move =
        rules.may_move(snake, snake.back()) ? snake.back() : rules.moves(snake).front();
    route += static_cast<char16_t>(move);
    snake = Rules::after(snake, move, apple);
  }
  return route;
}

Snake after_route(const Snake& snake, const Moves& route, int apple) {
  Snake moved = Snake(route.rbegin(), route.rend()) + snake;
  moved.resize(snake.size() + (covers(route, apple) ? 1 : 0));
  return moved;
}

GameLine perfect_line(PerfectPlay& play) {
  GameLine line;
  if (play.order() == 0) return line;
  const Rules& rules = play.rules();
  for (line.last = Rules::start(play.worst_start()); std::ssize(line.last) < play.order();) {
    const int value = play.value(line.last);
    const bool dead = value == std::ssize(line.last);
    const bool wins = value == play.order();
    std::optional<Turn> chosen;
    for (const int apple : rules.apples(line.last)) {
      const PerfectPlay::Plan plan = play.plan(line.last, apple);
      if (plan.value != value) continue;
      const Moves route = dead ? futile_route(rules, line.last, apple) : plan.route;
      if (!chosen ||
          (wins ? route.size() > chosen->route.size() : route.size() < chosen->route.size())) {
        chosen = {line.last, apple, route};
      }
      if (!wins && route.size() <= 1) break;
    }
    const Turn& turn = line.turns.emplace_back(chosen.value());
    line.last = after_route(turn.snake, turn.route, turn.apple);
    if (dead) {
      line.ending = rules.moves(line.last).empty() ? Ending::stuck : Ending::repeats;
      break;
    }
  }
  return line;
}

GameLine perfect_line(Decider& decider, const Graph& graph, const Deadline& deadline) {
  PerfectPlay play = PerfectPlay::for_one_game(decider, graph, deadline);
  return perfect_line(play);
}

std::string_view name(Ending ending) {
  constexpr std::string_view kNames[] = {"covered", "stuck", "repeats"};
  return kNames[static_cast<int>(ending)];
}

}  // namespace snakeg
