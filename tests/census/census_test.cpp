#include "census/census.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "census/audit.hpp"
#include "census/cost_estimate.hpp"
#include "census/schedule.hpp"
#include "census/store/folder.hpp"
#include "census/store/graph_counts.hpp"
#include "census/store/sorted_lines.hpp"
#include "census/unit_runner.hpp"
#include "diagnostics/backends.hpp"
#include "solve/theorems.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"
#include "tuning/census.hpp"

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
  for (int order = 1; order <= (kSanitized ? 7 : 8); ++order) {
    expect_known_counts(order, "--no-shortcuts");
  }
}

TEST_F(Census, GivesThemThroughTheKernelBodies) {
  expect_known_counts(kSanitized ? 7 : 9, "--backend kernels");
  expect_known_counts(kSanitized ? 6 : 8, "--backend kernels --no-shortcuts");
}

TEST_F(Census, GivesThemOnAGpu) {
  if (const auto absence = why_absent(cuda_backend())) GTEST_SKIP() << *absence;
  expect_known_counts(9, "--backend cuda --no-shortcuts");
  expect_known_counts(10, "--backend cuda --audit 1");
}

// The losers of this unit are widened to graphs with millions of states in a level.
TEST_F(Census, OnFourteenVerticesShowsItsOwnProgressAndNotThatOfASolve) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  const Ran ran = run("snakeg census 14 451574/1045951 --progress 0.001 --out unit | cut -f9,10");
  EXPECT_EQ(ran.out, "biconnected_non_hamiltonian\tundecided\n146000\t0\n");
  EXPECT_EQ(output("awk '{ winners += $3 } END { print winners }' unit/by-edges.tsv"), "142102\n");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("units"), Not(HasSubstr("level"))));
}

TEST_F(Census, RegeneratesThePublishedResults) {
  must(fmt::format(R"(for n in $(seq {}); do
                        snakeg census -q $n --maximal --out $n > /dev/null
                        diff -r -x manifest.json -x .lock $n "$SOURCE/results/census/$n"
                      done)",
                   kSanitized ? 7 : 10));
}

TEST_F(Census, ThePublishedResultsAreWholeAndMatchTheOeis) {
  EXPECT_THAT(output("snakeg merge -q --json $SOURCE/results/census/11"),
              AllOf(HasSubstr(R"("graphs":1018997864,"hamiltonian":883156024,)"),
                    HasSubstr(R"("biconnected_non_hamiltonian":17813067,"undecided":0)")));
  EXPECT_THAT(output("snakeg merge -q --json $SOURCE/results/census/12"),
              HasSubstr(R"("graphs":165091172592,"hamiltonian":152522187830,)"));
  EXPECT_THAT(output("snakeg merge -q --json $SOURCE/results/census/13"),
              AllOf(HasSubstr(R"("graphs":50502031367952,"hamiltonian":48322518340547,)"),
                    HasSubstr(R"("biconnected_non_hamiltonian":110420810157,"undecided":0)")));
  must("for folder in $SOURCE/results/census/*/; do snakeg merge -q $folder; done");
}

TEST_F(Census, FindsTheKnownMaximalLosers) {
  for (const auto& [order, count] : {std::pair{7, 7}, {8, 14}, {9, 75}, {10, 381}}) {
    if (kSanitized && order > 8) break;
    EXPECT_EQ(output(fmt::format("snakeg census -q {0} --maximal --out {0} | cut -f11", order)),
              fmt::format("maximal_strong\n{}\n", count));
    must(fmt::format(R"(nauty-pickg -q -n{0} $DATA/known/maximal-biconnected.g6 | nauty-labelg -q |
                          sort | diff - <(nauty-pickg -q -c2 {0}/maximal-strong.g6))",
                     order));
  }
}

