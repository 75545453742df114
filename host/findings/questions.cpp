#include "findings/questions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "census/census.hpp"
#include "census/store/folder.hpp"
#include "families/built_in.hpp"
#include "families/member_table.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "solve/extremes.hpp"
#include "solve/score.hpp"

namespace snakeg {
namespace {

/// The graph of which this is a subdivision with `middle` as the new vertex, if there is one.
std::optional<Subdivision> smoothed(const Graph& graph, int middle) {
  const VertexSet ends = graph.neighbours(middle);
  if (count(ends) != 2 || graph.adjacent(lowest(ends), highest(ends))) return std::nullopt;
  const auto renamed = [&](int v) { return v < middle ? v : v - 1; };
  Subdivision smaller{Graph(graph.order() - 1), {renamed(lowest(ends)), renamed(highest(ends))}};
  smaller.unwinnable.add_edge(smaller.edge.u, smaller.edge.v);
  for (const auto [u, v] : graph.edges()) {
    if (u != middle && v != middle) smaller.unwinnable.add_edge(renamed(u), renamed(v));
  }
  return smaller;
}

CensusLists no_finds() {
  return {{List::minimal_strong, {}}, {List::minimal_weak, {}}, {List::weak_only, {}}};
}

CensusLists read_lists(const StoredCensus& census) {
  census.require_whole();
  if (census.manifest.settings.digests) {
    throw InputError(census.folder.string() + ": made with --digests, so it lacks the whole lists");
  }
  if (census.manifest.settings.within) {
    throw InputError(census.folder.string() + ": a census of a class, and not of all graphs");
  }
  if (census.manifest.tally.undecided != 0) {
    throw InputError(census.folder.string() + ": the census has undecided graphs");
  }
  CensusLists lists = no_finds();
  for (auto& list : lists) {
    list_in(census.folder, list.first)([&](auto line) { list.second.emplace_back(line); });
  }
  return lists;
}

CensusLists compute_lists(SolverContext& context, int order) {
  CensusLists lists = no_finds();
  CensusRequest request;
  request.settings = {.order = order, .shortcuts = context.options().shortcuts};
  request.on_find = [&](const Find& find) { lists[find.list].push_back(find.graph6); };
  request.watch = [&](const CensusProgress& now) {
    context.watchers().progress(
        static_cast<double>(now.finished_units) / static_cast<double>(now.units),
        fmt::format("census {}", order));
  };
  if (const auto limit = run_census(context, request).limit) throw Undecided(*limit);
  for (auto& [list, graphs] : lists) std::ranges::sort(graphs);
  return lists;
}

}  // namespace

std::map<int, CensusLists> census_lists(SolverContext& context, int max_order,
                                        const std::vector<std::filesystem::path>& folders) {
  const std::map<int, StoredCensus> stored = censuses_in(folders);
  std::map<int, CensusLists> lists;
  for (int n = 1; n <= max_order; ++n) {
    lists[n] = stored.contains(n) ? read_lists(stored.at(n)) : compute_lists(context, n);
  }
  return lists;
}

std::vector<Edge> fewest_to_double(Decider& decider, const Graph& graph) {
  std::vector<Edge> edges = graph.edges();
  for (std::size_t size = 1; size < edges.size(); ++size) {
    std::vector<bool> chosen(edges.size());
    std::fill_n(chosen.begin(), size, true);
    do {
      Graph doubled = graph;
      for (std::size_t i = 0; i < edges.size(); ++i) {
        if (chosen[i]) doubled.double_edge(edges[i].u, edges[i].v);
      }
      const Decision decision =
          decider.decide(doubled, {.seconds = decider.context().seconds_per_graph()});
      if (decision.limit) throw Undecided(decision);
      if (decision.strong == Verdict::win) return doubled.double_edges();
    } while (std::prev_permutation(chosen.begin(), chosen.end()));
  }
  return edges;
}

ListComparison compare_with_altman(SolverContext& context, int order,
                                   const std::vector<std::string>& minimal) {
  const Game game = context.options().game;
  const std::vector<Member> members = altman_list(order, game);
  ListComparison comparison{.members = members.size()};
  AltmanIndex index(game);
  for (const std::string& graph6 : minimal) {
    if (!index.contains(Graph::from_graph6(graph6))) comparison.not_on_list.push_back(graph6);
  }
  solve_members(context, members, [&](const Member& member, const MemberResult& result) {
    if (result.limit) throw Undecided(result);
    if (result.minimal == true) return;
    comparison.wrong_members.emplace_back(member, result.verdict(game) == Verdict::win);
  });
  return comparison;
}

std::map<int, int> bipartite_scores(Decider& decider, int max_order) {
  constexpr int kEnoughToSettle = 6;
  std::map<int, int> scores;
  for (const std::string& range : {fmt::format("1..{}", std::max(max_order - 2, kEnoughToSettle)),
                                   std::to_string(kMaxOrder - 2)}) {
    for (const auto& [name, graph] : members_over(built_in_family("bipartite"), {"2", range})) {
      scores[graph.order() - 2] = find_score(decider, graph, decider.context().deadline());
    }
  }
  return scores;
}

Graph subdivided(const Graph& graph, Edge edge) {
  Graph larger(graph.order() + 1);
  for (const auto [u, v] : without_edge(graph, edge).edges()) larger.add_edge(u, v);
  larger.add_edge(edge.u, graph.order());
  larger.add_edge(edge.v, graph.order());
  return larger;
}

// A winnable subdivision has a minimal winner as a spanning subgraph, in which the new vertex keeps
// both its edges. So the graphs sought are the losers that contain a smoothed minimal winner.
std::vector<Subdivision> winnable_subdivisions(Decider& decider,
                                               const std::vector<std::string>& minimal) {
  std::vector<Graph> starts;
  std::vector<Edge> start_edges;
  for (const std::string& graph6 : minimal) {
    const Graph winner = Graph::from_graph6(graph6);
    for (int middle = 0; middle < winner.order(); ++middle) {
      if (const auto smaller = smoothed(winner, middle)) {
        starts.push_back(smaller->unwinnable);
        start_edges.push_back(smaller->edge);
      }
    }
  }
  std::map<std::pair<int, std::string>, Subdivision> found;
  for_each_reached(decider, Verdict::loss, starts, decider.context().deadline(kNoTimeLimit),
                   [&](const Graph& graph, std::size_t start, bool) {
                     decider.context().watchers().progress(
                         std::nullopt, fmt::format("subdivisions: {} found on {} vertices",
                                                   found.size(), graph.order()));
                     const Graph canonical = canonical_form(graph);
                     const Graph winner = canonical_form(subdivided(graph, start_edges[start]));
                     for (const Edge edge : canonical.edges()) {
                       if (canonical_form(subdivided(canonical, edge)) != winner) continue;
                       found.emplace(std::pair(graph.edge_count(), canonical.graph6()),
                                     Subdivision{canonical, edge});
                       break;
                     }
                   });
  std::vector<Subdivision> sorted;
  sorted.reserve(found.size());
  for (const auto& entry : found) sorted.push_back(entry.second);
  return sorted;
}

}  // namespace snakeg
