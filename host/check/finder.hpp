// Proposes a listed graph that settles a given one. Every proposal is checked, so a referee need
// not read this: a fault here could reject a census, and could never pass one.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "small_graph.hpp"

namespace snakeg::verifier {

/// A graph of the border, with the games in which it is listed as a winner, or else as a loser.
struct Listed {
  SmallGraph graph;
  bool wins;
  unsigned games;
};

class Finder {
 public:
  struct Proposal {
    std::size_t listed;
    /// Makes a winner a subgraph of the given graph, or a loser a supergraph.
    Renaming names;
  };

  explicit Finder(const std::vector<Listed>& border);
  std::optional<Proposal> propose(const SmallGraph& graph, unsigned game);

 private:
  /// A listed graph with its vertices renamed to their places on a Hamilton path.
  struct Entry {
    /// A winner's edges, or the pairs that a loser lacks.
    Edges needs;
    std::uint32_t listed;
    Renaming places;
  };
  /// Entries, split in two by one pair wherever they are many.
  struct Tree {
    void add(const Entry& entry);
    [[nodiscard]] const Entry* avoiding(const Edges& barred, unsigned game,
                                        const std::vector<Listed>& border) const;
    Edges in_all = ~Edges();
    std::vector<Entry> entries;
    std::size_t pair = 0;
    std::vector<Tree> halves;
  };

  void add(std::size_t listed, const Renaming& places);
  std::optional<Proposal> try_all(const SmallGraph& graph, unsigned game);

  const std::vector<Listed>& border_;
  Tree winners_;
  Tree losers_;
  /// The listed graphs, with those first that `try_all` proposed last.
  std::vector<std::uint32_t> by_last_use_;
};

}  // namespace snakeg::verifier
