// One thread's answers to all questions about many graphs. A graph's inquiry asks one query at a
// time, and rests while that is away on a device, so that a launch holds the work of many graphs.
#pragma once

#include <list>

#include "solve/extremality.hpp"
#include "solve/score.hpp"

namespace snakeg {

class Inquiry {
 public:
  /// `decision` has the verdicts if a shortcut gave them.
  Inquiry(Decider& decider, Graph graph, const Questions& questions, const Decision& decision);
  Inquiry(const Inquiry&) = delete;
  Inquiry& operator=(const Inquiry&) = delete;

  /// For the caller of BulkSolver::start to set. Engine::collect or wait calls it, once.
  std::function<void(const Graph&, const Decision&)> then;

 private:
  friend class BulkSolver;
  enum class Step : std::uint8_t {
    verdict,
    score,
    minimal,
    weakly_minimal,
    maximal,
    weakly_maximal,
    done
  };

  /// Empty at the end. The answer to each must be given to `take` before the next.
  std::optional<Query> next();
  void take(const Decision& answer);
  void begin_next_step();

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
    // While a lesson rests, the graphs that it would settle are solved. That costs the host as
    // much as the probes would, so `auto` keeps them.
    const Backend backend = context.options().backend;
    Learner* const learner = decider_.learner();
    if (learner != nullptr && backend != Backend::cpu && backend != Backend::automatic) {
      learner->probe_in_batches();
    }
  }

  Decider& decider() { return decider_; }
  Engine& engine() { return decider_.engine(); }

  /// `decision` must be new. Gives null if that is now complete. Otherwise a device is at work, and
  /// the caller sets the inquiry's `then`. The last two are as in a Goal.
  Inquiry* start(const Graph& graph, const Questions& questions, Decision& decision, double seconds,
                 Found hamiltonian = Found::unknown) {
    decider_.start(graph, {.seconds = seconds, .by_search = false, .hamiltonian = hamiltonian},
                   decision, {});
    // Nearly every graph of a census or a filter ends here, with no inquiry.
    if (decision.strong != Verdict::undecided && !questions.score) {
      const bool wins = decision.verdict(questions.game) == Verdict::win;
      if (decision.has_slack || !(wins ? questions.minimal : questions.maximal)) {
        if (questions.minimal) decision.minimal = false;
        if (questions.weakly_minimal) decision.weakly_minimal = false;
        if (questions.maximal) decision.maximal = false;
        if (questions.weakly_maximal) decision.weakly_maximal = false;
        return nullptr;
      }
    }
    return inquire(graph, questions, decision);
  }

 private:
  Inquiry* inquire(const Graph& graph, const Questions& questions, Decision& decision);
  /// Tells whether it came to its end, or rests.
  bool pursue(std::list<Inquiry>::iterator inquiry);

  Decider decider_;
  std::list<Inquiry> inquiries_;
};

}  // namespace snakeg
