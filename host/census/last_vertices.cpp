#include "census/last_vertices.hpp"

#include <algorithm>

#include "census/geng_bridge.h"
#include "census/vertex_marks.hpp"
#include "graph/structure.hpp"

namespace snakeg {
namespace {

/// A family of subsets of six vertices is one word. These are the subsets that avoid a given one,
/// and those of a given size.
constexpr auto kAvoiding = [] {
  std::array<std::uint64_t, 64> families{};
  for (int given = 0; given < 64; ++given) {
    for (int set = 0; set < 64; ++set) families[given] |= (set & given) == 0 ? bit(set) : 0;
  }
  return families;
}();
constexpr auto kOfSize = [] {
  std::array<std::uint64_t, 7> families{};
  for (int set = 0; set < 64; ++set) families[count(set)] |= bit(set);
  return families;
}();

/// The sets of a family that agree with `high` beyond vertex 5.
struct Word {
  std::uint64_t sets;
  unsigned high;
};
using Family = std::array<Word, (1 << (12 - 6)) + 1>;

/// The sets that have all of `forced` and no related pair, in increasing order.
std::span<const Word> unrelated_sets(const Relation& relation, int size, unsigned forced,
                                     Family& words) {
  std::uint64_t low = 1;
  for (int v = 0; v < std::min(size, 6); ++v) {
    low = (has(forced, v) ? 0 : low) | (low & kAvoiding[relation[v] & 63]) << bit(v);
  }
  words[0] = {low, 0};
  int first = 0;
  int used = 1;
  for (int v = 6; v < size; ++v) {
    const int without = used;
    for (int i = first; i < without; ++i) {
      words[used] = {words[i].sets & kAvoiding[relation[v] & 63], words[i].high | unsigned(bit(v))};
      used += (words[i].high & relation[v]) == 0 && words[used].sets != 0 ? 1 : 0;
    }
    if (has(forced, v)) first = without;
  }
  return std::span(words).subspan(first, used - first);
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
  node_ends_ = paths_.ends();
}

void LastVertices::complete(const std::uint64_t* rows) {
  const int size = order_ - 2;
  // Later vertices have this degree too, and then two neighbours in a row on any Hamilton cycle.
  const unsigned newest = reversed(rows[size - 1] >> 48);
  if (2 * count(newest) > order_ - 1 && relates_any(node_ends_, newest)) return;
  if (snakeg_geng_keep_orbits(rows, size, nullptr, 0) < 0) return;
  take(rows, size);
  paths_.survey(graph_, size);
  paths_.find_covers();
  next_.count = 0;
  list_next_joins(0, size, Relation{});
  if (next_.count == 0) return;
  std::uint16_t* const joins = next_.sets.data();
  std::sort(joins, joins + next_.count,
            [](unsigned a, unsigned b) { return (count(a) << 16 | a) < (count(b) << 16 | b); });
  const int kept = snakeg_geng_keep_orbits(rows, size, joins, next_.count);
  for (int i = 0; i < kept; ++i) complete_with(rows, joins[i]);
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
  }
  for (int v = std::max(degree - count(join) - 1, 0); v < below; ++v) {
    Relation more = ends;
    paths_.add_neighbour(join, v, more);
    list_next_joins(join | bit(v), v, more);
  }
}

void LastVertices::complete_with(const std::uint64_t* older, unsigned join) {
  const int size = order_ - 1;
  const int newest = size - 1;
  std::array<std::uint64_t, 16> rows{};
  std::copy_n(older, newest, rows.begin());
  Relation graph = graph_;
  Relation ends{};
  graph[newest] = join;
  for (const int v : Members(join)) {
    rows[v] |= bit(63 - newest);
    rows[newest] |= bit(63 - v);
    graph[v] |= bit(newest);
    paths_.add_neighbour(join & before(v), v, ends);
  }
  list_last_joins(graph, ends);
  if (last_.count == 0) return;
  if (const auto symmetry = by_marks_ ? PlainSymmetry::of(graph, size) : std::nullopt) {
    if (!symmetry->ends_on_newest()) return;
    if (reach_by([&](int v) { return graph[v]; }, 1, before(size)) != before(size)) return;
    last_.count = symmetry->keep_orbits(std::span(last_.sets).first(last_.count));
  } else {
    last_.count = snakeg_geng_keep_orbits(rows.data(), size, last_.sets.data(), last_.count);
  }
  if (last_.count <= 0) return;
  drop_separable(graph);
  keep_last(rows.data(), graph);
  if (last_.count > 0) visit_(rows.data(), std::span(last_.sets).first(last_.count));
}

void LastVertices::keep_last(const std::uint64_t* rows, const Relation& graph) {
  const int size = order_ - 1;
  int decided = 0;
  if (by_marks_) {
    left_to_geng_.clear();
    decided = keep_newest(graph, size, std::span(last_.sets).first(last_.count), left_to_geng_);
    std::ranges::copy(left_to_geng_, last_.sets.begin() + decided);
    last_.count = decided + static_cast<int>(left_to_geng_.size());
  }
  if (last_.count == decided) return;
  last_.count =
      decided + snakeg_geng_keep_last(rows, size, &last_.sets[decided], last_.count - decided);
}

/// The sets with no two ends of a Hamilton path, that leave no vertex of degree 1, and that give
/// the last vertex the largest degree.
void LastVertices::list_last_joins(const Relation& graph, const Relation& ends) {
  const int size = order_ - 1;
  const int largest = count(graph[size - 1]);
  unsigned busiest = 0;
  unsigned forced = 0;
  for (int v = 0; v < size; ++v) {
    busiest |= unsigned{count(graph[v]) == largest} << v;
    forced |= unsigned{!several(graph[v])} << v;
  }
  Family space;
  const std::span<const Word> words = unrelated_sets(ends, size, forced, space);
  int listed = 0;
  for (int degree = std::max(largest, 2), before = -1; degree <= size; ++degree) {
    if (listed == before && degree > largest + 1 && degree > count(forced)) break;
    before = listed;
    for (const Word& word : words) {
      const int low_size = degree - count(word.high);
      std::uint64_t sets = low_size >= 0 && low_size <= 6 ? word.sets & kOfSize[low_size] : 0;
      if (degree == largest) sets &= (word.high & busiest) == 0 ? kAvoiding[busiest & 63] : 0;
      for (const int set : Members(sets)) last_.sets[listed++] = word.high | set;
    }
  }
  last_.count = listed;
}

/// The graph is connected, so the last vertex must reach each piece that a cut vertex
/// leaves.
void LastVertices::drop_separable(const Relation& graph) {
  const int size = order_ - 1;
  for (int cut = 0; cut < size; ++cut) {
    const unsigned others = before(size) & ~bit(cut);
    for (unsigned rest = others; rest != 0;) {
      const unsigned piece = reach_by([&](int v) { return graph[v]; }, bit(lowest(rest)), rest);
      if (piece == others) break;
      rest &= ~piece;
      int kept = 0;
      for (const std::uint16_t join : std::span(last_.sets).first(last_.count)) {
        last_.sets[kept] = join;
        kept += (join & piece) != 0 ? 1 : 0;
      }
      last_.count = kept;
    }
  }
}

}  // namespace snakeg
