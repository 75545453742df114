#include "census_check.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "border_check.hpp"
#include "plain_search.hpp"
#include "verifier.hpp"

namespace snakeg::verifier {
namespace {

using std::to_string;

/// The graphs on 1 to 13 vertices, up to isomorphism: OEIS A000088.
constexpr std::array<std::uint64_t, kLargestCensus> kAllGraphs = {
    1, 2, 4, 11, 34, 156, 1044, 12346, 274668, 12005168, 1018997864, 165091172592, 50502031367952};

/// The columns of the checker's row. Those from `listed` on add up over the parts.
constexpr std::array<const char*, 8> kColumns = {
    "n", "lists_digest", "res", "mod", "listed", "graphs", "winnable_strong", "winnable_weak"};
constexpr std::size_t kFirstSummed = 4;

std::uint64_t count_in(const Counts& row, const std::string& key, const std::string& file) {
  if (!row.contains(key)) throw Rejected(file + ": no plain whole number stands under " + key);
  return row.at(key);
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

std::string as_text(Counts row, bool json) {
  std::string keys;
  std::string cells;
  for (const std::string key : kColumns) {
    keys += key + '\t';
    cells += json ? '"' + key + "\":" + to_string(row[key]) + ',' : to_string(row[key]) + '\t';
  }
  keys.pop_back();
  cells.pop_back();
  return json ? '{' + cells + "}\n" : keys + '\n' + cells + '\n';
}

void add_parts(const std::vector<std::string>& files, Counts& sum) {
  std::set<std::uint64_t> residues;
  std::uint64_t modulus = 0;
  for (const std::string& file : files) {
    for (const Counts& part : read_counts(file)) {
      const auto count = [&](const char* key) { return count_in(part, key, file); };
      if (residues.empty()) modulus = count("mod");
      if (count("lists_digest") != sum["lists_digest"] || count("mod") != modulus ||
          count("res") >= modulus) {
        throw Rejected(file + ": this is a part of another check");
      }
      if (!residues.insert(count("res")).second) {
        throw Rejected(file + ": part " + to_string(count("res")) + " comes twice");
      }
      for (std::size_t i = kFirstSummed; i < kColumns.size(); ++i) {
        sum[kColumns[i]] += count(kColumns[i]);
      }
    }
  }
  std::uint64_t missing = 0;
  while (residues.contains(missing)) ++missing;
  if (missing < modulus || modulus == 0)
    throw Incomplete("part " + to_string(missing) + " is missing");
}

void compare_counts(Counts found, const std::vector<GraphList>& lists, const Counts& table,
                    const std::string& file) {
  const std::uint64_t all = kAllGraphs[found["n"] - 1];
  const std::string came = to_string(found["graphs"]) + " graphs came, and there are " +
                           to_string(all) + " on " + to_string(found["n"]) + " vertices";
  if (found["graphs"] > all) throw Rejected(came);
  if (found["graphs"] < all) {
    throw Incomplete("only " + came + "; for one of geng's parts, give --part RES/MOD");
  }
  found["weak_only"] = found["winnable_weak"] - found["winnable_strong"];
  found["undecided"] = 0;
  found["minimal_strong"] = lists[0].graphs.size();
  found["minimal_weak"] = lists[1].graphs.size();
  found["maximal_strong"] = lists[2].graphs.size();
  found["maximal_weak"] = lists[3].graphs.size();
  for (const char* own : {"lists_digest", "res", "mod", "listed"}) found.erase(own);
  const auto wrong = std::ranges::find_if(
      found, [&](const auto& cell) { return count_in(table, cell.first, file) != cell.second; });
  if (wrong == found.end()) return;
  const auto& [key, count] = *wrong;
  throw Rejected(file + ": " + key + " is " + to_string(count) + ", not " +
                 to_string(table.at(key)));
}

}  // namespace

void CensusCheck::run(std::istream& graphs) const {
  const std::string table_file = folder + "/counts.tsv";
  const std::vector<Counts> table = read_counts(table_file);
  if (table.size() != 1) throw Rejected(table_file + ": expected a header and one row of counts");
  const std::uint64_t order = count_in(table[0], "n", table_file);
  if (table[0].contains("biconnected"))
    throw Rejected(folder + ": a census of a class cannot be checked");
  if (order < 1 || order > kLargestCensus) throw Rejected(table_file + ": n is not from 1 to 13");
  if (std::filesystem::exists(folder + "/kept-weak-only.g6")) {
    throw Rejected(folder + ": this census was made with --digests, so it lacks the whole lists");
  }
  if (!std::filesystem::exists(folder + "/maximal-strong.g6")) {
    throw Rejected(folder + ": this census was not made with --maximal");
  }
  if (!table[0].contains("graphs")) {
    throw Rejected(table_file + ": no plain whole number stands under graphs; merge parts first");
  }
  BorderCheck border(folder, static_cast<int>(order));
  const unsigned parts = std::max(modulus, 1U);
  Counts found = {
      {"n", order}, {"lists_digest", digest_of(border.lists)}, {"res", residue}, {"mod", parts}};
  if (part_files.empty()) {
    found["listed"] = border.check_listed(residue, parts);
    tell("checked " + to_string(found["listed"]) + " listed graphs; reading geng's");
    std::array<std::uint64_t, 4> by_games_won{};
    read_graphs(graphs, "standard input", static_cast<int>(order),
                [&](const Edges& edges) { ++by_games_won[border.games_won_by(edges)]; });
    for (unsigned games = 0; games < by_games_won.size(); ++games) {
      found["graphs"] += by_games_won[games];
      if ((games & kStrong) != 0) found["winnable_strong"] += by_games_won[games];
      if ((games & kWeak) != 0) found["winnable_weak"] += by_games_won[games];
    }
  } else {
    add_parts(part_files, found);
  }
  if (modulus == 0) compare_counts(found, border.lists, table[0], table_file);
  write(as_text(found, json));
  if (modulus != 0) {
    return tell("part " + to_string(residue) + "/" + to_string(modulus) + " passes: each of " +
                to_string(found["graphs"]) +
                " graphs contains a listed winner or lies in a listed loser, in both games; the "
                "census is proved only once the rows of all parts are added up");
  }
  tell("proved for all " + to_string(found["graphs"]) + " graphs on " + to_string(order) +
       " vertices, in both games: the lists have each minimal winner, maximal loser and weak-only "
       "graph once, and no other; and the table has their numbers, and those of all winners");
}

}  // namespace snakeg::verifier
