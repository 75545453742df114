#include "census_check.hpp"

#include <filesystem>
#include <numeric>
#include <set>

#include "border_check.hpp"
#include "count_rows.hpp"
#include "graph_counts.hpp"
#include "plain_search.hpp"
#include "verifier.hpp"

namespace snakeg::verifier {
namespace {

using std::to_string;

/// Up to this order, a whole check keeps geng's graphs, to see that no two are isomorphic.
constexpr int kLargestKeptOrder = 9;

/// The key under which a part's row counts its graphs with so many edges.
std::string edges_key(std::size_t edges) { return "edges_" + to_string(edges); }

std::vector<CountRow> rows_in(const std::string& file) {
  std::ifstream input = opened(file);
  return read_rows(input, file);
}

/// The row of counts.tsv, if the folder holds a census that can be checked.
CountRow claimed_counts(const std::string& folder) {
  namespace fs = std::filesystem;
  const std::vector<CountRow> rows = rows_in(folder + "/counts.tsv");
  const auto refuse_if = [&](bool holds, const char* cause) {
    if (holds) throw Rejected(folder + ": " + cause);
  };
  refuse_if(rows.size() != 1, "counts.tsv must have a header and one row");
  const CountRow& row = rows[0];
  refuse_if(row.cells.contains("biconnected"), "a census of a class cannot be checked");
  refuse_if(row.count("n") < 1 || row.count("n") > kLargestCensus, "n is not from 1 to 13");
  refuse_if(fs::exists(folder + "/kept-weak-only.g6"),
            "this census was made with --digests, so it lacks the whole lists");
  const std::string undecided = folder + "/undecided.g6";
  refuse_if(row.count("undecided") != 0 || (fs::exists(undecided) && !fs::is_empty(undecided)),
            "this census has undecided graphs; run it again with higher limits");
  refuse_if(!fs::exists(folder + "/maximal-strong.g6"), "this census was not made with --maximal");
  refuse_if(row.cells.contains("graphs") && row.cells.at("graphs") == "-",
            "this is only a part of a census; merge parts first");
  return row;
}

/// Keeps the parts of different lists apart. It guards against mistakes, and not against forgery.
std::uint64_t digest_of(const std::vector<GraphList>& lists) {
  std::uint64_t digest = 0;
  for (const GraphList& list : lists) {
    for (const SmallGraph& graph : list.graphs) {
      for (const char letter : graph.graph6()) digest = (digest * 131 + letter) % 9007199254740881;
    }
    digest += list.graphs.size();
  }
  return digest;
}

/// What has been found, from geng's graphs or from the rows of parts.
struct Findings {
  Findings(const std::string& folder, int its_order)
      : order(its_order),
        border(folder, order),
        all(graphs_by_edges(order)),
        came(all.size()),
        row{{"n", order}, {"lists_digest", digest_of(border.lists)}} {}

  void add_graphs(std::istream& input, bool keeps_them) {
    GraphList kept("standard input");
    std::array<std::uint64_t, 4> by_games_won{};
    read_graphs(input, kept.file, order, [&](const Edges& edges) {
      count_graphs(edges.count(), 1);
      if (keeps_them) kept.add({edges, order});
      ++by_games_won[border.games_won_by(edges)];
    });
    row["winnable_strong"] = by_games_won[kStrong] + by_games_won[kStrong | kWeak];
    row["winnable_weak"] = by_games_won[kWeak] + by_games_won[kStrong | kWeak];
  }

  void add_parts(const std::vector<std::string>& files) {
    std::set<std::uint64_t> residues;
    std::uint64_t modulus = 0;
    for (const std::string& file : files) {
      for (const CountRow& part : rows_in(file)) {
        const std::uint64_t residue = part.count("res");
        if (residues.empty()) modulus = part.count("mod");
        if (part.count("n") != row["n"] || part.count("lists_digest") != row["lists_digest"] ||
            part.count("mod") != modulus || residue >= modulus) {
          throw Rejected(part.place + ": this is a part of another check");
        }
        if (!residues.insert(residue).second) {
          throw Rejected(part.place + ": part " + to_string(residue) + " comes twice");
        }
        part.require("listed", border.listed_in_part(residue, modulus));
        add_part(part);
      }
    }
    std::uint64_t missing = 0;
    while (residues.contains(missing)) ++missing;
    if (missing < modulus || modulus == 0) {
      throw Incomplete("part " + to_string(missing) + " is missing");
    }
    // The rows cannot be checked again, but if the lists fail to settle even this chain from the
    // empty to the complete graph, then no honest check can have written them.
    Edges edges;
    for (std::size_t pair = 0; pair + 1 < all.size(); edges.set(pair++)) border.games_won_by(edges);
    border.games_won_by(edges);
  }

