// The launches of the batch kernel on one stream, with their copies and arenas.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <shared_mutex>
#include <span>

#include "cuda/batch_kernel.cuh"
#include "cuda/device.hpp"
#include "cuda/device_memory.cuh"
#include "cuda/runtime.cuh"
#include "cuda/turns.hpp"

namespace snakeg {

class CudaTrack final : public Track {
 public:
  CudaTrack(Card& card, MemoryPool& pool, Turns& turns) : card_(card), pool_(pool), turns_(turns) {}
  CudaTrack(const CudaTrack&) = delete;
  CudaTrack& operator=(const CudaTrack&) = delete;
  ~CudaTrack() override { cudaStreamSynchronize(stream_.get()); }

  std::span<const BlockOutcome> run(const PackedGraphs& boards, BatchKind kind) override {
    const OnOurGpu on_our_gpu;
    const std::shared_lock turn(turns_);
    // A run that threw may have left copies in flight, which still read the buffers.
    check(cudaStreamSynchronize(stream_.get()), "running a batch");
    queue_.resize(1, pool_, stream_.get());
    words_.resize(boards.words.size(), pool_, stream_.get());
    starts_.resize(boards.starts.size(), pool_, stream_.get());
    outcomes_.resize(boards.starts.size(), pool_, stream_.get());
    std::copy(boards.words.begin(), boards.words.end(), words_.host().begin());
    std::copy(boards.starts.begin(), boards.starts.end(), starts_.host().begin());
    queue_.host().front() = {};
    with_word_for(kind, [&](auto word) { enqueue(solve_batch<decltype(word)>, kind); });
    check(cudaEventSynchronize(done_.get()), "running a batch");
    return outcomes_.host().first(queue_.host().front().drawn(boards.starts.size()));
  }

 private:
  using Kernel = void (*)(BatchView);

  /// A display's watchdog ends a launch after a few seconds, and a cancelled run waits for it.
  static constexpr double kLaunchSeconds = 0.5;

  void enqueue(Kernel kernel, const BatchKind& kind) {
    const std::size_t share = track_share(card_.traits);
    if (share == 0) throw DeviceFull{};
    const std::size_t arena_bytes = std::min(kind.arena_bytes, share);
    const std::size_t boards = starts_.host().size();
    const BlockShape shape = block_shape(card_.shape, prepare(kernel), kind.fast_bytes, boards);
    const std::size_t blocks = make_arenas(
        std::min({resident_blocks(kernel, shape), boards, share / arena_bytes}), arena_bytes);
    const BatchView view{
        .words = words_.device(),
        .starts = starts_.device(),
        .outcomes = outcomes_.device(),
        .boards = static_cast<std::uint32_t>(boards),
        .queue = queue_.device(),
        .first_arena = {reinterpret_cast<Workspace::Grain*>(arenas_.get()),
                        Workspace::grains_in(arena_bytes)},
        .fast_grains = Workspace::grains_in(shape.fast_bytes),
        .ticks = card_.traits.ticks_in(card_.shape.seconds.value_or(kLaunchSeconds))};
    cudaStream_t stream = stream_.get();
    words_.send(stream);
    starts_.send(stream);
    queue_.send(stream);
    launch(kernel, static_cast<unsigned>(blocks), shape.threads, shape.fast_bytes, stream, view);
    ++card_.launches;
    outcomes_.fetch(stream);
    queue_.fetch(stream);
    check(cudaEventRecord(done_.get(), stream), "recording an event");
  }

  /// Lets a kernel have all the shared memory that a block can. The limit is the kernel's and not
  /// the launch's, so a smaller one could undercut a launch on another track.
  [[nodiscard]] Multiprocessors prepare(Kernel kernel) const {
    cudaFuncAttributes attributes{};
    check(cudaFuncGetAttributes(&attributes, kernel), "loading the kernels");
    const std::size_t most = gpu_.sharedMemPerBlockOptin - attributes.sharedSizeBytes;
    check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                               static_cast<int>(most)),
          "asking for shared memory");
    return {gpu_.multiProcessorCount, gpu_.sharedMemPerMultiprocessor,
            attributes.sharedSizeBytes + gpu_.reservedSharedMemPerBlock, most};
  }

  [[nodiscard]] std::size_t resident_blocks(Kernel kernel, BlockShape shape) const {
    int per_processor = 0;
    check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&per_processor, kernel, shape.threads,
                                                        shape.fast_bytes),
          "finding the occupancy");
    return static_cast<std::size_t>(std::max(per_processor, 1)) * gpu_.multiProcessorCount;
  }

  /// Gives the blocks that got one: on a GPU that others have filled, fewer than were wanted.
  std::size_t make_arenas(std::size_t blocks, std::size_t arena_bytes) {
    for (; blocks > 0; blocks /= 2) {
      if (arenas_ && arenas_.get_deleter().share.bytes >= blocks * arena_bytes) return blocks;
      arenas_.reset();
      pool_.give_back(stream_.get());
      try {
        arenas_ = pool_.allocate<std::byte>(blocks * arena_bytes, stream_.get(), &card_.room);
        return blocks;
      } catch (const DeviceFull&) {
        continue;
      }
    }
    throw DeviceFull{};
  }

  Card& card_;
  MemoryPool& pool_;
  Turns& turns_;
  cudaDeviceProp gpu_ = read_properties();
  Stream stream_ = new_stream();
  Event done_ = new_event();
  Mirror<std::uint64_t> words_;
  Mirror<std::uint32_t> starts_;
  Mirror<BlockOutcome> outcomes_;
  Mirror<BatchQueue> queue_;
  DeviceArray<std::byte> arenas_;
};

}  // namespace snakeg
