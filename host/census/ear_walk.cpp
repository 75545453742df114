#include "census/ear_walk.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string>

#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "tuning/census.hpp"

namespace snakeg {
namespace {

/// A path between two vertices of degree 3 or more, through vertices of degree 2.
struct Ear {
  Edge ends;
  VertexSet inner = 0;
};

Graph with_ear(const Graph& graph, Edge ends, int inner) {
  Graph larger(graph.order() + inner);
  for (const auto [u, v] : graph.edges()) larger.add_edge(u, v);
  int last = ends.u;
  for (int v = graph.order(); v < larger.order(); last = v++) larger.add_edge(last, v);
  larger.add_edge(last, ends.v);
  return larger;
}

Graph without_ear(const Graph& graph, const Ear& ear) {
  const VertexSet kept = graph.vertices() & ~ear.inner;
  Graph smaller(count(kept));
  for (const Edge edge : graph.edges()) {
    if (!has(kept, edge.u) || !has(kept, edge.v) || (ear.inner == 0 && edge == ear.ends)) continue;
    smaller.add_edge(count(kept & before(edge.u)), count(kept & before(edge.v)));
  }
  return smaller;
}

/// Of a 2-connected graph. The shortest come first, and those of one length go by their labels.
std::vector<Ear> ears_of(const Graph& graph) {
  std::vector<Ear> ears;
  for (const int from : Members(graph.vertices())) {
    if (graph.degree(from) == 2) continue;
    for (int to : Members(graph.neighbours(from))) {
      VertexSet inner = 0;
      for (int last = from; graph.degree(to) == 2;) {
        inner |= bit(to);
        last = std::exchange(to, lowest(graph.neighbours(to) & ~bit(last)));
      }
      if (from < to) ears.push_back({{from, to}, inner});
    }
  }
  std::ranges::stable_sort(ears, {}, [](const Ear& ear) { return count(ear.inner); });
  return ears;
}

/// The graph without the first of its ears that leaves it 2-connected. It must be no cycle.
Graph parent_of(const Graph& graph) {
  for (const Ear& ear : ears_of(graph)) {
    if (Graph parent = without_ear(graph, ear); is_biconnected(parent)) return parent;
  }
  return {};
}

class EarWalk {
 public:
  EarWalk(int order, const GraphClass& within, WalkVisitor& visitor)
      : order_(order), within_(within), visitor_(visitor) {}

  void run() {
    if (within_.max_edges < order_) return;
    for (int length = within_.girth; length <= order_; ++length) {
      if (within_.bipartite && length % 2 == 1) continue;
      const Graph cycle = canonical_form(with_ear(Graph(1), {0, 0}, length - 1));
      if (length == order_ && enters(cycle)) visitor_.member(cycle);
      for_each_child(cycle, [&](const Graph& child) {
        if (enters(child)) descend(child);
      });
    }
  }

 private:
  bool enters(const Graph& node) {
    if (stopped_) return false;
    std::uint64_t digest = 0;
    for (const int v : Members(node.vertices())) digest = digest * 1000003 + node.neighbours(v);
    const WalkVisitor::Action action = visitor_.node(nodes_++, digest);
    stopped_ = action == WalkVisitor::Action::stop;
    return action == WalkVisitor::Action::enter;
  }

  void descend(const Graph& graph) {
    if (graph.order() == order_) visitor_.member(graph);
    for_each_child(graph, [&](const Graph& child) { descend(child); });
  }

  /// The fewest inner vertices that the class allows an ear whose ends are at this distance.
  [[nodiscard]] int fewest_inner(int distance) const {
    const int fewest = std::max(within_.girth - distance - 1, distance == 1 ? 1 : 0);
    return fewest + (within_.bipartite && (distance + fewest) % 2 == 0 ? 1 : 0);
  }

  /// The pairs of vertices that an ear may join, up to symmetry.
  [[nodiscard]] std::vector<Edge> open_pairs(const Graph& graph) const {
    std::vector<Edge> pairs;
    for (const int u : Members(graph.vertices())) {
      if (graph.degree(u) >= within_.max_degree) continue;
      const std::vector<int> distances = distances_from(graph, u);
      for (int v = u + 1; v < graph.order(); ++v) {
        if (graph.degree(v) < within_.max_degree &&
            graph.order() + fewest_inner(distances[v]) <= order_) {
          pairs.push_back({u, v});
        }
      }
    }
    return pairs.empty() ? pairs : one_from_each_orbit(graph, pairs);
  }

  /// The graph and its children are in canonical form.
  void for_each_child(const Graph& graph, const std::function<void(const Graph&)>& visit) {
    // Each ear has one edge more than it has vertices.
    if (graph.edge_count() - graph.order() >= within_.max_edges - order_) return;
    std::set<std::string> seen;
    for (const Edge ends : open_pairs(graph)) {
      if (stopped_) return;
      visitor_.poll();
      const int fewest = fewest_inner(distances_from(graph, ends.u)[ends.v]);
      for (int inner = fewest; graph.order() + inner <= order_;
           inner += within_.bipartite ? 2 : 1) {
        const Graph grown = with_ear(graph, ends, inner);
        // The graph has a shorter ear to remove than the new one, so it has another parent. The
        // same holds for every longer ear between these ends.
        if (parent_of(grown).order() != graph.order()) break;
        const Graph child = canonical_form(grown);
        if (canonical_form(parent_of(child)) == graph && seen.insert(child.graph6()).second) {
          visit(child);
        }
      }
    }
  }

  int order_;
  const GraphClass& within_;
  WalkVisitor& visitor_;
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace

bool suits_ear_walk(int order, const GraphClass& within) {
  return order >= tuning::kLeastOrderForEars && within.min_degree == 2 &&
         (within.max_degree == 2 || within.girth >= tuning::kLeastGirthForEars ||
          within.max_edges <= order + tuning::kMostEars);
}

void walk_by_ears(int order, const GraphClass& within, WalkVisitor& visitor) {
  EarWalk(order, within, visitor).run();
}

}  // namespace snakeg
