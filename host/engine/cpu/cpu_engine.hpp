// The dense engine on the CPU. For each job it takes the loops of the instruction set in use, and
// the quickest method that suits the graph: worklist_induction.hpp, or sweep_induction.hpp with or
// without gather_loops.hpp.
#pragma once

#include "engine/cpu/arena.hpp"
#include "engine/cpu/block.hpp"
#include "engine/engine.hpp"
#include "system/thread_pool.hpp"

namespace snakeg {

class CpuEngine final : public Engine {
 public:
  /// `sweeps_only` turns off the methods for small graphs, so that a test can compare them with
  /// sweeps.
  CpuEngine(MemoryBudget& budget, ThreadPool& pool, LevelWatcher watcher, bool sweeps_only = false);

  void solve(Job& job) override;

 private:
  template <class Mask>
  void run_induction(const FoldedGraph& folded, const BlockLoops<Mask>& loops,
                     const Deadline& deadline, Signature& signature);
  template <class Mask>
  void solve(Job& job, const BlockLoops<Mask>& loops);

  MemoryBudget& budget_;
  ThreadPool& pool_;
  LevelWatcher watcher_;
  bool sweeps_only_;
  Arena arena_;
};

}  // namespace snakeg
