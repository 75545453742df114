// The precedents that one thread has used or found last, as they are labelled. Graphs that follow
// each other in geng's output differ in a few edges, so most are settled here, with no relabelling.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "precedents/edge_set_page.hpp"
#include "precedents/precedent.hpp"
#include "tuning/precedents.hpp"

namespace snakeg {

/// A ring buffer of pages, in which a new set replaces the oldest.
template <class Set>
class EdgeSetRing {
 public:
  explicit EdgeSetRing(int pages) : most_pages_(pages) {}

  void add(const Set& set) {
    if (sets_on_newest_ == kSetsPerPage) {
      sets_on_newest_ = 0;
      newest_ = (newest_ + 1) % most_pages_;
      if (newest_ == pages()) pages_.emplace_back();
    }
    Page& page = pages_[newest_];
    const int slot = sets_on_newest_++;
    page.rows.toggle(slot, std::exchange(page.sets[slot], set) ^ set);
  }
  /// A set with none of the barred pairs, from the page that is `age` pages older than the newest.
  [[nodiscard]] const Set* find(const BarredPairs& barred, int age) const {
    if (age >= pages()) return nullptr;
    const Page& page = pages_[age <= newest_ ? newest_ - age : newest_ - age + pages()];
    PageRow found;
    return page.rows.find(barred, found) ? &page.sets[found.last()] : nullptr;
  }
  [[nodiscard]] int pages() const { return static_cast<int>(pages_.size()); }

 private:
  struct Page {
    EdgeSetPage<Set> rows;
    /// To read a set from the rows would take longer than to find it.
    std::array<Set, kSetsPerPage> sets{};
  };

  int most_pages_;
  std::vector<Page> pages_;
  int newest_ = -1;
  int sets_on_newest_ = kSetsPerPage;
};

template <class Set>
class RecentPrecedents {
 public:
  using Kept = PrecedentIn<Set>;

  void add(const Kept& precedent) {
    Rings& rings = by_order_[precedent.order];
    if (precedent.wins) {
      rings.winners.add(precedent.edges);
    } else {
      rings.losers.add(all_pairs<Set>(precedent.order) & ~precedent.edges);
    }
  }
  /// Searches from the newest page to the oldest. What it finds on an old page it adds again, since
  /// the next graphs are likely to need that too.
  std::optional<Kept> find(const Set& edges, int order) {
    const Rings& rings = by_order_[order];
    const Set all = all_pairs<Set>(order);
    const BarredPairs absent(all & ~edges);
    std::optional<BarredPairs> present;
    for (int age = 0; age < std::max(rings.winners.pages(), rings.losers.pages()); ++age) {
      Kept found;
      if (const Set* winner = rings.winners.find(absent, age)) {
        found = {*winner, order, true};
      } else {
        if (!present) present.emplace(edges);
        const Set* lacking = rings.losers.find(*present, age);
        if (lacking == nullptr) continue;
        found = {all & ~*lacking, order, false};
      }
      assert(found.settles(edges));
      if (age > 0) add(found);
      return found;
    }
    return std::nullopt;
  }

  /// Hamilton cycles are many and cheap to find, so they are kept apart, where they evict nothing.
  void add_cycle(const Set& cycle, int order) { by_order_[order].cycles.add(cycle); }
  [[nodiscard]] std::optional<Kept> find_cycle(const Set& edges, int order) const {
    const BarredPairs absent(all_pairs<Set>(order) & ~edges);
    const Set* cycle = by_order_[order].cycles.find(absent, 0);
    if (cycle == nullptr) return std::nullopt;
    return Kept{*cycle, order, true};
  }

 private:
  struct Rings {
    EdgeSetRing<Set> cycles{1};
    EdgeSetRing<Set> winners{tuning::kRecentPages};
    /// The pairs that each loser lacks.
    EdgeSetRing<Set> losers{tuning::kRecentPages};
  };

  std::array<Rings, kMaxPrecedentOrder + 1> by_order_;
};

}  // namespace snakeg
