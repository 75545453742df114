// CPU threads in the place of a card: the same kernel bodies, with launches of their own.
#include <algorithm>
#include <atomic>
#include <cstring>
#include <numeric>

#include "cuda/device.hpp"
#include "cuda/device_room.hpp"
#include "cuda/grid_solve.hpp"
#include "cuda/thread_team.hpp"

namespace snakeg {
namespace {

/// A card's memory is not cleared either.
constexpr std::byte kGarbage{0xa5};

struct Release {
  DeviceRoom::Share share;
  void operator()(void* array) const {
    ::operator delete(array);
    share.give_back();
  }
};
template <class T>
using HostArray = std::unique_ptr<T, Release>;

template <class T>
HostArray<T> new_garbage(DeviceRoom& room, std::uint64_t count) {
  const DeviceRoom::Share share = room.take(count * sizeof(T));
  void* const array = ::operator new(share.bytes, std::nothrow);
  if (array == nullptr) {
    share.give_back();
    throw DeviceFull{};
  }
  std::memset(array, static_cast<int>(kGarbage), share.bytes);
  return HostArray<T>(static_cast<T*>(array), Release{share});
}

class ThreadTrack final : public Track {
 public:
  explicit ThreadTrack(Card& card) : card_(card) {}

  std::span<const BlockOutcome> run(const PackedGraphs& boards, BatchKind kind) override {
    kind.arena_bytes = std::min(kind.arena_bytes, track_share(card_.traits));
    if (!arena_ || arena_.get_deleter().share.bytes < kind.arena_bytes) {
      arena_.reset();
      arena_ = new_garbage<std::byte>(card_.room, kind.arena_bytes);
    }
    fast_.assign(card_.shape.fast_bytes.value_or(kind.fast_bytes), kGarbage);
    outcomes_.resize(boards.starts.size());
    BatchQueue queue{};
    const BatchView batch{
        .words = boards.words.data(),
        .starts = boards.starts.data(),
        .outcomes = outcomes_.data(),
        .boards = static_cast<std::uint32_t>(outcomes_.size()),
        .queue = &queue,
        .first_arena = {reinterpret_cast<Workspace::Grain*>(arena_.get()),
                        Workspace::grains_in(kind.arena_bytes)},
        .fast_grains = Workspace::grains_in(fast_.size()),
        .ticks = card_.shape.seconds ? card_.traits.ticks_in(*card_.shape.seconds) : kEndlessTicks};
    ++card_.launches;
    with_word_for(kind, [&]<class Word>(Word) {
      BlockState<Word> state;
      std::memset(&state, static_cast<int>(kGarbage), sizeof state);
      ThreadTeam::run(card_.shape.threads.value_or(1), [&](ThreadTeam& team) {
        solve_batch_part(team, state, batch, 0, fast_.data());
      });
    });
    return std::span(outcomes_).first(queue.drawn(outcomes_.size()));
  }

 private:
  Card& card_;
  std::vector<std::byte> fast_;
  HostArray<std::byte> arena_;
  std::vector<BlockOutcome> outcomes_;
};

class ThreadGrid {
 public:
  template <class T>
  using Array = HostArray<T>;

  explicit ThreadGrid(Card& card) : card_(card) {}

  template <class T>
  Array<T> allocate(std::uint64_t count) {
    return new_garbage<T>(card_.room, count);
  }

  template <class T>
  Array<T> upload(const T& value) {
    Array<T> copy = allocate<T>(1);
    std::construct_at(copy.get(), value);
    return copy;
  }
  template <class T>
  static T download(const T* from) {
    return *from;
  }

  template <class Step>
  std::uint64_t tally(std::uint32_t count, const Step& step) {
    std::atomic<std::uint64_t> total = 0;
    ++card_.launches;
    ThreadTeam::run(std::min<std::int64_t>(card_.shape.threads.value_or(1), count),
                    [&](const ThreadTeam& team) {
                      std::uint64_t own = 0;
                      for (std::uint64_t i = team.rank(); i < count; i += team.size())
                        own += step(i) ? 1 : 0;
                      total += own;
                    });
    return total;
  }
  template <class Step>
  void each(std::uint32_t count, const Step& step) {
    tally(count, [&](std::uint32_t i) {
      step(i);
      return false;
    });
  }

  static std::uint64_t sum(const std::uint32_t* values, std::uint32_t count) {
    return std::accumulate(values, values + count, std::uint64_t{0});
  }
  static void scan(std::uint32_t* values, std::uint32_t count) {
    std::exclusive_scan(values, values + count, values, std::uint32_t{0});
  }

 private:
  Card& card_;
};

class ThreadDevice final : public Device {
 public:
  ThreadDevice(const LaunchShape& shape, const DeviceTraits& traits) : card_{shape, traits} {}

  [[nodiscard]] const DeviceTraits& traits() const override { return card_.traits; }
  [[nodiscard]] std::uint64_t launches() const override { return card_.launches; }
  std::unique_ptr<Track> new_track() override { return std::make_unique<ThreadTrack>(card_); }

  Signature solve_whole(const FoldedGraph& folded, const LevelHook& hook) override {
    ThreadGrid grid(card_);
    return solve_on_grid(grid, folded, hook);
  }

 private:
  Card card_;
};

}  // namespace

std::unique_ptr<Device> open_thread_device(const LaunchShape& shape, std::uint64_t capacity,
                                           int tracks) {
  // A track solves its boards one by one, so small launches share the work out better.
  constexpr std::size_t kBoardsInLaunch = 256;
  constexpr double kNanosecondsPerSecond = 1e9;
  return std::make_unique<ThreadDevice>(
      shape, DeviceTraits{"CPU threads", capacity, kNanosecondsPerSecond, tracks, kBoardsInLaunch});
}

}  // namespace snakeg
