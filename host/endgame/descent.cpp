#include "endgame/descent.hpp"

#include <algorithm>
#include <cassert>

#include "endgame/long_paths.hpp"
#include "graph/cycles/partial_cycle.hpp"
#include "graph/scattering.hpp"
#include "tuning/endgame.hpp"

namespace snakeg {

template <class Set>
Descent<Set>::Descent(const Graph& graph, int goal, Fold fold, Allowance& allowance,
                      bool wants_one_cycle, VertexSet scattering)
    : allowance_(allowance),
      packing_(graph),
      folding_(graph, packing_, fold),
      worklist_(packing_, folding_, allowance),
      goal_(goal),
      length_(goal),
      good_(worklist_.new_table()),
      above_(worklist_.new_table()),
      cliques_(1, 0),
      cliques_reservation_(allowance) {
  assert(goal >= 3 && goal <= graph.order());
  if (goal < graph.order()) return;
  if constexpr (std::is_same_v<Set, VertexSet>) {
    if (scattering != 0) missable_ = missable_cliques(graph, scattering);
  }
  seed_from_cycles(good_, wants_one_cycle);
  touched_ = good_.size();
}

/// If the head and the free vertices form a clique, the snake eats any apple at once, and they form
/// a clique again.
template <class Set>
bool Descent<Set>::is_ripe(const PackedSnake<Set>& snake) const {
  const SetGraph<Set>& graph = packing_.graph();
  return (snake.free & ~graph.neighbours(snake.head)) == 0 && graph.is_clique(snake.free);
}

template <class Set>
bool Descent<Set>::lists_only_ripe_snakes() const {
  for (std::size_t slot = 0; slot < good_.slots(); ++slot) {
    if (good_.apples_at(slot) == 0) continue;
    const PackedSnake<Set> snake = good_.snake_at(slot);
    if (snake.is_ring || !is_ripe(snake)) return false;
  }
  return true;
}

template <class Set>
bool Descent<Set>::is_good(const PackedSnake<Set>& snake) const {
  if (length_ == goal_ || is_ripe(snake)) return true;
  if (good_.empty()) return false;
  PackedSnake<Set> folded = packing_.ring_or_self(snake);
  Set no_apples = 0;
  folding_.fold(folded, no_apples);
  return good_.apples_of(folded) != 0;
}

template <class Set>
bool Descent<Set>::is_empty() const {
  return length_ < goal_ && good_.empty() && (goal_ < packing_.graph().order() || cliques_.empty());
}

template <class Set>
void Descent<Set>::add_update(PackedSnake<Set> snake, Set apples,
                              UpdateBuffer<Set>& updates) const {
  snake = packing_.ring_or_self(snake);
  folding_.fold(snake, apples);
  updates.add(snake, apples);
}

/// Take a snake with only one move. An apple on that vertex must be eaten at once, so if that leads
/// to a bad snake, this one is bad too. And it inherits from only one snake, so an entry for it
/// would unite nothing. It can then pass its apples on without being stored.
template <class Set>
bool Descent<Set>::may_skip_storing(const PackedSnake<Set>& snake) const {
  const Set moves = packing_.graph().neighbours(snake.head) & snake.free;
  return !several(moves) && !packing_.closes(snake) &&
         count(snake.free) <= tuning::kMostFreeIfUnstored &&
         !is_good(packing_.with_head(snake, lowest(moves)));
}

/// Passes apples to the snakes that become this one by a move onto a free vertex. Each inherits
/// those that are free in it too. A move onto the tail needs no passing, since it stays within a
/// ring.
template <class Set>
void Descent<Set>::pass_back(const PackedSnake<Set>& snake, Set apples, UpdateBuffer<Set>& updates,
                             int unstored) const {
  const SetGraph<Set>& graph = packing_.graph();
  for (const int tail : members(snake.free)) {
    const Set inherited = apples & ~only<Set>(tail);
    if (inherited == 0) continue;
    const Set ends = snake.is_ring ? ~snake.free : only<Set>(snake.tail);
    for (const int end : members(graph.neighbours(tail) & ends)) {
      const PackedSnake<Set> moved = snake.is_ring ? packing_.rotation(snake, end) : snake;
      const PackedSnake<Set> earlier = packing_.with_tail(packing_.without_head(moved), tail);
      if (unstored < tuning::kMostUnstoredInRow && may_skip_storing(earlier)) {
        updates.count_unstored();
        pass_back(earlier, inherited, updates, unstored + 1);
      } else {
        add_update(earlier, inherited, updates);
      }
    }
  }
}

/// A good snake without its head wins the apple there at once. Most such snakes win no other, so
/// they only pass that apple back, and `descend` later looks up what a stored snake can eat. It is
/// stored only if it is a ring, or if it might be good by eating alone.
template <class Set>
void Descent<Set>::seed_from(const PackedSnake<Set>& good, UpdateBuffer<Set>& updates) const {
  const SetGraph<Set>& graph = packing_.graph();
  const PackedSnake<Set> eater = packing_.without_head(good);
  if (packing_.closes(eater)) return add_update(eater, only<Set>(good.head), updates);
  if ((eater.free & ~graph.neighbours(eater.head)) == 0)
    add_update(eater, only<Set>(good.head), updates);
  if ((good.free & graph.neighbours(good.tail)) != 0)
    pass_back(eater, only<Set>(good.head), updates);
}

/// The same for each rotation of a ring. Only the few for which `seed_from` would do something are
/// made.
template <class Set>
void Descent<Set>::seed_from_ring(const PackedSnake<Set>& ring, UpdateBuffer<Set>& updates) const {
  const SetGraph<Set>& graph = packing_.graph();
  for (const int tail : members(packing_.covered(ring))) {
    const Set by_neck = graph.neighbours(packing_.behind(ring, packing_.behind(ring, tail)));
    if ((ring.free & graph.neighbours(tail)) != 0 || has(by_neck, tail) ||
        (ring.free & ~by_neck) == 0) {
      seed_from(packing_.rotation(ring, tail), updates);
    }
  }
}

/// Seeds a level with the cycles whose outside is one of `cliques_`, in both directions. Such a
/// ring wins each apple next to it, since after eating it, its head and the free vertices form a
/// clique.
template <class Set>
void Descent<Set>::seed_from_cycles(SnakeTable<Set>& level, bool wants_one) {
  const SetGraph<Set>& graph = packing_.graph();
  const auto step = [&](std::vector<PartialCycle<Set>>& stack, UpdateBuffer<Set>& updates) {
    std::optional<Snake> cycle = PartialCycle<Set>::step(stack, &folding_.twins());
    for (int direction = 0; cycle && direction < 2; ++direction) {
      const PackedSnake<Set> ring = packing_.pack(*cycle);
      // A Hamilton cycle needs no apple, but a table takes no snake without one.
      Set apples = ring.free == 0 ? graph.vertices() : 0;
      for (const int v : members(ring.free)) {
        apples |= (graph.neighbours(v) & ~ring.free) != 0 ? only<Set>(v) : 0;
      }
      if (apples != 0) add_update(ring, apples, updates);
      std::ranges::reverse(*cycle);
    }
  };
  std::vector<PartialCycle<Set>> roots;
  for (const Set clique : cliques_) {
    allowance_.spend(tuning::kStepsPerClique);
    if (missable_ && std::ranges::count(*missable_, clique) == 0) continue;
    if (!folding_.is_representative(clique)) continue;
    const Set within = graph.vertices() & ~clique;
    const auto root = PartialCycle<Set>::root(graph, {within, lowest(within)});
    if (root) roots.push_back(*root);
    if (roots.size() == tuning::kRootsAtOnce)
      worklist_.search(level, std::exchange(roots, {}), step);
  }
  worklist_.search(level, std::move(roots), step, wants_one);
  grow_cliques();
}

/// Replaces the cliques by those with one more vertex. Of twins that are folded, it takes only the
/// lowest.
template <class Set>
void Descent<Set>::grow_cliques() {
  const SetGraph<Set>& graph = packing_.graph();
  std::vector<Set> larger;
  for (const Set clique : cliques_) {
    Set common = graph.vertices();
    for (const int v : members(clique)) common &= graph.neighbours(v) & ~below<Set>(v);
    for (const int v : members(common)) {
      if ((folding_.twins()[v] & below<Set>(v) & ~clique) == 0)
        larger.push_back(clique | only<Set>(v));
    }
    cliques_reservation_.set((cliques_.size() + 2 * larger.size()) * sizeof(Set));
  }
  cliques_ = std::move(larger);
}

/// For a goal below the order, every path of that length is good, and seeds the level below.
template <class Set>
void Descent<Set>::seed_from_paths(SnakeTable<Set>& level) {
  const LongPaths<Set> paths(packing_, folding_, goal_);
  worklist_.search(level, paths.roots(),
                   [&](std::vector<PackedSnake<Set>>& stack, UpdateBuffer<Set>& updates) {
                     if (const std::optional<PackedSnake<Set>> path = paths.step(stack))
                       seed_from(*path, updates);
                   });
}

template <class Set>
void Descent<Set>::descend() {
  assert(length_ > 3);
  const SetGraph<Set>& graph = packing_.graph();
  above_ = worklist_.new_table();
  SnakeTable<Set> level = worklist_.new_table();
  if (goal_ == graph.order()) {
    seed_from_cycles(level);
  } else if (length_ == goal_) {
    seed_from_paths(level);
  }
  // A snake that has just moved can become ripe only from one of those cycles.
  is_barren_ = level.empty() && lists_only_ripe_snakes();
  worklist_.seed(level, good_, [&](const PackedSnake<Set>& good, Set, UpdateBuffer<Set>& updates) {
    good.is_ring ? seed_from_ring(good, updates) : seed_from(good, updates);
  });
  worklist_.settle(level, [&](const PackedSnake<Set>& snake, Set apples,
                              UpdateBuffer<Set>& updates) { pass_back(snake, apples, updates); });
  touched_ += level.size();

  // A snake is good if it can eat at once, into a good snake, each apple that it has not inherited.
  SnakeTable<Set> good = worklist_.select(level, [&](const PackedSnake<Set>& snake, Set apples) {
    const Set missing = snake.free & ~apples;
    if (snake.is_ring || (missing & ~graph.neighbours(snake.head)) != 0) return missing == 0;
    bool eats_all = true;
    for (const int apple : members(missing)) {
      eats_all = eats_all && is_good(packing_.with_head(snake, apple));
    }
    return eats_all;
  });
  above_ = std::exchange(good_, std::move(good));
  --length_;
}

template class Descent<VertexSet>;
template class Descent<WideSet>;

}  // namespace snakeg
