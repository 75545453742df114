// Folded graphs in the form in which they are copied to a device. Each has seven 64-bit integers,
// for its numbers, its sets of classes and its time limit, and then three for each twin class.
#pragma once

#include <cstdint>
#include <vector>

#include "game/folded_graph.hpp"

namespace snakeg {

/// The time limit of a graph that has none.
inline constexpr std::uint64_t kEndlessTicks = ~std::uint64_t{0};

struct PackedGraphs {
  std::vector<std::uint64_t> words;
  /// Where each graph begins in `words`.
  std::vector<std::uint32_t> starts;

  /// A block gives the graph up once it has spent more than `ticks` on it.
  void add(const FoldedGraph& folded, std::uint64_t ticks = kEndlessTicks) {
    starts.push_back(static_cast<std::uint32_t>(words.size()));
    words.push_back(folded.order);
    words.push_back(folded.goal);
    words.push_back(folded.leaders);
    words.push_back(ticks);
    words.push_back(folded.plural);
    words.push_back(folded.switch_limit.most);
    words.push_back(folded.switch_limit.counts_only_downward ? 1 : 0);
    for (const int leader : Members(folded.leaders)) {
      words.push_back(folded.neighbours[leader]);
      words.push_back(folded.twins[leader]);
      words.push_back(folded.doubles[leader]);
    }
  }
};

SNAKEG_HD inline std::uint64_t allowed_ticks(const std::uint64_t* words) { return words[3]; }

/// The graph is complete only after the team's next barrier.
template <class Team>
SNAKEG_HD void unpack(Team& team, const std::uint64_t* words, FoldedGraph& folded) {
  const std::uint64_t leaders = words[2];
  if (team.rank() == 0) {
    folded.order = static_cast<int>(words[0]);
    folded.goal = static_cast<int>(words[1]);
    folded.leaders = leaders;
    folded.plural = words[4];
    folded.switch_limit = {static_cast<int>(words[5]), words[6] != 0};
  }
  for (int v = team.rank(); v < kMaxOrder; v += team.size()) {
    if (!has(leaders, v)) continue;
    const int at = 7 + 3 * count(leaders & before(v));
    folded.neighbours[v] = words[at];
    folded.twins[v] = words[at + 1];
    folded.doubles[v] = words[at + 2];
  }
}

}  // namespace snakeg
