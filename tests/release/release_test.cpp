// What the manual of release e11541c promised to scripts: its commands and flags, the places of its
// columns, its JSON keys with their types, and its exit statuses. Each is shown with a value whose
// meaning is known from the game. A later release may add flags, keys, and columns at the end of a
// row, and may reword its messages, so none of that is compared. CHANGELOG.md has the exceptions.
#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace snakeg {
namespace {

using Documented = nlohmann::ordered_json;

/// In place of a value, "<text>", "<integer>" and "<number>" stand for any value of that type.
bool is_any_of_a_type(const Documented& documented) {
  return documented == "<text>" || documented == "<integer>" || documented == "<number>";
}

/// Objects may have gained keys. Everything else must be equal, and of the same type.
void expect_kept(const Documented& documented, const Documented& actual, const std::string& where) {
  if (documented.is_object()) {
    for (const auto& [key, value] : documented.items()) {
      ASSERT_TRUE(actual.contains(key)) << where << " lacks " << key;
      expect_kept(value, actual.at(key), std::string(where).append(": ").append(key));
    }
  } else if (documented.is_array()) {
    ASSERT_TRUE(actual.is_array() && actual.size() == documented.size()) << where << ": " << actual;
    for (std::size_t i = 0; i < actual.size(); ++i) expect_kept(documented[i], actual[i], where);
  } else if (is_any_of_a_type(documented)) {
    EXPECT_TRUE(documented == "<text>"      ? actual.is_string()
                : documented == "<integer>" ? actual.is_number_integer()
                                            : actual.is_number())
        << where << ": " << actual << " is no " << documented;
  } else {
    EXPECT_EQ(actual.dump(), documented.dump()) << where;
  }
}

class Release : public ShellTest {
 protected:
  Release() {
    write("path", "Bg\n");
    write("square", "Cr\n");
    write("petersen", "IheA@GUAo Petersen\n");
  }

  /// The first row of the call has these keys, under --json.
  void expect_keys(const std::string& call, std::string_view row) const {
    const std::string lines = output(call + " --json");
    expect_kept(Documented::parse(row), Documented::parse(lines.substr(0, lines.find('\n'))), call);
  }

  /// The first row of the call has these keys, and its table begins with them, in this order.
  void expect_row(const std::string& call, std::string_view row) const {
    expect_keys(call, row);
    const std::vector<std::string> lines = split(output(call));
    ASSERT_GE(lines.size(), 2) << call;
    const std::vector<std::string> header = split(lines[0], '\t');
    const std::vector<std::string> cells = split(lines[1], '\t');
    const Documented documented = Documented::parse(row);
    ASSERT_GE(header.size(), documented.size()) << call;
    ASSERT_EQ(cells.size(), header.size()) << call;
    std::size_t column = 0;
    for (const auto& [key, value] : documented.items()) {
      EXPECT_EQ(header[column], key) << call;
      if (!is_any_of_a_type(value)) {
        const std::string cell = value.is_string() ? value.get<std::string>() : value.dump();
        EXPECT_EQ(cells[column], value.is_null() ? "-" : cell) << call << ": " << key;
      }
      ++column;
    }
  }

  /// Each script prints these words, with any white space between them.
  void expect_words(const std::vector<std::pair<std::string, std::string>>& cases) const {
    for (const auto& [script, words] : cases) {
      EXPECT_EQ(output("{ " + script + "; } | tr -s '[:space:]' '\\n' | paste -sd ' '"),
                words + "\n")
          << script;
    }
  }
};

TEST_F(Release, Solve) {
  expect_row("snakeg solve --score --minimal --canonical --invariants petersen",
             R"({"graph6": "IheA@GUAo", "n": 10, "edges": 15, "strong": "loss", "weak": "loss",
                 "reason": "<text>", "states": "<integer>", "score": 9, "minimal": false,
                 "canonical": "IsP@OkWHG", "name": "Petersen", "score_at_least": 9,
                 "score_at_most": 9, "girth": 5, "circumference": 9, "connectivity": 3,
                 "clique_number": 2, "automorphisms": 120})");
  expect_row("snakeg solve --no-shortcuts path",
             R"({"graph6": "Bg", "n": 3, "edges": 2, "strong": "loss", "weak": "win",
                 "reason": "engine", "states": "<integer>", "name": null})");
  expect_keys("snakeg solve --score --minimal --game weak path",
              R"({"score": 3, "minimal": true})");
  expect_keys("snakeg solve --score --game strong path", R"({"score": 2})");
}

