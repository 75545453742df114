// The back ends that this machine offers, for the self-test and the benchmark.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "engine/backend_config.hpp"
#include "solve/context.hpp"

namespace snakeg {

struct BackendChoice {
  std::string name;
  Backend backend;
  BackendConfig config;
};

/// One for each instruction set, fastest first.
std::vector<BackendChoice> cpu_backends();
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

/// In bulk, and by the engine alone.
std::vector<Job> solve_boards(Engine& engine, const std::vector<Graph>& graphs);

/// Empty if the back end is there. Throws DeviceError for a GPU or a driver that is, and fails.
std::optional<std::string> why_absent(const BackendChoice& choice);
/// Empty if the back end opens.
std::optional<std::string> why_unusable(const BackendChoice& choice);
/// The processor, or the card.
std::string hardware_of(const BackendChoice& choice);

}  // namespace snakeg
