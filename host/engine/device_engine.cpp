#include "engine/device_engine.hpp"

#include <utility>

#include "engine/estimate.hpp"

namespace snakeg {

DeviceEngine::DeviceEngine(DeviceQueue& queue, std::unique_ptr<Engine> cpu,
                           const Cancellation& cancellation)
    : queue_(queue), cpu_(std::move(cpu)), cancellation_(cancellation) {}

DeviceEngine::~DeviceEngine() {
  for (Inbox* inbox : {&inbox_, &lone_inbox_}) queue_.close(*inbox);
}

void DeviceEngine::solve(Job& job) {
  if (queue_.given_up()) return cpu_->solve(job);
  const double states = guess_states(job.board);
  if (queue_.placement_for(job.board, states) != Placement::whole_device) return solve_on_host(job);

  job.limit.reset();
  parcel_.emplace_back(new Ticket{job, {}, &lone_inbox_, states, Placement::whole_device});
  const Deadline unspent(job.seconds_left);
  post_parcel();
  Tickets back;
  for (; back.empty(); back = queue_.take(lone_inbox_, true)) cancellation_.check();
  job = back.front()->job;
  // Only the time on the device counts, for this job and for the work that it is part of.
  if (job.seconds_left != kNoTimeLimit) Deadline::excuse(job.seconds_left - unspent.seconds_left());
  if (back.front()->placement == Placement::solved) return;
  queue_.check_sound();
  cpu_->solve(job);
}

bool DeviceEngine::start(Job& job, const Then& then) {
  const double states = guess_states(job.board);
  const Placement placement =
      queue_.given_up() ? Placement::host : queue_.placement_for(job.board, states);
  if (placement == Placement::host) {
    solve_on_host(job);
    return true;
  }
  job.limit.reset();
  parcel_.emplace_back(new Ticket{job, then, &inbox_, states, placement});
  ++away_;
  if (parcel_.size() >= kGraphsPerCollect || placement == Placement::whole_device) post_parcel();
  return false;
}

void DeviceEngine::take_up(bool wait) {
  if (away_ == 0) return;
  cancellation_.check();
  post_parcel();
  const Tickets back = queue_.take(inbox_, wait);
  away_ -= back.size();
  // What was solved before a fault is sound, so it comes first.
  for (const auto& ticket : back) {
    if (ticket->placement == Placement::solved) ticket->then(ticket->job);
  }
  for (const auto& ticket : back) {
    if (ticket->placement == Placement::solved) continue;
    queue_.check_sound();
    solve_on_host(ticket->job);
    ticket->then(ticket->job);
  }
}

void DeviceEngine::post_parcel() {
  if (!parcel_.empty()) queue_.post(std::exchange(parcel_, {}));
}

void DeviceEngine::solve_on_host(Job& job) {
  post_parcel();  // The device need not wait for this.
  cpu_->solve(job);
}

}  // namespace snakeg
