// Checks the shortcuts of a census: a random share of the graphs that a theorem or a precedent has
// decided is solved again by the engine alone, and any disagreement ends the run.
//
// The sample must not depend on the threads or on how the census is cut into parts, so it comes
// from a hash of the seed and the labelled graph. Most graphs are never built, and hashing each
// would cost more than counting it. So only the graph without vertex 0 is hashed, once for all its
// siblings, and a sibling adds its set of neighbours of vertex 0 times 2^64 over the golden ratio,
// as in Fibonacci hashing. A graph is in the sample if that sum, as a fraction of 2^64, is below
// the share. The first term is uniform, so every graph has the same chance.
//
// Audits are first queued and then started in batches, so that their time can be measured apart
// from that of the census itself.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "census/store/plan.hpp"
#include "solve/decider.hpp"

namespace snakeg {

/// Thrown when the engine contradicts a shortcut.
class AuditFailure : public Error {
 public:
  using Error::Error;
};

class Audit {
 public:
  /// `compared` is false if the engine met a limit, and so gave no verdict to compare.
  using Callback = std::function<void(bool compared)>;

  Audit(Decider& decider, const CensusSettings& settings)
      : decider_(decider), settings_(settings) {}

  /// Tells which graphs are in the sample, among those that differ only in the neighbours of vertex
  /// 0.
  struct Draw {
    /// The hash of the seed and of the edges that the siblings have in common.
    std::uint64_t start;
    /// The share, in units of 2^-53.
    std::uint64_t bound;

    [[nodiscard]] bool takes(VertexSet neighbours) const {
      constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
      return (start + neighbours / 2 * kGoldenRatio) >> 11 < bound;
    }
  };
  [[nodiscard]] Draw draw_among(const Graph& graph) const;
  /// Whether a graph, so decided, is to be solved again.
  [[nodiscard]] bool picks(const Graph& graph, const Decision& decision) const;
  void add(const Graph& graph, const Decision& decision, Callback callback);
  /// Starts the audits that have been added, and gives the processor time that this took. An
  /// AuditFailure comes from here or, for a job on a GPU, from the engine's `collect` or `wait`.
  double start();

 private:
  struct Sample {
    std::string graph6;
    Verdict strong;
    Verdict weak;
    Callback callback;
  };

  void compare(const Sample& sample, const Decision& solved) const;

  Decider& decider_;
  const CensusSettings& settings_;
  std::vector<Sample> queued_;
};

}  // namespace snakeg
