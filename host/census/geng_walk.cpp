#include "census/geng_walk.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <vector>

#include "census/path_ends.hpp"
#include "game/bits.hpp"

// geng.c is compiled with these names for its main function and its hooks. Its rows have vertex 0
// in the highest bit.
extern "C" {
int snakeg_geng(int argc, char** argv);
int snakeg_geng_preprune(const std::uint64_t* rows, int size, int order);
int snakeg_geng_prune(const std::uint64_t* rows, int size, int order);
void snakeg_geng_output(std::FILE* file, const std::uint64_t* rows, int order);
}

namespace snakeg {
namespace {

/// Here geng's vertex v is called order - 1 - v, so that a shift turns its rows into ours.
class Walk {
 public:
  Walk(int order, Scope scope, WalkVisitor& visitor)
      : order_(order),
        split_(std::max(order - 3, 1)),
        avoid_cycles_(scope == Scope::biconnected_non_hamiltonian),
        visitor_(visitor),
        graph_(order) {}

  /// Asked about each way to add a vertex, before geng tests whether that way is canonical.
  bool rejects_early(const std::uint64_t* rows, int size) {
    if (size == split_ + 1 && splits_deeper_) return !enters(rows, size);
    if (!avoid_cycles_ || size < order_ - 1) return false;
    const unsigned added = row(rows, size - 1);
    if (size == order_) return relates_any(parent_ends_, added);
    if (is_large_degree(count(added)) && relates_any(paths_.ends(), added)) return true;
    paths_.ends_with(added, parent_ends_);
    return !has_room_for_last_vertex(rows, count(added));
  }

  /// Asked about each graph that geng has accepted, before it adds to it.
  bool rejects(const std::uint64_t* rows, int size) {
    if (stopped_) return true;
    if (size == split_) {
      splits_deeper_ = split_ + 3 == order_ && is_sparse(rows, size);
      if (!splits_deeper_ && !enters(rows, size)) return true;
    }
    if (!avoid_cycles_ || size > order_ - 2 || size < split_) return false;
    if (size == order_ - 2) {
      const int degree = count(row(rows, size - 1));
      if (is_large_degree(degree) && relates_any(node_ends_, row(rows, size - 1))) return true;
    }
    std::array<std::uint16_t, 16> own{};
    const int shift = order_ - 2 - size;
    for (int v = 0; v < size; ++v) own[size + 1 - v] = row(rows, v) >> shift;
    paths_.survey(own.data(), size);
    if (size == split_) {
      node_ends_ = Relation{};
      for (int v = 2; v < size + 2; ++v) node_ends_[v + 1] = paths_.ends()[v] << 1;
    }
    return false;
  }

  void output(const std::uint64_t* rows) {
    if (order_ == 1 && !enters(rows, 1)) return;  // geng asks nothing about its first graph.
    // Graphs in a row differ in a few edges, and nearly always at the last vertex.
    for (int u = 0; u < order_; ++u) {
      for (const int v : Members(row(rows, order_ - 1 - u) ^ graph_.neighbours(u))) {
        graph_.adjacent(u, v) ? graph_.remove_edge(u, v) : graph_.add_edge(u, v);
      }
    }
    guarded([&] { visitor_.graph(graph_); });
  }

  void rethrow() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  [[nodiscard]] unsigned row(const std::uint64_t* rows, int v) const {
    return rows[v] >> (64 - order_);
  }

  /// Later vertices have this degree too, and then two neighbours in a row on any Hamilton cycle,
  /// so a Hamiltonian graph has only Hamiltonian descendants.
  [[nodiscard]] bool is_large_degree(int degree) const { return 2 * degree > order_ - 1; }

  /// Whether a last vertex of largest degree can avoid every pair that ends a Hamilton path.
  [[nodiscard]] bool has_room_for_last_vertex(const std::uint64_t* rows, int degree) const {
    unsigned forced = 0;
    unsigned open = before(order_) & ~1U;
    for (int v = 0; v < order_ - 1; ++v) {
      if (several(row(rows, v))) continue;
      forced |= bit(order_ - 1 - v);
      open &= ~parent_ends_[order_ - 1 - v];
    }
    return (forced & ~open) == 0 && has_unrelated(open & ~forced, degree - count(forced));
  }

