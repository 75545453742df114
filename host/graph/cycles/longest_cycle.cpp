// A longest cycle lies in one block, so the graph is first split at its cut vertices. In a block,
// two searches take turns, with more steps each time. One is a branch and bound over paths, which
// suits a small graph whose cycles miss many vertices. The other asks for a cycle through all
// vertices, then all but one, and so on, which suits a graph that is nearly Hamiltonian.
#include "graph/cycles/longest_cycle.hpp"

#include <algorithm>

#include "graph/cycles/cycle_search.hpp"
#include "graph/structure.hpp"
#include "graph/vertex_sets.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {
namespace {

/// The search in one block.
class LongestCycle {
 public:
  /// Only cycles of more than `longest` vertices are of interest.
  LongestCycle(const Graph& block, int longest, const Deadline& deadline)
      : graph_(block),
        deadline_(deadline),
        longest_(longest),
        // No two vertices of an independent set follow each other.
        bound_(std::min<int>(block.order(),
                             2 * (block.order() - std::ssize(greedy_independent_set(block))))) {}

  std::optional<int> run(std::int64_t most_steps) {
    for (std::int64_t turn = tuning::kFirstCircumferenceSteps;
         turn <= most_steps && !deadline_.passed(); turn *= 4) {
      if ((graph_.is_small() && grow_paths(turn)) || leave_out_few(turn)) return longest_;
    }
    return std::nullopt;
  }

 private:
  bool grow_paths(std::int64_t steps) {
    steps_ = steps;
    for (first_ = 0; first_ < graph_.order(); ++first_) {
      extend(first_, 1, graph_.vertices() & ~before(first_) & ~bit(first_));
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

  bool leave_out_few(std::int64_t steps) {
    for (CycleSearch cycles(graph_, steps, deadline_); bound_ > longest_; --bound_) {
      const Found found = cycles.cycle_missing(graph_.order() - bound_);
      if (found == Found::unknown) return false;
      if (found == Found::yes) longest_ = bound_;
    }
    return true;
  }

  const Graph& graph_;
  const Deadline& deadline_;
  int longest_;
  /// No cycle is longer.
  int bound_;
  std::int64_t steps_ = 0;
  int first_ = 0;
};

}  // namespace

std::optional<int> circumference_of(const Graph& graph, std::int64_t steps,
                                    const Deadline& deadline) {
  std::vector<Graph> parts;
  const auto split = [&](const Graph& whole, const Vertices& cut) {
    for (Vertices& piece : components_without(whole, cut)) {
      piece.insert(piece.end(), cut.begin(), cut.end());
      std::ranges::sort(piece);
      if (piece.size() >= 3) parts.push_back(induced_subgraph(whole, piece));
    }
  };
  split(graph, {});
  int longest = 0;
  for (StepBudget splitting(steps, deadline); !parts.empty();) {
    const Graph part = std::move(parts.back());
    parts.pop_back();
    if (part.order() <= longest || part.edge_count() < part.order()) continue;
    if (const std::optional<int> cut = find_cut_vertex(part)) {
      if (!splitting.spend(part.edge_count())) return std::nullopt;
      split(part, {*cut});
    } else if (const std::optional<int> own = LongestCycle(part, longest, deadline).run(steps)) {
      longest = *own;
    } else {
      return std::nullopt;
    }
  }
  return longest;
}

}  // namespace snakeg
