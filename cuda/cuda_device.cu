// A card as a Device: launches and copies. The tests build this file a second time, with a C++
// compiler, against the stand-in for the runtime in tests/stand_in.
#include <algorithm>
#include <atomic>
#include <string>

#include "cuda/batch_kernel.cuh"
#include "cuda/cuda_grid.cuh"
#include "cuda/device.hpp"
#include "cuda/grid_solve.hpp"
#include "cuda/runtime.cuh"

namespace snakeg {
namespace {

int card_attribute(cudaDeviceAttr attribute) {
  int value = 0;
  check(cudaDeviceGetAttribute(&value, attribute, 0), "reading the card's properties");
  return value;
}

DeviceTraits read_traits(std::uint64_t most_bytes) {
  // One track packs and copies while the next runs, and the last blocks of a third run out.
  constexpr int kTracks = 3;
  // Several times the blocks that a processor keeps resident, so that its last ones matter little.
  constexpr std::size_t kBoardsPerProcessor = 64;
  constexpr std::size_t kLeastBoards = 2048;
  cudaDeviceProp card{};
  check(cudaGetDeviceProperties(&card, 0), "reading the card's properties");
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "reading the card's memory");
  return {card.name, std::min<std::uint64_t>(free, most_bytes),
          1e3 * card_attribute(cudaDevAttrClockRate), kTracks,
          std::max(kBoardsPerProcessor * card.multiProcessorCount, kLeastBoards)};
}

class CudaTrack final : public Track {
 public:
  explicit CudaTrack(Card& card) : card_(card) {}
  CudaTrack(const CudaTrack&) = delete;
  CudaTrack& operator=(const CudaTrack&) = delete;
  ~CudaTrack() override { cudaStreamSynchronize(stream_.get()); }

  std::span<const BlockOutcome> run(const PackedBoards& boards, BatchKind kind) override {
    // A run that threw may have left copies in flight, which still read the buffers.
    check(cudaStreamSynchronize(stream_.get()), "running a batch");
    if (!queue_) queue_ = new_device_array<std::uint32_t>(1);
    words_.resize(boards.words.size());
    starts_.resize(boards.starts.size());
    outcomes_.resize(boards.starts.size());
    std::copy(boards.words.begin(), boards.words.end(), words_.host().begin());
    std::copy(boards.starts.begin(), boards.starts.end(), starts_.host().begin());
    with_types_for(kind, [&](auto mask, auto index) {
      enqueue(solve_batch<decltype(mask), decltype(index)>, kind.arena_bytes);
    });
    check(cudaEventSynchronize(done_.get()), "running a batch");
    return outcomes_.host();
  }

 private:
  using Kernel = void (*)(BatchView);

  void enqueue(Kernel kernel, std::size_t arena_bytes) {
    const std::size_t share = track_share(card_.traits);
    if (share == 0) throw DeviceFull{};
    arena_bytes = std::min(arena_bytes, share);
    const std::size_t boards = starts_.host().size();
    const std::size_t blocks =
        make_arenas(std::min({resident_blocks(kernel), boards, share / arena_bytes}), arena_bytes);
    const BatchView view{
        words_.device(), starts_.device(), outcomes_.device(), static_cast<std::uint32_t>(boards),
        queue_.get(),    arenas_.get(),    arena_bytes,        card_.shape.fast_bytes};
    cudaStream_t stream = stream_.get();
    words_.send(stream);
    starts_.send(stream);
    check(cudaMemsetAsync(view.queue, 0, sizeof *view.queue, stream), "clearing the queue");
    launch(kernel, static_cast<unsigned>(blocks), card_.shape.threads, view.fast_bytes, stream,
           view);
    ++card_.launches;
    outcomes_.fetch(stream);
    check(cudaEventRecord(done_.get(), stream), "recording an event");
  }

  [[nodiscard]] std::size_t resident_blocks(Kernel kernel) const {
    const LaunchShape& shape = card_.shape;
    // More than 48 KB of shared memory must be asked for.
    check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                               static_cast<int>(shape.fast_bytes)),
          "asking for shared memory");
    int per_processor = 0;
    check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&per_processor, kernel, shape.threads,
                                                        shape.fast_bytes),
          "finding the occupancy");
    return std::max(per_processor, 1) * processors_;
  }

  /// Gives the blocks that got one: on a card that others have filled, fewer than were wanted.
  std::size_t make_arenas(std::size_t blocks, std::size_t arena_bytes) {
    for (; blocks > 0; blocks /= 2) {
      if (arenas_ && arenas_.get_deleter().share.bytes >= blocks * arena_bytes) return blocks;
      arenas_.reset();
      try {
        arenas_ = new_device_array<std::byte>(blocks * arena_bytes, &card_.room);
        return blocks;
      } catch (const DeviceFull&) {
        continue;
      }
    }
    throw DeviceFull{};
  }

  Card& card_;
  int processors_ = card_attribute(cudaDevAttrMultiProcessorCount);
  Stream stream_ = new_stream();
  Event done_ = new_event();
  Mirror<std::uint64_t> words_;
  Mirror<std::uint32_t> starts_;
  Mirror<BlockOutcome> outcomes_;
  DeviceArray<std::uint32_t> queue_;
  DeviceArray<std::byte> arenas_;
};

class CudaDevice final : public Device {
 public:
  CudaDevice(const LaunchShape& shape, std::uint64_t most_bytes)
      : card_{shape, read_traits(most_bytes)} {}

  [[nodiscard]] const DeviceTraits& traits() const override { return card_.traits; }
  [[nodiscard]] std::uint64_t launches() const override { return card_.launches; }
  std::unique_ptr<Track> new_track() override { return std::make_unique<CudaTrack>(card_); }

  Signature solve_whole(const Board& board, const LevelHook& hook) override {
    CudaGrid grid(card_);
    return solve_on_grid(grid, board, hook);
  }

 private:
  Card card_;
};

}  // namespace

std::unique_ptr<Device> open_cuda_device(const LaunchShape& shape, std::uint64_t most_bytes) {
  if (shape.threads % LaunchShape::kWarp != 0 || shape.threads < LaunchShape::kWarp ||
      shape.threads > LaunchShape::kMaxThreads) {
    throw UsageError("a block must have whole warps, and at most " +
                     std::to_string(LaunchShape::kMaxThreads) + " threads");
  }
  int cards = 0;  // Without a driver the call fails and leaves this as it is.
  const cudaError_t status = cudaGetDeviceCount(&cards);
  if (status == cudaErrorInsufficientDriver) {
    throw NoDevice("no GPU to use: the NVIDIA driver is missing, or too old for this build");
  }
  if (status != cudaSuccess || cards == 0) {
    throw NoDevice(std::string("no GPU to use: ") + cudaGetErrorString(status));
  }
  try {
    // By default a thread that waits for a whole solve would spin.
    check(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync), "starting the card");
    return std::make_unique<CudaDevice>(shape, most_bytes);
  } catch (const DeviceFull&) {
    throw DeviceError("no GPU to use: the card's memory is full");
  }
}

bool built_with_cuda() { return true; }

}  // namespace snakeg