TEST_F(Release, OptionsForInput) {
  // The path on three vertices wins the strong game once both its edges are double.
  write("doubled", ":B_h\n");
  write("counted", "4 3\n0 1\n1 2\n2 3\n");
  expect_words({
      {"snakeg solve --double 0-1 --double 1-2 path | cut -f4", "strong win"},
      {"snakeg solve --multigraph doubled | cut -f4", "strong win"},
      {"snakeg solve --format edges-count counted | cut -f2", "n 4"},
      {"snakeg solve --format edges counted | cut -f2", "n 5"},
      {"snakeg convert path - square < petersen | cut -d' ' -f1", "Bg IheA@GUAo Cr"},
      {"snakeg convert --keep-going absent square || echo $?", "Cr 1"},
      {"for pack in gzip xz bzip2 zstd; do $pack < square | snakeg convert; done", "Cr Cr Cr Cr"},
      {"snakeg solve --graph={K5,K2\\,4,C7,P3,5x5,'GP(7,2)',J5,'prism 5','star 4',Tietze,cube,"
       "dodecahedron,Desargues,Nauru,Mobius-Kantor,'knight 3 4','psi(2,3)'} | cut -f2",
       "n 5 6 7 3 25 14 20 10 5 12 8 20 20 24 16 12 9"},
  });
}

TEST_F(Release, EveryFormatIsRead) {
  // Each is the path on three vertices.
  std::vector<std::pair<std::string, std::string>> texts = {
      {"graph6", "Bg\n"},
      {"sparse6", ":Bd\n"},
      {"digraph6", "&BTO\n"},
      {"results",
       "graph6\tn\tedges\tstrong\tweak\treason\tstates\tname\n"
       "Bg\t3\t2\tloss\twin\tengine\t4\t-\n"},
      {"edges", "a b\nb c\n"},
      {"edges-header", "x y\na b\nb c\n"},
      {"edges-blocks", "a b\nb c\n\n"},
      {"edges-lines", "0-1 1-2\n"},
      {"edges-count", "3 2\n0 1\n1 2\n"},
      {"adjlist", "b a c\n"},
      {"neighbours", "1\n0 2\n1\n"},
      {"metis", "3 2\n2\n1 3\n2\n"},
      {"lad", "3\n1 1\n2 0 2\n1 1\n"},
      {"matrix", "0 1 0\n1 0 1\n0 1 0\n"},
      {"board", "..\n.#\n"},
      {"dimacs", "p edge 3 2\ne 1 2\ne 2 3\n"},
      {"hcp",
       "TYPE : HCP\nDIMENSION : 3\nEDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n"
       "1 2\n2 3\n-1\nEOF\n"},
      {"dreadnaut", "n=3 g\n0 : 1;\n1 : 2.\n"},
      {"plantri", "3 b,ac,b\n"},
      {"planar_code", std::string(">>planar_code<<\3\2\0\1\3\0\2\0", 23)},
      {"literal", "[(0, 1), (1, 2)]\n"},
      {"graphml", R"(<graphml><graph edgedefault="undirected"><node id="a"/><node id="b"/>
          <node id="c"/><edge source="a" target="b"/><edge source="b" target="c"/></graph></graphml>)"},
      {"gml",
       "graph [ node [ id 0 ] node [ id 1 ] node [ id 2 ]\n"
       "edge [ source 0 target 1 ] edge [ source 1 target 2 ] ]\n"}};
#ifdef SNAKEG_HAS_GRAPHVIZ
  texts.emplace_back("dot", "graph { a -- b -- c }\n");
#endif
  for (const auto& [format, text] : texts)
    EXPECT_EQ(output("snakeg solve --format " + format + " | cut -f2,3", text), "n\tedges\n3\t2\n");
}

