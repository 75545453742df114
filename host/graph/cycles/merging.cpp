// A cycle of the graph is alternating if its edges are by turns outside the factor and in it.
// Exchanging the two kinds gives another 2-factor. On a board the shortest is a square, whose
// exchange joins two cycles that run side by side.
//
// For each edge between two cycles of the factor, a breadth-first search finds a short alternating
// cycle through it. If the edges that this takes out all lie on different cycles, the exchange
// makes them one, and a union-find structure records that at no further cost. That is all that the
// first passes do. Once they stall, longer alternating cycles are sought, and any exchange is made
// and its cycles counted. It is undone, as a rule, if they have become more, so the factor wanders
// among those with as many cycles until a merge opens up.
#include "graph/cycles/merging.hpp"

#include <algorithm>
#include <random>

#include "tuning/cycles.hpp"

namespace snakeg {
namespace {

class CycleMerger {
 public:
  CycleMerger(const Graph& graph, const CycleQuery& query, TwoFactor& factor, StepBudget& steps)
      : graph_(graph),
        query_(query),
        factor_(factor),
        steps_(steps),
        label_(graph.order(), -1),
        searched_in_(graph.order()) {
    for (int v = 0; v < graph.order(); ++v) {
      if (factor.degree(v) == 0 || label_[v] >= 0) continue;
      label_cycle(v);
      ++cycles_;
    }
  }

  bool run(std::int64_t patience) {
    int fewest = cycles_;
    std::int64_t last_step = steps_.left() - patience;
    const auto may_go_on = [&] {
      if (cycles_ < fewest) last_step = steps_.left() - patience;
      fewest = std::min(fewest, cycles_);
      return cycles_ > 1 && steps_.left() > std::max<std::int64_t>(last_step, 0);
    };
    while (may_go_on()) {
      const int cycles_before = cycles_;
      for (int v = 0; v < graph_.order() && may_go_on(); ++v) try_edges_at(v);
      steps_.spend_fraction(graph_.edge_count(), tuning::kMergingOperationsPerStep);
      stalls_ += cycles_ >= cycles_before ? 1 : 0;
    }
    return cycles_ == 1;
  }

 private:
  /// A vertex that has lost an edge of the factor, to `lost`, and so needs a new one.
  struct Reached {
    int vertex;
    int lost;
    /// The place in the queue of the vertex that is newly joined to `lost`, or -1 for the first.
    int from;
  };

  int cycle_of(int v) {
    int label = label_[v];
    while (parent_[label] != label) label = parent_[label] = parent_[parent_[label]];
    return label;
  }

  void label_cycle(int start) {
    const auto label = static_cast<int>(parent_.size());
    parent_.push_back(label);
    int length = 0;
    factor_.walk(start, [&](int v) {
      label_[v] = label;
      ++length;
    });
    steps_.spend_fraction(length, tuning::kMergingOperationsPerStep);
  }

  void try_edges_at(int v) {
    for (const int w : graph_.adjacent_to(v)) {
      if (label_[v] < 0 || label_[w] < 0 || cycle_of(v) == cycle_of(w)) continue;
      if (query_.allows(graph_, v, w) && find_alternating_cycle(v, w)) try_exchange();
    }
  }

  /// Leaves it in `ring_`, where the edges 0-1, 2-3 and so on are outside the factor.
  bool find_alternating_cycle(int v, int w) {
    const int most = tuning::kFirstAlternatingReach
                     << std::min(stalls_, tuning::kMostReachDoublings);
    ++search_;
    searched_in_[v] = searched_in_[w] = search_;
    queue_.clear();
    reach_mates_of(w, -1);
    bool found = false;
    int work = 0;
    for (int at = 0; !found && at < std::min<int>(std::ssize(queue_), most); ++at) {
      const int x = queue_[at].vertex;
      // Some vertices are passed over, so that it does not find the same cycle for ever.
      if (stalls_ > 1 && random_() % tuning::kOddsAgainstDetour == 0) continue;
      work += graph_.degree(x);
      const auto is_new = [&](int y) { return !factor_.has(x, y) && query_.allows(graph_, x, y); };
      for (const int y : factor_.mates(v)) {
        found = found || (graph_.adjacent(x, y) && is_new(y) && close_ring(v, at, y));
      }
      for (const int y : graph_.adjacent_to(x)) {
        if (!found && std::ssize(queue_) < most && is_new(y)) reach_mates_of(y, at);
      }
    }
    steps_.spend_fraction(work + 1, tuning::kAlternatingEdgesPerStep);
    return found;
  }

  void reach_mates_of(int y, int from) {
    const std::array<int, 2> mates = factor_.mates(y);
    const auto first = random_() % 2;
    for (const int mate : {mates[first], mates[1 - first]}) {
      if (std::exchange(searched_in_[mate], search_) != search_) queue_.push_back({mate, y, from});
    }
  }

  /// A search that ignores odd cycles can come to a vertex twice, and such a walk is of no use.
  bool close_ring(int v, int at, int last) {
    ring_ = {last};
    for (; at >= 0; at = queue_[at].from)
      ring_.insert(ring_.end(), {queue_[at].vertex, queue_[at].lost});
    ring_.push_back(v);
    scratch_ = ring_;
    return keep_distinct(scratch_) == std::ssize(ring_);
  }

  static int keep_distinct(std::vector<int>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return static_cast<int>(values.size());
  }

  void try_exchange() {
    scratch_.clear();
    for (const int v : ring_) scratch_.push_back(cycle_of(v));
    const int touched = keep_distinct(scratch_);
    if (2 * touched == std::ssize(ring_)) {
      exchange();
      for (const int label : scratch_) parent_[label] = scratch_[0];
      cycles_ -= touched - 1;
    } else if (stalls_ > 0) {
      exchange();
      int made = relabel();
      if (made > touched && random_() % tuning::kOddsAgainstSplit != 0) {
        exchange();
        made = relabel();
      }
      cycles_ += made - touched;
    }
  }

  /// Afterwards the ring is alternating again, so a second call undoes the first.
  void exchange() {
    for (std::size_t i = 1; i < ring_.size(); i += 2)
      factor_.remove(ring_[i], ring_[(i + 1) % ring_.size()]);
    for (std::size_t i = 0; i < ring_.size(); i += 2) factor_.add(ring_[i], ring_[i + 1]);
    std::rotate(ring_.begin(), ring_.begin() + 1, ring_.end());
  }

  /// Gives new labels to the cycles that meet the ring, and counts them.
  int relabel() {
    const auto first_label = static_cast<int>(parent_.size());
    for (const int v : ring_) {
      if (label_[v] < first_label) label_cycle(v);
    }
    return static_cast<int>(parent_.size()) - first_label;
  }

  const Graph& graph_;
  const CycleQuery& query_;
  TwoFactor& factor_;
  StepBudget& steps_;
  /// The label of each vertex's cycle, or -1 off the factor; and the union-find forest of labels.
  std::vector<int> label_, parent_;
  int cycles_ = 0;
  /// The passes that have not lowered the number of cycles.
  int stalls_ = 0;
  /// The number of the last search that reached each vertex.
  std::vector<int> searched_in_;
  int search_ = 0;
  std::vector<Reached> queue_;
  std::vector<int> ring_, scratch_;
  // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): it must repeat.
  std::minstd_rand random_{static_cast<std::uint32_t>(steps_.left())};
};

}  // namespace

bool merge_cycles(const Graph& graph, const CycleQuery& query, TwoFactor& factor, StepBudget& steps,
                  std::int64_t patience) {
  return CycleMerger(graph, query, factor, steps).run(patience);
}

}  // namespace snakeg
