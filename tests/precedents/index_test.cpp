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

/// Has each of 128 pairs, spread over the set, with odds of one in 2^halvings.
template <class Set>
Set random_pairs(Random& random, int halvings) {
  Set pairs = 0;
  for (const int place : {0, kCapacity<Set> - 64}) {
    std::uint64_t word = random();
    for (int i = 1; i < halvings; ++i) word &= random();
    add_bits(pairs, place, word);
  }
  return pairs;
}

template <class Set>
void expect_finding(const Set* found, const std::vector<Set>& sets, const Set& barred) {
  const auto avoids = [&](const Set& set) { return (set & barred) == 0; };
  ASSERT_EQ(found != nullptr, std::any_of(sets.begin(), sets.end(), avoids));
  EXPECT_TRUE(!found || (avoids(*found) && std::count(sets.begin(), sets.end(), *found) > 0));
}

using EdgeSets = InstructionSetTest;
SNAKEG_FOR_EACH_INSTRUCTION_SET(EdgeSets);

TEST_P(EdgeSets, ARingFindsOneOfTheLatestSetsExactlyWhenOneAvoidsTheBarredPairs) {
  Random random = seeded(6);
  EdgeSetRing<EdgeSet> ring(1);
  std::vector<EdgeSet> sets;
  for (int round = 0; round < 3 * kSetsPerPage; ++round) {
    ring.add(sets.emplace_back(random_pairs<EdgeSet>(random, 2)));
    if (sets.size() > kSetsPerPage) sets.erase(sets.begin());
    const auto barred = random_pairs<EdgeSet>(random, 2);
    expect_finding(ring.find(BarredPairs(barred), 0), sets, barred);
  }
}

template <class Set>
void expect_a_tree_to_forget_nothing() {
  Random random = seeded(7);
  EdgeSetTree<Set> tree;
  std::vector<Set> sets;
  for (UseTime round = 0; round < 2 * kSetsPerPage; ++round) {
    tree.add(sets.emplace_back(random_pairs<Set>(random, 2)), round);
    tree.add(sets.front(), round);
    if (round % 400 == 0) {
      // More repeats of one set than a page holds, and then new sets.
      std::vector<Set> many(3 * kSetsPerPage, sets.back());
      for (UseTime i = 0; i < round; ++i)
        many.push_back(sets.emplace_back(random_pairs<Set>(random, 2)));
      tree.add_all(many, round);
    }
    const Set barred =
        round % 2 == 0 ? random_pairs<Set>(random, 2) : ~sets[random() % sets.size()];
    const std::optional<Set> found = tree.find(barred, round);
    expect_finding(found ? &*found : nullptr, sets, barred);
  }
  EXPECT_EQ(tree.size(), sets.size());
  EXPECT_GT(tree.bytes(), 4 * sizeof(EdgeSetPage<Set>));
}

TEST_P(EdgeSets, ATreeForgetsNothingAsItSplitsAndBearsRepeats) {
  expect_a_tree_to_forget_nothing<EdgeSet>();
  expect_a_tree_to_forget_nothing<LargeEdgeSet>();
}

/// None lies within another, since the second half of each is the complement of its first.
std::vector<EdgeSet> incomparable_sets(std::size_t count) {
  Random random = seeded(10);
  std::vector<EdgeSet> sets(count);
  for (EdgeSet& set : sets) {
    const std::uint64_t half = random();
    set = EdgeSet{half} << 64 | ~half;
  }
  return sets;
}

TEST(EdgeSetTree, ForgetsJustTheSetsThatWereNeitherAddedNorFoundLately) {
  constexpr UseTime kSets = 4 * kSetsPerPage;
  EdgeSetTree<EdgeSet> tree;
  const std::vector<EdgeSet> sets = incomparable_sets(kSets);
  for (UseTime time = 0; time < kSets; ++time) tree.add(sets[time], time);
  for (UseTime i = 0; i < kSets; i += 7) ASSERT_TRUE(tree.find(~sets[i], kSets).has_value());
  tree.forget_before(kSets / 2);
  std::size_t kept = 0;
  for (UseTime i = 0; i < kSets; ++i) {
    const bool is_kept = i >= kSets / 2 || i % 7 == 0;
    ASSERT_EQ(tree.find(~sets[i], kSets).has_value(), is_kept) << i;
    kept += is_kept ? 1 : 0;
  }
  EXPECT_EQ(tree.size(), kept);
}

TEST(EdgeSetTree, FindsItsSetsThroughADirectoryOfSeveralPages) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  const std::vector<EdgeSet> sets = incomparable_sets(kSetsPerPage * kSetsPerPage + 1);
  EdgeSetTree<EdgeSet> tree;
  std::vector<EdgeSet> reordered = sets;
  tree.add_all(reordered, 0);
  for (std::size_t i = 0; i < sets.size(); i += 97)
    ASSERT_TRUE(tree.find(~sets[i], 0) == sets[i]) << i;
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
      if (graph.adjacent(at[0], at[ear + span])) frames.emplace(span, frame.label<EdgeSet>(graph));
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
      for (const Frame& either : {frame, frame.mirror_image(graph.order())}) {
        const auto edges = either.label<LargeEdgeSet>(graph);
        EXPECT_TRUE(either.unlabel(edges) == edge_set<LargeEdgeSet>(graph));
        EXPECT_TRUE(edge_set_cast<EdgeSet>(edges) == either.label<EdgeSet>(graph));
        found.emplace(either.shape.span, either.label<EdgeSet>(graph));
      }
      return false;
    });
    EXPECT_TRUE(found == frames_by_permutations(graph, ear)) << graph.graph6() << ' ' << ear;
    frames += found.size();
  }
  EXPECT_GT(frames, 200);
}

