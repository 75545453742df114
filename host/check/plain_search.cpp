// This is the backward induction of induction.cpp, for graphs so small that a snake fits into one
// word, since a census lists hundreds of thousands of them. Of the snakes that differ only by
// exchanging twins it keeps the one that uses them in increasing order. The two games differ only
// in whether a snake of length 2 may turn round, so the longer levels are solved once for both.
#include "plain_search.hpp"

#include <bit>
#include <memory_resource>
#include <unordered_map>
#include <vector>

namespace snakeg::verifier {
namespace {

struct Packed {
  /// Four bits for each vertex, with the head in the lowest.
  std::uint64_t body;
  unsigned free;
};

class PlainSearch {
 public:
  explicit PlainSearch(const SmallGraph& graph) : graph_(graph) {
    for (int v = 0; v < graph.order; ++v) {
      if (graph.twins[v] != 1U << v) twinned_ |= 1U << v;
    }
  }

  unsigned games_won() {
    // A snake is good if it wins wherever the apples come. One that covers the graph has won.
    std::vector<Packed> good;
    list_paths({0, graph_.all()}, 0, graph_.all(), good);
    int length = graph_.order;
    for (; length > 3; --length) good = shorter(good, length - 1, kStrong);
    unsigned won = 0;
    for (const unsigned game : {kStrong, kWeak}) {
      std::vector<Packed> own = good;
      for (int next = length - 1; next > 0; --next) own = shorter(own, next, game);
      unsigned starts = 0;
      for (const Packed& start : own) starts |= graph_.twins[start.body];
      if (starts == graph_.all()) won |= game;
    }
    return won;
  }

 private:
  void list_paths(Packed path, int length, unsigned steps, std::vector<Packed>& paths) const {
    if (path.free == 0) paths.push_back(path);
    for (steps &= path.free; steps != 0; steps &= ~graph_.twins[std::countr_zero(steps)]) {
      const std::uint64_t v = std::countr_zero(steps);
      list_paths({path.body | v << 4 * length, path.free & ~(1U << v)}, length + 1,
                 graph_.around[v], paths);
    }
  }

  /// The same snake with twins swapped, so that it uses them in increasing order.
  [[nodiscard]] Packed folded(Packed snake, int length) const {
    if (twinned_ == 0) return snake;
    Packed same{0, graph_.all()};
    for (int i = 0; i < length; ++i) {
      const std::uint64_t v = std::countr_zero(graph_.twins[snake.body >> 4 * i & 15] & same.free);
      same = {same.body | v << 4 * i, same.free & ~(1U << v)};
    }
    return same;
  }

  /// The good snakes of a length, from those that are one longer.
  [[nodiscard]] std::vector<Packed> shorter(const std::vector<Packed>& longer, int length,
                                            unsigned game) const {
    // For each snake, the apples that it can eat, at once or after some moves, and then be good.
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<std::uint64_t, unsigned> won(4 * longer.size(), &memory);
    std::vector<std::pair<Packed, unsigned>> news;
    std::vector<Packed> good;
    const auto add = [&](Packed snake, unsigned apples) {
      if (apples == 0) return;
      for (unsigned rest = apples & twinned_; rest != 0; rest &= rest - 1) {
        apples |= graph_.twins[std::countr_zero(rest)];
      }
      snake = folded(snake, length);
      unsigned& known = won[snake.body];
      apples &= snake.free & ~known;
      if (apples == 0) return;
      news.emplace_back(snake, apples);
      if ((known |= apples) == snake.free) good.push_back(snake);
    };
    for (const Packed& fed : longer) {
      const unsigned apple = 1U << (fed.body & 15);
      add({fed.body >> 4, fed.free | apple}, apple);
    }
    for (std::size_t next = 0; next < news.size();) {  // It grows meanwhile.
      const auto [now, apples] = news[next++];
      // One move earlier, the snake lacked this head and had one more vertex behind its tail. That
      // vertex is free now, or is the head, which at length 2 means that the snake turned round.
      const unsigned head = 1U << (now.body & 15);
      const int at_tail = 4 * (length - 1);
      const unsigned room = length == 2 && game == kStrong ? now.free : now.free | head;
      for (unsigned tails = graph_.around[now.body >> at_tail] & room; tails != 0;
           tails &= tails - 1) {
        const std::uint64_t tail = std::countr_zero(tails);
        const Packed earlier{now.body >> 4 | tail << at_tail, (now.free | head) & ~(1U << tail)};
        add(earlier, apples & earlier.free);
      }
    }
    return good;
  }

  const SmallGraph& graph_;
  unsigned twinned_ = 0;
};

}  // namespace

unsigned games_won(const SmallGraph& graph) { return PlainSearch(graph).games_won(); }

}  // namespace snakeg::verifier
