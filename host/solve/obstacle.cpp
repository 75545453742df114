#include "solve/obstacle.hpp"

#include "graph/cycles/cycle_search.hpp"
#include "graph/cycles/forced_edges.hpp"
#include "solve/theorems.hpp"

namespace snakeg {

const FactorCut* Obstacle::cut_against_hamilton_cycles(const Graph& graph) const {
  const auto cut = std::ranges::find_if(
      refutation.cuts, [&](const FactorCut& one) { return one.forbids(graph, {}); });
  return cut == refutation.cuts.end() ? nullptr : &*cut;
}

Vertices Obstacle::culprits(const Graph& graph) const {
  if (is_about_cycles()) {
    if (const FactorCut* cut = cut_against_hamilton_cycles(graph)) return cut->t();
    ForcedEdges forced(graph);
    const Deadline never;
    StepBudget steps(0, never);
    return forced.rule_out({}, steps) ? forced.of_low_degree() : Vertices();
  }
  if (reason == Reason::cut_vertex) return separator;
  std::vector<Vertices> pieces = components_without(graph, separator);
  if (reason == Reason::disconnected)
    pieces.erase(std::ranges::max_element(pieces, {}, &Vertices::size));
  Vertices all;
  for (const Vertices& piece : pieces) all.insert(all.end(), piece.begin(), piece.end());
  std::ranges::sort(all);
  return all;
}

std::optional<Obstacle> find_obstacle(const Graph& graph, Reason reason, std::int64_t steps,
                                      const Deadline& deadline) {
  Obstacle obstacle{reason};
  if (reason == Reason::disconnected) return obstacle;
  if (reason == Reason::cut_vertex) {
    obstacle.separator = {find_cut_vertex(graph).value()};
    return obstacle;
  }
  if (reason == Reason::no_hamilton_path) {
    std::vector<bool> is_independent(graph.order());
    for (const int v : large_independent_set(graph, sides_of(graph))) is_independent[v] = true;
    for (int v = 0; v < graph.order(); ++v) {
      if (!is_independent[v]) obstacle.separator.push_back(v);
    }
    return obstacle;
  }
  if (!obstacle.is_about_cycles()) return std::nullopt;
  CycleSearch search(graph, steps, deadline, kCheckableMethods);
  const Found found = reason == Reason::girth ? search.hamilton_cycle()
                      : reason == Reason::odd_bipartite
                          ? search.theta(sides_of(graph).value().is_in_larger)
                          : search.cycle_beside_clique_or_none();
  if (found == Found::yes) throw Error("internal error: two searches disagree on a long cycle");
  if (found == Found::unknown) return std::nullopt;
  obstacle.refutation = search.refutation();
  return obstacle;
}

}  // namespace snakeg
