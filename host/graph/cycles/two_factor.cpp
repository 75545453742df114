// A greedy pass first gives nearly every vertex its two edges. In a bipartite graph a maximum flow
// completes that: each vertex of one side sends two units, each of the other takes two, and an edge
// carries one. If the flow falls short, its minimum cut is a FactorCut. Any other graph is
// completed by a perfect matching in Tutte's gadget. If that fails, the flow runs with each vertex
// on both sides, which still gives a cut unless parity alone forbids the factor.
//
// Both algorithms are Boost's. The flow is Boykov and Kolmogorov's, which was made for grids.
#include "graph/cycles/two_factor.hpp"

#include <algorithm>

// g++ takes the empty optional in Boost's iterator over edges for one that is read uninitialized.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/max_cardinality_matching.hpp>
#pragma GCC diagnostic pop

#include "graph/structure.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {
namespace {

/// Karp and Sipser's rule: a vertex with no edge to spare takes those that it has, and only when
/// there is none such is the next edge of the list taken.
TwoFactor greedy_factor(const Graph& allowed, const std::vector<Edge>& edges) {
  TwoFactor factor(allowed.order());
  std::vector<int> spare(allowed.order());
  Vertices pressed;
  for (int v = 0; v < allowed.order(); ++v) {
    if ((spare[v] = allowed.degree(v) - 2) == 0) pressed.push_back(v);
  }
  const auto take = [&](int u, int v) {
    if (factor.degree(u) == 2 || factor.degree(v) == 2 || factor.has(u, v)) return;
    factor.add(u, v);
    for (const int end : {u, v}) {
      if (factor.degree(end) < 2) continue;
      for (const int next : allowed.adjacent_to(end)) {
        if (!factor.has(end, next) && --spare[next] == 0) pressed.push_back(next);
      }
    }
  };
  for (const auto [u, v] : edges) {
    while (!pressed.empty()) {
      const int first = pressed.back();
      pressed.pop_back();
      for (const int next : allowed.adjacent_to(first)) take(first, next);
    }
    take(u, v);
  }
  return factor;
}

/// Vertex v sends from node v, and takes at node v + order.
class FlowNetwork {
 public:
  /// The flow starts as `begun`. Without `sides`, every vertex both sends and takes.
  FlowNetwork(const CycleQuery& query, const std::vector<Edge>& edges, const TwoFactor& begun,
              int order, const std::optional<Sides>& sides)
      : order_(order), network_(2 * order + 2), colours_(2 * order + 2) {
    const auto sends = [&](int v) { return !sides || sides->is_in_larger[v]; };
    for (const Edge edge : edges) {
      for (const auto [u, v] : {edge, Edge{edge.v, edge.u}}) {
        const int used = begun.has(u, v) ? 1 : 0;
        if (sends(u)) arcs_.push_back(add_arc(u, order + v, 1 - used, used));
      }
    }
    for (int v = 0; v < order; ++v) {
      const int lacking = query.misses(v) ? 0 : 2 - begun.degree(v);
      if (lacking == 0) continue;
      if (sends(v)) add_arc(source(), v, lacking, 0);
      if (!sides || !sends(v)) add_arc(order + v, sink(), lacking, 0);
    }
    const auto index = boost::get(boost::vertex_index, network_);
    boost::boykov_kolmogorov_max_flow(
        network_, boost::get(&Arc::capacity, network_), boost::get(&Arc::residual, network_),
        boost::get(&Arc::reverse, network_),
        boost::make_iterator_property_map(colours_.begin(), index), index, source(), sink());
  }

  /// For a bipartite graph: the edges that carry a unit.
  [[nodiscard]] TwoFactor used_edges() const {
    TwoFactor factor(order_);
    for (const ArcId arc : arcs_) {
      if (network_[arc].residual != 0) continue;
      factor.add(static_cast<int>(boost::source(arc, network_)),
                 static_cast<int>(boost::target(arc, network_)) - order_);
    }
    return factor;
  }

  /// The minimum cut. T is the vertices that the source still reaches as senders, and S those that
  /// it reaches as takers.
  [[nodiscard]] std::vector<bool> t() const { return reached_from(0); }
  [[nodiscard]] std::vector<bool> s() const { return reached_from(order_); }

 private:
  using ArcId =
      boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>::edge_descriptor;
  struct Arc {
    int capacity = 0;
    int residual = 0;
    ArcId reverse;
  };

  [[nodiscard]] int source() const { return 2 * order_; }
  [[nodiscard]] int sink() const { return 2 * order_ + 1; }
  [[nodiscard]] std::vector<bool> reached_from(int first_node) const {
    std::vector<bool> reached(order_);
    for (int v = 0; v < order_; ++v) reached[v] = colours_[first_node + v] == boost::black_color;
    return reached;
  }
  ArcId add_arc(int from, int to, int capacity, int capacity_back) {
    const ArcId forth = boost::add_edge(from, to, {capacity}, network_).first;
    network_[forth].reverse = boost::add_edge(to, from, {capacity_back, 0, forth}, network_).first;
    return forth;
  }

