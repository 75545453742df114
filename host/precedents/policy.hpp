// When it pays to search the shared index and to widen a precedent, and how far to widen it.
//
// Both are wasted on input whose graphs are unrelated. So one thread keeps an account: a match
// earns credit, a failed search or a solve for the sake of widening spends it, and while there is
// none, only the cheap look-up among recent precedents goes on. A census of all graphs needs no
// account, since it meets every graph that a precedent settles. The policy also infers the class of
// the input, from the graphs that become precedents. A loser is widened only within that class,
// because in a stream of sparse graphs a denser loser would cost far more to solve than all that it
// settles. Nothing here can change a verdict.
#pragma once

#include <algorithm>
#include <cstdint>

#include "graph/edge_walk.hpp"
#include "graph/graph_class.hpp"
#include "precedents/precedent.hpp"
#include "tuning/precedents.hpp"

namespace snakeg {

/// What a census knows of its graphs in advance.
struct ExpectedInput {
  /// Whether every minimal winner, or every maximal loser, is going to come up and be tested.
  bool tests_minimal = false;
  bool tests_maximal = false;
  int most_edges = kEdgeLimit;
  /// Whether it is of all graphs of its order, and not of a class.
  bool has_every_graph = false;
};

class PrecedentPolicy {
 public:
  void expect(const ExpectedInput& input) { input_ = input; }
  void note_recent_match() { earn(tuning::kGainOfMatch); }
  void note_index_search(bool matched) {
    const int gain = class_.is_sparse() ? tuning::kGainOfSparseMatch : tuning::kGainOfMatch;
    earn(matched ? gain : -tuning::kCostOfFailedSearch);
  }
  /// A graph of the input has had to go to the engine.
  void note_miss() { earn(tuning::kGainOfMiss); }
  /// A trial of a widening has had to go to the engine.
  void note_solved_trial() { earn(-tuning::kCostOfSolve); }
  /// A graph of the input has become a precedent.
  void note_precedent(const Graph& graph) { class_.widen_to(graph); }

  [[nodiscard]] bool searches_index() const { return pays(); }
  [[nodiscard]] bool widens_solved_graphs() const { return pays(); }
  /// In a sparse class it is quicker to apply a theorem again than to widen what it has decided.
  [[nodiscard]] bool widens_losers_by_theorem() const { return pays() && !class_.is_sparse(); }

  /// A census of all graphs would otherwise have to solve each loser past the limit by itself.
  [[nodiscard]] bool limits_states_of_trials() const { return !input_.has_every_graph; }

  /// Once the engine has rejected one change, the later ones are likely to fail too, and what they
  /// would show may never be needed. It is needed where such a graph is going to be tested for
  /// being minimal or maximal. And in a sparse class, solves are cheap.
  [[nodiscard]] StoppingRule stopping_rule(const Precedent& from) const {
    const bool is_tested = from.wins ? input_.tests_minimal : input_.tests_maximal;
    return is_tested || from.is_weak_only || class_.is_sparse() ? StoppingRule{}
                                                                : StoppingRule{.rejected = 1};
  }
  [[nodiscard]] bool may_add(const Graph& loser, Edge edge) const {
    return loser.edge_count() < tuning::most_edges_of_loser(loser.order(), input_.most_edges) &&
           class_.admits(loser, edge);
  }
  /// A winner with one edge less mostly loses, and so, in a sparse class, does a loser with one
  /// edge more.
  [[nodiscard]] Expected expected_of_trial(bool from_winner) const {
    return from_winner || class_.is_sparse() ? Expected::loss : Expected::either;
  }

 private:
  [[nodiscard]] bool pays() const { return credit_ > 0 || input_.has_every_graph; }
  void earn(int credit) { credit_ = std::min(credit_ + credit, tuning::kMostCredit); }

  GraphClass class_ = GraphClass::narrowest();
  std::int64_t credit_ = tuning::kFirstCredit;
  ExpectedInput input_;
};

}  // namespace snakeg
