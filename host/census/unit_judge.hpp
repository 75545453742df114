// Decides and counts the graphs of one thread's units. A unit may stay open after its last graph,
// while a device has some of its jobs, and the thread goes on to the next.
#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "census/audit.hpp"
#include "census/geng_walk.hpp"
#include "census/join_precedents.hpp"
#include "census/store/tally.hpp"
#include "solve/bulk_solver.hpp"

namespace snakeg {

struct UnitResult {
  Tally tally;
  Effort effort;
  std::vector<Find> finds;
  /// graph6 lines of the graphs asked for with `emit`.
  std::string emitted;
  /// A limit that left some graph undecided.
  std::optional<Reason> limit;
};

class UnitJudge {
 public:
  using Done = std::function<void(std::size_t place, UnitResult& result)>;

  /// `emit` is the verdict of the 2-connected non-Hamiltonian graphs to write out, if any. `done`
  /// gets each unit once all of it is decided and audited.
  UnitJudge(SolverContext& context, const CensusSettings& settings, std::optional<Verdict> emit,
            Done done);

  void begin_unit(std::size_t place);
  /// Both tell whether they have just ended a run of a few dozen graphs.
  bool add(const Siblings& siblings);
  bool add_member(const Graph& graph);
  /// The graphs that can be minimal or maximal without being 2-connected and non-Hamiltonian.
  /// Exactly one unit of a census with shortcuts must add them.
  void add_ungenerated();
  void end_unit();

  /// Between units: whether some are still open, and a short wait for them.
  [[nodiscard]] bool busy() const { return !units_.empty(); }
  void wait();

 private:
  /// Whether a graph is 2-connected and non-Hamiltonian, or which of the two it is not.
  enum class Kind : std::uint8_t { open, hamiltonian, separable };

  struct OpenUnit {
    std::size_t place;
    UnitResult result;
    /// Its inquiries and audits that are away, and one more until it ends.
    std::size_t owed = 1;
  };
  using Unit = std::list<OpenUnit>::iterator;

  void judge_by_precedents(const Siblings& siblings, Learner& learner);
  void judge(const Graph& graph, Found hamiltonian);
  /// `line` is where the graph stands in the unit's `emitted`.
  void count(Unit unit, const Graph& graph, const Decision& decision, Kind kind, std::size_t line);
  void settle(Unit unit);
  bool has_ended_run(std::size_t graphs);
  void catch_up();

  BulkSolver solver_;
  double seconds_;
  CensusSettings settings_;
  Questions questions_;
  Audit audit_;
  JoinPrecedents known_;
  std::optional<Verdict> emit_;
  Done done_;
  /// The last is the one in hand.
  std::list<OpenUnit> units_;
  double started_ = 0;
  std::size_t graphs_ = 0;
};

}  // namespace snakeg
