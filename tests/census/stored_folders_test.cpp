// The folders that earlier releases wrote. Each generator puts a graph into another unit, so these
// samples give wrong counts if stored work is ever continued by another generator than its own.
#include <fmt/format.h>

#include "census/store/folder.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

struct Sample {
  /// In tests/data.
  const char* folder;
  /// The arguments of its census, without the part.
  const char* census;
  Generator generator;
};

constexpr const char* kSparse = "17 --max-degree 3 --girth 9";

class StoredFolders : public ShellTest {
 protected:
  void expect_as_in_a_new_run(const std::string& folder, const Sample& sample) const {
    must(fmt::format(R"(rm -rf new; snakeg census -q {} --out new
                        diff -r -x manifest.json -x .lock new {} >&2
                        grep -q '"version": 5' {}/manifest.json)",
                     sample.census, folder, folder));
    EXPECT_EQ(read_census(path(folder)).plan.generator, sample.generator);
  }
};

TEST_F(StoredFolders, ResumeWithTheirWorkKept) {
  for (const Sample& sample :
       {Sample{"census-v1/unfinished", "9", Generator::geng},
        {"census-v1/unfinished-maximal", "9 --maximal", Generator::geng},
        {"census-v2/unfinished", "12 --max-degree 3", Generator::geng},
        {"census-v2/unfinished-ears", "20 --max-degree 3 --girth 8", Generator::ears},
        {"census-v3/unfinished", "10 --maximal --digests", Generator::invariants},
        {"census-v4/unfinished", "9 --maximal", Generator::invariants},
        {"census-v4/unfinished-geng", "9", Generator::geng},
        {"census-v5/unfinished", "9 --maximal", Generator::invariants},
        {"census-v5/unfinished-counting", "9 --min-degree 3 --max-edges 20", Generator::counting},
        {"census-v5/unfinished-orderly", "14 --min-degree 3 --max-degree 3", Generator::orderly}}) {
    SCOPED_TRACE(sample.folder);
    if (kSanitized && std::stoi(sample.census) >= 10 && sample.generator != Generator::geng)
      continue;
    must(fmt::format("rm -rf run; cp -r $DATA/{} run", sample.folder));
    const Manifest begun = read_census(path("run"));
    ASSERT_GT(begun.tally.graphs, 0);
    must(fmt::format("snakeg census -q {} --out run", sample.census));
    expect_as_in_a_new_run("run", sample);
    // A run that had begun again would have recorded its own version.
    EXPECT_EQ(read_census(path("run")).program_version, begun.program_version);
  }
}

TEST_F(StoredFolders, PartsMergeAndAreNeverRewritten) {
  must(R"(cp -r $DATA/census-v1/part-? .
          snakeg census -q 7 0/2 --out part-0
          diff -r -x .lock part-0 $DATA/census-v1/part-0
          snakeg merge -q part-? --out whole)");
  expect_published("whole", 7);
}

TEST_F(StoredFolders, AMissingPartIsMadeLikeTheOthers) {
  for (const Sample& sample : {Sample{"census-v1/part-0", "7", Generator::geng},
                               {"census-v2/part-0", kSparse, Generator::geng},
                               {"census-v3/part-0", "8 --maximal --digests", Generator::invariants},
                               {"census-v4/part-0", "9", Generator::invariants},
                               {"census-v5/part-0", "9 --max-edges 16", Generator::invariants}}) {
    SCOPED_TRACE(sample.folder);
    must(fmt::format(R"(rm -rf missing whole
                        snakeg census -q {0} 1/2 --out missing --like $DATA/{1}
                        snakeg merge -q $DATA/{1} missing --out whole)",
                     sample.census, sample.folder));
    expect_as_in_a_new_run("whole", sample);
  }
}

TEST_F(StoredFolders, PartsOfDifferentPlansAreNeverAddedUp) {
  for (const Sample& sample : {Sample{"census-v1/part-0", "7", Generator::invariants},
                               {"census-v2/part-0", kSparse, Generator::ears},
                               {"census-v4/part-0", "9", Generator::invariants}}) {
    const std::string census = fmt::format("snakeg census -q {} 1/2 --out new", sample.census);
    must("rm -rf new; " + census);
    const std::string cause = fmt::format("units by the generator '{}'", name(sample.generator));
    EXPECT_THAT(refusal(fmt::format("snakeg merge $DATA/{} new", sample.folder)),
                AllOf(HasSubstr(cause), HasSubstr("--like")));
    EXPECT_THAT(refusal(fmt::format("{} --like $DATA/{}", census, sample.folder)),
                HasSubstr(cause));
  }
}

TEST_F(StoredFolders, AnUnfinishedOneNeverChangesItsGenerator) {
  must("cp -r $DATA/census-v1/unfinished run; snakeg census -q 9 --out new");
  EXPECT_THAT(refusal("snakeg census 9 --out run --like new"),
              HasSubstr("units by the generator 'geng'"));
  must("diff -r -x .lock run $DATA/census-v1/unfinished");
}

TEST_F(StoredFolders, OnlyAPartOfTheSameCensusLendsItsGenerator) {
  for (const char* other : {"8 1/2", "7 1/3", "7 1/2 --maximal", "7 1/2 --girth 4"}) {
    EXPECT_THAT(
        refusal(fmt::format("snakeg census {} --out new --like $DATA/census-v1/part-0", other)),
        HasSubstr("not a part of this census"));
  }
  EXPECT_THAT(refusal("snakeg census 7 1/2 --out new --like absent"), HasSubstr("absent"));
  EXPECT_FALSE(std::filesystem::exists(path("new")));
}

}  // namespace
}  // namespace snakeg
