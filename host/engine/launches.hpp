// Running requests on a device. Each ends as solved, or with the next placement to try.
#pragma once

#include "cuda/device.hpp"
#include "engine/device_request.hpp"

namespace snakeg {

/// Whether a GPU would be quicker over a batch than the thread that sent it.
bool repays_launch(const DeviceRequests& requests);

/// One launch, of requests that share a placement and a kind. Those for which the launch had no
/// time keep their placement. Throws DeviceFull or DeviceError.
void run_blocks(const DeviceTraits& traits, BatchStream& stream, const ArenaSizes& arenas,
                DeviceRequests& requests);

/// One graph on the whole device. If it does not fit, it is placed on the host. Throws DeviceError.
void run_whole(Device& device, const LevelWatcher& watcher, DeviceRequest& request);

}  // namespace snakeg
