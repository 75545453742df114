// The back ends that this machine offers, for the self-test and the benchmark.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "engine/backend_config.hpp"
#include "solve/context.hpp"
#include "system/instruction_set.hpp"

namespace snakeg {

struct BackendChoice {
  std::string name;
  Backend backend;
  BackendConfig config;
  /// Whoever runs the choice holds a ScopedInstructionSet with this.
  InstructionSet instructions = instruction_set();
};

/// One for each instruction set that the processor has, fastest first.
std::vector<BackendChoice> cpu_backends();
/// The kernels on CPU threads, with this many in a block.
BackendChoice kernels_backend(int team);
BackendChoice cuda_backend(const LaunchShape& shape = {});

/// Counts the graphs that a device solves. A test or a timing of a device is void if the CPU took
/// any of them over.
class DeviceCount {
 public:
  Watchers watchers() {
    return {.device = [this](const DeviceUse& use) { graphs_ += use.graphs; }};
  }
  /// Since the last call.
  std::uint64_t take() { return graphs_.exchange(0); }

 private:
  std::atomic<std::uint64_t> graphs_ = 0;
};

/// Starts a job for each graph, and waits for all. No theorem is tried.
std::vector<Job> solve_in_bulk(Engine& engine, const std::vector<Graph>& graphs);

/// Empty if the back end is there. Throws DeviceError for a GPU or a driver that is, and fails.
std::optional<std::string> why_absent(const BackendChoice& choice);

struct OpenFailure {
  std::string message;
  /// The machine lacks the back end, as opposed to having one that fails.
  bool absent;
};
/// Empty if the back end opens.
std::optional<OpenFailure> why_unusable(const BackendChoice& choice);

/// The name of the processor, or of the GPU.
std::string hardware_of(const BackendChoice& choice);

}  // namespace snakeg
