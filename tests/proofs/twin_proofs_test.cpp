// Each method for graphs with many twins or a scattering set, alone, against the dense engine, with
// its certificates and with forged ones. With SNAKEG_THOROUGH set, they take all graphs to 9
// vertices and many more random ones.
#include "proofs/twin_proofs.hpp"

#include <fmt/ranges.h>

#include "endgame/subgraph_search.hpp"
#include "endgame/supergraph_search.hpp"
#include "families/built_in.hpp"
#include "graph/scattering.hpp"
#include "proofs/certificates.hpp"
#include "proofs/short_proofs.hpp"
#include "proofs/theorem_proofs.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class TwinMethod : public ::testing::Test {
 protected:
  /// The connected ones among all small graphs, the known members of families, and seeded graphs
  /// with twins or a small cut. Past 6 vertices those with a Hamilton cycle are mostly left out,
  /// since they teach little and take long.
  static std::vector<Graph> samples() {
    std::vector<Graph> graphs = graphs_up_to(by_effort(5, 7, 9));
    for (const auto& row : known_rows("families.tsv")) {
      const Graph graph = Graph::from_graph6(row.at("graph6"));
      if (graph.order() <= by_effort(7, 11, kMaxOrder)) graphs.push_back(graph);
    }
    Random random = seeded(29);
    for (int i = 0; i < by_effort(15, 300, 5000); ++i) {
      graphs.push_back(random_graph_with_twins(random, 4 + i % 5, 9 + i % 4));
      graphs.push_back(random_graph_with_cut(random, 2 + i % 2, 9 + i % 5));
      if (i % 4 == 0) graphs.push_back(randomly_doubled(random, graphs[graphs.size() - 2]));
    }
    std::erase_if(graphs, [](const Graph& graph) {
      return graph.order() < 3 || !is_connected(graph) ||
             (graph.order() > by_effort(6, 6, 9) && is_long_to_check(graph));
    });
    return graphs;
  }

  /// The checker would go through nearly every snake.
  static bool is_long_to_check(const Graph& graph) {
    return graph.order() > 6 && is_hamiltonian(graph) == Found::yes;
  }

  Decision by_dense_engine(const Graph& graph) { return dense_.decide(graph, {}); }
  bool wins(const SwitchGame& game, const Graph& graph) {
    Job job{fold_for(game, graph)};
    dense_.engine().solve(job);
    return is_won(job);
  }
  std::string line_for(const SwitchGame& game, const Graph& graph) {
    return win_by_few_switches(dense_.engine(), graph, {{}, {.switch_game = game}}, {}).value();
  }
  static VertexSet scattering_of(const Graph& graph) {
    return is_biconnected(graph) ? find_scattering_set(graph) : 0;
  }

  SolverContext context_{{.backend = Backend::cpu, .threads = 1, .shortcuts = false}};
  Decider dense_{context_};
  Deadline deadline_;
  Allowance allowance_{context_.budget(), context_.pool(), deadline_};
};

TEST_F(TwinMethod, FewSwitchesWinOnlyWinnersAndTheCheckerAgrees) {
  int won = 0;
  int lost_by_winners = 0;
  for (const Graph& graph : samples()) {
    const bool is_winner = by_dense_engine(graph).strong == Verdict::win;
    const std::vector<SwitchGame> games = switch_games(graph);
    bool has_won = false;
    for (const SwitchGame& game : games) {
      if (!wins(game, graph)) {
        lost_by_winners += is_winner ? 1 : 0;
        continue;
      }
      ASSERT_TRUE(is_winner) << graph.graph6();
      if (std::exchange(has_won, true) || is_long_to_check(graph)) continue;
      EXPECT_EQ(checked(claim_of(graph, "win", line_for(game, graph))).fault, "") << graph.graph6();
      ++won;
    }
    if (!is_winner && !games.empty() && graph.order() <= 11) {
      EXPECT_FALSE(is_accepted(graph, "win", line_for({graph.order() - 1, graph.order()}, graph)))
          << graph.graph6();
    }
  }
  EXPECT_GT(won, 5);
  EXPECT_GT(lost_by_winners, 5);
}

TEST_F(TwinMethod, WithoutAnyLimitTheGameWithSwitchesIsTheGameItself) {
  for (const Graph& graph : samples()) {
    if (is_long_to_check(graph)) continue;
    Job plain{fold_for({SwitchLimit::kNone, graph.order()}, graph)};
    Job unlimited{fold_for({graph.order(), graph.order()}, graph)};
    dense_.engine().solve(plain);
    dense_.engine().solve(unlimited);
    ASSERT_EQ(unlimited.signature, plain.signature) << graph.graph6();
  }
}

TEST_F(TwinMethod, AScatteringSetMisleadsNeitherTheTheoremsNorTheSearches) {
  int ruled = 0;
  for (const Graph& graph : samples()) {
    const VertexSet scattering = scattering_of(graph);
    if (scattering == 0) continue;
    SCOPED_TRACE(graph.graph6());
    const Decision dense = by_dense_engine(graph);
    const Endgame endgame = solve_endgame(graph, {.scattering = scattering}, allowance_).value();
    EXPECT_EQ(endgame.verdict(Game::strong), dense.strong);
    EXPECT_EQ(endgame.verdict(Game::weak), dense.weak);
    if (SubgraphSearch(graph, kVertexLimit, scattering, &dense_.engine())
            .run(allowance_, 1 << 12)) {
      EXPECT_EQ(dense.strong, Verdict::win);
    }
    CycleFacts facts{.scattering = scattering};
    const std::optional<Ruling> ruling = rule_by_cycles(graph, facts, 1 << 20);
    if (!ruling) continue;
    EXPECT_EQ(ruling->verdict, dense.strong);
    EXPECT_EQ(ruling->verdict, dense.weak);
    if (ruling->reason != Reason::scattering_set) continue;
    ++ruled;
    const std::string lines = loss_by_scattering(graph, list_of(scattering), {}).value();
    EXPECT_EQ(checked(claim_of(graph, "loss", lines, Game::weak)).fault, "");
  }
  EXPECT_GT(ruled, 0);
}

