// How many precedents are kept, how hard they are searched, and when widening them pays.
#pragma once

#include <cstddef>
#include <cstdint>

namespace snakeg::tuning {

// The sizes of the indexes.

/// A thread keeps so many pages of its latest winners, and as many of losers, as they are labelled.
/// Four pages of each are 128 KiB, and so stay in the processor's second cache.
inline constexpr int kRecentPages = 4;
/// The shared index may take one part in so many of the memory limit. The rest is for states.
inline constexpr int kMemoryPerIndexByte = 4;
/// This holds about 80 million entries, which is all that order 13 needs. A larger index would take
/// too long to load, and a search of it would cost nearly as much as a solve.
inline constexpr std::size_t kMostIndexBytes = std::size_t{3} << 30;
/// The shared index counts as large once it is so full. A search of it then misses the processor's
/// caches, and holds the lock for long.
inline constexpr double kLargeIndexShare = 1.0 / 32;
/// Each thread then tries a cache of its own first, with one part in so many of the index's memory.
inline constexpr std::size_t kThreadCacheDivisor = 128;
/// A thread puts off up to so many insertions into a large index while other threads search it.
inline constexpr std::size_t kMostPendingEntries = 256;
/// When an index is full, it keeps what was used in this share of the time that it spans, so that
/// it is rebuilt seldom.
inline constexpr double kShareKeptOnEviction = 2.0 / 3;

// The search of an index.

/// A full page is split by the pair of vertices that about one in so many of its sets has. A query
/// seldom bars a common pair, so a split by a rare one lets more queries skip a page.
inline constexpr int kSplitRarity = 3;
/// The steps in which the frames of one graph are listed. Only a dense graph needs more, and a
/// frame that is left out can only cost a match.
inline constexpr int kFrameSteps = 8000;
/// Most graphs that contain a winner show it under one of their first frames. So this many frames
/// are tried for winners before the losers are searched, and the others after.
inline constexpr std::size_t kFramesBeforeLosers = 2;

// The exchange of precedents through a folder.

/// A run takes no more precedents from other parts once its index is so full.
inline constexpr double kIndexShareForOthers = 2.0 / 3;
/// Stored entries go into the index in batches, which this keeps to a small part of its memory.
inline constexpr std::size_t kIndexBytesPerBatchedByte = 16;
/// The wait for the next exchange lies between these bounds. It is many times as long as it took
/// to look through the logs, which spares a slow file server, and it grows with the time that the
/// run has taken, since a long run gains little from being a minute more up to date.
inline constexpr double kLeastSecondsBetweenExchanges = 0.05;
inline constexpr double kMostSecondsBetweenExchanges = 300;
inline constexpr double kWaitPerSearchOfLogs = 100;
inline constexpr double kWaitPerSecondOfRun = 0.1;

// The account by which precedents pay for their own upkeep. Its unit is about the time of one
// search of the shared index.

inline constexpr int kCostOfFailedSearch = 1;
inline constexpr int kCostOfSolve = 16;
/// A match earns far less than a solve costs, since a theorem would have settled most such graphs.
inline constexpr int kGainOfMatch = 2;
/// In a sparse class the theorems settle few graphs, so a match in the shared index is worth more.
inline constexpr int kGainOfSparseMatch = 8;
/// Each graph that needs the engine adds a little, so that precedents are tried again from time to
/// time on input where they have failed.
inline constexpr int kGainOfMiss = 1;
/// Enough for a few dozen solves, before any precedent can have been of use.
inline constexpr std::int64_t kFirstCredit = 1024;
/// A long run of easy graphs must not pay for a long run of useless widening.
inline constexpr std::int64_t kMostCredit = 1 << 20;

/// A loser gains no edge that it would take a solve of more states than these to try. Otherwise a
/// sparse loser, which is solved in microseconds, could be widened for minutes.
inline constexpr double kMostStatesOfTrial = 1 << 20;
/// The most edges to which a loser is widened, in a census with a bound on the edges. Dense losers
/// settle far more graphs, but pay for themselves only in a large class. This is fitted at 12 and
/// 14 vertices.
constexpr int most_edges_of_loser(int order, int most_edges) {
  return most_edges < 2 * order - 5 ? most_edges + 2 : order * order;
}

/// A thread has at most so many precedents whose trials are on a GPU. The graphs that they would
/// settle are solved in the meantime, so more would waste work.
inline constexpr std::size_t kMostPendingWidenings = 64;

}  // namespace snakeg::tuning
