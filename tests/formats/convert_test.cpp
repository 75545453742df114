// `snakeg convert` on real files and pipes, and against nauty's own tools.
#include <fmt/format.h>

#include <map>

#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

#ifdef SNAKEG_HAS_GRAPHVIZ
constexpr bool kReadsDot = true;
#else
constexpr bool kReadsDot = false;
#endif

class Convert : public ShellTest {
 protected:
  static std::vector<std::vector<std::string>> expected(const std::string& folder) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line :
         split(read_text(source_path("tests/data/inputs") / folder / "expected.tsv"))) {
      rows.push_back(split(line, '\t'));
      if (!kReadsDot && rows.back()[0].ends_with(".dot")) rows.pop_back();
    }
    return rows;
  }

  /// Writes random graphs to all.g6, in pairs that differ little, for incremental sparse6.
  void write_random_graphs(int least_order) const {
    std::string text;
    for (int order = least_order; order <= kMaxOrder; ++order) {
      Random random(order);
      for (int round = 0; round < (order <= 16 ? 12 : 1); ++round) {
        Graph graph = random_graph(random, order, order % 3 == 0 ? 0.7 : 2.0 / (order + 4));
        text += graph.graph6() + "\n";
        // An isolated last vertex calls for the special padding of sparse6.
        for (int v = 0; v + 1 < order; ++v) graph.remove_edge(v, order - 1);
        text += graph.graph6() + "\n";
      }
    }
    write("all.g6", text);
  }
};

TEST_F(Convert, ReadsEveryForm) {
  const auto rows = expected("forms");
  ASSERT_GE(rows.size(), 48);
  for (const std::vector<std::string>& row : rows) {
    const std::string canonical =
        output(fmt::format("snakeg convert \"$DATA\"/inputs/forms/{} | nauty-labelg -q", row[0]));
    EXPECT_EQ(split(canonical), split(row[1], ' ')) << row[0];
  }
}

TEST_F(Convert, NamesTheLineAndCauseInEveryBadFile) {
  const std::map<std::string, std::string> causes{
      {"g6_truncated_middle.g6", "too short: order 10 needs 9 characters, found 6"},
      {"g6_cut_off_at_end.g6", "no final newline"},
      {"g6_illegal_character.g6", "column 5: ' (byte 39)"},
      {"g6_doubled_backslash.g6", "doubled backslash"},
      {"g6_65_vertices.g6", "65 vertices, and the limit is 64"},
      {"s6_incremental_orphan.s6", "no graph before it"},
      {"s6_multi_edge.s6", "parallel edge 1-2"},
      {"d6_directed.d6", "arc 0->1 has no reverse; nauty's underlyingg"},
      {"dot_digraph.dot", "digraph: undirected graphs only"},
      {"mat_asymmetric.txt", "row 4 column 1 is 1 but row 1 column 4 is 0"},
      {"el_loop.txt", "loop at vertex 3"},
      {"el_header_or_edge.txt", "n=6 m=7 (--format edges-count) or the edge 6-7 (--format edges)"},
      {"el_letter_pairs.txt", "padding bits"},
      {"dimacs_count_mismatch.col", "promises 12 edges, found 10"},
      {"planar_code.pc", "plantri -g"},
  };
  const auto rows = expected("bad");
  ASSERT_GE(rows.size(), 14);
  for (const std::vector<std::string>& row : rows) {
    const Ran ran = run("cd \"$DATA\"/inputs/bad; snakeg convert " + row[0]);
    EXPECT_EQ(ran.status, 1) << row[0];
    EXPECT_THAT(ran.err, StartsWith(fmt::format("snakeg: {}:{}: ", row[0], row[1])));
    EXPECT_THAT(ran.err, HasSubstr(causes.at(row[0])));
  }
}

TEST_F(Convert, AgreesWithNautyOnItsStrings) {
  write_random_graphs(0);
  must("snakeg convert --to sparse6 all.g6 | snakeg convert | cmp - all.g6");
  write_random_graphs(1);
  must("snakeg convert --to sparse6 all.g6 | cmp - <(nauty-copyg -qs all.g6)");
  for (const char* option : {"gh", "s", "i", "z"}) {
    must(fmt::format("nauty-copyg -q{} all.g6 | snakeg convert | cmp - all.g6", option));
  }
}

