#include "families/groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <numeric>

#include "graph/symmetry.hpp"
#include "solve/decider.hpp"

namespace snakeg {
namespace {

/// A path has fewer inner vertices than this, so the bit is free in its length.
constexpr char kStretchMark = kMaxOrder;

Graph stretched(const Skeleton& skeleton, PathLengths lengths, std::size_t path, int more) {
  lengths[path] += more;
  return skeleton.with(lengths);
}

void try_stretches(Decider& decider, int stretch, const Deadline& deadline, GroupMember& member) {
  const Skeleton skeleton = member.skeleton();
  const PathLengths lengths = member.lengths();
  const int most = std::min(stretch, kMaxOrder - member.order());
  for (std::size_t path = 0; path < lengths.size(); ++path) {
    Verdict verdict = most > 0 ? Verdict::win : Verdict::undecided;
    for (int more = 1; more <= most && verdict == Verdict::win; ++more) {
      if (deadline.passed()) {
        member.is_undecided = true;
        return;
      }
      const Graph longer = stretched(skeleton, lengths, path, more);
      verdict = decider.decide(longer, {.seconds = deadline.seconds_left()})
                    .verdict(decider.options().game);
    }
    if (verdict == Verdict::win) member.mark_stretching(path);
    member.is_undecided |= verdict == Verdict::undecided;
  }
}

void mark_stretched(Group group, int stretch) {
  const int largest = group.back().order();
  if (group.front().order() == largest) return;
  const Skeleton skeleton = group.front().skeleton();
  std::map<std::string, GroupMember*> by_form;
  for (GroupMember& member : group) {
    by_form[canonical_form(skeleton.with(member.lengths())).graph6()] = &member;
  }
  for (const GroupMember& member : group) {
    const PathLengths lengths = member.lengths();
    for (std::size_t path = 0; path < lengths.size(); ++path) {
      const int most = member.stretches(path) ? std::min(stretch, largest - member.order()) : 0;
      for (int more = 1; more <= most; ++more) {
        const auto longer =
            by_form.find(canonical_form(stretched(skeleton, lengths, path, more)).graph6());
        if (longer != by_form.end()) longer->second->is_stretched = true;
      }
    }
  }
}

std::vector<Group> by_skeleton(std::span<GroupMember> sorted) {
  std::vector<Group> groups;
  while (!sorted.empty()) {
    const auto end = std::ranges::find_if_not(
        sorted, [&](const GroupMember& member) { return member.shares_skeleton(sorted.front()); });
    groups.emplace_back(sorted.begin(), end);
    sorted = {end, sorted.end()};
  }
  return groups;
}

}  // namespace

GroupMember::GroupMember(const Skeleton& skeleton, const PathLengths& lengths) {
  const auto append = [&](int number) { code_ += static_cast<char>(number); };
  code_.reserve(3 * lengths.size() + 3);
  append(skeleton.order);
  for (const auto& [u, v] : skeleton.paths) {
    append(u + 1);
    append(v + 1);
  }
  append(0);
  append(std::accumulate(lengths.begin(), lengths.end(), skeleton.order));
  std::ranges::for_each(lengths, append);
}

Skeleton GroupMember::skeleton() const {
  Skeleton skeleton{code_[0]};
  for (std::size_t i = 1; code_[i] != 0; i += 2) {
    skeleton.paths.emplace_back(code_[i] - 1, code_[i + 1] - 1);
  }
  return skeleton;
}

PathLengths GroupMember::lengths() const {
  PathLengths lengths;
  for (const char length : code_.substr(first_length())) lengths.push_back(length % kStretchMark);
  return lengths;
}

bool GroupMember::stretches(std::size_t path) const {
  return code_[first_length() + path] >= kStretchMark;
}

void GroupMember::mark_stretching(std::size_t path) {
  code_[first_length() + path] |= kStretchMark;
}

bool GroupMember::has_stretching_path() const {
  return std::ranges::any_of(std::string_view(code_).substr(first_length()),
                             [](char length) { return length >= kStretchMark; });
}

std::string GroupMember::text() const {
  const PathLengths all = lengths();
  std::string text;
  for (std::size_t i = 0; i < all.size(); ++i) {
    text += fmt::format("{}{}{}", i == 0 ? "" : ",", all[i], stretches(i) ? "+" : "");
  }
  return text;
}

std::optional<Reason> WinnerGroups::add(const Graph& winner, double seconds) {
  const Deadline deadline = context_.deadline(seconds);
  const std::optional<Graph> canonical = canonical_form(winner, deadline);
  if (!canonical) return Reason::time_limit;
  const auto [skeleton, lengths] = skeleton_of(*canonical);
  GroupMember member(skeleton, lengths);
  if (added_.contains(member)) return std::nullopt;
  // Its node in the map, its place among the members and its group, as the heap rounds them.
  constexpr std::size_t kOverhead = 168;
  bytes_ += kOverhead + member.heap_bytes();
  if (bytes_ > context_.options().memory / 2) return Reason::memory_limit;
  added_.emplace(std::move(member), deadline.seconds_left());
  return std::nullopt;
}

std::vector<Group> WinnerGroups::finish(int stretch) {
  std::vector<double> seconds;
  seconds.reserve(added_.size());
  members_.reserve(added_.size());
  while (!added_.empty()) {
    auto node = added_.extract(added_.begin());
    members_.push_back(std::move(node.key()));
    seconds.push_back(node.mapped());
  }
  std::atomic<std::size_t> done = 0;
  context_.pool().run(members_.size(), [&](WorkQueue& queue, int /*thread*/) {
    Decider decider(context_);
    while (const auto i = queue.claim()) {
      try_stretches(decider, stretch, context_.deadline(seconds[*i]), members_[*i]);
      context_.watchers().progress(
          static_cast<double>(++done) / static_cast<double>(members_.size()), "stretching");
    }
  });
  std::vector<Group> groups = by_skeleton(members_);
  context_.pool().run(groups.size(), [&](WorkQueue& queue, int /*thread*/) {
    while (const auto i = queue.claim()) mark_stretched(groups[*i], stretch);
  });
  std::ranges::stable_sort(groups, std::greater{}, [](Group one) {
    return std::pair(std::ranges::count_if(one, &GroupMember::has_stretching_path), one.size());
  });
  return groups;
}

}  // namespace snakeg
