// What decides the speed and the memory of a census, and the figures that it projects. A folder
// records how its work is cut, so a change here never harms stored work.
#pragma once

#include <cstddef>
#include <cstdint>

namespace snakeg::tuning {

/// Every start counts the nodes, and every thread walks them again. Those of the orderly generator
/// are slow to reach, so it has few.
inline constexpr std::uint64_t kEnoughOrderlyNodes = 1 << 12;
/// Neighbouring units need the same precedents, so a part has few stretches of them. With fewer
/// than these, the parts would differ too much in cost.
inline constexpr int kStretchesPerPart = 128;

/// The units that run first, spread over the whole range, from which the time left is projected.
/// Each of them has to learn its precedents alone, so more would slow the run down.
inline constexpr std::uint32_t kScheduleSample = 128;
/// A run with fewer units for each sampled one takes no sample, since that would be much of it.
inline constexpr std::uint32_t kLeastUnitsPerSampled = 8;

/// A run that is `scale` times as large as a sample costs less for each unit, by the factor `scale`
/// to this power, because its units share more precedents. It is fitted at 11 and 12 vertices.
inline constexpr double kPrecedentSavingExponent = -0.27;
/// The factor never falls below this share, which is that of generating the graphs.
inline constexpr double kLeastPrecedentSaving = 0.3;

/// The resamplings behind the interval of `--estimate`. Ten of them lie beyond each end.
inline constexpr std::size_t kBootstrapRounds = 400;

/// The lists are sorted in so much memory, or in this part of the limit if that is less.
inline constexpr std::size_t kSortingBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMemoryPerSortingByte = 4;
/// So many sorted files are merged at a time. Each is open, and has a small buffer.
inline constexpr std::size_t kRunsPerMerge = 64;

/// Below this order or this girth, geng is as quick as growing a class by ears. A folder records
/// its generator, so these affect only new runs.
inline constexpr int kLeastOrderForEars = 17;
inline constexpr int kLeastGirthForEars = 7;
/// Ears are also quicker, at any girth, if the bound on the edges allows at most so many.
inline constexpr int kMostEars = 3;
/// Up to this order geng fills a table of all sets of vertices when it starts. Beyond it that would
/// take too long, and it is called with -m.
inline constexpr int kLargestOrderForGengTable = 22;
/// So many of geng's tries in a class take a few milliseconds at most, which bounds the wait for a
/// cancellation.
inline constexpr unsigned kGengTriesPerPoll = 64;

}  // namespace snakeg::tuning
