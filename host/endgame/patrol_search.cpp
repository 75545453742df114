#include "endgame/patrol_search.hpp"

namespace snakeg {
namespace {

/// For each snake one shorter than the members, the vertices that it has a tour to. These may lie
/// under it, so the rotations of a ring differ, and are kept apart.
template <class Set>
SnakeTable<Set> find_tours(Descent<Set>& descent, const SnakeTable<Set>& patrol) {
  const Packing<Set>& packing = descent.packing();
  const auto add_update = [&](PackedSnake<Set> snake, Set ends, UpdateBuffer<Set>& updates) {
    descent.folding().fold(snake, ends);
    updates.add(snake, ends);
  };
  Worklist<Set>& worklist = descent.worklist();
  SnakeTable<Set> tours = worklist.new_table();
  worklist.seed(
      tours, patrol, [&](const PackedSnake<Set>& member, Set, UpdateBuffer<Set>& updates) {
        packing.each_rotation(member, [&](const PackedSnake<Set>& snake) {
          // Going round a ring is a tour to each of its vertices.
          const Set ends = member.is_ring ? packing.covered(snake) : only<Set>(snake.head);
          add_update(packing.without_head(snake), ends, updates);
        });
      });
  worklist.settle(tours, [&](const PackedSnake<Set>& snake, Set ends, UpdateBuffer<Set>& updates) {
    const Set inherited = ends & ~only<Set>(snake.head);
    if (inherited == 0) return;
    const PackedSnake<Set> rest = packing.without_head(snake);
    for (const int tail : members(packing.graph().neighbours(snake.tail) & rest.free)) {
      add_update(packing.with_tail(rest, tail), inherited, updates);
    }
  });
  return tours;
}

}  // namespace

template <class Set>
SnakeTable<Set> greatest_patrol(Descent<Set>& descent) {
  const Packing<Set>& packing = descent.packing();
  // One rotation stands for a whole ring, since it can become any other before it leaves the ring.
  const auto start_of_tours = [&](const PackedSnake<Set>& member) {
    return packing.without_tail(packing.opened(member));
  };
  // A snake with tours to all free vertices is good without its tail. That is quick to test, and in
  // a loser it leaves few members.
  SnakeTable<Set> patrol = descent.worklist().select(
      descent.good_above(),
      [&](const PackedSnake<Set>& snake, Set) { return descent.is_good(start_of_tours(snake)); });
  for (std::size_t before = 0; !patrol.empty() && patrol.size() != before;) {
    before = patrol.size();
    const SnakeTable<Set> tours = find_tours(descent, patrol);
    patrol = descent.worklist().select(patrol, [&](const PackedSnake<Set>& member, Set) {
      PackedSnake<Set> start = start_of_tours(member);
      Set no_apples = 0;
      descent.folding().fold(start, no_apples);
      return (tours.apples_of(start) | only<Set>(start.head)) == packing.graph().vertices();
    });
  }
  return patrol;
}

template SnakeTable<VertexSet> greatest_patrol(Descent<VertexSet>& descent);
template SnakeTable<WideSet> greatest_patrol(Descent<WideSet>& descent);

}  // namespace snakeg
