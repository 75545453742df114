// A census that is interrupted, damaged, or run in parts.
#include <fmt/format.h>

#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

class Resume : public ShellTest {
 protected:
  static constexpr int kOrder = kSanitized ? 9 : 10;

  /// It saves after every unit, so that most kills land in or near a write.
  static std::string census(int order = kOrder) {
    return fmt::format("snakeg census -q {} --out run --checkpoint 0", order);
  }
  void finish() const {
    must(fmt::format("snakeg census -q {} --out run", kOrder));
    expect_published("run", kOrder);
  }
  /// Leaves the census stopped with some finds saved, and its process in $!.
  static std::string start_and_freeze() {
    return census() + R"( &
      until test -s run/finds.log && grep -q '"bytes": [1-9]' run/manifest.json; do :; done 2> /dev/null
      kill -STOP $!
    )";
  }
  /// A kill may leave a file half written, which whoever opens the folder next removes.
  [[nodiscard]] std::string snapshot() const {
    return output("find run -type f ! -name '.snakeg-unfinished-*' | sort | xargs cksum");
  }
};

TEST_F(Resume, AfterKillsAtSeededMoments) {
  Random random = seeded(10);
  int kills = 0;
  // The waits grow, so that the census ends on a slow machine too.
  for (int status = 1; status != 0; ++kills) {
    const double seconds = 1e-3 * static_cast<double>(1 + random() % (20 + 2 * kills));
    const bool gently = kills % 5 == 4;
    // Without --foreground, timeout kills itself too and returns while the lock is still held.
    const auto result = run(fmt::format("timeout --foreground --preserve-status -s {} {} {}",
                                        gently ? "TERM" : "KILL", seconds, census(kOrder - 1)));
    status = result.status;
    ASSERT_THAT(status, ::testing::AnyOf(0, gently ? 143 : 137)) << result.err;
  }
  EXPECT_GT(kills, kSanitized ? 1 : 5);
  expect_published("run", kOrder - 1);
}

TEST_F(Resume, AfterSigtermWhichSaysHow) {
  EXPECT_THAT(refusal(start_and_freeze() + "kill -TERM $!; kill -CONT $!; wait $!", 143),
              HasSubstr("the same command resumes"));
  finish();
}

TEST_F(Resume, AfterWritesFailAtAnySize) {
  // To the program, a limit on the size of files is a disk that fills in mid-write.
  for (const int bytes : {10, 600, 1100, 1400}) {
    EXPECT_THAT(refusal(fmt::format("prlimit --fsize={} {} 2>&1 | cat >&2", bytes, census())),
                AllOf(HasSubstr("run/"), HasSubstr("File too large")));
  }
  finish();
}

TEST_F(Resume, RefusesASecondProcess) {
  EXPECT_THAT(
      refusal(start_and_freeze() + census() + " || { status=$?; kill -KILL $!; exit $status; }"),
      HasSubstr("in use by another process"));
  finish();
}

TEST_F(Resume, RefusesDamageAndOtherOptionsAndOverwritesNothing) {
  must(start_and_freeze() + "kill -KILL $!; wait; cp -r run sound");
  const auto expect_refusal = [&](const std::string& harm, const std::string& options,
                                  const std::string& cause) {
    must("rm -r run; cp -r sound run; " + harm);
    const std::string files = snapshot();
    EXPECT_THAT(refusal(census() + options), HasSubstr(cause)) << harm;
    EXPECT_EQ(snapshot(), files);
  };
  expect_refusal("truncate -s 300 run/manifest.json", "", "manifest.json: damaged");
  expect_refusal("truncate -s 0 run/manifest.json", "", "manifest.json: damaged");
  expect_refusal(R"(sed -i 's/"undecided": 0/"undecided": 1/' run/manifest.json)", "", "damaged");
  expect_refusal(R"(sed -i 's/"version": 5/"version": 6/' run/manifest.json)", "", "version");
  expect_refusal("sed -i '1s/^./7/' run/finds.log", "", "finds.log: damaged");
  expect_refusal("rm run/finds.log", "", "finds.log");
  expect_refusal("rm run/manifest.json", "", "no manifest");
  expect_refusal(":", " --no-shortcuts", "--no-shortcuts");
  expect_refusal(":", " --maximal", "--maximal");
  expect_refusal(":", " --audit 0.5", "--audit 0.5");
  expect_refusal(":", " 0/2", "part 0/2");
}

TEST_F(Resume, AFileSystemWithoutLocksGetsAWarning) {
  if (kSanitized) GTEST_SKIP() << "a sanitizer must be the first library loaded";
  write("lustre.c", "#include <errno.h>\nint flock(int f, int o) { errno = ENOSYS; return -1; }\n");
  const Ran ran =
      run("cc -shared -fPIC lustre.c -o lustre.so; LD_PRELOAD=./lustre.so " + census(8));
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("warning: run: this file system has no locks"));
  expect_published("run", 8);
}

TEST_F(Resume, ASignalEndsThePlanningToo) {
  // Nothing is saved before the plan is whole, so a manifest would show that the signal had waited.
  EXPECT_THAT(refusal(R"(snakeg census 14 --no-shortcuts --out run --progress 1e-9 2> log &
                         until grep -qs 'into units' log; do sleep 0.01; done
                         kill -TERM $!; trap 'cat log >&2' EXIT; wait $!)",
                      143),
              HasSubstr("stopped; the same command resumes"));
  EXPECT_FALSE(std::filesystem::exists(path("run/manifest.json")));
}

class Parts : public Resume {
 protected:
  Parts() { must("for i in 0 1 2 3 4; do snakeg census -q 8 $i/5 --out p$i; done"); }
};

TEST_F(Parts, AddUpToTheCensus) {
  EXPECT_THAT(output("snakeg census -q --json 8 0/5"), HasSubstr(R"("graphs":null)"));
  for (int again = 0; again < 2; ++again) {
    EXPECT_EQ(output("snakeg merge -q --json p? --out whole"), output("snakeg census -q --json 8"));
    expect_published("whole", 8);
  }
}

TEST_F(Parts, WithMaximalLosersMergeOnlyWithTheirLike) {
  must(R"(for i in 0 1 2 3 4; do snakeg census -q 8 $i/5 --maximal --out m$i; done
          snakeg merge -q m? --out whole
          diff -r -x manifest.json -x .lock whole $SOURCE/results/census/8)");
  EXPECT_THAT(refusal("snakeg merge m[0-3] p4"),
              AllOf(HasSubstr("mismatched: p4"), HasSubstr("--maximal")));
}

TEST_F(Parts, APartialSumIsNeverACensus) {
  must("cp -r p1 copy; snakeg census -q 8 0/4 --out other; echo Bw >> p4/weak-only.g6");
  const Ran ran = run("snakeg merge p0 p1 copy other p4 --out whole");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("missing: 2-4 of 5"), HasSubstr("doubled: part 1"),
                             HasSubstr("mismatched: other"), HasSubstr("weak-only.g6: damaged")));
  EXPECT_FALSE(std::filesystem::exists(path("whole")));
  for (const int version : {1, 2, 3, 4, 5}) {
    EXPECT_THAT(refusal(fmt::format("snakeg merge $DATA/census-v{}/unfinished", version)),
                testing::MatchesRegex("[^\n]*not a census:\n  unfinished: [^\n]*\n"));
  }
}

}  // namespace
}  // namespace snakeg
