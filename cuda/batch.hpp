// One launch of the batch kernel, which is a persistent kernel: each team (game/team.hpp) draws
// graphs from a shared counter, and solves them one by one, until none is left or time is up.
//
// A launch is kept short in two ways. Once a team has been at work for half of the launch's time,
// it closes the queue, and the graphs that no team drew wait for another launch. And a graph that
// takes longer than the other half is given up, to be solved on the whole device.
#pragma once

#include <cstddef>
#include <cstdint>

#include <cassert>
#include <span>
#include "cuda/block_solve.hpp"

namespace snakeg {

/// Both counters start at zero.
struct BatchQueue {
  /// Every graph before this one has been drawn. It may run past the last.
  std::uint32_t next;
  std::uint32_t closed;

  /// After the launch: how many of the first graphs have an outcome.
  [[nodiscard]] std::size_t drawn(std::size_t graphs) const {
    return next < graphs ? next : graphs;
  }
};

/// The argument of the kernel. It owns nothing, and points into the device's memory.
struct BatchView {
  /// These two are those of PackedGraphs.
  const std::uint64_t* words;
  const std::uint32_t* starts;
  BlockOutcome* outcomes;
  std::uint32_t graphs;
  BatchQueue* queue;
  /// The arenas of the other teams follow it, and have the same size.
  Workspace first_arena;
  std::uint32_t fast_grains;
  /// The launch's time.
  std::uint64_t ticks;
};

/// It reads none of the arrays, which may be on a GPU.
inline BatchView view_of_batch(const std::uint64_t* words, const std::uint32_t* starts,
                               std::span<BlockOutcome> outcomes, BatchQueue* queue,
                               std::span<std::byte> first_arena, std::size_t fast_bytes,
                               std::uint64_t ticks) {
  assert(reinterpret_cast<std::uintptr_t>(first_arena.data()) % alignof(Workspace::Grain) == 0);
  return {.words = words,
          .starts = starts,
          .outcomes = outcomes.data(),
          .graphs = static_cast<std::uint32_t>(outcomes.size()),
          .queue = queue,
          .first_arena = {reinterpret_cast<Workspace::Grain*>(first_arena.data()),
                          Workspace::grains_in(first_arena.size())},
          .fast_grains = Workspace::grains_in(fast_bytes),
          .ticks = ticks};
}

/// The work of one team. Its number chooses its arena.
template <class Team, class Word>
SNAKEG_HD void solve_batch_part(Team& team, BlockState<Word>& state, const BatchView& batch,
                                std::uint32_t number, void* fast) {
  const bool is_first_thread = team.rank() == 0;
  if (is_first_thread) state.launched = team.ticks();
  for (;;) {
    std::uint32_t drawn = 0;
    if (is_first_thread) {
      drawn = peek(&batch.queue->closed, 0) != 0 ? batch.graphs : claim(batch.queue->next, 1);
    }
    // The sum broadcasts what the first thread drew.
    drawn = team.sum(drawn);
    if (drawn >= batch.graphs) return;
    Workspace arena = batch.first_arena;
    arena.next += std::size_t{number} * arena.grains;
    BlockSolve<Team, Word>(team, state, arena,
                           {static_cast<Workspace::Grain*>(fast), batch.fast_grains})
        .run(batch.words + batch.starts[drawn], batch.ticks / 2, batch.outcomes[drawn]);
    if (is_first_thread && team.ticks() - state.launched > batch.ticks / 2) {
      add_bits(&batch.queue->closed, 0, 1);
    }
  }
}

}  // namespace snakeg
