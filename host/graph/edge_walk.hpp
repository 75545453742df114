// A greedy walk that deletes edges from a graph, or adds edges to it, for as long as some property
// holds. The property is a verdict: a winner loses edges, and a loser gains them.
//
// More edges never hurt the snake, so a change that has spoiled the verdict once would spoil it
// again later. Each edge therefore needs only one trial, and a walk that tries them all ends at a
// minimal winner or a maximal loser. The walk decides no graph itself: its caller asks for the next
// trial, and reports the outcome, at once or after other trials. Its users differ only in the rule
// by which it stops.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "snakeg/graph.hpp"

namespace snakeg {

enum class Direction : std::uint8_t { fewer_edges, more_edges };

/// The edges that the graph could lose or gain. Those between vertices of high degree come first,
/// since they are the least likely to matter.
std::vector<Edge> changeable_edges(const Graph& graph, Direction direction);
/// Of a double edge, one copy is deleted.
Graph changed(const Graph& graph, Direction direction, Edge edge);

/// A walk stops when it has had so many trials with one of these outcomes.
struct StoppingRule {
  static constexpr int kNever = std::numeric_limits<int>::max();

  int accepted = kNever;
  int rejected = kNever;
  int undecided = kNever;
};

class EdgeWalk {
 public:
  struct Trial {
    Edge edge;
    /// The number of changes that the walk had accepted when the trial began.
    int accepted_before;
  };

  /// Tries all changeable edges, or only the `candidates`, in their order.
  EdgeWalk(const Graph& start, Direction direction, const StoppingRule& rule = {})
      : EdgeWalk(start, direction, rule, changeable_edges(start, direction)) {}
  EdgeWalk(Graph start, Direction direction, const StoppingRule& rule,
           std::vector<Edge> candidates);

  /// The graph that the walk has reached, which has the property.
  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] bool has_moved() const { return accepted_ > 0; }
  /// The edges whose trials were left undecided.
  [[nodiscard]] const std::vector<Edge>& undecided() const { return undecided_; }

  /// Empty if the rule says to stop, or no edge is left. A trial may be passed over in silence.
  std::optional<Trial> next();
  /// The graph to decide, for a trial that has just begun.
  [[nodiscard]] Graph graph_of(const Trial& trial) const;

  /// The trial's graph has the property. The walk moves to `reached`, which is that graph, or one
  /// further on that is known to have the property too. If the walk has moved since the trial
  /// began, it stays where it is, and tries the edge again.
  void accept(const Trial& trial, const Graph& reached);
  /// Takes any outcome. `has_property` is empty for a trial that is left undecided, and `reached`
  /// counts only if it is true.
  void record(const Trial& trial, std::optional<bool> has_property, const Graph& reached);

 private:
  Graph graph_;
  Direction direction_;
  StoppingRule rule_;
  /// The next to try is the last.
  std::vector<Edge> candidates_;
  int accepted_ = 0;
  int rejected_ = 0;
  std::vector<Edge> undecided_;
};

}  // namespace snakeg
