// A solver that keeps its threads, its memory and its GPU between calls.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "snakeg/solve.hpp"

namespace snakeg {

/// It takes one call of `solve` at a time.
class Solver {
 public:
  /// Throws UsageError for senseless options, and DeviceError if Backend::cuda finds no GPU.
  explicit Solver(const Options& options = {});
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// With the threads and the memory that it really uses.
  [[nodiscard]] const Options& options() const;

  Result solve(const Graph& graph);
  /// One result for each graph, in order, from all threads.
  std::vector<Result> solve(std::span<const Graph> graphs);

  /// Ends the call in progress, and all later ones until `resume`. They return the results that
  /// they have, and the rest as undecided with Reason::cancelled. Any thread may call it, and so
  /// may a signal handler.
  void cancel() noexcept;
  void resume() noexcept;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace snakeg
