// Graphs for tests: known answers, seeded random ones, and a few by name.
#pragma once

#include <map>
#include <ostream>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "graph/vertex_sets.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

/// The rows of a file in tests/data/known, each by the names of the columns.
std::vector<std::map<std::string, std::string>> known_rows(std::string_view file);

/// Always with a fixed seed, so that a failure repeats.
using Random = std::mt19937_64;
inline Random seeded(std::uint64_t seed) { return Random(seed); }

Graph random_graph(Random& random, int order, double density);
/// A random path through all vertices, with more edges at random: few states, and a real game.
Graph random_sparse_graph(Random& random, int order, int chords);
/// A random graph on so many vertices, some of which are then replaced by several twins.
Graph random_graph_with_twins(Random& random, int classes, int order);
/// So many hinges, and one more piece than that. Each piece is dense, and joined to hinges at
/// random.
Graph random_graph_with_cut(Random& random, int hinges, int order);
/// A board of that size with some cells walled off, and then its dead ends. It may be in pieces.
Graph random_board(Random& random, int rows, int columns, int walls);
/// With so many more vertices in some edge, which lies on a bare path if the graph has one.
Graph with_longer_path(Random& random, const Graph& graph, int more);
Graph relabelled(Random& random, const Graph& graph);

/// With each edge double at even odds.
Graph randomly_doubled(Random& random, Graph graph);
Graph graph_from(int order, const std::vector<Edge>& edges);
/// As --graph reads it.
Graph named(std::string_view name);
/// Every graph with 1 to `order` vertices.
std::vector<Graph> graphs_up_to(int order);
/// The verdict by the literal rules.
Verdict literal_verdict(const Graph& graph, Game game);

inline constexpr std::string_view kPetersen = "IheA@GUAo";
inline constexpr std::string_view kWeakOnly = "I?ABBbmvO";
inline constexpr std::string_view kTheta221 = "FCR`o";
inline constexpr std::string_view kTheta222 = "GCR_pC";
/// A winner with 7.5 million states.
inline constexpr std::string_view kFlowerSnark7 =
    "[s@HOo?@GD?K???C_@O?K????@G?@O??o?????@G??D???K????O??Ca??@P???K";

// NOLINTBEGIN(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const Graph& graph, std::ostream* out) { *out << graph.graph6(); }
inline void PrintTo(Verdict verdict, std::ostream* out) { *out << name(verdict); }
inline void PrintTo(Reason reason, std::ostream* out) { *out << name(reason); }
// NOLINTEND(readability-identifier-naming)

}  // namespace snakeg
