#include "census/last_vertices.hpp"

#include <algorithm>
#include <numeric>

#include "census/geng_bridge.h"
#include "census/vertex_marks.hpp"
#include "graph/structure.hpp"
#include "system/wide_vectors.hpp"

namespace snakeg {
namespace {

/// geng's order.
void sort_by_size(std::span<std::uint16_t> joins) {
  std::array<int, kRows + 1> place{};
  for (const std::uint16_t join : joins) ++place[count(join) + 1];
  std::partial_sum(place.begin(), place.end(), place.begin());
  std::array<std::uint16_t, Joins::kMost> sorted;
  for (const std::uint16_t join : joins) sorted[place[count(join)]++] = join;
  std::copy_n(sorted.begin(), joins.size(), joins.begin());
}

bool has_unrelated(const Relation& relation, unsigned open, int wanted) {
  for (; wanted > 0 && count(open) >= wanted; open &= open - 1) {
    const unsigned rest = open & (open - 1) & ~relation[lowest(open)];
    if (count(rest) >= wanted - 1 && has_unrelated(relation, rest, wanted - 1)) return true;
  }
  return wanted <= 0;
}

}  // namespace

void LastVertices::take(const std::uint64_t* rows, int size) {
  graph_ = Relation{};
  largest_ = count(rows[size - 1]);
  busiest_ = isolated_ = leaves_ = 0;
  for (int v = 0; v < size; ++v) {
    graph_[v] = reversed(rows[v] >> 48);
    const int degree = count(rows[v]);
    busiest_ |= unsigned{degree == largest_} << v;
    isolated_ |= unsigned{degree == 0} << v;
    leaves_ |= unsigned{degree == 1} << v;
  }
}

void LastVertices::enter_node(const std::uint64_t* rows) {
  take(rows, order_ - 3);
  paths_.survey(graph_, order_ - 3);
  node_leaves_ = isolated_ | leaves_;
  barren_.clear();
}

/// More edges leave no more room, unless they spare later vertices a neighbour.
bool LastVertices::is_plainly_barren(unsigned join) const {
  const auto needed = static_cast<std::uint16_t>(join & node_leaves_);
  const auto compared = static_cast<std::uint16_t>(~join | needed);
  std::uint16_t found = 0;
  for (const std::uint16_t barren : barren_) found |= (barren & compared) == needed ? 1 : 0;
  return found != 0;
}

void LastVertices::complete(const std::uint64_t* rows) {
  const int size = order_ - 2;
  // Later vertices have this degree too, and then two neighbours in a row on any Hamilton cycle.
  const unsigned newest = reversed(rows[size - 1] >> 48);
  if (2 * count(newest) > order_ - 1 && relates_any(paths_.ends(), newest)) return;
  if (is_plainly_barren(newest)) return;
  if (snakeg_geng_keep_orbits(rows, size, nullptr, 0) < 0) return;
  take(rows, size);
  paths_.find_covers(graph_);
  with_wide_vectors([&] {
    next_.count = 0;
    list_next_joins(0, size, Relation{});
  });
  if (next_.count == 0) {
    if (several(newest)) barren_.push_back(newest);
    return;
  }
  sort_by_size(next_.all());
  next_.count = snakeg_geng_keep_orbits(rows, size, next_.sets.data(), next_.count);
  find_pieces();
  with_wide_vectors([&] {
    for (const std::uint16_t join : next_.all()) complete_with(rows, join);
  });
}

/// Lists `join` and its supersets by vertices before `below`, where a last vertex has room.
void LastVertices::list_next_joins(unsigned join, int below, const Relation& ends) {
  const int degree = std::max(count(join), largest_ + ((join & busiest_) != 0 ? 1 : 0));
  if (count(join) + below < degree || (isolated_ & ~join) >> below != 0) return;
  const auto has_room = [&](unsigned forced) {
    unsigned open = before(order_ - 1);
    for (const int v : Members(forced)) open &= ~ends[v];
    return (forced & ~open) == 0 && has_unrelated(ends, open & ~forced, degree - count(forced));
  };
  // A superset has these vertices of degree 1 too, and no fewer ends and no less degree.
  const unsigned forced = isolated_ | (leaves_ & ~join);
  const unsigned always_forced = forced & (isolated_ | ~before(below));
  if (!has_room(always_forced)) return;
  if (count(join) == degree && (isolated_ & ~join) == 0 &&
      (forced == always_forced || has_room(forced))) {
    next_.sets[next_.count++] = join;
    ends_with_[join].pairs = ends;
  }
  for (int v = std::max(degree - count(join) - 1, 0); v < below; ++v) {
    Relation more = ends;
    paths_.add_neighbour(join, v, more);
    list_next_joins(join | bit(v), v, more);
  }
}

void LastVertices::find_pieces() {
  const int size = order_ - 2;
  pieces_.clear();
  for (int cut = 0; cut <= size; ++cut) {
    const unsigned others = before(size) & ~bit(cut);
    for (unsigned rest = others; rest != 0;) {
      const unsigned piece = reach_by([&](int v) { return graph_[v]; }, bit(lowest(rest)), rest);
      if (piece == others) break;
      rest &= ~piece;
      pieces_.push_back({unsigned(bit(cut)), piece});
    }
  }
}

void LastVertices::complete_with(const std::uint64_t* older, unsigned join) {
  const int size = order_ - 1;
  const int newest = size - 1;
  const Relation graph = with_vertex(graph_, newest, join);
  const auto symmetry = by_marks_ ? PlainSymmetry::of(graph, size) : std::nullopt;
  if (symmetry && !symmetry->ends_on_newest()) return;
  JoinFamily family = last_joins(graph);
  if (symmetry) symmetry->keep_orbits(family);
  family.list(last_);
  if (last_.count == 0) return;

  std::array<std::uint64_t, kRows> rows{};
  for (int v = 0; v < newest; ++v)
    rows[v] = older[v] | std::uint64_t{has(join, v)} << (63 - newest);
  rows[newest] = std::uint64_t{reversed(join)} << 48;
  if (!symmetry) {
    sort_by_size(last_.all());
    last_.count = snakeg_geng_keep_orbits(rows.data(), size, last_.sets.data(), last_.count);
    if (last_.count <= 0) return;
  }
  keep_last(rows.data(), graph);
  if (last_.count > 0) visit_(rows.data(), last_.all());
}

/// The sets with no two ends of a Hamilton path, that give the last vertex the largest degree, and
/// that leave no cut vertex.
JoinFamily LastVertices::last_joins(const Relation& graph) const {
  const int newest = order_ - 2;
  const unsigned join = graph[newest];
  const int largest = count(join);
  const Relation degrees = sizes_of(graph);
  const auto with_degree = [&](int degree) {
    return members_of(reinterpret_cast<Relation>(degrees == static_cast<std::uint16_t>(degree)));
  };
  JoinFamily family(ends_with_[join].pairs, newest + 1, with_degree(1));
  family.keep_from_size(std::max(largest, 2), largest >= 2 ? with_degree(largest) : 0);
  // The newest vertex unites the pieces that it meets, unless it is itself the one removed.
  unsigned apart = 0;
  for (auto piece = pieces_.begin(); piece != pieces_.end(); ++piece) {
    const bool is_met = (piece->vertices & join) != 0;
    if (piece->cut == bit(newest) && !is_met) family.keep_meeting(0);  // It is not connected.
    if (piece->cut == bit(newest) || !is_met) {
      family.keep_meeting(piece->vertices);
      apart |= piece->vertices;
    }
    if (piece + 1 != pieces_.end() && piece[1].cut == piece->cut) continue;
    if (apart != 0 && piece->cut != bit(newest)) family.keep_meeting(~(apart | piece->cut));
    apart = 0;
  }
  return family;
}

void LastVertices::keep_last(const std::uint64_t* rows, const Relation& graph) {
  const int size = order_ - 1;
  int decided = 0;
  if (by_marks_) {
    left_to_geng_.clear();
    keep_newest(graph, size, last_, left_to_geng_);
    decided = last_.count;
    std::ranges::copy(left_to_geng_, last_.sets.begin() + decided);
    last_.count += static_cast<int>(left_to_geng_.size());
  }
  if (last_.count == decided) return;
  last_.count =
      decided + snakeg_geng_keep_last(rows, size, &last_.sets[decided], last_.count - decided);
}

}  // namespace snakeg
