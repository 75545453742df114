// To find the best scattering set is NP-hard, so this tries many large sets and shrinks each. It
// puts back the vertex that touches the fewest pieces, which loses the least, and notes the best
// set on the way. The starts are the busiest vertices, and the complements of independent sets.
// Neither need contain a small cut between dense pieces, so all sets of up to three are tried too.
#include "graph/scattering.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include "graph/vertex_sets.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {
namespace {

class ScatteringSearch {
 public:
  explicit ScatteringSearch(const Graph& graph) : graph_(graph) {}

  VertexSet run() {
    std::vector<int> busiest(graph_.order());
    std::iota(busiest.begin(), busiest.end(), 0);
    std::ranges::stable_sort(busiest, std::greater(), [&](int v) { return graph_.degree(v); });
    VertexSet prefix = 0;
    for (const int v : busiest) shrink(prefix |= bit(v));
    for (int start = 0; start < tuning::kScatteringStarts; ++start)
      shrink(graph_.vertices() & ~random_independent_set());
    const VertexSet centres = claw_centres();
    for (const int u : Members(centres)) {
      for (const int v : Members(centres & before(u))) {
        // With w equal to v, the set has two vertices.
        for (const int w : Members(centres & before(v + 1)))
          try_small_cut(bit(u) | bit(v) | bit(w));
      }
    }
    return best_;
  }

 private:
  /// The vertices with three neighbours of which no two are adjacent. A vertex that touches fewer
  /// pieces can be put back, and the set is scattering still.
  [[nodiscard]] VertexSet claw_centres() const {
    VertexSet centres = 0;
    for (const int v : Members(graph_.vertices())) {
      const VertexSet around = graph_.neighbours(v);
      for (const int u : Members(around)) {
        if (!is_clique(graph_, around & ~graph_.neighbours(u) & ~bit(u))) centres |= bit(v);
      }
    }
    return centres;
  }

  /// It leans to vertices of low degree.
  VertexSet random_independent_set() {
    VertexSet chosen = 0;
    for (VertexSet open = graph_.vertices(); open != 0;) {
      const int v = least_of(
          open, [&](int u) { return count(graph_.neighbours(u) & open); }, 3);
      chosen |= bit(v);
      open &= ~graph_.neighbours(v) & ~bit(v);
    }
    return chosen;
  }

  /// The vertex of least cost, after each has been raised at random by less than `noise`.
  template <class Cost>
  int least_of(VertexSet vertices, const Cost& cost, unsigned noise) {
    constexpr unsigned kScale = 64;
    std::pair<std::uint64_t, int> least(~std::uint64_t{0}, 0);
    for (const int v : Members(vertices))
      least = std::min(least, {kScale * cost(v) + random_() % (kScale * noise), v});
    return least.second;
  }

  void try_small_cut(VertexSet removed) {
    const VertexSet rest = graph_.vertices() & ~removed;
    if (!is_connected(graph_, rest)) note(removed, pieces_of(graph_, rest).size());
  }

  void shrink(VertexSet removed) {
    std::vector<VertexSet> pieces = pieces_of(graph_, graph_.vertices() & ~removed);
    while (several(removed)) {
      note(removed, pieces.size());
      const auto touched = [&](int v) {
        return std::ranges::count_if(
            pieces, [&](VertexSet piece) { return (graph_.neighbours(v) & piece) != 0; });
      };
      const int back = least_of(removed, touched, 1);
      VertexSet merged = bit(back);
      std::erase_if(pieces, [&](VertexSet piece) {
        const bool touches = (graph_.neighbours(back) & piece) != 0;
        if (touches) merged |= piece;
        return touches;
      });
      pieces.push_back(merged);
      removed ^= bit(back);
    }
  }

  void note(VertexSet removed, std::size_t pieces) {
    const int spare = static_cast<int>(pieces) - count(removed);
    if (spare < 1) return;
    const std::pair cost(missable_cliques(graph_, removed).size(), -spare);
    if (best_ != 0 && cost >= best_cost_) return;
    best_ = removed;
    best_cost_ = cost;
  }

  const Graph& graph_;
  // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): it must repeat.
  std::minstd_rand random_{1};
  VertexSet best_ = 0;
  std::pair<std::size_t, int> best_cost_;
};

}  // namespace

std::vector<VertexSet> pieces_of(const Graph& graph, VertexSet within) {
  std::vector<VertexSet> pieces;
  for (; within != 0; within &= ~pieces.back())
    pieces.push_back(reach(graph, bit(lowest(within)), within));
  return pieces;
}

VertexSet find_scattering_set(const Graph& graph) { return ScatteringSearch(graph).run(); }

std::vector<VertexSet> missable_cliques(const Graph& graph, VertexSet scattering) {
  std::vector<VertexSet> pieces = pieces_of(graph, graph.vertices() & ~scattering);
  if (std::ssize(pieces) > count(scattering) + 1) return {};
  std::erase_if(pieces, [&](VertexSet piece) { return !is_clique(graph, piece); });
  return pieces;
}

}  // namespace snakeg
