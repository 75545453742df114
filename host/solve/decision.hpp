// What is asked about a graph, and the answer, whichever method gives it.
#pragma once

#include <optional>

#include "graph/cycles/cycle_query.hpp"
#include "patterns/cycle_patrol.hpp"
#include "patterns/pattern_induction.hpp"
#include "solve/few_switches.hpp"
#include "system/deadline.hpp"

namespace snakeg {

/// The kinds of method that can decide a graph. decider.cpp has the list of them.
enum class Method : std::uint8_t {
  none,
  theorem,
  precedent,
  few_switches,
  subgraph,
  supergraph,
  patterns,
  endgame,
  dense
};

/// Whether a method plays the game itself, where the others look only at the graph's shape.
constexpr bool is_search(Method method) { return method >= Method::few_switches; }

/// What a verdict rests on. A method fills in the part that it has found, if any.
struct Witness {
  /// A spanning subgraph that wins.
  std::optional<Graph> subgraph;
  /// A graph with more edges, whose barren levels show the loss. It need not lose itself.
  std::optional<Graph> supergraph;
  /// A scattering set, or the two hinges.
  Vertices separator;
  /// The game with few switches that the snake wins.
  std::optional<SwitchGame> switch_game;
  /// The patterns of each level, down to one that has none.
  std::optional<PatternInduction> patterns;
  /// A whole strategy, on a few cycles.
  std::optional<CyclePatrol> patrol;
};

/// Can the snake force this length from every start?
struct Goal {
  /// At least 1. The order, or anything more, asks whether the graph is winnable.
  int length = kVertexLimit;
  double seconds = kNoTimeLimit;
  /// The methods that may answer: theorems and precedents, and a search of the game itself.
  bool by_shortcuts = true;
  bool by_search = true;
  /// Whether the graph, once decided, may be widened and kept as a precedent.
  bool sets_precedent = true;
  /// With Found::no the caller vouches that the graph is 2-connected and has no Hamilton cycle.
  Found hamiltonian = Found::unknown;
  /// Only the first round of methods is tried. A large graph then gets a fraction of a second, and
  /// may stay undecided with no limit met.
  bool is_quick = false;
  /// Whether the searches go on until the time is spent, if that is limited and no method is left.
  bool persists = true;
  /// A GPU has played the first game with few switches, and the snake has lost it.
  bool has_lost_first_switch_game = false;
  /// Is filled in, unless it is null. The graph must then be decided by `Decider::decide`.
  Witness* witness = nullptr;
};

/// For a graph that shortcuts have left open, and that no other graph is likely to resemble.
constexpr Goal by_search_alone(double seconds, int length = kVertexLimit) {
  return {.length = length,
          .seconds = seconds,
          .by_shortcuts = false,
          .sets_precedent = false,
          .persists = false};
}

/// What is wanted besides the verdicts.
struct Questions {
  /// The game of `score`, `minimal` and `maximal`.
  Game game = Game::strong;
  bool score = false;
  bool minimal = false;
  /// For those who ask for `minimal` in the strong game, and want it in both.
  bool weakly_minimal = false;
  bool maximal = false;
  bool weakly_maximal = false;

  static Questions of(const Options& options) {
    return {options.game, options.score, options.minimal};
  }
};
inline constexpr Questions kMinimalInBothGames{.minimal = true, .weakly_minimal = true};

/// The verdicts are those of the goal.
struct Decision : Result {
  /// The method that gave the verdicts, or Method::none while there are none.
  Method method = Method::none;
  /// What is left of the goal's time.
  double seconds_left = kNoTimeLimit;
  /// No snake is longer than this, unless it is the goal.
  int longest = kVertexLimit;
  /// The length of the empty level or of the patrol, or the lower of the two barren levels of a
  /// supergraph.
  int deciding_length = 0;
  /// It is known to be neither minimal nor maximal, in either game.
  bool has_slack = false;
  std::optional<bool> weakly_minimal;
  std::optional<bool> maximal;
  std::optional<bool> weakly_maximal;

  /// Empty if the graph is undecided in that game.
  [[nodiscard]] std::optional<bool> has_verdict(Game game, Verdict wanted) const {
    if (verdict(game) == Verdict::undecided) return std::nullopt;
    return verdict(game) == wanted;
  }
  /// True if it wins both games, false if it loses both, and otherwise empty.
  [[nodiscard]] std::optional<bool> wins_both_games() const {
    return strong == weak ? has_verdict(Game::strong, Verdict::win) : std::nullopt;
  }
  [[nodiscard]] bool is_weak_only() const {
    return strong == Verdict::loss && weak == Verdict::win;
  }

  /// Takes over the limit that a step on the way has met.
  void note_limit(const Result& step) {
    limit = step.limit;
    estimated_states = step.estimated_states;
    estimated_bytes = step.estimated_bytes;
    tried = step.tried;
  }
};

/// One step towards a score, or towards being minimal or maximal.
struct Query {
  Graph graph;
  Goal goal;
};

}  // namespace snakeg
