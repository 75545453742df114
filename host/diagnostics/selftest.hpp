// Checks the back ends, with no file beside the program.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "snakeg/solve.hpp"

namespace snakeg {

struct Check {
  std::string name;
  std::size_t cases = 0;
  /// The first case that went wrong, or nothing.
  std::string failure;
  /// The back end is absent, and `failure` says why.
  bool skipped = false;
};

/// On the back end of the options, or under `auto` on all. Throws DeviceError for one that faults.
void run_selftest(const Options& options,
                  const std::function<void(std::string_view backend, const Check&)>& report);

/// As "cpu (avx2, portable), kernels, cuda".
std::string built_backends();

}  // namespace snakeg
