#include "game/rules.hpp"

#include "game/reference.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

TEST(Rules, OnlyTheWeakGameAndDoubleEdgesLetAShortSnakeTurnRound) {
  Graph path = graph_from(3, {{0, 1}, {1, 2}});
  EXPECT_TRUE(Rules(path, Game::strong).moves({0, 1}).empty());
  EXPECT_TRUE(Rules(path, Game::weak).moves({0, 1}) == Moves{1});
  path.double_edge(0, 1);
  EXPECT_TRUE(Rules(path, Game::strong).moves({0, 1}) == Moves{1});
  EXPECT_TRUE(Rules(path, Game::strong).moves({2, 1}).empty());
}

TEST(Rules, TheHeadMayFollowTheTailButNotEnterTheBody) {
  const Rules rules(Graph::from_graph6("D~{"), Game::strong);
  EXPECT_TRUE(rules.moves({0, 1, 2, 3}) == Moves({3, 4}));
  EXPECT_TRUE(rules.apples({0, 1, 2}) == Moves({3, 4}));
}

TEST(Rules, TheTailStaysOnlyWhenTheSnakeEats) {
  EXPECT_TRUE(Rules::after({1, 2}, 0, 0) == Snake({0, 1, 2}));
  EXPECT_TRUE(Rules::after({1, 2}, 0, 3) == Snake({0, 1}));
}

TEST(Reference, EndlessPlayLoses) {
  // The snake can circle a triangle for ever, but the apple is in the other component.
  EXPECT_EQ(Reference(graph_from(4, {{0, 1}, {1, 2}, {2, 0}}), Game::weak).value({0, 1, 2}, 3), 3);
}

TEST(Reference, GivesTheKnownAnswers) {
  int checked = 0;
  for (const auto& row : known_rows("all-to-8.tsv")) {
    const Graph graph = Graph::from_graph6(row.at("graph6"));
    if (graph.order() > (kSanitized ? 5 : 6)) continue;
    EXPECT_EQ(Reference(graph, Game::strong).score(), std::stoi(row.at("score"))) << graph.graph6();
    EXPECT_EQ(Reference(graph, Game::weak).winnable(), row.at("weak") == "1") << graph.graph6();
    ++checked;
  }
  EXPECT_EQ(checked, kSanitized ? 52 : 208);
}

}  // namespace
}  // namespace snakeg
