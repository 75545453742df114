// Backward induction on the CPU: by a queue for a small, sparse graph, and else by sweeps.
#pragma once

#include <array>

#include "engine/cpu/queue_induction.hpp"
#include "engine/cpu/sweep_induction.hpp"
#include "game/opening.hpp"
#include "game/team.hpp"

namespace snakeg {

template <class Mask>
class Induction {
 public:
  Induction(const Board& board, const BlockLoops<Mask>& loops, Arena& arena, ThreadPool& pool,
            const Deadline& deadline, const LevelWatcher& watcher)
      : board_(board),
        loops_(loops),
        arena_(arena),
        pool_(pool),
        deadline_(deadline),
        watcher_(watcher) {}

  static double estimate_bytes(const StateEstimate& size) {
    return SweepInduction<Mask>::estimate_bytes(size);
  }

  /// Fills a signature that starts as zeros. Throws Undecided or CrowdedOut.
  void run(Signature& signature) {
    if constexpr (sizeof(Mask) == 2) {
      if (loops_.links != nullptr && run_by_queue(signature)) return;
      arena_.rewind();
    }
    SweepInduction<Mask> sweeps(board_, loops_, arena_, pool_, deadline_, watcher_);
    sweeps.build(signature);
    finish(sweeps, signature);
  }

 private:
  bool run_by_queue(Signature& signature) {
    QueueInduction queue(board_, *loops_.links, arena_, deadline_);
    if (!queue.build(signature)) return false;
    finish(queue, signature);
    return true;
  }

  template <class Method>
  void finish(Method& method, Signature& signature) const {
    if (signature.longest < static_cast<std::uint64_t>(board_.goal)) return;
    std::array<Mask, opening_masks(8 * sizeof(Mask))> table;
    std::fill_n(table.begin(), opening_masks(board_.order), 0);
    if (board_.goal > 2 && !method.descend(signature, table.data())) return;
    SoloTeam team;
    play_opening(team, board_, table.data(), signature);
  }

  const Board& board_;
  const BlockLoops<Mask>& loops_;
  Arena& arena_;
  ThreadPool& pool_;
  const Deadline& deadline_;
  const LevelWatcher& watcher_;
};

}  // namespace snakeg
