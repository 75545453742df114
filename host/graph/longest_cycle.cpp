// A longest cycle lies in one block, so the graph is first split at its cut vertices. In a block,
// two searches take turns, with more steps each time. One is a branch and bound over paths, which
// suits a graph whose cycles miss many vertices. The other asks for a cycle through all vertices,
// then all but one, and so on, which suits a graph that is nearly Hamiltonian.
#include "graph/longest_cycle.hpp"

#include <algorithm>

#include "graph/cycle_search.hpp"
#include "graph/structure.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {
namespace {

class LongestCycle {
 public:
  LongestCycle(const Graph& graph, std::int64_t steps, const Deadline& deadline)
      : graph_(graph), most_steps_(steps), deadline_(deadline) {}

  std::optional<int> run() {
    return search(graph_.vertices()) ? std::optional(longest_) : std::nullopt;
  }

 private:
  /// Tells whether it has settled all cycles within the set.
  bool search(VertexSet within) {
    if (count(within) <= std::max(longest_, 2)) return true;
    for (const int cut : Members(within)) {
      const VertexSet rest = within & ~bit(cut);
      const VertexSet piece = reach(graph_, bit(lowest(rest)), rest);
      if (piece != rest) return search(piece | bit(cut)) && search(within & ~piece);
    }
    // No two vertices of an independent set follow each other.
    const int others = count(within & ~greedy_independent_set(graph_, within));
    bound_ = std::min(count(within), 2 * others);
    for (std::int64_t turn = tuning::kFirstCircumferenceSteps;
         turn <= most_steps_ && !deadline_.passed(); turn *= 4) {
      if (grow_paths(within, turn) || leave_out_few(within, turn)) return true;
    }
    return false;
  }

  bool grow_paths(VertexSet within, std::int64_t steps) {
    steps_ = steps;
    for (const int first : Members(within)) {
      within &= ~bit(first);
      first_ = first;
      extend(first, 1, within);
    }
    return steps_ > 0 || longest_ >= bound_;
  }

  void extend(int head, int length, VertexSet rest) {
    if (length > 2 && graph_.adjacent(head, first_)) longest_ = std::max(longest_, length);
    if (deadline_.passed_at(--steps_)) steps_ = 0;
    rest = reach(graph_, graph_.neighbours(head), rest);
    if ((rest & graph_.neighbours(first_)) == 0) return;
    VertexSet tried = 0;
    for (const int next : Members(graph_.neighbours(head) & rest)) {
      if (steps_ <= 0 || std::min(length + count(rest), bound_) <= longest_) return;
      if (has_twin_among(graph_, rest | bit(first_), tried, next)) continue;
      tried |= bit(next);
      extend(next, length + 1, rest & ~bit(next));
    }
  }

  bool leave_out_few(VertexSet within, std::int64_t steps) {
    for (CycleSearch cycles(graph_, steps, deadline_); bound_ > longest_; --bound_) {
      const Found found = cycles.cycle_missing(within, count(within) - bound_);
      if (found == Found::unknown) return false;
      if (found == Found::yes) longest_ = bound_;
    }
    return true;
  }

  const Graph& graph_;
  std::int64_t most_steps_;
  const Deadline& deadline_;
  int longest_ = 0;
  /// For the block in hand: no cycle is longer.
  int bound_ = 0;
  std::int64_t steps_ = 0;
  int first_ = 0;
};

}  // namespace

std::optional<int> circumference_of(const Graph& graph, std::int64_t steps,
                                    const Deadline& deadline) {
  return LongestCycle(graph, steps, deadline).run();
}

}  // namespace snakeg
