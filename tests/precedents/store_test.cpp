// Precedents that are kept in a folder: their bytes, and what a reader makes of damaged ones.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "diagnostics/samples.hpp"
#include "precedents/entry_blocks.hpp"
#include "precedents/precedent_store.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

using EntrySet = std::multiset<std::pair<int, LargeEdgeSet>>;

EntrySet entries_in(std::string_view bytes) {
  EntrySet found;
  while (const std::optional<EntryBlock> block = find_block(bytes)) {
    std::vector<LargeEdgeSet> entries;
    block->append_to(entries);
    for (const LargeEdgeSet& edges : entries) found.emplace(block->kind.number(), edges);
    bytes.remove_prefix(block->end);
  }
  return found;
}

std::vector<IndexEntry> random_entries(Random& random, int count, std::span<const int> orders) {
  std::vector<IndexEntry> entries(count);
  for (IndexEntry& entry : entries) {
    const int order = orders[random() % orders.size()];
    entry = {edge_set<LargeEdgeSet>(random_graph(random, order, 0.5)),
             {order, {1, 2}, random() % 2 == 0, random() % 8 == 0}};
  }
  return entries;
}

TEST(EntryBlocks, GiveBackWhatWasEncoded) {
  Random random = seeded(1);
  const std::vector<IndexEntry> entries =
      random_entries(random, 4000, std::array{5, 12, 16, 17, 32});
  EntrySet expected;
  for (const IndexEntry& entry : entries) expected.emplace(entry.kind.number(), entry.edges);
  EXPECT_TRUE(entries_in(encode_blocks(entries)) == expected);
}

TEST(EntryBlocks, DamageCostsOnlyItsOwnBlockAndNeverMakesAnEntry) {
  Random random = seeded(2);
  const std::string first = encode_blocks(random_entries(random, 1, std::array{9}));
  const std::string others = encode_blocks(random_entries(random, 20, std::array{9}));
  const EntrySet sound = entries_in(others);
  for (std::size_t place = 0; place < 8 * first.size(); ++place) {
    std::string damaged = first;
    damaged[place / 8] = static_cast<char>(damaged[place / 8] ^ 1 << place % 8);
    ASSERT_TRUE(entries_in(damaged + others) == sound) << place;
    ASSERT_TRUE(entries_in(first.substr(0, place / 8) + others) == sound) << place;
  }
}

class StoredPrecedents : public ShellTest {
 protected:
  /// One process. The index checks no verdict, so any graphs will do as winners.
  struct Part {
    Part(const StoredPrecedents& test, const LogAuthor& author, std::size_t memory = 1 << 30)
        : index(memory), store(index, {test.path("shared")}, author, [this](std::string_view text) {
            warnings += text;
          }) {}

    void learn(std::span<const Graph> graphs) {
      for (const Graph& graph : graphs)
        cache.add(precedent_of(graph, true), edge_set<LargeEdgeSet>(graph));
      store.write();
    }
    bool knows(const Graph& graph) { return cache.find(graph).precedent.has_value(); }
    std::ptrdiff_t known_among(std::span<const Graph> graphs) {
      return std::ranges::count_if(graphs, [&](const Graph& graph) { return knows(graph); });
    }

    PrecedentIndex index;
    PrecedentIndex::ThreadCache cache{index};
    PrecedentStore store;
    std::string warnings;
  };

  [[nodiscard]] std::filesystem::path only_log() const {
    return std::filesystem::directory_iterator(path("shared"))->path();
  }

  const Graph petersen = Graph::from_graph6(kPetersen);
};

TEST_F(StoredPrecedents, ReachAPartThatIsAlreadyRunningOnceTheyAreWhole) {
  Part reader(*this, {10, 0, 2});
  Part(*this, {10, 1, 2}).learn({&petersen, 1});
  const std::string log = only_log().string();
  must(fmt::format("cp {0} whole; truncate -s -1 {0}", log));
  reader.store.read({});
  EXPECT_FALSE(reader.knows(petersen));
  must("cp whole " + log);
  reader.store.read({});
  EXPECT_TRUE(reader.knows(petersen));
  EXPECT_EQ(reader.warnings, "");
  // What it has only read, it does not store again.
  reader.store.write();
  EXPECT_EQ(output("ls shared | wc -l"), "1\n");
}

TEST_F(StoredPrecedents, AreFoundBehindAnyAmountOfDamage) {
  Part(*this, {10, 1, 2}).learn({&petersen, 1});
  const std::string log = only_log().string();
  must("cp " + log + " whole");
  for (const std::size_t junk :
       {std::size_t{1}, 4 * kMostBlockBytes - 9, 7 * kMostBlockBytes - 20}) {
    must(fmt::format("head -c {} /dev/zero | cat - whole > {}", junk, log));
    Part reader(*this, {10, 0, 2});
    reader.store.read({});
    EXPECT_TRUE(reader.knows(petersen)) << junk;
    EXPECT_THAT(reader.warnings, HasSubstr(log + ": damaged"));
  }
}

TEST_F(StoredPrecedents, OfAnotherOrderAreNeverTakenWhateverTheirName) {
  Part(*this, {10, 0, 1}).learn({&petersen, 1});
  must("mv shared/* shared/11-0-1-renamed.precedents");
  Part reader(*this, {11, 0, 1});
  reader.store.read({});
  EXPECT_EQ(reader.index.fullness(), 0);
}

TEST_F(StoredPrecedents, OfItsOwnPartAndTheNearestComeFirstWhereRoomIsShort) {
  std::vector<Graph> graphs = sample_graphs("hard-11");
  std::erase_if(graphs, [](const Graph& graph) {
    return find_shortest_frames(graph, [](auto&) { return true; }) != 1;
  });
  std::ranges::sort(graphs, std::greater{}, &Graph::edge_count);
  const auto own = std::span(graphs).first(10);
  const auto far = std::span(graphs).subspan(10, 10);
  Part(*this, {11, 0, 8}).learn(own);
  Part(*this, {11, 4, 8}).learn(far);
  // The last part lies next to the first. Its log alone fills the share of the others.
  Random random = seeded(4);
  std::vector<IndexEntry> filling(60'000, {0, {11, {3, 4}, true}});
  for (IndexEntry& entry : filling)
    entry.edges = edge_set<LargeEdgeSet>(random_graph(random, 11, 0.5));
  write("shared/11-7-8-near.precedents", encode_blocks(filling));
  Part reader(*this, {11, 0, 8}, 1 << 20);
  reader.store.read({});
  EXPECT_EQ(reader.known_among(own), 10);
  EXPECT_LT(reader.known_among(far), 10);
  EXPECT_THAT(reader.index.fullness(), AllOf(::testing::Gt(0.5), ::testing::Lt(1)));
}

}  // namespace
}  // namespace snakeg
