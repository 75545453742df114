#include "engine/shared_device.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/device_check.hpp"

namespace snakeg {

SharedDevice::SharedDevice(Opener open, std::uint64_t states_to_repay, const QueueOptions& options,
                           Watchers watchers)
    : open_(std::move(open)),
      states_to_repay_(states_to_repay),
      options_(options),
      watchers_(std::move(watchers)) {
  if (options.required) queue_ = std::make_unique<DeviceQueue>(open_(), options_, watchers_);
}

DeviceQueue* SharedDevice::note_work(double states, Engine& cpu) {
  const auto enough = static_cast<double>(states_to_repay_);
  if ((states_ += static_cast<std::uint64_t>(std::min(states, enough))) < states_to_repay_) {
    return nullptr;
  }
  const Stopwatch opening;
  std::unique_lock lock(opening_, std::try_to_lock);
  if (!lock && states < enough) return nullptr;
  if (!lock) lock.lock();
  if (!queue_ && !absent_) open(cpu);
  Deadline::excuse(opening.seconds());
  return queue_.get();
}

void SharedDevice::open(Engine& cpu) {
  const auto warn = [&](const std::string& trouble) {
    watchers_.warning("the GPU is not used: " + trouble);
  };
  try {
    std::unique_ptr<Device> device = open_();
    if (!agrees_with_cpu(*device, cpu)) throw DeviceError("its results differ from the CPU's");
    queue_ = std::make_unique<DeviceQueue>(std::move(device), options_, watchers_);
  } catch (const NoDevice&) {
    // Most machines have no GPU, so that is not worth a warning.
  } catch (const DeviceFull&) {
    warn("it has too little memory free, or within the memory limit");
  } catch (const DeviceError& error) {
    warn(error.what());
  }
  absent_ = !queue_;
}

}  // namespace snakeg
