// The searches for long cycles, and the steps that they may take.
#pragma once

#include <cstdint>

namespace snakeg::tuning {

/// A graph with more vertices than this, and at most this mean degree, is searched edge by edge.
/// That prunes far more, but each step copies the whole state of the search.
inline constexpr int kMostOrderByVertices = 24;
inline constexpr int kMostMeanDegreeByEdges = 5;
/// With fewer vertices left, a search finds that they are disconnected sooner than a test would.
inline constexpr int kLeastRestToTestConnected = 12;

/// The bounds on the steps of one search for a theorem. In a small graph a search ends long before
/// the first, and the second takes under a second.
inline constexpr double kLeastTheoremSteps = 4000;
inline constexpr double kMostTheoremSteps = 2e6;
/// A graph gets one step for so many of its states. A step takes as long as the dense engine needs
/// for about ten states, and the theorems make three searches.
inline constexpr double kStatesPerTheoremStep = 40;
/// A cautious rate, which turns a time limit into a number of steps.
inline constexpr double kCycleStepsPerSecond = 5e6;

/// Whether a graph is Hamiltonian is first tried with few steps, because a search spends half of
/// its steps before it first restarts. Then it gets up to half a minute.
inline constexpr double kQuickHamiltonSteps = 1e5;
inline constexpr double kMostHamiltonSeconds = 30;

/// The two searches for the longest cycle take turns, first with so many steps, which are enough
/// for most small graphs, and then with four times as many each turn.
inline constexpr std::int64_t kFirstCircumferenceSteps = 1024;

}  // namespace snakeg::tuning
