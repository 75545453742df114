// What a census counts and lists.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "census/store/plan.hpp"
#include "formats/table.hpp"

namespace snakeg {

enum class List : std::uint8_t {
  minimal_strong,
  minimal_weak,
  weak_only,
  undecided,
  maximal_strong,
  maximal_weak,
};
inline constexpr std::size_t kLists = 6;

/// The 2-connected non-Hamiltonian graphs with one number of edges.
struct EdgeTally {
  std::uint64_t graphs = 0;
  std::uint64_t winnable_strong = 0;
  std::uint64_t winnable_weak = 0;

  EdgeTally& operator+=(const EdgeTally& other) {
    graphs += other.graphs;
    winnable_strong += other.winnable_strong;
    winnable_weak += other.winnable_weak;
    return *this;
  }
  friend bool operator==(const EdgeTally&, const EdgeTally&) = default;
};

/// Counts of the graphs that were generated. With shortcuts no Hamiltonian one is, except in a
/// class that no formula counts. There they count among the graphs, and not among the winners.
struct Tally {
  std::uint64_t graphs = 0;
  std::uint64_t hamiltonian = 0;
  std::uint64_t winnable_strong = 0;
  std::uint64_t winnable_weak = 0;
  std::uint64_t minimal_strong = 0;
  std::uint64_t minimal_weak = 0;
  std::uint64_t weak_only = 0;
  std::uint64_t biconnected_non_hamiltonian = 0;
  std::uint64_t undecided = 0;
  std::uint64_t maximal_strong = 0;
  std::uint64_t maximal_weak = 0;
  /// It ends with the last that has any graph.
  std::vector<EdgeTally> by_edges;
  /// By list, for a census with digests.
  std::array<std::uint64_t, kLists> digests{};

  std::uint64_t& digest(List list) { return digests[static_cast<int>(list)]; }
  [[nodiscard]] std::uint64_t digest(List list) const { return digests[static_cast<int>(list)]; }

  /// Counts a graph by whether it wins each game.
  void add(bool strong, bool weak) {
    ++graphs;
    winnable_strong += strong ? 1 : 0;
    winnable_weak += weak ? 1 : 0;
  }
  /// The same for some that are 2-connected and not Hamiltonian.
  void add_open(int edges, const EdgeTally& more) {
    graphs += more.graphs;
    biconnected_non_hamiltonian += more.graphs;
    winnable_strong += more.winnable_strong;
    winnable_weak += more.winnable_weak;
    with_edges(edges) += more;
  }
  EdgeTally& with_edges(std::size_t edges) {
    if (edges >= by_edges.size()) by_edges.resize(edges + 1);
    return by_edges[edges];
  }
  Tally& operator+=(const Tally& other);
  friend bool operator==(const Tally&, const Tally&) = default;
};

using TallyField = std::pair<std::string_view, std::uint64_t Tally::*>;
/// The counts by their keys. Those of the maximal losers come last, and only if they are asked for.
std::span<const TallyField> tally_fields(bool maximal);

/// The lists that a census has, likewise.
std::span<const List> lists_of(bool maximal);
/// That of its count, as "minimal_strong".
std::string_view key_of(List list);
/// As "minimal-strong.g6"; with digests, "kept-minimal-strong.g6".
std::string file_of(List list, bool digests);
/// As 16 hex digits.
std::string digest_text(std::uint64_t digest);

/// An entry of a list.
struct Find {
  List list;
  /// Canonical.
  std::string graph6;
};

/// What a run cost. Unlike the tally, it differs from run to run.
struct Effort {
  /// Processor time, without the audit's.
  double seconds = 0;
  double audit_seconds = 0;
  /// Graphs that a shortcut decided and the engine solved again.
  std::uint64_t audited = 0;

  Effort& operator+=(const Effort& other);
};

/// The counts of a whole census: the tally of all its units, with the Hamiltonian graphs added.
Tally whole_census(const CensusSettings& settings, Tally tally);

/// The result of a finished census or part. For a part, the counts that need the whole are null.
void write_counts(const CensusSettings& settings, const Tally& tally, Table& table);

}  // namespace snakeg
