// A job on its way to a device and back, and where its size places it.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "cuda/level.hpp"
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

inline double bytes_on_device(const Board& board, double states) {
  return with_mask_for(board.order, [&]<class Mask>(Mask) {
    return states * static_cast<double>(Level<Mask, std::uint32_t>::kBytesPerState);
  });
}

}  // namespace snakeg
