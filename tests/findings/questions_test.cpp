#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "graph/symmetry.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class QuestionRows : public ShellTest {
 protected:
  void ask(const std::string& arguments) {
    for (const std::string& line : split(output("snakeg questions --json --all " + arguments))) {
      rows_.push_back(nlohmann::json::parse(line));
    }
  }

  template <class Value>
  [[nodiscard]] std::vector<Value> column(int question, const char* kind, const char* key) const {
    std::vector<Value> values;
    for (const nlohmann::json& row : rows_) {
      if (row["question"] != question || row["kind"] != kind || row[key].is_null()) continue;
      values.push_back(row[key].get<Value>());
    }
    return values;
  }

 private:
  std::vector<nlohmann::json> rows_;
};

TEST_F(QuestionRows, HaveTheKnownAnswersToTenVertices) {
  ask("--max-order 10 $SOURCE/results/census");
  EXPECT_THAT(column<int>(1, "count", "weak_only"), ElementsAre(0, 0, 1, 0, 0, 0, 0, 0, 0, 222));
  EXPECT_EQ(column<int>(1, "witness", "fewest_doubled").size(), 1 + 17);
  EXPECT_THAT(column<int>(2, "count", "not_on_list"), ElementsAre(0, 0, 0, 0, 4, 3, 62, 432));
  EXPECT_EQ(column<std::string>(2, "wrong-member", "member").at(0), "theta(2,2,1)");
  EXPECT_THAT(column<int>(4, "score", "score"), ElementsAre(2, 4, 5, 5, 5, 5, 5, 5, 5));
}

TEST_F(QuestionRows, FindTheKnownSubdivisions) {
  ask("--max-order 9");
  std::set<std::string> found;
  std::set<std::string> known;
  for (const std::string& graph6 : column<std::string>(3, "witness", "unwinnable")) {
    found.insert(canonical_form(Graph::from_graph6(graph6)).graph6());
  }
  for (const auto& row : known_rows("subdivisions.tsv")) {
    known.insert(canonical_form(Graph::from_graph6(row.at("unwinnable"))).graph6());
  }
  EXPECT_EQ(found, known);
  EXPECT_EQ(known.size(), 4 + 26);
  for (const std::string& graph6 : column<std::string>(3, "witness", "winnable_subdivision")) {
    EXPECT_EQ(solve(Graph::from_graph6(graph6), {.threads = 1}).strong, Verdict::win) << graph6;
  }
}

TEST_F(QuestionRows, ReadingCensusesGivesTheSameAndAPartIsRefused) {
  EXPECT_THAT(output("snakeg questions --max-order 8 $SOURCE/results/census"),
              AllOf(HasSubstr("7 missing graphs"), output("snakeg questions --max-order 8")));
  EXPECT_THAT(refusal("snakeg questions $DATA/census-v1/part-0"), HasSubstr("only a part"));
}

TEST_F(QuestionRows, RefuseUndecidedGraphsAndTwoFoldersOfOneOrder) {
  must("snakeg census -q 7 --timeout 1e-9 --out open || test $? = 3");
  EXPECT_THAT(refusal("snakeg questions --max-order 7 open"), HasSubstr("has undecided graphs"));
  EXPECT_THAT(refusal("snakeg merge open", 3), HasSubstr("lower bounds"));
  EXPECT_THAT(refusal("snakeg questions --max-order 7 $SOURCE/results/census/7 open"),
              HasSubstr("and open are both censuses on 7 vertices"));
  must("snakeg questions --max-order 5 $SOURCE/results/census/{5,../census/5}");
}

using Results = ShellTest;

TEST_F(Results, TheConjecturesAndCertificatesComeOutAsPublished) {
  if (kSanitized) GTEST_SKIP() << "the families are too large for the sanitizers";
  must(R"($SOURCE/scripts/results -o . conjectures 22 certificates 2> /dev/null
          for made in results/certificates/*; do cmp $made "$SOURCE/$made"; done
          for made in results/families/*; do
            awk 'NR == 1 || $3 <= 22' "$SOURCE/$made" | cmp $made
          done)");
  EXPECT_EQ(output("tail -qn +2 $SOURCE/results/families/{l,b}*.tsv | cut -f5,9,10 | sort -u"),
            "win\ttrue\tfalse\n");
  EXPECT_EQ(output("tail -qn +2 results/families/*.tsv | cut -f2 | "
                   "snakeg pick -q --in <(snakeg family altman 3..22)"),
            "");
}

TEST_F(Results, AltmansListComesOutAsPublished) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  must(R"(published=$SOURCE/results/families/altman.tsv
          $SOURCE/scripts/results -o . altman 3..18 2> /dev/null
          awk 'NR == 1 || $2 <= 18' $published | cmp results/families/altman.tsv
          $SOURCE/scripts/results -o . altman 40 2> /dev/null
          awk 'NR == 1 || $2 == 40' $published | cmp results/families/altman.tsv)");
}

TEST_F(Results, TheClassesAndGroupsBeginAsPublished) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  must(R"($SOURCE/scripts/results -o . class cubic 14 class subcubic 12 class girth-5 12 \
            class triangle-free 11 class bipartite 11 groups 10 2> /dev/null
          for made in results/classes/* results/groups/by-order.tsv; do
            cmp -n $(wc -c < $made) $made "$SOURCE/$made"
          done)");
  EXPECT_EQ(output("cat results/classes/*.tsv | wc -l"), "45\n");
}

TEST_F(Results, ThePatrolFromTheProofWinsEachFlowerSnark) {
  EXPECT_EQ(output("for n in 5 7 9 11 13 15; do $SOURCE/scripts/flower-patrol $n; done | "
                   "snakeg-check -q | cut -f2,5 | xargs"),
            "n verdict 20 win 28 win 36 win 44 win 52 win 60 win\n");
}

}  // namespace
}  // namespace snakeg
