#include "families/groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <set>
#include <tuple>

#include "graph/symmetry.hpp"
#include "solve/decider.hpp"

namespace snakeg {
namespace {

Graph stretched(const Skeleton& skeleton, PathLengths lengths, std::size_t path, int more) {
  lengths[path] += more;
  return skeleton.with(lengths);
}

void try_stretches(Decider& decider, const Skeleton& skeleton, int stretch, GroupMember& member) {
  const int most = std::min(stretch, kMaxOrder - member.order);
  for (std::size_t path = 0; path < member.lengths.size(); ++path) {
    Verdict verdict = most > 0 ? Verdict::win : Verdict::undecided;
    for (int more = 1; more <= most && verdict == Verdict::win; ++more) {
      const Graph longer = stretched(skeleton, member.lengths, path, more);
      verdict = decider.decide(longer, {.seconds = decider.context().seconds_per_graph()})
                    .verdict(decider.options().game);
    }
    member.stretches.push_back(verdict == Verdict::win);
    member.is_undecided |= verdict == Verdict::undecided;
  }
}

void mark_stretched(Group& group, int stretch) {
  const int largest = group.members.back().order;
  std::set<std::string> longer;
  for (GroupMember& member : group.members) {
    const auto key = [&](std::size_t path, int more) {
      return canonical_form(stretched(group.skeleton, member.lengths, path, more)).graph6();
    };
    member.is_stretched = !longer.empty() && longer.contains(key(0, 0));
    for (std::size_t path = 0; path < member.lengths.size(); ++path) {
      const int most = member.stretches[path] ? std::min(stretch, largest - member.order) : 0;
      for (int more = 1; more <= most; ++more) longer.insert(key(path, more));
    }
  }
}

std::vector<Group> by_skeleton(std::span<const Graph> graphs, const Cancellation& cancellation) {
  std::set<std::string> seen;
  std::map<Skeleton, std::vector<GroupMember>> members;
  for (const Graph& given : graphs) {
    cancellation.check();
    const Graph graph = canonical_form(given);
    if (!seen.insert(graph.graph6()).second) continue;
    auto [skeleton, lengths] = skeleton_of(graph);
    members[skeleton].push_back({graph.order(), std::move(lengths)});
  }
  std::vector<Group> groups;
  groups.reserve(members.size());
  for (auto& [skeleton, own] : members) {
    std::ranges::sort(own, {},
                      [](const GroupMember& one) { return std::tie(one.order, one.lengths); });
    groups.push_back({skeleton, std::move(own)});
  }
  return groups;
}

}  // namespace

bool GroupMember::has_stretching_path() const { return std::ranges::count(stretches, true) != 0; }

std::string GroupMember::text() const {
  std::string text;
  for (std::size_t i = 0; i < lengths.size(); ++i) {
    text += fmt::format("{}{}{}", i == 0 ? "" : ",", lengths[i], stretches[i] ? "+" : "");
  }
  return text;
}

std::vector<Group> group_winners(SolverContext& context, std::span<const Graph> winners,
                                 int stretch) {
  std::vector<Group> groups = by_skeleton(winners, context.pool().cancellation());
  std::atomic<std::size_t> done = 0;
  context.pool().run(groups.size(), [&](WorkQueue& queue, int /*thread*/) {
    Decider decider(context);
    while (const auto i = queue.claim()) {
      Group& group = groups[*i];
      for (GroupMember& member : group.members) {
        try_stretches(decider, group.skeleton, stretch, member);
        context.watchers().progress(
            static_cast<double>(++done) / static_cast<double>(winners.size()), "stretching");
      }
      mark_stretched(group, stretch);
    }
  });
  std::ranges::stable_sort(groups, std::greater{}, [](const Group& one) {
    return std::pair(std::ranges::count_if(one.members, &GroupMember::has_stretching_path),
                     one.members.size());
  });
  return groups;
}

}  // namespace snakeg
