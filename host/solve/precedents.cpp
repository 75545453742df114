#include "solve/precedents.hpp"

#include <algorithm>
#include <cstdlib>

namespace snakeg {

void SharedPrecedents::post(const Precedent& precedent) {
  const std::lock_guard lock(mutex_);
  ring_.resize(kKept);
  ring_[posted_++ % kKept] = precedent;
}

std::vector<Precedent> SharedPrecedents::news(std::uint64_t& seen) {
  std::vector<Precedent> news;
  if (seen == posted_) return news;
  const std::lock_guard lock(mutex_);
  seen = posted_ - std::min<std::uint64_t>(posted_ - seen, kKept);
  for (; seen < posted_; ++seen) news.push_back(ring_[seen % kKept]);
  return news;
}

void Precedents::add(const Precedent& precedent) {
  Indexes& indexes = indexes_[precedent.order];
  if (precedent.wins) {
    indexes.winners.add(precedent.edges);
  } else {
    indexes.losers.add(all_pairs(precedent.order) & ~precedent.edges);
  }
}

std::optional<Precedent> Precedents::find_cycle(EdgeSet edges, int order) const {
  const auto cycle = indexes_[order].cycles.find(all_pairs(order) & ~edges, 0);
  if (!cycle) return std::nullopt;
  return Precedent{*cycle, order, true};
}

std::optional<Precedent> Precedents::find(EdgeSet edges, int order, int from_age,
                                          int to_age) const {
  const Indexes& indexes = indexes_[order];
  const EdgeSet all = all_pairs(order);
  to_age = std::min(to_age, std::max(indexes.winners.pages(), indexes.losers.pages()));
  for (int age = from_age; age < to_age; ++age) {
    if (const auto winner = indexes.winners.find(all & ~edges, age)) {
      return Precedent{*winner, order, true};
    }
    if (const auto lacking = indexes.losers.find(edges, age)) {
      return Precedent{all & ~*lacking, order, false};
    }
  }
  return std::nullopt;
}

std::optional<Precedent> Precedents::find_recent(EdgeSet edges, int order) const {
  return find(edges, order, 0, 1);
}

std::optional<Precedent> Precedents::find_old(EdgeSet edges, int order) const {
  return find(edges, order, 1, kPages);
}

std::optional<Precedent> Precedents::find_relabelled(const Graph& graph) const {
  constexpr int kMostDegreeGap = 2;
  const int order = graph.order();
  const EdgeSet edges = edge_set(graph);
  for (int gap = 0; gap <= kMostDegreeGap; ++gap) {
    for (int pair = 0; pair < pair_count(order); ++pair) {
      const auto [u, v] = kPairAt[pair];
      if (std::abs(graph.degree(u) - graph.degree(v)) != gap) continue;
      if (auto found = find(with_swapped(edges, order, u, v), order, 0, kPages)) {
        found->edges = with_swapped(found->edges, order, u, v);
        return found;
      }
    }
  }
  return std::nullopt;
}

}  // namespace snakeg
