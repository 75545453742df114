#include "census/geng_walk.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <vector>

#include "census/geng_bridge.h"
#include "census/last_vertices.hpp"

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
        graph_(order),
        last_(order, [this](const std::uint64_t* rows, auto joins) { output(rows, joins); }) {}

  /// Asked about each way to add a vertex, before geng tests whether that way is canonical.
  bool rejects_early(const std::uint64_t* rows, int size) {
    if (size != split_ + 1) return false;
    if (splits_deeper_ && !enters(rows, size)) return true;
    if (avoid_cycles_ && !stopped_) guarded([&] { last_.complete(rows); });
    return avoid_cycles_;
  }

  /// Asked about each graph that geng has accepted, before it adds to it.
  bool rejects(const std::uint64_t* rows, int size) {
    if (stopped_) return true;
    if (size != split_) return false;
    splits_deeper_ = split_ + 3 == order_ && is_sparse(rows, size);
    if (!splits_deeper_ && !enters(rows, size)) return true;
    if (avoid_cycles_) last_.enter_node(rows);
    return false;
  }

  void output(const std::uint64_t* rows) {
    if (order_ == 1 && !enters(rows, 1)) return;  // geng asks nothing about its first graph.
    std::uint16_t join = reversed(rows[order_ - 1] >> 48);
    guarded([&] { output(rows, {&join, 1}); });
  }

  void rethrow() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  [[nodiscard]] unsigned row(const std::uint64_t* rows, int v) const {
    return rows[v] >> (64 - order_);
  }

  void output(const std::uint64_t* rows, std::span<std::uint16_t> joins) {
    // Graphs in a row differ in a few edges.
    for (int u = 1; u < order_; ++u) {
      for (const int v : Members((row(rows, order_ - 1 - u) & ~1U) ^ graph_.neighbours(u))) {
        graph_.adjacent(u, v) ? graph_.remove_edge(u, v) : graph_.add_edge(u, v);
      }
    }
    for (std::uint16_t& join : joins) join = reversed(join) >> (16 - order_);
    visitor_.graphs({graph_, joins});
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
  LastVertices last_;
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
    void graphs(const Siblings& /*siblings*/) override {}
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
    void graphs(const Siblings& siblings) override {
      for (const unsigned join : siblings.joins) found.push_back(siblings.graph(join));
    }
    std::vector<Graph> found;
  } collector;
  walk_graphs(order, scope, collector);
  return std::move(collector.found);
}

}  // namespace snakeg

int snakeg_geng_preprune(const std::uint64_t* rows, int size) {
  return snakeg::current_walk->rejects_early(rows, size) ? 1 : 0;
}

int snakeg_geng_prune(const std::uint64_t* rows, int size) {
  return snakeg::current_walk->rejects(rows, size) ? 1 : 0;
}

void snakeg_geng_output(const std::uint64_t* rows) { snakeg::current_walk->output(rows); }
