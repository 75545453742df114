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

  /// Whether a graph is in the share; and whether, so decided, it is to be solved again.
  [[nodiscard]] bool draws(EdgeSet edges) const;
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
