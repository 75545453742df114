#include "pictures/gallery.hpp"

#include <fmt/format.h>

#include "census/store/folder.hpp"
#include "solve/list_solver.hpp"

namespace snakeg {
namespace {

constexpr std::size_t kStrong = 0;
constexpr std::size_t kWeak = 1;

/// The minimal and maximal graphs of either game, with the sparsest first.
std::vector<GalleryEntry> border_of(const StoredCensus& census, bool with_maximal) {
  std::map<std::string, GalleryEntry> by_graph6;
  const auto each_in = [&](List list, Verdict verdict, const auto& visit) {
    list_in(census.folder, list)([&](std::string_view line) {
      const GalleryEntry fresh{Graph::from_graph6(line), {}, {verdict, verdict}, {false, false}};
      visit(by_graph6.try_emplace(std::string(line), fresh).first->second);
    });
  };
  for (const std::size_t game : {kStrong, kWeak}) {
    each_in(game == kStrong ? List::minimal_strong : List::minimal_weak, Verdict::win,
            [&](GalleryEntry& entry) { entry.minimal[game] = true; });
    if (!with_maximal) continue;
    each_in(game == kStrong ? List::maximal_strong : List::maximal_weak, Verdict::loss,
            [&](GalleryEntry& entry) { entry.maximal[game] = true; });
  }
  list_in(census.folder, List::weak_only)([&](std::string_view line) {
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
  for (const auto& [order, census] : censuses_in(folders)) {
    census.require_whole();
    const Tally& tally = (report.censuses[order] = census.manifest).tally;
    // The lists of the two games are nearly the same.
    std::uint64_t entries = report.entries.size();
    const auto fits = [&, n = order](const char* kind, std::uint64_t strong, std::uint64_t weak) {
      if ((entries += std::max(strong, weak)) <= Report::kMostEntries) return true;
      report.notes.push_back(fmt::format(
          "The gallery leaves out the {} {} graphs on {} vertices, since it holds about {}.",
          report.game == Game::strong ? strong : weak, kind, n, Report::kMostEntries));
      return false;
    };
    const bool minimal = fits("minimal", tally.minimal_strong, tally.minimal_weak);
    const bool maximal = census.manifest.settings.maximal &&
                         fits("maximal", tally.maximal_strong, tally.maximal_weak);
    if (minimal) std::ranges::move(border_of(census, maximal), std::back_inserter(report.entries));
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
