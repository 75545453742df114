#include "precedents/recent_precedents.hpp"

#include <algorithm>
#include <cassert>

namespace snakeg {

void EdgeSetRing::add(EdgeSet edges) {
  if (sets_on_newest_ == EdgeSetPage::kSets) {
    sets_on_newest_ = 0;
    newest_ = (newest_ + 1) % most_pages_;
    if (newest_ == pages()) pages_.emplace_back();
  }
  pages_[newest_].put(sets_on_newest_++, edges);
}

std::optional<EdgeSet> EdgeSetRing::find(EdgeSet barred, int age) const {
  if (age >= pages()) return std::nullopt;
  const EdgeSetPage& page = pages_[age <= newest_ ? newest_ - age : newest_ - age + pages()];
  const int slot = page.find(barred);
  if (slot < 0) return std::nullopt;
  return page.at(slot);
}

void RecentPrecedents::add(const Precedent& precedent) {
  assert(precedent.order <= kMaxEdgeSetOrder);
  assert((precedent.edges & ~all_pairs(precedent.order)) == 0);
  Rings& rings = by_order_[precedent.order];
  if (precedent.wins) {
    rings.winners.add(precedent.edges);
  } else {
    rings.losers.add(all_pairs(precedent.order) & ~precedent.edges);
  }
}

std::optional<Precedent> RecentPrecedents::find(EdgeSet edges, int order) {
  const Rings& rings = by_order_[order];
  const EdgeSet all = all_pairs(order);
  for (int age = 0; age < std::max(rings.winners.pages(), rings.losers.pages()); ++age) {
    Precedent found;
    if (const auto winner = rings.winners.find(all & ~edges, age)) {
      found = {*winner, order, true};
    } else if (const auto lacking = rings.losers.find(edges, age)) {
      found = {all & ~*lacking, order, false};
    } else {
      continue;
    }
    assert(found.settles(edges));
    if (age > 0) add(found);
    return found;
  }
  return std::nullopt;
}

std::optional<Precedent> RecentPrecedents::find_cycle(EdgeSet edges, int order) const {
  const auto cycle = by_order_[order].cycles.find(all_pairs(order) & ~edges, 0);
  if (!cycle) return std::nullopt;
  return Precedent{*cycle, order, true};
}

}  // namespace snakeg