  [[nodiscard]] bool has_unrelated(unsigned open, int wanted) const {
    for (; wanted > 0 && count(open) >= wanted; open &= open - 1) {
      if (has_unrelated(open & (open - 1) & ~parent_ends_[lowest(open)], wanted - 1)) return true;
    }
    return wanted <= 0;
  }

  /// Nine tenths of the work lies below the few graphs that have hardly more edges than vertices.
  [[nodiscard]] bool is_sparse(const std::uint64_t* rows, int size) const {
    int ends = 0;
    for (int v = 0; v < size; ++v) ends += count(row(rows, v));
    return ends / 2 <= size + 1;
  }

  bool enters(const std::uint64_t* rows, int size) {
    std::uint64_t digest = 0;
    for (int v = 0; v < size; ++v) digest = digest * 1000003 + row(rows, v);
    auto turn = WalkVisitor::Turn::stop;
    guarded([&] { turn = visitor_.node(nodes_++, digest); });
    stopped_ = turn == WalkVisitor::Turn::stop;
    return turn == WalkVisitor::Turn::enter;
  }

  /// An exception must not unwind through geng, which is C.
  template <class Call>
  void guarded(const Call& call) {
    if (stopped_) return;
    try {
      call();
    } catch (...) {
      error_ = std::current_exception();
      stopped_ = true;
    }
  }

  int order_;
  int split_;
  bool avoid_cycles_;
  WalkVisitor& visitor_;
  Graph graph_;
  std::uint64_t nodes_ = 0;
  bool splits_deeper_ = false;
  bool stopped_ = false;
  std::exception_ptr error_;
  /// For the graphs that lack three, two and one of their vertices.
  Relation node_ends_{};
  PathEnds paths_;
  Relation parent_ends_{};
};

thread_local Walk* current_walk = nullptr;

std::vector<std::string> arguments(int order, Scope scope) {
  return {"geng", scope == Scope::all_graphs ? "-q" : "-qC", std::to_string(order)};
}

}  // namespace

Plan plan_census(const CensusSettings& settings, const Cancellation& cancellation) {
  struct NodeCounter final : WalkVisitor {
    Turn node(std::uint64_t /*number*/, std::uint64_t rows) override {
      cancellation->check();
      ++plan.nodes;
      plan.digest = (plan.digest ^ rows) * 0x9e3779b97f4a7c15 + 1;
      return Turn::skip;
    }
    void graph(const Graph& /*graph*/) override {}
    const Cancellation* cancellation = nullptr;
    Plan plan;
  } counter;
  settings.check();
  const std::vector<std::string> words = arguments(settings.order, settings.scope());
  counter.cancellation = &cancellation;
  counter.plan.generator = words[1] + " " + words[2];
  walk_graphs(settings.order, settings.scope(), counter);
  return counter.plan;
}

void walk_graphs(int order, Scope scope, WalkVisitor& visitor) {
  Walk walk(order, scope, visitor);
  std::vector<std::string> words = arguments(order, scope);
  std::array<char*, 4> argv = {words[0].data(), words[1].data(), words[2].data(), nullptr};
  current_walk = &walk;
  snakeg_geng(static_cast<int>(words.size()), argv.data());
  current_walk = nullptr;
  walk.rethrow();
}

std::vector<Graph> all_graphs(int order, Scope scope) {
  struct Collector final : WalkVisitor {
    Turn node(std::uint64_t /*number*/, std::uint64_t /*rows*/) override { return Turn::enter; }
    void graph(const Graph& graph) override { graphs.push_back(graph); }
    std::vector<Graph> graphs;
  } collector;
  walk_graphs(order, scope, collector);
  return std::move(collector.graphs);
}

}  // namespace snakeg

int snakeg_geng_preprune(const std::uint64_t* rows, int size, int /*order*/) {
  return snakeg::current_walk->rejects_early(rows, size) ? 1 : 0;
}

int snakeg_geng_prune(const std::uint64_t* rows, int size, int /*order*/) {
  return snakeg::current_walk->rejects(rows, size) ? 1 : 0;
}

void snakeg_geng_output(std::FILE* /*file*/, const std::uint64_t* rows, int /*order*/) {
  snakeg::current_walk->output(rows);
}
