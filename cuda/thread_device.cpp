// A Device made of CPU threads. It runs the same kernel bodies as a GPU, so that they can be tested
// and sanitized without one.
#include <algorithm>
#include <atomic>
#include <cstring>
#include <numeric>

#include "cuda/device.hpp"
#include "cuda/device_state.hpp"
#include "cuda/grid_solve.hpp"
#include "cuda/thread_team.hpp"
#include "tuning/gpu.hpp"

namespace snakeg {
namespace {

/// New memory is filled with this, so that a kernel that relies on zeros fails here as it would on
/// a GPU.
constexpr std::byte kGarbage{0xa5};

struct Release {
  DeviceBudget::Reservation reservation;
  void operator()(void* array) const {
    ::operator delete(array);
    reservation.give_back();
  }
};
template <class T>
using HostArray = std::unique_ptr<T, Release>;

template <class T>
HostArray<T> new_garbage(DeviceBudget& budget, std::uint64_t count) {
  const DeviceBudget::Reservation reservation = budget.take(count * sizeof(T));
  void* const array = ::operator new(reservation.bytes, std::nothrow);
  if (array == nullptr) {
    reservation.give_back();
    throw DeviceFull{};
  }
  std::memset(array, static_cast<int>(kGarbage), reservation.bytes);
  return HostArray<T>(static_cast<T*>(array), Release{reservation});
}

class ThreadBatchStream final : public BatchStream {
 public:
  explicit ThreadBatchStream(DeviceState& device) : device_(device) {}

  std::span<const BlockOutcome> run(const PackedGraphs& graphs, BatchKind kind) override {
    kind.arena_bytes = std::min(kind.arena_bytes, arena_bytes_per_stream(device_.traits));
    if (!arena_ || arena_.get_deleter().reservation.bytes < kind.arena_bytes) {
      arena_.reset();
      arena_ = new_garbage<std::byte>(device_.budget, kind.arena_bytes);
    }
    fast_.assign(device_.shape.fast_bytes.value_or(kind.fast_bytes), kGarbage);
    outcomes_.resize(graphs.starts.size());
    BatchQueue queue{};
    const std::uint64_t ticks =
        device_.shape.seconds ? device_.traits.ticks_in(*device_.shape.seconds) : kEndlessTicks;
    const BatchView batch =
        view_of_batch(graphs.words.data(), graphs.starts.data(), outcomes_, &queue,
                      {arena_.get(), kind.arena_bytes}, fast_.size(), ticks);
    ++device_.launches;
    with_word_for(kind, [&]<class Word>(Word) {
      BlockState<Word> state;
      std::memset(&state, static_cast<int>(kGarbage), sizeof state);
      ThreadTeam::run(device_.shape.threads.value_or(1), [&](ThreadTeam& team) {
        solve_batch_part(team, state, batch, 0, fast_.data());
      });
    });
    return std::span(outcomes_).first(queue.drawn(outcomes_.size()));
  }

 private:
  DeviceState& device_;
  std::vector<std::byte> fast_;
  HostArray<std::byte> arena_;
  std::vector<BlockOutcome> outcomes_;
};

class ThreadGrid {
 public:
  template <class T>
  using Array = HostArray<T>;

  explicit ThreadGrid(DeviceState& device) : device_(device) {}

  template <class T>
  Array<T> allocate(std::uint64_t count) {
    return new_garbage<T>(device_.budget, count);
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
    ++device_.launches;
    ThreadTeam::run(std::min<std::int64_t>(device_.shape.threads.value_or(1), count),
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
  DeviceState& device_;
};

class ThreadDevice final : public Device {
 public:
  ThreadDevice(const LaunchShape& shape, const DeviceTraits& traits) : device_{shape, traits} {}

  [[nodiscard]] const DeviceTraits& traits() const override { return device_.traits; }
  [[nodiscard]] std::uint64_t launches() const override { return device_.launches; }
  std::unique_ptr<BatchStream> new_batch_stream() override {
    return std::make_unique<ThreadBatchStream>(device_);
  }

  Signature solve_whole(const FoldedGraph& folded, const LevelHook& hook) override {
    ThreadGrid grid(device_);
    return solve_on_grid(grid, folded, hook);
  }

 private:
  DeviceState device_;
};

}  // namespace

std::unique_ptr<Device> open_thread_device(const LaunchShape& shape, std::uint64_t capacity,
                                           int streams) {
  constexpr double kNanosecondsPerSecond = 1e9;
  return std::make_unique<ThreadDevice>(
      shape, DeviceTraits{"CPU threads", capacity, kNanosecondsPerSecond, streams,
                          tuning::kGraphsPerLaunchOnThreads});
}

}  // namespace snakeg
