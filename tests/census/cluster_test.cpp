// The scripts that spread a census over a cluster, against mocks of its hosts and its scheduler.
#include <fmt/format.h>

#include "support/shell.hpp"

namespace snakeg {
namespace {

class Cluster : public ShellTest {
 protected:
  /// A folder whose name a careless script would split or expand, as a word of the shell.
  static constexpr const char* kAwkward = R"("it's \"a\" \$b 5%a")";

  Cluster() {
    // Notes what each part is given. It holds its GPU until $TOGETHER parts have started, so
    // that they overlap, and fails if another holds the same GPU.
    mock("noting", R"sh(
      [ "$1" = census ] || exec snakeg "$@"
      cd "$(dirname "$0")/.."
      gpu=${CUDA_VISIBLE_DEVICES:-none}
      [ "$gpu" = none ] || mkdir "busy-$HOSTNAME-$gpu" || exit
      echo "$HOSTNAME $gpu $(echo "$*" | grep -o 'threads.*')" >> notes
      for _ in $(seq 600); do (($(wc -l < notes) >= ${TOGETHER:-0})) && break; sleep 0.05; done
      (($(wc -l < notes) >= ${TOGETHER:-0})) || exit
      snakeg "$@" --backend cpu && rm -rf "busy-$HOSTNAME-$gpu")sh");
    mock("nproc", "echo ${CORES:-2}");
    mock("nvidia-smi", R"([ "$GPUS" ] || { echo "No devices were found"; exit 6; }
                          seq 0 $((GPUS - 1)))");
    // Runs the command here, with the settings that the host has in hosts/.
    mock("ssh", R"(while [[ $1 == -* ]]; do shift; done
                   host=$1; shift; [ "$1" = -- ] && shift
                   unset CUDA_VISIBLE_DEVICES GPUS CORES
                   set -a; HOSTNAME=$host SHELL=$BASH; . "hosts/$host" || exit 255
                   exec bash -c "$*")");
    mock("scontrol", R"(echo "MaxArraySize            = ${MAX_ARRAY_SIZE:-1001}")");
    // Runs the job at once, with no environment but $GIVEN, as under SBATCH_EXPORT=NONE. It notes
    // the array, and refuses an index past the site's limit or a job without its $ACCOUNT.
    mock("sbatch", R"sh(
      ranges=0-0
      for option; do
        case $option in
          --array=*) ranges=${option#*=}; echo "$ranges" >> arrays ;;
          --output=*) pattern=${option#*=} ;;
          --account=*) account=${option#*=} ;;
        esac
      done
      [[ $account == "$ACCOUNT" && ${ranges##*-} -lt ${MAX_ARRAY_SIZE:-1001} ]] || exit 1
      cat > job && chmod +x job
      for range in ${ranges//,/ }; do
        for task in $(seq ${range/-/ }); do
          log=$(sed "s/%%/\n/g; s/%a/$task/g; s/\n/%/g" <<< "$pattern")
          env -i PATH="$PATH" HOSTNAME=node SLURM_ARRAY_TASK_ID=$task $GIVEN ./job &> "$log"
        done
      done
      echo 7)sh");
  }

  void mock(const std::string& name, const std::string& body) const {
    write("mocks/" + name, "#!/usr/bin/env bash\n" + body + "\n");
    std::filesystem::permissions(path("mocks/" + name), std::filesystem::perms::owner_all);
  }

  /// Runs a script on order 7, with an option, and checks its census. Gives the distinct notes of
  /// the parts.
  [[nodiscard]] std::string notes(const std::string& settings, const std::string& script, int parts,
                                  const std::string& options = "") const {
    return output(fmt::format(
        R"(set -e; rm -rf notes {0}; unset CUDA_VISIBLE_DEVICES
           export HOME=$PWD PATH=$PWD/mocks:$PATH HOSTNAME=here
           SNAKEG=$PWD/mocks/noting {1} $SOURCE/scripts/{2} '7 --maximal' {3} {0} {4} > /dev/null
           diff -r -x manifest.json -x .lock {0}/census $SOURCE/results/census/7 >&2
           sort -u notes)",
        kAwkward, settings, script, parts, options));
  }
};

TEST_F(Cluster, GnuParallelRunsThePartsAndMerges) {
  must("HOME=$PWD CUDA_VISIBLE_DEVICES= $SOURCE/scripts/census-parallel 8 7 out");
  expect_published("out/census", 8);
  must("test -s $(ls out/precedents/8-* | sed -n 1p)");
}

TEST_F(Cluster, BothScriptsTakeACensusWithoutPrecedents) {
  for (const std::string script : {"census-parallel", "census-slurm"}) {
    must(fmt::format("HOME=$PWD PATH=$PWD/mocks:$PATH $SOURCE/scripts/{0} '6 --no-shortcuts' 2 {0}",
                     script));
    expect_published(script + "/census", 6);
  }
}

TEST_F(Cluster, GnuParallelNeedsNoLockInTheSharedFolder) {
  mock(
      "flock",
      R"sh([[ $(readlink /dev/fd/9) != "$PWD"/* ]] || exit 65; PATH=${PATH#*:} exec flock "$@")sh");
  EXPECT_EQ(notes("GPUS=1", "census-parallel", 1), "here 0 threads 2\n");
}

TEST_F(Cluster, GnuParallelGivesEachTaskOneOfTheVisibleGpus) {
  EXPECT_EQ(notes("GPUS=8 CORES=6 CUDA_VISIBLE_DEVICES=3,5 TOGETHER=2", "census-parallel", 3),
            "here 3 threads 3\nhere 5 threads 3\n");
}

TEST_F(Cluster, GnuParallelTakesNoComplaintForAGpu) {
  EXPECT_EQ(notes("CORES=3 TOGETHER=3", "census-parallel", 3), "here none threads 1\n");
}

TEST_F(Cluster, GnuParallelLetsExtraTasksWaitForAGpu) {
  EXPECT_EQ(notes("GPUS=1", "census-parallel", 3, "--jobs 3"), "here 0 threads 2\n");
}

TEST_F(Cluster, GnuParallelUsesEachHostsOwnGpusAndCores) {
  write("hosts/two", "GPUS=2 CORES=8");
  write("hosts/masked", "GPUS=4 CORES=3 CUDA_VISIBLE_DEVICES=1");
  write("hosts/bare", "CORES=2");
  write("list", "two\nmasked\nbare\n");
  EXPECT_EQ(notes("TOGETHER=5", "census-parallel", 6,
                  "--ssh $PWD/mocks/ssh --sshloginfile list --joblog log --resume"),
            "bare none threads 1\nmasked 1 threads 3\ntwo 0 threads 4\ntwo 1 threads 4\n");
}

TEST_F(Cluster, GnuParallelKeepsTheUsersCountOfTasks) {
  if (kSanitized) GTEST_SKIP() << "it tests only the script";
  write("hosts/bare", "CORES=1");
  write("list", "# The hosts\n3/bare \n:\n");
  // Parallel reads its hosts in the order of a Perl hash, which these seeds vary.
  int seed = 0;
  for (const std::string hosts : {"-S 3/bare,:", "-S3/bare -S :", "--slf list", "--slf=list"}) {
    EXPECT_EQ(notes(fmt::format("PERL_HASH_SEED={} GPUS=1 TOGETHER=4", ++seed), "census-parallel",
                    4, "--ssh $PWD/mocks/ssh " + hosts),
              "bare none threads 1\nhere 0 threads 2\n")
        << hosts;
  }
}

TEST_F(Cluster, BothScriptsFinishACensusThatAnEarlierReleaseBegan) {
  for (const std::string script : {"census-parallel", "census-slurm"}) {
    must(fmt::format(R"(mkdir -p {0}/parts; cp -r $DATA/census-v1/part-1 {0}/parts/1
                        HOME=$PWD PATH=$PWD/mocks:$PATH $SOURCE/scripts/{0} 7 2 {0})",
                     script));
    expect_published(script + "/census", 7);
  }
}

TEST_F(Cluster, SlurmJobsNeedNoEnvironment) {
  EXPECT_EQ(notes("GIVEN='SLURM_CPUS_PER_TASK=3 SLURM_CPUS_ON_NODE=4'", "census-slurm", 2),
            "node none threads 3\n");
  EXPECT_EQ(output(fmt::format("ls {}/logs", kAwkward)), "0.log\n1.log\nmerge.log\n");
}

TEST_F(Cluster, SlurmGetsTheUsersOptionsForEveryJobAndOnlyArraysThatItTakes) {
  const std::string submit =
      "PATH=$PWD/mocks:$PATH ACCOUNT=lab MAX_ARRAY_SIZE=4 $SOURCE/scripts/census-slurm 8 10 run "
      "--account=lab > /dev/null";
  EXPECT_EQ(output(submit + "; cat arrays"), "0-3\n0-3\n0-1\n");
  expect_published("run/census", 8);
  must("test -s $(ls run/precedents/8-* | sed -n 1p)");
  // The same command submits only what is missing.
  EXPECT_EQ(output("rm -r arrays run/census run/parts/{0,2,3,9}; " + submit + "; cat arrays"),
            "0-0,2-3\n1-1\n");
  expect_published("run/census", 8);
}

TEST_F(Cluster, ASlurmTaskIsSnakegItselfSoThatItGetsTheSignals) {
  mock("named",
       R"sh(echo "$1 $(tr '\0' ' ' < /proc/$PPID/cmdline | grep -o '[.]/job')" >> parents)sh");
  EXPECT_EQ(output("PATH=$PWD/mocks:$PATH SNAKEG=named $SOURCE/scripts/census-slurm 8 1 run > "
                   "/dev/null; grep -c job parents || :"),
            "0\n");
  EXPECT_EQ(output("cut -d' ' -f1 parents"), "census\nmerge\n");
}

TEST_F(Cluster, SlurmTasksUseTheCoresThatTheyWereGiven) {
  EXPECT_EQ(notes("GIVEN=SLURM_CPUS_ON_NODE=5", "census-slurm", 2), "node none threads 5\n");
  EXPECT_EQ(notes("", "census-slurm", 2), "node none \n");
}

}  // namespace
}  // namespace snakeg
