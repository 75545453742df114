#include "engine/cpu/cpu_engine.hpp"

#include <utility>

#include "engine/cpu/queue_induction.hpp"
#include "engine/cpu/sweep_induction.hpp"
#include "game/opening.hpp"
#include "game/team.hpp"

namespace snakeg {
namespace {

template <class Mask, class Method>
void descend(Method& method, const FoldedGraph& folded, Signature& signature) {
  if (signature.longest < static_cast<std::uint64_t>(folded.goal)) return;
  std::array<Mask, opening_masks(8 * sizeof(Mask))> table;
  std::fill_n(table.begin(), opening_masks(folded.order), 0);
  if (folded.goal > 2 && !method.descend(signature, table.data())) return;
  SoloTeam team;
  play_opening(team, folded, table.data(), signature);
}

}  // namespace

CpuEngine::CpuEngine(MemoryBudget& budget, ThreadPool& pool, const NamedLoops& instructions,
                     LevelWatcher watcher)
    : budget_(budget),
      pool_(pool),
      loops_(*instructions.loops),
      watcher_(std::move(watcher)),
      arena_(budget) {}

void CpuEngine::solve(Job& job) {
  with_mask_for(job.folded.order, [&]<class Mask>(Mask) { solve(job, loops_.of<Mask>()); });
}

/// By a queue for a small, sparse graph, and else by sweeps. Throws Undecided or CrowdedOut.
template <class Mask>
void CpuEngine::induce(const FoldedGraph& folded, const BlockLoops<Mask>& loops,
                       const Deadline& deadline, Signature& signature) {
  if constexpr (sizeof(Mask) == 2) {
    if (loops.links != nullptr) {
      QueueInduction queue(folded, *loops.links, arena_, deadline);
      if (queue.build(signature)) return descend<Mask>(queue, folded, signature);
    }
    arena_.rewind();
  }
  SweepInduction<Mask> sweeps(folded, loops, arena_, pool_, deadline, watcher_);
  sweeps.build(signature);
  descend<Mask>(sweeps, folded, signature);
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
      induce(job.folded, loops, deadline, job.signature);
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
    const StateEstimate size = estimate_states(job.folded, tuning::kCarefulSample);
    job.estimated_states = size.states;
    job.bytes =
        std::max(SweepInduction<Mask>::estimate_bytes(size), static_cast<double>(arena_.limit()));
  }
}

}  // namespace snakeg
