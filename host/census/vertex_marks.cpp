#include "census/vertex_marks.hpp"

#include "system/wide_vectors.hpp"

namespace snakeg {
namespace {

/// A number for each vertex.
using Marks = Relation;

constexpr int kRounds = 3;

/// The vertices whose lane is full, as a set.
inline unsigned members_of(const Relation& lanes) {
  using Words [[gnu::vector_size(32)]] = std::uint64_t;
  const auto words = reinterpret_cast<Words>(lanes & kOwnBit);
  std::uint64_t all = words[0] | words[1] | words[2] | words[3];
  all |= all >> 32;
  return (all | all >> 16) & 0xffff;
}

inline unsigned marked(const Marks& marks, std::uint16_t mark) {
  return members_of(reinterpret_cast<Relation>(marks == mark));
}

/// Mixes into each mark those of the vertex's neighbours.
inline void spread(const Relation& graph, int order, Marks& marks) {
  Marks mixed = marks * 0x9e37;
  mixed = (mixed ^ mixed >> 7) * 0x6b43;
  mixed ^= mixed >> 9;
  for (int v = 0; v < order; ++v) {
    marks += reinterpret_cast<Relation>((graph[v] & kOwnBit) == kOwnBit) & mixed[v];
  }
}

inline bool are_twins(const Relation& graph, int u, int v) {
  return ((graph[u] ^ graph[v]) & ~(bit(u) | bit(v))) == 0;
}

inline bool are_all_twins(const Relation& graph, unsigned set) {
  for (const int v : Members(set & (set - 1))) {
    if (!are_twins(graph, lowest(set), v)) return false;
  }
  return true;
}

inline unsigned with_greatest(const Marks& marks, unsigned among) {
  std::uint16_t greatest = 0;
  for (const int v : Members(among)) greatest = std::max<std::uint16_t>(greatest, marks[v]);
  return marked(marks, greatest) & among;
}

inline void mark_by_degree(const Relation& graph, int order, Marks& marks) {
  for (int v = 0; v < order; ++v) marks[v] = count(graph[v]);
}

}  // namespace

std::optional<PlainSymmetry> PlainSymmetry::of(const Relation& graph, int order) {
  std::optional<PlainSymmetry> found(std::in_place);
  with_wide_vectors([&] {
    Marks marks{};
    mark_by_degree(graph, order, marks);
    const unsigned busiest = marked(marks, marks[order - 1]) & before(order);
    for (int round = 0; round < kRounds; ++round) spread(graph, order, marks);
    for (int v = 1; v < order; ++v) {
      const unsigned alike = marked(marks, marks[v]) & before(v);
      if (alike == 0) continue;
      if (!are_twins(graph, highest(alike), v)) return found.reset();
      found->later_twins_ |= bit(v);
      found->twin_before_[v] = highest(alike);
    }
    found->ends_on_newest_ = has(with_greatest(marks, busiest), order - 1);
  });
  return found;
}

int PlainSymmetry::keep_orbits(std::span<std::uint16_t> joins) const {
  int kept = 0;
  for (const std::uint16_t join : joins) {
    unsigned needed = 0;
    for (const int v : Members(join & later_twins_)) needed |= bit(twin_before_[v]);
    joins[kept] = join;
    kept += (needed & ~join) == 0 ? 1 : 0;
  }
  return kept;
}

int keep_newest(const Relation& graph, int order, std::span<std::uint16_t> joins,
                std::vector<std::uint16_t>& open) {
  int kept = 0;
  with_wide_vectors([&] {
    Marks degrees{};
    mark_by_degree(graph, order, degrees);
    const auto last = reinterpret_cast<Relation>(kOwnBit == kOwnBit[order]);
    for (const std::uint16_t join : joins) {
      const auto joined = reinterpret_cast<Relation>((join & kOwnBit) == kOwnBit);
      const std::uint16_t degree = count(join);
      const Relation whole = graph | (joined & kOwnBit[order]) | (last & join);
      Marks marks = (degrees - joined) | (last & degree);
      unsigned rivals = marked(marks, degree);
      bool is_decided = !several(rivals);
      for (int round = 0; round < kRounds && !is_decided; ++round) {
        spread(whole, order + 1, marks);
        rivals = with_greatest(marks, rivals);
        is_decided = are_all_twins(whole, rivals);
      }
      if (!is_decided) open.push_back(join);
      joins[kept] = join;
      kept += is_decided && has(rivals, order) ? 1 : 0;
    }
  });
  return kept;
}

}  // namespace snakeg
