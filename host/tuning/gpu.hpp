// The constants that decide which work goes to a GPU, and in launches of what size. None of them
// changes a signature. They come from reasoning and from a simulator, not from timing a real GPU.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace snakeg::tuning {

// When a GPU pays.

/// Under `auto` the GPU is opened after this much work that it could have done. That is about a
/// third of a second on one core, which is what starting CUDA takes.
inline constexpr std::uint64_t kStatesToRepayGpu = 80'000'000;
/// A job that its thread waits for is a reason to open the GPU only if it has this many states,
/// since the levels of a smaller one leave most of the GPU idle.
inline constexpr double kStatesToFillGpu = 5e6;
/// One thread block is taken to be this many times slower than one core.
inline constexpr double kBlocksToMatchCore = 8;
/// What one core solves during the latency of one launch of a batch.
inline constexpr double kStatesInLaunchLatency = 2e5;
/// What one core solves during the latency of a whole-device solve, which is hundreds of launches.
inline constexpr double kStatesInWholeLatency = 5e5;
/// A graph whose quick guess fits the device this many times over is tried without a careful
/// estimate. The guess can be far off, and a solve that runs out of memory has wasted much.
inline constexpr double kGuessMargin = 30;

// How requests are batched.

/// One stream packs and copies while the next runs, and the last blocks of a third finish.
inline constexpr int kStreams = 3;
/// The small graphs of a full launch, for each multiprocessor. It is several times the resident
/// blocks, so that the time in which the last graphs run alone matters little.
inline constexpr std::size_t kGraphsPerMultiprocessor = 64;
/// Even on a small GPU a full launch has this many, over which its fixed cost is spread.
inline constexpr std::size_t kLeastGraphsPerLaunch = 2048;
/// A stream of CPU threads solves its graphs one by one, so small launches share the work better.
inline constexpr std::size_t kGraphsPerLaunchOnThreads = 256;
/// A launch holds at most one request for this many bytes of --memory. A request and what waits for
/// it take about 3 KB, and several launches of them are held at once.
inline constexpr std::uint64_t kBudgetBytesPerRequest = 128 << 10;
/// However small --memory is, a launch may hold this many requests.
inline constexpr std::uint64_t kLeastRequestsPerLaunch = 256;
/// A large graph counts towards a full launch as one small graph for this many states. That lets
/// most launches finish within their time, and bounds how far the host reads ahead.
inline constexpr double kStatesPerWeight = 250'000;
/// Rows and checkpoints wait for the last of their graphs. So a rare kind of request is launched,
/// however few there are, after this many launches of other kinds or after this many seconds.
inline constexpr int kMostLaunchesPassedOver = 16;
inline constexpr double kMostSecondsUnlaunched = 1;
/// The longest sleep of a thread at the queue: short enough to notice a signal or an old request.
inline constexpr std::chrono::milliseconds kQueuePollInterval(50);

// Memory.

/// The largest arena in a launch of small graphs: enough for nearly every census graph to order 12.
inline constexpr std::size_t kSmallArenaBytes = std::size_t{4} << 20;
/// The largest arena of all. A graph that needs more has levels wide enough for the whole device.
inline constexpr std::size_t kLargeArenaBytes = std::size_t{32} << 20;
/// The smallest, so that a tiny graph does not overflow by the error of its guess.
inline constexpr std::size_t kLeastArenaBytes = 256 << 10;
/// The most that the arenas of one stream take together: 1,024 small ones, about as many as the
/// resident blocks of an H100.
inline constexpr std::uint64_t kMostArenaBytesPerStream = std::uint64_t{4} << 30;
/// With this much in reserve, a run of small whole-device solves does not ask the driver for
/// memory.
inline constexpr std::uint64_t kMostSparePoolBytes = std::uint64_t{256} << 20;

// The shapes and lengths of launches. `snakeg bench --sweep` times the sizes of block.

/// Graphs are batched by the shared memory that they want, in `kBlockSizes` classes that each have
/// twice as much as the one before. The least is an eighth of what an H100's multiprocessor has.
inline constexpr std::size_t kLeastFastBytes = 28 << 10;
inline constexpr int kBlockSizes = 4;
/// The threads of a block in the kernels of a whole-device solve. They use no shared memory to
/// speak of, so this is simply a size with which every GPU reaches full occupancy.
inline constexpr unsigned kGridThreads = 256;
/// About the longest launch of a batch. A display's watchdog ends one after a few seconds, and a
/// cancelled run waits for it. A whole-device solve lets waiting batches in after the same time, so
/// that neither kind of work is favoured.
inline constexpr double kLaunchSeconds = 0.5;
/// The most words for each multiprocessor in one kernel of a whole-device solve, for the watchdog's
/// sake. The dearest word writes 63 children of 24 bytes, so these move at most 400 MB. That takes
/// a multiprocessor under a fifth of a second, even if its share of the bandwidth is only 2 GB/s.
inline constexpr std::uint64_t kWordsPerMultiprocessor = 1 << 18;
/// A block reads its clock once in this many sweeps of a level, since each reading takes a barrier.
inline constexpr int kSweepsPerClockCheck = 32;

}  // namespace snakeg::tuning
