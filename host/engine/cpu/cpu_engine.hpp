// The CPU back end.
#pragma once

#include "engine/cpu/arena.hpp"
#include "engine/cpu/instruction_set.hpp"
#include "engine/engine.hpp"
#include "system/thread_pool.hpp"

namespace snakeg {

class CpuEngine final : public Engine {
 public:
  CpuEngine(MemoryBudget& budget, ThreadPool& pool, const NamedLoops& instructions,
            LevelWatcher watcher);

  void solve(Job& job) override;

 private:
  template <class Mask>
  void induce(const FoldedGraph& folded, const BlockLoops<Mask>& loops, const Deadline& deadline,
              Signature& signature);
  template <class Mask>
  void solve(Job& job, const BlockLoops<Mask>& loops);

  MemoryBudget& budget_;
  ThreadPool& pool_;
  const LoopsByWidth& loops_;
  LevelWatcher watcher_;
  Arena arena_;
};

}  // namespace snakeg
