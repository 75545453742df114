// Adds the last two vertices to a graph of geng's search tree, in every way that makes it
// 2-connected and not Hamiltonian. last_vertices.cpp has the method.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "census/neighbourhoods.hpp"
#include "census/path_ends.hpp"

namespace snakeg {

/// Turns a set with vertex 0 in its highest bit into one with it in the lowest, or back.
constexpr std::uint16_t reversed(std::uint16_t set) {
  set = (set & 0x5555) << 1 | (set >> 1 & 0x5555);
  set = (set & 0x3333) << 2 | (set >> 2 & 0x3333);
  set = (set & 0x0f0f) << 4 | (set >> 4 & 0x0f0f);
  return set << 8 | set >> 8;
}

/// Rows and neighbourhoods are as in geng_bridge.h.
class LastVertices {
 public:
  /// Gets a graph that lacks its last vertex, and the neighbourhoods for that vertex.
  /// `hamiltonian` is as in Siblings.
  using Visit = std::function<void(const std::uint64_t* rows,
                                   std::span<std::uint16_t> neighbourhoods, int hamiltonian)>;

  /// The generator is `geng`, `invariants` or `counting`. The graphs that it is given must keep
  /// within the class.
  LastVertices(int order, Generator generator, const GraphClass& within, Visit visit);

  /// Takes a graph that lacks three vertices, before its children go to `complete`.
  void set_parent(const std::uint64_t* rows);
  /// Takes a graph that lacks two, and that geng has not yet tested for being canonical.
  void complete(const std::uint64_t* rows);

 private:
  /// A component of the graph without `cut`, which is one vertex, if there are several components.
  struct Component {
    unsigned cut;
    unsigned vertices;
  };

  void load(const std::uint64_t* rows, int size);
  [[nodiscard]] bool contains_dead_end(unsigned neighbours) const;
  void list_penultimate();
  unsigned try_penultimate(unsigned neighbours, int below, const VertexPairs& ends);
  [[nodiscard]] bool is_extendable(const VertexPairs& ends, unsigned forced, int degree) const;
  void find_components();
  void complete_with(const std::uint64_t* older, unsigned neighbours);
  [[nodiscard]] NeighbourhoodFamily last_neighbourhoods(const AdjacencyRows& graph) const;
  int take_out_hamiltonian(const VertexPairs& ends);
  void keep_canonical_last(const std::uint64_t* rows, const AdjacencyRows& graph);

  PathEnds paths_;
  /// The graph that was loaded last, with its edges, its largest degree and the vertices that have
  /// it.
  AdjacencyRows graph_{};
  int edges_ = 0;
  int largest_degree_ = 0;
  unsigned of_largest_degree_ = 0;
  /// The vertices that lack two edges for the least degree, and those that lack one. Unless a class
  /// asks for more, these are the isolated vertices and the leaves.
  unsigned lacking_two_ = 0;
  unsigned lacking_one_ = 0;
  /// The most neighbours that the last vertex but one may have.
  int most_degree_ = 0;
  /// The parent's vertices that are below the least degree.
  unsigned parent_leaves_ = 0;
  int order_;
  /// Those with the same cut stand together.
  std::vector<Component> components_;
  /// The neighbourhoods of those children of the parent that could not be completed.
  std::vector<std::uint16_t> dead_ends_;
  /// Indexed by a neighbourhood for the last vertex but one: the ends of the Hamilton paths once
  /// that vertex is added.
  struct alignas(32) Ends {
    VertexPairs pairs;
  };
  std::vector<Ends> ends_with_ = std::vector<Ends>(bit(kMaxCensusOrder - 2));
  std::vector<std::uint16_t> left_to_geng_;
  Visit visit_;
  GraphClass within_;
  /// The neighbourhoods for the last two vertices.
  NeighbourhoodList penultimate_;
  NeighbourhoodList last_;
  bool counts_hamiltonian_;
  bool uses_invariants_;
};

}  // namespace snakeg