TEST_F(Release, OptionsThatSteerARun) {
  for (const std::string call :
       {"solve square", "pick --winnable square", "census 5", "family cycle 4 --solve",
        "group square", "minimize square", "maximize path", "prove square", "explain square",
        "questions --max-order 3", "play square"}) {
    EXPECT_EQ(output("snakeg " + call +
                     " --backend cpu --threads 2 --memory 512M --timeout 60 --progress 60 --quiet"),
              output("snakeg " + call + " --backend auto"));
  }
  expect_keys("snakeg solve --backend kernels petersen", R"({"strong": "loss"})");
  EXPECT_EQ(run("snakeg solve -q square").err, "");
  EXPECT_NE(run("snakeg solve square").err, "");
}

TEST_F(Release, Pick) {
  write("k4", "C~\n");
  write("relabelled-square", "Cl\n");
  const std::string pick = "cat path square k4 | snakeg pick ";
  expect_words({{pick + "--winnable", "Cr C~"},
                {pick + "--winnable --game weak", "Bg Cr C~"},
                {pick + "--unwinnable", "Bg"},
                {pick + "--minimal", "Cr"},
                {pick + "--maximal", "Bg"},
                {pick + "--weak-only", "Bg"},
                {pick + "--non-hamiltonian", "Bg"},
                {pick + "--in relabelled-square", "Cr"},
                {pick + "--not-in relabelled-square", "Bg C~"},
                {pick + "--spanned-by relabelled-square", "Cr C~"}});
}

/// The start of the row for all graphs on 7 vertices.
constexpr std::string_view kCountsOnSeven =
    R"({"n": 7, "graphs": 1044, "hamiltonian": 383, "winnable_strong": 454, "winnable_weak": 454,
        "minimal_strong": 7, "minimal_weak": 7, "weak_only": 0, "biconnected_non_hamiltonian": 85,
        "undecided": 0)";

TEST_F(Release, Census) {
  const std::string counts(kCountsOnSeven);
  expect_row("snakeg census 7 --audit 0.5 --seed 3", counts + "}");
  expect_row("snakeg census 7 --maximal --digests", counts + R"(,
      "maximal_strong": 7, "maximal_weak": 7, "minimal_strong_digest": "8f15de8a1a154da7",
      "minimal_weak_digest": "8f15de8a1a154da7", "weak_only_digest": "0000000000000000",
      "maximal_strong_digest": "f0868c0a2e5ed2be", "maximal_weak_digest": "f0868c0a2e5ed2be"})");
  // The path on three vertices tells the two games apart.
  expect_keys("snakeg census 3", R"({"winnable_strong": 1, "winnable_weak": 2, "weak_only": 1})");
  expect_row("snakeg census 7 0/2",
             R"({"n": 7, "graphs": null, "hamiltonian": null, "winnable_strong": null,
                 "winnable_weak": null, "minimal_strong": "<integer>"})");
  expect_row("snakeg census 9 --estimate --sample 64 --seed 2",
             R"({"n": 9, "units": "<integer>", "sampled_units": 64, "sample_seconds": "<number>",
                 "generated_graphs": "<number>", "core_seconds": "<number>",
                 "core_seconds_low": "<number>", "core_seconds_high": "<number>"})");
  expect_words({{"snakeg census 7 --emit winnable | snakeg pick --winnable | wc -l", "70"},
                {"snakeg census 7 --emit unwinnable | snakeg pick --unwinnable | wc -l", "15"}});
}

