#include "engine/cpu/cpu_engine.hpp"

#include <cassert>
#include <utility>

#include "engine/cpu/sweep_induction.hpp"
#include "engine/cpu/switch_induction.hpp"
#include "engine/cpu/worklist_induction.hpp"
#include "game/opening.hpp"
#include "game/team.hpp"
#include "system/instruction_set.hpp"

namespace snakeg {
namespace {

const LoopsByWidth& loops_in_use() {
#ifdef __x86_64__
  if (instruction_set() == InstructionSet::avx512) return avx512_loops();
  if (instruction_set() == InstructionSet::avx2) return avx2_loops();
#endif
  return portable_loops();
}

/// Completes the signature, once `method` has built the levels.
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

CpuEngine::CpuEngine(MemoryBudget& budget, ThreadPool& pool, LevelWatcher watcher, bool sweeps_only)
    : budget_(budget),
      pool_(pool),
      watcher_(std::move(watcher)),
      sweeps_only_(sweeps_only),
      arena_(budget) {}

void CpuEngine::solve(Job& job) {
  assert(job.folded.goal <= job.folded.order);
  with_mask_for(job.folded.order, [&]<class Mask>(Mask) {
    BlockLoops<Mask> loops = loops_in_use().of<Mask>();
    if (sweeps_only_) {
      loops.links = nullptr;
      loops.settle_by_gathers = nullptr;
    }
    solve(job, loops);
  });
}

/// Throws Undecided or CrowdedOut.
template <class Mask>
void CpuEngine::run_induction(const FoldedGraph& folded, const BlockLoops<Mask>& loops,
                              const Deadline& deadline, Signature& signature) {
  if (folded.switch_limit.applies()) {
    SwitchInduction few(folded, arena_, deadline);
    few.build(signature);
    return descend<std::uint64_t>(few, folded, signature);
  }
  if constexpr (sizeof(Mask) == 2) {
    if (loops.links != nullptr) {
      WorklistInduction worklist(folded, *loops.links, arena_, deadline);
      if (worklist.build(signature)) return descend<Mask>(worklist, folded, signature);
    }
    arena_.rewind();
  }
  SweepInduction<Mask> sweeps(folded, loops, arena_, pool_, deadline, watcher_);
  sweeps.build(signature);
  descend<Mask>(sweeps, folded, signature);
}

/// If other threads crowd it out of memory, it starts again with the whole budget, and the lost
/// time is not counted against the graph.
template <class Mask>
void CpuEngine::solve(Job& job, const BlockLoops<Mask>& loops) {
  job.limit.reset();
  for (bool crowded = true; crowded;) {
    const Stopwatch attempt;
    const Deadline deadline = pool_.deadline(job.seconds_left);
    crowded = false;
    job.signature = {};
    try {
      run_induction(job.folded, loops, deadline, job.signature);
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
    const double bytes = job.folded.switch_limit.applies()
                             ? SwitchInduction::estimate_bytes(size)
                             : SweepInduction<Mask>::estimate_bytes(size);
    job.bytes = std::max(bytes, static_cast<double>(arena_.limit()));
  }
}

}  // namespace snakeg
