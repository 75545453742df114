// nauty's geng, run inside this process. Any number of threads may each run one.
#pragma once

#include <cstdint>
#include <exception>
#include <span>
#include <string>

#include "game/bits.hpp"
#include "snakeg/graph.hpp"

namespace snakeg {

/// Graphs that differ only at vertex 0, which geng adds last.
struct Siblings {
  /// Has no edge at vertex 0.
  const Graph& parent;
  /// The neighbours of vertex 0 in each of the graphs.
  std::span<const std::uint16_t> neighbourhoods;
  /// Where Hamiltonian graphs must be counted: how many more siblings there are of that kind.
  int hamiltonian = 0;

  [[nodiscard]] Graph graph(VertexSet neighbours) const {
    Graph graph = parent;
    for (const int v : Members(neighbours)) graph.add_edge(0, v);
    return graph;
  }
};

/// geng builds a graph by adding vertices, each of largest degree so far. Its tree is cut at some
/// depth into nodes, so that the work can be shared out.
class WalkVisitor {
 public:
  enum class Action : std::uint8_t { enter, skip, stop };

  virtual ~WalkVisitor() = default;
  /// Called for each node, in an order that never changes. `rows` is a digest of the node's graph.
  virtual Action node(std::uint64_t number, std::uint64_t rows) = 0;
  /// Called with all the graphs below the node entered last: the first gets a few at a time, and
  /// the second those of a class that nobody has searched for a Hamilton cycle.
  virtual void graphs(const Siblings& /*siblings*/) {}
  virtual void member(const Graph& /*graph*/) {}
  /// Called every few milliseconds in a class, where geng can work for long and find nothing. It
  /// may throw, to end the walk.
  virtual void poll() {}
};

/// Rows are as in geng_bridge.h. In a Graph, geng's vertex v is called order - 1 - v, so that a
/// shift turns its rows into ours.
class GengRun {
 public:
  GengRun(int vertices, WalkVisitor& to) : order(vertices), visitor(to), graph(vertices) {}
  virtual ~GengRun() = default;

  /// Passes on what the visitor throws. geng ends the process if it dislikes the words.
  void run(const std::string& words);

  /// Asked about each way to add a vertex, before geng tests whether that way is canonical.
  virtual bool rejects_early(const std::uint64_t* rows, int size) = 0;
  /// Asked about each graph that geng has accepted, before it adds to it.
  virtual bool rejects(const std::uint64_t* rows, int size) = 0;
  virtual void output(const std::uint64_t* rows) = 0;

 protected:
  [[nodiscard]] VertexSet row(const std::uint64_t* rows, int v) const {
    return rows[v] >> (64 - order);
  }
  /// Makes `graph` that of the rows, on the vertices from `first`.
  void take_rows(const std::uint64_t* rows, int first);
  /// Shows a node to the visitor.
  bool enters(const std::uint64_t* rows, int size);

  /// An exception must not unwind through geng, which is C.
  template <class Call>
  void guarded(const Call& call) {
    if (stopped) return;
    try {
      call();
    } catch (...) {
      error_ = std::current_exception();
      stopped = true;
    }
  }

  int order;
  WalkVisitor& visitor;
  Graph graph;
  bool stopped = false;

 private:
  std::uint64_t nodes_ = 0;
  std::exception_ptr error_;
};

}  // namespace snakeg
