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
inline constexpr int kMemoryPerIndexByte = 8;
/// With more winners, a search that fails costs more than the solves that the others save.
inline constexpr std::size_t kMostIndexedWinners = 1 << 21;
/// The shared index counts as large from one part in so many of its most winners. A search of it
/// then misses the processor's caches, and holds the lock for long.
inline constexpr std::size_t kLargeIndexDivisor = 16;
/// Each thread then tries a cache of its own first, with one part in so many of the index's limits.
inline constexpr std::size_t kThreadCacheDivisor = 128;
/// A thread puts off up to so many insertions into a large index while other threads search it.
inline constexpr std::size_t kMostPendingEntries = 256;
/// When an index is full, it keeps what was used in this share of the time that it spans, so that
/// it is rebuilt seldom.
inline constexpr double kShareKeptOnEviction = 2.0 / 3;

// The search of an index.

/// A full page is split by the pair of vertices that about one in so many of its sets has. A query
/// seldom bars a common pair, so a split by a rare one lets more queries skip a subtree.
inline constexpr int kSplitRarity = 6;
/// The steps in which the frames of one graph are listed. Only a dense graph needs more, and a
/// frame that is left out can only cost a match.
inline constexpr int kFrameSteps = 8000;
/// Most graphs that contain a winner show it under one of their first frames. So this many frames
/// are tried for winners before the losers are searched, and the others after.
inline constexpr std::size_t kFramesBeforeLosers = 2;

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

/// A thread has at most so many precedents whose trials are on a GPU. The graphs that they would
/// settle are solved in the meantime, so more would waste work.
inline constexpr std::size_t kMostPendingWidenings = 64;

}  // namespace snakeg::tuning
