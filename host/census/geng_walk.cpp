#include "census/geng_walk.hpp"

#include <algorithm>
#include <cassert>

#include "census/class_walk.hpp"
#include "census/ear_walk.hpp"
#include "census/last_vertices.hpp"

namespace snakeg {
namespace {

/// geng runs down to the graphs that lack two vertices. Unless all graphs are wanted, it is then
/// told to reject each of them, and LastVertices completes it instead.
class PrunedWalk final : public GengRun {
 public:
  PrunedWalk(int vertices, Scope scope, Generator generator, WalkVisitor& to)
      : GengRun(vertices, to),
        split_(std::max(order - 3, 1)),
        avoid_cycles_(scope == Scope::biconnected_non_hamiltonian),
        last_(order, generator, [this](const std::uint64_t* rows, auto neighbourhoods) {
          show(rows, neighbourhoods);
        }) {}

  bool rejects_early(const std::uint64_t* rows, int size) override {
    if (size != split_ + 1) return false;
    if (splits_deeper_ && !enters(rows, size)) return true;
    if (avoid_cycles_) guarded([&] { last_.complete(rows); });
    return avoid_cycles_;
  }

  bool rejects(const std::uint64_t* rows, int size) override {
    if (stopped) return true;
    if (size != split_) return false;
    splits_deeper_ = split_ + 3 == order && is_sparse(rows, size);
    if (!splits_deeper_ && !enters(rows, size)) return true;
    if (avoid_cycles_) last_.set_parent(rows);
    return false;
  }

  void output(const std::uint64_t* rows) override {
    if (order == 1 && !enters(rows, 1)) return;  // geng asks nothing about its first graph.
    std::uint16_t neighbours = reversed(rows[order - 1] >> 48);
    guarded([&] { show(rows, {&neighbours, 1}); });
  }

 private:
  void show(const std::uint64_t* rows, std::span<std::uint16_t> neighbourhoods) {
    take_rows(rows, 1);
    for (std::uint16_t& neighbours : neighbourhoods)
      neighbours = reversed(neighbours) >> (16 - order);
    visitor.graphs({graph, neighbourhoods});
  }

  /// Nine tenths of the work lies below the few graphs that have hardly more edges than vertices.
  [[nodiscard]] bool is_sparse(const std::uint64_t* rows, int size) const {
    int ends = 0;
    for (int v = 0; v < size; ++v) ends += count(row(rows, v));
    return ends / 2 <= size + 1;
  }

  /// The order of the graphs that are nodes. Under a sparse one, its children are nodes instead.
  int split_;
  bool avoid_cycles_;
  bool splits_deeper_ = false;
  LastVertices last_;
};

std::string words_for(int order, Scope scope) {
  return (scope == Scope::all_graphs ? "-q " : "-qC ") + std::to_string(order);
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
  walk_graphs(settings, start, counter);
  return counter.plan;
}

/// Classes grow at very different rates, so the cut goes down until it meets enough nodes. It goes
/// no further, since every thread walks the whole tree above the cut.
Plan plan_class(const CensusSettings& settings, const Cancellation& cancellation) {
  const std::string words = geng_words(settings.order, *settings.within);
  const std::uint64_t enough = bit(settings.order <= 20 ? 16 : 18);
  for (int node_order = 1;; ++node_order) {
    Plan plan =
        count_nodes(settings, {.geng_arguments = words, .node_order = node_order}, cancellation);
    if (plan.nodes >= enough || node_order >= settings.order - 3) return plan;
  }
}

Generator quickest_generator(const CensusSettings& settings) {
  if (can_generate(Generator::invariants, settings)) return Generator::invariants;
  return settings.within && suits_ear_walk(settings.order, *settings.within) ? Generator::ears
                                                                             : Generator::geng;
}

}  // namespace

Plan plan_census(const CensusSettings& settings, const Cancellation& cancellation,
                 std::optional<Generator> required) {
  settings.check();
  Plan plan{.generator = required.value_or(quickest_generator(settings))};
  assert(can_generate(plan.generator, settings));
  if (!settings.within) {
    plan.geng_arguments = words_for(settings.order, settings.scope());
  } else if (plan.generator == Generator::geng) {
    return plan_class(settings, cancellation);
  }
  return count_nodes(settings, plan, cancellation);
}

void walk_graphs(const CensusSettings& settings, const Plan& plan, WalkVisitor& visitor) {
  if (!settings.within) {
    PrunedWalk(settings.order, settings.scope(), plan.generator, visitor)
        .run(words_for(settings.order, settings.scope()));
  } else if (plan.generator == Generator::ears) {
    walk_by_ears(settings.order, *settings.within, visitor);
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
  PrunedWalk(order, scope, generator, collector).run(words_for(order, scope));
  return std::move(collector.found);
}

}  // namespace snakeg
