#include "formats/dialects.hpp"

#include <fmt/ranges.h>

#include "game/bits.hpp"
#include "graph/sparse6.hpp"

namespace snakeg {
namespace {

using Writer = std::function<std::string(const Written&)>;
using Parts = std::vector<std::string>;

std::string joined(const Parts& parts, std::string_view between) {
  return fmt::format("{}", fmt::join(parts, between));
}

/// Each edge by a pattern with the names {u} and {v}, the places {U} and {V} from 1, the index {i}
/// and a weight {w}.
Writer edges(const char* pattern, const char* between = "\n") {
  return [=](const Written& of) {
    Parts parts;
    for (const auto [u, v] : of.edges) {
      parts.push_back(fmt::format(fmt::runtime(pattern), fmt::arg("u", of.names[u]),
                                  fmt::arg("v", of.names[v]), fmt::arg("U", u + 1),
                                  fmt::arg("V", v + 1), fmt::arg("i", parts.size()),
                                  fmt::arg("w", 1 + (7 * u + v) % 4)));
    }
    return joined(parts, between);
  };
}

enum class Listed : std::uint8_t { neighbours, later, bits, ticks };

/// Each vertex by a pattern with its name {u}, its place {U} from 1, its degree {d} and its {list}.
Writer rows(const char* pattern, Listed listed = Listed::neighbours, const char* within = " ",
            const char* between = "\n") {
  return [=](const Written& of) {
    Parts parts;
    for (const int u : Members(of.graph.vertices())) {
      Parts list;
      for (const int v : Members(of.graph.vertices())) {
        if (listed >= Listed::bits) {
          list.emplace_back(of.graph.adjacent(u, v) ? "1" : listed == Listed::bits ? "0" : "");
        } else if (of.graph.adjacent(u, v) && (listed == Listed::neighbours || v > u)) {
          list.push_back(of.names[v]);
        }
      }
      parts.push_back(fmt::format(fmt::runtime(pattern), fmt::arg("u", of.names[u]),
                                  fmt::arg("U", u + 1), fmt::arg("d", list.size()),
                                  fmt::arg("list", joined(list, within))));
    }
    return joined(parts, between);
  };
}

/// A whole text, with the order {n}, the size {m}, the {first} name, and up to two parts {0} and
/// {1}.
Writer text(const char* pattern, const Writer& one = {}, const Writer& two = {}) {
  return [=](const Written& of) {
    std::string sparse6;
    append_sparse6(of.graph, sparse6);
    const auto escaped = [](const std::string& code) {
      std::string twice;
      for (const char c : code) twice.append(c == '\\' ? 2 : 1, c);
      return twice;
    };
    return fmt::format(fmt::runtime(pattern), one ? one(of) : "", two ? two(of) : "",
                       fmt::arg("n", of.graph.order()), fmt::arg("m", of.edges.size()),
                       fmt::arg("first", of.names[0]), fmt::arg("g6", of.graph.graph6()),
                       fmt::arg("repr", escaped(of.graph.graph6())), fmt::arg("s6", sparse6));
  };
}

std::string plantri(const Written& of, bool ascii) {
  std::string written =
      ascii ? fmt::format("{} ", of.graph.order())
            : ">>planar_code<<" + std::string(1, static_cast<char>(of.graph.order()));
  for (const int u : Members(of.graph.vertices())) {
    for (const int v : Members(of.graph.neighbours(u)))
      written += static_cast<char>(v + (ascii ? 'a' : 1));
    if (!ascii || u + 1 < of.graph.order()) written += ascii ? ',' : '\0';
  }
  return written;
}

/// Every pair, with whether it is an edge.
Writer pairs(const char* pattern) {
  return [=](const Written& of) {
    Parts parts;
    for (const int v : Members(of.graph.vertices())) {
      for (int u = 0; u < v; ++u) {
        parts.push_back(fmt::format(fmt::runtime(pattern), of.names[v], of.names[u],
                                    of.graph.adjacent(u, v) ? 1 : 0, v + 1, u + 1));
      }
    }
    return joined(parts, "\n");
  };
}

std::vector<Dialect> lists_of_edges() {
  constexpr int kRows = Dialect::kTitled;
  constexpr int kCounted = Dialect::kTitled | Dialect::kIsolated | Dialect::kNumbered;
  return {
      {"blanks", kRows, edges("{u} {v}")},
      {"tabs", kRows, edges("{u}\t{v}")},
      {"commas", kRows, edges("{u},{v}")},
      {"commas and blanks", kRows, edges("{u}, {v}")},
      {"semicolons", kRows, edges("{u};{v};{w},5")},
      {"quotes", kRows, edges("\"{u}\",\"{v}\"")},
      {"both ways", kRows, edges("{u} {v}\n{v} {u}")},
      {"weights", kRows, edges("{u} {v} {w}")},
      {"real weights", kRows, edges("{u} {v} {w}.5")},
      {"colours", kRows, edges("{u} {v} red")},
      {"networkx", kRows, edges("{u} {v} {{'weight': {w}}}")},
      {"header", kRows | Dialect::kJoins, text("source,target\n{0}", edges("{u},{v}"))},
      {"other header", kRows | Dialect::kAmbiguous, text("left right\n{0}", edges("{u} {v}"))},
      {"pandas", kRows, text(",source,target,weight\n{0}", edges("{i},{u},{v},{w}"))},
      {"row numbers", kRows | Dialect::kAmbiguous, edges("{i},{u},{v}")},
      {"named edges", kRows | Dialect::kAmbiguous, edges("e{i} {u} {v}")},
      {"Markdown", kRows, text("| from | to |\n|---|---|\n{0}", edges("| {u} | {v} |"))},
      {"dashes", kRows, edges("{u}-{v}")},
      {"long dashes", kRows, edges("{u} -- {v};")},
      {"colons", kRows, edges("{u}: {v}")},
      {"dashes on a line", kRows, edges("{u}-{v}", ", ")},
      {"pairs on a line", kRows, edges("{u} {v}", "  ")},
      {"flags", kRows | Dialect::kIsolated, text("u,v,adjacent\n{0}", pairs("{0},{1},{2}"))},
      {"n", kCounted, text("{n}\n{0}", edges("{u} {v}"))},
      {"m", Dialect::kNumbered | Dialect::kAmbiguous, text("{m}\n{0}", edges("{u} {v}"))},
      {"n m", kCounted | Dialect::kJoins | Dialect::kAmbiguous,
       text("{n} {m}\n{0}", edges("{u} {v}"))},
      {"n, then m", kCounted | Dialect::kJoins, text("{n}\n{m}\n{0}", edges("{u} {v}"))},
      {"n m and weights", kCounted, text("{n} {m}\n{0}", edges("{u} {v} {w}"))},
      {"counts in words", kRows, text("{n} vertices, {m} edges\n{0}", edges("{u} {v}"))},
      {"showg -e", Dialect::kIsolated | Dialect::kNumbered | Dialect::kJoins,
       text("Graph 1, order {n}.\n{n} {m}\n{0}", edges("{u} {v}", "  "))},
      {"Matrix Market", Dialect::kIsolated,
       text("%%MatrixMarket matrix coordinate pattern symmetric\n{n} {n} {m}\n{0}",
            edges("{U} {V}"))},
  };
}

std::vector<Dialect> lists_of_neighbours() {
  constexpr int kRows = Dialect::kTitled | Dialect::kIsolated;
  constexpr int kNumbers = kRows | Dialect::kNumbered;
  return {
      {"House of Graphs", kRows | Dialect::kJoins, rows("{u}: {list}")},
      {"lists with commas", kRows | Dialect::kJoins, rows("{u}: {list}", Listed::later, ", ")},
      {"lists in brackets", kRows, rows("{u}: [{list}]", Listed::neighbours, ", ")},
      {"lists after arrows", kRows | Dialect::kAmbiguous, rows("{u} -> {list}")},
      {"lists with end marks", Dialect::kIsolated | Dialect::kNumbered,
       text("N={n}\n{0}", rows("{u}: {list} -1"))},
      {"adjlist", kRows, rows("{u} {list}", Listed::later)},
      {"adjlist both ways", kRows, rows("{u} {list}")},
      {"adjlist under n", kNumbers, text("{n}\n{0}", rows("{u} {list}"))},
      {"adjlist under n m", kNumbers | Dialect::kAmbiguous,
       text("{n} {m}\n{0}", rows("{u} {list}"))},
      {"adjlist with degrees", kNumbers | Dialect::kAmbiguous, rows("{u} {d} {list}")},
      {"neighbours", Dialect::kTitled | Dialect::kNumbered, rows("{list}")},
      {"neighbours under n", kNumbers, text("{n}\n{0}", rows("{list}"))},
      {"METIS", kNumbers | Dialect::kJoins, text("{n} {m}\n{0}", rows("{list}"))},
      {"LAD", kNumbers | Dialect::kJoins, text("{n}\n{0}", rows("{d} {list}"))},
      {"matrix", kRows | Dialect::kJoins, rows("{list}", Listed::bits)},
      {"matrix of strings", kRows | Dialect::kJoins,
       text("{n}\n{0}", rows("{list}", Listed::bits, ""))},
      {"matrix under n n", kRows | Dialect::kAmbiguous,
       text("{n} {n}\n{0}", rows("{list}", Listed::bits))},
      {"matrix with semicolons", kRows,
       text(";{0}\n{1}", rows("{u}", Listed::bits, "", ";"),
            rows("{u};{list}", Listed::bits, ";"))},
      {"matrix with empty cells", kRows,
       text(",{0}\n{1}", rows("{u}", Listed::bits, "", ","),
            rows("{u},{list}", Listed::ticks, ","))},
      {"matrix with empty cells and tabs", kRows,
       text("\t{0}\n{1}", rows("{u}", Listed::bits, "", "\t"),
            rows("{u}\t{list}", Listed::ticks, "\t"))},
      {"lists over invariants", kNumbers | Dialect::kJoins,
       text("{0}\n\nAcyclic: No\nDensity: 0.25\nNumber of Edges: {m}\nNumber of Vertices: {n}",
            rows("{u}: {list}"))},
      {"GENREG", Dialect::kNumbered | Dialect::kJoins,
       text("Graph 1:\n\n{0}\nTaillenweite: 3\n\n{first} : {1}\nOrdnung: 2", rows("{u} : {list} "),
            rows("{u}", Listed::bits, "", " "))},
      {"labelled matrix", kRows,
       text(",{0}\n{1}", rows("{u}", Listed::bits, "", ","),
            rows("{u},{list}", Listed::bits, ","))},
  };
}

std::vector<Dialect> marked_formats() {
  constexpr int kWhole = Dialect::kIsolated | Dialect::kJoins;
  const Writer vertices = rows("'{u}'", Listed::bits, "", ", ");
  return {
      {"graph6", kWhole, text("{g6}")},
      {"sparse6", kWhole, text("{s6}")},
      {"graph6 and a name", kWhole, text("{g6} my graph")},
      {"a name and graph6", kWhole, text("my graph {g6}")},
      {"a name, a colon and sparse6", kWhole, text("mine: {s6}")},
      {"graph6 in a table", kWhole | Dialect::kTitled, text("id,graph6,n\n1,{g6},{n}")},
      {"graph6 in a bare table", kWhole, text("mine\t{n}\t{g6}\t{m}")},
      {"graph6 in Markdown", Dialect::kIsolated, text("| n | g6 |\n|--|--|\n| {n} | {g6} |")},
      {"graph6 in Python", kWhole, text("graphs = [\n  '{repr}',\n]")},
      {"graph6 in a dictionary", kWhole, text("{{'mine': '{repr}'}}")},
      {"graph6 in Sage", kWhole, text("Graph('{repr}')")},
      {"graph6 in JSON", kWhole, text("[{{\"name\": \"mine\", \"graph6\": \"{repr}\"}}]")},
      {"tuples", Dialect::kJoins, text("[{0}]", edges("('{u}', '{v}')", ", "))},
      {"loose tuples", Dialect::kPlain, edges("({u}, {v})")},
      {"tuples under a title", Dialect::kAmbiguous,
       text("My graph\n[{0}]", edges("({u}, {v})", ", "))},
      {"V and E", kWhole, text("V = [{0}]\nE = [{1}]", vertices, edges("('{u}', '{v}')", ", "))},
      {"dictionary", kWhole,
       text("{{{0}}}", rows("{u}: [{list}]", Listed::neighbours, ", ", ",\n "))},
      {"nested matrix", kWhole, text("[{0}]", rows("[{list}]", Listed::bits, ", ", ",\n "))},
      {"Mathematica", Dialect::kJoins, text("Graph[{{{0}}}]", edges("{u} <-> {v}", ", "))},
      {"node-link", kWhole,
       text("{{\"nodes\": [{0}],\n\"links\": [{1}]}}",
            rows("{{\"id\": \"{u}\"}}", Listed::bits, "", ", "),
            edges(R"({{"source": "{u}", "target": "{v}"}})", ",\n"))},
      {"DIMACS", kWhole, text("c mine\np edge {n} {m}\n{0}", edges("e {U} {V}"))},
      {"HCP", kWhole,
       text("NAME : g\nTYPE : HCP\nDIMENSION : {n}\nEDGE_DATA_SECTION\n{0}\n-1\nEOF",
            edges("{U} {V}"))},
      {"dreadnaut", kWhole | Dialect::kNumbered,
       text("n={n} $={first} g\n{0}\n$$", rows("{u} : {list};"))},
      {"dreadnaut on a line", kWhole | Dialect::kNumbered,
       text("$={first};n{n}g{0}.", rows("{list}", Listed::later, " ", ";"))},
      {"plantri", kWhole, [](const Written& of) { return plantri(of, true); }},
      {"planar_code", Dialect::kIsolated, [](const Written& of) { return plantri(of, false); }},
      {"GML", kWhole,
       text("graph [\n{0}\n{1}\n]", rows("node [ id {U} label \"{u}\" ]"),
            edges("edge [ source {U} target {V} ]"))},
      {"GraphML", kWhole,
       text("<graphml><graph>{0}{1}</graph></graphml>", rows("<node id='{u}'/>"),
            edges("<edge source='{u}' target='{v}'/>"))},
      {"DOT", kWhole, text("graph {{\n{0}\n{1}\n}}", rows("{u};"), edges("{u} -- {v};"))},
  };
}

}  // namespace

const std::vector<Dialect>& dialects() {
  static const std::vector<Dialect> all = [] {
    std::vector<Dialect> list = lists_of_edges();
    std::ranges::move(lists_of_neighbours(), std::back_inserter(list));
    std::ranges::move(marked_formats(), std::back_inserter(list));
    return list;
  }();
  return all;
}

}  // namespace snakeg
