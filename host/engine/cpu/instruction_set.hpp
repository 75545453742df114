// The vector instructions that this processor has, found at run time.
#pragma once

#include <span>
#include <string_view>

#include "engine/cpu/block.hpp"

namespace snakeg {

struct NamedLoops {
  std::string_view name;
  const LoopsByWidth* loops;
};

/// Fastest first. The portable set is always there.
std::span<const NamedLoops> instruction_sets();

}  // namespace snakeg