using ThreadCache = PrecedentIndex::ThreadCache;
constexpr std::size_t kRoomy = 1 << 30;
/// Room for a few pages of each tree.
constexpr std::size_t kCramped = 1 << 17;

void add_precedent(ThreadCache& cache, const Graph& graph, bool wins, bool is_weak_only = false) {
  const Precedent precedent = precedent_of(graph, wins, is_weak_only);
  cache.add(precedent, precedent.edges);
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

/// A theta with one short path, which has a frame, and random chords.
Graph framed_graph(Random& random, int order, int chords) {
  Graph graph(order);
  for (int v = 1; v < order; ++v) graph.add_edge(v - 1, v);
  graph.add_edge(1, order - 1);
  graph.add_edge(0, order / 2);
  for (int chord = 0; chord < chords; ++chord) {
    const std::vector<Edge> open = complement(graph).edges();
    graph = with_edge(graph, open[random() % open.size()]);
  }
  return graph;
}

TEST(PrecedentIndex, MatchesOnEveryOrderThatItTakes) {
  Random random = seeded(14);
  int matched = 0;
  for (int order = 10; order <= kMaxPrecedentOrder; ++order) {
    for (const bool wins : {true, false}) {
      const Graph sparse = framed_graph(random, order, 1);
      const std::vector<Edge> open = complement(sparse).edges();
      const Graph dense = with_edge(sparse, open[random() % open.size()]);
      PrecedentIndex index(kRoomy);
      ThreadCache cache(index);
      // Some chords close a Hamilton cycle or a theta, which wins by itself.
      if (cache.find(dense).precedent) continue;
      ++matched;
      add_precedent(cache, wins ? sparse : dense, wins);
      EXPECT_EQ(offer(cache, relabelled(random, wins ? dense : sparse), wins),
                canonical_form(wins ? sparse : dense))
          << order;
    }
  }
  EXPECT_GT(matched, 30);
}

TEST(PrecedentIndex, AWeakOnlyGraphSettlesNothingWithoutOneOnTheOtherSide) {
  const Graph graph = Graph::from_graph6(kWeakOnly);
  for (const bool first_wins : {true, false}) {
    PrecedentIndex index(kRoomy);
    ThreadCache cache(index);
    add_precedent(cache, graph, first_wins, true);
    EXPECT_FALSE(cache.find(graph).precedent || cache.find(graph).between);
    EXPECT_TRUE(cache.lacks_weak_only(graph, !first_wins) &&
                !cache.lacks_weak_only(graph, first_wins));
    add_precedent(cache, graph, !first_wins, true);
    EXPECT_TRUE(!cache.find(graph).precedent && cache.find(graph).between);
    for (const Edge edge : graph.edges())
      EXPECT_FALSE(cache.find(without_edge(graph, edge)).between);
  }
}

TEST(PrecedentIndex, KeepsTheWinnerInUseWhileOthersComeAndGo) {
  const std::vector<Graph> hard = sample_graphs("hard-11");
  const Graph favourite = Graph::from_graph6(kTheta222);
  Random random = seeded(11);
  PrecedentIndex index(kCramped);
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
  for (std::size_t i = 0; i < hard.size(); ++i) {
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
  PrecedentIndex index(1);
  ThreadCache cache(index);
  add_precedent(cache, loser, false);
  EXPECT_FALSE(cache.find(loser).precedent.has_value());
}

// The limit is so low that the index soon counts as large, and evicts many times. The
// threads then search their own caches, and put off their insertions, as in a census of order 13.
TEST(PrecedentIndex, ThreadsThatShareALargeOneGiveTheEnginesVerdicts) {
  constexpr std::size_t kThreads = 4;
  std::vector<Graph> graphs = sample_graphs("hard-11");
  if (kSanitized) graphs.resize(400);
  const std::vector<Result> solved = solve(graphs, {.shortcuts = false});
  PrecedentIndex index(4 * kCramped);
  index.list_new_entries(true);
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
  // what they have learned.
  EXPECT_TRUE(index.is_large());
  EXPECT_LE(index.fullness(), 1);
  const std::vector<IndexEntry> entries = index.take_new_entries();
  ASSERT_GT(entries.size(), graphs.size() / 4);
  for (std::size_t i = 0; i < entries.size(); i += entries.size() / 200 + 1) {
    const EntryKind& kind = entries[i].kind;
    const Result result = solve(graph_of(entries[i].edges, kind.order), {.shortcuts = false});
    EXPECT_EQ(kind.wins != kind.is_weak_only ? result.strong : result.weak,
              kind.wins ? Verdict::win : Verdict::loss);
  }
}

}  // namespace
}  // namespace snakeg
