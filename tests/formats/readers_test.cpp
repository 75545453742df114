// The readers, through GraphStream: each kind of text, and what must come of it.
#include <fmt/format.h>

#include "formats/named_writers.hpp"
#include "formats/read_cases.hpp"
#include "graph/graph6.hpp"
#include "graph/sparse6.hpp"
#include "snakeg/error.hpp"
#include "support/graphs.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

using ::testing::HasSubstr;

std::string repeated(const std::string& part, std::size_t times) {
  std::string text;
  while (times-- > 0) text += part;
  return text;
}

constexpr const char* kTriangle = "0-1 0-2 1-2";
constexpr const char* kPaw = "1-2 1-3 2-3 3-4";
constexpr const char* kLetters = "a-b a-c b-c c-d";
constexpr const char* kPath = "0-1 1-2";

TEST(Readers, Graph6Family) {
  expect_graphs({
      {":Fa@x^", "0-1 0-2 1-2 3 4 5-6"},
      {"Bw\rBg\r", "0-1 0-2 1-2 | 0-1 1-2"},
      {"Bw\n\xef\xbb\xbf>>graph6<<Bg\n", "0-1 0-2 1-2 | 0-1 1-2"},
      {"graph6,name\nBw,\"a, b\"\n", "<a, b> 0-1 0-2 1-2"},
      {"'Bw'\n\"Bg\"  # path\n", "0-1 0-2 1-2 | <path> 0-1 1-2"},
      {"b'>>sparse6<<:Fa@x^\\n'", "0-1 0-2 1-2 3 4 5-6"},
      {":Fa@x^~", "0-1 0-2 1-2 3 4 5-6"},
      {"Bw Bg", "<Bg> 0-1 0-2 1-2", "graph6"},
      {"Bw \x1b[2J", "<\\x1b[2J> 0-1 0-2 1-2"},
  });
  expect_messages({
      {"Bw Bg", "may be a second graph"},
      {"CD\nAB\nBC\n", "--graph:2: not graph6"},
      {":Fa@x", "sparse6 cut off"},
      {":Fa@x^}", "sparse6 cut off or damaged"},
      {":AF", "loop at vertex"},
      {"Bw\nI??\n;o\n", ":3: incremental sparse6 (;) after a line that could not be read"},
      {"Bw\n>E geng: bad option\n", ":2: an error message of nauty"},
      {"Bw\n>Z 1 graphs generated\n", ":2: warning"},
      {"~~??@???", "262144 vertices"},
  });
}

TEST(Readers, DecodingInPlaceLeavesNothingOfTheGraphBefore) {
  Random random = seeded(10);
  Graph reused;
  for (int round = 0; round < 200; ++round) {
    const Graph graph =
        random_graph(random, static_cast<int>(random() % (round % 2 == 0 ? 65 : 19)), 0.5);
    decode_graph6(graph.graph6(), reused);
    ASSERT_EQ(reused, graph);
    reused = randomly_doubled(random, reused);
  }
}

TEST(Readers, IncrementalLinesDoNotDependOnChunks) {
  const Inputs inputs{
      {source_path("tests/data/inputs/forms/s6_incremental.s6")}, {}, "", false, {}};
  for (std::size_t bytes = 0; bytes < 40; ++bytes) EXPECT_EQ(read(inputs, bytes), read(inputs));
  EXPECT_THAT(read(inputs, 0), ::testing::Not(HasSubstr("incremental")));
}

