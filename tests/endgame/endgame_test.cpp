// Each search from the top, alone, against the dense engine. With SNAKEG_THOROUGH set, they take
// all graphs to 9 vertices, the whole lists of order 10, and many more random graphs.
#include "endgame/endgame.hpp"

#include <set>

#include "endgame/descent.hpp"
#include "endgame/subgraph_search.hpp"
#include "graph/cycles/cycle_search.hpp"
#include "graph/cycles/partial_cycle.hpp"
#include "graph/structure.hpp"
#include "solve/decider.hpp"
#include "support/engines.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

bool has_hamilton_cycle(const Graph& graph) {
  return CycleSearch(graph, 1 << 30).hamilton_cycle() == Found::yes;
}

/// 2-connected, with no Hamilton cycle. Every third has twins, and every fourth double edges.
std::vector<Graph> open_games(int games, int largest_order) {
  Random random = seeded(14);
  std::vector<Graph> graphs;
  while (std::ssize(graphs) < games) {
    const int order = 8 + static_cast<int>(graphs.size()) % (largest_order - 7);
    Graph graph = random_sparse_graph(random, order, 4 + static_cast<int>(random() % (order / 2)));
    if (graphs.size() % 3 == 0) {
      for (const int v : Members(graph.neighbours(1) & ~bit(0))) graph.add_edge(0, v);
      for (const int v : Members(graph.neighbours(0) & ~bit(1))) graph.add_edge(1, v);
    }
    if (!is_biconnected(graph) || has_hamilton_cycle(graph)) continue;
    graphs.push_back(graphs.size() % 4 == 0 ? randomly_doubled(random, graph) : graph);
  }
  return graphs;
}

class FromTheTop : public ::testing::Test {
 protected:
  Endgame endgame(const Graph& graph, const EndgameOptions& options) {
    return solve_endgame(graph, options, allowance_).value();
  }

  /// Gives the dense engine's answer.
  Decision expect_agreement(const Graph& graph, int goal = kMaxOrder) {
    const Decision dense = dense_.decide(graph, {.length = goal});
    // Below the top of a Hamiltonian graph nearly every snake is touched, which takes long.
    const bool goes_down = graph.order() < 8 || !has_hamilton_cycle(graph);
    for (const Fold fold : {Fold::nothing, Fold::twins, Fold::group}) {
      for (const bool stops : {true, !goes_down}) {
        const Endgame found = endgame(graph, {goal, fold, stops});
        EXPECT_EQ(std::pair(found.verdict(Game::strong), found.verdict(Game::weak)),
                  std::pair(dense.strong, dense.weak))
            << graph.graph6() << " goal " << goal << " fold " << static_cast<int>(fold);
        ++reasons_[found.reason];
      }
    }
    if (const auto win = SubgraphSearch(graph, goal).run(allowance_, 1 << 12)) {
      ++reasons_[Reason::subgraph];
      EXPECT_EQ(dense_.decide(win->subgraph, {.length = goal}).strong, Verdict::win);
      for (const auto [u, v] : win->subgraph.edges()) EXPECT_TRUE(graph.adjacent(u, v));
      EXPECT_EQ(dense.strong, Verdict::win) << graph.graph6();
    }
    return dense;
  }

  void expect_every_reason() {
    for (const Reason reason :
         {Reason::subgraph, Reason::patrol, Reason::empty_level, Reason::endgame}) {
      EXPECT_GT(reasons_[reason], 0) << name(reason);
    }
  }

  /// The good states of each length, counted as the dense engine counts them.
  std::vector<std::uint64_t> good_by_length(const Graph& graph, int goal, Fold fold) {
    Descent<VertexSet> descent(graph, goal, fold, allowance_);
    const auto twins = twin_sets(graph);
    std::vector<std::vector<PackedSnake<VertexSet>>> levels(goal + 1);
    const auto add = [&](int length, const PackedSnake<VertexSet>& snake, VertexSet free) {
      if ((twins[snake.head] & free & before(snake.head)) == 0) levels[length].push_back(snake);
    };
    for (const int v : Members(graph.vertices())) {
      add(1, descent.packing().pack(Rules::start(v)), graph.vertices());
    }
    for (int length = 2; length <= goal; ++length) {
      for (const PackedSnake<VertexSet>& snake : levels[length - 1]) {
        for (const int v : Members(graph.neighbours(snake.head) & snake.free)) {
          add(length, descent.packing().with_head(snake, v), snake.free);
        }
      }
    }
    std::vector<std::uint64_t> good(kMaxOrder + 1);
    for (int length = goal; length >= 3; --length) {
      for (const PackedSnake<VertexSet>& snake : levels[length])
        good[length] += descent.is_good(snake) ? 1 : 0;
      if (length > 3) descent.descend();
    }
    return good;
  }

