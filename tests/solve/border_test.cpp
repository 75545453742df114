// Matching graphs against precedents: the indexes, the frames, and the border.
#include "solve/border.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "diagnostics/samples.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

/// Has a pair with odds of one in 2^halvings.
EdgeSet random_pairs(Random& random, int halvings) {
  EdgeSet pairs = all_pairs(kMaxEdgeSetOrder);
  for (int i = 0; i < halvings; ++i) {
    const EdgeSet high = random();
    pairs &= high << 64 | random();
  }
  return pairs;
}

void expect_finding(std::optional<EdgeSet> found, const std::vector<EdgeSet>& sets,
                    EdgeSet barred) {
  const auto avoids = [&](EdgeSet set) { return (set & barred) == 0; };
  ASSERT_EQ(found.has_value(), std::any_of(sets.begin(), sets.end(), avoids));
  EXPECT_TRUE(!found || (avoids(*found) && std::count(sets.begin(), sets.end(), *found) > 0));
}

TEST(EdgeSetRing, FindsOneOfTheLatestSetsExactlyWhenOneAvoidsTheBarredPairs) {
  Random random = seeded(6);
  EdgeSetRing ring(1);
  std::vector<EdgeSet> sets;
  for (int round = 0; round < 3 * EdgeSetPage::kSets; ++round) {
    ring.add(sets.emplace_back(random_pairs(random, 2)));
    if (sets.size() > EdgeSetPage::kSets) sets.erase(sets.begin());
    const EdgeSet barred = random_pairs(random, 2);
    expect_finding(ring.find(barred, 0), sets, barred);
  }
}

TEST(EdgeSetTree, ForgetsNothingAsItSplitsAndBearsRepeats) {
  Random random = seeded(7);
  EdgeSetTree tree;
  std::vector<EdgeSet> sets;
  for (int round = 0; round < 6 * EdgeSetPage::kSets; ++round) {
    tree.add(sets.emplace_back(random_pairs(random, 2)), round);
    tree.add(sets.front(), round);
    const EdgeSet barred = round % 2 == 0 ? random_pairs(random, 2) : ~sets[random() % sets.size()];
    expect_finding(tree.find(barred, round), sets, barred);
  }
  EXPECT_GT(tree.bytes(), 4 * sizeof(EdgeSetPage));
}

TEST(EdgeSetTree, ForgetsJustTheSetsThatWereNeitherAddedNorFoundLately) {
  constexpr int kSets = 4 * EdgeSetPage::kSets;
  Random random = seeded(10);
  EdgeSetTree tree;
  std::vector<EdgeSet> sets;
  // No set lies within another, since the second half of each is the complement of its first.
  for (int time = 0; time < kSets; ++time) {
    const std::uint64_t half = random();
    tree.add(sets.emplace_back(EdgeSet{half} << 64 | ~half), time);
  }
  for (int i = 0; i < kSets; i += 7) ASSERT_TRUE(tree.find(~sets[i], kSets).has_value());
  tree.forget_before(kSets / 2);
  std::size_t kept = 0;
  for (int i = 0; i < kSets; ++i) {
    const bool is_kept = i >= kSets / 2 || i % 7 == 0;
    ASSERT_EQ(tree.find(~sets[i], kSets).has_value(), is_kept) << i;
    kept += is_kept ? 1 : 0;
  }
  EXPECT_EQ(tree.size(), kept);
}

/// The span and the labelled edges of each frame, by trying every order of the vertices.
std::set<std::pair<int, EdgeSet>> frames_by_permutations(const Graph& graph, int handle) {
  std::set<std::pair<int, EdgeSet>> frames;
  const int order = graph.order();
  Frame frame;
  std::uint8_t* const at = frame.vertices.data();
  std::iota(at, at + order, 0);
  do {
    bool is_lasso = graph.adjacent(at[handle], at[order - 1]);
    for (int i = 1; i < order && is_lasso; ++i) is_lasso = graph.adjacent(at[i - 1], at[i]);
    for (int span = 1; is_lasso && 2 * span <= order - handle; ++span) {
      if (graph.adjacent(at[0], at[handle + span])) frames.emplace(span, frame.label(graph));
    }
  } while (std::next_permutation(at, at + order));
  return frames;
}

