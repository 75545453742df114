// A census that keeps digests in place of its lists.
#include "census/store/digests.hpp"

#include <fmt/format.h>

#include <set>

#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class Digests : public ShellTest {
 protected:
  static constexpr int kOrder = kSanitized ? 8 : 10;

  void expect_as_published(std::string_view folder, int order) const {
    must(fmt::format(R"(snakeg merge -q --digests $SOURCE/results/census/{1} --out published-{1}
                        diff -r -x manifest.json -x .lock {0} published-{1})",
                     folder, order));
  }
};

TEST_F(Digests, DoNotChangeWhichGraphsAPartHas) {
  EXPECT_EQ(output("snakeg census -q 8 0/3 --digests | cut -f1-10"),
            output("snakeg census -q 8 0/3"));
}

TEST_F(Digests, OfANewCensusAreThoseOfThePublishedLists) {
  for (int order = 1; order <= kOrder; ++order) {
    must(fmt::format("snakeg census -q {0} --maximal --digests --audit 0.01 --out {0}", order));
    expect_as_published(std::to_string(order), order);
  }
  if (kSanitized) return;
  must("$SOURCE/scripts/results -o . digests 13; cmp {.,$SOURCE}/results/digests.tsv");
}

TEST_F(Digests, AddUpOverPartsAndAreTheSameInAClassAndWithoutShortcuts) {
  must(R"(for i in 0 1 2; do snakeg census -q 8 $i/3 --maximal --digests --out parts/$i; done
          snakeg merge -q parts/* --out whole
          snakeg census -q 6 --maximal --digests --no-shortcuts --out plain
          snakeg census -q 8 --girth 4 --out class)");
  expect_as_published("whole", 8);
  expect_as_published("plain", 6);
  EXPECT_EQ(output("snakeg census -q 8 --girth 4 --digests"),
            output("snakeg merge -q --digests class"));
}

TEST_F(Digests, KeepTheSparseGraphsThoseWithoutATriangleAndASample) {
  if (kSanitized) GTEST_SKIP() << "the lists are too long for the sanitizers";
  must(R"(list=$SOURCE/results/census/12/minimal-strong.g6
          snakeg merge -q --digests $SOURCE/results/census/12 --out short
          { nauty-pickg -q -e:16 $list; nauty-pickg -q -T0 $list; } > stated.g6)");
  const std::vector<std::string> stated = split(output("cat stated.g6"));
  std::set<std::string> expected(stated.begin(), stated.end());
  std::size_t sampled = 0;
  for (const std::string& line :
       split(read_text(source_path("results/census/12/minimal-strong.g6")))) {
    if (line_hash(line) % 1024 != 0) continue;
    expected.insert(line);
    ++sampled;
  }
  EXPECT_NEAR(sampled, 135439 / 1024.0, 40);
  EXPECT_THAT(split(output("cat short/kept-minimal-strong.g6")),
              testing::ElementsAreArray(expected));
}

TEST_F(Digests, KeepEveryUndecidedGraph) {
  EXPECT_EQ(run("snakeg census -q 7 --digests --no-shortcuts --memory 1000 --out run").status, 3);
  EXPECT_EQ(output("wc -l < run/undecided.g6"), output("tail -n 1 run/counts.tsv | cut -f10"));
}

TEST_F(Digests, TheKeptGraphsAreProvedAndAWrongOneIsNot) {
  must("snakeg census -q 6 --maximal --digests --out six");
  EXPECT_THAT(output("$SOURCE/scripts/check-kept six"),
              HasSubstr("kept-minimal-weak.g6: 2 proved"));
  // The path loses, and is not maximal; the cycle wins both games.
  for (const char* fault :
       {"path 6 >> bad/kept-maximal-weak.g6", "path 6 >> bad/kept-minimal-strong.g6",
        "cycle 6 >> bad/kept-weak-only.g6"}) {
    must(fmt::format("rm -rf bad; cp -r six bad; snakeg family {}", fault));
    const Ran ran = run("$SOURCE/scripts/check-kept bad");
    EXPECT_EQ(ran.status, 1) << fault;
    EXPECT_THAT(ran.err, HasSubstr("not as the list says")) << fault;
  }
}

TEST_F(Digests, ThirteenKeepsTheMinimalWinnersOfTheTriangleFreeCensus) {
  must(R"(nauty-pickg -q -n13 $SOURCE/results/classes/triangle-free-minimal.g6 | sort > class
          test -s class
          nauty-pickg -q -T0 $SOURCE/results/census/13/kept-minimal-strong.g6 | sort | cmp - class)");
}

// Plain geng and pick use neither the census's cuts nor its precedents.
TEST_F(Digests, ThirteenCountsTheSparsestGraphsAsPickDoes) {
  if (kSanitized) GTEST_SKIP() << "the graphs are too many for the sanitizers";
  must(R"(for m in 14 15 16; do
            nauty-geng -qC 13 $m | snakeg pick -q --non-hamiltonian > open
            echo $m $(wc -l < open) $(snakeg pick -q --winnable open | wc -l)
          done | tr ' ' '\t' | diff - <(sed -n 2,4p $SOURCE/results/census/13/by-edges.tsv | cut -f1-3))");
}

TEST_F(Digests, AreNeverTakenForLists) {
  must(R"(snakeg census -q 7 --maximal --digests --out short
          snakeg census -q 7 0/2 --digests --out first; snakeg census -q 7 1/2 --out second)");
  EXPECT_THAT(refusal("snakeg merge first second"), HasSubstr("mismatched"));
  EXPECT_THAT(refusal("snakeg census 7 --maximal --out short"), HasSubstr("it has --digests"));
  for (const char* command : {"snakeg questions --max-order 7 short",
                              "nauty-geng -q 3 > three; snakeg-check --census short < three"}) {
    EXPECT_THAT(refusal(command), HasSubstr("lacks the whole lists")) << command;
  }
}

}  // namespace
}  // namespace snakeg