TEST_F(Release, CensusOfAClass) {
  expect_row("snakeg census 10 --max-degree 3 --maximal",
             R"({"n": 10, "biconnected": 349, "biconnected_non_hamiltonian": 111,
                 "non_hamiltonian_winnable_strong": 50, "non_hamiltonian_winnable_weak": 50,
                 "minimal_strong": 6, "minimal_weak": 6, "weak_only": 0, "undecided": 0,
                 "maximal_strong": 1, "maximal_weak": 1})");
  must(
      R"(same() { [[ $(snakeg census 8 $1 | cut -f2 | tail -n 1) == $(nauty-geng -qC $2 8 | wc -l) ]]; }
          same '--min-degree 3' -d3; same '--girth 4' -t; same --bipartite -b)");
}

TEST_F(Release, CensusFoldersAndMerge) {
  must(R"(for i in 0 1; do snakeg census 7 $i/2 --maximal --out $i --checkpoint 5; done
          snakeg merge 0 1 --out whole > printed; cmp printed whole/counts.tsv
          for list in {minimal,maximal}-{strong,weak} weak-only undecided; do
            cmp whole/$list.g6 $SOURCE/results/census/7/$list.g6
          done
          snakeg census 7 --maximal --digests --out kept
          ls kept/kept-{{minimal,maximal}-{strong,weak},weak-only}.g6 kept/undecided.g6)");
  expect_row("snakeg merge 0 1", std::string(kCountsOnSeven) + R"(, "maximal_strong": 7})");
  expect_keys("snakeg merge 0 1 --digests", R"({"minimal_strong_digest": "8f15de8a1a154da7"})");
  expect_words({{"head -n 2 whole/by-edges.tsv | cut -f1-4",
                 "edges biconnected_non_hamiltonian winnable_strong winnable_weak 8 2 1 1"}});
  expect_kept(Documented::parse(R"({
      "format": "snakeg census", "version": "<integer>", "snakeg": "<text>", "nauty": "<text>",
      "complete": true,
      "options": {"n": 7, "res": 0, "mod": 1, "shortcuts": true, "audit": "<number>",
                  "seed": "<integer>", "maximal": true, "digests": true},
      "units": {"geng": "<text>", "nodes": "<integer>", "digest": "<integer>", "finished": "all"},
      "effort": {"seconds": "<number>", "audit_seconds": "<number>", "audited": 0},
      "files": {"undecided.g6": {"bytes": 0, "crc32": 0}},
      "tally": {"biconnected_non_hamiltonian": 85}, "digests": {}, "crc32": "<integer>"})"),
              Documented::parse(read_text(path("kept/manifest.json"))), "manifest.json");
}

