// Backward induction over snakes in real vertices. The good snakes of full length are the Hamilton
// paths. A snake wins an apple if some moves that avoid the apple's vertex, and then eating it,
// make it a good snake of the next length. So from each good longer snake the search removes the
// head, and undoes moves one by one, while each snake collects the set of apples that it wins. A
// snake is good if that set is all of its free vertices. An apple is won only by finitely many
// moves, so endless play counts as a loss. The tours of a patrol are found by the same search.
#include "induction.hpp"

#include <bit>
#include <unordered_map>
#include <vector>

namespace snakeg::verifier {
namespace {

/// Bit v stands for vertex v.
using Set = std::uint64_t;

Set only(int vertex) { return Set{1} << vertex; }
Set all_of(const Multigraph& graph) { return graph.order == 64 ? ~Set{0} : only(graph.order) - 1; }
Set free_in(const Multigraph& graph, const Body& snake) {
  Set free = all_of(graph);
  for (const int vertex : snake) free &= ~only(vertex);
  return free;
}

/// Finds every path through all vertices.
class HamiltonPaths {
 public:
  HamiltonPaths(const Multigraph& graph, const Watch& watch) : watch_(watch) {
    for (int u = 0; u < graph.order; ++u) {
      for (int v = 0; v < graph.order; ++v) around_[u] |= graph.edges[u][v] != 0 ? only(v) : 0;
    }
    extend(all_of(graph), all_of(graph));
  }
  Snakes found;

 private:
  /// The path goes on to one of `next`, and from there through all of `rest`.
  void extend(Set next, Set rest) {
    watch_(found.size());
    if (rest == 0) found.insert(path_);
    if (std::popcount(next) > 1 && !may_cover(next, rest)) return;
    for (; next != 0; next &= next - 1) {
      const int vertex = std::countr_zero(next);
      path_ += static_cast<char8_t>(vertex);
      extend(around_[vertex] & rest, rest & ~only(vertex));
      path_.pop_back();
    }
  }

  /// Each vertex of the rest must be reached, and each but the last must be left by another edge.
  [[nodiscard]] bool may_cover(Set next, Set rest) const {
    Set once = next;
    Set twice = 0;
    for (Set seen = 0, todo = next; todo != 0; todo = once & rest & ~seen) {
      for (seen |= todo; todo != 0; todo &= todo - 1) {
        twice |= once & around_[std::countr_zero(todo)];
        once |= around_[std::countr_zero(todo)];
      }
    }
    return (rest & ~once) == 0 && std::popcount(rest & ~twice) <= 1;
  }

  Body path_;
  const Watch& watch_;
  std::array<Set, kMostVertices> around_{};
};

/// For snakes one shorter than the `goals`, each vertex where an apple can be eaten so that the
/// snake becomes a goal, after moves that keep off that vertex. With `free_only` the apple must be
/// free from the first, as it is in the game.
std::unordered_map<Body, Set> apples_won(const Multigraph& graph, const Snakes& goals,
                                         bool free_only, const Watch& watch) {
  std::unordered_map<Body, Set> won;
  std::vector<Body> todo;
  const auto add = [&](const Body& snake, Set apples) {
    watch(goals.size() + won.size() + todo.size());
    if (free_only) apples &= free_in(graph, snake);
    if (apples == 0 || (apples & ~won[snake]) == 0) return;
    won[snake] |= apples;
    todo.push_back(snake);
  };
  for (const Body& goal : goals) add(goal.substr(1), only(goal.front()));
  while (!todo.empty()) {
    const Body now = std::move(todo.back());
    todo.pop_back();
    // One move earlier, the snake lacked this head and had one more vertex behind its tail.
    const Body rest = now.substr(1);
    for (int tail = 0; tail < graph.order; ++tail) {
      if (graph.edges[now.back()][tail] == 0 || covers(rest, tail)) continue;
      const Body earlier = rest + static_cast<char8_t>(tail);
      if (may_move(graph, earlier, now.front())) add(earlier, won[now] & ~only(now.front()));
    }
  }
  return won;
}

}  // namespace

Snakes good_snakes(const Multigraph& graph, int length, const Watch& watch) {
  Snakes good = std::move(HamiltonPaths(graph, watch).found);
  for (int level = graph.order - 1; level >= length; --level) {
    const std::unordered_map<Body, Set> won = apples_won(graph, good, true, watch);
    good.clear();
    for (const auto& [snake, apples] : won) {
      if (apples == free_in(graph, snake)) good.insert(snake);
    }
  }
  return good;
}

std::optional<std::pair<Body, int>> missing_tour(const Multigraph& graph, const Snakes& members,
                                                 const Watch& watch) {
  std::unordered_map<Body, Set> tours = apples_won(graph, members, false, watch);
  for (const Body& member : members) {
    const Set ends = tours[member.substr(0, member.size() - 1)];
    const Set missing = all_of(graph) & ~ends & ~only(member.front());
    if (missing != 0) return std::pair(member, std::countr_zero(missing));
  }
  return std::nullopt;
}

}  // namespace snakeg::verifier