TEST(Readers, EdgeLists) {
  expect_graphs({
      {"1;2\n2;3\n3;1\n3;4\n", kPaw},
      {"1 | 2\n2 | 3\n3 | 1\n3 | 4\n", kPaw},
      {"1 2\n\n2 3\n\n3 1 # closes it\n\n3 4", kPaw},
      {"1 2\n2 3\n3 1\n\n% tail\n3 4", kPaw},
      {"1 2, 2 3, 3 1, 3 4", kPaw},
      {"1,2 2,3\n3,1 3,4", kPaw},
      {"1 2 2 3 3 1 3 4", kPaw},
      {"1-2-3-1, 3 \xe2\x80\x93 4", kPaw},
      {"1 -- 2;\n2 -- 3;\n3 -- 1;\n3 -- 4;\n", kPaw},
      {"1:2\n2:3\n3:1\n3:4\n", kPaw},
      {"1-2 0.5\n2-3 2\n3-1 1\n3-4 7\n", kPaw},
      {"1.0e+00 2.0e+00\n2.0 3.0\n3 1\n3 4\n", kPaw},
      {"1E+00,2\n2,3E+00\n3,1.0E+00\n3,4\n", kPaw},
      {"\tsource\ttarget\n0\t1\t2\n1\t2\t3\n2\t3\t1\n3\t3\t4\n", kPaw},
      {"1;2;0,5\n2;3;2\n3;1;1,25\n3;4;1\n", kPaw},
      {"1 2 {'weight': 3, 'a': 'b c'}\n2 3 {}\n3 1 {}\n3 4 {}\n", kPaw},
      {"w,To,From\n9,1,2\n9,2,3\n9,3,1\n9,3,4\n", kPaw},
      {"\"\",\"V1\",\"V2\"\n\"1\",1,2\n\"2\",2,3\n\"3\",3,1\n\"4\",3,4\n", kPaw},
      {",,\n,left,right\n,1,2\n,2,3\n,3,1\n,3,4\n", kPaw},
      {"The paw,,\n,,\nfirst,second\n1,2\n2,3\n3,1\n3,4\n", "<The paw> 1-2 1-3 2-3 3-4"},
      {"Paw\n1 2\n2 3\n3 1\n3 4\n", "<Paw> 1-2 1-3 2-3 3-4"},
      {"a b\nb c\nc a\nc d\n", kLetters},
      {"source target\na b\nb c\nc a\nc d\n", kLetters},
      {"x y\na b\nb c\nc a\nc d\n", kLetters, "edges-header"},
      {"a-b b-c c-a c-d", kLetters},
      {"a b, b c, c a, c d", kLetters},
      {"a b\nb c\nc a\nc d\nz\n", "a-b a-c b-c c-d z"},
      {"hub 1\nhub 2\n1 2\n", "hub-1 hub-2 1-2", "edges"},
      {"New York,Los Angeles\nLos Angeles,Boston\n", "New York-Los Angeles Los Angeles-Boston"},
      {"CA NV\nNV OR\nOR CA\n", "CA-NV CA-OR NV-OR"},
      {"v-1 v-2\nv-2 v-3\n", "v-1-v-2 v-2-v-3"},
      {"-1 0\n0 1\n", "-1-0 0-1"},
      {"00 01\n01 11\n11 10\n10 00\n", "00-01 00-10 01-11 10-11"},
      {"(0, 0) (0, 1)\n(0, 1) (1, 1)\n", "(0, 0)-(0, 1) (0, 1)-(1, 1)"},

      {"0->1 1->0", "0-1"},
      {"0 1\n1 2\n0 2\n\n0 1\n1 2\n2 3\n", "0-1 0-2 1-2 | 0-1 1-2 2-3"},
      {"Graph A\n0 1\n1 2\nGraph B\n0 1\n0 2\n", "<Graph A> 0-1 1-2 | <Graph B> 0-1 0-2"},
  });
  expect_messages({
      {"x y\na b\nb c\nc a\nc d\n", ":1: this line has two readings"},
      {"1 2\n2 3\n3 1\n3 4\nTotal 4\n", ":5: 'Total' stands among numbered"},
      {"1 2\n2 3\n3 1\n3 4\n4", ":5: an edge with one end"},
      {"1,2\n2,3\n,1\n", ":3: an edge needs two ends"},
      {"source,target\n#REF!,1\n1,2\n", ":2: the row starts with a spreadsheet's error"},
      {"source,target\nabout 1,2\n2,3\n3,4\n4,5\n5,2\n", ":2: 'about 1' stands among"},
      {"Source,Target\n", ":1: a header with no edges"},
      {"1-2 2-3 3-", "a vertex without a name"},
      {"0->1 1->2", "arc 0->1 has no reverse"},
      {"0 1 2 3\n1 2\n2 3\n", "--format adjlist"},
      {"0,1,2\n1,2,3\n2,3,1\n3,4,2\n", "row numbers"},
      {"a b\nb c\nc a\n\nx y\ny z\nz x\n", "--format edges-blocks"},
      {"0 1\n1 2\n0 1\n", ":3: edge 0-1 is given again"},
      {"*Vertices 2\n1 a\n2 b\n*Edges\n1 2\n", "Pajek"},
  });
}

