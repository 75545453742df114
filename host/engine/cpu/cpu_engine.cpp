#include "engine/cpu/cpu_engine.hpp"

#include <utility>

#include "engine/cpu/induction.hpp"

namespace snakeg {

CpuEngine::CpuEngine(MemoryBudget& budget, ThreadPool& pool, const InstructionSet& instructions,
                     LevelWatcher watcher)
    : budget_(budget),
      pool_(pool),
      loops_(*instructions.loops),
      watcher_(std::move(watcher)),
      arena_(budget) {}

void CpuEngine::solve(Job& job) {
  with_mask_for(job.board.order, [&]<class Mask>(Mask) { solve(job, loops_.of<Mask>()); });
}

template <class Mask>
void CpuEngine::solve(Job& job, const BlockLoops<Mask>& loops) {
  job.limit.reset();
  for (bool crowded = true; crowded;) {
    const Stopwatch attempt;
    const Deadline deadline = pool_.deadline(job.seconds_left);
    crowded = false;
    job.signature = {};
    try {
      Induction<Mask>(job.board, loops, arena_, pool_, deadline, watcher_).run(job.signature);
    } catch (const Undecided& met) {
      job.limit = met.result.limit;
    } catch (const CrowdedOut&) {
      crowded = true;
    }
    job.bytes = static_cast<double>(arena_.peak());
    arena_.reset();
    if (crowded) {
      Deadline::excuse(attempt.seconds());
      budget_.take_all(pool_);
      arena_.hold_whole_budget();
    } else {
      job.seconds_left = deadline.seconds_left();
    }
  }
  if (job.limit == Reason::memory_limit) {
    const StateEstimate size = estimate_states(job.board, kCarefulSample);
    job.estimated_states = size.states;
    job.bytes =
        std::max(Induction<Mask>::estimate_bytes(size), static_cast<double>(arena_.limit()));
  }
}

}  // namespace snakeg