  SolverContext context_{{.backend = Backend::cpu, .threads = 1, .shortcuts = false}};
  Decider dense_{context_};
  Deadline deadline_;
  Allowance allowance_{context_.budget(), context_.pool(), deadline_};
  std::map<Reason, int> reasons_;
};

TEST_F(FromTheTop, EachMethodAgreesOnAllSmallGraphs) {
  for (const Graph& graph : graphs_up_to(by_effort(6, 7, 9))) expect_agreement(graph);
  expect_every_reason();
}

TEST_F(FromTheTop, EachMethodAgreesOnTheListsOfOrderTen) {
  for (const char* list : {"minimal-strong.g6", "minimal-weak.g6", "weak-only-10.g6"}) {
    const std::vector<std::string> lines = split(read_text(source_path("tests/data/known") / list));
    for (std::size_t i = 0; i < lines.size(); i += by_effort(250, 16, 1)) {
      Graph graph = Graph::from_graph6(lines[i]);
      const Decision dense = expect_agreement(graph);
      if (dense.strong == dense.weak) continue;
      // Here alone does a double edge matter.
      for (const auto [u, v] : graph.edges()) {
        Graph doubled = graph;
        doubled.double_edge(u, v);
        EXPECT_EQ(endgame(doubled, {}).verdict(Game::strong), dense_.decide(doubled, {}).strong);
      }
    }
  }
  EXPECT_GT(reasons_[Reason::patrol], 0);
}

TEST_F(FromTheTop, EachMethodAgreesOnRandomGraphsAndLowerGoals) {
  for (const Graph& graph : open_games(by_effort(10, 68, 3400), by_effort(12, 24, 24))) {
    expect_agreement(graph);
    if (graph.order() > 16) continue;
    for (const int less : {1, 3}) expect_agreement(graph, graph.order() - less);
  }
  for (const Graph& graph : graphs_up_to(by_effort(4, 5, 7))) {
    for (int goal = 1; goal < graph.order(); ++goal) expect_agreement(graph, goal);
  }
  expect_every_reason();
}

TEST_F(FromTheTop, TheGoodSnakesOfEachLevelAreThoseOfTheSignature) {
  std::vector<Graph> graphs = open_games(by_effort(6, 30, 1500), by_effort(10, 16, 22));
  for (const Graph& graph : graphs_up_to(by_effort(5, 6, 8))) graphs.push_back(graph);
  graphs.push_back(Graph::from_graph6(kPetersen));
  for (const Graph& graph : graphs) {
    for (int goal = graph.order(); goal >= std::max(graph.order() - 1, 3); --goal) {
      Job job{fold_twins(graph)};
      job.folded.goal = goal;
      dense_.engine().solve(job);
      for (const Fold fold : {Fold::nothing, Fold::twins, Fold::group}) {
        EXPECT_THAT(good_by_length(graph, goal, fold),
                    ::testing::ElementsAreArray(job.signature.good))
            << graph.graph6() << " goal " << goal << " fold " << static_cast<int>(fold);
      }
    }
  }
}

// Wide sets cannot go down to the starts, so they may give no answer where one word does.
TEST_F(FromTheTop, WideSetsGiveTheAnswersOfOneWord) {
  std::vector<Graph> graphs = open_games(by_effort(10, 60, 1500), by_effort(12, 22, 24));
  for (const Graph& graph : graphs_up_to(by_effort(5, 6, 8))) graphs.push_back(graph);
  for (const Graph& graph : graphs) {
    for (const Fold fold : {Fold::nothing, Fold::twins, Fold::group}) {
      const int goal = graph.order() - (graph.order() < 16 && fold == Fold::twins ? 1 : 0);
      if (goal < 3) continue;
      const Endgame narrow = endgame(graph, {goal, fold});
      const std::optional<Endgame> wide =
          solve_endgame(graph, {.goal = goal, .fold = fold, .largest_in_one_word = 0}, allowance_);
      ASSERT_EQ(wide.has_value(), narrow.reason != Reason::endgame) << graph.graph6();
      if (!wide) continue;
      EXPECT_EQ(std::tuple(wide->reason, wide->length, wide->states),
                std::tuple(narrow.reason, narrow.length, narrow.states))
          << graph.graph6();
      ++reasons_[wide->reason];
    }
  }
  EXPECT_GT(reasons_[Reason::patrol], 0);
  EXPECT_GT(reasons_[Reason::empty_level], 0);
}

