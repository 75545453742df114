// Solving the members of a family, each isomorphism class once.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "families/family.hpp"
#include "solve/context.hpp"

namespace snakeg {

struct MemberResult : Result {
  /// Empty if the search ran out.
  std::optional<bool> hamiltonian;

  /// Empty if nothing is left open.
  [[nodiscard]] std::optional<std::string> why_open(const Options& options) const;
};

/// Calls `report` for each member in order, as soon as its result is known, one thread at a time.
void solve_members(SolverContext& context, const std::vector<Member>& members,
                   const std::function<void(const Member&, const MemberResult&)>& report);

}  // namespace snakeg
