#include "engine/launches.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>
#include "tuning/gpu.hpp"

namespace snakeg {
namespace {

/// Twice the guess for the largest graph, as a power of two so that arenas are seldom made anew.
std::size_t arena_for(const DeviceRequest& largest, const ArenaSizes& arenas) {
  const std::size_t wanted = std::bit_ceil(
      static_cast<std::size_t>(2 * bytes_on_device(largest.job.folded, largest.states)));
  return largest.placement == Placement::small_block
             ? std::min(std::max(wanted, tuning::kLeastArenaBytes), arenas.small)
             : std::min(std::max(wanted, 2 * arenas.small), arenas.large);
}

Placement placement_after(const BlockOutcome& outcome, Placement tried) {
  if (outcome.end == BlockOutcome::End::solved) return Placement::solved;
  // A graph that was too slow for a launch would be no quicker in a larger arena.
  const bool larger_may_do =
      outcome.end == BlockOutcome::End::overflowed && tried == Placement::small_block;
  return larger_may_do ? Placement::large_block : Placement::whole_device;
}

}  // namespace

bool repays_launch(const DeviceRequests& requests) {
  double total = 0;
  double largest = 0;
  for (const auto& request : requests) {
    total += request->states;
    largest = std::max(largest, request->states);
  }
  // A launch lasts as long as one block needs for its largest graph.
  return total >= tuning::kBlocksToMatchCore * largest + tuning::kStatesInLaunchLatency;
}

void run_blocks(const DeviceTraits& traits, BatchStream& stream, const ArenaSizes& arenas,
                DeviceRequests& requests) {
  assert(!requests.empty());
  // The largest go first, so that no block starts a long graph when the others are nearly done.
  std::vector<std::pair<double, DeviceRequest*>> by_size;
  by_size.reserve(requests.size());
  for (const auto& request : requests) by_size.emplace_back(request->states, request.get());
  std::ranges::sort(by_size, std::greater{});
  PackedGraphs graphs;
  for (const auto& [states, request] : by_size) {
    graphs.add(request->job.folded, traits.ticks_in(request->job.seconds_left));
  }
  const DeviceRequest& largest = *by_size.front().second;
  BatchKind kind = kind_of(largest);
  kind.arena_bytes = arena_for(largest, arenas);

  auto next = by_size.begin();
  for (const BlockOutcome& outcome : stream.run(graphs, kind)) {
    DeviceRequest& request = *(next++)->second;
    assert(request.placement <= Placement::large_block);
    Job& job = request.job;
    if (outcome.ticks > traits.ticks_in(job.seconds_left)) job.limit = Reason::time_limit;
    job.seconds_left -= static_cast<double>(outcome.ticks) / traits.ticks_per_second;
    job.signature = outcome.signature;
    job.bytes = static_cast<double>(outcome.bytes);
    request.placement = job.limit ? Placement::solved : placement_after(outcome, request.placement);
  }
}

void run_whole(Device& device, const LevelWatcher& watcher, DeviceRequest& request) {
  Job& job = request.job;
  const Deadline deadline(job.seconds_left);
  // The queue runs one whole-device solve at a time, so all waiting that the device reports from
  // now on is this one's.
  auto excuse_waiting = [&device, excused = device.seconds_waited()]() mutable {
    const double waited = device.seconds_waited();
    Deadline::excuse(waited - std::exchange(excused, waited));
  };
  try {
    job.signature =
        device.solve_whole(job.folded, [&](int length, std::uint64_t states, bool building) {
          excuse_waiting();
          if (request.completions->closed) throw Cancelled();
          deadline.check();
          watcher({length, job.folded.goal, states, building});
        });
    job.bytes = bytes_on_device(job.folded, static_cast<double>(job.signature.states));
    request.placement = Placement::solved;
  } catch (const Undecided& met) {
    job.limit = met.result.limit;
    request.placement = Placement::solved;
  } catch (const DeviceFull&) {
    request.placement = Placement::host;
  } catch (const Cancelled&) {
    request.placement = Placement::host;
  }
  excuse_waiting();
  job.seconds_left = deadline.seconds_left();
}

}  // namespace snakeg
