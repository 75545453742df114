#include "support/shell.hpp"

namespace snakeg {
namespace {

using Release = ShellTest;

TEST_F(Release, EveryCommandPrintsWhatItPrintedThen) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  EXPECT_EQ(output("$SOURCE/tests/release/transcript"),
            read_text(source_path("tests/release/688559d.txt")));
}

}  // namespace
}  // namespace snakeg
