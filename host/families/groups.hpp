// Sorts winners into candidate families. Winners with the same skeleton differ only in the lengths
// of their paths of vertices of degree 2, and form a group. Each such path of each member is then
// subdivided a few times, and solved again: if the graph goes on winning, the path *stretches*,
// which suggests an infinite family. A member that arises by stretching a smaller one is marked as
// such.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "families/skeleton.hpp"
#include "solve/context.hpp"

namespace snakeg {

/// A winner as a skeleton and the lengths of its paths, in a few bytes, since there may be
/// millions.
class GroupMember {
 public:
  GroupMember(const Skeleton& skeleton, const PathLengths& lengths);

  [[nodiscard]] int order() const { return code_[skeleton_code().size() + 1]; }
  [[nodiscard]] Skeleton skeleton() const;
  [[nodiscard]] PathLengths lengths() const;
  /// The graph still wins with any number of vertices more on this path, up to the number that was
  /// tried. The other paths stay as they are.
  [[nodiscard]] bool stretches(std::size_t path) const;
  void mark_stretching(std::size_t path);
  [[nodiscard]] bool has_stretching_path() const;
  /// As "1,1,2+", where + marks a path that stretches.
  [[nodiscard]] std::string text() const;

  [[nodiscard]] bool shares_skeleton(const GroupMember& other) const {
    return skeleton_code() == other.skeleton_code();
  }
  [[nodiscard]] std::size_t heap_bytes() const { return code_.capacity(); }
  /// By skeleton, then by order, and then by lengths, as long as no path is marked.
  bool operator<(const GroupMember& other) const { return code_ < other.code_; }

  /// It is a smaller member with a path that stretches made longer.
  bool is_stretched = false;
  /// A limit left some path open, which counts as one that does not stretch.
  bool is_undecided = false;

 private:
  [[nodiscard]] std::string_view skeleton_code() const { return {code_.data(), code_.find('\0')}; }
  [[nodiscard]] std::size_t first_length() const { return skeleton_code().size() + 2; }

  /// A byte each for the skeleton's order and the ends of its paths, counted from 1. Then a zero,
  /// the graph's order, and the lengths with their marks.
  std::string code_;
};

/// The members with one skeleton, by order and then by lengths.
using Group = std::span<GroupMember>;

class WinnerGroups {
 public:
  explicit WinnerGroups(SolverContext& context) : context_(context) {}

  /// Isomorphic winners count once. All further work on this one must fit in `seconds`. Gives the
  /// limit that kept it out, if one did: the members may take half of the memory.
  std::optional<Reason> add(const Graph& winner, double seconds);

  /// Tries each path with up to `stretch` vertices more, as far as a Graph holds them. Groups with
  /// more members that stretch come first, and then the larger. They last as long as this object.
  std::vector<Group> finish(int stretch);

 private:
  SolverContext& context_;
  /// With the seconds that each has left.
  std::map<GroupMember, double> added_;
  std::uint64_t bytes_ = 0;
  std::vector<GroupMember> members_;
};

}  // namespace snakeg
