// Collections of edge sets, searched 512 at a time for one that avoids given pairs.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "graph/edge_set.hpp"

namespace snakeg {

/// The sets are also stored by pair: a row has one bit for each set, telling whether it has that
/// pair.
class EdgeSetPage {
 public:
  static constexpr int kSets = 512;
  struct alignas(64) Row {
    std::array<std::uint64_t, kSets / 64> words;
  };

  EdgeSetPage() { vacant_.words.fill(~std::uint64_t{0}); }

  void put(int slot, EdgeSet edges);
  [[nodiscard]] EdgeSet at(int slot) const { return sets_[slot]; }
  /// The last slot whose set has none of the pairs, or -1.
  [[nodiscard]] int find(EdgeSet barred) const;

 private:
  std::array<Row, 8 * sizeof(EdgeSet)> rows_{};
  Row vacant_;
  std::array<EdgeSet, kSets> sets_{};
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
  int most_pages_;
  std::vector<EdgeSetPage> pages_;
  int newest_ = -1;
  int on_newest_ = EdgeSetPage::kSets;
};

/// Any number of sets. A full page is split into the sets with some pair and those without, so a
/// search that bars the pair passes one half by.
class EdgeSetTree {
 public:
  /// Any clock that does not run backward.
  using Time = std::uint64_t;

  void add(EdgeSet edges, Time now);
  /// Threads may call it side by side.
  [[nodiscard]] std::optional<EdgeSet> find(EdgeSet barred, Time now) const;
  /// Keeps only the sets that have been added or found since then.
  void forget_before(Time horizon);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return (nodes_.size() + 1) / 2 * sizeof(Leaf); }

 private:
  struct Leaf {
    EdgeSetPage page;
    int sets = 0;
    std::array<std::atomic<Time>, EdgeSetPage::kSets> last_use{};
  };
  struct alignas(64) Node {
    /// The pairs that all sets below have, and those that any has.
    EdgeSet in_all = ~EdgeSet{0};
    EdgeSet in_any = 0;
    /// The pair by which it is split, or none.
    EdgeSet pair = 0;
    /// The node of the sets without that pair. The next has those with it.
    std::uint32_t halves = 0;
    std::unique_ptr<Leaf> leaf = std::make_unique<Leaf>();
  };

  void add(EdgeSet edges, Time now, std::size_t at);
  void split(std::size_t at);

  std::vector<Node> nodes_;
  std::size_t size_ = 0;
};

}  // namespace snakeg
