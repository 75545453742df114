// The three rules of reading: all of the text is accounted for, names are of one kind, and doubt is
// a refusal.
#include "formats/read_cases.hpp"

namespace snakeg {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr const char* kSquare = "1-2 1-4 2-3 3-4";

/// No --format would account for all of these texts, so none may be advised.
void expect_refusals_without_advice(std::initializer_list<Case> cases) {
  for (const Case& one : cases) {
    EXPECT_THAT(read(one.text),
                AllOf(StartsWith("--graph:"), HasSubstr(one.expected), Not(HasSubstr("--format"))))
        << one.text;
  }
}

TEST(PassedOver, AreTitlesAndCommentsInWords) {
  for (const std::string top :
       {"My graph", "Exported 2024-10-11 10:30", "Graph 1", "K5 minus 2 edges", "Figure 3.1",
        "Table 1\n=======", "GP(5,2)", "\u0413\u0440\u0430\u0444", "# 1 3",
        "#--------#\n# my graph #\n#        #\n#--------#", "# 1---2\n# |   |\n# 4---3",
        "# ####\n# #..#\n# ####"}) {
    for (const char* body : {"1 2\n2 3\n3 4\n4 1\n", "1: 2 4\n2: 1 3\n3: 2 4\n4: 1 3\n"})
      EXPECT_THAT(read(top + "\n" + body), ::testing::EndsWith(kSquare)) << top;
    EXPECT_THAT(read(top + "\n010100\n101000\n010100\n101000\n000001\n000010\n"),
                ::testing::EndsWith("0-1 0-3 1-2 2-3 4-5"))
        << top;
  }
}

TEST(PassedOver, AreRightCountsWeightsAndLabels) {
  expect_graphs({
      {"nodes 3 edges 2\n1 2\n2 3\n", "<nodes 3 edges 2> 1-2 2-3"},
      {"3 vertices, 2 edges\n0 1 0\n1 0 1\n0 1 0\n", "<3 vertices, 2 edges> 0-1 1-2"},
      {"1 2 7\n1 4 2\n2 3 1\n3 4 7\n", kSquare},
      {"1 2 red\n2 3 red\n3 4 red\n4 1 red\n", kSquare},
      {"from,to,length\n1,2,5 km\n2,3,2 km\n3,4,5 km\n4,1,1 km\n", kSquare},
      {"from,to,colour\n1,2,red\n2,3,blue\n3,4,red\n4,1,blue\n", kSquare},
      {"1 2 {'color': 0}\n2 3 {}\n3 4 {}\n4 1 {}\n", kSquare},
      {"target,,source\n1,0,2\n2,1,3\n3,2,4\n4,3,1\n", kSquare},
      {";source;target\n0;1;2\n1;2;3\n2;3;4\n3;4;1\n", kSquare},
      {"Graph([(1, 2), (2, 3), (3, 4), (4, 1)], format='list_of_edges', loops=False)", kSquare},
      {R"({"edges": [[1, 2], [2, 3], [3, 4], [4, 1]], "vcount": 4, "by": "me"})", kSquare},
      {"ig.Graph([(0, 1)], n=3)", "0-1 2"},
      {"ig.Graph(3, edges=[(0, 1)])", "0-1 2"},
      {"u,v,adjacent\na,b,1\na,c,0\n", "a-b c"},
      {"%%MatrixMarket matrix coordinate real symmetric\n3 3 3\n1 1 0\n2 1 0.0\n3 2 4\n", "1 2-3"},
  });
}

TEST(NeverPassedOver, AreRowsOfWalls) {
  expect_refusals_without_advice({
      {"#####\n#---#\n#####\n20 30\n", ":2: this is a row of walls and no comment"},
      {"3 5\n%%%%%\n%P..%\n%%%%%\n", ":3: this is a row of walls"},
      {"3 5\n-----\n-----\n-----\n", ":2: this is a row of walls"},
      {"#####\n#@ $#\n#####\n1 2\n2 3\n", ":2: this is a row of walls"},
      {"GGG\n...\n...\n", ":2: no format fits"},
      {"...\nabc\n...\n", "'abc' may be a caption, or a row"},
  });
}

TEST(NeverPassedOver, AreCountsThatCountNothing) {
  expect_refusals_without_advice({
      {"1\n4 4\n1 2\n2 3\n3 4\n4 1\n", ":1: no format fits: 1 may be a count"},
      {"2\n1 2\n2 3\n3 4\n4 1\n", ":1: no format fits: 2 may be a count or a vertex"},
      {"4 vertices, 5 edges\n1 2\n2 3\n3 4\n4 1\n", ":1: this line promises 5 edges, found 4"},
      {"# Nodes: 5 Edges: 4\n1 2\n2 3\n3 4\n4 1\n", ":1: this comment promises 5 vertices"},
      {"4: 2 5 6\n5: 1 6\n6: 1 7\n", ":1: the first number in each list may be a degree"},
      {"a b\nb c\n#: double a b\n", ":3: this line is read only under a line \"#: graph\""},
      {"n 6\n1 2\n2 3\n3 4\n4 1\n", ":1: this line promises 6 vertices, found 4"},
      {"V=6\n1 2\n2 3\n3 4\n4 1\n", ":1: 'V=6' may be a part of the graph"},
      {"isolated: 5 6\n1 2\n2 3\n3 4\n4 1\n", ":1: 'isolated: 5 6' may be a part of the graph"},
      {"0: 1\n1: 0\n\nNumber of Vertices: 3\n", ":4: this line promises 3 vertices"},
      {R"({"edges": [[0, 1], [1, 2]], "vcount": 4})", "'vcount' is not read"},
      {"1 2\n```\n2 3\n3 4\n```\n", ":1: these numbers stand outside the Markdown fences"},
  });
  expect_messages({
      {"20\n1 2\n2 3\n3 4\n4 1\n", ":1: 20 may count the vertices, but the edges have only 4"},
      {"5 4\n1 2\n2 3\n3 4\n4 1\n1 3\n", ":1: this line may count 5 edges and 4 vertices"},
      {"1 2\n2 3\n3 4\n4 1\n1 3\n5\n", ":6: 5 may be a count or a vertex"},
  });
}

TEST(NeverPassedOver, IsAColumnThatCouldBeAnEnd) {
  expect_refusals_without_advice({
      {"7 1 2\n9 2 3\n9 3 4\n7 4 1\n", "column 3 may hold ends of edges"},
      {"2 70 3\n1 50 2\n3 20 4\n4 90 1\n", "column 3 may hold ends of edges"},
      {"1 to 2\n2 to 3\n3 to 1\n", "column 3 may hold ends of edges"},
      {"v1,v2,v3\n1,2,3\n1,3,4\n2,5,4\n5,3,1\n", "column 3 may hold ends of edges"},
      {"vertex,degree\n4,2\n5,2\n6,3\n7,3\n", "'degree' is no end of an edge"},
      {"red,(1, 2)\nred,(2, 3)\nblue,(3, 1)\n", "keys and values"},
      {"e1: a-b\ne2: b-c\ne3: c-a\n", "it may be a heading"},
      {"[(1, 'to', 2), (2, 'to', 3), (3, 'to', 1)]", "the third items may be vertices"},
      {R"({"u": ["a", "b", "c"], "v": ["b", "c", "a"]})", "the keys may name columns"},
      {"# 0\n1 5\n2 3\n# 1\n2 4\n3 5\n", ":1: this may be a comment, or the vertex"},
      {"source: p q r\ntarget: q r p\n", "it may be a heading"},
  });
}

TEST(NeverPassedOver, IsWhatMayMeanNoEdge) {
  expect_refusals_without_advice({
      {"a,b,True\na,c,False\nb,c,True\n", ":2: 'False' may mean that there is no edge"},
      {"a b 1\nb c 0\nc d 2\n", ":2: '0' may mean"},
      {"a b 1\nb c -2\nc d 2\n", ":2: '-2' may mean"},
      {"a;b;0,5\nb;c;0,0\n", ":2: '0,0' may mean"},
      {"a,b,5%\nb,c,0%\n", ":2: '0%' may mean"},
      {"u,v,e\na,b,1\nb,c,\nc,a,1\n", ":3: an empty cell may tell whether this is an edge"},
      {"u,v,adjacent\na,b,\na,c,x\nc,d,x\n", ":3: 'x' may tell"},
      {"from,to,offen\na,b,ja\nb,c,nein\nc,a,ja\n", ":2: 'ja' may tell"},
      {"u,v,adjacent\na,b,\nb,c,\n", ":1: the column 'adjacent' is empty"},
      {"i,j,edge\n0,1,1\n0,2,0\n1,2,1\n2,3,1\n", ":3: '0' may mean"},
      {"from,to,multiplicity\na,b,2\nb,c,1\n", ":2: a multiplicity is not read"},
      {"0 1 {'weight': 0}\n1 2 {}\n", ":1: '0' may mean"},
      {"a-b 0.0\nb-c 1.5\n", ":1: '0.0' may mean"},
      {"[(0, 1, 1), (1, 2, 0)]", "'0' may mean"},
      {"{0: {1: 1, 2: 0}}", "'0' may mean"},
      {R"([{"source": 0, "target": 1, "open": false}])", "'false' may mean"},
      {"graph { a -- b [weight=0] }", "'0' may mean"},
      {"graph { edge [style=invis] a -- b }", "'invis' may mean"},
      {"graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 weight 0 ] ]", "'0' may mean"},
      {"<graphml><key id='d' attr.name='weight'/><graph><node id='a'/><node id='b'/>"
       "<edge source='a' target='b'><data key='d'>0.0</data></edge></graph></graphml>",
       "'0.0' may mean"},
  });
  expect_messages({{"a b 1\nb c 0\n", "a-b b-c | --graph:2: warning: '0' may mean", "edges"}});
}

TEST(NeverPassedOver, AreUnknownArgumentsAndRanges) {
  expect_refusals_without_advice({
      {"Graph([(0, 1), (1, 2)], complement=True)", "'complement' is not read"},
      {"Graph([[0, 1], [1, 0]], format='incidence_matrix')", "'format' is not read"},
      {"Graph[{1 <-> 2}, DirectedEdges -> True]", "'DirectedEdges' is not read"},
      {"ig.Graph(3, [(0, 1)], True)", "expected no further argument"},
      {"Graph([(0, 1), (1, 2)]).complement()", "nothing is evaluated"},
      {"Graph(complement('Bg'))", "not a program"},
      {"{0: [1..5], 1: [2]}", "a range is not read"},
      {"{0: [range(1, 5)], 1: [2]}", "a range is not read"},
      {"{0: [1:5], 1: [2]}", "and not a range"},
      {"vertices: 1..9\n1 2\n2 3\n3 1\n", ":1: 'vertices: 1..9' may be a part of the graph"},
      {"1: 2-5\n2: 3\n3: 4\n4: 5\n", "no format fits"},
  });
}

TEST(Names, AreOfOneKind) {
  expect_refusals_without_advice({
      {"1 to 2", "'to' stands among numbered vertices"},
      {"1 2\n2 3\n3 1\n3 41\n", ":4: '41' stands among the numbers from 1 to 3"},
      {"a b\nb c\nc d\nd a\nd END\n", ":5: 'END' stands among letters"},
      {"a,b\nb,c\nd,NA\n", ":3: 'NA' may stand for no vertex"},
      {"1 2\n2 *\n* 1\n", "'*' is no name"},
      {"1: 2 3 0\n2: 3 0\n3: 0\n", "'0' ends every list"},
      {",x,y,z\na,0,1,1\nb,1,0,1\nc,1,1,0\n", ":2: the row 'a' has the column 'x'"},
      {"graph {\n1 -- 2 -- 3\nlegend\n}", ":3: 'legend' stands among"},
      {"{a -- {b, c}, a -- d, d -- e}", "'(b, c)' stands among single names"},
      {"{0: [1, 2, etc], 1: [2]}", "'etc' stands among"},
  });
  expect_graphs({
      {"1 1'\n2 2'\n1 2\n1' 2'\n", "1-1' 1-2 1'-2' 2-2'"},
      {"s v1\ns v2\nv1 t\nv2 t\n", "s-v1 s-v2 v1-t v2-t"},
      {"10 20\n20 30\n30 10\n30 40\n", "10-20 10-30 20-30 30-40"},
      {"0 1\n1 2\n3 4\n", "0-1 1-2 3-4"},
      {"0\n1\n2\n3\n0 1\n1 2\n", "0-1 1-2 3"},
      {"V = ['hub', 1, 2]\nE = [('hub', 1), ('hub', 2)]", "hub-1 hub-2"},
      {"graph { hub -- 1 -- 2 -- hub }", "hub-1 hub-2 1-2"},
  });
}

TEST(Names, ThatAreNearlyTheSameAreADoubt) {
  expect_messages({
      {"\xc3\x89t\xc3\xa9 b\nb \xc3\xa9t\xc3\xa9\n",
       ":2: '\xc3\x89t\xc3\xa9' and '\xc3\xa9t\xc3\xa9' may be one vertex"},
      {"ab bc\nbc cd\ncd ab.\n", ":3: 'ab' and 'ab.' may be one vertex"},
      {"New York,Rome\nRome,NewYork\n", ":2: 'New York' and 'NewYork' may be one vertex"},
      {R"([["a b", "A b"], ["A b", "A\nb"], ["a b", "c"]])",
       "two names differ only in their blanks"},
      {"01 2\n2 1\n", "'01' and '1' may be one vertex"},
      {"01 2\n2 1\n", "01-2 1-2 | --graph:2: warning: '01' and '1'", "edges"},
      {"caf\xe9 b\nb caf\xc3\xa9\n", ":1: 'caf\\xe9' has a byte that is no letter"},
      {"a,b\xa0\nb,c\nc,a\n", ":1: 'b\\xa0' has a byte that is no letter"},
  });
  expect_graphs({
      {"e\xcc\x81 b\n\xc3\xa9 c\nb c\n", "e\xcc\x81-b e\xcc\x81-c b-c"},
      {"caf\xe9 b\nb c\n", "caf\\xe9-b b-c"},
      {R"([["\ud83d\udc0d", "a"], ["\ud83c\udf4e", "a"]])",
       "\xf0\x9f\x90\x8d-a a-\xf0\x9f\x8d\x8e"},
      {",A,a\nA,0,1\na,1,0\n", "A-a"},
  });
}

}  // namespace
}  // namespace snakeg
