#include "support/shell.hpp"

namespace snakeg {
namespace {

using PickCommand = ShellTest;

TEST_F(PickCommand, SitsInANautyPipeline) {
  EXPECT_THAT(output(std::string("nauty-geng -q ") + (kSanitized ? "7" : "9") +
                     " | snakeg pick --winnable | nauty-countg"),
              HasSubstr(kSanitized ? " 454 graphs altogether" : " 190180 graphs altogether"));
}

TEST_F(PickCommand, FindsTheKnownMinimalAndWeakOnlyGraphs) {
  must(std::string("last=") + (kSanitized ? "7" : "10") + R"(
    for n in $(seq $last); do nauty-geng -qc $n; done > all.g6
    same() { diff <(nauty-labelg -q | sort) <(nauty-pickg -q -n1:$last "$DATA/known/$1" | sort); }
    snakeg pick -q --minimal all.g6 | same minimal-strong.g6
    snakeg pick -q --minimal --game weak all.g6 | same minimal-weak.g6
    snakeg pick -q --weak-only all.g6 | tail -n+2 | same weak-only-10.g6)");
}

TEST_F(PickCommand, FindsTheMaximalLosersOfTheCensus) {
  must(std::string("last=") + (kSanitized ? "7" : "9") + R"(
    for n in $(seq $last); do
      nauty-geng -q $n > all.g6
      for game in strong weak; do
        snakeg pick -q --maximal --game $game all.g6 | nauty-labelg -q | LC_ALL=C sort |
          diff - "$SOURCE/results/census/$n/maximal-$game.g6"
      done
    done)");
  must(R"(cd $SOURCE/results/census/10
          for game in strong weak; do
            LC_ALL=C sort -u m*.g6 weak-only.g6 | snakeg pick -q --maximal --game $game |
              diff - maximal-$game.g6
          done)");
  EXPECT_EQ(output("nauty-geng -q 6 | snakeg pick -q --maximal --minimal"), "");
}

TEST_F(PickCommand, FindsLargeMaximalLosers) {
  // Two cliques that share a vertex lose unless they are equal, and any edge more closes a cycle.
  must(R"(for cliques in '9 8' '9 9'; do
            set -- $cliques
            echo "#: graph $1-$2"
            for ((v = 1; v < $1 + $2 - 1; ++v)); do
              for ((u = v < $1 ? 0 : $1 - 1; u < v; ++u)); do echo $u $v; done
            done
          done > cliques)");
  EXPECT_EQ(output("snakeg pick -q --maximal cliques | snakeg solve -q | cut -f2,3"),
            "n\tedges\n16\t64\n");
  EXPECT_EQ(output("snakeg pick -q --maximal --graph 'petersen 17 2' --graph J5"), "");
}

TEST_F(PickCommand, KeepsOrderAndLabelsOnAnyNumberOfThreads) {
  must(R"(nauty-geng -q 8 | nauty-ranlabg -q -S1 > in.g6
          snakeg solve -q in.g6 | awk -F'\t' '$4 == "loss" {print $1}' > expected
          for threads in 1 2 5; do
            snakeg pick -q --unwinnable --threads $threads in.g6 | cmp - expected
          done)");
}

TEST_F(PickCommand, ConditionsMustAllHold) {
  must(
      "nauty-geng -q 7 > all.g6; echo 'FhCKG' > cycle.g6; nauty-ranlabg -q -S2 all.g6 | "
      "sed -n 1,100p > some.g6");
  const auto picked = [&](const std::string& conditions) {
    return std::stoi(output("snakeg pick -q all.g6 " + conditions + " | wc -l"));
  };
  EXPECT_EQ(picked(""), 1044);
  EXPECT_EQ(picked("--non-hamiltonian"), 1044 - 383);
  EXPECT_EQ(picked("--non-hamiltonian --winnable"), 454 - 383);
  EXPECT_EQ(picked("--spanned-by cycle.g6"), 383);
  EXPECT_EQ(picked("--in some.g6"), 100);
  EXPECT_EQ(picked("--not-in some.g6"), 944);
  EXPECT_EQ(picked("--minimal --not-in cycle.g6"), 6);
  EXPECT_EQ(picked("--winnable --unwinnable"), 0);
}

TEST_F(PickCommand, ListsCountAgainstTheMemory) {
  must("nauty-geng -q 8 > 8.g6; cat 8.g6{,,,} > many.g6");
  for (const std::string condition : {"--in", "--not-in", "--spanned-by"}) {
    const std::string pick = "snakeg pick -q --memory 1M --graph C8 " + condition;
    EXPECT_EQ(output(pick + " 8.g6"), condition == "--not-in" ? "" : "GhCGKC\n");
    EXPECT_THAT(refusal(pick + " many.g6", 3), HasSubstr("--memory"));
  }
}

TEST_F(PickCommand, AnUndecidedGraphIsNamedAndNotPickedAsALoser) {
  const Ran ran =
      run("sed -n 4p $SOURCE/bench/inputs/large.g6 | snakeg pick --unwinnable --no-shortcuts "
          "--memory 8M");
  EXPECT_EQ(ran.status, 3);
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, HasSubstr("is undecided"));
}

}  // namespace
}  // namespace snakeg
