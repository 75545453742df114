// The vertices are placed one at a time, each with its edges to those before it. A greedy rule
// takes the neighbour of the frontier that widens it least. Of equals, one try prefers those next
// to the oldest part of the frontier, which suits a ring or a strip, and the next those next to the
// newest, which finishes one branch of a tree before it starts another. Each try starts at a random
// vertex.
#include "graph/cycles/edge_order.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <tuple>

#include "tuning/cycles.hpp"

namespace snakeg {
namespace {

class GreedyOrder {
 public:
  GreedyOrder(const Graph& graph, unsigned seed)
      : graph_(graph),
        seed_(seed),
        random_(seed),
        is_placed_(graph.order()),
        to_come_(graph.order()) {
    for (int v = 0; v < graph.order(); ++v) to_come_[v] = graph.degree(v);
    random_.discard(2);
  }

  /// Tells whether it got through below that cost, and within the widest frontier.
  bool run(double most_cost) {
    int unplaced = static_cast<int>(random_() % graph_.order());
    for (int placed = 0; placed < graph_.order(); ++placed) {
      while (is_placed_[unplaced] != 0) unplaced = (unplaced + 1) % graph_.order();
      if (std::ssize(frontier_) == kWidestFrontier || cost >= most_cost) return false;
      place(frontier_.empty() ? unplaced : best_next());
    }
    return cost < most_cost;
  }

  std::vector<Edge> edges;
  /// In proportion to a guess at the sweep's states.
  double cost = 0;
  std::int64_t work = 0;

 private:
  int best_next() {
    std::tuple<int, int, int> least(kVertexLimit, 0, 0);
    int best = 0;
    // Every third pair of tries leaves more to chance.
    const unsigned noise = seed_ / 2 % 3 == 2 ? 16 : 4;
    for (int age = 0; const int old : frontier_) {
      age += seed_ % 2 == 0 ? 4 : -4;
      for (const int v : graph_.adjacent_to(old)) {
        if (is_placed_[v] != 0) continue;
        const auto is_finished = [&](int u) { return is_placed_[u] != 0 && to_come_[u] == 1; };
        const auto finished =
            static_cast<int>(std::ranges::count_if(graph_.adjacent_to(v), is_finished));
        const std::tuple rank((to_come_[v] > 0 ? 1 : 0) - finished,
                              2 * to_come_[v] - graph_.degree(v),
                              age + static_cast<int>(random_() % noise));
        if (rank < least) best = v;
        least = std::min(least, rank);
        work += graph_.degree(v);
      }
    }
    return best;
  }

  void place(int v) {
    is_placed_[v] = 1;
    const std::size_t first = edges.size();
    for (const int u : graph_.adjacent_to(v)) {
      --to_come_[u];
      if (is_placed_[u] == 0) continue;
      // The edges that take a vertex off the frontier go first.
      edges.insert(to_come_[u] == 0 ? edges.begin() + first : edges.end(), {u, v});
    }
    frontier_.push_back(v);
    std::erase_if(frontier_, [&](int u) { return to_come_[u] == 0; });
    cost += std::pow(tuning::kStatesPerFrontierVertex, frontier_.size());
    work += graph_.degree(v) + std::ssize(frontier_);
  }

  const Graph& graph_;
  unsigned seed_;
  std::minstd_rand random_;
  std::vector<char> is_placed_;
  /// For each vertex, its neighbours that are not placed yet.
  std::vector<int> to_come_;
  /// The oldest first.
  std::vector<int> frontier_;
};

}  // namespace

void EdgeOrder::improve(const Graph& graph, StepBudget& steps, std::int64_t most) {
  // An order is not worth more steps than its sweep would take.
  const std::int64_t end = spent_ + most;
  while (spent_ <= end && steps.left() > 0 &&
         static_cast<double>(spent_ * tuning::kSweepStepsPerOrderStep) < cost_) {
    GreedyOrder order(graph, ++tries_);
    if (order.run(cost_)) {
      edges_ = std::move(order.edges);
      cost_ = order.cost;
    }
    const std::int64_t used =
        (order.work + graph.order() / 8) / tuning::kOrderOperationsPerStep + 1;
    steps.spend(used);
    spent_ += used;
  }
}

}  // namespace snakeg
