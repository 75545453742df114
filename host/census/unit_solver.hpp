// Decides and counts the graphs of a census, for one thread and one unit at a time.
//
// The walk hands over siblings: graphs that differ only in the neighbours of one vertex. Nearly all
// of them lie strictly above a known winner or below a known loser. Such a graph has the verdict of
// that precedent and is neither minimal nor maximal, so it is counted without ever being built. One
// precedent is applied to all remaining siblings at once (sibling_verdicts.hpp). The other graphs
// go to the BulkSolver, and those that are minimal, maximal, undecided or won only in the weak game
// are listed. A random share of the verdicts by shortcuts goes on to the Audit.
//
// A unit is a task of an OrderedMap. Each query or audit that is in flight on a GPU holds a slot of
// that task, so the unit is reported only once all of it is decided and audited, while its thread
// goes on to the next. The task's output is the graph6 lines that `emit` asks for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "census/audit.hpp"
#include "census/geng_walk.hpp"
#include "census/sibling_verdicts.hpp"
#include "census/store/tally.hpp"
#include "solve/bulk_solver.hpp"
#include "system/ordered_map.hpp"

namespace snakeg {

struct UnitResult {
  Tally tally;
  Effort effort;
  std::vector<Find> finds;
  /// A limit that left some graph undecided.
  std::optional<Reason> limit;
};

using UnitMap = OrderedMap<UnitResult, std::string>;

class UnitSolver {
 public:
  /// `emit` is the verdict of the 2-connected non-Hamiltonian graphs to write out, if any.
  UnitSolver(SolverContext& context, const CensusSettings& settings, std::optional<Verdict> emit);

  void begin_unit(UnitMap::Task& unit);
  /// Both give true every few dozen graphs, when the caller should look for a cancellation.
  bool add(const Siblings& siblings);
  bool add_member(const Graph& graph);
  /// The graphs that can be minimal or maximal without being 2-connected and non-Hamiltonian.
  /// Exactly one unit of a census with shortcuts must add them.
  void add_ungenerated();
  void end_unit();

  /// Between units: waits briefly for the jobs of earlier ones.
  void wait_for_jobs();

 private:
  /// Whether a graph is 2-connected and non-Hamiltonian, or which of the two it is not.
  enum class Kind : std::uint8_t { open, hamiltonian, separable };

  void count_by_precedents(const Siblings& siblings, ThreadPrecedents& precedents);
  void solve(const Graph& graph, Found hamiltonian);
  void count(UnitMap::Task& unit, const Graph& graph, const Decision& decision, Kind kind,
             std::string& emitted);
  bool collect_if_due(std::size_t new_graphs);
  void collect();

  BulkSolver solver_;
  CensusSettings settings_;
  Questions questions_;
  Audit audit_;
  SiblingVerdicts known_;
  std::optional<Verdict> emit_;
  /// Null between units.
  UnitMap::Task* unit_ = nullptr;
  double unit_started_ = 0;
  std::size_t graphs_since_collect_ = 0;
};

}  // namespace snakeg
