// Backward induction over snakes in real vertices. The good snakes of full length are the Hamilton
// paths. A snake wins an apple if some moves that avoid the apple's vertex, and then eating it,
// make it a good snake of the next length. So from each good longer snake the search removes the
// head, and undoes moves one by one, while each snake collects the set of apples that it wins. A
// snake is good if that set is all of its free vertices. An apple is won only by finitely many
// moves, so endless play counts as a loss. The tours of a patrol are found by the same search.
#include "induction.hpp"

#include <bitset>
#include <unordered_map>
#include <vector>

namespace snakeg::verifier {
namespace {

/// Bit v stands for vertex v.
using Set = std::bitset<kMostSearchedVertices>;

Set all_of(const Multigraph& graph) { return ~Set() >> (kMostSearchedVertices - graph.order); }

/// A long snake takes the memory of several positions.
std::size_t weight_of(const Multigraph& graph) {
  return graph.order <= 64 ? 1 : 2 + graph.order / 192;
}

Set free_in(const Multigraph& graph, const Body& snake) {
  Set free = all_of(graph);
  for (const int vertex : snake) free[vertex] = false;
  return free;
}

/// Finds every path through all vertices.
class HamiltonPaths {
 public:
  HamiltonPaths(const Multigraph& graph, const Watch& watch)
      : graph_(graph), watch_(watch), is_free_(graph.order, 1), ways_in_(graph.order) {
    for (int start = 0; start < graph.order; ++start) extend(start);
  }

  Snakes found;

 private:
  void extend(int vertex) {
    watch_(found.size() * weight_of(graph_));
    path_ += static_cast<char8_t>(vertex);
    is_free_[vertex] = 0;
    if (std::ssize(path_) == graph_.order) found.insert(path_);
    const std::vector<int>& around = graph_.around[vertex];
    const auto is_free = [&](int next) { return is_free_[next] != 0; };
    if (std::ranges::count_if(around, is_free) < 2 || may_cover(vertex)) {
      for (const int next : around) {
        if (is_free(next)) extend(next);
      }
    }
    is_free_[vertex] = 1;
    path_.pop_back();
  }

  /// Each free vertex must be reached, and each but the last must be left by another edge.
  bool may_cover(int head) {
    std::ranges::fill(ways_in_, 0);
    reached_.assign(1, head);
    for (std::size_t i = 0; i < reached_.size(); ++i) {
      for (const int next : graph_.around[reached_[i]]) {
        if (is_free_[next] != 0 && ways_in_[next]++ == 0) reached_.push_back(next);
      }
    }
    return std::ssize(reached_) - 1 == graph_.order - std::ssize(path_) &&
           std::ranges::count(ways_in_, 1) <= 1;
  }

  const Multigraph& graph_;
  const Watch& watch_;
  Body path_;
  std::vector<char> is_free_;
  std::vector<int> ways_in_, reached_;
};

/// For snakes one shorter than the `goals`, each vertex where an apple can be eaten so that the
/// snake becomes a goal, after moves that keep off that vertex. With `free_only` the apple must be
/// free from the first, as it is in the game.
std::unordered_map<Body, Set> apples_won(const Multigraph& graph, const Snakes& goals,
                                         bool free_only, const Watch& watch) {
  std::unordered_map<Body, Set> won;
  std::vector<Body> todo;
  const auto add = [&](const Body& snake, const Set& apples) {
    watch((goals.size() + won.size() + todo.size()) * weight_of(graph));
    if (apples.none()) return;
    Set& own = won[snake];
    if ((apples & ~own).none()) return;
    own |= apples;
    todo.push_back(snake);
  };
  for (const Body& goal : goals) add(goal.substr(1), Set().set(goal.front()));
  while (!todo.empty()) {
    const Body now = std::move(todo.back());
    todo.pop_back();
    // One move earlier, the snake lacked this head and had one more vertex behind its tail.
    const Body rest = now.substr(1);
    for (const int tail : graph.around[now.back()]) {
      const Body earlier = rest + static_cast<char8_t>(tail);
      if (covers(rest, tail) || !may_move(graph, earlier, now.front())) continue;
      Set apples = won[now];
      apples[now.front()] = false;
      if (free_only) apples[tail] = false;
      add(earlier, apples);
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
    const Set& ends = tours[member.substr(0, member.size() - 1)];
    for (int vertex = 0; vertex < graph.order; ++vertex) {
      if (!ends[vertex] && vertex != member.front()) return std::pair(member, vertex);
    }
  }
  return std::nullopt;
}

}  // namespace snakeg::verifier
