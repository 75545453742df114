// What decides the speed and the memory of a census, and the figures that it projects. Nothing here
// changes which graphs a unit holds: such constants are facts of the folder's format, and stand in
// the code of the generators.
#pragma once

#include <cstddef>
#include <cstdint>

namespace snakeg::tuning {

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

/// Below this order or this girth, geng is as quick as growing a class by ears. A folder records
/// its generator, so these affect only new runs.
inline constexpr int kLeastOrderForEars = 17;
inline constexpr int kLeastGirthForEars = 7;
/// Up to this order geng fills a table of all sets of vertices when it starts. Beyond it that would
/// take too long, and it is called with -m.
inline constexpr int kLargestOrderForGengTable = 22;
/// So many of geng's tries in a class take a few milliseconds at most, which bounds the wait for a
/// cancellation.
inline constexpr unsigned kGengTriesPerPoll = 64;

}  // namespace snakeg::tuning
