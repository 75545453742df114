// Solves again, by the engine alone, a seeded share of the graphs that shortcuts decided.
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
  /// Tells whether the engine gave a verdict to compare, and met no limit.
  using Then = std::function<void(bool compared)>;

  Audit(Decider& decider, const CensusSettings& settings)
      : decider_(decider), settings_(settings) {}

  /// Which graphs are in the share, of those that differ only in the neighbours of vertex 0. It
  /// depends on the seed and the labelled graph alone.
  struct Draw {
    std::uint64_t start;
    /// The share, in units of 2^-53.
    std::uint64_t bound;

    [[nodiscard]] bool takes(VertexSet join) const {
      constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
      return (start + join / 2 * kGoldenRatio) >> 11 < bound;
    }
  };
  [[nodiscard]] Draw draw_among(const Graph& graph) const;
  /// Whether a graph, so decided, is to be solved again.
  [[nodiscard]] bool picks(const Graph& graph, const Decision& decision) const;
  void add(const Graph& graph, const Decision& decision, Then then);
  /// Starts what has been added, and gives the processor time that took. AuditFailure comes from
  /// here, or from the engine when it takes the jobs up.
  double start();

 private:
  struct Claim {
    std::string graph6;
    Verdict strong;
    Verdict weak;
    Then then;
  };

  void compare(const Claim& claim, const Decision& solved) const;

  Decider& decider_;
  const CensusSettings& settings_;
  std::vector<Claim> claims_;
};

}  // namespace snakeg
