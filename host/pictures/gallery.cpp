#include "pictures/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "census/store/folder.hpp"
#include "graph/sparse6.hpp"
#include "solve/list_solver.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

constexpr std::size_t kStrong = 0;
constexpr std::size_t kWeak = 1;

/// With digests, these are only the kept graphs. A graph is kept in all of its lists or in none.
LineSource graphs_in(const StoredCensus& census, List list) {
  return list_in(census.folder, list, census.manifest.settings.digests);
}

/// About how many graphs the folder holds, since the lists of the two games are nearly the same.
std::uint64_t border_size(const StoredCensus& census) {
  const auto size = [&](List list) {
    std::uint64_t lines = 0;
    graphs_in(census, list)([&](std::string_view) { ++lines; });
    return lines;
  };
  const std::uint64_t minimal = std::max(size(List::minimal_strong), size(List::minimal_weak));
  if (!census.manifest.settings.maximal) return minimal;
  return minimal + std::max(size(List::maximal_strong), size(List::maximal_weak));
}

/// The minimal and maximal graphs of either game, with the sparsest first. About one in `every` is
/// taken, by a rule that gives a graph the same fate in each list.
std::vector<GalleryEntry> border_of(const StoredCensus& census, std::uint64_t every) {
  std::map<std::string, GalleryEntry> by_graph6;
  const auto each_in = [&](List list, Verdict verdict, const auto& visit) {
    graphs_in(census, list)([&](std::string_view line) {
      Checksum checksum;
      checksum.add(line);
      if (checksum.crc32 % every != 0) return;
      const GalleryEntry fresh{Graph::from_graph6(line), {}, {verdict, verdict}, {false, false}};
      visit(by_graph6.try_emplace(std::string(line), fresh).first->second);
    });
  };
  for (const std::size_t game : {kStrong, kWeak}) {
    each_in(game == kStrong ? List::minimal_strong : List::minimal_weak, Verdict::win,
            [&](GalleryEntry& entry) { entry.minimal[game] = true; });
    if (!census.manifest.settings.maximal) continue;
    each_in(game == kStrong ? List::maximal_strong : List::maximal_weak, Verdict::loss,
            [&](GalleryEntry& entry) { entry.maximal[game] = true; });
  }
  graphs_in(census, List::weak_only)([&](std::string_view line) {
    const auto found = by_graph6.find(std::string(line));
    if (found != by_graph6.end()) found->second.verdict = {Verdict::loss, Verdict::win};
  });
  // That an undecided graph is missing from a list says nothing about it.
  graphs_in(census,
            List::undecided)([&](std::string_view line) { by_graph6.erase(std::string(line)); });
  std::vector<GalleryEntry> entries;
  entries.reserve(by_graph6.size());
  for (auto& [graph6, entry] : by_graph6) entries.push_back(std::move(entry));
  std::ranges::stable_sort(entries, {},
                           [](const GalleryEntry& one) { return one.graph.edge_count(); });
  return entries;
}

/// Empty if the graph's row has no such cell.
std::string cell_of(const NamedGraph& named, std::string_view column) {
  const auto cell = named.names.columns.find(std::string(column));
  const bool is_empty = cell == named.names.columns.end() || cell->second == "-";
  return is_empty ? "" : cell->second;
}

/// A row is not about the graph if an option has since doubled other edges.
bool has_row(const NamedGraph& named) {
  return !cell_of(named, "strong").empty() &&
         cell_of(named, "doubled") == edge_list(named.graph.double_edges());
}

GalleryEntry from_row(const NamedGraph& named) {
  GalleryEntry entry{named.graph, named.names};
  if (!has_row(named)) return entry;
  const std::string minimal = cell_of(named, "minimal");
  for (const Game game : {Game::strong, Game::weak}) {
    const auto at = static_cast<std::size_t>(game);
    const std::string verdict = cell_of(named, name(game));
    if (verdict == "win") entry.verdict[at] = Verdict::win;
    if (verdict == "loss") {
      entry.verdict[at] = Verdict::loss;
      entry.minimal[at] = false;
    } else if (cell_of(named, "game") == name(game) && (minimal == "true" || minimal == "false")) {
      entry.minimal[at] = minimal == "true";
    } else if (game == Game::strong && verdict == "win" && minimal == "true") {
      // Whichever game is meant: what loses the weak game without an edge loses the strong one too.
      entry.minimal[at] = true;
    }
  }
  return entry;
}

/// A large graph may have cost hours, so its row is believed.
bool keeps_its_row(const NamedGraph& named) {
  return named.graph.order() > Report::kSmallOrder && has_row(named);
}

/// A row without the column `doubled` may have lost the double edges by which it won.
bool needs_confirming(const NamedGraph& named) {
  return !named.names.columns.contains("doubled") && cell_of(named, "strong") == "win";
}

