// How a census is cut into units, and which of them one part runs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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
  /// Whether digests and a few graphs take the place of the lists.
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

/// How the graphs are generated. All give the same graphs in a whole census, but each shares them
/// out among the units in its own way, even where the nodes are the same. So units that were run by
/// different generators must never be added up.
enum class Generator : std::uint8_t {
  /// geng's own tests choose the parent of every graph.
  geng,
  /// Vertex invariants choose it for the last two vertices. This is only for the scope
  /// `biconnected_non_hamiltonian`.
  invariants,
  /// The graphs grow from a cycle by ears. This is only for a class of least degree 2.
  ears,
};
inline constexpr std::array kGenerators = {Generator::geng, Generator::invariants, Generator::ears};

/// As it stands in a manifest.
std::string_view name(Generator generator);
bool can_generate(Generator generator, const CensusSettings& settings);

/// The generator's search tree is cut at some depth. The graphs at the cut are its nodes, and a
/// unit is a run of consecutive nodes with all that lies below them.
struct Plan {
  Generator generator = Generator::geng;
  /// As one would type them. Empty if geng is not called.
  std::string geng_arguments;
  std::uint64_t nodes = 0;
  /// A digest of all nodes in order. Parts fit together only if theirs are equal, which another
  /// version of geng could break.
  std::uint64_t digest = 0;
  /// For a class that geng generates: the order of the graphs that are nodes.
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
