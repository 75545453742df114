// Matching graphs against precedents: the sets of pairs, the frames, and the shared index.
#include <algorithm>
#include <numeric>
#include <set>
#include <thread>

#include "diagnostics/samples.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "precedents/precedent_index.hpp"
#include "precedents/recent_precedents.hpp"
#include "solve/decider.hpp"
#include "support/graphs.hpp"
#include "support/instruction_sets.hpp"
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

using EdgeSets = InstructionSetTest;
SNAKEG_FOR_EACH_INSTRUCTION_SET(EdgeSets);

TEST_P(EdgeSets, ARingFindsOneOfTheLatestSetsExactlyWhenOneAvoidsTheBarredPairs) {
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

TEST_P(EdgeSets, ATreeForgetsNothingAsItSplitsAndBearsRepeats) {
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
std::set<std::pair<int, EdgeSet>> frames_by_permutations(const Graph& graph, int ear) {
  std::set<std::pair<int, EdgeSet>> frames;
  const int order = graph.order();
  Frame frame;
  std::uint8_t* const at = frame.vertices.data();
  std::iota(at, at + order, 0);
  do {
    bool is_cycle_with_tail = graph.adjacent(at[ear], at[order - 1]);
    for (int i = 1; i < order && is_cycle_with_tail; ++i)
      is_cycle_with_tail = graph.adjacent(at[i - 1], at[i]);
    for (int span = 1; is_cycle_with_tail && 2 * span <= order - ear; ++span) {
      if (graph.adjacent(at[0], at[ear + span])) frames.emplace(span, frame.label(graph));
    }
  } while (std::next_permutation(at, at + order));
  return frames;
}

TEST(Frames, AreThoseThatEveryOrderOfTheVerticesGives) {
  Random random = seeded(8);
  std::size_t frames = 0;
  for (int round = 0; round < 150; ++round) {
    const Graph graph = random_sparse_graph(random, 6 + round % 2, 3 + round % 11);
    const int ear = 1 + round % kLongestEar;
    std::set<std::pair<int, EdgeSet>> found;
    find_frames(graph, ear, [&](const Frame& frame) {
      EXPECT_TRUE(frame.unlabel(frame.label(graph)) == edge_set(graph));
      found.emplace(frame.shape.span, frame.label(graph));
      return false;
    });
    EXPECT_TRUE(found == frames_by_permutations(graph, ear)) << graph.graph6() << ' ' << ear;
    frames += found.size();
  }
  EXPECT_GT(frames, 200);
}

using ThreadCache = PrecedentIndex::ThreadCache;
constexpr IndexLimits kRoomy{1 << 30, 1 << 20};

void add_precedent(ThreadCache& cache, const Graph& graph, bool wins) {
  cache.add({edge_set(graph), graph.order(), wins}, edge_set(graph));
}

/// The precedent that the index offers for a graph, in canonical form.
std::optional<Graph> offer(ThreadCache& cache, const Graph& graph, bool wins) {
  const std::optional<Precedent> found = cache.find(graph).precedent;
  if (!found) return std::nullopt;
  const Graph precedent = graph_of(found->edges, found->order);
  EXPECT_EQ(found->wins, wins);
  EXPECT_TRUE(wins ? is_subgraph(precedent, graph) : is_subgraph(graph, precedent));
  return canonical_form(precedent);
}

TEST(PrecedentIndex, MatchesUnderAnyLabellingAndNeverTheWrongWay) {
  Random random = seeded(9);
  const Graph winner = Graph::from_graph6(kTheta222);
  const Graph loser = Graph::from_graph6(kPetersen);
  PrecedentIndex index(kRoomy);
  ThreadCache cache(index);
  add_precedent(cache, winner, true);
  add_precedent(cache, loser, false);
  for (const Edge edge : loser.edges()) {
    EXPECT_EQ(offer(cache, relabelled(random, winner), true), canonical_form(winner));
    EXPECT_EQ(offer(cache, relabelled(random, without_edge(loser, edge)), false),
              canonical_form(loser));
  }
  for (const Edge edge : winner.edges()) {
    EXPECT_EQ(offer(cache, without_edge(winner, edge), false), std::nullopt);
  }
  for (const Edge edge : complement(loser).edges()) {
    EXPECT_NE(offer(cache, with_edge(loser, edge), true), canonical_form(loser));
  }
}

TEST(PrecedentIndex, KeepsTheWinnerInUseWhileOthersComeAndGo) {
  const std::vector<Graph> hard = sample_graphs("hard-11");
  const Graph favourite = Graph::from_graph6(kTheta222);
  Random random = seeded(11);
  PrecedentIndex index({1 << 30, 256});
  ThreadCache writer(index);
  const auto is_indexed = [&](const Graph& graph) {
    ThreadCache reader(index);
    return offer(reader, relabelled(random, graph), true) == canonical_form(graph);
  };
  // The index checks no verdict, so any graphs will do as winners.
  const Graph idle = Graph::from_graph6(kPetersen);
  add_precedent(writer, favourite, true);
  add_precedent(writer, idle, true);
  ASSERT_TRUE(is_indexed(idle));
  int found = 0;
  for (std::size_t i = 0; i < 1000; ++i) {
    add_precedent(writer, hard[i], true);
    if (i % 20 != 0) continue;
    ASSERT_TRUE(is_indexed(favourite)) << i;
    found += offer(writer, relabelled(random, hard[i]), true) ? 1 : 0;
  }
  EXPECT_GT(found, 40);
  EXPECT_FALSE(is_indexed(idle));
}

TEST(PrecedentIndex, ForgetsWhatOutgrowsItsMemory) {
  const Graph loser = Graph::from_graph6(kPetersen);
  PrecedentIndex index({1, kRoomy.winners});
  ThreadCache cache(index);
  add_precedent(cache, loser, false);
  EXPECT_FALSE(cache.find(loser).precedent.has_value());
}

TEST(PrecedentIndex, ItsEntriesCarryItsAnswersIntoAnotherIndex) {
  std::vector<Graph> graphs = sample_graphs("hard-10");
  graphs.resize(kSanitized ? 200 : 1000);
  const std::vector<Result> solved = solve(graphs, {.shortcuts = false});
  // Two indexes each know half of the graphs, and a third gets the entries of both, twice.
  PrecedentIndex merged(kRoomy);
  for (std::size_t half = 0; half < 2; ++half) {
    PrecedentIndex index(kRoomy);
    ThreadCache cache(index);
    for (std::size_t i = half; i < graphs.size(); i += 2) {
      if (solved[i].strong != solved[i].weak) continue;
      add_precedent(cache, graphs[i], solved[i].strong == Verdict::win);
    }
    merged.add(index.entries());
    merged.add(index.entries());
  }
  const std::vector<IndexEntry> entries = merged.entries();
  for (const IndexEntry& entry : entries) ASSERT_EQ(std::ranges::count(entries, entry), 1);
  Random random = seeded(12);
  ThreadCache cache(merged);
  std::size_t asked = 0;
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    const bool has_frame = find_shortest_frames(graphs[i], [](auto&) { return true; }) != 0;
    if (!has_frame || solved[i].strong != solved[i].weak) continue;
    ++asked;
    EXPECT_TRUE(offer(cache, relabelled(random, graphs[i]), solved[i].strong == Verdict::win))
        << graphs[i].graph6();
  }
  EXPECT_GT(asked, graphs.size() * 9 / 10);
}

// The limit of winners is so low that the index soon counts as large, and evicts many times. The
// threads then search their own caches, and put off their insertions, as in a census of order 13.
TEST(PrecedentIndex, ThreadsThatShareALargeOneGiveTheEnginesVerdicts) {
  constexpr std::size_t kThreads = 4;
  std::vector<Graph> graphs = sample_graphs("hard-11");
  if (kSanitized) graphs.resize(400);
  const std::vector<Result> solved = solve(graphs, {.shortcuts = false});
  const IndexLimits limits{1 << 30, kSanitized ? 128U : 512U};
  PrecedentIndex index(limits);
  SolverContext context({.backend = Backend::cpu, .threads = kThreads});
  const auto work = [&](std::size_t thread) {
    Decider decider(context, &index);
    Random random = seeded(13 + thread);
    // Each thread takes every graph, under labels of its own, so it needs the others' precedents.
    for (std::size_t i = 0; i < graphs.size(); ++i) {
      const Decision decision = decider.decide(relabelled(random, graphs[i]), {});
      EXPECT_TRUE(decision.strong == solved[i].strong && decision.weak == solved[i].weak)
          << graphs[i].graph6();
    }
  };
  std::vector<std::thread> threads;
  threads.reserve(kThreads);
  for (std::size_t thread = 0; thread < kThreads; ++thread) threads.emplace_back(work, thread);
  for (std::thread& thread : threads) thread.join();

  // How often a thread met another's precedent depends on their timing. So this tests only
  // what they left: it must be right, and a new thread must find its winners.
  EXPECT_TRUE(index.is_large());
  ThreadCache cache(index);
  Random random = seeded(17);
  const std::vector<IndexEntry> entries = index.entries();
  EXPECT_LE(std::ranges::count_if(entries, &IndexEntry::wins), limits.winners);
  for (std::size_t i = 0; i < entries.size(); i += entries.size() / 200 + 1) {
    const Precedent kept = entries[i].precedent();
    const Graph graph = graph_of(kept.edges, kept.order);
    const Result result = solve(graph, {.shortcuts = false});
    EXPECT_EQ(kept.wins ? result.strong : result.weak, kept.wins ? Verdict::win : Verdict::loss);
    EXPECT_TRUE(!kept.wins || offer(cache, relabelled(random, graph), true)) << graph.graph6();
  }
}

}  // namespace
}  // namespace snakeg
