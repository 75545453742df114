// `snakeg convert` on real files and pipes, and against nauty's own tools.
#include <fmt/format.h>

#include <map>

#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class Convert : public ShellTest {
 protected:
  static std::vector<std::vector<std::string>> expected(const std::string& folder) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line :
         split(read_text(source_path("tests/data/inputs") / folder / "expected.tsv"))) {
      rows.push_back(split(line, '\t'));
    }
    return rows;
  }

  /// Writes random graphs to all.g6, in pairs that differ little, for incremental sparse6.
  void write_random_graphs(int least_order) const {
    std::string text;
    for (int order = least_order; order <= kMaxOrder; ++order) {
      if (kSanitized && order > 6 && order % 32 != 0) continue;
      Random random(order);
      for (int round = 0; round < (order <= 16 && !kSanitized ? 12 : 1); ++round) {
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
      {"s6_16385_vertices.s6", "16385 vertices, and the limit is 16384"},
      {"s6_incremental_orphan.s6", "no graph before it"},
      {"s6_multi_edge.s6", "parallel edge 1-2"},
      {"d6_directed.d6", "arc 0->1 has no reverse; nauty's underlyingg"},
      {"dot_digraph.dot", "digraph: undirected graphs only"},
      {"mat_asymmetric.txt", "row 4 column 1 is 1 but row 1 column 4 is 0"},
      {"el_loop.txt", "loop at vertex 3"},
      {"el_header_or_edge.txt",
       "n=6 m=7 or the edge 6-7; --format edges-count reads 6 vertices, 7 edges; --format edges "
       "reads 7 vertices, 8 edges"},
      {"el_letter_pairs.txt", "padding bits"},
      {"dimacs_count_mismatch.col", "promises 12 edges, found 10"},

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
  for (const char* option :
       {"",   "-q", "-t",  "-o1", "-a",   "-aq",     "-A",  "-Aq", "-e",      "-eq",
        "-b", "-d", "-dt", "-dq", "-do1", "-d -l20", "-dF", "-c",  "-c -l20", "-H"}) {
    must(fmt::format("nauty-listg {} all.g6 | snakeg convert | cmp - all.g6", option));
  }
}

TEST_F(Convert, NeverMisreadsTheFilesOfNeighbouringTools) {
  const std::map<std::string, std::string> causes{
      {"case_name.csv", "'North' and 'north' may be one vertex"},
      {"magma.m", "Magma is not read; convert it"},
      {"metis_c6.graph", "--format edges-count reads 6 vertices, 6 edges; --format metis reads 6"},
      {"prose.txt", "no format fits"},
      {"ba_cubic.txt", ":1: this line promises"},
      {"board_start_line.txt", "a row of walls"},
      {"cases_one.txt", "1 may be a count"},
      {"columns_dict.json", "the keys may name columns"},
      {"damaged_member.g6.gz", "gzip"},
      {"first_column_line.csv", "column 3 may hold ends"},
      {"flag_no.csv", "may tell whether this is an edge"},
      {"leading_zero.txt", "'1' and '01' may be one vertex"},
      {"middle_word.sif", "column 3 may hold ends"},
      {"range_gap.g", "a range is not read"},
      {"range_sage.sage", "a range is not read"},
      {"two_mode_cube.csv", "the row 'a' has the column 'w'"},
  };
  for (const char* folder : {"misread", "lookalikes"}) {
    const auto rows = expected(folder);
    ASSERT_GE(rows.size(), 20);
    for (const std::vector<std::string>& row : rows) {
      const Ran ran = run(
          fmt::format("snakeg convert \"$DATA\"/inputs/{}/{} | nauty-labelg -q", folder, row[0]));
      if (causes.contains(row[0])) {
        EXPECT_NE(row[2], "read");
        EXPECT_EQ(ran.status, 1) << row[0];
        EXPECT_THAT(ran.err, HasSubstr(causes.at(row[0])));
      } else {
        EXPECT_EQ(ran.status, 0) << row[0] << ran.err;
        EXPECT_EQ(split(ran.out), split(row[1], ' ')) << row[0];
      }
    }
  }
}

TEST_F(Convert, ReadsPlanarCodeWhateverItsBytesSpell) {
  EXPECT_EQ(output("snakeg convert \"$DATA\"/inputs/planar_code.pc | nauty-planarg -q | "
                   "nauty-shortg -q | wc -l"),
            "9\n");
  // The vertices 10 and 13 are a newline and a return.
  std::string cycle(1, '\16');
  for (char v = 0; v < 14; ++v)
    cycle += {static_cast<char>((v + 1) % 14 + 1), static_cast<char>((v + 13) % 14 + 1), '\0'};
  write("bare", cycle);
  write("twice", ">>planar_code<<" + cycle + ">>planar_code le<<" + cycle);
  EXPECT_EQ(output("snakeg convert --format planar_code bare; snakeg convert twice"),
            output("snakeg convert --graph C14 --graph C14 --graph C14"));
  EXPECT_THAT(run("head -c -1 twice | snakeg convert").err,
              HasSubstr(":2: planar_code is cut off"));
}

TEST_F(Convert, ReadsThroughCompressionAndWideEncodings) {
  write("edges", "\xc3\xa9,b\r\nb,\xf0\x9f\x90\x8d\r\n");
  const std::string shown = output("snakeg convert --to edges edges");
  EXPECT_THAT(shown, HasSubstr("b \"\xf0\x9f\x90\x8d\"\n"));
  must("nauty-geng -q 8 >8.g6; cat 8.g6{,,,} >many");
  for (const char* filter : {"gzip", "xz", "bzip2", "zstd", "iconv -f UTF-8 -t UTF-16",
                             "iconv -f UTF-8 -t UTF-32 | gzip"}) {
    EXPECT_EQ(output(fmt::format("<edges {} >packed; snakeg convert --to edges packed", filter)),
              shown);
    EXPECT_EQ(output("dd if=packed bs=1 status=none | snakeg convert --to edges"), shown) << filter;
    must(fmt::format("<many {} | snakeg convert | cmp - many", filter));
  }
  for (const char* packer : {"gzip", "xz", "bzip2", "zstd"}) {
    must(fmt::format(
        "for i in 1 2 3 4; do {} <8.g6; done >joined; snakeg convert joined | cmp - many", packer));
    EXPECT_EQ(output(fmt::format("{} </dev/null | snakeg convert", packer)), "");
  }
  EXPECT_THAT(run("iconv -f UTF-8 -t UTF-16BE edges | snakeg convert").err,
              HasSubstr("UTF-16 needs its byte-order mark"));
  EXPECT_THAT(run("iconv -f UTF-8 -t UTF-16 edges | head -c -1 | snakeg convert").err,
              HasSubstr("cut off"));
}

TEST_F(Convert, RefusesDamagedCompression) {
  must("nauty-geng -q 8 >8.g6");
  for (const char* packer : {"gzip", "xz", "bzip2", "zstd"}) {
    // The sixth byte from the end of a gzip file is in its checksum.
    must(
        fmt::format("{} <8.g6 >whole; head -c 5000 whole >cut; {{ head -c -6 whole; printf '?'; "
                    "tail -c 5 whole; }} >changed",
                    packer));
    for (const char* command : {"snakeg convert cut", "cat cut | snakeg convert",
                                "snakeg convert changed", "cat changed | snakeg convert"}) {
      const Ran ran = run(command);
      EXPECT_EQ(ran.status, 1) << packer << ": " << command;
      EXPECT_THAT(ran.err, HasSubstr("broken")) << packer << ": " << command;
    }
  }
}

TEST_F(Convert, KeepsTheGraphsBeforeABrokenGzipStream) {
  const Ran ran = run("nauty-geng -q 8 | gzip >8.gz; head -c 9000 8.gz >cut; snakeg convert cut");
  EXPECT_EQ(ran.status, 1);
  ASSERT_GT(split(ran.out).size(), 1000);
  EXPECT_THAT(output("nauty-geng -q 8"), StartsWith(ran.out));
  EXPECT_THAT(ran.err, HasSubstr(fmt::format(":{}: broken gzip", split(ran.out).size() + 1)));
  const Ran edges = run("echo '0 1' | gzip | head -c -4 >cut; snakeg convert cut");
  EXPECT_EQ(edges.out, "");
  EXPECT_THAT(edges.err, HasSubstr("broken gzip"));
}

TEST_F(Convert, SaysWhatItHasRead) {
  EXPECT_THAT(run(R"(printf '5\n0 1\n1 2\n2 3\n3 4\n4 0\n' | snakeg solve)").err,
              HasSubstr("; read as edges-count: 5 vertices, 5 edges\n"));
  EXPECT_EQ(run("snakeg convert --graph K4 --graph Bw --graph :Bd").err,
            "snakeg: read as a name, graph6, sparse6\n");
  EXPECT_EQ(run("snakeg convert --to pgsolver --graph @").err,
            "snakeg: read as graph6: 1 vertex, 0 edges\n");
  EXPECT_EQ(run("snakeg convert -q --graph K4").err, "");
}

TEST_F(Convert, ReadsLongStreamsOfRows) {
  if (kSanitized) GTEST_SKIP() << "too slow under a sanitizer";
  must("nauty-genrang -q -g -S1 -P2 30 1500 >all.g6");
  for (const char* option : {"", "-A", "-e", "-eq", "-d"}) {
    must(fmt::format("nauty-listg {} all.g6 | snakeg convert | cmp - all.g6", option));
  }
}

TEST_F(Convert, AnswersALiveTableLineByLine) {
  EXPECT_EQ(output("coproc timeout 60 snakeg convert\n"
                   "echo name,graph6 >&\"${COPROC[1]}\"\n"
                   "for line in triangle,Bw path,Bg; do\n"
                   "  echo \"$line\" >&\"${COPROC[1]}\"; read -r got <&\"${COPROC[0]}\" || exit\n"
                   "  echo \"$got\"\n"
                   "done"),
            "Bw\nBg\n");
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

TEST_F(Convert, AGameThatWouldPassTheMemoryLimitIsNotBegun) {
  const Ran ran = run("snakeg convert --to pgsolver --graph K8 --memory 8M");
  EXPECT_EQ(ran.status, 3);
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, HasSubstr("--memory"));
}

TEST_F(Convert, ShowsNamesIsolatedVerticesAndDoubleEdges) {
  const std::string convert = "snakeg convert --graph 'g = {a: [b], c: []}' --double b-a ";
  EXPECT_EQ(output(convert + "--to edges"), "#: graph g\n#: vertices a c b\na b\n#: double a b\n");
  EXPECT_THAT(output(convert + "--to dot"),
              HasSubstr("\"c\";\n  \"b\";\n  \"a\" -- \"b\" [double"));
  EXPECT_EQ(output(convert + "| snakeg convert --multigraph --to edges | grep double"),
            "#: double 0 2\n");
  const Ran refused =
      run("snakeg convert --to graph6", "#: graph\n0 1\n#: graph\n0 1\n#: double 0 1\n");
  EXPECT_EQ(refused.status, 1);
  EXPECT_EQ(refused.out, "A_\n");
  EXPECT_THAT(refused.err, HasSubstr("double edges, which graph6 cannot hold"));
}

}  // namespace
}  // namespace snakeg
