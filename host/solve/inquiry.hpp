// The questions about one graph that shortcuts left open. It asks the engine one job at a time, and
// can rest while a job is away on a device, so that a launch holds jobs of many graphs.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "solve/decision.hpp"
#include "solve/minimality.hpp"
#include "solve/score.hpp"

namespace snakeg {

class Inquiry {
 public:
  /// `decision` has the verdicts if a shortcut gave them.
  Inquiry(Solver& solver, Graph graph, const Questions& questions, const Decision& decision);
  Inquiry(const Inquiry&) = delete;
  Inquiry& operator=(const Inquiry&) = delete;

  /// Empty at the end. Each job must be solved and given to `take` before the next.
  std::optional<Job> next();
  void take(const Job& job);

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] const Decision& decision() const { return decision_; }

  /// For the caller of Solver::start to set. It is called once, from Engine::collect or wait.
  std::function<void(const Graph&, const Decision&)> then;

 private:
  enum class Step : std::uint8_t { verdict, score, minimal, weakly_minimal, done };

  void begin_next_step();

  Solver& solver_;
  Graph graph_;
  Questions questions_;
  Decision decision_;
  Step step_ = Step::verdict;
  bool needs_verdict_;
  std::optional<ScoreSearch> score_;
  std::optional<MinimalityTest> minimality_;
};

}  // namespace snakeg
