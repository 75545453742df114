// Adds the last two vertices to a graph of geng's tree, in every way that makes it 2-connected and
// not Hamiltonian. geng would try all sets of neighbours. Here only those are listed that can
// succeed, and geng's own tests choose among them, so the graphs and their order are geng's.
// Where that order does not matter, the marks of the vertices choose instead, which is quicker.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "census/join_family.hpp"
#include "census/path_ends.hpp"

namespace snakeg {

/// Turns a set with vertex 0 in its highest bit into one with it in the lowest, or back.
constexpr std::uint16_t reversed(std::uint16_t set) {
  set = (set & 0x5555) << 1 | (set >> 1 & 0x5555);
  set = (set & 0x3333) << 2 | (set >> 2 & 0x3333);
  set = (set & 0x0f0f) << 4 | (set >> 4 & 0x0f0f);
  return set << 8 | set >> 8;
}

/// Rows and joins are as in geng_bridge.h.
class LastVertices {
 public:
  /// Gets a graph that lacks its last vertex, and the joins for that vertex.
  using Visit = std::function<void(const std::uint64_t* rows, std::span<std::uint16_t> joins)>;

  LastVertices(int order, bool by_marks, Visit visit)
      : order_(order), by_marks_(by_marks), visit_(std::move(visit)) {}

  /// Takes a graph that lacks three vertices, before those below it.
  void enter_node(const std::uint64_t* rows);
  /// Takes a graph that lacks two, and that geng has not yet tested.
  void complete(const std::uint64_t* rows);

 private:
  /// The vertices that the removal of `cut`, or of none, parts from the others.
  struct Piece {
    unsigned cut;
    unsigned vertices;
  };

  void take(const std::uint64_t* rows, int size);
  [[nodiscard]] bool is_plainly_barren(unsigned join) const;
  void list_next_joins(unsigned join, int below, const Relation& ends);
  void find_pieces();
  void complete_with(const std::uint64_t* older, unsigned join);
  [[nodiscard]] JoinFamily last_joins(const Relation& graph) const;
  void keep_last(const std::uint64_t* rows, const Relation& graph);

  PathEnds paths_;
  /// The graph in hand, with vertex 0 in the lowest bit, its largest degree, and the vertices of
  /// that degree, of degree 0 and of degree 1.
  Relation graph_{};
  int largest_ = 0;
  unsigned busiest_ = 0;
  unsigned isolated_ = 0;
  unsigned leaves_ = 0;
  std::vector<Piece> pieces_;
  /// The node's vertices of degree below 2, and the joins to it that had no descendants.
  unsigned node_leaves_ = 0;
  std::vector<std::uint16_t> barren_;
  int order_;
  bool by_marks_;
  Visit visit_;
  Joins next_;
  /// For each of those joins, the ends of the Hamilton paths once it is made.
  struct alignas(32) Ends {
    Relation pairs;
  };
  std::vector<Ends> ends_with_ = std::vector<Ends>(Joins::kMost / 2);
  Joins last_;
  std::vector<std::uint16_t> left_to_geng_;
};

}  // namespace snakeg
