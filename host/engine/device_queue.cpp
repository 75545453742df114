#include "engine/device_queue.hpp"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <utility>

#include "cuda/device_state.hpp"
#include "engine/estimate.hpp"
#include "engine/launches.hpp"
#include "tuning/gpu.hpp"

namespace snakeg {
namespace {

std::size_t launch_weight(const DeviceTraits& traits, std::uint64_t host_memory) {
  return std::min<std::uint64_t>(
      traits.graphs_per_launch,
      std::max(host_memory / tuning::kBudgetBytesPerRequest, tuning::kLeastRequestsPerLaunch));
}

}  // namespace

DeviceQueue::DeviceQueue(std::unique_ptr<Device> device, const QueueOptions& options,
                         Watchers watchers)
    : device_(std::move(device)),
      options_(options),
      watchers_(std::move(watchers)),
      launch_weight_(launch_weight(device_->traits(), options.host_memory)),
      batcher_(launch_weight_),
      most_weight_((device_->traits().streams + 1) * launch_weight_),
      launches_reported_(device_->launches()) {
  const DeviceTraits& traits = device_->traits();
  options_.arenas = {std::min(options.arenas.small, arena_bytes_per_stream(traits)),
                     std::min(options.arenas.large, arena_bytes_per_stream(traits))};
  try {
    for (int i = 0; i < traits.streams; ++i) {
      launchers_.emplace_back(
          [this, stream = streams_.emplace_back(device_->new_batch_stream()).get()] {
            run_launcher(*stream);
          });
    }
  } catch (const DeviceFull&) {
    stop();
    throw DeviceError("no GPU to use: the GPU's memory is full");
  } catch (...) {
    stop();
    throw;
  }
  watchers_.device({traits.name});
}

DeviceQueue::~DeviceQueue() { stop(); }

void DeviceQueue::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  launch_due_.notify_all();
  for (std::thread& launcher : launchers_) launcher.join();
}

Placement DeviceQueue::placement_for(const FoldedGraph& folded, double states) const {
  const double bytes = bytes_on_device(folded, states);
  if (2 * bytes <= static_cast<double>(options_.arenas.small)) return Placement::small_block;
  if (bytes <= static_cast<double>(options_.arenas.large)) return Placement::large_block;
  // Behind a long queue of whole-device solves, a thread is quicker by itself. In this way the
  // cores and the GPU share the work.
  if (!options_.required && states < tuning::kStatesInWholeLatency * wholes_waiting_)
    return Placement::host;
  const auto capacity = static_cast<double>(device_->traits().capacity);
  const bool fits =
      tuning::kGuessMargin * bytes <= capacity ||
      bytes_on_device(folded, estimate_states(folded, tuning::kCarefulSample).states) <= capacity;
  return fits ? Placement::whole_device : Placement::host;
}

void DeviceQueue::post(DeviceRequests requests) {
  std::unique_lock lock(mutex_);
  for (const auto& request : requests) {
    assert(request->placement < Placement::host);
    ++request->completions->in_flight;
    weight_ += batcher_.weight_of(*request);
  }
  dispatch(std::move(requests));
  wake_launcher();
  if (weight_ < most_weight_) return;
  const Stopwatch waiting;
  returned_.wait(lock, [&] { return weight_ < most_weight_; });
  Deadline::excuse(waiting.seconds());
}

DeviceRequests DeviceQueue::take(CompletionQueue& completions, bool wait) {
  if (!wait && !completions.has_returned) return {};
  std::unique_lock lock(mutex_);
  if (!completions.has_returned) {
    ++waiting_threads_;
    wake_launcher();
    returned_.wait_for(lock, tuning::kQueuePollInterval,
                       [&] { return completions.has_returned.load(); });
    --waiting_threads_;
  }
  completions.has_returned = false;
  return std::exchange(completions.returned, {});
}

void DeviceQueue::throw_if_failed() {
  const std::lock_guard lock(mutex_);
  if (fault_ && options_.required) throw DeviceError(*fault_);
}

void DeviceQueue::close(CompletionQueue& completions) {
  completions.closed = true;
  std::unique_lock lock(mutex_);
  if (completions.in_flight == 0) return;
  dispatch(batcher_.take_all(&completions));
  returned_.notify_all();
  returned_.wait(lock, [&] { return completions.in_flight == 0; });
}

LaunchBatcher::LaunchPolicy DeviceQueue::policy() const {
  // It is no use waiting for a full launch if a thread waits for an idle device, or if `post`
  // blocks.
  const bool idle_and_awaited = waiting_threads_ > 0 && running_batches_ == 0;
  return {!running_whole_, idle_and_awaited || weight_ >= most_weight_};
}

void DeviceQueue::wake_launcher() {
  if (batcher_.has_launch(policy())) launch_due_.notify_one();
}

/// Sends each request on to its next launch, or back to its thread. The lock must be held.
void DeviceQueue::dispatch(DeviceRequests requests) {
  for (std::unique_ptr<DeviceRequest>& request : requests) {
    CompletionQueue& completions = *request->completions;
    if (request->placement < Placement::host && !fault_ && !completions.closed) {
      batcher_.add(std::move(request));
      continue;
    }
    request->placement = std::max(request->placement, Placement::host);
    assert(completions.in_flight > 0 && weight_ >= batcher_.weight_of(*request));
    weight_ -= batcher_.weight_of(*request);
    --completions.in_flight;
    completions.returned.push_back(std::move(request));
    completions.has_returned = true;
  }
  wholes_waiting_ = batcher_.wholes();
}

void DeviceQueue::run_launcher(BatchStream& stream) {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    DeviceRequests requests = batcher_.take_launch(policy());
    if (requests.empty()) {
      launch_due_.wait_for(lock, tuning::kQueuePollInterval);
      continue;
    }
    const bool whole = requests.front()->placement == Placement::whole_device;
    assert(!whole || (!running_whole_ && requests.size() == 1));
    running_whole_ |= whole;
    wholes_waiting_ = batcher_.wholes();
    running_batches_ += whole ? 0 : 1;
    wake_launcher();
    lock.unlock();
    const std::optional<std::string> fault = run(stream, requests);
    const auto solved = static_cast<std::uint64_t>(std::ranges::count_if(
        requests, [](const auto& request) { return request->placement == Placement::solved; }));
    lock.lock();
    running_whole_ &= !whole;
    running_batches_ -= whole ? 0 : 1;

    if (fault && !fault_) {
      fault_ = fault;
      given_up_ = !options_.required;
      if (given_up_) watchers_.warning("the GPU failed, so the CPU does its work: " + *fault);
      dispatch(batcher_.take_all(nullptr));
    }
    const std::uint64_t launches = device_->launches();
    watchers_.device({device_->traits().name, solved, launches - launches_reported_});
    launches_reported_ = launches;
    dispatch(std::move(requests));
    returned_.notify_all();
  }
}

std::optional<std::string> DeviceQueue::run(BatchStream& stream, DeviceRequests& requests) {
  try {
    if (requests.front()->placement == Placement::whole_device) {
      run_whole(*device_, watchers_.level, *requests.front());
      return std::nullopt;
    }
    if (options_.required || repays_launch(requests)) {
      run_blocks(device_->traits(), stream, options_.arenas, requests);
      return std::nullopt;
    }
  } catch (const DeviceFull&) {
    std::call_once(warned_of_full_, [&] {
      watchers_.warning("the GPU's memory is full, so the CPU solves what does not fit");
    });
  } catch (const std::exception& error) {
    return error.what();
  }
  for (const auto& request : requests) request->placement = Placement::host;
  return std::nullopt;
}

}  // namespace snakeg