TEST(Readers, RowsOfUnequalWidthReadAlikeWithEitherLineEnd) {
  expect_messages({{"0 0 0\n1 0 1\n0 1 0 1\n0 0 x 0\n", ":3: no format fits: a row of 4 cells"}});
  // Under the sanitizers, this also finds a cell that is sought past the end of its row.
  const std::vector<std::string> cells{"0", "1", "0", "1",  "2",   "3",      "",       "",     "a",
                                       "b", "-", ":", "id", "1.5", "source", "target", "\"1\""};
  Random random = seeded(21);
  for (int round = 0; round < 300; ++round) {
    const std::size_t kinds = 2 + random() % (cells.size() - 1);
    std::string text;
    for (std::size_t rows = 1 + random() % 5; rows > 0; --rows) {
      for (std::size_t width = 1 + random() % 6; width > 0; --width) {
        text += cells[random() % kinds] + (width > 1 ? " ,\t"[round % 3] : '\n');
      }
    }
    std::string windows;
    for (const char c : text) windows += c == '\n' ? "\r\n" : std::string(1, c);
    ASSERT_EQ(read(windows), read(text)) << text;
  }
}

TEST(Readers, CountedEdges) {
  expect_graphs({
      {"4 4\n1 2\n2 3\n3 1\n3 4\n", kPaw},
      {"3\n0 1\n1 2\n", kPath},
      {"4\n0 1\n1 2\n", "0-1 1-2 3", "edges-count"},
      {"4\n2\n0 1\n1 2\n", "0-1 1-2 3"},
      {"3 3\n0 1\n1 0\n1 2\n2 1\n0 2\n2 0\n", kTriangle},
      {"3 3\n0 1\n1 2\n0 2\n3 2\n0 1\n1 2\n", "0-1 0-2 1-2 | 0-1 1-2"},
      {"%%MatrixMarket matrix coordinate pattern symmetric\n4 4 2\n2 1\n3 2\n", "1-2 2-3 4"},
      {"4 3\n1 2\n2 3\n3 4\n", "1-2 2-3 3-4", "edges-count"},
      {"5 4\n0 1\n1 2\n2 3\n3 4\n", "0-1 1-2 2-3 3-4 4-5", "edges"},
  });
  expect_messages({
      {"5 6\n0 1\n1 2\n2 3\n3 4\n", "does not fit"},
      {"4 4\n0 1\n1 2\n2 3\n", ":1: this line promises 4 edges, found 3"},
      {"4 2\n0 1\n1 2\n2 3\n", ":4: more edges than line 1 promises", "edges-count"},
      {"3 2\n0 1\n1 7\n", ":3: vertex '7' is not among the 3", "edges-count"},
  });
}

TEST(Readers, AdjacencyLists) {
  expect_graphs({
      {"a: b, c\nb: a, c\nc: a, b, d\nd: c\n", kLetters},
      {"a: [b, c]\nb: [c]\nc: [d]\n", kLetters},
      {"1: 2 3\n\n2: 1 3\n\n3: 1 2 4\n\n4: 3\n", kPaw},
      {"1: 2\n2: 1\n3:\n1: 2 3\n2: 1\n3: 1\n", "1-2 3 | 1-2 1-3"},
      {"a b c\nb c\nc d\nd\n", kLetters},
      {"0 1 2\n1 0 2\n2 0 1\n", kTriangle},
      {"0: 1\n1: 0 2\n2: 1\n\nGirth: undefined\nNumber of Edges: 2\n", kPath},
      {"Graph 1:\n\n0 : 1\n1 : 0 2\n2 : 1\nGirth: 0\n\n0 : 2 1 0\nOrder: 2\n",
       "<Graph 1:> 0-1 1-2"},
  });
  expect_messages({
      {"1: 2 3\n2: 1 3\n3: 1\n", ":2: not symmetric: 2 lists 3"},
      {"Graph 1, order 3.\n0 : 1;\n1 : 0;\n", "promises 3 vertices"},
      {"1: 2 3\n2: 3\n2: 4\n", ":3: a second list for vertex '2'"},
  });
}

