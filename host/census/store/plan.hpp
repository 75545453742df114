// How a census is cut into units, and which of them one part runs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/graph_class.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

/// Past this order the count of all graphs passes 64 bits, and only a class is within reach.
inline constexpr int kMaxCensusOrder = 14;

enum class Scope : std::uint8_t { all_graphs, biconnected_non_hamiltonian, one_class };

/// How a census learns the number of its Hamiltonian graphs.
enum class HamiltonianCount : std::uint8_t {
  generated,
  /// From that of the 2-connected graphs, for which there is a formula if only the edges are
  /// bounded.
  by_formula,
  /// They are too many to generate, and the count is left out.
  unknown,
};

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
  [[nodiscard]] HamiltonianCount hamiltonian_count() const;
  /// Throws UsageError.
  void check() const;
};

/// How the graphs are generated. All give the same graphs in a whole census, but each shares them
/// out among the units in its own way, even where the nodes are the same. So units that were run by
/// different generators must never be added up.
enum class Generator : std::uint8_t {
  /// geng's own tests choose the parent of every graph.
  geng,
  /// Vertex invariants choose it for the last two vertices, and no Hamiltonian graph is made. This
  /// needs shortcuts, an order from 5 to kMaxCensusOrder, and no bounds but on the least degree and
  /// the edges.
  invariants,
  /// The same, but it counts the Hamiltonian graphs, and also takes a largest degree or a girth
  /// of 4.
  counting,
  /// The graphs grow from a cycle by ears. This is only for a class of least degree 2.
  ears,
  /// The rows of the adjacency matrix are filled in turn. This is only for regular graphs.
  orderly,
};
inline constexpr std::array kGenerators = {Generator::geng, Generator::invariants,
                                           Generator::counting, Generator::ears,
                                           Generator::orderly};

/// As it stands in a manifest.
std::string_view name(Generator generator);
bool can_generate(Generator generator, const CensusSettings& settings);

/// Where geng's tree is cut, unless geng itself completes the graphs of a class.
enum class Cut : std::uint8_t {
  /// The nodes are the graphs that lack three vertices. If one has at most one edge more than
  /// vertices, the ways to add a vertex to it are nodes instead.
  even,
  /// The nodes are the first ways to add a vertex that give at least as many edges as vertices, or
  /// a graph that lacks only two. Without the Hamiltonian graphs, nearly all of the work lies below
  /// sparser ones, and these nodes are a hundredth as many.
  sparse,
};

/// The generator's search tree is cut. The graphs at the cut are its nodes, and a unit is a few
/// consecutive nodes with all that lies below them.
struct Plan {
  Generator generator = Generator::geng;
  /// As one would type them. Empty if geng is not called.
  std::string geng_arguments;
  std::uint64_t nodes = 0;
  /// A digest of all nodes in order. Parts fit together only if theirs are equal, which another
  /// version of geng could break.
  std::uint64_t digest = 0;
  /// For a class that geng completes, the order of the graphs that are nodes. For regular graphs,
  /// the rows that a node has.
  int node_order = 0;
  Cut cut = Cut::even;
  /// The units are cut into so many stretches for each part, which the parts take in turn. With 0,
  /// or with too few units, each stretch is one unit.
  int stretches = 0;

  [[nodiscard]] std::uint64_t nodes_per_unit() const;
  [[nodiscard]] std::uint32_t units() const;
  /// Whether both mean to give each graph to the same part.
  [[nodiscard]] bool shares_out_like(const Plan& other) const {
    return generator == other.generator && cut == other.cut && stretches == other.stretches;
  }
  /// What `shares_out_like` compares, in words.
  [[nodiscard]] std::string describe() const;
  friend bool operator==(const Plan&, const Plan&) = default;
};

/// Whether geng stops short of the last two vertices, or else makes all graphs. Such a plan has a
/// `cut`.
bool has_cut(Generator generator, const CensusSettings& settings);

/// In increasing order.
std::vector<std::uint32_t> units_of_part(const Plan& plan, const CensusSettings& settings);

}  // namespace snakeg
