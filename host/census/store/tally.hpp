// What a census counts and lists.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "census/store/plan.hpp"
#include "formats/table.hpp"

namespace snakeg {

/// The 2-connected non-Hamiltonian graphs with one number of edges.
struct EdgeTally {
  std::uint64_t graphs = 0;
  std::uint64_t winnable_strong = 0;
  std::uint64_t winnable_weak = 0;
  friend bool operator==(const EdgeTally&, const EdgeTally&) = default;
};

/// Counts of the graphs that were generated. With shortcuts no Hamiltonian one is.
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
  std::array<EdgeTally, kMaxCensusOrder*(kMaxCensusOrder - 1) / 2 + 1> by_edges{};

  Tally& operator+=(const Tally& other);
  friend bool operator==(const Tally&, const Tally&) = default;
};

inline constexpr std::array<std::pair<std::string_view, std::uint64_t Tally::*>, 9> kTallyFields = {
    {
        {"graphs", &Tally::graphs},
        {"hamiltonian", &Tally::hamiltonian},
        {"winnable_strong", &Tally::winnable_strong},
        {"winnable_weak", &Tally::winnable_weak},
        {"minimal_strong", &Tally::minimal_strong},
        {"minimal_weak", &Tally::minimal_weak},
        {"weak_only", &Tally::weak_only},
        {"biconnected_non_hamiltonian", &Tally::biconnected_non_hamiltonian},
        {"undecided", &Tally::undecided},
    }};

/// The lists that a census keeps, by their file names.
enum class List : std::uint8_t { minimal_strong, minimal_weak, weak_only, undecided };
inline constexpr std::array<std::string_view, 4> kListFiles = {
    "minimal-strong.g6", "minimal-weak.g6", "weak-only.g6", "undecided.g6"};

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