TEST(Readers, Matrices) {
  expect_graphs({
      {"0 1 0\n\n1 0 1\n0 1 0\n0 1 1\n1 0 1\n1 1 0\n", "0-1 1-2 | 0-1 0-2 1-2"},
      {"0,1,2\n0,1,0\n1,0,1\n0,1,0\n", kPath},
      {"  a b c\na 0 1 0\nb 1 0 1\nc 0 1 0\n", "a-b b-c"},
      {"id;a;b;c\nb;1;0;1\na;0;1;0\nc;0;1;0\n", "a-b b-c"},
      {"\ta\tb\tc\na\t0\t1\t0\nb\t1\t0\t1\nc\t0\t1\t0\n", "a-b b-c"},
      {"a 0 1 0\nb 1 0 1\nc 0 1 0\n", "a-b b-c"},
      {"a,b,c\n0,1,0\n1,0,1\n0,1,0\n", "a-b b-c"},
      {"My path\n3\n010\n101\n010\n", "<My path> 0-1 1-2"},
      {"False True False\nTrue False True\nFalse True False\n", kPath},
      {"[[0. 1. 0.]\n [1. 0.\n  1.]\n [0. 1. 0.]]", kPath},
      {"array([[0, 1, 0], [1, 0, 1], [0, 1, 0]], dtype=int64)", kPath},
      {"[0 1 0; 1 0 1; 0 1 0]", kPath},
      {"matrix(ZZ, [[0, 1, 0], [1, 0, 1], [0, 1, 0]])", kPath},
      {";a;b;c\na;0;1;0\nb;1;0;1\nc;0;1;0\n", "a-b b-c"},
      {",a,b,c,d\na,,1,,\nb,1,,1,\nc,,1,,\nd,,,,\n", "a-b b-c d"},
      {"Room;a;b;c\na;;1;\nb;1;;1\nc;;1;\n", "a-b b-c"},
      {"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",1,0,1\n\"3\",0,1,0\n", "V1-V2 V2-V3"},
      {"0 2.5 0\n2.5 0 1\n0 1 0\n", kPath, "matrix"},
  });
  expect_messages({
      {"0 1 0\n1 0 1\n", "3 columns ends after 2 rows"},
      {"0 1 0 0\n1 0 1\n0 1 0 1\n0 0 1 0\n", ":2: a row of 3 entries"},
      {"0 1 0\n1 1 1\n0 1 0\n", ":2: loop at vertex 1"},
      {"0 1 2\n1 0 1\n2 1 0\n", "a distance"},
      {"0 2.5 0\n2.5 0 1\n0 1 0\n", ":2: the entry 2.5 may be a weight"},
  });
}

TEST(Readers, Dimacs) {
  expect_graphs({{"p col 3 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2\np edge 2 0\n", "1-2 2-3 | 1 2"}});
  expect_messages({
      {"p edge 3 1\ne 0 1\n", ":2: vertex '0' is not among the 3 that line 1 declares"},
      {"p edge 16385 0\n", "16385 vertices"},
      {"p sp 2 1\na 1 2 5\n", "directed"},
      {"e 1 2\ne 2 3\n", "needs a line \"p edge"},
  });
}