TEST(Frames, AreThoseThatEveryOrderOfTheVerticesGives) {
  Random random = seeded(8);
  std::size_t frames = 0;
  for (int round = 0; round < 90; ++round) {
    const Graph graph = random_sparse_graph(random, 6 + round % 2, 3 + round % 5);
    const int handle = 1 + round % kLongestHandle;
    std::set<std::pair<int, EdgeSet>> found;
    find_frames(graph, handle, [&](const Frame& frame) {
      EXPECT_TRUE(frame.unlabel(frame.label(graph)) == edge_set(graph));
      found.emplace(frame.span, frame.label(graph));
      return false;
    });
    EXPECT_TRUE(found == frames_by_permutations(graph, handle)) << graph.graph6() << ' ' << handle;
    frames += found.size();
  }
  EXPECT_GT(frames, 200);
}

/// The graph that the border offers for a given one, in canonical form.
std::optional<Graph> offer(Border::Desk& border, const Graph& graph, bool wins) {
  const std::optional<Precedent> found = border.find(graph).precedent;
  if (!found) return std::nullopt;
  EXPECT_EQ(found->wins, wins);
  EXPECT_TRUE((wins ? found->edges & ~edge_set(graph) : edge_set(graph) & ~found->edges) == 0);
  return canonical_form(graph_of(found->edges, found->order));
}

TEST(Border, MatchesUnderAnyLabellingAndNeverTheWrongWay) {
  Random random = seeded(9);
  const Graph winner = Graph::from_graph6(kTheta222);
  const Graph loser = Graph::from_graph6(kPetersen);
  Border shared(1 << 20);
  Border::Desk border(shared);
  border.add({edge_set(winner), winner.order(), true}, edge_set(winner));
  border.add({edge_set(loser), loser.order(), false}, edge_set(loser));
  for (const Edge edge : loser.edges()) {
    EXPECT_EQ(offer(border, relabelled(random, winner), true), canonical_form(winner));
    EXPECT_EQ(offer(border, relabelled(random, without_edge(loser, edge)), false),
              canonical_form(loser));
  }
  for (const Edge edge : winner.edges()) {
    EXPECT_EQ(offer(border, without_edge(winner, edge), false), std::nullopt);
  }
  for (const Edge edge : complement(loser).edges()) {
    EXPECT_NE(offer(border, with_edge(loser, edge), true), canonical_form(loser));
  }
}

TEST(Border, KeepsTheWinnerInUseWhileOthersComeAndGo) {
  const std::vector<Graph> hard = sample_graphs("hard-11");
  const Graph favourite = Graph::from_graph6(kTheta222);
  Random random = seeded(11);
  Border shared(1 << 30, 256);
  Border::Desk writer(shared);
  const auto add = [&](const Graph& graph) {
    writer.add({edge_set(graph), graph.order(), true}, edge_set(graph));
  };
  const auto is_shelved = [&](const Graph& graph) {
    Border::Desk reader(shared);
    return offer(reader, relabelled(random, graph), true) == canonical_form(graph);
  };
  const Graph idle = Graph::from_graph6(kPetersen);
  add(favourite);
  add(idle);
  ASSERT_TRUE(is_shelved(idle));
  // The border checks no verdict, so any graphs will do as winners.
  int found = 0;
  for (std::size_t i = 0; i < 1000; ++i) {
    add(hard[i]);
    if (i % 20 != 0) continue;
    ASSERT_TRUE(is_shelved(favourite)) << i;
    found += offer(writer, relabelled(random, hard[i]), true) ? 1 : 0;
  }
  EXPECT_GT(found, 40);
  EXPECT_FALSE(is_shelved(idle));
}

TEST(Border, ForgetsWhatOutgrowsItsMemory) {
  const Graph loser = Graph::from_graph6(kPetersen);
  Border shared(1);
  Border::Desk border(shared);
  border.add({edge_set(loser), loser.order(), false}, edge_set(loser));
  EXPECT_FALSE(border.find(loser).precedent.has_value());
}

}  // namespace
}  // namespace snakeg
