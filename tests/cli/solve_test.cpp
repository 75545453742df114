#include "diagnostics/backends.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

using SolveCommand = ShellTest;

TEST_F(SolveCommand, WritesTheDocumentedKeys) {
  EXPECT_EQ(output("snakeg solve -q --json --score --minimal --canonical", "IheA@GUAo\n"),
            R"({"graph6":"IheA@GUAo","n":10,"edges":15,"strong":"loss","weak":"loss",)"
            R"("reason":"engine","states":2740,"score":9,"minimal":false,)"
            R"("canonical":"IsP@OkWHG","name":null,"score_at_least":9,"score_at_most":9,)"
            R"("doubled":null,"game":"strong"})"
            "\n");
  EXPECT_EQ(
      output("snakeg solve -q --graph Bg --game weak --score"),
      "graph6\tn\tedges\tstrong\tweak\treason\tstates\tscore\tname\tscore_at_least\tscore_at_most\t"
      "doubled\tgame\n"
      "Bg\t3\t2\tloss\twin\tengine\t5\t3\t-\t3\t3\t-\tweak\n");
}

TEST_F(SolveCommand, ARowCarriesDoubleEdgesThatOnlyALaterGraphHas) {
  write("in", "#: graph\na b\nb c\n#: graph\na b\nb c\n#: double a b\n#: double c b\n");
  EXPECT_EQ(output("snakeg solve in | cut -f1,4,9"),
            "graph6\tstrong\tdoubled\nBg\tloss\t-\nBg\twin\t0-1 1-2\n");
  EXPECT_THAT(output("snakeg explain --json in"),
              HasSubstr(R"("doubled":"0-1 1-2","game":"strong","subgraph_doubled":"0-1 1-2",)"));
  EXPECT_THAT(output("snakeg explain in"), HasSubstr("2 edges (doubled: a=b b=c), is winnable"));
}

TEST_F(SolveCommand, WhatAnyCommandWritesOfDoubleEdgesReadsBackAsTheSameGame) {
  write("in", "#: graph\na b\nb c\n#: double a b\n#: double c b\n");
  for (const std::string call :
       {"solve", "solve --json", "solve --score --minimal --canonical --invariants",
        "explain --json", "pick", "minimize", "convert", "convert --to sparse6",
        "convert --to edges", "convert --to dot", "prove | snakeg verify",
        "prove | snakeg verify --json"}) {
    const std::string back = "< in snakeg " + call + " | snakeg solve ";
    EXPECT_EQ(output(back + "--multigraph | cut -f4,9"), "strong\tdoubled\nwin\t0-1 1-2\n") << call;
    // Without that option the same, or a refusal.
    EXPECT_THAT(run(back + "| cut -f4").out, ::testing::AnyOf("strong\nwin\n", "")) << call;
  }
}

TEST_F(SolveCommand, WhatHoldsInOneGameNamesIt) {
  for (const std::string call :
       {"solve --minimal --graph Bg", "solve --score --graph Bg", "explain --graph Bg",
        "family path 3 --solve", "questions --max-order 4"}) {
    EXPECT_THAT(output("snakeg " + call + " --json --game weak | tail -n 1"),
                HasSubstr(R"("game":"weak")"))
        << call;
  }
  EXPECT_THAT(output("snakeg questions --max-order 4 --game weak"),
              HasSubstr("4 vertices, in the weak game."));
}

TEST_F(SolveCommand, TheCanonicalFormIsLabelgs) {
  must(R"(nauty-genrang -qg -S1 12 200 > in.g6
          diff <(snakeg solve -q --canonical in.g6 | tail -n+2 | cut -f8) <(nauty-labelg -q in.g6))");
}

TEST_F(SolveCommand, IsomorphismHeedsDoubleEdges) {
  // Every way to double edges in every labelled graph on 4 vertices. OEIS A004102 has 66 classes.
  std::string lists;
  for (int ways = 0; ways < 729; ++ways) {
    lists += "#: graph\n#: vertices 0 1 2 3\n";
    int rest = ways;
    for (const std::string edge : {"0 1\n", "0 2\n", "0 3\n", "1 2\n", "1 3\n", "2 3\n"}) {
      if (rest % 3 > 0) lists += edge;
      if (rest % 3 > 1) lists += "#: double " + edge;
      rest /= 3;
    }
  }
  write("all", lists);
  EXPECT_EQ(output(R"(snakeg solve --canonical all | tail -n+2 | cut -f8 | sort -u > forms
                      snakeg solve --canonical --multigraph forms | tail -n+2 | cut -f8 | cmp - forms
                      wc -l < forms
                      snakeg convert --graph P4 --double 0-1 > one
                      snakeg pick --multigraph --in one all | wc -l
                      snakeg minimize --all --graph K3 --double 0-1 --double 1-2 --double 0-2 | wc -l)"),
            "66\n24\n2\n");
  EXPECT_THAT(refusal("snakeg pick --multigraph --spanned-by one all"), HasSubstr("double edges"));
  EXPECT_EQ(output("snakeg solve -q --canonical --graph C64 --double 0-1 | cut -f8"),
            output("snakeg solve -q --canonical --graph C64 --double 20-21 | cut -f8"));
}

