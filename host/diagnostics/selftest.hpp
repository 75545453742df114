// Checks one back end, with no file beside the program.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "diagnostics/backends.hpp"

namespace snakeg {

struct Check {
  std::string name;
  std::size_t cases = 0;
  /// The first case that went wrong, or nothing.
  std::string failure;
};

/// In bulk, and by the engine alone.
std::vector<Job> solve_boards(Engine& engine, const std::vector<Graph>& graphs);

/// Throws DeviceError if the back end cannot start, or faults.
std::vector<Check> test_backend(const BackendChoice& choice, Options options);

}  // namespace snakeg
