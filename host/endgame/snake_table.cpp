#include "endgame/snake_table.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include "system/huge_pages.hpp"
#include "tuning/endgame.hpp"

namespace snakeg {
namespace {

/// The flags in a record's word kEnds, above the bytes of its head and tail.
static_assert(kCapacity<WideSet> <= 1 << 8);
constexpr std::uint64_t kRingFlag = 1 << 16;
constexpr std::uint64_t kQueuedFlag = 1 << 17;

static_assert(tuning::kMostLoadPercent < 100, "a probe must come to an empty slot");

struct Place {
  int shard;
  std::uint32_t hash;
};

Place place_of(const std::uint64_t* links, int words) {
  std::uint64_t hash = 0;
  for (int i = 0; i < words; ++i) {
    hash = (hash ^ links[i]) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  hash *= 0xd6e8feb86659fd93;
  // The top bits choose the shard, and the next 32 the slot.
  return {static_cast<int>(hash >> (64 - tuning::kShardBits)),
          static_cast<std::uint32_t>(hash >> (32 - tuning::kShardBits))};
}

std::uint64_t* zeroed_words(std::size_t words) {
  void* start = std::calloc(words, sizeof(std::uint64_t));
  if (start == nullptr) throw std::bad_alloc();
  prefer_huge_pages(start, words * sizeof(std::uint64_t));
  return static_cast<std::uint64_t*>(start);
}

}  // namespace

template <class Set>
void UpdateBuffer<Set>::add(const PackedSnake<Set>& snake, Set apples) {
  assert(apples != 0);
  const auto [shard, hash] = place_of(snake.links.data(), words_);
  const auto own = static_cast<std::int32_t>(updates_.size());
  updates_.push_back({snake, apples, hash, shard, std::exchange(latest_[shard], own)});
  ++counts_[shard];
}

template <class Set>
void UpdateBuffer<Set>::clear() {
  updates_.clear();
  unstored_ = 0;
  latest_.fill(-1);
  counts_.fill(0);
}

template <class Set>
std::size_t SnakeTable<Set>::find(const std::uint64_t* links, int shard, std::uint32_t hash) const {
  const std::size_t end = (shard + 1) * shard_slots_;
  for (std::size_t slot = home(shard, hash);;) {
    const std::uint64_t* words = record(slot);
    std::uint64_t difference = 0;
    for (int i = 0; i < words_; ++i) difference |= words[kLinks + i] ^ links[i];
    if (difference == 0 || set_at(words + kApples) == 0) return slot;
    if (++slot == end) slot -= shard_slots_;
  }
}

template <class Set>
Set SnakeTable<Set>::apples_of(const PackedSnake<Set>& snake) const {
  if (empty()) return 0;
  const auto [shard, hash] = place_of(snake.links.data(), words_);
  return apples_at(find(snake.links.data(), shard, hash));
}

template <class Set>
PackedSnake<Set> SnakeTable<Set>::snake_at(std::size_t slot) const {
  const std::uint64_t* words = record(slot);
  PackedSnake<Set> snake{.free = set_at(words + kFree),
                         .head = static_cast<std::uint8_t>(words[kEnds]),
                         .tail = static_cast<std::uint8_t>(words[kEnds] >> 8),
                         .is_ring = (words[kEnds] & kRingFlag) != 0};
  for (int i = 0; i < words_; ++i) snake.links[i] = words[kLinks + i];
  return snake;
}

template <class Set>
void SnakeTable<Set>::grow_for(std::span<const UpdateBuffer<Set>> batch) {
  std::array<std::size_t, kShards> sizes = shard_sizes_;
  for (const UpdateBuffer<Set>& updates : batch) {
    for (int shard = 0; shard < kShards; ++shard) sizes[shard] += updates.counts_[shard];
  }
  const std::size_t fullest = std::ranges::max(sizes);
  if (can_hold(fullest)) return;

  MemoryReservation old_reservation(*allowance_);
  std::swap(old_reservation, reservation_);
  const Records old = std::move(records_);
  const std::size_t old_slots =
      std::exchange(shard_slots_, 100 * fullest / tuning::kLoadPercentAfterGrowth + 1);
  // One more word for each slot is reserved for the queue.
  reservation_.set(slots() * (kLinks + words_ + 1) * sizeof(std::uint64_t));
  records_.reset(zeroed_words(slots() * (kLinks + words_)));
  queue_.clear();
  allowance_->share(kShards, size_ >= tuning::kUpdatesWorthSharing, [&](int shard) {
    allowance_->deadline().check();
    for (std::size_t i = 0; i < old_slots; ++i) {
      const std::uint64_t* words = &old[(shard * old_slots + i) * (kLinks + words_)];
      if (set_at(words + kApples) == 0) continue;
      const std::size_t slot = find(words + kLinks, shard, place_of(words + kLinks, words_).hash);
      std::copy_n(words, kLinks + words_, record(slot));
      if ((words[kEnds] & kQueuedFlag) != 0) newly_queued_[shard].push_back(slot);
    }
  });
  gather_queued();
}

template <class Set>
bool SnakeTable<Set>::apply_update(const Update& update, std::vector<std::size_t>* queue) {
  const PackedSnake<Set>& snake = update.snake;
  const std::size_t slot = find(snake.links.data(), update.shard, update.hash);
  std::uint64_t* words = record(slot);
  if ((update.apples & ~set_at(words + kApples)) == 0) return false;
  const bool is_new = set_at(words + kApples) == 0;
  if (is_new) {
    put_set(words + kFree, snake.free);
    words[kEnds] = snake.head | snake.tail << 8 | (snake.is_ring ? kRingFlag : 0);
    for (int i = 0; i < words_; ++i) words[kLinks + i] = snake.links[i];
  }
  put_set(words + kApples, set_at(words + kApples) | update.apples);
  if (queue != nullptr && (words[kEnds] & kQueuedFlag) == 0) {
    words[kEnds] |= kQueuedFlag;
    queue->push_back(slot);
  }
  return is_new;
}

template <class Set>
void SnakeTable<Set>::merge_shard(std::span<const UpdateBuffer<Set>> batch, int shard,
                                  bool queues) {
  const auto each_update = [&](const auto& visit) {
    for (const UpdateBuffer<Set>& updates : batch) {
      for (int i = updates.latest_[shard]; i >= 0; i = updates.updates_[i].earlier) {
        visit(updates.updates_[i]);
      }
    }
  };
  each_update([&](const Update& update) { __builtin_prefetch(record(home(shard, update.hash))); });
  std::size_t added = 0;
  each_update([&](const Update& update) {
    added += apply_update(update, queues ? &newly_queued_[shard] : nullptr) ? 1 : 0;
  });
  shard_sizes_[shard] += added;
  assert(shard_sizes_[shard] < shard_slots_);
}

template <class Set>
void SnakeTable<Set>::merge(std::span<const UpdateBuffer<Set>> batch, bool queues) {
  std::size_t total = 0;
  for (const UpdateBuffer<Set>& updates : batch) total += updates.size();
  if (total >= tuning::kUpdatesWorthSharing) {
    grow_for(batch);
    allowance_->share(kShards, true, [&](int shard) { merge_shard(batch, shard, queues); });
    size_ = std::reduce(shard_sizes_.begin(), shard_sizes_.end());
    gather_queued();
    return;
  }
  for (const UpdateBuffer<Set>& updates : batch) {
    for (const Update& update : updates.updates_) {
      if (!can_hold(shard_sizes_[update.shard] + updates.counts_[update.shard])) grow_for(batch);
      __builtin_prefetch(record(home(update.shard, update.hash)));
    }
    for (const Update& update : updates.updates_) {
      if (!apply_update(update, queues ? &queue_ : nullptr)) continue;
      ++shard_sizes_[update.shard];
      ++size_;
    }
  }
}

template <class Set>
void SnakeTable<Set>::gather_queued() {
  for (std::vector<std::size_t>& queued : newly_queued_) {
    queue_.insert(queue_.end(), queued.begin(), queued.end());
    queued.clear();
  }
}

template <class Set>
void SnakeTable<Set>::dequeue(std::size_t most, std::vector<std::size_t>& slots) {
  for (slots.clear(); slots.size() < most && !queue_.empty(); queue_.pop_back()) {
    slots.push_back(queue_.back());
    record(slots.back())[kEnds] &= ~kQueuedFlag;
  }
}

template class UpdateBuffer<VertexSet>;
template class UpdateBuffer<WideSet>;
template class SnakeTable<VertexSet>;
template class SnakeTable<WideSet>;

}  // namespace snakeg