// The losers with a cut vertex are not generated, so the shortcuts must know them all.
TEST_F(Census, FindsTheSameBorderWithoutShortcuts) {
  must(fmt::format(R"(for n in $(seq {}); do
                        snakeg census -q $n --maximal --no-shortcuts --out $n > /dev/null
                        diff -r -x manifest.json -x .lock $n "$SOURCE/results/census/$n"
                      done)",
                   kSanitized ? 6 : 7));
}

TEST_F(Census, EmitsTheOpenGraphsInAFixedOrder) {
  must(R"(snakeg census -q 8 --emit winnable --threads 1 > one
          snakeg census -q 8 --emit winnable --threads 5 | cmp - one
          diff <(nauty-labelg -q one | sort) \
               <(nauty-geng -qCl 8 | snakeg pick -q --winnable --non-hamiltonian | nauty-labelg -q | sort))");
  EXPECT_THAT(run("snakeg census 5 --emit winnable").err, HasSubstr("\n5\t34\t8\t"));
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
  // Two seeds may well pick equally many graphs.
  std::set<int> counts;
  for (int seed = 1; seed <= 4; ++seed) {
    counts.insert(audited(fmt::format("--audit 0.5 --seed {}", seed)));
  }
  EXPECT_GT(counts.size(), 1);
}

TEST(CensusAudit, StopsOnAShortcutThatTheEngineContradicts) {
  for (const Backend backend : {Backend::cpu, Backend::kernels}) {
    SolverContext context({.backend = backend});
    Decider decider(context);
    const CensusSettings settings{.order = 10, .audit = 1};
    Audit audit(decider, settings);
    Decision wrong;
    wrong.strong = wrong.weak = Verdict::win;
    audit.add(Graph::from_graph6(kPetersen), wrong, [](bool) { ADD_FAILURE(); });
    EXPECT_THROW((audit.start(), decider.engine().finish()), AuditFailure);
  }
}

