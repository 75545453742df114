// GMS is Graafsma, Manthey and Skopalik, "Playing Snake on a Graph", arXiv:2506.21281.
#include "solve/theorems.hpp"

#include <algorithm>

#include "graph/structure.hpp"
#include "solve/costs.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {
namespace {

constexpr Ruling win(Reason reason) { return {Verdict::win, reason}; }
constexpr Ruling loss(Reason reason) { return {Verdict::loss, reason}; }

/// With a cut vertex, only two cliques of equal size that share it win (GMS).
bool is_two_cliques(const Graph& graph, int cut) {
  const VertexSet others = graph.vertices() & ~bit(cut);
  const VertexSet half = reach(graph, bit(lowest(others)), others);
  return 2 * count(half) == count(others) && is_clique(graph, half | bit(cut)) &&
         is_clique(graph, graph.vertices() & ~half);
}

/// A path alternates at best between an independent set and the rest.
bool bars_hamilton_path(const Graph& graph, VertexSet independent) {
  return 2 * count(independent) > graph.order() + 1;
}
bool bars_hamilton_cycle(const Graph& graph, VertexSet independent) {
  return 2 * count(independent) > graph.order();
}

/// A winnable graph without a Hamilton cycle has girth at most 6 (GMS).
bool has_large_girth(const Graph& graph) {
  constexpr int kLargestWinnableGirth = 6;
  return !has_cycle_up_to(graph, kLargestWinnableGirth);
}

}  // namespace

std::optional<Ruling> rule_by_connectivity(const Graph& graph) {
  if (!is_connected(graph, graph.vertices())) return loss(Reason::disconnected);
  if (graph.order() < kTheoremsFromOrder) return std::nullopt;
  const std::optional<int> cut = find_cut_vertex(graph);
  if (!cut) return std::nullopt;
  return is_two_cliques(graph, *cut) ? win(Reason::two_cliques) : loss(Reason::cut_vertex);
}

std::optional<Ruling> rule_by_cycles(const Graph& graph, Found hamiltonian, Graph* witness,
                                     const Deadline& deadline) {
  const std::optional<VertexSet> side = larger_side(graph);
  const VertexSet independent = side ? *side : greedy_independent_set(graph);
  if (bars_hamilton_path(graph, independent)) return loss(Reason::no_hamilton_path);
  if (bars_hamilton_cycle(graph, independent)) hamiltonian = Found::no;

  // Each search has the full budget.
  const std::int64_t budget = theorem_steps(graph, deadline);
  const auto find_winner = [&](auto kind, auto... arguments) {
    CycleSearch search(graph, budget, deadline);
    const Found found = (search.*kind)(arguments...);
    if (found == Found::yes && witness != nullptr) *witness = search.witness();
    return found;
  };
  // The snake follows a Hamilton cycle for ever, and meets every apple.
  if (hamiltonian == Found::unknown) hamiltonian = find_winner(&CycleSearch::hamilton_cycle);
  if (hamiltonian == Found::yes) return win(Reason::hamilton_cycle);

  // A spanning Θ(1,1,k) wins (Altman; GMS). Its cycle misses one vertex: in a bipartite graph, one
  // of the larger side. Such a graph of odd order wins in no other way (GMS).
  if (!side || graph.order() % 2 == 1) {
    const Found theta = find_winner(&CycleSearch::theta, side ? *side : graph.vertices());
    if (theta == Found::yes) return win(Reason::theta);
    if (theta == Found::no && side) return loss(Reason::odd_bipartite);
  }

  if (hamiltonian != Found::no) return std::nullopt;
  if (has_large_girth(graph)) return loss(Reason::girth);
  // A winnable graph has a cycle such that the vertices outside it, if any, form a clique.
  const Found beside_clique = CycleSearch(graph, budget, deadline).cycle_beside_clique();
  if (beside_clique == Found::no) return loss(Reason::no_cycle_and_clique);
  return std::nullopt;
}

std::optional<Ruling> rule_by_theorems(const Graph& graph, Graph* witness,
                                       const Deadline& deadline) {
  const std::optional<Ruling> ruling = rule_by_connectivity(graph);
  if (ruling && ruling->verdict == Verdict::win && witness != nullptr) *witness = graph;
  if (ruling || graph.order() < kTheoremsFromOrder) return ruling;
  return rule_by_cycles(graph, Found::unknown, witness, deadline);
}

Found is_hamiltonian(const Graph& graph, const Deadline& deadline) {
  if (graph.order() == 1) return Found::yes;
  return is_biconnected(graph) ? is_hamiltonian_block(graph, deadline) : Found::no;
}

Found is_hamiltonian_block(const Graph& graph, const Deadline& deadline) {
  const std::optional<VertexSet> side = larger_side(graph);
  if (bars_hamilton_cycle(graph, side ? *side : greedy_independent_set(graph))) return Found::no;
  const double steps = std::min(deadline.seconds_left(), tuning::kMostHamiltonSeconds) *
                       tuning::kCycleStepsPerSecond;
  const double quick_steps = std::min(steps, tuning::kQuickHamiltonSteps);
  const Found found =
      CycleSearch(graph, static_cast<std::int64_t>(quick_steps), deadline).hamilton_cycle();
  if (found != Found::unknown) return found;
  return CycleSearch(graph, static_cast<std::int64_t>(steps), deadline).hamilton_cycle();
}

}  // namespace snakeg
