// The sizes of the samples from which `estimate_states` works out how many states a graph has.
#pragma once

namespace snakeg::tuning {

/// Right within a small factor, in microseconds: enough to size a budget or to choose a method.
inline constexpr int kRoughSample = 16;
/// For `guess_states`, by which every job is routed, and which should be within a factor of three.
inline constexpr int kGuessSample = 32;
/// For the length up to which a table of values fits, where each length has several times the
/// states of the one before.
inline constexpr int kHorizonSample = 256;
/// For a game with few switches, whose snakes differ widely in how far they can still grow.
inline constexpr int kSwitchSample = 256;
/// Right within a few percent for most graphs, in milliseconds: for a figure that a user sees.
inline constexpr int kCarefulSample = 8192;

}  // namespace snakeg::tuning
