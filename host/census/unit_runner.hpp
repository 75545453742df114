// Runs a list of units on all threads. Each thread walks geng's tree by itself, and enters only
// the nodes of the units that it has drawn.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "census/geng_walk.hpp"
#include "census/unit_judge.hpp"

namespace snakeg {

struct UnitHooks {
  /// Gets each finished unit with its place in the list. Threads call it side by side.
  std::function<void(std::size_t place, UnitResult& result)> done;
  /// Called often, by all threads, within long units too.
  std::function<void()> tick = [] {};
  /// No unit is drawn while this is false.
  std::function<bool()> has_room = [] { return true; };
  std::optional<Verdict> emit;
};

/// The tree is walked anew wherever the list steps back, so it should do so rarely. A cancellation
/// drops the units under way.
void run_units(SolverContext& context, const CensusSettings& settings, const Plan& plan,
               std::span<const std::uint32_t> units, const UnitHooks& hooks);

}  // namespace snakeg
