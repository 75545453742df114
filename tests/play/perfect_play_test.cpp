#include "play/perfect_play.hpp"

#include "game/reference.hpp"
#include "play/game_line.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

/// Calls `check(solver, graph, reference)` on seeded graphs and multigraphs, in both games.
template <class Check>
void on_small_boards(const Check& check) {
  Random random = seeded(8);
  for (const Game game : {Game::strong, Game::weak}) {
    SolverContext context({.game = game, .threads = 1});
    Decider decider(context);
    for (int round = 0; round < (kSanitized ? 20 : 80); ++round) {
      Graph graph = round % 3 == 0 ? random_graph(random, 1 + round % 7, 0.5)
                                   : random_sparse_graph(random, 3 + round % 6, round % 5);
      if (round % 4 == 0) graph = randomly_doubled(random, graph);
      SCOPED_TRACE(graph.graph6());
      Reference reference(graph, game);
      check(decider, graph, reference);
    }
  }
}

void expect_values_below(const Snake& snake, PerfectPlay& play, Reference& reference) {
  ASSERT_EQ(play.value(snake), reference.value(snake));
  const Moves apples = play.rules().apples(snake);
  if (apples.empty()) return;
  EXPECT_EQ(reference.value(snake, play.worst_apple(snake)), reference.value(snake));
  for (const int apple : apples) {
    EXPECT_EQ(play.plan(snake, apple).value, reference.value(snake, apple));
    if (!play.rules().may_move(snake, apple)) continue;
    expect_values_below(Rules::after(snake, apple, apple), play, reference);
  }
}

TEST(PerfectPlay, HasTheValuesOfTheLiteralRules) {
  on_small_boards([](Decider& decider, const Graph& graph, Reference& reference) {
    PerfectPlay play(decider.context(), graph, graph.order(), {});
    for (int v = 0; v < graph.order(); ++v) expect_values_below(Rules::start(v), play, reference);
  });
}

TEST(PerfectPlay, ALineIsLegalAndEndsAtTheScore) {
  on_small_boards([](Decider& decider, const Graph& graph, Reference& reference) {
    const GameLine line = perfect_line(decider, graph, {});
    const Rules rules(graph, decider.options().game);
    Snake snake = line.turns.empty() ? line.last : line.turns[0].snake;
    for (const Turn& turn : line.turns) {
      ASSERT_TRUE(turn.snake == snake && !covers(snake, turn.apple));
      for (const int move : turn.route) {
        ASSERT_TRUE(rules.may_move(snake, move));
        snake = Rules::after(snake, move, turn.apple);
      }
    }
    EXPECT_EQ(snake.size(), reference.score());
    EXPECT_EQ(line.ending == Ending::covered, reference.winnable());
    EXPECT_TRUE(line.ending != Ending::stuck || rules.moves(snake).empty());
  });
}

using Explain = ShellTest;

TEST_F(Explain, ALossHasItsStartsLevelsAndFatalApple) {
  EXPECT_THAT(
      output("snakeg family theta 2 2 1 | snakeg explain"),
      AllOf(HasSubstr("is unwinnable in the strong game"), HasSubstr("Its score is 6"),
            HasSubstr("0 (6) 1 (6)"), HasSubstr("5         36         20"), HasSubstr("is fatal")));
  EXPECT_THAT(output("snakeg explain --json --graph Bg"),
              AllOf(HasSubstr(R"("losing_starts":[0,1,2])"), HasSubstr(R"("ending":"stuck")")));
}

TEST_F(Explain, AWinHasItsCycleOrSubgraphInTheUsersNames) {
  EXPECT_THAT(output("snakeg explain --graph 'x-y y-z z-x'"), HasSubstr("apple: x y z\n"));
  EXPECT_THAT(output("snakeg family psi 2 2 | snakeg explain"), HasSubstr("a spanning subgraph"));
}

using Play = ShellTest;

TEST_F(Play, FollowingTheHintsGivesPerfectPlay) {
  // Each hint is asked for by playing the game so far again.
  const auto ending = [&](std::string_view graph6, const std::string& side) {
    const std::string command =
        "snakeg play --as " + side + " --graph '" + std::string(graph6) + "'";
    for (std::string moves;;) {
      const std::string said = output(command, moves + "hint\n");
      const std::size_t hint = said.find("Hint: ");
      if (hint == std::string::npos) return split(said).back();
      moves += said.substr(hint + 6, said.find('.', hint) - hint - 6) + "\n";
    }
  };
  EXPECT_EQ(ending(kTheta222, "snake"), "The snake covers the graph. The snake wins.");
  EXPECT_EQ(ending(kTheta222, "adversary"), "The snake covers the graph. The snake wins.");
  EXPECT_THAT(ending(kTheta221, "adversary"), HasSubstr("at length 6 of 7. The adversary wins."));
}

TEST_F(Play, BeginsFromAGivenPositionAndUndoes) {
  const std::string command = "snakeg play --graph 'a-b b-c c-d d-a' --snake b,a --apple d";
  const std::string said = output(command, "c\nundo\nundo\nquit\nc\n");
  EXPECT_THAT(said, HasSubstr("Snake, head first: c b (length 2 of 4). Apple: d.\nLegal moves: d\n"
                              "Your last choice is undone.\n"
                              "Snake, head first: b a (length 2 of 4). Apple: d.\nLegal moves: c\n"
                              "There is nothing to undo.\n"));
  EXPECT_THAT(said, ::testing::EndsWith("Legal moves: c\nThe game is left unfinished.\n"));
  EXPECT_THAT(output(command + " --game weak"), HasSubstr("Legal moves: a c\n"));
  EXPECT_THAT(refusal(command, 1, "c\na\n"), HasSubstr("standard input:2: 'a' is not legal here"));
}

TEST_F(Play, ARepeatLosesOnlyWhereTheAppleIsOutOfReach) {
  const std::string shuttle = "1 0 1 0\n";
  EXPECT_THAT(output("snakeg play --graph Bg --snake 0 --apple 2", shuttle),
              HasSubstr("unfinished"));
  EXPECT_THAT(output("snakeg play --graph B_ --snake 0 --apple 2", shuttle),
              HasSubstr("repeats a position"));
}

TEST_F(Play, RefusesAPositionThatCannotAriseAndABoardPastTheLimits) {
  EXPECT_THAT(refusal("snakeg play --graph Bg --snake 0,2", 2), HasSubstr("no edge joins 0 and 2"));
  EXPECT_THAT(refusal("snakeg play --graph Bg --snake 0,1 --apple 1", 2), HasSubstr("covers '1'"));
  EXPECT_THAT(refusal("snakeg play --graph Bg --graph Bw"), HasSubstr("a second graph"));
  must("snakeg family grid 8 8 > grid");
  EXPECT_THAT(refusal("snakeg play grid --memory 64M --no-shortcuts", 3), HasSubstr("undecided"));
  EXPECT_THAT(output("snakeg play grid --memory 64M --as adversary", "0 63\n"),
              HasSubstr("63, and eats"));
}

}  // namespace
}  // namespace snakeg