TEST(Readers, TypedValues) {
  expect_graphs({
      {"(1,2), (2,3), (3,1), (3,4)", kPaw},
      {"(1, 2)\n(2, 3)\n(3, 1)\n(3, 4)\n", kPaw},
      {"{{1,2},{2,3},{3,1},{3,4}}", kPaw},
      {"[\n  [1, 2],\n  [2, 3],\n  [3, 1],\n  [3, 4]\n]", kPaw},
      {"[(1, 2, None), (2, 3, None), (1, 3, None), (3, 4, {'w': -1e-3})]", kPaw},
      {"EdgeView([('a', 'b'), ('b', 'c'), ('a', 'c'), ('c', 'd')])", kLetters},
      {"paw = Graph({1: [2, 3], 2: [3], 3: [4]})", "<paw> 1-2 1-3 2-3 3-4"},
      {"{0: {1: {}}, 1: {0: {}}, 2: set()}", "0-1 2"},
      {"V = {1,2,3}\nE = {{1,2}}", "1-2 3"},
      {"Graph([[1, 2, 3], [(1, 2)]])", "1-2 3"},
      {"ig.Graph(n=3, edges=[[0, 1]])", "0-1 2"},
      {"[[1], [0, 2], [1]]", kPath},
      {"[((0, 0), (0, 1)), ((0, 1), (1, 1))]", "(0, 0)-(0, 1) (0, 1)-(1, 1)"},
      {"Graph[{1 \\[UndirectedEdge] 2}, VertexLabels -> \"Name\"] (* one *)", "1-2"},
      {"Graph[{a, b, c}, {Null, {{1, 2}}}]", "a-b c"},
      {R"({"nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}],
           "links": [{"source": "a", "target": "b"}]})",
       "a-b c"},
      {"[(0, 1)]\n[(0, 1), (1, 2)]\n", "0-1 | 0-1 1-2"},
  });
  expect_messages({
      {"[(0, 1),\n (1, 2), ", ":1: the [ on this line is never closed"},
      {"{1 -> 2, 2 -> 3}", "arc 1->2 has no reverse"},
      {"DiGraph({0: [1]})", "directed"},
      {"{0: [1, 2], 1: [0], 2: []}", "not symmetric"},
      {"[[1, 3], [0, 2], [1, 3], [0, 2]]", "two readings"},
      {"Graph[{1, 2}, {1 <-> 3}]", "'3' is not among"},
      {"G = nx.petersen_graph()", "not a program"},
  });
}

TEST(Readers, GmlAndGraphml) {
  expect_graphs({
      {R"(graph [ name "g" node [ id 0 label "&#233;" ] node [ id 1 label "a&amp;b" ]
          node [ id 2 label "c" ] edge [ source 0 target 1 ] ] graph [ node [ id 7 ] ])",
       "<g> \xc3\xa9-a&b c | 7"},
      {R"(<graphml><key id="k" attr.name="name"/><graph edgedefault="undirected">
          <edge source="n0" target="n1"/><node id="n0"><data key="k">a</data></node>
          <node id="n1"><data key="k">b</data></node></graph><graph id="two"/></graphml>)",
       "a-b | <two>"},
  });
  expect_messages({
      {"graph [\nnode [ id 0 ]\nedge [ source 0 target 1 ] ]",
       ":3: vertex '1' is not among the ids"},
      {"graph [ directed 1 node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 ] ]", "directed"},
      {"graph [\nnode [ id 0 ]\n", "never closed"},
      {"<graphml>\n<graph>\n<node id='a'/>\n<edge source='a' target='a'/></graph></graphml>",
       ":4: loop at vertex a"},
      {"<graphml><graph edgedefault='directed'><node id='a'/><node id='b'/>"
       "<edge source='a' target='b'/></graph></graphml>",
       "directed"},
      {"<graphml>\n<graph>\n<node id='a", ":3: broken or cut-off XML"},
      {"<svg/>", "not GraphML"},
  });
}

TEST(Readers, Dot) {
  expect_graphs({
      {"/* } */ strict graph { {a b} -- c:n [label=\"}\"]; d } graph G { 2 -- 1 }",
       "a-c b-c d | <G> 1-2"},
      {"graph { rankdir=LR; node [a=b; c] subgraph s { x } \"a\" + \"b\" -- subgraph s { "
       "<<i>y</i>> } -1.5 }",
       "x-ab ab-<i>y</i> -1.5"},
      {"strict graph { a -- b; a -- b }", "a-b"},
      {"graph {\n\"Bw\";\n\"Bg\";\n\"A?\";\n\"A_\";\n}", "Bw Bg A? A_"},
  });
  expect_messages({
      {"graph {\na -- b\nb -- b\n}", ":3: loop at vertex b"},
      {"graph {\na -- b\n", "no closing }"},
      {"graph { a -- b\na -- b }", ":2: edge a-b is given again"},
      {"graph { a -- b [style=invis] }", "'invis' may mean that there is no edge"},
      {"graph { a -> b }", ":1: not valid DOT"},
      {"graph { 2a -- b }", "put the name in quotes"},
  });
  std::string many = "a";
  for (int v = 0; v < 1100; ++v) many += fmt::format(",v{}", v);
  EXPECT_THAT(read("graph {" + many + " -- " + many + "}"), HasSubstr("more than 1100000 items"));
  EXPECT_THAT(read("graph " + repeated("{", 99)), HasSubstr("nesting deeper"));
}