TEST_F(TwinMethod, ASupergraphShowsOnlyTrueLossesAndTheCheckerAgrees) {
  int shown = 0;
  for (const Graph& graph : samples()) {
    const VertexSet scattering = scattering_of(graph);
    if (scattering != 0 && missable_cliques(graph, scattering).empty()) continue;
    const auto loss = SupergraphSearch(graph, scattering).run(allowance_, 1 << 15);
    if (!loss) continue;
    ASSERT_EQ(by_dense_engine(graph).weak, Verdict::loss) << graph.graph6();
    Finding finding{{}, {.supergraph = loss->supergraph, .separator = list_of(scattering)}};
    finding.decision.deciding_length = loss->barren_length;
    const std::string lines = loss_by_supergraph(graph, finding).value();
    EXPECT_EQ(checked(claim_of(graph, "loss", lines, Game::weak)).fault, "") << graph.graph6();
    ++shown;
  }
  EXPECT_GT(shown, 0);
}

TEST_F(TwinMethod, NoForgedLossIsAcceptedForAWinner) {
  Random random = seeded(30);
  int found_not_barren = 0;
  for (const Graph& graph : samples()) {
    if (graph.order() > 11 || is_long_to_check(graph)) continue;
    if (by_dense_engine(graph).weak != Verdict::win) continue;
    const VertexSet scattering = scattering_of(graph);
    const std::string set = vertices_after_word(list_of(scattering));
    const VertexSet half = random() & graph.vertices();
    const std::string any = vertices_after_word(list_of(half & random()));
    std::vector<std::string> proofs = {
        "scattering" + set + "\ncuts 0\nsweep" + edges_after_word(graph.edges()),
        "scattering" + any + "\ncuts 0\nsweep", "hinged" + set,
        fmt::format("folded losing start {}", random() % graph.order())};
    for (int length = 1; length <= graph.order(); ++length) {
      proofs.push_back(fmt::format("folded empty level {}", length));
      for (const std::string& reason : {std::string(), " scattering" + set, " scattering" + any})
        proofs.push_back(fmt::format("supergraph\nbarren {}{}", length, reason));
    }
    for (const std::string& proof : proofs) {
      const Checked result = checked(claim_of(graph, "loss", proof, Game::weak));
      EXPECT_FALSE(result.proved) << graph.graph6() << "\n" << proof;
      found_not_barren += result.fault.ends_with("those levels are not barren") ? 1 : 0;
    }
  }
  EXPECT_GT(found_not_barren, 0);
}

TEST_F(TwinMethod, TheCheckerFindsTheSameLossesWithTwinsFolded) {
  for (const Graph& graph : samples()) {
    if (graph.order() > 10 || is_long_to_check(graph)) continue;
    if (by_dense_engine(graph).strong != Verdict::loss) continue;
    const std::string line = short_loss(context_, graph, {}, {}).value();
    EXPECT_EQ(checked(claim_of(graph, "loss", "folded " + line)).fault, "") << graph.graph6();
  }
}

TEST_F(TwinMethod, TheTheoremsOnHingedGraphsGiveTheEnginesVerdicts) {
  Random random = seeded(31);
  const std::vector<Member> members = built_in_members(
      "hinged", {by_effort("5", "5", "5..6"), by_effort("1..4", "1..5", "1..7")}, Game::strong);
  std::map<Verdict, int> verdicts;
  for (const auto& [member_name, member] : members) {
    if (!is_biconnected(member) || random() % by_effort(40, 4, 1) != 0) continue;
    const std::vector<Edge> edges = member.edges();
    const Graph graph = relabelled(
        random, random() % 4 == 0 ? without_edge(member, edges[random() % edges.size()]) : member);
    const auto shape = is_biconnected(graph) ? as_hinged(graph, kLeastHingedPiece) : std::nullopt;
    if (graph.edge_count() == member.edge_count()) {
      ASSERT_TRUE(shape) << member_name;
    }
    const std::optional<Ruling> ruling = shape ? rule_on_hinged(*shape) : std::nullopt;
    if (!shape || !ruling) continue;
    const Decision dense = by_dense_engine(graph);
    EXPECT_EQ(std::pair(dense.strong, dense.weak), std::pair(ruling->verdict, ruling->verdict))
        << graph.graph6();
    const std::string line = fmt::format("hinged {}", fmt::join(shape->hinges, " "));
    EXPECT_EQ(is_accepted(graph, "win", line), ruling->verdict == Verdict::win) << graph.graph6();
    EXPECT_EQ(is_accepted(graph, "loss", line), ruling->verdict == Verdict::loss) << graph.graph6();
    ++verdicts[ruling->verdict];
  }
  EXPECT_EQ(verdicts.size(), 2);
}

TEST_F(TwinMethod, FewSwitchesWinAltmansHingedGraphs) {
  for (int order = by_effort(20, 30, 14); order <= by_effort(20, 31, 64); ++order) {
    for (const Member& member : altman_list(order, Game::strong)) {
      const Graph& graph = member.graph;
      if (!as_hinged(graph, kLeastHingedPiece)) continue;
      const std::vector<SwitchGame> games = switch_games(graph);
      EXPECT_TRUE(std::ranges::any_of(games, [&](const auto& game) { return wins(game, graph); }))
          << member.name;
    }
  }
}

}  // namespace
}  // namespace snakeg
