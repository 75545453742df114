// Graphs by name, and the families behind them, against nauty's own constructions.
#include <fmt/format.h>

#include "support/shell.hpp"

namespace snakeg {
namespace {

using NamedGraphs = ShellTest;

TEST_F(NamedGraphs, AreWhatNautyMakes) {
  for (const auto& [name, option] :
       std::vector<std::pair<const char*, const char*>>{{"K5", "k5"},
                                                        {"K_1", "k1"},
                                                        {"complete 64", "k64"},
                                                        {"K2,4", "b2,4"},
                                                        {"K_{3,3}", "b3,3"},
                                                        {"C7", "c7"},
                                                        {"P3", "p3"},
                                                        {"5x5", "G-5,-5"},
                                                        {"3 \u00d7 4", "G-3,-4"},
                                                        {"grid 2 5", "G-2,-5"},
                                                        {"grid(2,5)", "G-2,-5"},
                                                        {"cylinder 3 5", "G-3,5"},
                                                        {"torus 3x4", "G3,4"},
                                                        {"Petersen", "P5,2"},
                                                        {"petersen graph", "P5,2"},
                                                        {"GP(29,2)", "P29,2"},
                                                        {"generalized Petersen 8 3", "P8,3"},
                                                        {"cube", "Q3"},
                                                        {"flower 5", "f5"},
                                                        {"flower snark J15", "f15"},
                                                        {"theta 2 2 1", "T3,3,2"},
                                                        {"king 2 2", "k4"}}) {
    EXPECT_EQ(output(fmt::format("snakeg convert --graph '{}' | nauty-labelg -q", name)),
              output(fmt::format("nauty-genspecialg -qg -{} | nauty-labelg -q", option)))
        << name;
  }
}

TEST_F(NamedGraphs, ChessBoardsHaveTheirKnownSizes) {
  EXPECT_EQ(output("snakeg solve --graph 'knight 8 8' --graph 'king 8 8' --graph 'knight 3 3' | "
                   "cut -f2,3,8 | tail -n 3"),
            "64\t168\tknight 8 8\n64\t210\tking 8 8\n9\t8\tknight 3 3\n");
  EXPECT_EQ(output("snakeg family flower 3..8 --names | cut -d' ' -f2"),
            "flower(3)\nflower(5)\nflower(7)\n");
}

TEST_F(NamedGraphs, AnUnknownNameGetsTheNearest) {
  for (const auto& [name, cause] : std::vector<std::pair<const char*, const char*>>{
           {"Petersn", "the nearest names are 'Petersen'"},
           {"flwer 5", "the nearest names are 'flower n'"},
           {"grid 5", "the nearest names are 'grid r c'"},
           {"K2,3,4", "no graph is called 'K2,3,4'"},
           {"Coxeter graph", "no graph is called"},
           {"Heawood", "no graph is called"},
           {"K5-e", "no graph has this name"},
           {"K6-C4", "no graph has this name"},
           {"K3x3", "no line has an edge"},
           {"K(5,2)", "Kneser"},
           {"K1001", "500000 edges"},
           {"129x129", "more than 16384 vertices"},
           {"K99999999999999999999", "99999"},
           {"C2", "there is no cycle(2)"},
           {"altman 9", "members, and not one"},
           {"IheA@GU", "graph6 too short"}}) {
    const Ran ran = run(fmt::format("snakeg solve --graph '{}'", name));
    EXPECT_EQ(ran.status, 1) << name;
    EXPECT_THAT(ran.err, ::testing::AllOf(::testing::StartsWith("snakeg: --graph:1: "),
                                          ::testing::HasSubstr(cause)));
  }
}

TEST_F(NamedGraphs, LeaveOtherTextsToTheReaders) {
  EXPECT_EQ(
      output(
          "snakeg convert --graph Cr --graph 'a b' --graph v1-v2 --graph 'a b, b c' --graph '0 1'"),
      "Cr\nA_\nA_\nBg\nA_\n");
  EXPECT_EQ(output("snakeg convert --graph 'b-a a-v7' --graph 'hub-rim rim-v1'"), "Bg\nBg\n");
  EXPECT_EQ(output("snakeg convert --graph 'flower-snark 3'"), output("snakeg convert --graph J3"));
  EXPECT_EQ(output("snakeg convert --format edges --graph K2,4"), "A_\n");
}

}  // namespace
}  // namespace snakeg
