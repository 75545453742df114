#include "play/adviser.hpp"

#include <map>
#include <unordered_set>

#include "graph/structure.hpp"

namespace snakeg {
namespace {

/// Visits the snakes that moves can make without eating, the cheapest first, until `visit(snake,
/// route)` has seen enough. `cost(so_far, from, to)` is for a move of the head. Tells whether it
/// saw them all.
template <class Cost, class Visit>
bool roam(const Rules& rules, const Snake& start, int apple, std::size_t most_snakes,
          const Cost& cost, const Visit& visit) {
  std::multimap<int, std::pair<Snake, Moves>> todo = {{0, {start, {}}}};
  std::unordered_set<Snake> seen = {start};
  while (!todo.empty() && seen.size() < most_snakes) {
    const auto next = todo.extract(todo.begin());
    const auto& [snake, route] = next.mapped();
    if (visit(snake, route)) return false;
    for (const int move : Members(rules.moves(snake) & ~bit(apple))) {
      const Snake moved = Rules::after(snake, move, apple);
      if (!seen.insert(moved).second) continue;
      todo.insert({cost(next.key(), snake.front(), move), {moved, route + moved.front()}});
    }
  }
  return todo.empty();
}

}  // namespace

Adviser::Advice Adviser::advise(const Position& position) {
  constexpr std::size_t kSnakesForRoute = 100'000;
  const auto& [snake, apple] = position;
  if (snake.empty()) return {Rules::start(play_.worst_start()), play_.score()};
  if (!is_perfect() && !is_known_to_win(snake)) {
    return apple ? find_route(snake, *apple, kSnakesForRoute) : find_apple(snake);
  }
  if (!apple) return {Rules::start(play_.worst_apple(snake)), play_.value(snake)};
  const PerfectPlay::Plan plan = play_.plan(snake, *apple);
  return {plan.route, plan.value};
}

bool Adviser::is_known_to_win(const Snake& snake) {
  if (std::ssize(snake) == play_.order()) return true;
  for (std::size_t i = 1; i < snake.size(); ++i) {
    if (!play_.rules().graph().adjacent(snake[i - 1], snake[i])) return false;
  }
  return play_.value(snake) == play_.order();
}

Adviser::Advice Adviser::find_route(const Snake& snake, int apple, std::size_t most_snakes) {
  Advice advice;
  const Moves bite = Rules::start(apple);
  const auto can_eat = [&](const Snake& now) { return has(rules_.moves(now), apple); };
  const auto strays = [&](int so_far, int from, int to) {
    return so_far + (play_.rules().graph().adjacent(from, to) ? 1 : kMaxOrder);
  };
  roam(rules_, snake, apple, most_snakes, strays, [&](const Snake& now, const Moves& route) {
    if (can_eat(now) && is_known_to_win(bite + now)) {
      advice = {route + bite, play_.order()};
    } else if (is_known_to_win(now)) {
      advice = {route + play_.plan(now, apple).route, play_.order()};
    }
    return advice.value.has_value();
  });
  if (advice.value) return advice;

  const std::vector<int> distances = distances_from(rules_.graph(), bit(apple));
  const auto nears = [&](int /*so_far*/, int /*from*/, int to) { return distances[to]; };
  const auto eats = [&](const Snake& now, const Moves& route) {
    if (can_eat(now)) advice.choices = route + bite;
    return can_eat(now);
  };
  if (roam(rules_, snake, apple, most_snakes, nears, eats)) advice.value = std::ssize(snake);
  return advice;
}

/// One that is out of reach; or else the farthest, among those with no known win if there are any.
Adviser::Advice Adviser::find_apple(const Snake& snake) {
  constexpr std::size_t kSnakesForApple = 4000;
  Advice advice;
  std::pair<bool, std::size_t> hardest;
  for (const int apple : Members(rules_.apples(snake))) {
    const Advice reply = find_route(snake, apple, kSnakesForApple);
    if (reply.value == std::ssize(snake)) return {Rules::start(apple), reply.value};
    // No route at all counts as the longest.
    const std::pair hardness(!reply.value, reply.choices.size() - 1);
    if (advice.choices.empty() || hardness > hardest) advice = {Rules::start(apple), reply.value};
    hardest = std::max(hardest, hardness);
  }
  return advice;
}

}  // namespace snakeg