TEST_F(SolveCommand, RowsAreTheSameForAnyThreadCountAndBackEnd) {
  must(R"(nauty-geng -q 7 > in.g6
          snakeg solve -q --score --minimal --threads 1 --backend cpu in.g6 > expected
          diff <(tail -n+2 expected | cut -f1) in.g6
          for options in '--threads 2' '--threads 7' '--backend kernels'; do
            snakeg solve -q --score --minimal $options in.g6 | cmp - expected
          done)");
}

TEST_F(SolveCommand, ABadLineComesAfterTheRowsBeforeIt) {
  write("in.g6", "Bw\nCr\nDq\nDqK\n");
  const Ran stopped = run("snakeg solve in.g6 | cut -f1");
  EXPECT_EQ(stopped.status, 1);
  EXPECT_EQ(stopped.out, "graph6\nBw\nCr\n");
  EXPECT_THAT(stopped.err, HasSubstr("in.g6:3: "));
  const Ran kept_going = run("snakeg solve --keep-going in.g6 | cut -f1");
  EXPECT_EQ(kept_going.status, 1);
  EXPECT_EQ(kept_going.out, "graph6\nBw\nCr\nDqK\n");
}

TEST_F(SolveCommand, ALimitLeavesOneGraphUndecidedAndAnErrorOutranksIt) {
  must("(echo Bw; sed -n 4p $SOURCE/bench/inputs/large.g6; echo Cr) > in.g6");
  const Ran ran = run("snakeg solve --no-shortcuts --memory 8M in.g6 | cut -f4,6");
  EXPECT_EQ(ran.status, 3);
  EXPECT_EQ(ran.out, "strong\treason\nwin\tengine\nundecided\tmemory-limit\nwin\tengine\n");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("in.g6:2: "), HasSubstr("--memory")));
  EXPECT_THAT(refusal("snakeg solve --no-shortcuts --timeout 1e-9 in.g6", 3),
              HasSubstr("--timeout"));
  EXPECT_THAT(refusal("snakeg solve --no-shortcuts --memory 8M --keep-going in.g6 absent.g6"),
              HasSubstr("absent.g6"));
}

TEST_F(SolveCommand, AScoreThatALimitLeavesOpenIsNull) {
  // Bipartite, with sides too unequal for a Hamilton path: a theorem has a verdict, but no score.
  const Ran ran =
      run("nauty-genrang -qg -S1 -P3/4 12,20 1 | snakeg solve --score --json --memory 8M");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, AllOf(HasSubstr(R"("strong":"loss")"), HasSubstr(R"("score":null)")));
}

TEST_F(SolveCommand, StaysWithinItsMemory) {
  if (kSanitized) GTEST_SKIP() << "the sanitizers keep memory of their own";
  const std::string kilobytes = output(
      R"(nauty-genrang -qg -S1 -P4 64 3 | cat - $SOURCE/bench/inputs/large.g6 > in.g6
         /usr/bin/time -qf %M -o peak snakeg solve --no-shortcuts --threads 8 --memory 200M in.g6 > rows ||
           test $? = 3
         cat peak)");
  EXPECT_LT(std::stoi(kilobytes), 300'000);
}

TEST_F(SolveCommand, StaysWithinItsMemoryOnALongTableOfDenseGraphs) {
  if (kSanitized) GTEST_SKIP() << "the sanitizers have memory of their own";
  must(R"sh(row=$'k\t'$(nauty-genspecialg -qg -k64)$'\t64'
            (printf 'name\tgraph6\tn\n'; for _ in $(seq 11000); do echo "$row"; done) > table
            env time -f %M -o peak snakeg solve -q --memory 200M table > /dev/null)sh");
  EXPECT_LT(std::stoi(read_text(path("peak"))), 100 << 10);
}

TEST_F(SolveCommand, AnswersAPipeLineByLine) {
  EXPECT_EQ(output(R"(coproc snakeg solve -q --json
                      for graph in Bw Bg; do
                        echo $graph >&"${COPROC[1]}"
                        read -r -t 60 row <&"${COPROC[0]}"; echo "${row%%,*}"
                      done)"),
            "{\"graph6\":\"Bw\"\n{\"graph6\":\"Bg\"\n");
}

using Program = ShellTest;

TEST_F(Program, EmptyInputIsDoneAndQuietIsQuiet) {
  const Ran ran = run("snakeg solve -q && snakeg pick -q --winnable");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out + ran.err, "");
}

