// Parts that share their precedents, and a run that keeps its own.
#include <fmt/format.h>

#include "census/census.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class SharedPrecedents : public ShellTest {
 protected:
  static constexpr int kOrder = kSanitized ? 8 : 10;

  static std::string census(const std::string& arguments) {
    return fmt::format("snakeg census -q {} --maximal --threads 1 {} > /dev/null", kOrder,
                       arguments);
  }
  /// What a run has had to learn measures what it has not found in the store.
  [[nodiscard]] double bytes_in(const std::string& folder) const {
    return std::stod(
        output(fmt::format("find {} -name '*.precedents' -exec cat {{}} + | wc -c", folder)));
  }
  void expect_the_published_lists(const std::string& folder, int order = kOrder) const {
    must(fmt::format("diff -r -x manifest.json -x .lock {} $SOURCE/results/census/{} >&2", folder,
                     order));
  }
};

TEST_F(SharedPrecedents, SpareThePartsWhatOthersHaveLearned) {
  if (kSanitized) GTEST_SKIP() << "a small census has too few precedents to compare";
  must(fmt::format("for i in 0 1 2 3 4 5 6 7; do {}; {}; done; {}",
                   census("$i/8 --out p$i --precedents new/shared"),
                   census("$i/8 --precedents alone/$i"), census("--precedents whole")));
  must("snakeg merge -q p? --out merged");
  expect_the_published_lists("merged");
  EXPECT_LT(bytes_in("new/shared"), 1.3 * bytes_in("whole"));
  EXPECT_GT(bytes_in("alone"), 2 * bytes_in("whole"));
}

// With SNAKEG_THOROUGH this takes order 11.
TEST_F(SharedPrecedents, PartsSideBySideBearKillsAndADamagedStore) {
  const int order = by_effort(8, 10, 11);
  Random random = seeded(31);
  // The first parts may be killed before they have made the folder.
  must("mkdir shared");
  for (int round = 0; round < 200; ++round) {
    must(fmt::format(R"(for i in 0 1 2 3; do
                          timeout --foreground -s KILL {} snakeg census -q {} $i/4 --maximal --checkpoint 0.01 \
                            --out p$i --precedents shared > /dev/null 2>> log &
                        done; wait)",
                     1e-3 * static_cast<double>(20 + random() % (30 + 10 * round)), order));
    if (run("snakeg merge -q p? --out whole").status == 0) break;
    must(fmt::format(R"sh(for log in $(find shared -name '*.precedents' -size +0); do
                          printf 'snakegP1{}' | dd of=$log bs=1 seek=$(({} % $(wc -c < $log))) conv=notrunc status=none
                        done)sh",
                     random() % 1000, random() % 100'000));
  }
  expect_the_published_lists("whole", order);
  EXPECT_EQ(output("sed '/damaged in places/d' log"), "");
}

TEST_F(SharedPrecedents, ForeignFilesAreLeftAloneAndNeverBelieved) {
  must(fmt::format(R"(snakeg census -q 7 --precedents shared; cd shared
                      cp 7-* {0}-0-1-renamed.precedents
                      cp $SOURCE/results/census/10/minimal-strong.g6 {0}-0-1-text.precedents
                      touch notes.txt {0}-0-1-empty.precedents {0}-0-0-.precedents
                      mkdir {0}-0-1-folder.precedents; mkfifo {0}-0-1-pipe.precedents
                      ln -s nowhere {0}-0-1-link.precedents
                      cksum $(find . -type f) > ../sums; cd ..
                      {1}
                      cd shared; cksum $(cut -d' ' -f3 ../sums) | cmp - ../sums)",
                   kOrder, census("--out run --precedents shared --audit 0.01")));
  expect_the_published_lists("run");
}

TEST_F(SharedPrecedents, AFullDiskStopsOnlyTheStoring) {
  const Ran ran = run("prlimit --fsize=30 snakeg census 8 --precedents shared 2>&1 | cat");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("stores no more precedents"), HasSubstr("\t6846\t")));
  EXPECT_THAT(refusal("touch file; snakeg census 8 --precedents file --out run"),
              HasSubstr("file: cannot create"));
  EXPECT_FALSE(std::filesystem::exists(path("run")));
}

TEST_F(SharedPrecedents, OfTheStoredSampleStillServe) {
  must(
      "cp -r $DATA/precedents-v1 shared; snakeg census -q 9 --maximal --threads 1 --audit 0.01 "
      "--out run --precedents shared");
  expect_the_published_lists("run", 9);
  EXPECT_LT(bytes_in("shared"), 1.2 * bytes_in("$DATA/precedents-v1"));
}

TEST_F(SharedPrecedents, AResumedRunKeepsItsOwnUnaskedAndRemovesThemAtTheEnd) {
  const auto run_until = [&](std::uint64_t finds) {
    SolverContext context({.backend = Backend::cpu, .threads = 1});
    CensusRequest request{.settings = {.order = 9, .maximal = true}, .folder = path("run")};
    request.on_find = [&](const Find&) {
      if (--finds == 0) context.pool().cancellation().raise();
    };
    EXPECT_THROW(run_census(context, request), Cancelled);
  };
  run_until(100);
  const double learned = bytes_in("run");
  EXPECT_GT(learned, 1000);
  // It begins again, and needs to learn next to nothing on its way to the same point.
  must("rm run/manifest.json run/finds.log");
  run_until(100);
  EXPECT_LT(bytes_in("run"), 1.2 * learned);
  must("snakeg census -q 9 --maximal --out run");
  expect_the_published_lists("run", 9);
}

TEST_F(SharedPrecedents, AreKeptThoughTheyLieWhereARunKeepsItsOwn) {
  must(census("--out run --precedents run/learned"));
  EXPECT_GT(bytes_in("run"), 0);
}

TEST_F(SharedPrecedents, AreKeptThoughARunLinksToThem) {
  must(R"(snakeg census -q 8 --precedents shared; cksum shared/* > sums
          mkdir run; ln -s ../shared run/learned; snakeg census -q 8 --out run
          cksum $(cut -d' ' -f3 sums) | cmp - sums)");
}

}  // namespace
}  // namespace snakeg
