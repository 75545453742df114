#include "game/rules.hpp"

#include "game/bits.hpp"
#include "game/reference.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

TEST(Rules, OnlyTheWeakGameAndDoubleEdgesLetAShortSnakeTurnRound) {
  Graph path = graph_from(3, {{0, 1}, {1, 2}});
  EXPECT_EQ(Rules(path, Game::strong).moves({0, 1}), 0);
  EXPECT_EQ(Rules(path, Game::weak).moves({0, 1}), bit(1));
  path.double_edge(0, 1);
  EXPECT_EQ(Rules(path, Game::strong).moves({0, 1}), bit(1));
  EXPECT_EQ(Rules(path, Game::strong).moves({2, 1}), 0);
}

TEST(Rules, TheHeadMayFollowTheTailButNotEnterTheBody) {
  const Rules rules(Graph::from_graph6("D~{"), Game::strong);
  EXPECT_EQ(rules.moves({0, 1, 2, 3}), bit(3) | bit(4));
  EXPECT_EQ(rules.apples({0, 1, 2}), bit(3) | bit(4));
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
