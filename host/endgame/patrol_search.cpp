#include "endgame/patrol_search.hpp"

namespace snakeg {
namespace {

/// For each snake one shorter than the members, the vertices that it has a tour to. These may lie
/// under it, so the rotations of a ring differ, and are kept apart.
SnakeTable find_tours(Descent& descent, const SnakeTable& members) {
  const Packing& packing = descent.packing();
  const auto add_update = [&](PackedSnake snake, VertexSet ends, UpdateBuffer& updates) {
    descent.folding().fold(snake, ends);
    updates.add(snake, ends);
  };
  Worklist& worklist = descent.worklist();
  SnakeTable tours = worklist.new_table();
  worklist.seed(tours, members, [&](const PackedSnake& member, VertexSet, UpdateBuffer& updates) {
    packing.each_rotation(member, [&](const PackedSnake& snake) {
      // Going round a ring is a tour to each of its vertices.
      const VertexSet ends = member.is_ring ? packing.covered(snake) : bit(snake.head);
      add_update(packing.without_head(snake), ends, updates);
    });
  });
  worklist.settle(tours, [&](const PackedSnake& snake, VertexSet ends, UpdateBuffer& updates) {
    const VertexSet inherited = ends & ~bit(snake.head);
    if (inherited == 0) return;
    const PackedSnake rest = packing.without_head(snake);
    for (const int tail : Members(packing.graph().neighbours(snake.tail) & rest.free)) {
      add_update(packing.with_tail(rest, tail), inherited, updates);
    }
  });
  return tours;
}

}  // namespace

SnakeTable greatest_patrol(Descent& descent) {
  const Packing& packing = descent.packing();
  // One rotation stands for a whole ring, since it can become any other before it leaves the ring.
  const auto start_of_tours = [&](const PackedSnake& member) {
    return packing.without_tail(packing.opened(member));
  };
  // A snake with tours to all free vertices is good without its tail. That is quick to test, and in
  // a loser it leaves few members.
  SnakeTable members = descent.worklist().select(
      descent.good_above(),
      [&](const PackedSnake& snake, VertexSet) { return descent.is_good(start_of_tours(snake)); });
  for (std::size_t before = 0; !members.empty() && members.size() != before;) {
    before = members.size();
    const SnakeTable tours = find_tours(descent, members);
    members = descent.worklist().select(members, [&](const PackedSnake& member, VertexSet) {
      PackedSnake start = start_of_tours(member);
      VertexSet no_apples = 0;
      descent.folding().fold(start, no_apples);
      return (tours.apples_of(start) | bit(start.head)) == packing.graph().vertices();
    });
  }
  return members;
}

}  // namespace snakeg
