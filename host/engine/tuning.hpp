// Choices that change the speed of a back end and never its results.
#pragma once

#include "engine/auto_engine.hpp"
#include "engine/cpu/instruction_set.hpp"

namespace snakeg {

struct Tuning {
  InstructionSet instructions = instruction_sets().front();
  LaunchShape launch;
  /// The CPU threads that play one block under Backend::kernels.
  int team = 1;
  ArenaSizes arenas;
  std::uint64_t states_to_repay_card = SpareCard::kStatesToRepay;
  /// If given, it takes the place of the first CUDA card.
  SpareCard::Opener open_card;
};

}  // namespace snakeg
