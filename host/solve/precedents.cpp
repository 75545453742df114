#include "solve/precedents.hpp"

#include <algorithm>

namespace snakeg {

void Precedents::add(const Precedent& precedent) {
  Rings& rings = rings_[precedent.order];
  if (precedent.wins) {
    rings.winners.add(precedent.edges);
  } else {
    rings.losers.add(all_pairs(precedent.order) & ~precedent.edges);
  }
}

std::optional<Precedent> Precedents::find_cycle(EdgeSet edges, int order) const {
  const auto cycle = rings_[order].cycles.find(all_pairs(order) & ~edges, 0);
  if (!cycle) return std::nullopt;
  return Precedent{*cycle, order, true};
}

std::optional<Precedent> Precedents::find(EdgeSet edges, int order, int from_age,
                                          int to_age) const {
  const Rings& rings = rings_[order];
  const EdgeSet all = all_pairs(order);
  to_age = std::min(to_age, std::max(rings.winners.pages(), rings.losers.pages()));
  for (int age = from_age; age < to_age; ++age) {
    if (const auto winner = rings.winners.find(all & ~edges, age)) {
      return Precedent{*winner, order, true};
    }
    if (const auto lacking = rings.losers.find(edges, age)) {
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

}  // namespace snakeg
