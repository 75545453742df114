#include "support/shell.hpp"
#include "system/file.hpp"
#include "system/resources.hpp"

namespace snakeg {
namespace {

using System = ShellTest;

TEST_F(System, TheTightestCgroupLimitCounts) {
  write("v2", "0::/job/step\n");
  write("sys/job/memory.max", "1000\n");
  write("sys/job/step/memory.max", "max\n");
  write("sys/job/step/cpu.max", "150000 100000\n");
  EXPECT_EQ(cgroup_limits(path("v2"), path("sys")).memory, 1000);
  EXPECT_EQ(cgroup_limits(path("v2"), path("sys")).cores, 1.5);

  write("v1", "4:memory:/job\n");
  write("sys/memory/job/memory.limit_in_bytes", "2000\n");
  EXPECT_EQ(cgroup_limits(path("v1"), path("sys")).memory, 2000);
  EXPECT_EQ(cgroup_limits(path("none"), path("sys")).memory, std::nullopt);
}

TEST_F(System, AnAtomicFileAppearsWholeOrNotAtAll) {
  write("kept", "old");
  AtomicFile(path("kept")).write("new");
  EXPECT_EQ(output("cat kept; ls"), "oldkept\n");
  write_whole_file(path("kept"), "new");
  EXPECT_EQ(output("cat kept; ls"), "newkept\n");
}

TEST_F(System, TwoWritersOfOneFileDoNotMixAndTheirLeftoversCanBeSwept) {
  write("in/.mine", "");
  AtomicFile first(path("in/kept"));
  AtomicFile second(path("in/kept"));
  first.write("first");
  second.write("second");
  first.commit();
  EXPECT_EQ(output("cat in/kept; ls -A in | wc -l"), "first3\n");
  remove_unfinished_files(path("in"));
  EXPECT_EQ(output("ls -A in"), ".mine\nkept\n");
}

}  // namespace
}  // namespace snakeg
