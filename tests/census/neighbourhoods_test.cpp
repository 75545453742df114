// The neighbourhoods of the last vertex, taken many at a time, against the same tests made one by
// one.
#include "census/neighbourhoods.hpp"

#include "census/sibling_verdicts.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

TEST(NeighbourhoodFamily, ListsInOrderJustTheSetsThatPassEveryTest) {
  Random random = seeded(14);
  std::size_t listed = 0;
  for (int round = 0; round < 200; ++round) {
    const int size = 3 + round % 10;
    const Graph related = random_graph(random, size, 0.05 * (round % 4));
    VertexPairs relation{};
    for (int v = 0; v < size; ++v) relation[v] = related.neighbours(v);
    const auto vertex = [&] { return static_cast<int>(random() % size); };
    const unsigned forced = round % 3 == 0 ? bit(vertex()) : 0;
    const unsigned barred = random() & before(size / 2) << (round % 2 * size / 2);
    const unsigned met = random() & before(size);
    const int least = vertex();
    const int one = vertex();
    const int other = vertex();

    std::vector<std::uint16_t> expected;
    for (unsigned set = 0; set < bit(size); ++set) {
      const bool is_large = count(set) > least || (count(set) == least && (set & barred) == 0);
      if (!has_pair_within(relation, set) && (forced & ~set) == 0 && is_large && (set & met) != 0 &&
          (!has(set, one) || has(set, other))) {
        expected.push_back(set);
      }
    }
    NeighbourhoodFamily family(relation, size, forced);
    family.keep_from_size(least, barred);
    family.keep_meeting(met);
    family.keep_implying(one, other);
    NeighbourhoodList neighbourhoods;
    family.write_to(neighbourhoods);
    ASSERT_THAT(neighbourhoods.all(), testing::ElementsAreArray(expected)) << round;
    listed += expected.size();
  }
  EXPECT_GT(listed, 5000);
}

TEST(SiblingVerdicts, SettleTheSiblingsStrictlyAboveAWinnerOrBelowALoser) {
  constexpr int kOrder = kMaxCensusOrder;
  Random random = seeded(15);
  std::vector<std::uint16_t> neighbourhoods;
  for (unsigned neighbours = 2; neighbours < bit(kOrder); neighbours += 2)
    neighbourhoods.push_back(neighbours);
  SiblingVerdicts known;
  for (int round = 0; round < 16; ++round) {
    const EdgeSet parent =
        edge_set(random_graph(random, kOrder, 0.5)) & ~star_edges(before(kOrder) & ~bit(0));
    const bool wins = round % 2 == 0;
    EdgeSet edges = parent | star_edges(neighbourhoods[random() % neighbourhoods.size()]);
    if (round % 4 >= 2) edges = wins ? edges & ~(parent & -parent) : edges | pair_bit(1, 2);
    known.begin(parent, neighbourhoods);
    known.add({edges, kOrder, wins}, 0);
    for (std::size_t i = 0; i < neighbourhoods.size(); ++i) {
      const EdgeSet sibling = parent | star_edges(neighbourhoods[i]);
      const bool is_settled = sibling != edges && (wins ? edges & ~sibling : sibling & ~edges) == 0;
      const auto verdict = wins ? SiblingVerdicts::wins : SiblingVerdicts::loses;
      ASSERT_EQ(known.at(i), is_settled ? verdict : SiblingVerdicts::unknown) << round << ' ' << i;
    }
  }
}

}  // namespace
}  // namespace snakeg
