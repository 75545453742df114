// A hash table from packed snakes to sets of apples, with a queue of the snakes whose sets have
// grown.
//
// It uses open addressing with linear probing. A record has only as many words as the graph's
// snakes need, and an empty set of apples marks an empty slot. The table is cut into shards by the
// top bits of the hash, and a probe wraps round within its shard.
//
// The table changes only by whole batches. Threads first write their updates into buffers of their
// own, while the table is only read. Then each shard takes its updates from all buffers, in a fixed
// order and on one thread. So no lock is needed, and the slots and the queue do not depend on the
// number of threads.
#pragma once

#include <cstdlib>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "endgame/allowance.hpp"
#include "endgame/packed_snake.hpp"
#include "tuning/endgame.hpp"

namespace snakeg {

inline constexpr int kShards = 1 << tuning::kShardBits;

/// The updates from one part of a batch. Each adds some apples to a snake. Those for one shard are
/// chained, so that its thread need not scan the others.
template <class Set>
class UpdateBuffer {
 public:
  explicit UpdateBuffer(const Packing<Set>& packing) : words_(packing.words()) { clear(); }

  /// `apples` must not be empty.
  void add(const PackedSnake<Set>& snake, Set apples);
  /// Counts the work for a snake that passed its apples on without being stored, which is about
  /// half of an update.
  void count_unstored() { ++unstored_; }
  void clear();
  [[nodiscard]] std::size_t work() const { return updates_.size() + unstored_ / 2; }
  [[nodiscard]] std::size_t size() const { return updates_.size(); }
  [[nodiscard]] std::size_t bytes() const { return updates_.capacity() * sizeof(Update); }

 private:
  template <class>
  friend class SnakeTable;
  struct Update {
    PackedSnake<Set> snake;
    Set apples;
    std::uint32_t hash;
    int shard;
    /// The index of the update before it for the same shard, or -1.
    std::int32_t earlier;
  };

  int words_;
  std::size_t unstored_ = 0;
  std::vector<Update> updates_;
  /// For each shard, the index of its last update, and the number of its updates.
  std::array<std::int32_t, kShards> latest_, counts_;
};

template <class Set>
class SnakeTable {
 public:
  SnakeTable(const Packing<Set>& packing, Allowance& allowance)
      : words_(packing.words()), allowance_(&allowance), reservation_(allowance) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  /// The set is empty for a snake that is absent.
  [[nodiscard]] Set apples_of(const PackedSnake<Set>& snake) const;

  /// Each snake has a slot, until the next merge. An empty slot has no apples.
  [[nodiscard]] std::size_t slots() const { return shard_slots_ * kShards; }
  [[nodiscard]] Set apples_at(std::size_t slot) const { return set_at(record(slot) + kApples); }
  [[nodiscard]] PackedSnake<Set> snake_at(std::size_t slot) const;

  /// Applies a batch of updates. With `queues`, a snake that gains an apple joins the queue, unless
  /// it is there already.
  void merge(std::span<const UpdateBuffer<Set>> batch, bool queues);
  /// Takes up to this many slots off the queue, the latest first.
  void dequeue(std::size_t most, std::vector<std::size_t>& slots);

 private:
  /// The records come from calloc, since the system then clears a large table page by page, and not
  /// in one long call.
  struct Free {
    void operator()(void* words) const { std::free(words); }
  };
  using Records = std::unique_ptr<std::uint64_t[], Free>;
  /// The words of a record. kEnds holds the head, the tail and the flags, and the links fill the
  /// rest.
  static constexpr int kSetWords = kCapacity<Set> / 64;
  static constexpr int kApples = 0, kFree = kSetWords, kEnds = 2 * kSetWords, kLinks = kEnds + 1;
  using Update = typename UpdateBuffer<Set>::Update;

  static Set set_at(const std::uint64_t* words) {
    Set set;
    std::memcpy(&set, words, sizeof set);
    return set;
  }
  static void put_set(std::uint64_t* words, Set set) { std::memcpy(words, &set, sizeof set); }

  [[nodiscard]] const std::uint64_t* record(std::size_t slot) const {
    return &records_[slot * (kLinks + words_)];
  }
  std::uint64_t* record(std::size_t slot) { return &records_[slot * (kLinks + words_)]; }
  [[nodiscard]] std::size_t home(int shard, std::uint32_t hash) const {
    return shard * shard_slots_ + (hash * shard_slots_ >> 32);
  }
  /// Where the snake is, or would go.
  [[nodiscard]] std::size_t find(const std::uint64_t* links, int shard, std::uint32_t hash) const;
  [[nodiscard]] bool can_hold(std::size_t shard_size) const {
    return 100 * shard_size < tuning::kMostLoadPercent * shard_slots_;
  }
  /// Rehashes into a larger table, unless every shard can hold the batch even if all its snakes are
  /// new.
  void grow_for(std::span<const UpdateBuffer<Set>> batch);
  /// Tells whether the snake is new.
  bool apply_update(const Update& update, std::vector<std::size_t>* queue);
  void gather_queued();
  void merge_shard(std::span<const UpdateBuffer<Set>> batch, int shard, bool queues);

  int words_;
  Allowance* allowance_;
  MemoryReservation reservation_;
  Records records_;
  std::size_t shard_slots_ = 0;
  std::size_t size_ = 0;
  std::array<std::size_t, kShards> shard_sizes_{};
  std::vector<std::size_t> queue_;
  std::array<std::vector<std::size_t>, kShards> newly_queued_;
};

}  // namespace snakeg
