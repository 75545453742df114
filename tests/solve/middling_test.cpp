// Graphs with many twins and graphs of middling density, on their whole way through the methods.
#include "graph/structure.hpp"
#include "play/explanation_text.hpp"
#include "proofs/certificates.hpp"
#include "solve/decider.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

/// Two cliques of 9 whose hinges are also joined by an edge, which no theorem covers.
Graph hinged_with_chord(std::string_view attachments) {
  const Graph graph = named(fmt::format("attached 9 12 {}", attachments));
  const auto hinges = as_hinged(graph, kLeastHingedPiece).value().hinges;
  return with_edge(graph, {hinges[0], hinges[1]});
}

Graph middling(std::size_t row) {
  return Graph::from_graph6(known_rows("middling.tsv").at(row).at("graph6"));
}

TEST(Middling, KnownVerdictsAreMatchedAndProved) {
  SolverContext context({.backend = Backend::cpu, .threads = 1});
  Decider decider(context);
  const auto rows = known_rows("middling.tsv");
  // These are one quick graph of each kind.
  std::vector<std::size_t> chosen = {10, 15, 30};
  if (!kSanitized) chosen.insert(chosen.end(), {18, 36});
  for (std::size_t row = 0; by_effort(false, false, true) && row < rows.size(); ++row) {
    if (rows[row].at("strong") != "?") chosen.push_back(row);
  }
  for (const std::size_t row : chosen) {
    const Checked result = checked(prove(decider, middling(row), {}, 1 << 24));
    ASSERT_TRUE(result.proved) << row << ": " << result.fault;
    EXPECT_EQ(result.proved->wins ? "win" : "loss", rows[row].at("strong")) << row;
  }
}

TEST(Middling, ASubgraphWithNoPatrolNearTheTopGoesToTheDenseEngine) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  SolverContext context({.backend = Backend::cpu, .threads = 1});
  Witness witness;
  const Decision decision = Decider(context).decide(middling(38), {.witness = &witness});
  ASSERT_EQ(decision.reason, Reason::subgraph);
  EXPECT_TRUE(is_subgraph(witness.subgraph.value(), middling(38)));
  const Result plain = solve(witness.subgraph.value(), {.threads = 1, .shortcuts = false});
  EXPECT_EQ(std::pair(plain.strong, plain.states), std::pair(Verdict::win, decision.states));
}

TEST(Middling, IsomorphicGraphsFareAlikeAndGetWitnessesInTheirOwnLabels) {
  SolverContext context({.backend = Backend::cpu, .threads = 1});
  Decider decider(context);
  Random random = seeded(29);
  for (const auto& [graph, reason] : {std::pair{middling(30), Reason::subgraph},
                                      {middling(8), Reason::supergraph},
                                      {middling(26), Reason::scattering_set},
                                      {hinged_with_chord("4 5 0 3 6 0"), Reason::few_switches}}) {
    const std::uint64_t states = decider.decide(graph, {}).states;
    for (int i = 0; i < (kSanitized ? 1 : 3); ++i) {
      const Graph other = relabelled(random, graph);
      const Decision decision = decider.decide(other, {});
      EXPECT_EQ(std::pair(decision.reason, decision.states), std::pair(reason, states));
      EXPECT_EQ(checked(prove(decider, other, {}, 1 << 24)).fault, "");
    }
  }
}

TEST(Middling, ABarrenPairInAWinningSupergraphIsALoss) {
  SolverContext context({.backend = Backend::cpu, .threads = 1});
  Decider decider(context);
  Witness witness;
  EXPECT_EQ(decider.decide(middling(8), {.witness = &witness}).weak, Verdict::loss);
  EXPECT_TRUE(is_subgraph(middling(8), witness.supergraph.value()));
  EXPECT_EQ(decider.decide(witness.supergraph.value(), {}).strong, Verdict::win);
}

TEST(Middling, GamesWithFewSwitchesGoToADeviceInBulkAndLosersComeBack) {
  const std::vector<Graph> graphs = {hinged_with_chord("4 5 0 3 6 0"),
                                     hinged_with_chord("4 4 0 3 6 0")};
  const std::vector<Result> on_cpu = solve(graphs, {.backend = Backend::cpu, .threads = 1});
  const std::vector<Result> on_device = solve(graphs, {.backend = Backend::kernels, .threads = 1});
  EXPECT_EQ(on_cpu[0].reason, Reason::few_switches);
  EXPECT_EQ(on_cpu[1].weak, Verdict::loss);
  for (const int i : {0, 1}) {
    EXPECT_EQ(std::tie(on_device[i].strong, on_device[i].reason, on_device[i].states),
              std::tie(on_cpu[i].strong, on_cpu[i].reason, on_cpu[i].states));
  }
}

TEST(Middling, AnExplanationTellsOfSwitchesAgainstTheRanking) {
  Explanation explanation{named("K4")};
  explanation.result.strong = explanation.result.weak = Verdict::win;
  explanation.result.reason = Reason::few_switches;
  explanation.witness.switch_game = {0, 4, {1, 3}};
  EXPECT_THAT(verdict_in_words(explanation, {}), HasSubstr("even if it passes directly"));
  explanation.witness.switch_game = {1, 4, {1, 3}};
  EXPECT_THAT(verdict_in_words(explanation, {}),
              HasSubstr("even if, but for 1 place along its body, it passes directly"));
}

using MiddlingCommands = ShellTest;

TEST_F(MiddlingCommands, ATimeLimitIsUsedUpAndTheMessageSaysWhatWasTried) {
  if (kSanitized) GTEST_SKIP() << "the first rounds alone would outlast the time limit";
  write("hard.g6", middling(28).graph6() + "\n");
  const std::string solve = "snakeg solve hard.g6 --threads 1 --memory 32M";
  EXPECT_THAT(refusal(solve, 3), AllOf(HasSubstr("(--memory); the theorems, sparse subgraphs"),
                                       HasSubstr("with --timeout the searches go on")));
  for (const char* more : {"", " --score"}) {
    EXPECT_THAT(refusal(solve + " --timeout 3" + more, 3),
                AllOf(HasSubstr("the time limit of 3 s ran out"), HasSubstr("more time may help")));
  }
}

TEST_F(MiddlingCommands, HingedGraphsOfAnySizeAreDecidedExplainedAndProved) {
  EXPECT_EQ(output("snakeg family -q attached 100 97..99 50 49 0 50 50 0 | snakeg prove -q | "
                   "snakeg-check -q | cut -f2,5 | xargs"),
            "n verdict 299 win 300 win 301 loss\n");
  EXPECT_EQ(
      output("snakeg family -q attached 20 18..19 10 10 0 10 10 0 --solve | cut -f5,9 | xargs"),
      "strong minimal win false win true\n");
  EXPECT_THAT(output("snakeg explain -q --graph 'attached 40 9 20 20 0 20 20 0'"),
              HasSubstr("Its hinges 0 1 are joined by a path"));
  EXPECT_THAT(
      output("snakeg prove -q --minimal --graph 'attached 12 11 6 6 0 6 6 0' | snakeg-check -q"),
      HasSubstr("win\ttrue"));
}

TEST_F(MiddlingCommands, ExplainNamesTheScatteringSet) {
  write("cut.g6", middling(15).graph6() + "\n");
  EXPECT_THAT(output("snakeg explain -q cut.g6 --timeout 1 || true"),
              HasSubstr("Without 0 1 2 it falls into 4 pieces."));
}

}  // namespace
}  // namespace snakeg
