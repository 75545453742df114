// The batch kernel: blocks stay resident, and draw graphs from a queue until it is empty.
#pragma once

#include "cuda/block_solve.hpp"
#include "cuda/block_team.cuh"
#include "cuda/device.hpp"

namespace snakeg {

struct BatchView {
  const std::uint64_t* words;
  const std::uint32_t* starts;
  BlockOutcome* outcomes;
  std::uint32_t boards;
  /// The next board that no block has drawn.
  std::uint32_t* queue;
  std::byte* arenas;
  std::size_t arena_bytes;
  std::size_t fast_bytes;
};

template <class Mask, class Index>
__global__ void __launch_bounds__(LaunchShape::kMaxThreads, 3) solve_batch(BatchView batch) {
  __shared__ BlockState<Mask, Index> state;
  BlockTeam team;
  const Workspace fast{BlockTeam::fast_memory(), batch.fast_bytes};
  const Workspace arena{batch.arenas + blockIdx.x * batch.arena_bytes, batch.arena_bytes};
  for (;;) {
    const std::uint32_t drawn = team.sum(team.rank() == 0 ? atomicAdd(batch.queue, 1) : 0);
    if (drawn >= batch.boards) return;
    BlockSolve<BlockTeam, Mask, Index>(team, state, arena, fast)
        .run(batch.words + batch.starts[drawn], batch.outcomes[drawn]);
  }
}

}  // namespace snakeg
