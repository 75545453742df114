#include "pictures/exhibits.hpp"

#include <fmt/core.h>

#include "census/folder.hpp"
#include "solve/solve_all.hpp"

namespace snakeg {
namespace {

constexpr std::size_t kStrong = 0;
constexpr std::size_t kWeak = 1;

/// Those of either game, with the sparsest first.
std::vector<Exhibit> minimal_graphs_in(const std::filesystem::path& folder) {
  std::map<std::string, Exhibit> by_graph6;
  const auto each_in = [&](List list, const auto& visit) {
    const LineSource lines = list_in(folder, list);
    lines([&](std::string_view line) { visit(std::string(line)); });
  };
  for (const std::size_t game : {kStrong, kWeak}) {
    each_in(game == kStrong ? List::minimal_strong : List::minimal_weak, [&](const auto& graph6) {
      const Exhibit fresh{
          Graph::from_graph6(graph6), {}, {Verdict::win, Verdict::win}, {false, false}};
      by_graph6.try_emplace(graph6, fresh).first->second.minimal[game] = true;
    });
  }
  each_in(List::weak_only, [&](const std::string& graph6) {
    const auto found = by_graph6.find(graph6);
    if (found != by_graph6.end()) found->second.verdict[kStrong] = Verdict::loss;
  });
  std::vector<Exhibit> exhibits;
  exhibits.reserve(by_graph6.size());
  for (auto& [graph6, exhibit] : by_graph6) exhibits.push_back(std::move(exhibit));
  std::ranges::stable_sort(exhibits, {}, [](const Exhibit& one) { return one.graph.edge_count(); });
  return exhibits;
}

Exhibit from_columns(const NamedGraph& named, Game game) {
  Exhibit exhibit{named.graph, named.names};
  const auto says = [&](std::string_view column, std::string_view word) {
    const auto cell = named.names.columns.find(std::string(column));
    return cell != named.names.columns.end() && cell->second == word;
  };
  for (const Game each : {Game::strong, Game::weak}) {
    const auto at = static_cast<std::size_t>(each);
    if (says(name(each), "win")) exhibit.verdict[at] = Verdict::win;
    if (says(name(each), "loss")) {
      exhibit.verdict[at] = Verdict::loss;
      exhibit.minimal[at] = false;
    } else if (each == game && (says("minimal", "true") || says("minimal", "false"))) {
      exhibit.minimal[at] = says("minimal", "true");
    }
  }
  return exhibit;
}

void solve_open_exhibits(Options options, const Watchers& watchers, Game game,
                         std::span<Exhibit> exhibits) {
  const auto at = static_cast<std::size_t>(game);
  std::vector<Graph> graphs;
  std::vector<Exhibit*> open;
  for (Exhibit& exhibit : exhibits) {
    const bool from_table = exhibit.names.columns.contains("strong");
    if (exhibit.minimal[at] || (from_table && exhibit.graph.order() > Report::kSmallOrder))
      continue;
    graphs.push_back(exhibit.graph);
    open.push_back(&exhibit);
  }
  options.game = game;
  options.minimal = true;
  Workshop workshop(options, watchers);
  const std::vector<Result> results = solve_all(workshop, graphs, Recall::nothing);
  for (std::size_t i = 0; i < open.size(); ++i) {
    const Verdict verdict = results[i].verdict(game);
    if (verdict != Verdict::undecided) open[i]->verdict[at] = verdict;
    open[i]->minimal[at] = results[i].minimal;
  }
}

}  // namespace

void add_censuses(const std::vector<std::filesystem::path>& folders, Report& report) {
  for (const auto& [order, folder] : censuses_in(folders)) {
    const Manifest manifest = read_whole_census(folder);
    const Tally tally = whole_census(manifest.settings, manifest.tally);
    report.censuses[order] = tally;
    // The two lists are nearly the same.
    const std::uint64_t graphs = std::max(tally.minimal_strong, tally.minimal_weak);
    if (report.exhibits.size() + graphs > Report::kMostExhibits) {
      report.notes.push_back(fmt::format(
          "The gallery leaves out the {} minimal graphs on {} vertices, since it holds about {}.",
          report.game == Game::strong ? tally.minimal_strong : tally.minimal_weak, order,
          Report::kMostExhibits));
      continue;
    }
    std::ranges::move(minimal_graphs_in(folder), std::back_inserter(report.exhibits));
  }
}

void add_graphs(const std::vector<NamedGraph>& graphs, const Options& options,
                const Watchers& watchers, Report& report) {
  for (const NamedGraph& named : graphs) {
    report.exhibits.push_back(from_columns(named, options.game));
  }
  for (const Game game : {Game::strong, Game::weak}) {
    solve_open_exhibits(options, watchers, game, report.exhibits);
  }
}

}  // namespace snakeg
