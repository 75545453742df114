// A web page in one file: counts, and a gallery of graphs with a game on each small one. The page
// draws itself, by the scripts in page/, from the JSON that is made here.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "census/store/manifest.hpp"
#include "graph/names.hpp"
#include "solve/context.hpp"

namespace snakeg {

struct GalleryEntry {
  Graph graph;
  Names names;
  /// All three by Game.
  std::array<Verdict, 2> verdict{Verdict::undecided, Verdict::undecided};
  std::array<std::optional<bool>, 2> minimal;
  /// Known only from a census.
  std::array<bool, 2> maximal{};
  /// A limit has left a verdict open, or whether it is minimal.
  bool is_undecided = false;
  /// What solving it has left of its time, for its games and its layout.
  double seconds_left = kNoTimeLimit;
};

struct Report {
  /// At about a kilobyte each, a browser opens this many in a second.
  static constexpr std::size_t kMostEntries = 20'000;
  /// Up to this order a graph is solved in no time, and comes with a game.
  static constexpr int kSmallOrder = 14;

  std::string title;
  /// The game that the page shows first.
  Game game = Game::strong;
  /// By order. Without any, the page counts its entries.
  std::map<int, Manifest> censuses;
  std::vector<GalleryEntry> entries;
  std::vector<std::string> notes;

  /// Those of the censuses, or else of the entries.
  [[nodiscard]] std::uint64_t undecided() const;
};

/// An entry whose game is past the limits goes without.
std::string report_page(const Report& report, SolverContext& context);

}  // namespace snakeg
