// Winners, grouped by their skeletons, with the paths that can be stretched.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "families/skeleton.hpp"
#include "solve/context.hpp"

namespace snakeg {

struct GroupMember {
  int order = 0;
  PathLengths lengths;
  /// For each path: the graph still wins with any number of vertices more on it, up to the number
  /// that was tried. The other paths stay as they are.
  std::vector<bool> stretches;
  /// It is a smaller member with such a path made longer.
  bool is_stretched = false;
  /// A limit left some path open, which counts as one that does not stretch.
  bool is_undecided = false;

  [[nodiscard]] bool has_stretching_path() const;
  /// As "1,1,2+", where + marks a path that stretches.
  [[nodiscard]] std::string text() const;
};

struct Group {
  Skeleton skeleton;
  /// By order, and then by lengths.
  std::vector<GroupMember> members;
};

/// Isomorphic winners count once. Groups with more members that stretch come first, and then the
/// larger. Each path is tried with up to `stretch` vertices more, as far as a Graph holds them.
std::vector<Group> group_winners(SolverContext& context, std::span<const Graph> winners,
                                 int stretch);

}  // namespace snakeg
