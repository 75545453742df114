// Collections of edge sets, searched 512 at a time for one that avoids given pairs.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "graph/edge_set.hpp"

namespace snakeg {

/// Stored by pair: a row has one bit for each set, telling whether the set has that pair.
class EdgeSetPage {
 public:
  static constexpr int kSets = 512;
  struct alignas(64) Row {
    std::array<std::uint64_t, kSets / 64> words;
  };

  EdgeSetPage() { vacant_.words.fill(~std::uint64_t{0}); }

  /// Fills a slot, which is empty at first, by naming the pairs that change.
  void change(int slot, EdgeSet pairs);
  [[nodiscard]] EdgeSet at(int slot) const;
  /// The number of sets that have a pair.
  [[nodiscard]] int holders(int pair) const;
  /// The last slot whose set has none of the pairs, or -1.
  [[nodiscard]] int find(EdgeSet barred) const;

 private:
  std::array<Row, pair_count(kMaxEdgeSetOrder)> rows_{};
  Row vacant_;
};

/// The latest few sets.
class EdgeSetRing {
 public:
  explicit EdgeSetRing(int pages) : most_pages_(pages) {}

  /// Takes the place of the oldest set when the ring is full.
  void add(EdgeSet edges);

  /// A set with none of the pairs in `barred`, from the page that is `age` pages old.
  [[nodiscard]] std::optional<EdgeSet> find(EdgeSet barred, int age) const;
  [[nodiscard]] int pages() const { return static_cast<int>(pages_.size()); }

 private:
  struct Page {
    EdgeSetPage by_pair;
    std::array<EdgeSet, EdgeSetPage::kSets> sets{};
  };

  int most_pages_;
  std::vector<Page> pages_;
  int newest_ = -1;
  int on_newest_ = EdgeSetPage::kSets;
};

/// Any number of sets. A full page is split into the sets with some pair and those without, so a
/// search that bars the pair passes one half by.
class EdgeSetTree {
 public:
  void add(EdgeSet edges);
  [[nodiscard]] std::optional<EdgeSet> find(EdgeSet barred) const {
    return nodes_.empty() ? std::nullopt : find(barred, 0);
  }
  [[nodiscard]] std::size_t bytes() const { return (nodes_.size() + 1) / 2 * sizeof(EdgeSetPage); }

 private:
  struct Node {
    /// The pairs that all sets below have, and those that any has.
    EdgeSet in_all = ~EdgeSet{0};
    EdgeSet in_any = 0;
    /// Null once it is split.
    std::unique_ptr<EdgeSetPage> page = std::make_unique<EdgeSetPage>();
    int sets = 0;
    int pair = 0;
    /// The node of the sets without that pair. The next has those with it.
    std::size_t halves = 0;
  };

  void add(EdgeSet edges, std::size_t at);
  void split(std::size_t at);
  [[nodiscard]] std::optional<EdgeSet> find(EdgeSet barred, std::size_t at) const;

  std::vector<Node> nodes_;
};

}  // namespace snakeg
