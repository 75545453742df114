// The searches for long cycles, and the steps that they may take. A step is about 0.2 µs.
#pragma once

#include <cstddef>
#include <cstdint>

namespace snakeg::tuning {

// The turns of the methods.

/// In a small graph, branching gets so many steps for a query before any other method is tried. It
/// settles nearly all queries on up to 30 vertices in them, and they cost about as much as a sweep.
inline constexpr std::int64_t kStepsToBranchAtOnce = 2048;
/// The first turn is long enough to find and merge a 2-factor on a board.
inline constexpr std::int64_t kLeastFirstTurn = 2048;
inline constexpr std::int64_t kFirstTurnPerEdge = 8;
/// The queries that are kept for those methods, each in about 64 bytes.
inline constexpr std::size_t kMostOpenQueries = 1 << 18;
/// The vertices that are looked at in one step, while queries are listed.
inline constexpr std::int64_t kCandidatesPerStep = 16;

// Branching.

/// A graph with more vertices than this, and at most this mean degree, is searched edge by edge.
/// That prunes far more, but each step copies the whole state of the search.
inline constexpr int kMostOrderByVertices = 24;
inline constexpr int kMostMeanDegreeByEdges = 5;
/// With fewer vertices left, a search finds that they are disconnected sooner than a test would.
inline constexpr int kLeastRestToTestConnected = 12;

// 2-factors and merging.

/// What a 2-factor costs, and each augmenting path of a matching.
inline constexpr std::int64_t kStepsPerFactor = 64;
inline constexpr std::int64_t kFactorStepsPerEdge = 2;
inline constexpr std::int64_t kGadgetNodesPerStep = 32;
/// The vertices that merging relabels or passes in a step, and the edges that it searches.
inline constexpr std::int64_t kMergingOperationsPerStep = 48;
inline constexpr std::int64_t kAlternatingEdgesPerStep = 8;
/// The edges that are looked at in a step while forced edges are followed.
inline constexpr std::int64_t kForcedEdgesPerStep = 32;
/// A turn is shared among this many factors whose merging stalls.
inline constexpr std::int64_t kMergingsPerTurn = 4;
/// A search for an alternating cycle first reaches so many vertices, which finds squares and most
/// hexagons. Each stall doubles that, so many times at most.
inline constexpr int kFirstAlternatingReach = 6;
inline constexpr int kMostReachDoublings = 9;
/// After a stall, one vertex in so many is passed over, and one exchange in so many is kept
/// although it splits a cycle.
inline constexpr unsigned kOddsAgainstDetour = 8;
inline constexpr unsigned kOddsAgainstSplit = 32;

// The frontier sweep.

/// The factor by which one more vertex on the frontier multiplies the states, roughly.
inline constexpr double kStatesPerFrontierVertex = 2.3;
/// The search for an order gets one step for so many of the sweep's.
inline constexpr std::int64_t kSweepStepsPerOrderStep = 4;
inline constexpr std::int64_t kOrderOperationsPerStep = 32;
inline constexpr std::int64_t kSweepStatesPerStep = 8;
/// These hold a sweep to about 40 MiB: the states after one edge, and those of all edges whose
/// origins it remembers.
inline constexpr std::size_t kMostStatesAtOnce = 1 << 18;
inline constexpr std::size_t kMostRememberedStates = 1 << 22;

// The SAT solver.

/// What it costs to set the solver up, to call it, and to meet a conflict.
inline constexpr std::int64_t kStepsPerFormula = 2048;
inline constexpr std::int64_t kFormulaStepsPerEdge = 32;
inline constexpr std::int64_t kSatStepsPerEdge = 4;
inline constexpr std::int64_t kStepsPerConflict = 128;
/// It takes about 2 KiB for each edge or query, so it gets no more than these.
inline constexpr std::int64_t kMostEdgesForSat = 1 << 16;

// The budgets of the callers.

/// The random starts of the search for a scattering set. Each takes some microseconds.
inline constexpr int kScatteringStarts = 64;

/// The fewest steps of one search for a theorem. In a graph with few states a search ends long
/// before the first. The second is for a graph past 64 vertices.
inline constexpr std::int64_t kLeastTheoremSteps = 4000;
inline constexpr std::int64_t kLeastTheoremStepsPerEdge = 64;
/// A graph gets one step for so many of its states. A step takes as long as the dense engine needs
/// for about ten states, and the theorems make three searches.
inline constexpr double kStatesPerTheoremStep = 40;
/// A cautious rate, which turns a time limit into a number of steps.
inline constexpr double kCycleStepsPerSecond = 5e6;

/// A plain question whether a graph is Hamiltonian gets up to half a minute.
inline constexpr double kMostHamiltonSeconds = 30;

/// The two searches for the longest cycle take turns, first with so many steps, which are enough
/// for most small graphs, and then with four times as many each turn.
inline constexpr std::int64_t kFirstCircumferenceSteps = 1024;

}  // namespace snakeg::tuning