TEST(Readers, TablesOfResults) {
  expect_graphs({
      {"name\tgraph6\tn\npath(3)\tBg\t3\nname\tgraph6\tn\nc\tBw\t3\n",
       "<path(3)> 0-1 1-2 | <c> 0-1 0-2 1-2"},
      {R"({"name":"p","graph6":"Bg","levels":[{"good":1}]})", "<p> 0-1 1-2"},
      {"{\"graph6\":\"Bg\"}\n{\"graph6\":\"A?\"}\n", "0-1 1-2 | 0 1"},
      {"graph6\tn\tedges\tstrong\tweak\nBg\t3\t2\tloss\twin\n", kPath},
  });
  expect_messages({
      {"name\tgraph6\tn\npath(3)\tBg\n", ":2: the row has 2 cells"},
      {"{\"graph6\":\"Bg\"}\n{\"graph6\":\"B", ":2: not a whole JSON object"},
      {R"({"graph6":"Bgg"})", ":1: graph6 too long"},
  });
}

TEST(Readers, Limits) {
  std::string path;
  for (int v = 100; v < 16'490; ++v) path += fmt::format("{} {}\n", v, v + 1);
  EXPECT_EQ(read(path), "--graph:16384: 16391 vertices, and the limit is 16384");
  EXPECT_EQ(read("Bg\n" + std::string(25 << 20, '?') + "\nBw\n"),
            "0-1 1-2 | --graph:2: line longer than 24 MiB, which is the limit | 0-1 0-2 1-2");
  if (!kSanitized) {
    EXPECT_THAT(read("0 1\n" + repeated("#" + std::string(999, ' ') + "\n", 26000) + "1 2\n"),
                HasSubstr(":1: more than 24 MiB"));
  }
  EXPECT_THAT(read("[0" + repeated(",0", 250001)),
              HasSubstr("more than 250000 items in one graph, which is the limit unless --format"));
  EXPECT_THAT(read("[0, " + repeated("[", 999)), HasSubstr("nesting deeper"));
  EXPECT_THAT(read("graph [ " + repeated("a [ ", 999)), HasSubstr("nesting deeper"));
  EXPECT_THAT(read("a b\nb " + std::string(300, 'c')), HasSubstr("longer than 256 bytes"));
}

TEST(Readers, TheLimitOnSizeIsForOneGraph) {
  const std::string graph = "c " + std::string(50000, 'x') + "\np edge 2 1\ne 1 2\n";
  EXPECT_EQ(read(repeated(graph, 101)), repeated("1-2 | ", 100) + "1-2");
}

TEST(Readers, DoubleEdges) {
  const auto doubled = [](const char* text, const char* edge) {
    return read(Inputs{{}, {text}, "", false, {edge}});
  };
  EXPECT_EQ(doubled("Bg\n", "2-1"), "0-1 1=2");
  EXPECT_EQ(doubled("1 2\n2 3\n", "1-2"), "1=2 2-3");
  EXPECT_EQ(doubled("v-1 v-2\nv-2 v-3\n", "v-2-v-3"), "v-1-v-2 v-2=v-3");
  EXPECT_THAT(doubled("Bg\n", "0-2"), HasSubstr(":1: there is no edge 0-2"));
  const char* twofold = "#: graph\n\"a-b\" c\na \"b-c\"\n";
  EXPECT_THAT(doubled(twofold, "a-b-c"), HasSubstr("fits two edges"));
  EXPECT_EQ(doubled(twofold, "a-b,c"), "a-b=c a-b-c");
}

TEST(Readers, AnEdgeThatComesAgainIsDoubleOrRefused) {
  for (const char* text :
       {":B_n", "0 1\n1 2\n0 1\n", "0-1 1-2 1-0", "0 1\n1 0\n0 1\n1 0\n1 2\n2 1\n",
        "3 3\n0 1\n0 1\n1 2\n", "0: 1 1\n1: 0 0 2\n2: 1\n", "0 2 0\n2 0 1\n0 1 0\n",
        "[[0, 2, 0], [2, 0, 1], [0, 1, 0]]", "[(0, 1), (1, 2), (1, 0)]", "{0: [1, 1], 1: [2]}",
        "graph { 0 -- 1 -- 2; 1 -- 0 }",
        R"(graph [ node [ id 0 ] node [ id 1 ] node [ id 2 ] edge [ source 0 target 1 ]
           edge [ source 0 target 1 ] edge [ source 1 target 2 ] ])"}) {
    EXPECT_EQ(read(Inputs{{}, {text}, "", true, {}}), "0=1 1-2") << text;
    EXPECT_THAT(read(text), HasSubstr("--multigraph")) << text;
  }
  const auto multigraph = [](const char* text) { return read(Inputs{{}, {text}, "", true, {}}); };
  EXPECT_EQ(multigraph("0 1\n1 0\n1 2\n2 1\n"), kPath);
  EXPECT_EQ(multigraph("strict graph { 0 -- 1 -- 2; 1 -- 0 }"), kPath);
  EXPECT_EQ(multigraph("%%MatrixMarket matrix coordinate integer symmetric\n3 3 2\n2 1 2\n3 2 1\n"),
            "1=2 2-3");
  EXPECT_THAT(multigraph("a b 2\nb c 1\n"), HasSubstr("or a number of parallel edges"));
}

