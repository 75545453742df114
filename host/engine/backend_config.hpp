// Choices that change the speed of a back end and never its results.
#pragma once

#include "engine/cpu/instruction_set.hpp"
#include "engine/shared_device.hpp"

namespace snakeg {

struct BackendConfig {
  NamedLoops instructions = instruction_sets().front();
  LaunchShape launch;
  /// The CPU threads that play one block under Backend::kernels.
  int team = 1;
  ArenaSizes arenas;
  std::uint64_t states_to_repay_card = SharedDevice::kStatesToRepay;
  /// If given, it takes the place of the first CUDA card.
  SharedDevice::Opener open_card;
};

}  // namespace snakeg
