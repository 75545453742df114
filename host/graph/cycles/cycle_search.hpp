// The long cycles that the theorems speak of. Each kind comes down to a list of queries to
// cycle_finder.hpp, one for each choice of the vertices that the cycle misses. Of choices that
// differ only in twins, one is asked, unless the refutation must be checkable. All share one budget
// of steps, and the answer is "unknown" if that runs out, or the deadline passes, before a cycle is
// found.
#pragma once

#include <cstdint>

#include "graph/cycles/cycle_finder.hpp"

namespace snakeg {

class CycleSearch {
 public:
  CycleSearch(const Graph& graph, std::int64_t budget, const Deadline& deadline = {},
              const CycleMethods& methods = {})
      : graph_(graph),
        skips_twins_(!methods.is_checkable),
        steps_(budget, deadline),
        finder_(graph, methods) {}

  /// A cycle through every vertex.
  Found hamilton_cycle();
  /// A spanning Θ(1,1,k): a cycle that misses one vertex, which could stand in for a vertex on it.
  /// Only those marked in `candidates` are tried for either, unless that is empty.
  Found theta(const std::vector<bool>& candidates = {});
  /// A cycle such that the vertices outside it form a clique that is not empty. It is a longest.
  Found cycle_beside_clique();
  /// A cycle that misses exactly one of these sets, in a small graph.
  Found cycle_beside_one_of(const std::vector<VertexSet>& outsides);
  /// A cycle through all vertices but so many, of any kind.
  Found cycle_missing(int missed);
  /// Asks about a Hamilton cycle and about all cliques together, so that one sweep refutes both.
  Found cycle_beside_clique_or_none();

  /// After a yes: the cycle. For a theta, its first vertex is the one that has a stand-in.
  [[nodiscard]] const Moves& cycle() const { return finder_.cycle(); }
  /// After a yes from `hamilton_cycle` or `theta`: the spanning subgraph that was found.
  [[nodiscard]] Graph witness() const;
  /// After a no to its only question, if the methods were the checkable ones.
  [[nodiscard]] const Refutation& refutation() const { return finder_.refutation(); }

 private:
  /// Each of these tells whether to stop, because a cycle is found or not all could be asked.
  bool ask();
  bool ask_thetas_without(int spare, const std::vector<bool>& candidates);
  bool ask_sets(std::size_t first_candidate, int more, bool of_cliques);
  bool ask_all_sets(int size, bool of_cliques);
  bool list_candidates_after(std::size_t taken, bool of_cliques);
  Found conclude();
  /// Whether a vertex has a twin that is lower, and that the query in hand does not miss.
  [[nodiscard]] bool has_free_earlier_twin(int v);

  const Graph& graph_;
  bool skips_twins_;
  StepBudget steps_;
  CycleFinder finder_;
  CycleQuery query_;
  std::size_t asked_ = 0;
  bool has_asked_all_ = true;
  /// The candidates of each level of `ask_sets`, one list after the other.
  std::vector<int> candidates_;
  /// Tells which vertices share one neighbour with the spare vertex of a theta, and which several.
  std::vector<int> marks_;
  /// For each vertex of a large graph, the twin just before it, or -1. It is empty until it is
  /// needed.
  std::vector<int> previous_twins_;
  /// In a small graph, vertices that are known to have no lower twin.
  VertexSet without_earlier_twin_ = 0;
};

}  // namespace snakeg
