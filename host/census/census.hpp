// A census, or one part of it, from start or checkpoint to its end.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "census/store/manifest.hpp"
#include "solve/context.hpp"

namespace snakeg {

struct CensusProgress {
  std::size_t finished_units = 0;
  std::size_t units = 0;
  /// Of the graphs that are generated, in this run.
  double graphs_per_second = 0;
  /// Empty until the finished units are a fair sample.
  std::optional<double> seconds_left;
};

struct CensusRequest {
  CensusSettings settings;
  std::optional<std::filesystem::path> folder;
  /// The folder of another part of the same census, whose plan this part follows.
  std::optional<std::filesystem::path> like;
  /// A folder of precedents, which it reads and adds to.
  std::optional<std::filesystem::path> precedents;
  double checkpoint_seconds = 20;
  /// The verdict of the 2-connected non-Hamiltonian graphs that go to `write`, as graph6 lines in
  /// an order that depends on the settings alone.
  std::optional<Verdict> emit;
  std::function<void(std::string_view)> write;
  /// Gets each entry of the lists, from one thread at a time.
  std::function<void(const Find&)> on_find;
  /// Called a few times a second, by one thread at a time.
  std::function<void(const CensusProgress&)> watch;
};

struct CensusOutcome {
  Manifest manifest;
  /// A limit that this run met.
  std::optional<Reason> limit;

  /// For a census with undecided graphs.
  [[nodiscard]] std::string why_open() const;
};

/// On a cancellation it saves a checkpoint, and throws Cancelled with what is saved.
CensusOutcome run_census(SolverContext& context, const CensusRequest& request);

}  // namespace snakeg
