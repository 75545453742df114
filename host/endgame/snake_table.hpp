// A hash table from packed snakes to apples. It changes only by whole batches of gains, each shard
// on one thread, so its order does not depend on the threads.
#pragma once

#include <cstdlib>
#include <memory>
#include <span>
#include <vector>

#include "endgame/allowance.hpp"
#include "endgame/packed_snake.hpp"

namespace snakeg {

inline constexpr int kShards = 64;

/// Apples for snakes, on their way into a table.
class Gains {
 public:
  explicit Gains(const Packing& packing) : words_(packing.words()) { clear(); }

  /// `apples` must not be empty.
  void add(const PackedSnake& snake, VertexSet apples);
  /// For a snake that passed its apples straight on. It counts as work.
  void count_unstored() { ++unstored_; }
  void clear();
  [[nodiscard]] std::size_t work() const { return gains_.size() + unstored_ / 2; }
  [[nodiscard]] std::size_t size() const { return gains_.size(); }
  [[nodiscard]] std::size_t bytes() const { return gains_.capacity() * sizeof(Gain); }

 private:
  friend class SnakeTable;
  struct Gain {
    PackedSnake snake;
    VertexSet apples;
    std::uint32_t hash;
    int shard;
    /// The one before it for the same shard, or -1.
    std::int32_t earlier;
  };

  int words_;
  std::size_t unstored_ = 0;
  std::vector<Gain> gains_;
  std::array<std::int32_t, kShards> latest_, counts_;
};

class SnakeTable {
 public:
  SnakeTable(const Packing& packing, Allowance& allowance)
      : words_(packing.words()), allowance_(&allowance), holding_(allowance) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  /// None for a snake that is absent.
  [[nodiscard]] VertexSet apples_of(const PackedSnake& snake) const;

  /// Each snake has a slot, until the next merge. An empty slot has no apples.
  [[nodiscard]] std::size_t slots() const { return shard_slots_ * kShards; }
  [[nodiscard]] VertexSet apples_at(std::size_t slot) const { return record(slot)[kApples]; }
  [[nodiscard]] PackedSnake snake_at(std::size_t slot) const;

  /// With `queues`, a snake that gains an apple joins the queue, unless it is there already.
  void merge(std::span<const Gains> batch, bool queues);
  /// Takes up to this many slots off the queue, the latest first.
  void dequeue(std::size_t most, std::vector<std::size_t>& slots);

 private:
  /// From calloc, since the system then clears a large table page by page, and not in one long
  /// call.
  struct Free {
    void operator()(void* words) const { std::free(words); }
  };
  using Records = std::unique_ptr<std::uint64_t[], Free>;
  /// The words of a record.
  enum Word : std::uint8_t { kApples, kFree, kEnds, kLinks };

  [[nodiscard]] const std::uint64_t* record(std::size_t slot) const {
    return &records_[slot * (kLinks + words_)];
  }
  std::uint64_t* record(std::size_t slot) { return &records_[slot * (kLinks + words_)]; }
  [[nodiscard]] std::size_t home(int shard, std::uint32_t hash) const {
    return shard * shard_slots_ + (hash * shard_slots_ >> 32);
  }
  /// Where the snake is, or would go.
  [[nodiscard]] std::size_t find(const std::uint64_t* links, int shard, std::uint32_t hash) const;
  [[nodiscard]] bool has_room_for(std::size_t shard_size) const {
    return 5 * shard_size < 4 * shard_slots_;
  }
  void make_room(std::span<const Gains> batch);
  /// Tells whether the snake is new.
  bool take_in(const Gains::Gain& gain, std::vector<std::size_t>* queue);
  void gather_queued();
  void merge_shard(std::span<const Gains> batch, int shard, bool queues);

  int words_;
  Allowance* allowance_;
  Holding holding_;
  Records records_;
  std::size_t shard_slots_ = 0;
  std::size_t size_ = 0;
  std::array<std::size_t, kShards> shard_sizes_{};
  std::vector<std::size_t> queue_;
  std::array<std::vector<std::size_t>, kShards> newly_queued_;
};

}  // namespace snakeg
