#include "engine/device_engine.hpp"

#include <cassert>
#include <utility>

#include "engine/estimate.hpp"
#include "tuning/batches.hpp"
#include "tuning/gpu.hpp"

namespace snakeg {

DeviceEngine::DeviceEngine(SharedDevice& device, std::unique_ptr<Engine> cpu,
                           const Cancellation& cancellation)
    : device_(device),
      queue_(device.required_queue()),
      cpu_(std::move(cpu)),
      cancellation_(cancellation) {}

DeviceEngine::~DeviceEngine() {
  if (queue_ == nullptr) return;
  for (CompletionQueue* completions : {&completions_, &blocking_completions_})
    queue_->close(*completions);
}

/// Returns where the graph should go, and a guess at its states. It counts as a reason to open the
/// GPU only if that guess is at least `least_to_open`.
std::pair<Placement, double> DeviceEngine::place(const FoldedGraph& folded, double least_to_open) {
  if (queue_ != nullptr ? queue_->given_up() : device_.absent()) return {Placement::host, 0};
  const double states = guess_states(folded);
  if (queue_ == nullptr && states >= least_to_open) queue_ = device_.note_work(states, *cpu_);
  return {queue_ != nullptr ? queue_->placement_for(folded, states) : Placement::host, states};
}

void DeviceEngine::solve(Job& job) {
  const auto [placement, states] = place(job.folded, tuning::kStatesToFillGpu);
  if (placement != Placement::whole_device) return solve_on_host(job);

  job.limit.reset();
  unposted_.emplace_back(
      new DeviceRequest{job, {}, &blocking_completions_, states, Placement::whole_device});
  const Deadline unspent(job.seconds_left);
  post_requests();
  DeviceRequests back;
  for (; back.empty(); back = queue_->take(blocking_completions_, true)) cancellation_.check();
  assert(back.size() == 1);
  job = back.front()->job;
  // Only the time on the device counts, for this job and for the work that it is part of.
  if (job.seconds_left != kNoTimeLimit) Deadline::excuse(job.seconds_left - unspent.seconds_left());
  if (back.front()->placement == Placement::solved) return;
  queue_->throw_if_failed();
  cpu_->solve(job);
}

bool DeviceEngine::start(Job& job, const Then& then) {
  const auto [placement, states] = place(job.folded, 0);
  if (placement == Placement::host) {
    solve_on_host(job);
    return true;
  }
  job.limit.reset();
  unposted_.emplace_back(new DeviceRequest{job, then, &completions_, states, placement});
  ++in_flight_;
  if (unposted_.size() >= tuning::kGraphsPerCollect || placement == Placement::whole_device)
    post_requests();
  return false;
}

void DeviceEngine::run_callbacks(bool wait) {
  if (in_flight_ == 0) return;
  cancellation_.check();
  post_requests();
  const DeviceRequests back = queue_->take(completions_, wait);
  assert(back.size() <= in_flight_);
  in_flight_ -= back.size();
  // What was solved before a fault is valid, so it is delivered before the fault is thrown.
  for (const auto& request : back) {
    if (request->placement == Placement::solved) request->then(request->job);
  }
  for (const auto& request : back) {
    if (request->placement == Placement::solved) continue;
    queue_->throw_if_failed();
    solve_on_host(request->job);
    request->then(request->job);
  }
}

void DeviceEngine::post_requests() {
  if (!unposted_.empty()) queue_->post(std::exchange(unposted_, {}));
}

void DeviceEngine::solve_on_host(Job& job) {
  post_requests();  // This keeps the device busy meanwhile.
  cpu_->solve(job);
}

}  // namespace snakeg