TEST_F(Release, Family) {
  expect_row(
      "snakeg family theta 2 2 2 --solve --score --minimal",
      R"json({"name": "theta(2,2,2)", "graph6": "GR`KAC", "n": 8, "edges": 9, "strong": "win",
                 "weak": "win", "reason": "<text>", "states": "<integer>", "score": 8,
                 "minimal": true, "hamiltonian": false,
                 "score_at_least": 8, "score_at_most": 8})json");
  expect_keys("snakeg family theta 2 2 2 --solve --canonical", R"({"canonical": "G_GSZ_"})");
  write("mine.family", "vertex s t\nclique A B = m\npath P = k\njoin s t to A B\nchain s P t\n");
  expect_words({
      {"snakeg family cycle 3..4", "Bw Cl"},
      {"snakeg family --template mine.family m=2..3 k=1..m --names | cut -d' ' -f2",
       "mine(2,1) mine(2,2) mine(3,1) mine(3,2) mine(3,3)"},
      {"for member in {cycle,path,complete,flower,cliques}' 5' 'bipartite 2 3' 'petersen 5 2' "
       "{grid,cylinder,torus,king,knight}' 3 4' 'theta 1 2 3' 'psi 2 1'; do "
       "snakeg family $member; done | snakeg solve | cut -f3",
       "edges 5 4 10 30 20 6 15 17 20 24 29 14 9 12"},
      {"snakeg family hinged 2 1 | snakeg solve | cut -f2 | uniq", "n 7"},
      {"snakeg family altman 7 | wc -l", "4"},
  });
}

TEST_F(Release, GroupMinimizeAndMaximize) {
  const std::string group = "snakeg group $SOURCE/results/census/{5..9}/minimal-strong.g6 ";
  expect_row(group + "--first 1 --stretch 8",
             R"({"name": "group1", "branches": 2, "graphs": 6, "stretching": 5, "stretched": 4,
                 "undecided": 0, "paths": "0-1 0-1 0-1", "lengths": "1+,1+,1+ 2,2,2"})");
  expect_row("snakeg group $SOURCE/results/census/5/minimal-strong.g6 --by-order",
             R"({"n": 5, "skeletons": 3, "graphs": 3, "stretching": 2, "stretched": 0,
                 "undecided": 0})");
  expect_words({
      {"snakeg group square --templates made > /dev/null; "
       "snakeg family --template made/group1.family 4 | snakeg solve | cut -f2-4",
       "n edges strong 5 5 win"},
      {"snakeg minimize --graph K5 | snakeg pick --minimal | wc -l", "1"},
      {"snakeg minimize --graph K5 --all | snakeg pick --minimal | wc -l", "3"},
      {"snakeg maximize --graph P6 | snakeg pick --maximal | wc -l", "1"},
      {"echo a b c d e f | tr ' ' '\\n' | snakeg maximize --format edges --all | snakeg pick "
       "--maximal | wc -l",
       "3"},
  });
}

TEST_F(Release, ProveAndBothCheckers) {
  must(R"(snakeg prove --minimal --double 0-1 --double 1-2 --max-size 1M path > doubled.cert
          snakeg prove --game weak petersen > loss.cert)");
  for (const std::string checker : {"snakeg verify", "snakeg-check"}) {
    expect_row(checker + " -q --memory 1G --timeout 60 doubled.cert",
               R"({"graph6": "Bg", "n": 3, "doubled": "0-1 1-2", "game": "strong",
                   "verdict": "win", "minimal": true})");
    expect_row(checker + " loss.cert", R"({"graph6": "IheA@GUAo", "n": 10, "doubled": null,
                                           "game": "weak", "verdict": "loss"})");
    expect_words({{"{ " + checker + " --keep-going absent loss.cert || echo $?; } | cut -f5",
                   "verdict loss 1"}});
  }
  expect_words({{"snakeg prove --proof full petersen | sed -n 1p", "snakeg certificate 1"},
                {"snakeg prove --proof short petersen | sed -n 1p", "snakeg certificate 2"}});
}

TEST_F(Release, CheckingACensus) {
  const std::string check = "snakeg-check --census $SOURCE/results/census/6";
  const std::string whole = R"({"n": 6, "lists_digest": "<integer>", "res": 0, "mod": 1,
      "listed": 5, "graphs": 156, "winnable_strong": 54, "winnable_weak": 54})";
  expect_row("nauty-geng -q 6 | " + check, whole);
  must("for i in 0 1; do nauty-geng -q 6 $i/2 | " + check + " --part $i/2 > part-$i; done");
  expect_row(check + " part-0 part-1", whole);
  EXPECT_EQ(run(check + " part-0").status, 3);
}

TEST_F(Release, Explain) {
  expect_keys("snakeg explain --graph 'theta 2 2 1'",
              R"({"graph6": "FR`M?", "n": 7, "edges": 8, "strong": "loss", "weak": "loss",
                  "reason": "<text>", "states": "<integer>", "score": 6, "score_at_least": 6,
                  "score_at_most": 6, "subgraph": null, "cycle": null,
                  "losing_starts": [0, 1, 2, 3, 4, 5, 6],
                  "levels": [{"states": 7, "good": 0}, {}, {}, {}, {}, {}, {"states": 12, "good": 12}],
                  "line": [{"snake": ["<integer>"], "apple": "<integer>"}, {}, {}, {}, {}, {"moves": []}],
                  "ending": "stuck", "patrol": null, "empty_level": null})");
  expect_keys("snakeg explain --graph C3",
              R"({"subgraph": "Bw", "cycle": ["<integer>", "<integer>", "<integer>"]})");
  const Documented patrol = Documented::parse(output("snakeg explain --json --graph J5"))["patrol"];
  expect_kept(Documented::parse(R"({"length": "<integer>", "snakes": "<integer>"})"), patrol, "J5");
  const Documented& turning = patrol.at("turnings").at(0);
  EXPECT_EQ(turning.at("moves").back(), turning.at("apple"));
  EXPECT_THAT(patrol.at("cycles").at(turning.at("from").get<int>()).get<std::vector<int>>(),
              ::testing::Contains(turning.at("leaves_at").get<int>()));
  EXPECT_TRUE(turning.at("onward").is_array());
  EXPECT_TRUE(turning.at("to").is_number_integer() || turning.at("to").is_null());
}