  void add_part(const CountRow& part) {
    if (!part.cells.contains(edges_key(0))) {
      throw Rejected(part.place + ": the row has no counts by edges; make it again with --part");
    }
    const std::uint64_t before = graphs();
    for (std::size_t edges = 0; edges < all.size(); ++edges) {
      count_graphs(edges, part.count(edges_key(edges)));
    }
    part.require("graphs", graphs() - before);
    if (part.count("winnable_strong") > part.count("winnable_weak") ||
        part.count("winnable_weak") > part.count("graphs")) {
      throw Rejected(part.place + ": winnable_strong <= winnable_weak <= graphs does not hold");
    }
    for (const char* key : {"listed", "winnable_strong", "winnable_weak"}) {
      row[key] += part.count(key);
    }
  }

  void count_graphs(std::size_t edges, std::uint64_t more) {
    if (more > all[edges] - came[edges]) {
      throw Rejected("more graphs with " + to_string(edges) + " edges came than the " +
                     to_string(all[edges]) + " that there are, so some came twice");
    }
    came[edges] += more;
  }

  [[nodiscard]] std::uint64_t graphs() const { return std::reduce(came.begin(), came.end()); }

  /// For a whole census: all graphs must have come, and the table must say what was found.
  void compare_with(const CountRow& table) {
    if (came != all) {
      throw Incomplete("only " + to_string(graphs()) + " graphs came, and there are " +
                       to_string(std::reduce(all.begin(), all.end())) + " on " + to_string(order) +
                       " vertices; for one of geng's parts, give --part RES/MOD");
    }
    table.require("graphs", graphs());
    table.require("winnable_strong", row["winnable_strong"]);
    table.require("winnable_weak", row["winnable_weak"]);
    table.require("weak_only", row["winnable_weak"] - row["winnable_strong"]);
    auto list = border.lists.begin();
    for (const char* key :
         {"minimal_strong", "minimal_weak", "maximal_strong", "maximal_weak", "weak_only"}) {
      table.require(key, list++->graphs.size());
    }
  }

  int order;
  BorderCheck border;
  /// By number of edges: the graphs that there are, and those that came.
  std::vector<std::uint64_t> all, came;
  Counts row;
};

}  // namespace

void CensusCheck::run(std::istream& graphs) const {
  const CountRow table = claimed_counts(folder);
  Findings found(folder, static_cast<int>(table.count("n")));
  Counts& row = found.row;
  row["res"] = residue;
  row["mod"] = std::max(modulus, 1U);
  const bool keeps_graphs = modulus == 0 && part_files.empty() && found.order <= kLargestKeptOrder;
  if (part_files.empty()) {
    found.border.check_listed(residue, row["mod"]);
    row["listed"] = found.border.listed_in_part(residue, row["mod"]);
    tell("checked " + to_string(row["listed"]) + " listed graphs; reading geng's");
    found.add_graphs(graphs, keeps_graphs);
  } else {
    found.add_parts(part_files);
  }
  row["graphs"] = found.graphs();
  std::vector<std::string> keys = {"n",      "lists_digest",    "res",          "mod", "listed",
                                   "graphs", "winnable_strong", "winnable_weak"};
  if (modulus != 0) {
    for (std::size_t edges = 0; edges < found.came.size(); ++edges) {
      row[keys.emplace_back(edges_key(edges))] = found.came[edges];
    }
    write(as_text(row, keys, json));
    return tell("part " + to_string(residue) + "/" + to_string(modulus) + " passes: each of " +
                to_string(row["graphs"]) +
                " graphs contains a listed winner or lies in a listed loser, in both games; the "
                "census is proved only once the rows of all parts are added up");
  }
  found.compare_with(table);
  write(as_text(row, keys, json));
  std::string trusted = "that more edges never hurt the snake";
  if (!keeps_graphs) trusted += "; that no graph came twice in place of one with as many edges";
  if (!part_files.empty()) trusted += "; that this program wrote the rows of the parts";
  tell("proved for all " + to_string(row["graphs"]) + " graphs on " + to_string(found.order) +
       " vertices, in both games: the lists have each minimal winner, maximal loser and weak-only "
       "graph once, and no other; and the table has their numbers, and those of all winners");
  tell("taken on trust: " + trusted);
  tell("not checked: the two columns on Hamilton cycles, by-edges.tsv and manifest.json");
}

}  // namespace snakeg::verifier
