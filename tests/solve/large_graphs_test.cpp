#include <fmt/format.h>

#include "diagnostics/samples.hpp"
#include "endgame/endgame.hpp"
#include "families/named_graphs.hpp"
#include "graph/structure.hpp"
#include "play/patrol.hpp"
#include "solve/extremes.hpp"
#include "solve/theorems.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

TEST(LargeGraphs, TheKnownVerdictsHoldUnderAnyLabelling) {
  Random random = seeded(16);
  for (const auto& row : known_rows("large.tsv")) {
    const Graph graph = relabelled(random, Graph::from_graph6(row.at("graph6")));
    if (kSanitized && graph.order() > 46) continue;
    EXPECT_EQ(solve(graph, {.memory = 64 << 20}).strong,
              row.at("strong") == "1" ? Verdict::win : Verdict::loss)
        << row.at("source");
  }
}

TEST(LargeGraphs, TheTheoremsAgreeWithTheEngineWhereCyclesAreFoundByEdges) {
  Random random = seeded(17);
  std::map<Reason, int> reasons;
  for (int round = 0; round < (kSanitized ? 300 : 1500); ++round) {
    const Graph graph = random_sparse_graph(random, 25 + round % 8, 6 + round % 7);
    Graph witness;
    const auto ruling = is_biconnected(graph) ? rule_by_theorems(graph, &witness) : std::nullopt;
    if (!ruling) continue;
    if (ruling->verdict == Verdict::win) {
      for (const auto [u, v] : witness.edges()) EXPECT_TRUE(graph.adjacent(u, v));
    }
    if (++reasons[ruling->reason] > (kSanitized ? 3 : 20)) continue;
    const Graph& tried = ruling->verdict == Verdict::win ? witness : graph;
    EXPECT_EQ(solve(tried, {.threads = 1, .shortcuts = false}).strong, ruling->verdict);
  }
  EXPECT_GT(reasons[Reason::hamilton_cycle], 0);
  EXPECT_GT(reasons[Reason::no_cycle_and_clique], 0);
}

TEST(LargeGraphs, ThreadsChangeNothingAndTakeTurnsWithTheMemory) {
  const Graph graph = graph_by_name("petersen 23 2").value().first;
  const auto run = [&](int threads, std::uint64_t memory) {
    SolverContext context({.threads = threads, .memory = memory});
    std::vector<std::uint64_t> states(threads);
    context.pool().run(threads, [&](WorkQueue& queue, int) {
      while (const auto item = queue.claim()) {
        const Deadline deadline;
        Allowance allowance(context.budget(), context.pool(), deadline);
        const auto endgame = solve_endgame(graph, {.fold = Fold::nothing}, allowance);
        states[*item] = endgame ? endgame->states : 0;
      }
    });
    EXPECT_TRUE(context.budget().try_take(context.budget().bytes()));
    return states;
  };
  const std::uint64_t states = run(1, 16 << 20).front();
  EXPECT_GT(states, 0);
  EXPECT_THAT(run(2, 16 << 20), ElementsAre(states, states));
  EXPECT_THAT(run(2, 2 << 20), ElementsAre(0, 0));
}

TEST(LargeGraphs, TheTurningsOfAPatrolAreLegalAndLeadWhereTheySay) {
  SolverContext context({.threads = 1});
  Decider decider(context);
  std::vector<Graph> graphs = {generated_graphs().front()};
  const auto lines = split(read_text(source_path("tests/data/known/minimal-strong.g6")));
  for (std::size_t i = 20; i < lines.size(); i += kSanitized ? 100 : 10) {
    graphs.push_back(Graph::from_graph6(lines[i]));
  }
  std::size_t with_cycles = 0;
  for (const Graph& graph : graphs) {
    const auto patrol = find_patrol(context, graph, winning_subgraph(decider, graph, {}), {});
    if (!patrol || patrol->cycles.empty()) continue;
    ++with_cycles;
    const Rules rules(graph, Game::strong);
    const auto backwards = [&](std::size_t cycle) {
      const Moves twice = patrol->cycles[cycle] + patrol->cycles[cycle];
      return Snake(twice.rbegin(), twice.rend());
    };
    std::size_t missed = 0;
    for (const Moves& cycle : patrol->cycles) missed += graph.order() - cycle.size();
    EXPECT_EQ(patrol->turnings.size(), missed);
    for (const Turning& turning : patrol->turnings) {
      const Snake from = backwards(turning.from);
      Snake snake = from.substr(from.find(turning.leaves_at), patrol->length - 1);
      EXPECT_EQ(turning.route.find(turning.apple), turning.route.size() - 1);
      for (const int move : turning.route + turning.onward) {
        ASSERT_TRUE(rules.may_move(snake, move)) << graph.graph6();
        snake = Rules::after(snake, move, kMaxOrder);
      }
      if (!turning.to) continue;
      EXPECT_NE(backwards(*turning.to).find(snake), Snake::npos) << graph.graph6();
    }
  }
  EXPECT_GT(with_cycles, graphs.size() * 3 / 4);
}

using LargeGraphsInShell = ShellTest;

