// Takes the place of cuda/block_team.cuh: the stand-in has no warps.
#pragma once

#include <cuda_runtime.h>

#include "game/team.hpp"

namespace snakeg {

struct BlockTeam : SoloTeam {
  static std::byte* fast_memory() { return shared_memory(); }
};

}  // namespace snakeg
