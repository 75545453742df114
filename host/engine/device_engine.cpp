#include "engine/device_engine.hpp"

#include <utility>

#include "engine/estimate.hpp"

namespace snakeg {

DeviceEngine::DeviceEngine(SharedDevice& device, std::unique_ptr<Engine> cpu,
                           const Cancellation& cancellation)
    : device_(device),
      queue_(device.from_start()),
      cpu_(std::move(cpu)),
      cancellation_(cancellation) {}

DeviceEngine::~DeviceEngine() {
  if (queue_ == nullptr) return;
  for (Inbox* inbox : {&inbox_, &lone_inbox_}) queue_->close(*inbox);
}

/// Also gives a guess at the board's states. Only with enough of them is it a reason to open a
/// card.
std::pair<Placement, double> DeviceEngine::place(const FoldedGraph& folded, double least_to_open) {
  if (queue_ != nullptr ? queue_->given_up() : device_.absent()) return {Placement::host, 0};
  const double states = guess_states(folded);
  if (queue_ == nullptr && states >= least_to_open) queue_ = device_.after(states, *cpu_);
  return {queue_ != nullptr ? queue_->placement_for(folded, states) : Placement::host, states};
}

void DeviceEngine::solve(Job& job) {
  constexpr double kStatesToFillCard = 5e6;
  const auto [placement, states] = place(job.folded, kStatesToFillCard);
  if (placement != Placement::whole_device) return solve_on_host(job);

  job.limit.reset();
  parcel_.emplace_back(new Ticket{job, {}, &lone_inbox_, states, Placement::whole_device});
  const Deadline unspent(job.seconds_left);
  post_parcel();
  Tickets back;
  for (; back.empty(); back = queue_->take(lone_inbox_, true)) cancellation_.check();
  job = back.front()->job;
  // Only the time on the device counts, for this job and for the work that it is part of.
  if (job.seconds_left != kNoTimeLimit) Deadline::excuse(job.seconds_left - unspent.seconds_left());
  if (back.front()->placement == Placement::solved) return;
  queue_->check_sound();
  cpu_->solve(job);
}

bool DeviceEngine::start(Job& job, const Then& then) {
  const auto [placement, states] = place(job.folded, 0);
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
  const Tickets back = queue_->take(inbox_, wait);
  away_ -= back.size();
  // What was solved before a fault is sound, so it comes first.
  for (const auto& ticket : back) {
    if (ticket->placement == Placement::solved) ticket->then(ticket->job);
  }
  for (const auto& ticket : back) {
    if (ticket->placement == Placement::solved) continue;
    queue_->check_sound();
    solve_on_host(ticket->job);
    ticket->then(ticket->job);
  }
}

void DeviceEngine::post_parcel() {
  if (!parcel_.empty()) queue_->post(std::exchange(parcel_, {}));
}

void DeviceEngine::solve_on_host(Job& job) {
  post_parcel();  // The device need not wait for this.
  cpu_->solve(job);
}

}  // namespace snakeg
