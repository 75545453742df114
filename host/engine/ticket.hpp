// A job on its way to a device and back, and where its size places it.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "cuda/device.hpp"
#include "engine/engine.hpp"

namespace snakeg {

/// A job that overflows one placement gets the next.
enum class Placement : std::uint8_t { small_block, large_block, whole_device, host, solved };

/// The most that a block's arena holds in each placement.
struct ArenaSizes {
  /// Enough for nearly every census graph to 12 vertices.
  std::size_t small = std::size_t{4} << 20;
  std::size_t large = std::size_t{32} << 20;
};

struct Inbox;

struct Ticket {
  Job job;
  Engine::Then then;
  Inbox* inbox;
  /// A guess. A wrong one costs only time.
  double states;
  Placement placement;
};
using Tickets = std::vector<std::unique_ptr<Ticket>>;

/// Where the tickets of one thread come back. The queue's mutex guards what is not atomic.
struct Inbox {
  Tickets returned;
  std::atomic<bool> has_mail = false;
  std::size_t away = 0;
  /// The thread no longer wants its tickets.
  std::atomic<bool> closed = false;
};

/// A fair bound: the snakes that are not stored pay for the masks and the children of the rest.
inline double bytes_on_device(const FoldedGraph& folded, double states) {
  return with_mask_for(folded.order, [&]<class Mask>(Mask) {
    return states * static_cast<double>(sizeof(WideWord<Mask>));
  });
}

/// The kernel and the size of block for a ticket that goes to a block. It names no arena.
inline BatchKind kind_of(const Ticket& ticket) {
  BatchKind kind{ticket.job.folded.order, ticket.placement == Placement::small_block};
  // The widest level's masks and open words take about as much as a word for every eighth state.
  const double wanted =
      ticket.states / 8 * with_word_for(kind, [](auto word) { return double{sizeof word}; });
  for (int size = 1; size < kBlockSizes && static_cast<double>(kind.fast_bytes) < wanted; ++size) {
    kind.fast_bytes *= 2;
  }
  return kind;
}

}  // namespace snakeg
