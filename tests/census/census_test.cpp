#include "census/census.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "census/audit.hpp"
#include "census/cost_estimate.hpp"
#include "census/graph_counts.hpp"
#include "census/sorted_lines.hpp"
#include "diagnostics/backends.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "shortcuts/theorems.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class Census : public ShellTest {
 protected:
  void expect_known_counts(int order, const std::string& options = "") const {
    const std::string row = output(fmt::format("snakeg census -q --json {} {}", order, options));
    const auto known = known_rows("counts.tsv");
    for (const auto& [key, count] : known.at(order - 1)) {
      EXPECT_THAT(row, HasSubstr(fmt::format("\"{}\":{},", key, count)));
    }
    EXPECT_THAT(row, HasSubstr("\"undecided\":0"));
  }
};

TEST_F(Census, GivesTheKnownCounts) {
  for (int order = 1; order <= (kSanitized ? 8 : 10); ++order) expect_known_counts(order);
}

TEST_F(Census, GivesThemWithoutShortcuts) {
  for (int order = 1; order <= (kSanitized ? 7 : 9); ++order) {
    expect_known_counts(order, "--no-shortcuts");
  }
}

TEST_F(Census, GivesThemThroughTheKernelBodies) {
  expect_known_counts(kSanitized ? 7 : 9, "--backend kernels");
  expect_known_counts(kSanitized ? 6 : 8, "--backend kernels --no-shortcuts");
}

TEST_F(Census, GivesThemOnACard) {
  if (const auto absence = why_absent(cuda_backend())) GTEST_SKIP() << *absence;
  expect_known_counts(9, "--backend cuda --no-shortcuts");
  expect_known_counts(10, "--backend cuda --audit 1");
}

TEST_F(Census, RegeneratesThePublishedResults) {
  must(fmt::format(R"(for n in $(seq {}); do
                        snakeg census -q $n --out $n > /dev/null
                        diff -r -x manifest.json -x .lock $n "$SOURCE/results/census/$n" || exit
                      done)",
                   kSanitized ? 7 : 10));
}

TEST_F(Census, ThePublishedResultsAreWholeAndMatchTheOeis) {
  EXPECT_THAT(output("snakeg merge -q --json $SOURCE/results/census/11"),
              AllOf(HasSubstr(R"("graphs":1018997864,"hamiltonian":883156024,)"),
                    HasSubstr(R"("biconnected_non_hamiltonian":17813067,"undecided":0)")));
  EXPECT_THAT(output("snakeg merge -q --json $SOURCE/results/census/12"),
              HasSubstr(R"("graphs":165091172592,"hamiltonian":152522187830,)"));
  must("for folder in $SOURCE/results/census/*/; do snakeg merge -q $folder || exit; done");
}

TEST_F(Census, EmitsTheOpenGraphsInAFixedOrder) {
  must(R"(snakeg census -q 8 --emit winnable --threads 1 > one
          snakeg census -q 8 --emit winnable --threads 5 | cmp - one &&
          diff <(nauty-labelg -q one | sort) \
               <(nauty-geng -qCl 8 | snakeg pick -q --winnable --non-hamiltonian | nauty-labelg -q | sort))");
  EXPECT_EQ(output("snakeg census -q 8 --emit unwinnable | cat - one | sort -u | wc -l"), "927\n");
}

TEST_F(Census, ALimitIsCountedAsUndecidedAndListed) {
  EXPECT_THAT(refusal("snakeg census 7 --timeout 1e-9 --out limited", 3),
              HasSubstr("lower bounds"));
  must("test $(wc -l < limited/undecided.g6) = $(tail -n 1 limited/counts.tsv | cut -f10)");
}

TEST_F(Census, TheAuditRecordsASeededShare) {
  const auto audited = [&](const std::string& options) {
    return std::stoi(
        output("rm -rf audit; snakeg census -q 8 --threads 1 --out audit " + options +
               R"( > /dev/null; grep -o '"audited": [0-9]*' audit/manifest.json | cut -d: -f2)"));
  };
  const int all = audited("--audit 1");
  EXPECT_GT(all, 800);
  EXPECT_NEAR(audited("--audit 0.5"), all / 2.0, all / 10.0);
  EXPECT_NE(audited("--audit 0.5 --seed 2"), audited("--audit 0.5 --seed 3"));
}

TEST(CensusAudit, StopsOnAShortcutThatTheEngineContradicts) {
  for (const Backend backend : {Backend::cpu, Backend::kernels}) {
    Workshop workshop({.backend = backend});
    const std::unique_ptr<Engine> engine = workshop.new_engine();
    const CensusSettings settings{.order = 10, .audit = 1};
    Audit audit(*engine, settings);
    Decision wrong;
    wrong.strong = wrong.weak = Verdict::win;
    audit.add(Graph::from_graph6(kPetersen), wrong, [](bool) { ADD_FAILURE(); });
    EXPECT_THROW((audit.start(), engine->finish()), AuditFailure);
  }
}

TEST(GengWalk, PruningKeepsExactlyTheTwoConnectedNonHamiltonianGraphs) {
  for (int order = 5; order <= (kSanitized ? 7 : 9); ++order) {
    std::multiset<std::string> expected;
    std::uint64_t biconnected = 0;
    const std::vector<Graph> all = all_graphs(order);
    for (const Graph& graph : all) {
      if (!is_biconnected(graph)) continue;
      ++biconnected;
      if (is_hamiltonian(graph, kNoTimeLimit) == Found::no) {
        expected.insert(canonical_form(graph).graph6());
      }
    }
    std::multiset<std::string> walked;
    for (const Graph& graph : all_graphs(order, Scope::biconnected_non_hamiltonian)) {
      walked.insert(canonical_form(graph).graph6());
    }
    EXPECT_EQ(walked, expected);
    EXPECT_EQ(count_all_graphs(order), all.size());
    EXPECT_EQ(count_biconnected_graphs(order), biconnected);
  }
}

TEST(GraphCounts, BurnsideGivesThePublishedCounts) {
  EXPECT_EQ(count_all_graphs(12), 165'091'172'592);
  EXPECT_EQ(count_all_graphs(13), 50'502'031'367'952);
}

TEST(Plan, TheRunningOrderHasEveryUnitOnce) {
  for (const std::uint32_t units : {0, 1, 129, 40'000, 300'001}) {
    std::vector<std::uint32_t> order = running_order(units);
    std::sort(order.begin(), order.end());
    ASSERT_EQ(order.size(), units);
    for (std::uint32_t i = 0; i < units; ++i) ASSERT_EQ(order[i], i);
  }
}

TEST(CostEstimate, ASampleProjectsTheNumberOfGraphs) {
  Workshop workshop({.backend = Backend::cpu});
  const CostEstimate cost = estimate_cost(workshop, {.order = 9}, 300, [](double) {});
  EXPECT_LT(cost.sampled_units, cost.units);
  EXPECT_NEAR(cost.graphs, 16983, 16983 / 2.0);
  EXPECT_LT(cost.low_seconds, cost.seconds);
  EXPECT_GT(cost.high_seconds, cost.seconds);
}

TEST(SortedLines, SortsMoreThanFitsInMemory) {
  std::string sorted;
  sort_lines(
      [](const LineVisitor& visit) {
        for (const char* line : {"e", "b", "g", "a", "b", "f", "d", "c", "e"}) visit(line);
      },
      [&](std::string_view text) { sorted += text; }, 2);
  EXPECT_EQ(sorted, "a\nb\nc\nd\ne\nf\ng\n");
}

}  // namespace
}  // namespace snakeg
