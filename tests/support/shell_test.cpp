#include "support/shell.hpp"

namespace snakeg {
namespace {

using Harness = ShellTest;

TEST_F(Harness, NoFailureInAScriptIsLost) {
  for (const char* script : {"false; true", "false | true", "for i in 1 2; do test $i = 2; done",
                             "diff <(false) <(false)", "test -z \"$(false)\""}) {
    EXPECT_EQ(run(script).status, 1) << script;
  }
  EXPECT_EQ(run("false || true").status, 0);
}

}  // namespace
}  // namespace snakeg
