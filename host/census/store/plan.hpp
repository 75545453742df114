// How a census is cut into units, and which of them one part runs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "graph/graph_class.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

/// Past this order the count of all graphs nears 64 bits, and only a class is within reach.
inline constexpr int kMaxCensusOrder = 13;

enum class Scope : std::uint8_t { all_graphs, biconnected_non_hamiltonian, one_class };

/// What is asked for. A checkpoint is resumed only under equal settings.
struct CensusSettings {
  int order = 0;
  /// This is part `residue` of `modulus`.
  int residue = 0;
  int modulus = 1;
  bool shortcuts = true;
  /// The share of graphs that the engine solves again, and the seed that picks them.
  double audit = 0;
  std::uint64_t seed = 1;
  /// The limits as given, since they decide what is undecided; 0 for the defaults.
  std::uint64_t memory = 0;
  double timeout = 0;
  /// Whether the maximal losers are counted and listed.
  bool maximal = false;
  /// If given, the census has only the 2-connected graphs of this class.
  std::optional<GraphClass> within;
  /// Whether digests and a few graphs take the place of the lists. Such a census also shares its
  /// graphs out among the units in another way.
  bool digests = false;

  /// Below this order, shortcuts have exceptions.
  static constexpr int kPrunedFromOrder = 5;

  /// Takes those options, as the user gave them, that bear on the result.
  void take_from(const Options& options) {
    shortcuts = options.shortcuts;
    memory = options.memory;
    timeout = options.timeout;
  }
  [[nodiscard]] Scope scope() const;
  /// Throws UsageError.
  void check() const;
};

/// A unit is a run of consecutive nodes of geng's tree.
struct Plan {
  /// What geng is called with, as one would type it.
  std::string generator;
  std::uint64_t nodes = 0;
  /// A digest of all nodes in order. Parts fit together only if theirs are equal, which another
  /// version of geng could break.
  std::uint64_t digest = 0;
  /// For a class: the vertices of the graphs that are nodes.
  int node_order = 0;

  [[nodiscard]] std::uint64_t nodes_per_unit() const;
  [[nodiscard]] std::uint32_t units() const;
  friend bool operator==(const Plan&, const Plan&) = default;
};

/// A part takes every `modulus`-th unit, since neighbouring units cost much the same.
std::uint32_t units_in_part(const Plan& plan, const CensusSettings& settings);
inline std::uint32_t unit_of_part(const CensusSettings& settings, std::uint32_t place) {
  return place * settings.modulus + settings.residue;
}

}  // namespace snakeg