void take_decision(const Decision& found, const NamedGraph& named, GalleryEntry& entry) {
  entry.seconds_left = found.seconds_left;
  for (const Game game : {Game::strong, Game::weak}) {
    const auto at = static_cast<std::size_t>(game);
    const Verdict verdict = found.verdict(game);
    if (verdict == Verdict::undecided) continue;
    if (entry.verdict[at] != Verdict::undecided && entry.verdict[at] != verdict) {
      throw InputError(fmt::format(
          "{}: the row says {}, but {} is a {} in the {} game; if the graph had double edges, make "
          "the table again",
          named.place, name(entry.verdict[at]), abridged(graph_code(named.graph)), name(verdict),
          name(game)));
    }
    entry.verdict[at] = verdict;
    const std::optional<bool> minimal = game == Game::strong ? found.minimal : found.weakly_minimal;
    if (minimal) entry.minimal[at] = minimal;
  }
  entry.is_undecided = found.limit.has_value();
}

}  // namespace

void add_censuses(const std::vector<std::filesystem::path>& folders, Report& report) {
  const std::map<int, StoredCensus> censuses = censuses_in(folders);
  if (const auto& within = censuses.begin()->second.manifest.settings.within) {
    report.notes.push_back(fmt::format(
        "The counts and the gallery have only the 2-connected graphs with {}.", within->options()));
  }
  std::size_t orders_left = censuses.size();
  for (const auto& [order, census] : censuses) {
    census.require_whole();
    if (census.manifest.settings.hamiltonian_count() == HamiltonianCount::unknown) {
      throw InputError(census.folder.string() +
                       ": its Hamiltonian graphs were not counted, and a page needs them");
    }
    report.censuses[order] = census.manifest;
    if (const std::uint64_t undecided = census.manifest.tally.undecided; undecided > 0) {
      report.notes.push_back(
          fmt::format("On {} vertices the census has left {} undecided, so its counts are lower "
                      "bounds, and the "
                      "gallery may lack some graphs.",
                      order, counted(undecided, "graph")));
    }
    if (census.manifest.settings.digests) {
      report.notes.push_back(fmt::format(
          "On {} vertices the counts are whole, but the gallery draws only on the graphs that the "
          "census has kept: the sparse, the triangle-free, and a few others at random.",
          order));
    }
    const std::uint64_t listed = border_size(census);
    // A larger sample would show little more, and each entry takes milliseconds to draw.
    constexpr std::size_t kLeastSample = 500;
    constexpr std::size_t kMostSample = 2000;
    const std::size_t room =
        Report::kMostEntries - std::min(report.entries.size(), Report::kMostEntries);
    const std::uint64_t every =
        listed <= room
            ? 1
            : (listed - 1) / std::clamp(room / orders_left, kLeastSample, kMostSample) + 1;
    --orders_left;
    std::vector<GalleryEntry> entries = border_of(census, every);
    if (every > 1) {
      report.notes.push_back(
          fmt::format("On {0} vertices the gallery has a sample of {1} {2} graphs, about one in "
                      "{3}: those whose "
                      "graph6 has a CRC-32 that {3} divides.",
                      order, entries.size(),
                      census.manifest.settings.maximal ? "minimal and maximal" : "minimal", every));
    }
    std::ranges::move(entries, std::back_inserter(report.entries));
  }
}

void add_graphs(const std::vector<NamedGraph>& graphs, SolverContext& context, Report& report) {
  const std::size_t first = report.entries.size();
  std::vector<std::size_t> to_solve;
  std::vector<std::size_t> to_confirm;
  for (std::size_t i = 0; i < graphs.size(); ++i) {
    GalleryEntry& entry = report.entries.emplace_back(from_row(graphs[i]));
    entry.is_undecided = std::ranges::count(entry.verdict, Verdict::undecided) > 0;
    if (!keeps_its_row(graphs[i])) {
      to_solve.push_back(i);
    } else if (needs_confirming(graphs[i])) {
      to_confirm.push_back(i);
    }
  }
  ListSolver solver(context);
  const auto solve = [&](const std::vector<std::size_t>& places, const Questions& questions) {
    std::vector<Graph> open;
    open.reserve(places.size());
    for (const std::size_t place : places) open.push_back(graphs[place].graph);
    std::vector<Decision> found(open.size());
    solver.solve_each(open, questions, [&](std::size_t i, const Decision& one) { found[i] = one; });
    for (std::size_t i = 0; i < open.size(); ++i) {
      take_decision(found[i], graphs[places[i]], report.entries[first + places[i]]);
    }
  };
  solve(to_solve, kMinimalInBothGames);
  solve(to_confirm, {});
}

bool are_of_weak_game(const std::vector<NamedGraph>& graphs) {
  return !graphs.empty() && std::ranges::all_of(graphs, [](const NamedGraph& named) {
    return cell_of(named, "game") == name(Game::weak);
  });
}

}  // namespace snakeg
