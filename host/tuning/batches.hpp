// How much work is read ahead, handed to a thread at once, and held back to be put in order.
#pragma once

#include <chrono>
#include <cstddef>

namespace snakeg::tuning {

/// The output that may wait behind a slow item of an OrderedMap before its threads stop claiming
/// items. It lies outside the memory budget, so it is small, but it holds some 100,000 rows.
inline constexpr std::size_t kMostWaitingOutputBytes = std::size_t{16} << 20;

/// The time that a thread should spend on one chunk of the input. It is long beside the locks that
/// a chunk takes, and short enough that slow graphs are spread over all threads.
inline constexpr double kSecondsPerChunk = 0.002;
/// The factor by which chunks grow while they take less than that. They start at one line.
inline constexpr std::size_t kChunkGrowth = 4;
/// The largest chunk. It limits the work that falls to one thread if the graphs turn slow.
inline constexpr std::size_t kMostChunkBytes = 1 << 15;
/// The most graphs in a chunk that is decoded already. Two bytes can stand for a large graph, so
/// the bytes alone do not bound it.
inline constexpr std::size_t kMostDecodedPerChunk = 256;
/// The graphs that a thread starts before it posts them to a GPU and collects what is back. Both
/// take a lock that all threads share.
inline constexpr std::size_t kGraphsPerCollect = 32;
/// How long a thread with GPU jobs in flight waits for input before it waits for those jobs. The
/// latter makes the GPU start a launch that is not full, so a brief pause should not lead to it.
inline constexpr std::chrono::milliseconds kInputPause(50);

/// The graphs that a StreamSolver holds at most, which is enough to fill the launches of a GPU.
/// The manual of the Python module states this figure.
inline constexpr std::size_t kMostStreamGraphs = 1 << 15;
/// The unclaimed graphs that a StreamSolver asks for, for each thread. It starts with the first
/// figure, since its caller may want only a few answers, and grows to the second, so that the
/// caller is seldom woken.
inline constexpr std::size_t kFirstQueuedPerThread = 2;
inline constexpr std::size_t kMostQueuedPerThread = 512;

/// The batches of a few dozen graphs between two looks of a census at whether a checkpoint or a
/// report is due. A look tries a lock that all threads share, and reads the clock.
inline constexpr unsigned kBatchesPerCensusTick = 64;

/// The graphs that `snakeg group` solves at once: many for each thread, in less than a megabyte.
inline constexpr std::size_t kGraphsPerGroupBatch = 1024;

/// How long Python's `solve` tries a graph on the caller's thread. Most graphs take less time than
/// starting a thread does, and a delay this short in answering Ctrl-C goes unnoticed.
inline constexpr double kSecondsOnCallersThread = 0.005;
/// Up to this order it sets no time limit there, if shortcuts are allowed. No such graph takes
/// long, and reading the clock would cost as much as deciding it.
inline constexpr int kAlwaysQuickOrder = 10;

}  // namespace snakeg::tuning
