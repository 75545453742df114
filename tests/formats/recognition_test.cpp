// Texts that are easily taken for another graph, and the formats that only a few programs write.
#include "families/built_in.hpp"
#include "formats/read_cases.hpp"
#include "support/graphs.hpp"

namespace snakeg {
namespace {

constexpr const char* kThreeCycle = "0-1 0-2 1-2";
constexpr const char* kTwoNamed = "<tri> 0-1 0-2 1-2 | <path> 0-1 1-2";

TEST(Recognition, Graph6InAnyColumn) {
  expect_graphs({
      {"tri: Bw\npath: Bg\n", kTwoNamed},
      {"tri Bw\npath Bg\n", kTwoNamed},
      {"id;name;g6\n1;tri;Bw\n2;path;Bg\n", kTwoNamed},
      {"Some graphs\n,name,graph6\n0,tri,Bw\n1,path,Bg\n", kTwoNamed},
      {"| name | graph6 |\n|---|---|\n| tri | Bw |\n| path | Bg |\n", kTwoNamed},
      {"{'tri': 'Bw', 'path': 'Bg'}", kTwoNamed},
      {R"([{"name": "tri", "graph6": "Bw"}, {"name": "path", "graph6": "Bg"}])", kTwoNamed},
      {"[('k', 'C~'), ('e', 'C?')]", "<k> 0-1 0-2 0-3 1-2 1-3 2-3 | <e> 0 1 2 3"},
      {"[('tri', 'Bw'), ('path', 'Bg')]", kTwoNamed},
      {"Graph('Bw')", kThreeCycle},
      {"nx.from_graph6_bytes(b'>>graph6<<Bw\\n')", kThreeCycle},
      {"\"id\",\"Canonical Form\"\n\"7\",\"D?_\"\n", "<7> 0-4 1 2 3"},
      {"My graphs\nD?_\n", "0-4 1 2 3"},
      {"[('CA', 'CO'), ('CO', 'CT')]", "CA-CO CO-CT"},
  });
  expect_messages({
      {"name,graph6\na,Bw\nb,\n", ":3: this row has no graph6"},
      {"a D?_\nb D?\nc D?_\n", ":2: graph6 too short"},
      {"['D?_', 'D?', 'D?_']", "graph6 too short"},
      {"a,D?_,DB{\n", "may be a second graph"},
      {"CA NV\nCA OR\n", "column 1 may be graph6"},
      {"Bo hub  north yard\n", "no name comes twice"},
  });
}

TEST(Recognition, TooManyVerticesOutrankAllElse) {
  const std::string code = "~C?@" + std::string(347, '?');
  for (const std::string& text :
       {code, code + " Bw", "big," + code + ",1", "big: " + code, "['" + code + "']",
        code + std::string(2 << 20, '?'), std::string("16385 2\n0 1\n1 3\n"),
        std::string("16385\n3 3\n"), std::string("n=16385 g 1."),
        std::string(16385, '.') + std::string(300'000, '#')}) {
    EXPECT_EQ(read(text), "--graph:1: 16385 vertices, and the limit is 16384")
        << text.substr(0, 40);
  }
}

TEST(Recognition, FormatsOfGenerators) {
  expect_graphs({
      {"n=3 $=1 g ! first\n1: 2 3;\n2: 3.\nx\n$$ n=2 g 1; ;q", "1-2 1-3 2-3 | 0-1"},
      {"3 bc,ca,ab\n2 b,a\n", "a-b a-c b-c | a-b"},
      {"NAME: t\nDIMENSION: 4\nEDGE_DATA_FORMAT: ADJ_LIST\nEDGE_DATA_SECTION\n1 2 3 -1\n2 3 "
       "-1\n-1\n",
       "<t> 1-2 1-3 2-3 4"},
      {"4 3  0 1  0 2  0 3\n4 2  0 1  1 2\n", "0-1 0-2 0-3 | 0-1 1-2 3"},
      {"1 2 3\n0 2 3\n0 1 3\n0 1 2\n", "0-1 0-2 0-3 1-2 1-3 2-3"},
      {"4 2\n2\n1 3\n2\n\n", "1-2 2-3 4"},
      {R"({"graph": {"name": "k"}, "nodes": [{"id": 0}], "links": []})", "<k> 0"},
      {"  from to\n1    a  b\n2    b  c\n", "a-b b-c"},
      {"Vertices: a b c d\nEdges:\na b\nb c\n", "<Vertices: a b c d> a-b b-c d"},
      {"Two:\n```\nBw\n```\nand\n~~~~ csv\n0,1\n1,2\n~~~~\n", "0-1 0-2 1-2 | 0-1 1-2"},
  });
  expect_messages({
      {"n=3 g 1;2. e 0:2.", ":1: dreadnaut's command 'e' is not read"},
      {"n=3 d g 1;2;0.", "directed"},
      {"n=3 g 1;2", "expected a vertex or a full stop"},
      {"3 bc,ca,ab\n3 bc,ca\n", ":2: expected a number and as many lists"},
      {"TYPE: TSP\nDIMENSION: 3\nNODE_COORD_SECTION\n1 0 0\n", "only the TYPE HCP"},
      {"DIMENSION: 3\nEDGE_DATA_SECTION\n1 2\n", "cut off"},
      {"text\n```\n0 1\n1 1\n```\n", ":4: loop at vertex 1"},
      {"```\n0 1\n", ":1: the Markdown fence that opens here is not closed"},
      {"#\nLEDA.GRAPH\nvoid\nvoid\n", "LEDA is not read; convert it"},
      {"<?xml version='1.0'?>\n<gexf/>", "GEXF is not read; convert it"},
      {"g1 := Graph<2|[{2},{}]>;", "Magma is not read; convert it"},
      {">>multi_code<<\2\2", "multicode is not read; convert it"},
      {"1 a\n2 b\n#\n1 2\n", "TGF is not read; convert it"},
  });
}

TEST(Recognition, NamesDoNotHideTheMarkOfAFormat) {
  for (const std::string name : {"LEDA.GRAPH", "<gexf", "x := Graph<", ". ."}) {
    EXPECT_EQ(read("#: graph\n\"" + name + "\" b\n"), name + "-b");
    EXPECT_EQ(read("graph { \"" + name + "\" -- b }"), name + "-b");
  }
  EXPECT_EQ(read("#: graph\ntype octile\nheight 3\n"), "type-octile height-3");
  EXPECT_EQ(read("graph \"graph6 list\" {\n\"a\" \"Bw\" -- b\n}\n"), "<graph6 list> a Bw-b");
  EXPECT_EQ(read("graph \"graph6,x\" {\n\"a,b\";\n}\n"), "<graph6,x> a,b");
  for (std::size_t length = 1010; length <= 1024; ++length) {
    const std::string name(length, 'n');
    EXPECT_EQ(read("graph \"" + name + "\" { a -- b }"), "<" + name + "> a-b");
  }
}

TEST(Recognition, RefusesWhatIsNoGraphOrTwo) {
  for (const char* text : {"# only a comment\n",
                           "name,graph6\n",
                           "[]",
                           "5\n",
                           "5 0\n",
                           "0 1 2\n",
                           "e0 0 2\ne1 1 0\n",
                           "0 1\n1 2\n2 0\n-1\n",
                           "a b\nb c\nc a\nEND\n",
                           "0 1 2\n1 2\n2\ndone\n",
                           "65 1\n0 1\n",
                           "CC\nAB\nBC\n",
                           "Hello, world\n",
                           "see the\nother file\n",
                           "1,2\n2 3\n3;4\n1,4\n",
                           "name: prism\ntype: cubic\n",
                           "ab bc ca\n",
                           "{ab, bc, ca}",
                           "0 1 2 3 4 5\n",
                           "0.5 1.2\n3.1 0.4\n",
                           "a pp b\nb pp c\n",
                           "e0 1 2\ne1 1 3\n",
                           "(0, 1)\t1\n(1, 2)\t1\n",
                           "0 1 2\n0 2 3\n0 3 1\n1 3 2\n",
                           "0\t1,2\n1\t0,2\n2\t0,1\n",
                           "0 - 1 2\n1 - 2\n",
                           "a---b\n|   |\nc---d\n",
                           "graph,u,v\n1,0,1\n2,0,2\n",
                           "n=5\n0 1\n1 2\n",
                           "3 2\n1 2\n2 3\n0 0\n",
                           "[[0, 1, 2], [1, 2, 3]]",
                           "[[[0, 1], [1, 2], [2, 0]]]",
                           R"({"edges": [[0, 1]], "isolated": [3]})",
                           R"({"elements": {"nodes": [], "edges": []}})"}) {
    EXPECT_THAT(read(text), ::testing::AllOf(::testing::StartsWith("--graph:"),
                                             ::testing::Not(::testing::HasSubstr("warning"))))
        << text;
  }
  EXPECT_EQ(read(" \n\n"), "");
  EXPECT_EQ(read(">>graph6<<"), "");
}

TEST(Boards, CellsKeepTheirRowAndColumn) {
  expect_graphs({
      {"..\n#.\n", "r1c1-r1c2 r1c2-r2c2"},
      {"####\n#  #\n## #\n####\n", "r2c2-r2c3 r2c3-r3c3"},
      {"# A bend\n  ..  \r\n  #.\r\n\r\n.#.\r\n", "<A bend> r1c1-r1c2 r1c2-r2c2 | r1c1 r1c3"},
      {"#####\n# a note #\n#####\n0 1\n", "0-1"},
      {"3 4\n####\n#..#\n####\n", "r2c2-r2c3"},
      {"A bend\n2x2\n..\n#.\n", "<A bend> r1c1-r1c2 r1c2-r2c2"},
      {"type octile\nheight 2\nwidth 3\nmap\nG.@\nTSO\n", "r1c1-r1c2 r1c2-r2c2"},
  });
  expect_messages({
      {"2 3\n...\n", ":1: this line promises 2 by 3 squares, found 1 by 3"},
      {"type octile\nheight 1\nwidth 3\nmap\n...\n...\n", ":2: this line promises 1 by 3"},
      {"type octile\nheight 1\nwidth 3\nmap\n.W.\n", ":5: a map has ., G or S"},
      {"type hex\nheight 1\nwidth 3\nmap\n...\n", ":1: a map starts with type octile"},
      {"...\n\n...\n", ":2: this empty line may part two boards, or two rows of one"},
      {"...\n..\n", ":2: a row of 2 squares in a board of 3 columns"},
      {"#####\n#S..#\n#####\n",
       ":2: a board has . or a blank for a cell and # for a wall, and not 'S'"},
      {". . .\n. # .\n", ":1: a blank at the edge may be a cell or not"},
      {"  ####\n###  #\n#    #\n######\n", ":1: a blank at the edge"},
  });
}

std::string drawn_board(int rows, int columns, const std::vector<int>& cells,
                        const std::string& wall, char sign) {
  std::string squares(rows * columns, '#');
  for (const int v : cells) squares[v] = sign;
  const std::string rim = wall.empty() ? "" : std::string(columns + 2, '#') + "\n";
  std::string text = rim;
  for (int row = 0; row < rows; ++row) {
    text.append(wall).append(squares, row * columns, columns).append(wall).append("\n");
  }
  return text + rim;
}

TEST(Boards, AreGridsWithoutTheirWalls) {
  Random random = seeded(5);
  for (int round = 0; round < 300; ++round) {
    const int rows = static_cast<int>(1 + random() % 8);
    const int columns = static_cast<int>(1 + random() % 8);
    std::vector<int> cells;
    for (int v = 0; v < rows * columns; ++v) {
      if (v == 0 || random() % 4 > 0) cells.push_back(v);
    }
    const std::string text =
        drawn_board(rows, columns, cells, round % 3 > 0 ? "#" : "", round % 3 == 2 ? ' ' : '.');
    const Graph grid =
        built_in_members("grid", {std::to_string(rows), std::to_string(columns)}, Game::strong)[0]
            .graph;
    Graph expected(static_cast<int>(cells.size()));
    for (int v = 0; v < expected.order(); ++v) {
      for (int u = 0; u < v; ++u) {
        if (grid.adjacent(cells[u], cells[v])) expected.add_edge(u, v);
      }
    }
    std::vector<Graph> found;
    each_graph({.texts = {text}}, [&](const NamedGraph& named) { found.push_back(named.graph); });
    EXPECT_EQ(found, std::vector{expected}) << text;
  }
}

}  // namespace
}  // namespace snakeg