TEST_F(FromTheTop, ShorteningBarePathsChangesNoVerdict) {
  Random random = seeded(28);
  for (const Graph& core : open_games(by_effort(20, 400, 20'000), 12)) {
    Graph graph = core;
    for (int paths = 0; paths < 2; ++paths)
      graph = with_longer_path(random, graph, 8 + static_cast<int>(random() % 18));
    const int goal = graph.order() - (random() % 4 == 0 ? 1 : 0);
    const Endgame found =
        endgame(relabelled(random, graph), {.goal = goal, .largest_unshortened = 0});
    const Decision dense = dense_.decide(graph, {.length = goal});
    EXPECT_EQ(found.verdict(Game::weak), dense.weak) << graph.graph6() << " goal " << goal;
    reasons_[found.reason] += found.shortened_for != 0 ? 1 : 0;
  }
  EXPECT_GT(reasons_[Reason::patrol], 0);
  EXPECT_GT(reasons_[Reason::empty_level], 0);
}

TEST_F(FromTheTop, ALongerBarePathCostsNoMoreStates) {
  const Endgame shorter = endgame(named("theta 2 2 100"), {});
  const Endgame longer = endgame(named("theta 2 2 16000"), {});
  EXPECT_EQ(longer.reason, Reason::empty_level);
  EXPECT_EQ(longer.length - shorter.length, 15'900);
  EXPECT_EQ(longer.states, shorter.states);
}

TEST_F(FromTheTop, WideSnakesAndHugeGroupsAreFolded) {
  // Two cliques of 32 that share a vertex take six words a snake, and win.
  Graph cliques(63);
  for (int v = 1; v < 63; ++v) {
    for (int u = 0; u < v; ++u) {
      if (u == 0 || u % 2 == v % 2) cliques.add_edge(u, v);
    }
  }
  EXPECT_EQ(endgame(cliques, {}).verdict(Game::strong), Verdict::win);
  EXPECT_EQ(endgame(without_edge(cliques, {1, 3}), {}).verdict(Game::weak), Verdict::loss);
  EXPECT_EQ(list_automorphisms(Graph::from_graph6(kPetersen), 120).size(), 120);
  const std::size_t subgroup = list_automorphisms(cliques, 1000).size();
  EXPECT_GT(subgroup, 1);
  EXPECT_LE(subgroup, 1000);
}

TEST(PartialCycle, FindsEachHamiltonCycleOnce) {
  Random random = seeded(15);
  for (int round = 0; round < 60; ++round) {
    const Graph graph = random_graph(random, 3 + round % 6, 0.6);
    std::multiset<std::string> wanted;
    std::multiset<std::string> found;
    const auto edges_of = [&](const Snake& cycle) {
      Graph ring(graph.order());
      for (int i = 0; i < graph.order(); ++i)
        ring.add_edge(cycle[i], cycle[(i + 1) % graph.order()]);
      return ring.graph6();
    };
    Snake order;
    for (int v = 0; v < graph.order(); ++v) order += static_cast<char16_t>(v);
    do {
      const auto apart = [&](int u, int v) { return !graph.adjacent(u, v); };
      if (order[1] < order.back() && graph.adjacent(0, order.back()) &&
          std::ranges::adjacent_find(order, apart) == order.end()) {
        wanted.insert(edges_of(order));
      }
    } while (std::next_permutation(order.begin() + 1, order.end()));
    std::vector<PartialCycle<VertexSet>> stack;
    if (const auto root =
            PartialCycle<VertexSet>::root(SetGraph<VertexSet>(graph), {graph.vertices()}))
      stack.push_back(*root);
    while (!stack.empty()) {
      if (const auto cycle = PartialCycle<VertexSet>::step(stack)) found.insert(edges_of(*cycle));
    }
    EXPECT_EQ(found, wanted) << graph.graph6();
  }
}

}  // namespace
}  // namespace snakeg
