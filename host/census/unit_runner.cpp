#include "census/unit_runner.hpp"

#include "tuning/batches.hpp"

namespace snakeg {
namespace {

class UnitWalker final : public WalkVisitor {
 public:
  UnitWalker(SolverContext& context, const CensusSettings& settings, const Plan& plan,
             std::span<const std::uint32_t> units, const UnitHooks& hooks, UnitMap::Worker& worker,
             WorkQueue& queue)
      : pool_(context.pool()),
        settings_(settings),
        plan_(plan),
        nodes_per_unit_(plan.nodes_per_unit()),
        units_(units),
        hooks_(hooks),
        worker_(worker),
        queue_(queue),
        solver_(context, settings, hooks.emit) {}

  void run() {
    for (claim(); task_ != nullptr;) {
      walk_graphs(settings_, plan_, *this);
      if (entered_) finish_unit();  // The tree ended within the unit.
    }
  }

  Action node(std::uint64_t number, std::uint64_t /*rows*/) override {
    pool_.cancellation().check();
    const std::uint64_t unit = number / nodes_per_unit_;
    if (entered_ && unit != own_unit()) finish_unit();
    if (task_ == nullptr || own_unit() < unit) return Action::stop;
    if (own_unit() > unit) return Action::skip;
    if (!entered_) {
      entered_ = true;
      solver_.begin_unit(*task_);
      if (unit == 0 && settings_.scope() != Scope::all_graphs &&
          has_cut(plan_.generator, settings_)) {
        solver_.add_ungenerated();
      }
    }
    return Action::enter;
  }

  void graphs(const Siblings& siblings) override {
    if (solver_.add(siblings)) poll();
  }
  void member(const Graph& graph) override {
    if (solver_.add_member(graph)) poll();
  }
  void poll() override {
    pool_.cancellation().check();
    if (++batches_ % tuning::kBatchesPerCensusTick == 0) hooks_.tick();
  }

 private:
  [[nodiscard]] std::uint64_t own_unit() const { return units_[task_->number()]; }

  void claim() {
    task_ = worker_.next(numbers_from<UnitResult>(queue_), [&] {
      solver_.wait_for_jobs();
      hooks_.tick();
    });
  }

  void finish_unit() {
    entered_ = false;
    solver_.end_unit();
    claim();
    hooks_.tick();
  }

  ThreadPool& pool_;
  const CensusSettings& settings_;
  const Plan& plan_;
  std::uint64_t nodes_per_unit_;
  std::span<const std::uint32_t> units_;
  const UnitHooks& hooks_;
  UnitMap::Worker& worker_;
  WorkQueue& queue_;
  UnitSolver solver_;
  /// The unit that this thread has claimed, or null at the end.
  UnitMap::Task* task_ = nullptr;
  /// Whether the walk has reached that unit.
  bool entered_ = false;
  unsigned batches_ = 0;
};

}  // namespace

void run_units(SolverContext& context, const CensusSettings& settings, const Plan& plan,
               std::span<const std::uint32_t> units, const UnitHooks& hooks) {
  UnitMap::Sink sink{.finished = hooks.done};
  if (hooks.emit) sink.deliver = hooks.write;
  UnitMap map(context.pool(), std::move(sink));
  map.run(units.size(), [&](UnitMap::Worker& worker, WorkQueue& queue, int /*thread*/) {
    UnitWalker(context, settings, plan, units, hooks, worker, queue).run();
  });
}

}  // namespace snakeg
