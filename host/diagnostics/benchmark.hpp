// Fixed workloads, timed on each back end.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "snakeg/solve.hpp"

namespace snakeg {

inline constexpr std::array<std::string_view, 8> kWorkloads = {
    "hard-10", "hard-11", "hard-12", "large", "census-10", "generated", "audit-12", "altman"};

struct BenchRequest {
  /// Empty for all.
  std::vector<std::string> workloads;
  int repeats = 5;
  /// A batch is solved this often in each repeat, with nothing cached.
  int copies = 1;
  /// Whether to time every instruction set, and a range of sizes of block.
  bool sweep = false;
};

struct Measurement {
  std::uint64_t graphs = 0;
  /// Each counted once, however often it is swept. A census and the endgame engine build too few
  /// for this to mean much.
  std::optional<std::uint64_t> states;
  std::optional<double> bytes_per_state;
  double median_seconds = 0;
  /// The slowest repeat less the fastest, as a share of the median.
  double spread = 0;
  /// A hash of the signatures, of the counts of a census, or of the verdicts. It is the same for
  /// every back end.
  std::uint64_t checksum = 0;
  std::string workload, backend, hardware;
  int threads = 0;
};

/// The time runs from graphs in memory to signatures in memory, so it includes folding, packing
/// and a GPU's transfers. Throws Error if two back ends disagree.
void run_benchmarks(const BenchRequest& request, const Options& given,
                    const std::function<void(const Measurement&)>& report,
                    const std::function<void(std::string_view)>& note);

}  // namespace snakeg