TEST_F(Release, Questions) {
  const std::vector<std::string> lines =
      split(output("snakeg questions --max-order 7 --all --json $SOURCE/results/census/{6,7}"));
  for (const char* text :
       {R"({"question": 1, "kind": "count", "n": 3, "weak_only": 1, "minimal": 1})",
        R"({"question": 1, "kind": "witness", "n": 3, "graph6": "BW", "minimal": true,
            "fewest_doubled": 2, "doubled": "0-2 1-2"})",
        R"({"question": 2, "kind": "count", "n": 7, "minimal": 7, "on_list": 3, "not_on_list": 4,
            "members": 4, "members_unwinnable": 1, "members_not_minimal": 0})",
        R"({"question": 2, "kind": "not-on-list", "n": 7, "not_on_list": "<text>"})",
        R"json({"question": 2, "kind": "wrong-member", "n": 7, "member": "theta(2,2,1)",
            "graph6": "FR`M?", "fault": "unwinnable"})json",
        R"({"question": 3, "kind": "count", "n": 6, "graphs": 0})",
        R"({"question": 4, "kind": "score", "n": 6, "m": 4, "score": 5})"}) {
    const Documented row = Documented::parse(text);
    const auto found = std::ranges::find_if(lines, [&](const std::string& line) {
      const Documented other = Documented::parse(line);
      return other.at("question") == row["question"] && other.at("kind") == row["kind"] &&
             other.at("n") == row["n"];
    });
    ASSERT_NE(found, lines.end()) << text;
    expect_kept(row, Documented::parse(*found), "questions");
  }
}

TEST_F(Release, ConvertAndPlay) {
  expect_words({
      {"snakeg convert --to graph6 --graph 'a-b b-c'", "Bg"},
      {"snakeg convert --to sparse6 path | nauty-copyg -qg", "Bg"},
      {"snakeg convert --to edges --graph 'a-b b-c' | grep -v '^#'", "a b b c"},
      {"snakeg convert --to dot --graph 'a-b b-c' | grep -c -e --", "2"},
      {"snakeg convert --to pgsolver path | sed -n '1s/ .*//p'", "parity"},
  });
  const std::string play = "snakeg play --graph 'a-b b-c c-d d-a' ";
  EXPECT_THAT(
      output(play + "--as snake --snake b,a --apple d", "hint\nboard\nhelp\nc\nundo\nquit\n"),
      HasSubstr("c d"));
  EXPECT_EQ(run(play + "--as adversary", "a\nb\nc\nd\n").status, 0);
}

