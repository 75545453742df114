#include "census/vertex_invariants.hpp"

#include <cassert>

#include "system/wide_vectors.hpp"

namespace snakeg {
namespace {

/// One in each lane: for each vertex of a graph, or for one vertex in sixteen graphs.
using Invariants = Vector16;

constexpr int kRefinementRounds = 3;

[[gnu::always_inline]] inline Invariants hashed(const Invariants& invariants) {
  Invariants mixed = invariants * 0x9e37;
  mixed = (mixed ^ mixed >> 7) * 0x6b43;
  return mixed ^ mixed >> 9;
}

/// One round: adds to each invariant the hashes of those of the vertex's neighbours.
inline void refine(const AdjacencyRows& graph, int order, Invariants& invariants) {
  const Invariants hashes = hashed(invariants);
  for (int v = 0; v < order; ++v) invariants += containing(graph, kSingletons[v]) & hashes[v];
}

inline bool are_twins(const AdjacencyRows& graph, int u, int v) {
  return ((graph[u] ^ graph[v]) & ~(bit(u) | bit(v))) == 0;
}

inline bool are_all_twins(const AdjacencyRows& graph, unsigned set) {
  for (const int v : Members(set & (set - 1))) {
    if (!are_twins(graph, lowest(set), v)) return false;
  }
  return true;
}

inline unsigned with_greatest(const Invariants& invariants, unsigned among) {
  const Invariants own = invariants & mask_of_lanes(among);
  std::array<std::uint16_t, kLanes16> lanes;
  std::memcpy(lanes.data(), &own, sizeof lanes);
  std::uint16_t greatest = 0;
  for (const std::uint16_t invariant : lanes) greatest = std::max(greatest, invariant);
  return lanes_equal_to(invariants, greatest) & among;
}

/// The candidates for deletion start as the vertices of largest degree, and each round keeps those
/// with the greatest invariant. This returns them as soon as they are all twins, if they ever are.
inline std::optional<unsigned> vertices_to_delete(const AdjacencyRows& graph, int order) {
  Invariants invariants = sizes_of(graph);
  unsigned candidates = lanes_equal_to(invariants, invariants[order - 1]);
  for (int round = 0; round < kRefinementRounds; ++round) {
    refine(graph, order, invariants);
    candidates = with_greatest(invariants, candidates);
    if (are_all_twins(graph, candidates)) return candidates;
  }
  return std::nullopt;
}

/// The first round of `vertices_to_delete`, which settles most graphs, for sixteen siblings side by
/// side. A new vertex raises the degree of each neighbour by one, so every invariant is its value
/// in the parent, which is computed once, plus a correction for each of those neighbours.
class FirstRound {
 public:
  FirstRound(const AdjacencyRows& parent, int order)
      : degrees_(sizes_of(parent)), parent_(parent), order_(order) {
    hashes_ = hashed(degrees_);
    corrections_ = hashed(degrees_ + 1) - hashes_;
    // The parent's last vertex has its largest degree. To reach that, a vertex may lack one edge.
    const std::uint16_t least = degrees_[order - 1] - 1;
    contenders_ = lanes_of_mask(reinterpret_cast<LaneMask>(degrees_ + 1 > least)) & before(order);
    for (const int v : Members(contenders_)) {
      for (const int u : Members(parent[v])) hash_sums_[v] += hashes_[u];
    }
  }

