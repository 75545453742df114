#include "support/shell.hpp"

namespace snakeg {
namespace {

using Build = ShellTest;

TEST_F(Build, ChecksAssertionsInTheTestsAndInTheProgram) {
#ifdef NDEBUG
  FAIL() << "configure the tests with a preset, or with -DSNAKEG_ASSERTIONS=ON";
#endif
  // This script passes what users get, so here it must object.
  EXPECT_THAT(refusal("$SOURCE/scripts/check-no-assertions \"$(command -v snakeg)\""),
              HasSubstr("has assertions"));
}

}  // namespace
}  // namespace snakeg
