// What the threads of one run share: the options, the pool, the memory, the device and the
// index of precedents.
#pragma once

#include <string>

#include "engine/engine.hpp"
#include "precedents/precedent_index.hpp"
#include "tuning/precedents.hpp"

namespace snakeg {

/// With the defaults and the caps for threads and memory. Throws UsageError for senseless options.
Options resolved(Options options);

inline double time_limit(const Options& options) {
  return options.timeout > 0 ? options.timeout : kNoTimeLimit;
}

/// Names the limit that a result met, what was tried, and what would help.
std::string describe_limit(const Result& result, const Options& options);
std::string describe_level(const LevelReport& level);

class SolverContext {
 public:
  /// Throws DeviceError if Backend::cuda finds no GPU.
  explicit SolverContext(const Options& options, const Watchers& watchers = {},
                         const BackendConfig& config = default_backend_config())
      : options_(resolved(options)),
        watchers_(watchers),
        pool_(options_.threads),
        budget_(options_.memory),
        new_engine_(
            open_backend(options.backend, options.memory, budget_, pool_, watchers, config)) {}

  /// As `resolved` gives them.
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Watchers& watchers() const { return watchers_; }
  [[nodiscard]] double seconds_per_graph() const { return time_limit(options_); }
  /// For all the work on one graph, from now.
  [[nodiscard]] Deadline deadline() const { return deadline(seconds_per_graph()); }
  [[nodiscard]] Deadline deadline(double seconds) const { return pool_.deadline(seconds); }
  ThreadPool& pool() { return pool_; }
  MemoryBudget& budget() { return budget_; }
  PrecedentIndex& precedent_index() { return precedent_index_; }
  /// An engine for one thread.
  std::unique_ptr<Engine> new_engine() { return new_engine_(); }

 private:
  Options options_;
  Watchers watchers_;
  ThreadPool pool_;
  MemoryBudget budget_;
  EngineMaker new_engine_;
  PrecedentIndex precedent_index_{std::min<std::size_t>(
      options_.memory / tuning::kMemoryPerIndexByte, tuning::kMostIndexBytes)};
};

}  // namespace snakeg
