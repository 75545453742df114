#include "census/geng_walk.hpp"

#include <algorithm>
#include <cassert>

#include "census/class_walk.hpp"
#include "census/ear_walk.hpp"
#include "census/last_vertices.hpp"
#include "census/orderly_walk.hpp"
#include "tuning/census.hpp"

namespace snakeg {
namespace {

/// geng runs down to the graphs that lack two vertices. Unless all graphs are wanted, it is then
/// told to reject each of them, and LastVertices completes it instead.
class PrunedWalk final : public GengRun {
 public:
  PrunedWalk(const CensusSettings& settings, const Plan& plan, WalkVisitor& to)
      : GengRun(settings.order, to),
        cut_(plan.cut),
        split_(std::max(order - 3, 1)),
        avoid_cycles_(settings.scope() != Scope::all_graphs),
        last_(order, plan.generator, settings.within.value_or(GraphClass{}),
              [this](const std::uint64_t* rows, auto neighbourhoods, int hamiltonian) {
                show(rows, neighbourhoods, hamiltonian);
              }) {}

  bool rejects_early(const std::uint64_t* rows, int size) override {
    if (size > split_ + 1) return false;
    if (cut_ == Cut::sparse && size <= node_size_) {
      // It may be no graph of geng's tree, but to ask that of every node would cost ten times more.
      const bool is_node = size > split_ || edges_of(rows, size) >= size;
      if (!reaches(rows, size, is_node)) return true;
    }
    if (size <= split_) return false;
    if (cut_ == Cut::even && node_size_ == kNoNode && !enters(rows, size)) return true;
    if (!avoid_cycles_) return false;
    if (!std::exchange(has_parent_, true)) last_.set_parent(parent_);
    guarded([&] { last_.complete(rows); });
    return true;
  }

  bool rejects(const std::uint64_t* rows, int size) override {
    if (stopped) return true;
    has_parent_ = false;
    parent_ = rows;
    if (cut_ != Cut::even || size != split_) return false;
    return !reaches(rows, size, order <= 3 || edges_of(rows, size) > size + 1);
  }

  void output(const std::uint64_t* rows) override {
    if (order == 1 && !enters(rows, 1)) return;  // geng asks nothing about its first graph.
    std::uint16_t neighbours = reversed(rows[order - 1] >> 48);
    guarded([&] { show(rows, {&neighbours, 1}, 0); });
  }

 private:
  void show(const std::uint64_t* rows, std::span<std::uint16_t> neighbourhoods, int hamiltonian) {
    take_rows(rows, 1);
    for (std::uint16_t& neighbours : neighbourhoods)
      neighbours = reversed(neighbours) >> (16 - order);
    visitor.graphs({graph, neighbourhoods, hamiltonian});
  }

  /// For a graph that lies below no node. Tells whether the walk goes on below it.
  bool reaches(const std::uint64_t* rows, int size, bool is_node) {
    node_size_ = is_node ? size : kNoNode;
    return !is_node || enters(rows, size);
  }

  static int edges_of(const std::uint64_t* rows, int size) {
    int ends = 0;
    for (int v = 0; v < size; ++v) ends += count(rows[v]);
    return ends / 2;
  }

  static constexpr int kNoNode = kMaxOrder;

  Cut cut_;
  /// The order of the graphs that lack three vertices.
  int split_;
  bool avoid_cycles_;
  /// The order of the node below which the walk is.
  int node_size_ = kNoNode;
  /// The graph that geng is adding to, and whether `last_` has it. Most walks skip all its
  /// children.
  const std::uint64_t* parent_ = nullptr;
  bool has_parent_ = false;
  LastVertices last_;
};

std::string words_for(const CensusSettings& settings) {
  if (settings.within) return geng_words(settings.order, *settings.within);
  return (settings.scope() == Scope::all_graphs ? "-q " : "-qC ") + std::to_string(settings.order);
}

Plan count_nodes(const CensusSettings& settings, const Plan& start,
                 const Cancellation& cancellation) {
  struct NodeCounter final : WalkVisitor {
    Action node(std::uint64_t /*number*/, std::uint64_t rows) override {
      cancellation->check();
      ++plan.nodes;
      plan.digest = (plan.digest ^ rows) * 0x9e3779b97f4a7c15 + 1;
      return Action::skip;
    }
    void poll() override { cancellation->check(); }
    const Cancellation* cancellation = nullptr;
    Plan plan;
  } counter;
  counter.cancellation = &cancellation;
  counter.plan = start;
  counter.plan.nodes = counter.plan.digest = 0;
  walk_graphs(settings, start, counter);
  return counter.plan;
}

/// Classes grow at very different rates, so the cut goes down until it meets enough nodes. It goes
/// no further, since every thread walks the whole tree above the cut.
Plan plan_by_depth(const CensusSettings& settings, Plan plan, const Cancellation& cancellation) {
  const std::uint64_t enough = plan.generator == Generator::orderly
                                   ? tuning::kEnoughOrderlyNodes
                                   : bit(settings.order <= 20 ? 16 : 18);
  for (plan.node_order = 1;; ++plan.node_order) {
    plan = count_nodes(settings, plan, cancellation);
    if (plan.nodes >= enough || plan.node_order >= settings.order - 3) return plan;
  }
}

Generator quickest_generator(const CensusSettings& settings) {
  if (settings.within && suits_ear_walk(settings.order, *settings.within)) return Generator::ears;
  if (can_generate(Generator::orderly, settings)) return Generator::orderly;
  if (settings.hamiltonian_count() != HamiltonianCount::generated) return Generator::invariants;
  return can_generate(Generator::counting, settings) ? Generator::counting : Generator::geng;
}

}  // namespace

Plan plan_census(const CensusSettings& settings, const Cancellation& cancellation,
                 const std::optional<Plan>& followed) {
  settings.check();
  Plan plan = followed.value_or(
      Plan{.generator = quickest_generator(settings), .stretches = tuning::kStretchesPerPart});
  assert(can_generate(plan.generator, settings));
  if (!followed && plan.generator == Generator::invariants) plan.cut = Cut::sparse;
  const bool by_ears = plan.generator == Generator::ears;
  if (!by_ears && plan.generator != Generator::orderly) plan.geng_arguments = words_for(settings);
  return followed || by_ears || has_cut(plan.generator, settings)
             ? count_nodes(settings, plan, cancellation)
             : plan_by_depth(settings, plan, cancellation);
}

void walk_graphs(const CensusSettings& settings, const Plan& plan, WalkVisitor& visitor) {
  if (has_cut(plan.generator, settings)) {
    const std::string words = words_for(settings);
    if (!words.empty()) PrunedWalk(settings, plan, visitor).run(words);
  } else if (plan.generator == Generator::ears) {
    walk_by_ears(settings.order, *settings.within, visitor);
  } else if (plan.generator == Generator::orderly) {
    walk_regular_graphs(settings.order, *settings.within, plan.node_order, visitor);
  } else {
    walk_class(settings.order, *settings.within, plan.node_order, visitor);
  }
}

std::vector<Graph> all_graphs(int order, Scope scope, Generator generator) {
  struct Collector final : WalkVisitor {
    Action node(std::uint64_t /*number*/, std::uint64_t /*rows*/) override { return Action::enter; }
    void graphs(const Siblings& siblings) override {
      for (const unsigned neighbours : siblings.neighbourhoods)
        found.push_back(siblings.graph(neighbours));
    }
    std::vector<Graph> found;
  } collector;
  walk_graphs({.order = order, .shortcuts = scope != Scope::all_graphs}, {.generator = generator},
              collector);
  return std::move(collector.found);
}

}  // namespace snakeg
