// Each method of the search for long cycles, alone, against branching. With SNAKEG_THOROUGH set
// they take all graphs to 9 vertices, and many more random graphs and boards.
#include "graph/cycles/cycle_search.hpp"

#include <map>
#include <set>

#include "graph/structure.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

constexpr CycleMethods kBranching{.factors = false, .sweep = false, .sat = false};
constexpr CycleMethods kFactors{.branching = false, .sweep = false, .sat = false};
constexpr CycleMethods kSweep{.branching = false, .factors = false, .sat = false};
constexpr CycleMethods kSat{.branching = false, .factors = false, .sweep = false};

enum class Kind : std::uint8_t { hamilton, theta, clique };

void expect_cycle_of_kind(const Graph& graph, const CycleSearch& search, Kind kind) {
  const Moves& cycle = search.cycle();
  EXPECT_EQ(std::set(cycle.begin(), cycle.end()).size(), cycle.size());
  EXPECT_TRUE(is_subgraph(graph_of_cycle(graph.order(), cycle), graph));
  const Moves outside = Rules(graph, Game::strong).apples(cycle);
  EXPECT_EQ(outside.empty(), kind == Kind::hamilton);
  EXPECT_EQ(complement(induced_subgraph(graph, {outside.begin(), outside.end()})).edge_count(), 0);
  if (kind != Kind::theta) return;
  EXPECT_TRUE(as_theta(search.witness()) && is_subgraph(search.witness(), graph));
}

Found search_for(Kind kind, const Graph& graph, const CycleMethods& methods, std::int64_t steps) {
  CycleSearch search(graph, steps, {}, methods);
  const Found found = kind == Kind::hamilton ? search.hamilton_cycle()
                      : kind == Kind::theta  ? search.theta()
                                             : search.cycle_beside_clique();
  if (found == Found::yes) expect_cycle_of_kind(graph, search, kind);
  return found;
}

class CycleMethod : public ::testing::Test {
 protected:
  void expect_agreement(const Graph& graph) {
    SCOPED_TRACE(graph.graph6());
    for (const Kind kind : {Kind::hamilton, Kind::theta, Kind::clique}) {
      const Found right = search_for(kind, graph, kBranching, kAmple);
      ASSERT_NE(right, Found::unknown);
      ++answers_[right];
      EXPECT_EQ(search_for(kind, graph, kSweep, kAmple), right);
      EXPECT_EQ(search_for(kind, graph, kSat, kAmple), right);
      // Merging cannot show that there is no cycle, and need not find one.
      const Found by_factors = search_for(kind, graph, kFactors, 1 << 13);
      EXPECT_THAT(by_factors, ::testing::AnyOf(right, Found::unknown));
      ++by_factors_[by_factors];
    }
  }

  void expect_both_answers() {
    EXPECT_GT(answers_[Found::no], 0);
    EXPECT_GT(by_factors_[Found::no], answers_[Found::no] / 2);
    EXPECT_GT(by_factors_[Found::yes], answers_[Found::yes] * 9 / 10);
  }

  static constexpr std::int64_t kAmple = std::int64_t{1} << 32;
  std::map<Found, int> answers_, by_factors_;
};

TEST_F(CycleMethod, EachAgreesOnAllSmallGraphs) {
  for (const Graph& graph : graphs_up_to(by_effort(6, 7, 9))) {
    if (graph.edge_count() > 0) expect_agreement(graph);
  }
  expect_both_answers();
}

TEST_F(CycleMethod, EachAgreesOnRandomGraphsAndBoards) {
  Random random = seeded(28);
  for (int round = 0; round < by_effort(20, 120, 4000); ++round) {
    const int order = 10 + round * 7 % 55;
    Graph graph = random_sparse_graph(random, order, 3 + static_cast<int>(random() % (order / 2)));
    for (int v = 0; v < order; ++v) {
      if (graph.degree(v) == 1)
        graph.add_edge(v, (v + 2 + static_cast<int>(random() % (order - 3))) % order);
    }
    expect_agreement(graph);
    const Graph board = random_board(random, 4 + round % 3, 5 + round / 3 % 6, round % 5);
    if (board.edge_count() > 0) expect_agreement(relabelled(random, board));
  }
  expect_both_answers();
}

TEST(CycleSearch, EachMethodSettlesTheLargeGraphsThatSuitIt) {
  constexpr std::int64_t kSteps = 1 << 23;
  for (const char* name : {"40x40", "hexagonal 30 30", "knight 30 30", "GP(1000,3)", "K200"}) {
    EXPECT_EQ(search_for(Kind::hamilton, named(name), kFactors, kSteps), Found::yes) << name;
  }
  EXPECT_EQ(search_for(Kind::theta, named("41x41"), kFactors, kSteps), Found::yes);
  // The rim of this board is forced, and closes on itself.
  EXPECT_EQ(search_for(Kind::hamilton, named("triangular 40 81"), kFactors, kSteps), Found::no);
  EXPECT_EQ(search_for(Kind::hamilton, named("J249"), kSweep, kSteps), Found::no);
  EXPECT_EQ(search_for(Kind::clique, named("J249"), kSweep, kSteps), Found::yes);
  EXPECT_EQ(search_for(Kind::hamilton, named("GP(101,2)"), kSweep, kSteps), Found::no);
  EXPECT_EQ(search_for(Kind::hamilton, named("GP(100,2)"), kSweep, kSteps), Found::yes);
  EXPECT_EQ(search_for(Kind::hamilton, named("knight 12 12"), kSat, kSteps), Found::yes);
}

TEST(CycleSearch, TheSweepDrawsEveryCycleAboutEquallyOften) {
  const Graph board = named("4x4");
  std::minstd_rand random(seeded(1)());
  CycleFinder finder(board, kSweep, &random);
  std::map<std::string, int> drawn;
  for (int draw = 0; draw < 600; ++draw) {
    StepBudget steps(1 << 20, {});
    finder.ask({}, steps);
    ASSERT_EQ(finder.answer(steps), Found::yes);
    ++drawn[graph_of_cycle(board.order(), finder.cycle()).graph6()];
  }
  EXPECT_EQ(drawn.size(), 6);  // OEIS A003763.
  for (const auto& [cycle, times] : drawn) EXPECT_NEAR(times, 100, 40);
}

TEST(CycleSearch, EveryMethodStopsWhenItIsCancelled) {
  Cancellation cancellation;
  cancellation.raise();
  const Graph snark = named("J249");
  for (const CycleMethods& methods : {kFactors, kSweep, kSat}) {
    EXPECT_THROW(CycleSearch(snark, 1 << 30, Deadline(kNoTimeLimit, &cancellation), methods)
                     .hamilton_cycle(),
                 Cancelled);
    EXPECT_EQ(CycleSearch(snark, 1 << 30, Deadline(0), methods).hamilton_cycle(), Found::unknown);
  }
}

}  // namespace
}  // namespace snakeg
