// Backward induction over snakes in real vertices. The good snakes of full length are the Hamilton
// paths. A snake wins an apple if some moves that avoid the apple's vertex, and then eating it,
// make it a good snake of the next length. So from each good longer snake the search removes the
// head, and undoes moves one by one, while each snake collects the set of apples that it wins. A
// snake is good if that set is all of its free vertices. An apple is won only by finitely many
// moves, so endless play counts as a loss. The tours of a patrol are found by the same search.
#include "induction.hpp"

#include <array>
#include <bit>
#include <unordered_map>
#include <vector>

namespace snakeg::verifier {
namespace {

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

/// Finds every folded path through all vertices. Sets of one word make that several times as fast.
template <std::size_t kBits>
class HamiltonPaths {
 public:
  HamiltonPaths(const Multigraph& graph, const Twins& twins, const Watch& watch)
      : twins_(twins), watch_(watch), weight_(weight_of(graph)) {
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
      if (twins_.previous(vertex) >= 0 && rest[twins_.previous(vertex)]) continue;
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

  const Twins& twins_;
  const Watch& watch_;
  std::size_t weight_;
  Body path_;
  std::array<Bits, kBits> around_{};
};

struct Wins {
  std::unordered_map<Body, Set> apples;
  /// Whether any takes a move besides the one that eats.
  bool takes_moves = false;
};

/// For snakes one shorter than the `goals`, each vertex where an apple can be eaten so that the
/// snake becomes a goal, after moves that keep off that vertex. With `free_only` the apple must be
/// free from the first, as it is in the game. Without it, there must be no twins.
Wins apples_won(const Multigraph& graph, const Snakes& goals, bool free_only, const Twins& twins,
                const Watch& watch, const std::function<bool(const Body&)>& may_pass = {}) {
  Wins wins;
  std::unordered_map<Body, Set>& won = wins.apples;
  std::vector<Body> todo;
  const auto add = [&](Body snake, Set apples) {
    watch((goals.size() + won.size() + todo.size()) * weight_of(graph));
    if (apples.none() || (may_pass && !may_pass(snake))) return;
    twins.fold(snake, apples);
    Set& own = won[snake];
    if ((apples & ~own).none()) return;
    own |= apples;
    todo.push_back(std::move(snake));
  };
  for (const Body& goal : goals) add(goal.substr(1), Set().set(goal.front()));
  while (!todo.empty()) {
    const Body now = std::move(todo.back());
    todo.pop_back();
    // One move earlier, the snake lacked this head and had one more vertex behind its tail.
    const Body rest = now.substr(1);
    const Set own = won[now];
    const Set free = free_in(graph, rest);
    for (const int tail : graph.around[now.back()]) {
      if (!free[tail]) continue;
      const Body earlier = rest + static_cast<char8_t>(tail);
      if (!may_move(graph, earlier, now.front())) continue;
      Set apples = own;
      apples[now.front()] = false;
      if (free_only) apples[tail] = false;
      wins.takes_moves |= apples.any();
      add(earlier, apples);
    }
  }
  return wins;
}

}  // namespace

Level level_below(const Multigraph& graph, const Snakes& good, const Twins& twins,
                  const Watch& watch, const std::function<bool(const Body&)>& may_pass) {
  const Wins wins = apples_won(graph, good, true, twins, watch, may_pass);
  Level level{.is_barren = !wins.takes_moves};
  for (const auto& [snake, apples] : wins.apples) {
    if (apples == free_in(graph, snake)) level.good.insert(snake);
  }
  return level;
}

Level level_of(const Multigraph& graph, int length, const Twins& twins, const Watch& watch) {
  Level level{graph.order <= 64
                  ? std::move(HamiltonPaths<64>(graph, twins, watch).found)
                  : std::move(HamiltonPaths<kMostSearchedVertices>(graph, twins, watch).found)};
  for (int above = graph.order; above > length; --above)
    level = level_below(graph, level.good, twins, watch);
  return level;
}

std::optional<std::pair<Body, int>> missing_tour(const Multigraph& graph, const Snakes& members,
                                                 const Watch& watch) {
  std::unordered_map<Body, Set> tours = apples_won(graph, members, false, {}, watch).apples;
  for (const Body& member : members) {
    const Set& ends = tours[member.substr(0, member.size() - 1)];
    for (int vertex = 0; vertex < graph.order; ++vertex) {
      if (!ends[vertex] && vertex != member.front()) return std::pair(member, vertex);
    }
  }
  return std::nullopt;
}

}  // namespace snakeg::verifier
