#include "census/vertex_marks.hpp"

#include "system/wide_vectors.hpp"

namespace snakeg {
namespace {

/// A number for each vertex.
using Marks = Relation;

constexpr int kRounds = 3;

inline unsigned marked(const Marks& marks, std::uint16_t mark) {
  return members_of(reinterpret_cast<Relation>(marks == mark));
}

[[gnu::always_inline]] inline Marks scrambled(const Marks& marks) {
  Marks mixed = marks * 0x9e37;
  mixed = (mixed ^ mixed >> 7) * 0x6b43;
  return mixed ^ mixed >> 9;
}

/// Mixes into each mark those of the vertex's neighbours.
inline void spread(const Relation& graph, int order, Marks& marks) {
  const Marks mixed = scrambled(marks);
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

/// The rivals are the vertices of the largest degree. Gives those that stay after all rounds,
/// unless they are not twins.
inline std::optional<unsigned> newest_of(const Relation& graph, int order) {
  Marks marks = sizes_of(graph);
  unsigned rivals = marked(marks, marks[order - 1]);
  for (int round = 0; round < kRounds; ++round) {
    spread(graph, order, marks);
    rivals = with_greatest(marks, rivals);
    if (are_all_twins(graph, rivals)) return rivals;
  }
  return std::nullopt;
}

/// The first round alone, for sixteen joins side by side.
class FirstRound {
 public:
  FirstRound(const Relation& graph, int order)
      : degrees_(sizes_of(graph)), graph_(graph), order_(order) {
    apart_ = scrambled(degrees_);
    gain_ = scrambled(degrees_ + 1) - apart_;
    const std::uint16_t least = degrees_[order - 1] - 1;
    contenders_ = members_of(reinterpret_cast<Relation>(degrees_ + 1 > least)) & before(order);
    for (const int v : Members(contenders_)) {
      for (const int u : Members(graph[v])) around_[v] += apart_[u];
    }
  }

  /// For each join, the rivals with the greatest mark.
  [[nodiscard, gnu::always_inline]] Relation leaders(const Relation& joins) const {
    const Marks degree = sizes_of(joins);
    Marks gains[kRows];
    Marks greatest = degree;
    for (int u = 0; u < order_; ++u) {
      const Relation joined = holding(joins, bit(u));
      gains[u] = joined & gain_[u];
      greatest += gains[u] + (joined & apart_[u]);
    }
    const Marks from_last = scrambled(degree);
    Relation leaders = Relation{} + kOwnBit[order_];
    for (const int v : Members(contenders_)) {
      const Relation joined = holding(joins, bit(v));
      const auto is_rival = reinterpret_cast<Relation>(degrees_[v] - joined == degree);
      Marks mark = degree + around_[v] + (joined & from_last);
      for (const int u : Members(graph_[v])) mark += gains[u];
      const Relation leads = is_rival & reinterpret_cast<Relation>(mark >= greatest);
      leaders &= ~leads | reinterpret_cast<Relation>(mark == greatest);
      leaders |= leads & kOwnBit[v];
      greatest = (leads & mark) | (~leads & greatest);
    }
    return leaders;
  }

 private:
  Marks degrees_;
  /// What a vertex gives to its neighbours' marks, and how much more once it is in the join.
  Marks apart_{};
  Marks gain_{};
  const Relation& graph_;
  int order_;
  /// The vertices that some join makes rivals, and what their neighbours give them.
  unsigned contenders_ = 0;
  std::array<std::uint16_t, kRows> around_{};
};

}  // namespace

std::optional<PlainSymmetry> PlainSymmetry::of(const Relation& graph, int order) {
  std::optional<PlainSymmetry> found(std::in_place);
  with_wide_vectors([&] {
    Marks marks = sizes_of(graph);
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

void keep_newest(const Relation& graph, int order, Joins& joins, std::vector<std::uint16_t>& open) {
  with_wide_vectors([&] {
    const FirstRound first_round(graph, order);
    std::uint16_t* const sets = joins.sets.data();
    int kept = 0;
    for (int first = 0; first < joins.count; first += kRows) {
      const Relation some = rows_at(sets + first);
      const Relation leaders = first_round.leaders(some);
      const unsigned used = before(std::min(joins.count - first, kRows));
      unsigned newest = members_of(holding(leaders, bit(order))) & used;
      const auto is_tied = reinterpret_cast<Relation>((leaders & (leaders - 1)) != 0);
      for (const int i : Members(members_of(is_tied) & used)) {
        const Relation whole = with_vertex(graph, order, some[i]);
        if (are_all_twins(whole, leaders[i])) continue;
        const std::optional<unsigned> rivals = newest_of(whole, order + 1);
        if (!rivals) open.push_back(some[i]);
        if (!rivals || !has(*rivals, order)) newest &= ~bit(i);
      }
#pragma GCC unroll 16
      for (int i = 0; i < kRows; ++i) {
        sets[kept] = sets[first + i];
        kept += newest >> i & 1;
      }
    }
    joins.count = kept;
  });
}

}  // namespace snakeg