TEST_F(LargeGraphsInShell, EachMethodHasItsWordAndSmallGraphsKeepTheirs) {
  EXPECT_EQ(output("snakeg solve -q --graph J5 --graph J7 --graph J15 --graph 'petersen 29 2' |"
                   "cut -f4,6 | xargs"),
            "strong reason win engine win patrol win subgraph loss empty-level\n");
  EXPECT_THAT(refusal("snakeg solve --no-shortcuts --graph J15", 3), HasSubstr("TiB"));
}

TEST_F(LargeGraphsInShell, ALongLadderIsNotLeftToTheDenseEngine) {
  // Its 320 million states would fit, and would take minutes.
  EXPECT_EQ(output("snakeg family --template $SOURCE/results/families/limping.family 17 22 | "
                   "snakeg solve -q --memory 4G --timeout 60 | tail -n 1 | cut -f4,6"),
            "win\tpatrol\n");
}

TEST_F(LargeGraphsInShell, AScoreHasBoundsThatMeetOnceItIsKnown) {
  const auto row = [&](const std::string& arguments) {
    return run("snakeg solve -q --score " + arguments + " | tail -n 1 | cut -f4,8,10,11").out;
  };
  EXPECT_EQ(row("--graph Petersen"), "loss\t9\t9\t9\n");
  EXPECT_EQ(row("--graph 'petersen 23 2'"), "loss\t45\t45\t45\n");
  EXPECT_EQ(row("--graph J9"), "win\t36\t36\t36\n");
  EXPECT_EQ(row("--graph J9 --timeout 1e-9"), "undecided\t-\t1\t36\n");
  EXPECT_THAT(row("--graph 'petersen 17 2' --no-shortcuts --memory 1M"), "undecided\t-\t1\t34\n");
  // Two 4×4 boards that share a corner: the theorem is quick, and low goals fit the memory.
  must(
      "snakeg convert -q --graph 4x5 --to edges | grep -v '#' | sed 'p; s/r/s/g' |"
      "sed s/s1c1/r1c1/ > boards");
  const std::vector<std::string> cells = split(row("boards --memory 4M"), '\t');
  ASSERT_EQ(cells.size(), 4);
  EXPECT_EQ(cells[1], "-");
  EXPECT_GT(std::stoi(cells[2]), 5);
  EXPECT_LT(std::stoi(cells[2]), std::stoi(cells[3]));
}

TEST_F(LargeGraphsInShell, MinimizeAndFamilyReachThem) {
  EXPECT_EQ(
      output("snakeg minimize -q --graph J11 | snakeg solve -q --minimal | cut -f2,4,8 | xargs"),
      "n strong minimal 44 win true\n");
  EXPECT_EQ(output("snakeg family -q flower 13 --solve | cut -f5,9,10 | xargs"),
            "strong minimal hamiltonian win false false\n");
}

TEST_F(LargeGraphsInShell, ExplainAndDrawShowThePatrol) {
  EXPECT_THAT(output("snakeg explain --graph J9"),
              AllOf(HasSubstr("It patrols 2 cycles"), HasSubstr("and is on B.")));
  EXPECT_THAT(output("snakeg explain --graph 'petersen 23 2'"),
              AllOf(HasSubstr("No snake of length 43 is good"), HasSubstr("Its score is 45.")));
  EXPECT_THAT(output("snakeg explain --json --graph J9"), HasSubstr(R"("patrol":{"length":33,)"));
  EXPECT_THAT(output("snakeg draw --graph J5"), HasSubstr("patrols 2 cycles"));
  EXPECT_THAT(output("snakeg draw --graph GCR_pC"), Not(HasSubstr("patrols")));
  EXPECT_THAT(output("snakeg draw --patrol --graph GCR_pC"), HasSubstr("patrols 6 cycles"));
}

TEST_F(LargeGraphsInShell, ExplainWritesTheVerdictBeforeItSeeksDetails) {
  // The details take seconds, so all that the first read finds is the verdict with its reason.
  must("snakeg family petersen 14 2 | snakeg convert -q --to edges | sed '/#/d' > big");
  EXPECT_THAT(output("echo 28 29 >> big; mkfifo out; snakeg explain -q big > out &"
                     "exec 3< out; dd bs=64K count=1 status=none <&3; kill $! || true"),
              ::testing::EndsWith("It is not connected.\n"));
}

TEST_F(LargeGraphsInShell, TheyArePlayedOnASubgraphAndOffIt) {
  // A person who strays at first, and then follows every hint.
  write("follow", R"(
coproc GAME { snakeg play -q --graph "$1" --snake "$2"; }
exec 3<&"${GAME[0]}" 4>&"${GAME[1]}"
while read -r line <&3; do
  case $line in
  "Legal moves"*) [[ -v hinted ]] || { echo hint >&4; hinted=; } ;;
  Hint:*) line=${line#Hint: }; echo "${line%%.*}" >&4 ;;
  *", and eats.") unset hinted ;;
  *wins.) echo "$line" ;;
  esac
done)");
  for (const char* game : {"7x7 r4c4,r4c3,r3c3,r3c4", "J9 0"}) {
    EXPECT_EQ(output(fmt::format("bash follow {}", game)),
              "The snake covers the graph. The snake wins.\n");
  }
  EXPECT_THAT(output("snakeg draw --game-line --graph J9"), HasSubstr("it covers the graph"));
}

}  // namespace
}  // namespace snakeg
