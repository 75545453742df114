// The latest few thousand edge sets, searched 512 at a time for one that avoids given pairs.
// A page is stored by pair: a row has one bit for each set, telling whether the set has that pair.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "graph/edge_set.hpp"

namespace snakeg {

class EdgeSetIndex {
 public:
  static constexpr int kPairs = pair_count(kMaxEdgeSetOrder);
  static constexpr int kSetsOnPage = 512;
  struct alignas(64) Row {
    std::array<std::uint64_t, kSetsOnPage / 64> words;
  };

  explicit EdgeSetIndex(int pages) : most_pages_(pages) {}

  /// Takes the place of the oldest set when the index is full.
  void add(EdgeSet edges);

  /// A set with none of the pairs in `barred`, from the page that is `age` pages old.
  [[nodiscard]] std::optional<EdgeSet> find(EdgeSet barred, int age) const;
  [[nodiscard]] int pages() const { return static_cast<int>(pages_.size()); }

 private:
  struct Page {
    std::array<Row, kPairs> rows{};
    std::array<EdgeSet, kSetsOnPage> sets{};
    Row vacant;
  };

  int most_pages_;
  std::vector<Page> pages_;
  int newest_ = -1;
  int on_newest_ = kSetsOnPage;
};

}  // namespace snakeg
