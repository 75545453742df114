#include "engine/gathering.hpp"

#include <algorithm>
#include <utility>

namespace snakeg {

std::size_t Gathering::weight_of(const Ticket& ticket) const {
  // This keeps a launch to a fraction of a second, and bounds how far the host reads ahead.
  constexpr double kStatesPerWeight = 250'000;
  return static_cast<std::size_t>(
      std::clamp(ticket.states / kStatesPerWeight, 1.0, static_cast<double>(launch_)));
}

void Gathering::add(std::unique_ptr<Ticket> ticket) {
  const std::size_t width =
      with_mask_for(ticket->job.board.order, [](auto mask) { return sizeof mask / 4; });
  Bin& bin = bins_[ticket->placement == Placement::whole_device
                       ? kWhole
                       : 2 * width + (ticket->placement == Placement::large_block ? 1 : 0)];
  if (bin.tickets.empty()) {
    bin.age = {};
    bin.passed_over = 0;
  }
  bin.weight += weight_of(*ticket);
  bin.tickets.push_back(std::move(ticket));
}

std::size_t Gathering::due(Occasion occasion) const {
  // Rows and checkpoints wait for the last of their graphs, so a rare kind must not wait for ever.
  constexpr int kMostPassedOver = 16;
  constexpr double kMostSeconds = 1;
  std::size_t heaviest = 0;
  std::size_t stale = kNone;
  for (std::size_t i = 0; i < kWhole; ++i) {
    if (bins_[i].tickets.empty()) continue;
    if (bins_[i].passed_over >= kMostPassedOver) return i;
    if (bins_[i].age.seconds() >= kMostSeconds) stale = i;
    if (bins_[i].weight > bins_[heaviest].weight) heaviest = i;
  }
  if (occasion.whole_may_run && !bins_[kWhole].tickets.empty()) return kWhole;
  return bins_[heaviest].weight >= (occasion.hurry ? 1 : launch_) ? heaviest : stale;
}

Tickets Gathering::take_launch(Occasion occasion) {
  const std::size_t chosen = due(occasion);
  Tickets tickets;
  if (chosen == kNone) return tickets;
  for (Bin& bin : bins_) ++bin.passed_over;
  Bin& bin = bins_[chosen];
  // A launch may be half as large again, so that it leaves no small remainder.
  const std::size_t left = bin.weight > launch_ + launch_ / 2 ? bin.weight - launch_ : 0;
  do {
    bin.weight -= weight_of(*bin.tickets.front());
    tickets.push_back(std::move(bin.tickets.front()));
    bin.tickets.pop_front();
  } while (chosen != kWhole && bin.weight > left);
  bin.age = {};
  bin.passed_over = 0;
  return tickets;
}

Tickets Gathering::take_all(const Inbox* inbox) {
  Tickets tickets;
  for (Bin& bin : bins_) {
    for (std::unique_ptr<Ticket>& ticket : bin.tickets) {
      if (inbox != nullptr && ticket->inbox != inbox) continue;
      bin.weight -= weight_of(*ticket);
      tickets.push_back(std::move(ticket));
    }
    std::erase(bin.tickets, nullptr);
  }
  return tickets;
}

}  // namespace snakeg
