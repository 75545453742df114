#include "pictures/gallery.hpp"

#include <fmt/format.h>

#include "census/store/folder.hpp"
#include "solve/list_solver.hpp"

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
  std::vector<GalleryEntry> entries;
  entries.reserve(by_graph6.size());
  for (auto& [graph6, entry] : by_graph6) entries.push_back(std::move(entry));
  std::ranges::stable_sort(entries, {},
                           [](const GalleryEntry& one) { return one.graph.edge_count(); });
  return entries;
}

GalleryEntry from_columns(const NamedGraph& named, Game game) {
  GalleryEntry entry{named.graph, named.names};
  const auto says = [&](std::string_view column, std::string_view word) {
    const auto cell = named.names.columns.find(std::string(column));
    return cell != named.names.columns.end() && cell->second == word;
  };
  for (const Game each : {Game::strong, Game::weak}) {
    const auto at = static_cast<std::size_t>(each);
    if (says(name(each), "win")) entry.verdict[at] = Verdict::win;
    if (says(name(each), "loss")) {
      entry.verdict[at] = Verdict::loss;
      entry.minimal[at] = false;
    } else if (each == game && (says("minimal", "true") || says("minimal", "false"))) {
      entry.minimal[at] = says("minimal", "true");
    }
  }
  return entry;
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
    report.censuses[order] = census.manifest;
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
  std::vector<Graph> open;
  std::vector<std::size_t> places;
  for (const NamedGraph& named : graphs) {
    const GalleryEntry& entry = report.entries.emplace_back(from_columns(named, report.game));
    const bool from_table = entry.names.columns.contains("strong");
    if (from_table && entry.graph.order() > Report::kSmallOrder) continue;
    if (entry.minimal[kStrong] && entry.minimal[kWeak]) continue;
    open.push_back(entry.graph);
    places.push_back(report.entries.size() - 1);
  }
  ListSolver(context).solve_each(
      open, kMinimalInBothGames, [&](std::size_t i, const Decision& found) {
        GalleryEntry& entry = report.entries[places[i]];
        entry.seconds_left = found.seconds_left;
        for (const Game game : {Game::strong, Game::weak}) {
          const auto at = static_cast<std::size_t>(game);
          if (entry.minimal[at]) continue;
          if (found.verdict(game) != Verdict::undecided) entry.verdict[at] = found.verdict(game);
          entry.minimal[at] = game == Game::strong ? found.minimal : found.weakly_minimal;
        }
      });
}

}  // namespace snakeg