TEST_F(Convert, AgreesWithNautyOnItsListings) {
  write_random_graphs(1);
  for (const char* option : {"", "-q", "-t", "-o1", "-a", "-aq", "-A", "-Aq", "-e", "-eq", "-b"}) {
    must(fmt::format("nauty-listg {} all.g6 | snakeg convert | cmp - all.g6", option));
  }
}

TEST_F(Convert, ReadsThroughGzipAndWideEncodings) {
  write("edges", "\xc3\xa9,b\r\nb,\xf0\x9f\x90\x8d\r\n");
  const std::string shown = output("snakeg convert --to edges edges");
  EXPECT_THAT(shown, HasSubstr("b \"\xf0\x9f\x90\x8d\"\n"));
  for (const char* filter : {"gzip", "iconv -f UTF-8 -t UTF-16", "iconv -f UTF-8 -t UTF-16BE",
                             "iconv -f UTF-8 -t UTF-32 | gzip | dd bs=1 status=none"}) {
    EXPECT_EQ(output(fmt::format("<edges {} | snakeg convert --to edges", filter)), shown);
  }
  must("nauty-geng -q 8 >8.g6; cat 8.g6{,,,} >many; gzip <many | snakeg convert | cmp - many");
}

TEST_F(Convert, KeepsTheGraphsBeforeABrokenGzipStream) {
  const Ran ran = run("nauty-geng -q 8 | gzip >8.gz; head -c 9000 8.gz | snakeg convert");
  EXPECT_EQ(ran.status, 1);
  ASSERT_GT(split(ran.out).size(), 1000);
  EXPECT_THAT(output("nauty-geng -q 8"), StartsWith(ran.out));
  EXPECT_THAT(ran.err, HasSubstr(fmt::format(":{}: broken gzip", split(ran.out).size() + 1)));
  const Ran edges = run("echo '0 1' | gzip | head -c -4 | snakeg convert");
  EXPECT_EQ(edges.out, "");
  EXPECT_THAT(edges.err, HasSubstr("broken gzip"));
}

TEST_F(Convert, AnswersALivePipeLineByLine) {
  EXPECT_EQ(output("coproc timeout 60 snakeg convert\n"
                   "for line in @ 'Bw triangle' :Bd ';o'; do\n"
                   "  echo \"$line\" >&\"${COPROC[1]}\"; read -r got <&\"${COPROC[0]}\" || exit\n"
                   "  echo \"$got\"\n"
                   "done"),
            output("printf '%s\\n' @ Bw :Bd ';o' | nauty-copyg -qg"));
}

TEST_F(Convert, GoesOnAfterABadGraphOrFileOnRequest) {
  write("lists", "1: 2 3\n2: 2\n\n1: 2 3\n2: 3\n");
  const Ran ran = run("snakeg convert --keep-going missing lists");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "Bw\n");
  EXPECT_THAT(ran.err, HasSubstr("missing: cannot open"));
  EXPECT_THAT(ran.err, HasSubstr("lists:2: loop at vertex 2"));
}

TEST_F(Convert, ReportsAFullDisk) {
  const Ran ran = run("snakeg convert --graph Bw --to edges >/dev/full");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("No space left"));
}

TEST_F(Convert, ShowsNamesIsolatedVerticesAndDoubleEdges) {
  const std::string convert = "snakeg convert --graph 'g = {a: [b], c: []}' --double b-a ";
  EXPECT_EQ(output(convert + "--to edges"), "#: graph g\n#: vertices a c b\na b\n#: double a b\n");
  EXPECT_THAT(output(convert + "--to dot"),
              HasSubstr("\"c\";\n  \"b\";\n  \"a\" -- \"b\" [double"));
  EXPECT_THAT(run(convert).err, HasSubstr("warning: graph6 has no double edges"));
}

}  // namespace
}  // namespace snakeg
