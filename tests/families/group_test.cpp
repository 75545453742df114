// Skeletons, and the command that groups winners by them.
#include <fmt/format.h>

#include "families/groups.hpp"
#include "families/skeleton.hpp"
#include "families/template.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

TEST(Skeletons, DoNotDependOnLabelsAndTheirTemplatesGiveTheGraphBack) {
  Random random = seeded(17);
  std::vector<Graph> graphs = graphs_up_to(6);
  for (int i = 0; i < 200; ++i) graphs.push_back(random_sparse_graph(random, 8 + i % 57, i % 9));
  for (const Graph& graph : graphs) {
    if (!is_connected(graph)) continue;
    SCOPED_TRACE(graph.graph6());
    const auto [skeleton, lengths] = skeleton_of(graph);
    ASSERT_TRUE(skeleton == skeleton_of(relabelled(random, graph)).first);
    ASSERT_EQ(canonical_form(skeleton.with(lengths)), canonical_form(graph));
    const Template pattern(skeleton.template_text("group"), "text");
    ASSERT_FALSE(pattern.unmet(lengths).has_value());
    ASSERT_EQ(pattern.build(lengths), skeleton.with(lengths));
  }
}

using Grouping = ShellTest;

TEST_F(Grouping, FindsTheThetasAndWhatStretches) {
  must("snakeg family theta 1 1 1..5 > in.g6; snakeg family theta 2 2 2 >> in.g6");
  EXPECT_EQ(output("snakeg group -q in.g6 in.g6 --templates out"),
            "name\tbranches\tgraphs\tstretching\tstretched\tundecided\tpaths\tlengths\n"
            "group1\t2\t6\t5\t4\t0\t0-1 0-1 0-1\t1+,1+,1+ 2,2,2\n");
  must("snakeg family --template out/group1.family 1 1 1..5 | cmp <(head -n 5 in.g6)");
  EXPECT_THAT(refusal("snakeg family --template out/group1.family 0 0 3", 2), HasSubstr("k1 + k2"));
  EXPECT_EQ(output("snakeg group -q --by-order in.g6 | grep '^[58]'"),
            "5\t1\t1\t1\t0\t0\n8\t1\t2\t1\t1\t0\n");
}

TEST_F(Grouping, ReplacesItsOwnTemplatesAndNobodyElses) {
  const std::string group = "snakeg group -q --templates out --graph C5 ";
  must(group + "--graph K4 --graph K2,3; cp out/group1.family out/mine.family");
  must(group);
  EXPECT_EQ(output("ls out"), "group1.family\nmine.family\n");
  for (const char* change :
       {"echo '# note' >> out/group1.family", "sed -i s/2/3/ out/group1.family",
        "cp out/group1.family out/group7.family"}) {
    must(fmt::format("rm -r out; {}; {}; rm -rf kept; cp -r out kept", group, change));
    EXPECT_THAT(refusal(group + "--graph K4"), HasSubstr(".family: edited"));
    must("diff -r out kept");
  }
}

TEST_F(Grouping, AllStretchesOfAWinnerShareItsTime) {
  SolverContext context({.backend = Backend::cpu, .threads = 1});
  WinnerGroups winners(context);
  ASSERT_EQ(winners.add(Graph::from_graph6("Bw"), 0), std::nullopt);
  ASSERT_EQ(winners.add(Graph::from_graph6("Cr"), kNoTimeLimit), std::nullopt);
  const std::vector<Group> groups = winners.finish(8);
  ASSERT_EQ(groups.size(), 1);
  EXPECT_TRUE(groups[0][0].is_undecided);
  EXPECT_EQ(groups[0][0].text() + " " + groups[0][1].text(), "2 3+");
}

TEST_F(Grouping, KeepsWithinTheMemoryAndSaysWhatItLeftOut) {
  const Ran ran =
      run("snakeg group -q --memory 1M --stretch 1 --by-order "
          "$SOURCE/results/census/11/minimal-strong.g6");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.err, HasSubstr("the graphs from here on are left out"));
  EXPECT_THAT(ran.out, HasSubstr("\n11\t"));
}

TEST_F(Grouping, APathThatWinsOnlyForAWhileDoesNotStretch) {
  const std::string bowtie = "snakeg family --template $SOURCE/results/families/bowtie.family 3..4";
  EXPECT_EQ(output(bowtie + " | snakeg group -q | cut -f3-5 | tail -n 1"), "2\t2\t1\n");
  must("snakeg group -q --stretch 1 $SOURCE/results/census/9/minimal-strong.g6 --by-order > one");
  must("snakeg group -q $SOURCE/results/census/9/minimal-strong.g6 --by-order > eight");
  EXPECT_GT(std::stoi(output("tail -n 1 one | cut -f4")),
            std::stoi(output("tail -n 1 eight | cut -f4")));
}

TEST_F(Grouping, RefusesLosersAndALimitIsNoAnswer) {
  EXPECT_THAT(refusal("snakeg group", 1, "Bw\nIheA@GUAo\n"),
              AllOf(HasSubstr(":2"), HasSubstr("unwinnable")));
  const Ran ran = run("snakeg group --keep-going", "Bw\nIheA@GUAo\n");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("0-0\t2+\n"));
  EXPECT_THAT(refusal("snakeg group --graph C64", 3), HasSubstr("1 undecided"));
}

}  // namespace
}  // namespace snakeg
