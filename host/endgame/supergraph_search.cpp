#include "endgame/supergraph_search.hpp"

#include <algorithm>

#include "endgame/patrol_search.hpp"
#include "graph/cycles/cycle_search.hpp"
#include "graph/cycles/partial_cycle.hpp"
#include "graph/invariants.hpp"
#include "graph/scattering.hpp"
#include "graph/twins.hpp"
#include "tuning/endgame.hpp"

namespace snakeg {
namespace {

/// A short search that tries only one of several twins. It may miss a cycle.
bool finds_hamilton_cycle(const Graph& graph, Allowance& allowance) {
  using Node = PartialCycle<VertexSet>;
  const TwinSets<VertexSet> twins = twin_sets(graph);
  std::vector<Node> stack;
  if (const auto root = Node::root(SetGraph<VertexSet>(graph), {graph.vertices()}))
    stack.push_back(*root);
  bool is_found = false;
  std::int64_t nodes = 0;
  for (; !is_found && !stack.empty() && nodes < tuning::kNodesForHamiltonCycle; ++nodes)
    is_found = Node::step(stack, &twins).has_value();
  allowance.spend_up_to(nodes + tuning::kStepsPerGuess);
  return is_found;
}

/// Each clique with one more vertex than one of these, once.
std::vector<VertexSet> larger_cliques(const Graph& graph, const std::vector<VertexSet>& cliques) {
  std::vector<VertexSet> larger;
  for (const VertexSet clique : cliques) {
    VertexSet common = clique == 0 ? graph.vertices() : before(lowest(clique));
    for (const int v : Members(clique)) common &= graph.neighbours(v);
    for (const int v : Members(common)) larger.push_back(clique | bit(v));
  }
  return larger;
}

/// Makes a clique of each piece without the `kept` vertices, and joins all of it to each vertex
/// that has a neighbour in it.
Graph with_pieces_completed(const Graph& graph, VertexSet kept) {
  Graph completed = graph;
  for (const VertexSet piece : pieces_of(graph, graph.vertices() & ~kept)) {
    VertexSet around = piece;
    for (const int v : Members(piece)) around |= graph.neighbours(v);
    for (const int v : Members(piece)) {
      for (const int u : Members(around & ~bit(v))) completed.add_edge(u, v);
    }
  }
  return completed;
}

}  // namespace

SupergraphSearch::SupergraphSearch(const Graph& graph, VertexSet scattering)
    // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): it must repeat.
    : graph_(graph), scattering_(scattering), random_(1) {
  if (scattering == 0) {
    largest_outside_ = clique_number_of(graph, {}).value_or(graph.order());
    return;
  }
  for (const VertexSet clique : missable_cliques(graph, scattering)) {
    largest_outside_ = std::max(largest_outside_, count(clique));
    missed_ |= clique;
  }
}

void SupergraphSearch::find_missed_vertices(Allowance& allowance, std::int64_t steps) {
  CycleFinder finder(graph_);
  StepBudget budget(steps, allowance.deadline());
  for (std::vector<VertexSet> cliques = {0};
       !cliques.empty() && missed_ == 0 && budget.left() > 0;) {
    cliques = larger_cliques(graph_, cliques);
    for (const VertexSet clique : cliques) {
      if (!budget.spend(1)) break;
      const Found found = budget.within(tuning::kStepsForMissedClique, [&] {
        finder.ask({list_of(clique)}, budget);
        return finder.answer(budget);
      });
      if (found == Found::yes) missed_ |= clique;
    }
  }
  allowance.spend_up_to(tuning::kStepsPerNode * (steps - budget.left()));
}

/// A piece of a scattering set counts as the farther, the larger it is. A snake can skip a piece
/// only while it has as many free vertices, so the shape of a large one seldom matters.
Vertices SupergraphSearch::farthest_first() {
  std::vector<int> distance = distances_from(graph_, list_of(missed_));
  if (scattering_ != 0 && random_() % 4 != 0) {
    for (const VertexSet piece : pieces_of(graph_, graph_.vertices() & ~scattering_)) {
      for (const int v : Members(piece)) distance[v] = count(piece);
    }
  }
  // Distances are scaled by 64. The noise moves a vertex by less than one, two or four units.
  const unsigned noise = 64U << (random_() % 3);
  // The edges of a vertex of degree 2 are forced, which is what most losses come from.
  const int least_degree = random_() % 2 == 0 ? 3 : 2;
  std::vector<std::pair<int, int>> ranked;
  for (const int v : Members(graph_.vertices() & ~scattering_)) {
    if (graph_.degree(v) >= least_degree)
      ranked.emplace_back(static_cast<int>(random_() % noise) - 64 * distance[v], v);
  }
  std::ranges::sort(ranked);
  Vertices order;
  for (const auto& [rank, v] : ranked) order.push_back(v);
  return order;
}

std::vector<VertexSet> SupergraphSearch::chain(Allowance& allowance) {
  std::vector<VertexSet> chain;
  VertexSet kept = graph_.vertices();
  Graph last = graph_;
  for (const int v : farthest_first()) {
    allowance.spend_up_to(tuning::kStepsPerGuess);
    const Graph denser = with_pieces_completed(graph_, kept & ~bit(v));
    if (denser != last) {
      // The scattering set is kept, and so rules out a Hamilton cycle.
      if (scattering_ == 0 && finds_hamilton_cycle(denser, allowance)) continue;
      chain.push_back(kept & ~bit(v));
      last = denser;
    }
    kept &= ~bit(v);
  }
  return chain;
}

SupergraphSearch::Trial SupergraphSearch::descend(SupergraphLoss& candidate, Allowance& allowance,
                                                  std::int64_t steps) const {
  const int order = graph_.order();
  const int highest = order - largest_outside_;
  const int lowest = std::max(highest - tuning::kLevelsForBarrenPair, kLeastBarrenLength);
  Trial trial = Trial::hamiltonian;
  const bool has_ended = allowance.attempt(steps, [&] {
    Descent<VertexSet> descent(candidate.supergraph, order, Fold::twins, allowance, true,
                               scattering_);
    if (!descent.good().empty()) return;
    trial = Trial::won;
    while (descent.length() > lowest) {
      const bool was_barren = descent.is_barren();
      descent.descend();
      if (was_barren && descent.is_barren() && descent.length() <= highest) {
        candidate.barren_length = descent.length();
        candidate.states = descent.touched();
        trial = Trial::lost;
        return;
      }
      if (!greatest_patrol(descent).empty()) return;
    }
  });
  return has_ended ? trial : Trial::too_costly;
}

std::optional<SupergraphLoss> SupergraphSearch::try_chain(Allowance& allowance, Round& round) {
  std::vector<VertexSet> sets = chain(allowance);
  ++round.idle_tries;
  for (int costly = 0; !sets.empty() && costly < tuning::kMostCostlyInChain; sets.pop_back()) {
    std::int64_t& too_few = failures_[sets.back()];
    const std::int64_t steps = std::min(round.share, allowance.steps_left() - round.end);
    if (too_few < steps) {
      SupergraphLoss candidate{with_pieces_completed(graph_, sets.back())};
      const Trial trial = descend(candidate, allowance, steps);
      if (trial == Trial::lost) return candidate;
      too_few = trial == Trial::too_costly ? steps : kAllSteps;
      if (trial == Trial::too_costly) ++costly;
      if (trial != Trial::hamiltonian) round.idle_tries = 0;
    }
    round.has_costly |= too_few != kAllSteps;
  }
  return std::nullopt;
}

std::optional<SupergraphLoss> SupergraphSearch::run(Allowance& allowance, std::int64_t steps) {
  steps = std::min(steps, allowance.steps_left());
  Round round{.end = allowance.steps_left() - steps, .share = steps / tuning::kSupergraphsPerRound};
  if (missed_ == 0) find_missed_vertices(allowance, steps / 8);
  while (allowance.steps_left() > round.end) {
    if (std::optional<SupergraphLoss> loss = try_chain(allowance, round)) return loss;
    if (round.idle_tries < tuning::kMostIdleTries) continue;
    // The tries bring nothing new, so those that cost too much get more steps, if there are any.
    if (!round.has_costly || round.share >= steps) break;
    round = {.end = round.end, .share = 2 * round.share + 1};
  }
  return std::nullopt;
}

}  // namespace snakeg