TEST(Readers, TablesOfResultsKeepTheirDoubleEdges) {
  expect_graphs({
      {"graph6\tn\tstrong\tweak\tdoubled\nBg\t3\twin\twin\t0-1 1-2\nBg\t3\tloss\twin\t-\n",
       "0=1 1=2 | 0-1 1-2"},
      {"{\"graph6\":\"Bg\",\"doubled\":\"1-2\"}\n{\"graph6\":\"Bg\",\"doubled\":null}\n",
       "0-1 1=2 | 0-1 1-2"},
      {"[\n {\n  \"graph6\": \"Bg\",\n  \"doubled\": \"1-2\"\n }\n]", "0-1 1=2"},
  });
  expect_messages({
      {"graph6,doubled\nBg,0-2\n", ":2: the doubled '0-2' are not edges of this graph"},
      {"graph6  n  doubled\nBg      3  0-1 1-2\n", ":2: '1-2' may be double edges"},
      {"Bg\t3\t2\twin\twin\t0-1\n", ":1: '0-1' may be double edges"},
      {"graph6\tn\tstrong\tweak\tdoubled\nBg\t3\tloss\twin\t-\nBg\t3\twin\twin\t3\t0-1\n",
       ":3: '0-1' may be double edges"},
  });
}

TEST(Readers, WhatIsWrittenReadsBack) {
  const std::vector<std::string> awkward{
      "graph", "node",  "a b", "\"", "\\", "x\\", "%1", "#",  "a-b",      "1.0",   "007",
      "<b>",   "sep=;", "a,b", " ",  "(",  "'",   "--", "//", "\xc3\xa9", "source"};
  for (int seed = 0; seed <= 64; ++seed) {
    Random random(seed);
    Graph graph = random_graph(random, seed, seed % 2 == 0 ? 0.1 : 0.6);
    for (const Edge edge : graph.edges()) {
      if (random() % 16 == 0) graph.double_edge(edge.u, edge.v);
    }
    Names names{awkward[seed % awkward.size()], {}};
    for (std::size_t v = 0; std::cmp_less(v, seed); ++v) {
      names.vertices.push_back(
          repeated(awkward[(v + seed) % awkward.size()], 1 + v / awkward.size()));
    }
    std::string text;
    append_edge_list(graph, names, text);
    const std::string described = describe(graph, names);
    EXPECT_EQ(read(text + text), fmt::format("{0} | {0}", described)) << text;
    append_dot(graph, names, text.erase());
    EXPECT_EQ(read(text), described) << text;
    append_sparse6(graph, text.erase());
    EXPECT_EQ(from_sparse6(text, true), graph) << text;
  }
}

}  // namespace
}  // namespace snakeg
