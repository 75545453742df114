#include "engine/launches.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace snakeg {
namespace {

/// Twice the guess for the largest board, as a power of two so that arenas are seldom made anew.
std::size_t arena_for(const Ticket& largest, const ArenaSizes& arenas) {
  constexpr std::size_t kLeast = 256 << 10;
  const std::size_t wanted = std::bit_ceil(
      static_cast<std::size_t>(2 * bytes_on_device(largest.job.folded, largest.states)));
  return largest.placement == Placement::small_block
             ? std::min(std::max(wanted, kLeast), arenas.small)
             : std::min(std::max(wanted, 2 * arenas.small), arenas.large);
}

Placement placement_after(const BlockOutcome& outcome, Placement tried) {
  if (outcome.end == BlockOutcome::End::solved) return Placement::solved;
  // A board that was too slow for a launch would be no quicker in a larger arena.
  const bool larger_may_do =
      outcome.end == BlockOutcome::End::overflowed && tried == Placement::small_block;
  return larger_may_do ? Placement::large_block : Placement::whole_device;
}

}  // namespace

bool repays_launch(const Tickets& tickets) {
  // A launch lasts as long as its largest board, and one block is slower than one core.
  constexpr double kBlocksToMatchCore = 8;
  constexpr double kStatesInLatency = 2e5;
  double total = 0;
  double largest = 0;
  for (const auto& ticket : tickets) {
    total += ticket->states;
    largest = std::max(largest, ticket->states);
  }
  return total >= kBlocksToMatchCore * largest + kStatesInLatency;
}

void run_blocks(const DeviceTraits& traits, Track& track, const ArenaSizes& arenas,
                Tickets& tickets) {
  // Largest first, so that no block starts a long graph while the others run dry.
  std::vector<std::pair<double, Ticket*>> by_size;
  by_size.reserve(tickets.size());
  for (const auto& ticket : tickets) by_size.emplace_back(ticket->states, ticket.get());
  std::ranges::sort(by_size, std::greater{});
  PackedGraphs boards;
  for (const auto& [states, ticket] : by_size) {
    boards.add(ticket->job.folded, traits.ticks_in(ticket->job.seconds_left));
  }
  const Ticket& largest = *by_size.front().second;
  BatchKind kind = kind_of(largest);
  kind.arena_bytes = arena_for(largest, arenas);

  auto next = by_size.begin();
  for (const BlockOutcome& outcome : track.run(boards, kind)) {
    Ticket& ticket = *(next++)->second;
    Job& job = ticket.job;
    if (outcome.ticks > traits.ticks_in(job.seconds_left)) job.limit = Reason::time_limit;
    job.seconds_left -= static_cast<double>(outcome.ticks) / traits.ticks_per_second;
    job.signature = outcome.signature;
    job.bytes = static_cast<double>(outcome.bytes);
    ticket.placement = job.limit ? Placement::solved : placement_after(outcome, ticket.placement);
  }
}

void run_whole(Device& device, const LevelWatcher& watcher, Ticket& ticket) {
  Job& job = ticket.job;
  const Deadline deadline(job.seconds_left);
  // The queue runs one whole solve at a time, so whatever the device adds is this one's waiting.
  auto excuse_waiting = [&device, excused = device.seconds_waited()]() mutable {
    const double waited = device.seconds_waited();
    Deadline::excuse(waited - std::exchange(excused, waited));
  };
  try {
    job.signature =
        device.solve_whole(job.folded, [&](int length, std::uint64_t states, bool building) {
          excuse_waiting();
          if (ticket.inbox->closed) throw Cancelled();
          deadline.check();
          watcher({length, job.folded.goal, states, building});
        });
    job.bytes = bytes_on_device(job.folded, static_cast<double>(job.signature.states));
    ticket.placement = Placement::solved;
  } catch (const Undecided& met) {
    job.limit = met.result.limit;
    ticket.placement = Placement::solved;
  } catch (const DeviceFull&) {
    ticket.placement = Placement::host;
  } catch (const Cancelled&) {
    ticket.placement = Placement::host;
  }
  excuse_waiting();
  job.seconds_left = deadline.seconds_left();
}

}  // namespace snakeg
