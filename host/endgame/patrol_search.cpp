#include "endgame/patrol_search.hpp"

namespace snakeg {
namespace {

/// For each snake one shorter than the members, the vertices that it has a tour to. These may lie
/// under it, so the rotations of a ring differ, and are kept apart.
SnakeTable find_tours(Descent& descent, const SnakeTable& members) {
  const Packing& packing = descent.packing();
  const auto offer = [&](PackedSnake snake, VertexSet ends, Gains& gains) {
    descent.folding().fold(snake, ends);
    gains.add(snake, ends);
  };
  Spreader& spreader = descent.spreader();
  SnakeTable tours = spreader.new_table();
  spreader.seed(tours, members, [&](const PackedSnake& member, VertexSet, Gains& gains) {
    packing.each_rotation(member, [&](const PackedSnake& snake) {
      // Going round a ring is a tour to each of its vertices.
      const VertexSet ends = member.is_ring ? packing.covered(snake) : bit(snake.head);
      offer(packing.without_head(snake), ends, gains);
    });
  });
  spreader.settle(tours, [&](const PackedSnake& snake, VertexSet ends, Gains& gains) {
    const VertexSet inherited = ends & ~bit(snake.head);
    if (inherited == 0) return;
    const PackedSnake rest = packing.without_head(snake);
    for (const int tail : Members(packing.graph().neighbours(snake.tail) & rest.free)) {
      offer(packing.with_tail(rest, tail), inherited, gains);
    }
  });
  return tours;
}

}  // namespace

SnakeTable greatest_patrol(Descent& descent) {
  const Packing& packing = descent.packing();
  // One rotation speaks for a ring, since it can become any other before it leaves the ring.
  const auto start_of_tours = [&](const PackedSnake& member) {
    return packing.without_tail(packing.opened(member));
  };
  // Tours to the free vertices would make the start good. In a loser few pass this.
  SnakeTable members = descent.spreader().select(
      descent.good_above(),
      [&](const PackedSnake& snake, VertexSet) { return descent.is_good(start_of_tours(snake)); });
  for (std::size_t before = 0; !members.empty() && members.size() != before;) {
    before = members.size();
    const SnakeTable tours = find_tours(descent, members);
    members = descent.spreader().select(members, [&](const PackedSnake& member, VertexSet) {
      PackedSnake start = start_of_tours(member);
      VertexSet no_apples = 0;
      descent.folding().fold(start, no_apples);
      return (tours.apples_of(start) | bit(start.head)) == packing.graph().vertices();
    });
  }
  return members;
}

}  // namespace snakeg