  int order_;
  boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Arc>
      network_;
  std::vector<boost::default_color_type> colours_;
  std::vector<ArcId> arcs_;
};

/// In Tutte's gadget a vertex is two nodes, and an edge is two adjacent nodes, each of which is
/// joined to both nodes of one end. An edge is in the factor if its nodes are matched to its ends.
/// This gives a largest subgraph with no degree above 2, or nothing if the steps run out.
std::optional<TwoFactor> complete_by_matching(const std::vector<Edge>& edges,
                                              const TwoFactor& begun, int order,
                                              StepBudget& steps) {
  using Gadget = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
  const std::size_t first_of_edges = 2 * static_cast<std::size_t>(order);
  Gadget gadget(first_of_edges + 2 * edges.size());
  std::vector<std::size_t> mates(boost::num_vertices(gadget), Gadget::null_vertex());
  for (std::size_t node = first_of_edges; const Edge edge : edges) {
    boost::add_edge(node, node + 1, gadget);
    for (const auto [end, other] : {edge, Edge{edge.v, edge.u}}) {
      const std::size_t own = 2 * static_cast<std::size_t>(end);
      boost::add_edge(node, own, gadget);
      boost::add_edge(node, own + 1, gadget);
      mates[node] = !begun.has(end, other)         ? node ^ 1
                    : begun.mates(end)[0] == other ? own
                                                   : own + 1;
      mates[mates[node]] = node;
      ++node;
    }
  }
  const auto index = boost::get(boost::vertex_index, gadget);
  boost::edmonds_augmenting_path_finder matcher(gadget, mates.data(), index);
  while (matcher.augment_matching()) {
    if (!steps.spend_fraction(std::ssize(mates), tuning::kGadgetNodesPerStep)) return std::nullopt;
  }
  matcher.get_current_matching(mates.data());
  TwoFactor factor(order);
  for (std::size_t node = first_of_edges; const auto [u, v] : edges) {
    if (mates[node] < first_of_edges && mates[node + 1] < first_of_edges) factor.add(u, v);
    node += 2;
  }
  return factor;
}

/// The vertices that the query misses may go in any set. They go where they raise the deficiency,
/// so that the cut forbids many other queries too.
FactorCut cut_for_many(const Graph& graph, const CycleQuery& query, std::vector<bool> in_s,
                       std::vector<bool> in_t) {
  for (const int v : query.outside) {
    const NeighbourRange around = graph.adjacent_to(v);
    in_s[v] = std::ranges::count_if(around, [&](int next) -> bool { return in_t[next]; }) > 2;
    in_t[v] = std::ranges::count_if(around, [&](int next) { return !in_s[next]; }) < 2;
  }
  return {graph, std::move(in_s), std::move(in_t)};
}

}  // namespace

FactorCut::FactorCut(const Graph& graph, std::vector<bool> in_s, std::vector<bool> in_t)
    : in_s_(std::move(in_s)), in_t_(std::move(in_t)) {
  for (int u = 0; u < graph.order(); ++u) {
    deficiency_ += demand_of(u);
    if (!in_t_[u]) continue;
    for (const int v : graph.adjacent_to(u)) deficiency_ -= in_s_[v] ? 0 : 1;
  }
}

bool FactorCut::forbids(const Graph& graph, const CycleQuery& query) const {
  int deficiency = deficiency_;
  for (const int v : query.outside) deficiency -= demand_of(v);
  if (deficiency > 0) return true;
  query.for_each_barred_edge(graph, [&](int u, int v) { deficiency += supply_of(u, v); });
  return deficiency > 0;
}

std::vector<int> FactorCut::listed(const std::vector<bool>& set) {
  std::vector<int> vertices;
  for (int v = 0; v < std::ssize(set); ++v) {
    if (set[v]) vertices.push_back(v);
  }
  return vertices;
}

FactorSearch find_two_factor(const Graph& graph, const CycleQuery& query, StepBudget& steps,
                             std::minstd_rand* random) {
  Graph allowed = graph;
  query.for_each_barred_edge(graph, [&](int u, int v) {
    while (allowed.adjacent(u, v)) allowed.remove_edge(u, v);
  });
  std::vector<Edge> edges = allowed.edges();
  if (random != nullptr) std::ranges::shuffle(edges, *random);
  steps.spend(tuning::kStepsPerFactor + tuning::kFactorStepsPerEdge * std::ssize(edges));
  const auto is_whole = [&](const TwoFactor& factor) {
    int ends = 0;
    for (int v = 0; v < graph.order(); ++v) ends += factor.degree(v);
    return ends == 2 * (graph.order() - std::ssize(query.outside));
  };
  TwoFactor factor = greedy_factor(allowed, edges);
  if (is_whole(factor)) return {std::move(factor)};

  const std::optional<Sides> sides = sides_of(allowed);
  if (!sides) {
    std::optional<TwoFactor> matched = complete_by_matching(edges, factor, graph.order(), steps);
    if (!matched || is_whole(*matched)) return {std::move(matched)};
  }
  const FlowNetwork flow(query, edges, factor, graph.order(), sides);
  if (sides && is_whole(factor = flow.used_edges())) return {std::move(factor)};
  FactorCut cut = cut_for_many(graph, query, flow.s(), flow.t());
  if (!cut.forbids(graph, query)) return {.is_impossible = true};
  return {.is_impossible = true, .cut = std::move(cut)};
}

}  // namespace snakeg
