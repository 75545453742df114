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
#include "cuda/phase_fair_lock.hpp"
#include "cuda/runtime.cuh"
#include "tuning/gpu.hpp"

namespace snakeg {

class CudaBatchStream final : public BatchStream {
 public:
  CudaBatchStream(DeviceState& device, MemoryPool& pool, PhaseFairLock& gpu_lock)
      : device_(device), pool_(pool), gpu_lock_(gpu_lock) {}
  CudaBatchStream(const CudaBatchStream&) = delete;
  CudaBatchStream& operator=(const CudaBatchStream&) = delete;
  ~CudaBatchStream() override { cudaStreamSynchronize(stream_.get()); }

  std::span<const BlockOutcome> run(const PackedGraphs& graphs, BatchKind kind) override {
    const OnOurGpu on_our_gpu;
    const std::shared_lock lock(gpu_lock_);
    // A run that threw may have left copies in flight, which still read the buffers.
    check(cudaStreamSynchronize(stream_.get()), "running a batch");
    queue_.resize(1, pool_, stream_.get());
    words_.resize(graphs.words.size(), pool_, stream_.get());
    starts_.resize(graphs.starts.size(), pool_, stream_.get());
    outcomes_.resize(graphs.starts.size(), pool_, stream_.get());
    std::copy(graphs.words.begin(), graphs.words.end(), words_.host().begin());
    std::copy(graphs.starts.begin(), graphs.starts.end(), starts_.host().begin());
    queue_.host().front() = {};
    with_word_for(kind, [&](auto word) { enqueue(solve_batch<decltype(word)>, kind); });
    check(cudaEventSynchronize(done_.get()), "running a batch");
    return outcomes_.host().first(queue_.host().front().drawn(graphs.starts.size()));
  }

 private:
  using Kernel = void (*)(BatchView);

  void enqueue(Kernel kernel, const BatchKind& kind) {
    const std::size_t most_bytes = arena_bytes_per_stream(device_.traits);
    if (most_bytes == 0) throw DeviceFull{};
    const std::size_t arena_bytes = std::min(kind.arena_bytes, most_bytes);
    const std::size_t graphs = starts_.host().size();
    const BlockShape shape = block_shape(device_.shape, prepare(kernel), kind.fast_bytes, graphs);
    const std::size_t blocks = make_arenas(
        std::min({resident_blocks(kernel, shape), graphs, most_bytes / arena_bytes}), arena_bytes);
    const BatchView view = view_of_batch(
        words_.device(), starts_.device(), {outcomes_.device(), graphs}, queue_.device(),
        {arenas_.get(), arena_bytes}, shape.fast_bytes,
        device_.traits.ticks_in(device_.shape.seconds.value_or(tuning::kLaunchSeconds)));
    cudaStream_t stream = stream_.get();
    words_.send(stream);
    starts_.send(stream);
    queue_.send(stream);
    launch(kernel, static_cast<unsigned>(blocks), shape.threads, shape.fast_bytes, stream, view);
    ++device_.launches;
    outcomes_.fetch(stream);
    queue_.fetch(stream);
    check(cudaEventRecord(done_.get(), stream), "recording an event");
  }

  /// Lets a kernel have all the shared memory that a block can. The limit is the kernel's and not
  /// the launch's, so a smaller one could undercut a launch on another stream.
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

  /// Returns the number of blocks that got an arena. On a GPU that other programs have filled, that
  /// may be fewer than were wanted.
  std::size_t make_arenas(std::size_t blocks, std::size_t arena_bytes) {
    for (; blocks > 0; blocks /= 2) {
      if (arenas_ && arenas_.get_deleter().reservation.bytes >= blocks * arena_bytes) return blocks;
      arenas_.reset();
      pool_.give_back(stream_.get());
      try {
        arenas_ = pool_.allocate<std::byte>(blocks * arena_bytes, stream_.get(), &device_.budget);
        return blocks;
      } catch (const DeviceFull&) {
        continue;
      }
    }
    throw DeviceFull{};
  }

  DeviceState& device_;
  MemoryPool& pool_;
  PhaseFairLock& gpu_lock_;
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
