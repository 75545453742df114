// The constants that tune the dense engine on the CPU. None of them changes a signature.
#pragma once

#include <cstddef>
#include <cstdint>

namespace snakeg::tuning {

/// An array of at least this size gets a mapping of its own, so that its memory returns to the
/// system as soon as its level is finished. For a smaller one the system call would cost too much.
inline constexpr std::size_t kLargeArrayBytes = std::size_t{1} << 20;
/// Smaller arrays are cut from slabs of this size. A thread keeps one slab between graphs, so a
/// graph that fits it is solved with no system call and no page fault.
inline constexpr std::size_t kSlabBytes = std::size_t{4} << 20;

/// Of the large levels, only one in this many keeps its masks of free vertices until the induction
/// comes down to it. The masks are most of the memory, and quick to compute again.
inline constexpr int kLevelsPerKeptMasks = 3;
/// On a level with fewer states, waking the idle threads costs more than they save.
inline constexpr std::size_t kStatesWorthSharing = 40'000;
/// A level with fewer states is finished too soon for a line of progress to be read.
inline constexpr std::size_t kStatesWorthReporting = 1 << 20;
/// Once it has built this many states, the engine estimates the rest, to give up early on a graph
/// that cannot fit. By then the milliseconds of the estimate are a small part of the work.
inline constexpr std::uint64_t kStatesWorthEstimating = 1 << 23;

/// The vectors that share one pass over a block's neighbours in a sweep. With AVX-512 on the hard-*
/// workloads, 1 takes up to 8% longer, and 4 is within 4% either way.
inline constexpr std::size_t kVectorsPerPass = 2;

/// The words that are taken off the worklist together. A batch keeps the loops long, but the words
/// of a larger one would pass on masks that are already out of date.
inline constexpr std::size_t kWorklistBatch = 128;
/// A graph gets the worklist only if its mean degree plus its least degree is at most this. In a
/// denser one the snakes win their apples in a few moves, and a few sweeps are quicker. The bound
/// is fitted to random graphs on 8 to 12 vertices.
inline constexpr int kWorklistDegreeBound = 8;

/// Up to this order `guess_states` uses a formula, since sampling would take longer than a GPU
/// needs to solve the graph.
inline constexpr int kLargestOrderGuessedByFormula = 13;
/// That formula is for a regular graph, and uneven degrees add snakes. This is the median of the
/// factor over the graphs of a census.
inline constexpr double kUnevenDegreesFactor = 1.25;

}  // namespace snakeg::tuning