TEST_F(Program, AWrongCallHasStatusTwo) {
  for (const std::string call :
       {"", "frobnicate", "solve --threads 0", "solve --memory lots", "solve --timeout nan",
        "solve --game medium", "census", "census 15", "census 0", "census 8 4/4", "census 8 x"}) {
    EXPECT_THAT(refusal("snakeg " + call, 2), HasSubstr("snakeg: "));
  }
}

TEST_F(Program, AClosedPipeEndsItSilentlyAndAFullDiskDoesNot) {
  EXPECT_EQ(run("yes Bw | snakeg solve | head -n 1 > /dev/null").err, "");
  EXPECT_THAT(refusal("snakeg solve --graph Bw > /dev/full"), HasSubstr("No space left"));
}

TEST_F(Program, CudaWithoutACardIsAnError) {
  if (!why_absent(cuda_backend())) GTEST_SKIP() << "there is a GPU";
  EXPECT_THAT(refusal("snakeg solve --graph Bw --backend cuda"), HasSubstr("no GPU"));
}

TEST_F(Program, ProgressShowsOnATerminalAlone) {
  const std::string slow = "(echo Bw; sleep 1; echo Bw; sleep 1; echo Bw) | snakeg solve > rows";
  EXPECT_THAT(output("script -qec '" + slow + "' /dev/null"), HasSubstr("a second\x1b[K"));
  EXPECT_THAT(run(slow).err, Not(HasSubstr("a second")));
}

TEST_F(Program, WorkThatIsSilentShowsThatItGoesOn) {
  // The input ends only once the line has come.
  must(
      R"(until grep -qs 'still at work' log; do sleep 0.1; done | snakeg explain --progress 0.1 2> log)");
}

TEST_F(Program, EveryCommandObeysTheTimeLimit) {
  must(R"(nauty-genspecialg -qg -f15 > snark; nauty-genspecialg -qg -G-4,-5 > grid
          nauty-genrang -qg -S1 -r5 64 1 > large; nauty-genrang -qg -S2 -r3 64 200 > patterns
          nauty-genrang -qg -S1 -P3/4 12,20 1 > lopsided; snakeg family cliques 9 > cliques)");
  for (const std::string command :
       {"solve --score lopsided", "pick --spanned-by patterns large", "prove --proof full lopsided",
        "prove --proof full cliques", "explain snark", "draw --game-line lopsided", "play snark",
        "report snark", "minimize --all large", "convert --to pgsolver grid"}) {
    const Ran ran = run("snakeg " + command + " --timeout 0.01 --memory 2G > /dev/null");
    EXPECT_EQ(ran.status, 3) << command;
    EXPECT_THAT(ran.err, HasSubstr(command.starts_with("pick") || command.starts_with("report")
                                       ? "1 undecided"
                                       : "--timeout"))
        << command;
  }
}

TEST_F(Program, TheSelfTestNeedsNoFileBesideIt) {
  const std::string rows = output(std::string("cp $(command -v snakeg) alone && ./alone selftest") +
                                  (kSanitized ? " --backend cpu" : ""));
  EXPECT_THAT(rows,
              AllOf(HasSubstr("cpu/portable"), HasSubstr("passed"), Not(HasSubstr("failed"))));
}

TEST_F(Program, BenchGivesThePinnedStatesAndChecksums) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  EXPECT_EQ(output("snakeg bench -q --backend cpu --repeats 1 | cut -f1,5,6,12"),
            "workload\tgraphs\tstates\tchecksum\n"
            "hard-10\t9887\t45139790\t67717c20d5e20371\n"
            "hard-11\t3388\t47940482\tebf5961790f889cb\n"
            "hard-12\t1004\t33876142\tda5c5bbf4b0c2968\n"
            "large\t1\t7536368\t2e6dddc73009285e\n"
            "census-10\t12005168\t-\t90f52426bc1b34bb\n"
            "generated\t19\t-\t32cd2b8a5120840b\n"
            "audit-12\t1000\t84351870\tea28b741a75aef24\n"
            "altman\t458\t20621808\t477e3dc7fcf4bf64\n");
  for (const char* program :
       {"snakeg bench --backend kernels", "snakeg-stand-in bench --backend cuda"}) {
    EXPECT_EQ(output(std::string(program) + " -q --workload hard-12 --repeats 1 | cut -f12"),
              "checksum\nda5c5bbf4b0c2968\n");
  }
}

}  // namespace
}  // namespace snakeg
