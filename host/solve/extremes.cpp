#include "solve/extremes.hpp"

#include <fmt/format.h>

#include <map>
#include <string>

#include "engine/estimate.hpp"
#include "graph/sparse6.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "graph/twins.hpp"
#include "solve/extremality.hpp"
#include "solve/routing.hpp"

namespace snakeg {
namespace {

/// A graph in a few bytes.
struct Packed {
  std::string graph6;
  std::vector<Edge> doubles;
  std::size_t start;

  [[nodiscard]] Graph graph() const {
    Graph graph = Graph::from_graph6(graph6);
    for (const auto [u, v] : doubles) graph.double_edge(u, v);
    return graph;
  }
};

/// A graph that has no canonical form is a class of its own, so that none is passed over.
std::string class_key(const Graph& graph) {
  const std::optional<std::string> line = canonical_line(graph);
  return line ? *line : graph_line(graph);
}

/// Deletes edges as long as a quick search shows them to be spare.
Graph thinned(Decider& decider, Graph graph, const Deadline& deadline) {
  constexpr int kMostFailures = 8;
  graph = sparse_winner(decider.context(), graph, deadline).value_or(graph);
  int failures = 0;
  for (const Edge edge : changes_of(graph, Verdict::win)) {
    if (!graph.adjacent(edge.u, edge.v)) continue;
    const Graph smaller = without_edge(graph, edge);
    Graph found = smaller;
    const Goal goal{.seconds = deadline.seconds_left(), .is_quick = true, .subgraph = &found};
    const Verdict verdict = decider.decide(smaller, goal).verdict(decider.options().game);
    if (verdict == Verdict::win) graph = found;
    if (verdict == Verdict::undecided && ++failures == kMostFailures) break;
  }
  return graph;
}

}  // namespace

bool EdgeWalk::has_verdict(const Graph& graph, Graph* subgraph) {
  deadline_.check();
  return decider_.wins(graph, deadline_, subgraph) == (kept_ == Verdict::win);
}

void EdgeWalk::jump_to_witness(Graph& graph) {
  Graph witness;
  if (kept_ != Verdict::win || !decider_.options().shortcuts) return;
  const auto ruling = rule_by_theorems(graph, &witness, deadline_);
  if (ruling && ruling->verdict == Verdict::win) graph = witness;
}

// Adding an edge never hurts the snake, so a change that has failed once would fail again later.
void EdgeWalk::to_extreme(Graph& graph) {
  jump_to_witness(graph);
  for (const Edge edge : changes_of(graph, kept_)) {
    for (Graph next = changed(graph, kept_, edge); next != graph;) {
      Graph found = next;
      if (!has_verdict(next, kept_ == Verdict::win ? &found : nullptr)) break;
      graph = found;
      jump_to_witness(graph);
      next = changed(graph, kept_, edge);  // A double edge has a second copy to give.
    }
  }
}

void EdgeWalk::explore(const std::vector<Graph>& starts, const Visitor& visit) {
  // By distance from the first graph that could be a start. A class without the verdict is empty.
  std::map<int, std::map<std::string, std::optional<Packed>>> layers;
  std::uint64_t held = 0;
  const auto reach = [&](const Graph& graph, std::size_t start) {
    const int size = graph.edge_count() + static_cast<int>(graph.double_edges().size());
    const auto [entry, is_new] =
        layers[kept_ == Verdict::win ? -size : size].try_emplace(class_key(graph));
    if (!is_new) return entry->second.has_value();
    const auto bytes = static_cast<double>(++held * (192 + 2 * entry->first.size()));
    if (2 * bytes > static_cast<double>(decider_.options().memory)) {
      throw Undecided(Reason::memory_limit);
    }
    if (has_verdict(graph)) entry->second = {graph.graph6(), graph.double_edges(), start};
    return entry->second.has_value();
  };
  for (std::size_t start = 0; start < starts.size(); ++start) reach(starts[start], start);
  for (; !layers.empty(); layers.erase(layers.begin())) {
    for (const auto& [key, packed] : layers.begin()->second) {
      if (!packed) continue;
      const Graph graph = packed->graph();
      bool is_extreme = true;
      for (const Edge edge : one_from_each_orbit(graph, changes_of(graph, kept_))) {
        is_extreme &= !reach(changed(graph, kept_, edge), packed->start);
      }
      visit(graph, packed->start, is_extreme);
    }
    held -= layers.begin()->second.size();
  }
}

void find_extremes(Decider& decider, Graph& graph, Verdict kept, bool all,
                   const std::function<void(const Graph&)>& found) {
  EdgeWalk walk(decider, kept, decider.context().deadline());
  if (!walk.has_verdict(graph)) {
    const bool wins = kept == Verdict::win;
    throw InputError(fmt::format("{} is {} in the {} game, so it has no {}", graph_line(graph),
                                 wins ? "unwinnable" : "winnable", name(decider.options().game),
                                 wins ? "winnable subgraph" : "unwinnable supergraph"));
  }
  if (all) {
    return walk.explore({graph}, [&](const Graph& reached, std::size_t, bool is_extreme) {
      if (is_extreme) found(reached);
    });
  }
  walk.to_extreme(graph);
  found(graph);
}

Graph winning_subgraph(Decider& decider, Graph graph, const Deadline& deadline) {
  // Some seconds of the engine's time, for a solve without each edge.
  constexpr double kMostStates = 1e9;
  Graph witness;
  // Theorems only propose here, since the caller goes on to play on what they find.
  if (const auto ruling = rule_by_theorems(graph, &witness, deadline);
      ruling && ruling->verdict == Verdict::win) {
    return witness;
  }
  if (decider.options().shortcuts && !is_small(graph)) {
    return thinned(decider, graph, deadline);
  }
  if (estimate_states(fold_twins(graph), tuning::kRoughSample).states * graph.edge_count() >
      kMostStates) {
    return graph;
  }
  try {
    EdgeWalk(decider, Verdict::win, deadline).to_extreme(graph);
  } catch (const Undecided&) {
    return graph;
  }
  return graph;
}

}  // namespace snakeg
