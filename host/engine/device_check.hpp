// A quick check of a device against the CPU, for a GPU that is about to be trusted.
#pragma once

#include <vector>

#include "cuda/device.hpp"
#include "engine/engine.hpp"

namespace snakeg {

/// A few small games, with masks of every width.
std::vector<Graph> device_check_graphs();

/// Whether both the batch kernel and a whole-device solve give the CPU's signatures on those
/// graphs. Throws DeviceFull.
bool agrees_with_cpu(Device& device, Engine& cpu);

}  // namespace snakeg