  /// For each neighbourhood of the new vertex, the candidates that remain after the round.
  [[nodiscard, gnu::always_inline]] SetVector candidates(const SetVector& neighbourhoods) const {
    const Invariants degree = sizes_of(neighbourhoods);
    Invariants corrections[kLanes16];
    // The new vertex has the largest degree, so the maximum starts with its invariant.
    Invariants greatest = degree;
    for (int u = 0; u < order_; ++u) {
      const LaneMask is_neighbour = containing(neighbourhoods, bit(u));
      corrections[u] = is_neighbour & corrections_[u];
      greatest += corrections[u] + (is_neighbour & hashes_[u]);
    }
    const Invariants hash_of_new = hashed(degree);
    SetVector candidates = SetVector{} + kSingletons[order_];
    for (const int v : Members(contenders_)) {
      // A full mask is -1, so subtracting it adds the edge to the new vertex.
      const LaneMask is_neighbour = containing(neighbourhoods, bit(v));
      const auto has_degree = reinterpret_cast<LaneMask>(degrees_[v] - is_neighbour == degree);
      Invariants invariant = degree + hash_sums_[v] + (is_neighbour & hash_of_new);
      for (const int u : Members(parent_[v])) invariant += corrections[u];
      // A tie adds v to the candidates, and a greater invariant puts it in their place.
      const LaneMask leads = has_degree & reinterpret_cast<LaneMask>(invariant >= greatest);
      candidates &= ~leads | reinterpret_cast<LaneMask>(invariant == greatest);
      candidates |= leads & kSingletons[v];
      greatest = (leads & invariant) | (~leads & greatest);
    }
    return candidates;
  }

 private:
  Invariants degrees_;
  /// The hash of each vertex's degree in the parent, and what one more edge adds to that.
  Invariants hashes_{};
  Invariants corrections_{};
  const AdjacencyRows& parent_;
  int order_;
  /// The vertices that have the largest degree in some sibling, and their neighbours' hashes.
  unsigned contenders_ = 0;
  std::array<std::uint16_t, kMaxCensusOrder> hash_sums_{};
};

}  // namespace

std::optional<TwinGroup> TwinGroup::of(const AdjacencyRows& graph, int order) {
  assert(order >= 1 && order <= kMaxCensusOrder);
  std::optional<TwinGroup> group(std::in_place);
  with_wide_vectors([&] {
    Invariants invariants = sizes_of(graph);
    const unsigned candidates = lanes_equal_to(invariants, invariants[order - 1]) & before(order);
    for (int round = 0; round < kRefinementRounds; ++round) refine(graph, order, invariants);
    for (int v = 1; v < order; ++v) {
      const unsigned alike = lanes_equal_to(invariants, invariants[v]) & before(v);
      if (alike == 0) continue;
      if (!are_twins(graph, highest(alike), v)) return group.reset();
      group->later_twins_ |= bit(v);
      group->twin_before_[v] = highest(alike);
    }
    group->is_canonical_ = has(with_greatest(invariants, candidates), order - 1);
  });
  return group;
}

void keep_canonical(const AdjacencyRows& graph, int order, NeighbourhoodList& list,
                    std::vector<std::uint16_t>& unsettled) {
  assert(order >= 1 && order < kMaxCensusOrder);
  with_wide_vectors([&] {
    const FirstRound first_round(graph, order);
    std::uint16_t* const sets = list.sets.data();
    int kept = 0;
    for (int first = 0; first < list.count; first += kLanes16) {
      const SetVector some = load_vector(sets + first);
      const SetVector candidates = first_round.candidates(some);
      const unsigned used = before(std::min(list.count - first, kLanes16));
      unsigned canonical = lanes_of_mask(containing(candidates, bit(order))) & used;
      const auto is_tied = reinterpret_cast<LaneMask>((candidates & (candidates - 1)) != 0);
      for (const int i : Members(lanes_of_mask(is_tied) & used)) {
        const AdjacencyRows whole = with_vertex(graph, order, some[i]);
        if (are_all_twins(whole, candidates[i])) continue;
        const std::optional<unsigned> to_delete = vertices_to_delete(whole, order + 1);
        if (!to_delete) unsettled.push_back(some[i]);
        if (!to_delete || !has(*to_delete, order)) canonical &= ~bit(i);
      }
#pragma GCC unroll 16
      for (int i = 0; i < kLanes16; ++i) {
        sets[kept] = sets[first + i];
        kept += canonical >> i & 1;
      }
    }
    list.count = kept;
  });
}

}  // namespace snakeg
