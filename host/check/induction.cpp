// Backward induction over snakes in real vertices. The good snakes of full length are the Hamilton
// paths. A snake wins an apple if some moves that avoid the apple's vertex, and then eating it,
// make it a good snake of the next length. So from each good longer snake the search removes the
// head, and undoes moves one by one, while each snake collects the set of apples that it wins. A
// snake is good if that set is all of its free vertices. An apple is won only by finitely many
// moves, so endless play counts as a loss. The tours of a patrol are found by the same search.
#include "induction.hpp"

#include <array>
#include <bit>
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

/// Removes the lowest member of a set that has one, and returns it.
template <std::size_t kBits>
int take_lowest(std::bitset<kBits>& set) {
  const auto word = [&](int first) {
    return (set >> first & std::bitset<kBits>(~0ULL)).to_ullong();
  };
  int first = 0;
  while (kBits > 64 && word(first) == 0) first += 64;
  const int lowest = first + std::countr_zero(word(first));
  set[lowest] = false;
  return lowest;
}

/// Finds every path through all vertices. Sets of one word make that several times as fast.
template <std::size_t kBits>
class HamiltonPaths {
 public:
  HamiltonPaths(const Multigraph& graph, const Watch& watch)
      : watch_(watch), weight_(weight_of(graph)) {
    for (int u = 0; u < graph.order; ++u) {
      for (const int v : graph.around[u]) around_[u][v] = true;
    }
    const Bits all = ~Bits() >> (kBits - graph.order);
    extend(all, all);
  }

  Snakes found;

 private:
  using Bits = std::bitset<kBits>;

  /// The path goes on to one of `next`, and from there through all of `rest`.
  void extend(Bits next, Bits rest) {
    watch_(found.size() * weight_);
    if (rest.none()) found.insert(path_);
    if (next.count() > 1 && !may_cover(next, rest)) return;
    while (next.any()) {
      const int vertex = take_lowest(next);
      path_ += static_cast<char8_t>(vertex);
      extend(around_[vertex] & rest, rest & ~(Bits(1) << vertex));
      path_.pop_back();
    }
  }

  /// Each vertex of the rest must be reached, and each but the last must be left by another edge.
  [[nodiscard]] bool may_cover(Bits next, Bits rest) const {
    Bits once = next;
    Bits twice;
    for (Bits seen, todo = next; todo.any(); todo = once & rest & ~seen) {
      for (seen |= todo; todo.any();) {
        const Bits& around = around_[take_lowest(todo)];
        twice |= once & around;
        once |= around;
      }
    }
    return (rest & ~once).none() && (rest & ~twice).count() <= 1;
  }

  const Watch& watch_;
  std::size_t weight_;
  Body path_;
  std::array<Bits, kBits> around_{};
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
  Snakes good = graph.order <= 64
                    ? std::move(HamiltonPaths<64>(graph, watch).found)
                    : std::move(HamiltonPaths<kMostSearchedVertices>(graph, watch).found);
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