TEST(GraphCounts, BurnsideGivesThePublishedCounts) {
  EXPECT_EQ(count_all_graphs(12), 165'091'172'592);
  EXPECT_EQ(count_all_graphs(13), 50'502'031'367'952);
  EXPECT_EQ(count_all_graphs(14), 29'054'155'657'235'488);
}

// OEIS A002218.
TEST(GraphCounts, RobinsonsMethodGivesThePublishedCounts) {
  const std::vector<std::uint64_t> published = {1,
                                                3,
                                                10,
                                                56,
                                                468,
                                                7123,
                                                194066,
                                                9743542,
                                                900969091,
                                                153620333545,
                                                48432939150704,
                                                28361824488394169};
  for (int order = 3; order <= (kSanitized ? 10 : 14); ++order) {
    EXPECT_EQ(count_biconnected_graphs(order), published[order - 3]) << order;
  }
}

TEST_F(Census, TheFormulaCountsTheBlocksByEdgesAsGengDoes) {
  for (const auto& [order, edges] : {std::pair{7, 7}, {7, 12}, {8, 21}, {11, 15}, {14, 17}}) {
    if (kSanitized && order > 11) break;
    EXPECT_EQ(output(fmt::format("nauty-geng -qC {} 0:{} | wc -l", order, edges)),
              fmt::format("{}\n", count_biconnected_graphs(order, edges)));
  }
}

TEST_F(Census, TakesFourteenVerticesAndNoMore) {
  EXPECT_THAT(refusal("snakeg census 15", 2), HasSubstr("1 to 14 vertices"));
  if (kSanitized) return;
  // This part is one unit, and the engine solves a sample of its graphs again.
  must("snakeg census -q 14 700000/1048576 --digests --maximal --audit 0.00001 --out part");
  const Manifest part = read_census(path("part"));
  EXPECT_GT(part.tally.graphs, 100'000);
  EXPECT_GT(part.effort.audited, 0);
}

TEST(Schedule, HasEveryUnitOnce) {
  for (const std::uint32_t units :
       {0, 1, 129, 1023, 1024, 1025, 40'000, kSanitized ? 4097 : 300'001}) {
    std::vector<std::uint32_t> order = Schedule(units, true).order();
    std::ranges::sort(order);
    ASSERT_EQ(order.size(), units);
    for (std::uint32_t i = 0; i < units; ++i) ASSERT_EQ(order[i], i);
  }
}

TEST(Schedule, GoesThroughTheUnitsInOrderAfterASample) {
  const std::vector<std::uint32_t> order = Schedule(300'000, true).order();
  EXPECT_GT(order[tuning::kScheduleSample - 1], 290'000);
  EXPECT_TRUE(std::is_sorted(order.begin() + tuning::kScheduleSample, order.end()));
}

TEST(Schedule, KnowsTheTimeLeftEarlyThoughCostIsUneven) {
  constexpr std::uint32_t kUnits = 30'000;
  const auto cost = [](std::uint32_t unit) { return unit < kUnits / 10 ? 100.0 : 1.0; };
  Schedule schedule(kUnits, false);
  double left = 0;
  for (const std::uint32_t unit : schedule.order()) left += cost(unit);
  EXPECT_EQ(schedule.seconds_left(), std::nullopt);
  for (std::size_t position = 0; position < kUnits; ++position) {
    schedule.finish(position, cost(schedule.order()[position]));
    left -= cost(schedule.order()[position]);
    if (position < tuning::kScheduleSample) continue;
    ASSERT_NEAR(schedule.seconds_left().value_or(-1e9), left, kUnits) << position;
  }
  EXPECT_EQ(schedule.seconds_left(), 0);
}

TEST(Schedule, CorrectsTheTimeLeftWhenTheSampleWasTooCheap) {
  constexpr std::uint32_t kUnits = 10'000;
  Schedule schedule(kUnits, false);
  for (std::size_t position = 0; position < kUnits * 3 / 4; ++position) {
    schedule.finish(position, position < tuning::kScheduleSample ? 1 : 5);
  }
  EXPECT_NEAR(schedule.seconds_left().value_or(0), 5.0 * kUnits / 4, 0.3 * kUnits);
}

TEST(CostEstimate, ASampleProjectsTheNumberOfGraphs) {
  SolverContext context({.backend = Backend::cpu});
  const CostEstimate sample = estimate_cost(context, {.order = 9}, 300);
  EXPECT_EQ(sample.sampled_units, 300);
  EXPECT_NEAR(sample.graphs, 16983, 16983 / 2.0);
  // The two cliques are generated besides the 2-connected graphs.
  const CostEstimate all = estimate_cost(context, {.order = 9}, 1 << 20);
  EXPECT_EQ(all.graphs, 16983 + 1);
  EXPECT_EQ(all.seconds, all.sample_seconds);
  const ShareEstimate exact = all.winners.value_or(ShareEstimate{});
  EXPECT_DOUBLE_EQ(exact.share, (190180 - 177083 - 1) / 16983.0);
  EXPECT_TRUE(exact.low == exact.share && exact.high == exact.share);
}

TEST(CostEstimate, TheIntervalHoldsTheTrueShareOfWinners) {
  Random random = seeded(13);
  std::vector<EdgeTally> units(4096);
  EdgeTally whole;
  for (EdgeTally& unit : units) {
    // Large units have a greater share of winners, so the mean of the shares would be wrong.
    unit.graphs = 100'000 / (20 + random() % 1000);
    unit.winnable_strong = unit.graphs - random() % 90;
    whole += unit;
  }
  const double share =
      static_cast<double>(whole.winnable_strong) / static_cast<double>(whole.graphs);
  int held = 0;
  for (std::size_t first = 0; first < units.size(); first += 256) {
    const auto found =
        project_share({&units[first], 256}, units.size(), random).value_or(ShareEstimate{});
    held += found.low < share && share < found.high ? 1 : 0;
    EXPECT_LT(found.high - found.low, 0.1);
  }
  EXPECT_GE(held, 13);
  EXPECT_FALSE(project_share(std::vector<EdgeTally>(64), 100, random).has_value());
}

TEST(CostEstimate, TheIntervalHoldsTheTrueSumOfSkewedCosts) {
  Random random = seeded(12);
  std::vector<double> costs(4096);
  for (double& cost : costs) cost = 1000.0 / static_cast<double>(20 + random() % 1000);
  const double whole = std::accumulate(costs.begin(), costs.end(), 0.0);
  int held = 0;
  for (std::size_t first = 0; first < costs.size(); first += 256) {
    const CostEstimate cost = project_cost({&costs[first], 256}, costs.size(), false, random);
    held += cost.low_seconds < whole && whole < cost.high_seconds ? 1 : 0;
    EXPECT_LT(cost.high_seconds, 2 * cost.low_seconds);
  }
  EXPECT_GE(held, 13);
}

TEST(Units, OfSeveralNodesAddUpToTheSameCensus) {
  SolverContext context({.backend = Backend::cpu, .threads = 3});
  const CensusSettings settings{.order = 8};
  const Tally expected = run_census(context, {settings}).manifest.tally;
  Plan plan = plan_census(settings, {});
  const std::uint64_t nodes = plan.nodes;
  for (const std::uint64_t per_unit : {2, 7, 100}) {
    // A plan of this many nodes has such units. The real tree ends after the first few of them.
    plan.nodes = (per_unit - 1) << 20;
    ASSERT_EQ(plan.nodes_per_unit(), per_unit);
    std::vector<std::uint32_t> units((nodes + per_unit - 1) / per_unit);
    std::iota(units.begin(), units.end(), 0);
    std::stable_partition(units.begin(), units.end(),
                          [](std::uint32_t unit) { return unit % 3 == 1; });
    std::vector<Tally> tallies(units.size());
    run_units(context, settings, plan, units,
              {[&](std::size_t place, const UnitResult& unit) { tallies[place] += unit.tally; }});
    Tally sum;
    for (const Tally& tally : tallies) sum += tally;
    EXPECT_TRUE(sum == expected) << per_unit;
  }
}

TEST(Units, CoverEveryNodeAndEachLiesInOnePart) {
  for (const std::uint64_t nodes : {1ULL, 1ULL << 20, (1ULL << 20) + 1, 25'000'003ULL}) {
    for (const int stretches : {0, 1, 128}) {
      const Plan plan{.nodes = nodes, .stretches = stretches};
      EXPECT_EQ(plan.units(), (nodes - 1) / plan.nodes_per_unit() + 1);
      EXPECT_LE(plan.units(), 1 << 20);
      std::vector<int> times(plan.units());
      for (CensusSettings part{.modulus = 7}; part.residue < 7; ++part.residue) {
        for (const std::uint32_t unit : units_of_part(plan, part)) ++times.at(unit);
      }
      EXPECT_EQ(std::ranges::count(times, 1), plan.units());
    }
    if (kSanitized) break;
  }
}

TEST_F(Census, SortsMoreLinesThanFitInMemoryAndReadsThemOnce) {
  Random random = seeded(14);
  std::vector<std::string> lines(2 * tuning::kRunsPerMerge * tuning::kRunsPerMerge + 70);
  for (std::string& line : lines)
    line = std::string(random() % 3, '?') + std::to_string(random() % 3000);
  if (kSanitized) lines.resize(300);
  std::string expected;
  for (const std::string& line : std::set(lines.begin(), lines.end())) expected += line + "\n";
  for (const std::size_t memory : {150, 5000, 1 << 20}) {
    std::string sorted;
    int readings = 0;
    const LineSource source = [&](const LineVisitor& visit) {
      ++readings;
      for (const std::string& line : lines) visit(line);
    };
    sort_lines(
        source, [&](std::string_view text) { sorted += text; }, path("."), memory);
    EXPECT_TRUE(sorted == expected && readings == 1) << memory;
    EXPECT_EQ(output("find . -name '.snakeg-*'"), "");
  }
}

}  // namespace
}  // namespace snakeg
