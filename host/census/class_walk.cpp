#include "census/class_walk.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graph/vertex_sets.hpp"
#include "snakeg/error.hpp"
#include "tuning/census.hpp"

namespace snakeg {
namespace {

/// The largest girth that geng can enforce by itself.
int girth_of_geng(const GraphClass& within) { return within.bipartite ? 6 : 5; }

class ClassWalk final : public GengRun {
 public:
  ClassWalk(int vertices, const GraphClass& within, int node_order, WalkVisitor& to)
      : GengRun(vertices, to),
        longest_barred_(within.girth > girth_of_geng(within) ? within.girth - 1 : 0),
        max_degree_(within.max_degree),
        node_order_(node_order) {}

  bool rejects_early(const std::uint64_t* rows, int size) override {
    const auto neighbours = [&](int v) { return rows[kMaxOrder - 1 - v]; };
    if (++tries_ % tuning::kGengTriesPerPoll == 0) guarded([&] { visitor.poll(); });
    const int newest = kMaxOrder - size;
    if (stopped || has_cycle_near(neighbours, newest, longest_barred_)) return true;
    if (size + 1 >= order || count(neighbours(newest)) + 1 < max_degree_) return false;
    // To be 2-connected in the end, the newest vertex's component needs two vertices that can still
    // take an edge.
    int open = 0;
    for (const int v : Members(reach_by(neighbours, bit(newest), ~before(newest)))) {
      open += count(neighbours(v)) < max_degree_ ? 1 : 0;
    }
    return open < 2 && neighbours(newest) != 0;
  }
  bool rejects(const std::uint64_t* rows, int size) override {
    return stopped || (size == node_order_ && !enters(rows, size));
  }
  void output(const std::uint64_t* rows) override {
    guarded([&] {
      take_rows(rows, 0);
      visitor.member(graph);
    });
  }

 private:
  unsigned tries_ = 0;
  int longest_barred_;
  int max_degree_;
  int node_order_;
};

/// Within half the girth of any vertex the graph is a tree, with a branch for each of its
/// neighbours. Those branches must fit into the order, which bounds the degree.
int largest_degree(int order, const GraphClass& within) {
  std::int64_t branch = 1;
  for (int depth = 1; depth < (within.girth - 1) / 2 && branch < order; ++depth) {
    branch = 1 + branch * (within.min_degree - 1);
  }
  // The other vertices take the least degree each, and a 2-connected graph has an ear for each edge
  // at a vertex but the first two.
  const int by_edges = std::min(2 * within.max_edges - (order - 1) * within.min_degree,
                                within.max_edges - order + 2);
  return std::min({within.max_degree, by_edges, static_cast<int>((order - 1) / branch)});
}

/// By the Moore bound, which holds for the mean degree too (Alon, Hoory and Linial, "The Moore
/// bound for irregular graphs", 2002).
int moore_edges(int order, int girth) {
  const auto least_order = [&](int edges) {
    const double degree = 2.0 * edges / order;
    double layers = 0;
    for (int depth = 0; depth < girth / 2; ++depth) layers = 1 + layers * (degree - 1);
    return girth % 2 == 1 ? 1 + degree * layers : 2 * layers;
  };
  constexpr double kRounding = 1e-6;
  int edges = order - 1;
  while (least_order(edges + 1) <= order + kRounding) ++edges;
  return edges;
}

int most_edges(int order, const GraphClass& within) {
  return std::min({moore_edges(order, within.girth), order * largest_degree(order, within) / 2,
                   within.max_edges});
}

/// geng keeps a place for each set of neighbours that the last vertex could have.
double neighbourhoods_within(int order, int degree) {
  double all = 0;
  double of_size = 1;
  for (int size = 0; size <= degree; ++size) {
    all += of_size;
    of_size *= static_cast<double>(order - 1 - size) / (size + 1);
  }
  return all;
}

}  // namespace

bool may_have_graphs(int order, const GraphClass& within) {
  return within.girth <= order && 2 * most_edges(order, within) >= order * within.min_degree;
}

std::string geng_words(int order, const GraphClass& within) {
  if (!may_have_graphs(order, within)) return {};
  const int most = largest_degree(order, within);
  constexpr double kMostNeighbourhoods = 1 << 27;
  if (neighbourhoods_within(order, most) > kMostNeighbourhoods) {
    throw UsageError(
        fmt::format("on {} vertices, {} is too wide a class for geng; give a smaller --max-degree",
                    order, within.options()));
  }
  return fmt::format("-qC{}{}{} -d{} -D{} {} 0:{}",
                     within.bipartite   ? "b"
                     : within.girth > 3 ? "t"
                                        : "",
                     within.girth > 4 ? "f" : "",
                     order > tuning::kLargestOrderForGengTable ? "m" : "", within.min_degree, most,
                     order, most_edges(order, within));
}

void walk_class(int order, const GraphClass& within, int node_order, WalkVisitor& visitor) {
  const std::string words = geng_words(order, within);
  if (!words.empty()) ClassWalk(order, within, node_order, visitor).run(words);
}

}  // namespace snakeg
