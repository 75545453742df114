// Checks the border that a census lists: its minimal winners and its maximal losers.
//
// More edges never hurt the snake. So once each listed graph is known to have its listed verdict, a
// graph wins if it contains a listed winner, and loses if a listed loser contains it. The listed
// verdicts are checked by a plain search. A listed winner is minimal if, without any one edge, it
// lies in a listed loser, and likewise a loser is maximal. And if every graph of the order is
// settled by some listed one, the lists are complete: a minimal winner that they lacked would
// contain no listed winner. Each inclusion is proposed by the Finder, and then tested here edge by
// edge.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "census_lists.hpp"
#include "finder.hpp"

namespace snakeg::verifier {

/// Each call throws Rejected, with the graph that shows the fault.
class BorderCheck {
 public:
  BorderCheck(const std::string& folder, int order);

  /// Of each `modulus` listed graphs, checks one: its verdict, and that it is minimal or maximal.
  void check_listed(std::size_t residue, std::size_t modulus);
  /// How many those are. The residue must be below the modulus.
  [[nodiscard]] std::size_t listed_in_part(std::size_t residue, std::size_t modulus) const;
  /// The games that a graph wins, if the listed verdicts are right.
  unsigned games_won_by(const Edges& edges);

  /// The minimal winners of the strong and the weak game, the maximal losers likewise, and the
  /// graphs that win the weak game alone.
  std::vector<GraphList> lists;

 private:
  /// A listed graph under some labelling.
  struct Copy {
    [[nodiscard]] bool settles(const Edges& graph) const {
      return (wins ? edges & ~graph : graph & ~edges).none();
    }
    Edges edges;
    bool wins;
    unsigned games;
    std::size_t listed;
  };

  const Copy& settle(const Edges& edges, unsigned game);
  void check_verdict(const Listed& listed) const;
  void check_extreme(const Listed& listed);
  [[noreturn]] void reject_unsettled(SmallGraph graph, unsigned game) const;
  [[nodiscard]] const std::string& file_of(bool wins, unsigned games) const;

  int order_;
  std::vector<Listed> border_;
  std::optional<Finder> finder_;
  /// Graphs in a row differ little, so the latest copies settle most.
  std::vector<Copy> recent_;
};

}  // namespace snakeg::verifier
