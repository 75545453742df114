// The precedents that one thread has used or found last, as they are labelled. Graphs that follow
// each other in geng's output differ in a few edges, so most are settled here, with no relabelling.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "precedents/edge_set_page.hpp"
#include "precedents/precedent.hpp"
#include "tuning/precedents.hpp"

namespace snakeg {

/// A ring buffer of pages, in which a new set replaces the oldest.
class EdgeSetRing {
 public:
  explicit EdgeSetRing(int pages) : most_pages_(pages) {}

  void add(EdgeSet edges);
  /// A set with none of the barred pairs, from the page that is `age` pages older than the newest.
  [[nodiscard]] std::optional<EdgeSet> find(EdgeSet barred, int age) const;
  [[nodiscard]] int pages() const { return static_cast<int>(pages_.size()); }

 private:
  int most_pages_;
  std::vector<EdgeSetPage> pages_;
  int newest_ = -1;
  int sets_on_newest_ = EdgeSetPage::kSets;
};

class RecentPrecedents {
 public:
  void add(const Precedent& precedent);
  /// Searches from the newest page to the oldest. What it finds on an old page it adds again, since
  /// the next graphs are likely to need that too.
  std::optional<Precedent> find(EdgeSet edges, int order);

  /// Hamilton cycles are many and cheap to find, so they are kept apart, where they evict nothing.
  void add_cycle(EdgeSet cycle, int order) { by_order_[order].cycles.add(cycle); }
  [[nodiscard]] std::optional<Precedent> find_cycle(EdgeSet edges, int order) const;

 private:
  struct Rings {
    EdgeSetRing cycles{1};
    EdgeSetRing winners{tuning::kRecentPages};
    /// The pairs that each loser lacks.
    EdgeSetRing losers{tuning::kRecentPages};
  };

  std::array<Rings, kMaxEdgeSetOrder + 1> by_order_;
};

}  // namespace snakeg
