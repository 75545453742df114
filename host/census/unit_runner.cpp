#include "census/unit_runner.hpp"

namespace snakeg {
namespace {

struct Stopped {};

struct Queue {
  Workshop& workshop;
  const CensusSettings& settings;
  const Plan& plan;
  std::span<const std::uint32_t> units;
  const UnitHooks& hooks;
  std::atomic<std::size_t> next = 0;

  [[nodiscard]] bool stopping() const {
    return workshop.crew().failed() || (hooks.stop != nullptr && *hooks.stop);
  }
};

class UnitWalker final : public WalkVisitor {
 public:
  explicit UnitWalker(Queue& queue)
      : queue_(queue), judge_(queue.workshop, queue.settings, queue.hooks.emit, queue.hooks.done) {}

  void run() {
    try {
      for (draw(); has_unit();) {
        walk_graphs(queue_.settings.order, queue_.settings.scope(), *this);
        if (entered_) finish_unit();  // The tree ended within the unit.
      }
      while (judge_.busy()) wait_for_device();
    } catch (const Stopped&) {
      return;
    }
  }

  Turn node(std::uint64_t number, std::uint64_t /*rows*/) override {
    const std::uint64_t unit = number / queue_.plan.nodes_per_unit();
    if (entered_ && unit != queue_.units[place_]) finish_unit();
    if (!has_unit() || queue_.units[place_] < unit) return Turn::stop;
    if (queue_.units[place_] > unit) return Turn::skip;
    if (!entered_) {
      entered_ = true;
      judge_.begin_unit(place_);
      if (unit == 0 && queue_.settings.scope() != Scope::all_graphs) judge_.add_cycle_and_cliques();
    }
    return Turn::enter;
  }

  void graph(const Graph& graph) override {
    if (!judge_.add(graph)) return;
    if (queue_.stopping()) throw Stopped{};
    constexpr unsigned kBatchesPerTick = 64;
    if (++batches_ % kBatchesPerTick == 0) queue_.hooks.tick();
  }

 private:
  [[nodiscard]] bool has_unit() const { return place_ < queue_.units.size(); }

  void wait_for_device() {
    if (queue_.stopping()) throw Stopped{};
    judge_.wait();
    queue_.hooks.tick();
  }

  void draw() {
    // The room may be taken by output that waits for one of this thread's own units.
    while (judge_.busy() && !queue_.hooks.has_room()) wait_for_device();
    queue_.workshop.crew().help_until([&] { return queue_.hooks.has_room() || queue_.stopping(); });
    if (queue_.stopping()) throw Stopped{};
    place_ = queue_.next++;
  }

  void finish_unit() {
    entered_ = false;
    judge_.end_unit();
    queue_.hooks.tick();
    draw();
  }

  Queue& queue_;
  UnitJudge judge_;
  std::size_t place_ = 0;
  bool entered_ = false;
  unsigned batches_ = 0;
};

}  // namespace

void run_units(Workshop& workshop, const CensusSettings& settings, const Plan& plan,
               std::span<const std::uint32_t> units, const UnitHooks& hooks) {
  Queue queue{workshop, settings, plan, units, hooks};
  workshop.crew().run([&] { UnitWalker(queue).run(); });
}

}  // namespace snakeg
