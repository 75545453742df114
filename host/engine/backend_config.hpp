// What the tests, `selftest` and `bench` may set in a back end. It changes speed, and never a
// result.
#pragma once

#include "engine/shared_device.hpp"
#include "tuning/gpu.hpp"

namespace snakeg {

struct BackendConfig {
  /// Under Backend::kernels, `launch.threads` CPU threads play one block.
  LaunchShape launch;

  ArenaSizes arenas;
  std::uint64_t states_to_repay_gpu = tuning::kStatesToRepayGpu;
  /// If given, it takes the place of the first CUDA GPU.
  SharedDevice::Opener open_gpu;
};

}  // namespace snakeg
