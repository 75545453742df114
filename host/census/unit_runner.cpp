#include "census/unit_runner.hpp"

namespace snakeg {
namespace {

class UnitWalker final : public WalkVisitor {
 public:
  UnitWalker(SolverContext& context, const CensusSettings& settings, const Plan& plan,
             std::span<const std::uint32_t> units, const UnitHooks& hooks, WorkQueue& queue)
      : pool_(context.pool()),
        settings_(settings),
        plan_(plan),
        nodes_per_unit_(plan.nodes_per_unit()),
        units_(units),
        hooks_(hooks),
        queue_(queue),
        judge_(context, settings, hooks.emit, hooks.done) {}

  void run() {
    for (claim(); has_unit();) {
      walk_graphs(settings_, plan_, *this);
      if (entered_) finish_unit();  // The tree ended within the unit.
    }
    while (judge_.busy()) wait_for_device();
  }

  Turn node(std::uint64_t number, std::uint64_t /*rows*/) override {
    pool_.cancellation().check();
    const std::uint64_t unit = number / nodes_per_unit_;
    if (entered_ && unit != units_[place_]) finish_unit();
    if (!has_unit() || units_[place_] < unit) return Turn::stop;
    if (units_[place_] > unit) return Turn::skip;
    if (!entered_) {
      entered_ = true;
      judge_.begin_unit(place_);
      if (unit == 0 && settings_.scope() == Scope::biconnected_non_hamiltonian) {
        judge_.add_ungenerated();
      }
    }
    return Turn::enter;
  }

  void graphs(const Siblings& siblings) override {
    if (judge_.add(siblings)) pulse();
  }
  void member(const Graph& graph) override {
    if (judge_.add_member(graph)) pulse();
  }
  void pulse() override {
    pool_.cancellation().check();
    constexpr unsigned kBatchesPerTick = 64;
    if (++batches_ % kBatchesPerTick == 0) hooks_.tick();
  }

 private:
  [[nodiscard]] bool has_unit() const { return place_ < units_.size(); }

  void wait_for_device() {
    judge_.wait();
    hooks_.tick();
  }

  void claim() {
    // The room may be taken by output that waits for one of this thread's own units.
    while (judge_.busy() && !hooks_.has_room()) wait_for_device();
    pool_.help_until([&] {
      pool_.cancellation().check();
      return hooks_.has_room();
    });
    place_ = queue_.claim().value_or(units_.size());
  }

  void finish_unit() {
    entered_ = false;
    judge_.end_unit();
    hooks_.tick();
    claim();
  }

  ThreadPool& pool_;
  const CensusSettings& settings_;
  const Plan& plan_;
  std::uint64_t nodes_per_unit_;
  std::span<const std::uint32_t> units_;
  const UnitHooks& hooks_;
  WorkQueue& queue_;
  UnitJudge judge_;
  std::size_t place_ = 0;
  bool entered_ = false;
  unsigned batches_ = 0;
};

}  // namespace

void run_units(SolverContext& context, const CensusSettings& settings, const Plan& plan,
               std::span<const std::uint32_t> units, const UnitHooks& hooks) {
  context.pool().run(units.size(), [&](WorkQueue& queue, int /*thread*/) {
    UnitWalker(context, settings, plan, units, hooks, queue).run();
  });
}

}  // namespace snakeg
