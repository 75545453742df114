// Puts the results of numbered pieces of work back in order, in bounded memory.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <utility>

namespace snakeg {

template <class Piece>
class InOrder {
 public:
  /// `deliver` is called for tickets 0, 1, 2 and so on, by one thread at a time.
  explicit InOrder(std::function<void(Piece&)> deliver) : deliver_(std::move(deliver)) {}

  /// `bytes` is roughly the memory that the piece holds.
  void put(std::uint64_t ticket, Piece piece, std::size_t bytes) {
    std::unique_lock lock(mutex_);
    constexpr std::size_t kOverhead = 256;
    waiting_bytes_ += bytes + kOverhead;
    waiting_.emplace(ticket, Held{std::move(piece), bytes + kOverhead});
    // While one thread delivers, `next_` names a piece that has left the map, so others pass by.
    while (auto due = waiting_.extract(next_)) {
      lock.unlock();
      deliver_(due.mapped().piece);
      lock.lock();
      waiting_bytes_ -= due.mapped().bytes;
      ++next_;
    }
  }

  /// Whether all pieces before this one are delivered.
  [[nodiscard]] bool is_next(std::uint64_t ticket) {
    const std::lock_guard lock(mutex_);
    return next_ == ticket;
  }

  /// False while so much waits behind a slow piece that no new ticket should be drawn.
  [[nodiscard]] bool has_room() const { return waiting_bytes_ < kMostWaitingBytes; }

 private:
  static constexpr std::size_t kMostWaitingBytes = std::size_t{16} << 20;
  struct Held {
    Piece piece;
    std::size_t bytes;
  };

  std::function<void(Piece&)> deliver_;
  std::mutex mutex_;
  std::map<std::uint64_t, Held> waiting_;
  std::uint64_t next_ = 0;
  std::atomic<std::size_t> waiting_bytes_ = 0;
};

}  // namespace snakeg
