// Answers all questions about many graphs, on one thread, without waiting for a GPU.
//
// A graph's score, or whether it is minimal, takes a sequence of queries to the Decider, each of
// which depends on the answers before it. A GPU is efficient only if one launch holds the queries
// of many graphs. So each graph's sequence is kept as a state machine, a PendingGraph. The solver
// advances it for as long as the CPU answers. When a query goes to the GPU, the graph is suspended
// and the thread goes on to other graphs; the engine's `collect` or `wait` resumes it later, on the
// same thread. A graph that a shortcut settles at once never gets a state machine.
#pragma once

#include <list>

#include "solve/extremality.hpp"
#include "solve/score.hpp"
#include "tuning/batches.hpp"

namespace snakeg {

/// What is still to be asked about one graph.
class PendingGraph {
 public:
  /// `decision` has the verdicts if a shortcut gave them.
  PendingGraph(Decider& decider, Graph graph, const Questions& questions, const Decision& decision);
  PendingGraph(const PendingGraph&) = delete;
  PendingGraph& operator=(const PendingGraph&) = delete;

  /// Gets the complete decision, from within the engine's `collect` or `wait`.
  std::function<void(const Graph&, const Decision&)> callback;

 private:
  friend class BulkSolver;
  enum class Step : std::uint8_t {
    verdict,
    score,
    verdict_again,
    minimal,
    weakly_minimal,
    maximal,
    weakly_maximal,
    done
  };

  /// The next query, or nothing at the end. Its answer must go to `take` before the next call.
  std::optional<Query> next();
  void take(const Decision& answer);
  void begin_next_step();
  [[nodiscard]] Query verdict_query(bool persists) const;

  Decider& decider_;
  Graph graph_;
  Questions questions_;
  Decision decision_;
  Step step_ = Step::verdict;
  std::optional<ScoreSearch> score_;
  std::optional<ExtremalityTest> extremality_;
};

class BulkSolver {
 public:
  BulkSolver(SolverContext& context, Recall recall) : decider_(context, recall) {
    // While a widening is pending, the graphs that it would settle are solved. That costs the host
    // as much as its trials would, so `auto` keeps those on the CPU.
    const Backend backend = context.options().backend;
    ThreadPrecedents* const precedents = decider_.precedents();
    if (precedents != nullptr && backend != Backend::cpu && backend != Backend::automatic) {
      precedents->widener().allow_pending();
    }
  }

  Decider& decider() { return decider_; }
  Engine& engine() { return decider_.engine(); }

  /// Gives null if it has completed `decision`, which must be new. Otherwise a query is in flight,
  /// and the caller must set the `callback`. `seconds` and `hamiltonian` are as in a Goal.
  PendingGraph* start(const Graph& graph, const Questions& questions, Decision& decision,
                      double seconds, Found hamiltonian = Found::unknown) {
    // A large graph never goes to a GPU, and its theorems take turns with the searches.
    decider_.start(graph,
                   {.seconds = seconds,
                    .by_search = !graph.is_small(),
                    .hamiltonian = hamiltonian,
                    .persists = !questions.score},
                   decision, {});
    // Nearly every graph of a census or a filter ends here: it has a verdict, and it cannot be
    // minimal or maximal in any sense that is asked for.
    if (decision.strong != Verdict::undecided && !questions.score) {
      const bool wins = decision.verdict(questions.game) == Verdict::win;
      const bool wins_weakly = decision.weak == Verdict::win;
      if (decision.has_slack ||
          !((wins ? questions.minimal : questions.maximal) ||
            (wins_weakly ? questions.weakly_minimal : questions.weakly_maximal))) {
        if (questions.minimal) decision.minimal = false;
        if (questions.weakly_minimal) decision.weakly_minimal = false;
        if (questions.maximal) decision.maximal = false;
        if (questions.weakly_maximal) decision.weakly_maximal = false;
        return nullptr;
      }
    }
    return start_queries(graph, questions, decision);
  }

  /// Solves a graph as part of a task of an OrderedMap, and calls `report(graph, decision, output)`
  /// now or later. Either way, what that writes stands at the present end of the task's output.
  template <class Task, class Report>
  void solve(Task& task, const Graph& graph, const Questions& questions, const Report& report,
             Found hamiltonian = Found::unknown) {
    Decision decision;
    PendingGraph* const pending =
        start(graph, questions, decision, decider_.context().seconds_per_graph(), hamiltonian);
    if (pending == nullptr) return report(graph, decision, task.output());
    pending->callback = [report, slot = task.reserve()](const Graph& same, const Decision& late) {
      slot.fill([&](auto& output) { report(same, late, output); });
    };
  }

  /// One thread's loop in an OrderedMap whose items are single graphs: it calls `work(task)` for
  /// each task that it claims, and collects the results of a GPU in between.
  template <class Worker, class Source, class Work>
  void for_each_task(Worker& worker, const Source& source, const Work& work) {
    const auto wait_for_jobs = [this] { engine().wait(); };
    for (std::size_t started = 1; auto* task = worker.next(source, wait_for_jobs); ++started) {
      work(*task);
      if (started % tuning::kGraphsPerCollect == 0) engine().collect();
    }
  }

 private:
  PendingGraph* start_queries(const Graph& graph, const Questions& questions, Decision& decision);
  /// Runs queries until one is in flight. Tells whether the graph is complete instead.
  bool advance(std::list<PendingGraph>::iterator pending);

  Decider decider_;
  std::list<PendingGraph> pending_;
};

}  // namespace snakeg
