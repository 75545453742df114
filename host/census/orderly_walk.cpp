// This is the orderly generation of Read and Faradzhev, as Meringer applied it to regular graphs.
//
// Of all adjacency matrices of a graph, the canonical one is the greatest, when the rows are read
// one after the other as a binary number. The walk fills the rows in turn. Further edges can only
// make a matrix greater, so if some relabelling already beats the finished rows, no completion is
// canonical, and the branch is dropped. The last such test is exact, so each graph comes once.
//
// The test chooses the vertex for each label in turn. The vertices without a label form cells, each
// of those that have the same labelled neighbours, in the order that makes the rows so far
// greatest. The next label goes to some vertex of the first cell, whose row is greatest if its
// neighbours come first in every cell. That splits the cells, and the search goes on only while the
// rows are equal.
#include "census/orderly_walk.hpp"

#include <array>
#include <cassert>

#include "census/class_walk.hpp"
#include "graph/structure.hpp"
#include "tuning/census.hpp"

namespace snakeg {
namespace {

/// The last rows have so few choices that a test would cost more than it prunes. The number bears
/// on which nodes there are, so a folder that was begun with another would be refused.
constexpr int kLastRowsUntested = 5;

class OrderlyWalk {
 public:
  OrderlyWalk(int order, const GraphClass& within, int node_rows, WalkVisitor& visitor)
      : graph_(order), order_(order), node_rows_(node_rows), within_(within), visitor_(visitor) {}

  /// Gives vertex v its further neighbours, from `first` on.
  void fill_row(int v, int first) {
    const int lacking = within_.max_degree - graph_.degree(v);
    if (lacking == 0) return finish_row(v);
    for (int next = first; next + lacking <= order_ && !stopped_; ++next) {
      // To exchange it with an earlier vertex that has the same neighbours would raise the row.
      if (next > v + 1 && graph_.neighbours(next) == graph_.neighbours(next - 1)) continue;
      if (graph_.degree(next) == 0 || within_.admits(graph_, {v, next})) {
        graph_.add_edge(v, next);
        fill_row(v, next + 1);
        graph_.remove_edge(v, next);
      }
    }
  }

 private:
  /// The sets of vertices that may still take each other's labels, in the order of those labels.
  struct Cells {
    std::array<VertexSet, kMaxOrder> sets;
    int count = 0;

    void append(VertexSet set) {
      sets[count] = set;
      count += set != 0 ? 1 : 0;
    }
  };

  void finish_row(int v) {
    if (++rows_finished_ % tuning::kGengTriesPerPoll == 0) visitor_.poll();
    rows_ = v + 1;
    // No edge leaves the finished vertices, or only through one vertex.
    if (rows_ + 1 < order_ && graph_.degree(rows_ + 1) == 0) return;
    const bool is_whole = rows_ == order_;
    if ((is_whole || rows_ + kLastRowsUntested < order_) && is_beaten()) return;
    if (rows_ == node_rows_ && !enters()) return;
    if (!is_whole) return fill_row(v + 1, v + 2);
    if (is_biconnected(graph_)) visitor_.member(graph_);
  }

  bool enters() {
    std::uint64_t digest = 0;
    for (int v = 0; v < rows_; ++v) digest = digest * 1000003 + graph_.neighbours(v);
    const WalkVisitor::Action action = visitor_.node(nodes_++, digest);
    stopped_ = action == WalkVisitor::Action::stop;
    return action == WalkVisitor::Action::enter;
  }

  [[nodiscard]] bool is_beaten() const {
    Cells all;
    all.append(graph_.vertices());
    return is_beaten_from(0, all);
  }

  /// The labels before this one are given, and have the same rows as the graph itself.
  [[nodiscard]] bool is_beaten_from(int label, const Cells& cells) const {
    const VertexSet own_row = graph_.neighbours(label) & ~before(label);
    // The latest vertices go first, since the earlier ones have passed the same test before.
    for (VertexSet open = cells.sets[0]; open != 0;) {
      const int v = highest(open);
      open &= ~bit(v);
      const VertexSet around = graph_.neighbours(v);
      if (count(around) < within_.max_degree) continue;
      Cells finer;
      VertexSet row = 0;
      for (int i = 0, place = label + 1; i < cells.count; ++i) {
        const VertexSet cell = cells.sets[i] & ~bit(v);
        row |= before(count(cell & around)) << place % kMaxOrder;
        place += count(cell);
        finer.append(cell & around);
        finer.append(cell & ~around);
      }
      const VertexSet difference = row ^ own_row;
      if (difference != 0 ? has(row, lowest(difference))
                          : label + 1 < rows_ && is_beaten_from(label + 1, finer))
        return true;
    }
    return false;
  }

  Graph graph_;
  int order_;
  int node_rows_;
  const GraphClass& within_;
  WalkVisitor& visitor_;
  /// The rows that are finished.
  int rows_ = 0;
  unsigned rows_finished_ = 0;
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace

void walk_regular_graphs(int order, const GraphClass& within, int node_rows, WalkVisitor& visitor) {
  assert(within.min_degree == within.max_degree);
  if (may_have_graphs(order, within)) OrderlyWalk(order, within, node_rows, visitor).fill_row(0, 1);
}

}  // namespace snakeg