#ifdef SNAKEG_HAS_GRAPHVIZ
TEST_F(Release, DrawAndReport) {
  expect_words({
      {"snakeg draw square path --columns 1 -o two.svg; grep -o '<circle cx=\"[^\"]*\" cy' two.svg "
       "| wc -l",
       "7"},
      {"snakeg draw square path --to tikz --out two.tex; grep -c 'begin{tikzpicture}' two.tex",
       "2"},
      {"snakeg draw --graph C3 --game-line --to svg | grep -om1 '<svg'", "<svg"},
      {"cmp -s <(snakeg draw --graph Tietze) <(snakeg draw --graph Tietze --patrol) || echo "
       "differs",
       "differs"},
      {"snakeg report square --title Mine -o page.html; grep -om1 '<h1>Mine<' page.html",
       "<h1>Mine<"},
  });
  EXPECT_THAT(output("snakeg report $SOURCE/results/census/7 --out page.html; cat page.html"),
              HasSubstr("FAI^o"));
  EXPECT_THAT(output("snakeg family theta 2 2 2 --solve | snakeg report"),
              HasSubstr("theta(2,2,2)"));
}
#endif

TEST_F(Release, BenchSelftestAndHelp) {
  if (kSanitized) GTEST_SKIP() << "the benchmarks are too slow under a sanitizer";
  expect_row("snakeg bench --backend cpu --threads 1 --workload hard-12 --repeats 1 --copies 1",
             R"({"workload": "hard-12", "backend": "<text>", "threads": 1, "repeats": 1,
                 "graphs": 1004, "states": "<integer>", "median_seconds": "<number>",
                 "spread": "<number>", "graphs_per_second": "<number>",
                 "states_per_second": "<number>", "bytes_per_state": "<number>",
                 "checksum": "<text>", "hardware": "<text>"})");
  expect_row(
      "snakeg selftest --backend cpu",
      R"({"backend": "<text>", "check": "<text>", "cases": "<integer>", "result": "passed"})");
  // The other workloads and the sweep take seconds each, and have tests of their own.
  EXPECT_THAT(output("snakeg bench --help"),
              AllOf(HasSubstr("--sweep"), HasSubstr("hard-10"), HasSubstr("hard-11"),
                    HasSubstr("large"), HasSubstr("generated")));
  EXPECT_THAT(output("snakeg --version"), ::testing::StartsWith("snakeg "));
  EXPECT_THAT(output("snakeg --man-page"), HasSubstr(".TH"));
  must("source <(snakeg --bash-completion); complete -p snakeg");
}

TEST_F(Release, ExitStatuses) {
  const std::string too_large = " --no-shortcuts --memory 1M --graph 6x6";
  must(R"(snakeg prove path | sed 's/^claim loss/claim win/' > false.cert
          echo '#: undecided IheA@GUAo' > undecided.cert; snakeg census 5 0/2 --out half)");
  const std::vector<std::pair<std::string, int>> calls = {
      {"snakeg solve path", 0},
      {"snakeg solve absent", 1},
      {"snakeg solve --graph 'a-a'", 1},
      {"snakeg solve path > /dev/full", 1},
      {"CUDA_VISIBLE_DEVICES= snakeg solve --backend cuda petersen", 1},
      {"snakeg verify false.cert", 1},
      {"snakeg-check false.cert", 1},
      {"snakeg-check < /dev/null", 1},
      {"snakeg merge half", 1},
      {"echo 3 | snakeg play square --snake 0 --apple 1", 1},
      {"snakeg solve --keep-going absent" + too_large, 1},
      {"snakeg", 2},
      {"snakeg solve --memory lots", 2},
      {"snakeg solve --threads 0", 2},
      {"snakeg-check --memory lots", 2},
      {"snakeg solve" + too_large, 3},
      {"snakeg prove --proof full --max-size 1K petersen", 3},
      {"snakeg verify undecided.cert", 3},
      {"snakeg-check undecided.cert", 3}};
  for (const auto& [call, status] : calls) EXPECT_EQ(run(call).status, status) << call;
  expect_words({{"{ snakeg solve" + too_large + " || true; } | cut -f4-6",
                 "strong weak reason undecided undecided memory-limit"},
                {"{ snakeg solve --no-shortcuts --timeout 1e-9 --graph 6x6 || true; } | cut -f4-6",
                 "strong weak reason undecided undecided time-limit"}});
}

}  // namespace
}  // namespace snakeg
