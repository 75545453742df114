#include <fmt/format.h>

#include <set>

#include "families/built_in.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class FamilyCommand : public ShellTest {
 protected:
  /// Each row as its canonical graph6, its verdict and its minimality, as the known answers do.
  [[nodiscard]] std::multiset<std::string> solved(const std::string& arguments) const {
    const std::vector<std::string> rows =
        split(output("snakeg family -q --solve --canonical " + arguments +
                     R"( | awk 'NR > 1 { print $11, $5 == "win", $9 == "true" }')"));
    return {rows.begin(), rows.end()};
  }

  [[nodiscard]] std::string fault_in(const std::string& text) const {
    write("my.family", text);
    return refusal("snakeg family --template my.family m=2");
  }
};

std::multiset<std::string> known_members(bool numbered, int most_vertices) {
  std::multiset<std::string> rows;
  for (const auto& row : known_rows("families.tsv")) {
    if ((row.at("item") != "-") != numbered || std::stoi(row.at("n")) > most_vertices) continue;
    rows.insert(fmt::format("{} {} {}",
                            canonical_form(Graph::from_graph6(row.at("graph6"))).graph6(),
                            row.at("strong"), row.at("minimal")));
  }
  return rows;
}

TEST_F(FamilyCommand, GivesAltmansListWithTheKnownAnswers) {
  const int most = kSanitized ? 13 : 18;
  EXPECT_EQ(known_members(true, 18).size(), 174);
  EXPECT_EQ(solved(fmt::format("altman 3..{}", most)), known_members(true, most));
}

TEST_F(FamilyCommand, GivesKopinskysGraphsWithTheKnownAnswers) {
  const int most = kSanitized ? 13 : 18;
  EXPECT_THAT(solved(fmt::format("psi m=1..{} 'k=1..{}-2*m'", (most - 3) / 2, most - 2)),
              ::testing::IsSupersetOf(known_members(false, most)));
}

TEST_F(FamilyCommand, AgreesWithNautysOwnFamilies) {
  for (const auto& [ours, theirs] : {std::pair{"cycle 7", "-c7"},
                                     {"path 6", "-p6"},
                                     {"grid 3 5", "-G-3,-5"},
                                     {"bipartite 3 4", "-b3,4"},
                                     {"theta 2 3 1", "-T3,4,2"}}) {
    EXPECT_EQ(output(fmt::format("snakeg family {} | nauty-labelg -qg", ours)),
              output(fmt::format("nauty-genspecialg -q {} | nauty-labelg -qg", theirs)));
  }
}

TEST_F(FamilyCommand, HingedHasEachSpanningSubgraphOfPsiThatKeepsItsCliquesOnTheHinges) {
  EXPECT_EQ(output("snakeg family hinged 3 2 | nauty-labelg -q | sort | uniq -d"), "");
  EXPECT_EQ(output("snakeg family psi 3 2 | snakeg pick -q --in <(snakeg family hinged 3 2)"),
            output("snakeg family psi 3 2"));
  EXPECT_EQ(output("snakeg family altman 10 --names | grep hinged | "
                   "snakeg pick -q --not-in <(snakeg family hinged 3 2)"),
            "");
}

TEST_F(FamilyCommand, ATemplateOfFiveLinesGivesPsi) {
  write("my.family",
        "vertex s t\nclique A B = m\npath P = k  # the long way\njoin s t to A B\nchain s P t\n");
  EXPECT_EQ(output("snakeg family --template my.family m=2..6 k=1..m"),
            output("snakeg family psi m=2..6 k=1..m"));
  EXPECT_THAT(output("snakeg family --template my.family m=2..6 k=1..m --names | tail -n 1"),
              HasSubstr(" my(6,6)"));
}

TEST_F(FamilyCommand, AFaultInATemplateHasItsLine) {
  EXPECT_THAT(fault_in("vertex s\njoin s to Q\n"), HasSubstr("my.family:2: no part above"));
  EXPECT_THAT(fault_in("clique A = q\n"), HasSubstr("my.family:1: 'q' is not a parameter"));
  EXPECT_THAT(fault_in("path A = 9000*m\n"), HasSubstr("my.family:1: more than 16384 vertices"));
  EXPECT_THAT(fault_in("path A = m\njoin A[1] to A[3]\n"),
              HasSubstr(":2: 'A' has vertices 1 to 2"));
  EXPECT_THAT(fault_in("path A = m/(m-2)\n"), HasSubstr(":1: division by zero"));
  EXPECT_THAT(fault_in("version 2\n"), HasSubstr(":1: this snakeg reads templates of version 1"));
  EXPECT_THAT(refusal("snakeg family cycle 3..99999999", 2), HasSubstr("snakeg: "));
  EXPECT_THAT(refusal("snakeg family wheel 3", 2), HasSubstr("altman"));
}

TEST_F(FamilyCommand, ShortcutsDecideSixtyFourVertices) {
  must(R"(nauty-genspecialg -qg -k64 > big
          for family in 'cliques 32' 'bipartite 31 32' 'grid 8 8' 'grid 7 9' 'cycle 64' 'theta 1 1 60'
          do snakeg family $family >> big; done)");
  // An engine that ran would be out of memory.
  EXPECT_EQ(output("snakeg solve -q --memory 1M big | tail -n +2 | cut -f4,7 | xargs"),
            "win 0 win 0 win 0 win 0 win 0 win 0 win 0\n");
}

using Extremes = ShellTest;

TEST_F(Extremes, MinimizeAllGivesEveryMinimalGraphBelowTheCompleteGraph) {
  EXPECT_EQ(output("snakeg minimize -q --all --graph 'F~~~w' | nauty-labelg -q | LC_ALL=C sort"),
            read_text(source_path("results/census/7/minimal-strong.g6")));
}

TEST_F(Extremes, AreExtremeByTheLiteralRulesAndKeepTheLabels) {
  Random random = seeded(5);
  for (int round = 0; round < 12; ++round) {
    const Graph graph = random_sparse_graph(random, 6, round % 6);
    const Verdict verdict = literal_verdict(graph, Game::strong);
    const bool wins = verdict == Verdict::win;
    const std::string line =
        output(wins ? "snakeg minimize -q" : "snakeg maximize -q", graph.graph6());
    const Graph extreme = Graph::from_graph6(split(line).at(0));
    EXPECT_EQ(literal_verdict(extreme, Game::strong), verdict);
    for (const Edge edge : (wins ? extreme : complement(extreme)).edges()) {
      EXPECT_EQ(graph.adjacent(edge.u, edge.v), wins);
      const Graph beyond = wins ? without_edge(extreme, edge) : with_edge(extreme, edge);
      EXPECT_NE(literal_verdict(beyond, Game::strong), verdict) << graph.graph6();
    }
    EXPECT_THAT(refusal(wins ? "snakeg maximize" : "snakeg minimize", 1, graph.graph6()),
                HasSubstr("standard input:1: "));
  }
}

}  // namespace
}  // namespace snakeg
