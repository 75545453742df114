// Runs a list of units of a census on all threads, as the tasks of an OrderedMap.
//
// A unit is a range of consecutive nodes of the generator's search tree. geng cannot start in the
// middle of its tree, so each thread walks the top of the tree by itself, skips the nodes of
// others' units and enters those of its own. On leaving a unit it claims the next one from inside
// the walk's callback, and if that lies further on, the same walk simply continues. Only a unit
// that lies behind makes the walk start again.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "census/geng_walk.hpp"
#include "census/unit_solver.hpp"

namespace snakeg {

struct UnitHooks {
  /// Gets each unit, with its place in the list, as soon as it is finished. Threads call it side by
  /// side.
  std::function<void(std::size_t place, UnitResult& result)> done;
  /// Called often, by all threads, within long units too.
  std::function<void()> tick = [] {};
  /// The 2-connected non-Hamiltonian graphs with this verdict go to `write`, as graph6 lines in the
  /// order of the list, from one thread at a time.
  std::optional<Verdict> emit;
  std::function<void(std::string_view lines)> write;
};

/// The list should seldom step back, since each such step costs every thread another walk. A
/// cancellation drops the unfinished units.
void run_units(SolverContext& context, const CensusSettings& settings, const Plan& plan,
               std::span<const std::uint32_t> units, const UnitHooks& hooks);

}  // namespace snakeg
