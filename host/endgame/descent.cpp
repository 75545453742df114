#include "endgame/descent.hpp"

#include <algorithm>

#include "endgame/long_paths.hpp"
#include "graph/partial_cycle.hpp"
#include "graph/structure.hpp"

namespace snakeg {

Descent::Descent(const Graph& graph, int goal, Fold fold, Allowance& allowance,
                 bool wants_one_cycle)
    : allowance_(allowance),
      packing_(graph),
      folding_(packing_, fold),
      spreader_(packing_, folding_, allowance),
      goal_(goal),
      length_(goal),
      good_(spreader_.new_table()),
      above_(spreader_.new_table()),
      cliques_({0}),
      cliques_held_(allowance) {
  if (goal < graph.order()) return;
  seed_from_cycles(good_, wants_one_cycle);
  touched_ = good_.size();
}

bool Descent::is_good(const PackedSnake& snake) const {
  if (length_ == goal_) return true;
  const Graph& graph = packing_.graph();
  // Such a snake eats each apple at once, and stays of this kind.
  if ((snake.free & ~graph.neighbours(snake.head)) == 0 && is_clique(graph, snake.free)) {
    return true;
  }
  if (good_.empty()) return false;
  PackedSnake folded = packing_.ring_or_self(snake);
  VertexSet no_apples = 0;
  folding_.fold(folded, no_apples);
  return good_.apples_of(folded) != 0;
}

bool Descent::is_empty() const {
  return length_ < goal_ && good_.empty() && (goal_ < packing_.graph().order() || cliques_.empty());
}

void Descent::offer(PackedSnake snake, VertexSet apples, Gains& gains) const {
  snake = packing_.ring_or_self(snake);
  folding_.fold(snake, apples);
  gains.add(snake, apples);
}

/// A snake with one move must eat an apple there at once. It inherits from one snake alone, so
/// unless it may be good, nothing is gained by storing it. With many free vertices, such snakes
/// would branch too widely for one batch.
bool Descent::is_plainly_bad(const PackedSnake& snake) const {
  constexpr int kMostFree = 6;
  const VertexSet moves = packing_.graph().neighbours(snake.head) & snake.free;
  return !several(moves) && !packing_.closes(snake) && count(snake.free) <= kMostFree &&
         !is_good(packing_.with_head(snake, lowest(moves)));
}

/// To the snakes that become this one by a move onto a free vertex, the apples free in them too.
void Descent::pass_back(const PackedSnake& snake, VertexSet apples, Gains& gains,
                        int unstored) const {
  const Graph& graph = packing_.graph();
  for (const int tail : Members(snake.free)) {
    const VertexSet inherited = apples & ~bit(tail);
    if (inherited == 0) continue;
    const VertexSet ends = snake.is_ring ? ~snake.free : bit(snake.tail);
    for (const int end : Members(graph.neighbours(tail) & ends)) {
      const PackedSnake moved = snake.is_ring ? packing_.rotation(snake, end) : snake;
      const PackedSnake earlier = packing_.with_tail(packing_.without_head(moved), tail);
      if (unstored < kMostUnstored && is_plainly_bad(earlier)) {
        gains.count_unstored();
        pass_back(earlier, inherited, gains, unstored + 1);
      } else {
        offer(earlier, inherited, gains);
      }
    }
  }
}

/// A good snake less its head wins that apple at once. Most such snakes win no other, so they are
/// passed over, and `descend` looks up what a snake can eat once it knows that it needs to.
void Descent::seed_from(const PackedSnake& good, Gains& gains) const {
  const Graph& graph = packing_.graph();
  const PackedSnake eater = packing_.without_head(good);
  if (packing_.closes(eater)) return offer(eater, bit(good.head), gains);
  if ((eater.free & ~graph.neighbours(eater.head)) == 0) offer(eater, bit(good.head), gains);
  if ((good.free & graph.neighbours(good.tail)) != 0) pass_back(eater, bit(good.head), gains);
}

/// Only the few rotations that `seed_from` would not pass over are made.
void Descent::seed_from_ring(const PackedSnake& ring, Gains& gains) const {
  const Graph& graph = packing_.graph();
  for (const int tail : Members(packing_.covered(ring))) {
    const VertexSet by_neck = graph.neighbours(packing_.behind(ring, packing_.behind(ring, tail)));
    if ((ring.free & graph.neighbours(tail)) != 0 || has(by_neck, tail) ||
        (ring.free & ~by_neck) == 0) {
      seed_from(packing_.rotation(ring, tail), gains);
    }
  }
}

/// A ring with a clique outside wins each apple that it passes.
void Descent::seed_from_cycles(SnakeTable& level, bool wants_one) {
  const Graph& graph = packing_.graph();
  const auto step = [&](std::vector<PartialCycle>& stack, Gains& gains) {
    std::optional<Snake> cycle = PartialCycle::step(stack, &folding_.twins());
    for (int direction = 0; cycle && direction < 2; ++direction) {
      const PackedSnake ring = packing_.pack(*cycle);
      // A Hamilton cycle needs no apple, but a table takes no snake without one.
      VertexSet apples = ring.free == 0 ? graph.vertices() : 0;
      for (const int v : Members(ring.free)) {
        apples |= (graph.neighbours(v) & ~ring.free) != 0 ? bit(v) : 0;
      }
      if (apples != 0) offer(ring, apples, gains);
      std::ranges::reverse(*cycle);
    }
  };
  constexpr std::size_t kRootsAtOnce = 1024;
  std::vector<PartialCycle> roots;
  for (const VertexSet clique : cliques_) {
    allowance_.spend(4);
    if (!folding_.is_first(clique)) continue;
    const auto root = PartialCycle::through(graph, graph.vertices() & ~clique);
    if (root) roots.push_back(*root);
    if (roots.size() == kRootsAtOnce) spreader_.search(level, std::exchange(roots, {}), step);
  }
  spreader_.search(level, std::move(roots), step, wants_one);
  grow_cliques();
}

void Descent::grow_cliques() {
  const Graph& graph = packing_.graph();
  std::vector<VertexSet> larger;
  for (const VertexSet clique : cliques_) {
    VertexSet common = graph.vertices();
    for (const int v : Members(clique)) common &= graph.neighbours(v) & ~before(v);
    for (const int v : Members(common)) {
      if ((folding_.twins()[v] & before(v) & ~clique) == 0) larger.push_back(clique | bit(v));
    }
    cliques_held_.set((cliques_.size() + 2 * larger.size()) * sizeof(VertexSet));
  }
  cliques_ = std::move(larger);
}

/// Short of the order, every path of the goal's length counts as good.
void Descent::seed_from_paths(SnakeTable& level) {
  const LongPaths paths(packing_, folding_, goal_);
  spreader_.search(level, paths.roots(), [&](std::vector<PackedSnake>& stack, Gains& gains) {
    if (const std::optional<PackedSnake> path = paths.step(stack)) seed_from(*path, gains);
  });
}

void Descent::descend() {
  const Graph& graph = packing_.graph();
  above_ = spreader_.new_table();
  SnakeTable level = spreader_.new_table();
  if (goal_ == graph.order()) {
    seed_from_cycles(level);
  } else if (length_ == goal_) {
    seed_from_paths(level);
  }
  spreader_.seed(level, good_, [&](const PackedSnake& good, VertexSet, Gains& gains) {
    good.is_ring ? seed_from_ring(good, gains) : seed_from(good, gains);
  });
  spreader_.settle(level, [&](const PackedSnake& snake, VertexSet apples, Gains& gains) {
    pass_back(snake, apples, gains);
  });
  touched_ += level.size();

  SnakeTable good = spreader_.select(level, [&](const PackedSnake& snake, VertexSet apples) {
    const VertexSet missing = snake.free & ~apples;
    if (snake.is_ring || (missing & ~graph.neighbours(snake.head)) != 0) return missing == 0;
    bool eats_all = true;
    for (const int apple : Members(missing)) {
      eats_all = eats_all && is_good(packing_.with_head(snake, apple));
    }
    return eats_all;
  });
  above_ = std::exchange(good_, std::move(good));
  --length_;
}

}  // namespace snakeg
