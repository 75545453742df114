// The best choices of both players, in real vertices.
#pragma once

#include <functional>
#include <memory>
#include <unordered_map>

#include "engine/value_table.hpp"
#include "solve/decider.hpp"

namespace snakeg {

/// The moves of the head, one after another.
using Moves = std::u8string;

class PerfectPlay {
 public:
  /// Lengths past `horizon` count as that. A large game holds the context's whole memory budget
  /// while it lasts, so this thread must not call an engine meanwhile. Throws Undecided, and so
  /// may every later call.
  PerfectPlay(SolverContext& context, const Graph& graph, int horizon, const Deadline& deadline);
  /// Looks only as far as it takes to play a lost game, or a won one, to its end. So it can follow
  /// a dense graph that is lost early.
  static PerfectPlay to_the_end(Decider& decider, const Graph& graph, const Deadline& deadline);
  /// The same, but on a large winner the snake keeps to a spanning subgraph that wins.
  static PerfectPlay for_one_game(Decider& decider, const Graph& graph, const Deadline& deadline);
  /// Against a person, whose time does not count: only making the table has a limit. A winner
  /// whose table is costly gets one of a spanning subgraph that wins.
  static PerfectPlay for_a_match(Decider& decider, const Graph& graph, bool plays_snake_from_start);
  /// Whether the table of a large graph is better done without, where shortcuts are allowed.
  static bool is_costly(const Options& options, const Graph& graph, int horizon = kMaxOrder);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] int order() const { return rules_.graph().order(); }

  /// The length that a snake can force while it awaits an apple.
  int value(const Snake& snake) { return entry(snake).value; }
  /// Both hold the snake to its value.
  int worst_apple(const Snake& snake) { return entry(snake).apple; }
  int worst_start();
  int score() { return order() == 0 ? 0 : value(Rules::start(worst_start())); }

  struct Plan {
    int value = 0;
    /// It ends on the apple. Empty if the snake cannot reach it.
    Moves route;
  };
  /// A shortest route among the best. Where a route that reaches the horizon and is nearly as short
  /// ends in a snake that is `preferred`, it gives that one.
  Plan plan(const Snake& snake, int apple, const std::function<bool(const Snake&)>& preferred = {});

  /// The twin-folded snakes of one length, and how many of them reach the horizon.
  ValueTable::Count count_level(int length);

 private:
  ValueTable::Entry entry(const Snake& snake);
  ValueTable tabulate(SolverContext& context);

  Rules rules_;
  int horizon_;
  Deadline deadline_;
  std::uint64_t steps_ = 0;
  std::shared_ptr<void> budget_held_;
  ValueTable table_;
  /// Lengths 1 and 2, where the games differ, are searched by the rules themselves.
  std::unordered_map<Snake, ValueTable::Entry> opening_;
};

}  // namespace snakeg
