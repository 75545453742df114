// The constants that tune the endgame engine and the searches that use it. None of them can make a
// verdict wrong. But work is counted in steps, so most of them bear on which search finishes within
// its allowance, and with that on the columns `reason` and `states`.
#pragma once

#include <cstddef>
#include <cstdint>

namespace snakeg::tuning {

// Memory.

/// A search may hold this much beyond what it has taken from the shared budget, so that a small one
/// never takes the budget's lock. It is of the size of the other buffers that each thread has.
inline constexpr std::uint64_t kUnbudgetedBytes = std::uint64_t{4} << 20;
/// A table grows when a shard would be this full, since linear probing slows sharply beyond that.
inline constexpr std::size_t kMostLoadPercent = 80;
/// It then grows to be this full, which at least doubles it.
inline constexpr std::size_t kLoadPercentAfterGrowth = 40;

// Shortening.

/// Bare paths are first shortened for snakes with so many free vertices, which most patrols have.
inline constexpr int kFirstShortenedDepth = 2;
/// Shortening takes a step for so many edges.
inline constexpr int kShortenedEdgesPerStep = 2;

// Which snakes are stored.

/// The longest chain of snakes with one move that apples pass through without being stored. A
/// longer chain would branch too widely for the updates of one batch.
inline constexpr int kMostUnstoredInRow = 4;
/// For the same reason, a snake with more free vertices than this is always stored.
inline constexpr int kMostFreeIfUnstored = 6;
/// Of a larger automorphism group only a subgroup is used, since folding goes through its elements.
inline constexpr std::size_t kLargestGroup = 1024;

// Batches.

/// A table has two to this power shards, which is the most threads that can merge a batch.
inline constexpr int kShardBits = 6;
/// The most parts of a batch, which is the most threads that can compute one.
inline constexpr std::size_t kMostParts = 64;
/// The snakes, or the nodes of a depth-first search, that make a part worth handing to a thread.
inline constexpr std::size_t kItemsPerPart = 128;
inline constexpr std::size_t kNodesPerPart = 256;
/// The most open nodes that one part starts from, so that the search stays nearly depth-first and
/// its stack short.
inline constexpr std::size_t kMostRootsPerPart = 16;
/// The searches for cycles that are started together, which bounds the memory of their roots.
inline constexpr std::size_t kRootsAtOnce = 1024;
/// Less work than either of these is done sooner than another thread wakes.
inline constexpr std::size_t kPartsWorthSharing = 4;
inline constexpr std::size_t kUpdatesWorthSharing = 2048;
/// A batch aims at this many updates, which stay in a core's own cache until they are merged.
inline constexpr std::size_t kUpdatesPerBatch = 8192;
/// A batch takes one snake off the worklist for this many in the table, the latest first. So one
/// chain of updates gathers the apples all round a long cycle, where in a breadth-first order each
/// apple would go round by itself.
inline constexpr std::size_t kSnakesPerDequeued = 128;

// What work costs, in steps. One step is one update of a table, or two if snakes are folded.

/// Work on wide sets costs this many times as much as on one word.
inline constexpr std::int64_t kStepsPerWideStep = 3;
/// A batch costs a step even if it is empty, so that every loop uses up its allowance.
inline constexpr std::int64_t kStepsPerBatch = 1;
/// A node of a depth-first search, a clique that a search for cycles starts from, a snake that is
/// listed, and a guess of the search for a subgraph, by their rough cost beside an update.
inline constexpr std::int64_t kStepsPerNode = 2;
inline constexpr std::int64_t kStepsPerClique = 4;
inline constexpr std::int64_t kStepsPerListedSnake = 2;
inline constexpr std::int64_t kStepsPerGuess = 32;

// Giving up on a depth-first search.

/// After this many nodes the rest of the tree is estimated, which by then costs little beside them.
inline constexpr std::int64_t kNodesBeforeEstimate = 1 << 17;
/// The random walks of that estimate, at least.
inline constexpr std::size_t kLeastWalks = 512;
/// The search is given up if the estimate is this many times the steps that are left. By Markov's
/// inequality, a search that would have finished is given up at most once in as many times.
inline constexpr double kHopelessMargin = 20;

// The search for a subgraph. Every second try gets the base allowance, every fourth twice that, and
// so on, so these only set the scale.

/// The base allowance for finding a cycle, and for solving a subgraph.
inline constexpr std::int64_t kStepsForCycle = 512;
inline constexpr std::int64_t kStepsForSubgraph = 1 << 15;
/// In a large graph the first is in proportion to the edges, and a try guesses one clique for so
/// many vertices.
inline constexpr std::int64_t kCycleStepsPerEdge = 256;
inline constexpr int kVerticesPerGuess = 8;
/// The first subgraph has the cycle, two edges for each vertex off it, and this many more. The
/// flower snarks J5 to J15 win on at most five edges more than they have vertices.
inline constexpr int kSpareEdges = 5;
/// At middling density it also has the edges of the clique, and so many more, and gets these steps,
/// which double half as often. Most wins there come with 7 to 13 edges to spare.
inline constexpr int kMoreSpareEdgesIfMiddling = 2;
inline constexpr std::int64_t kStepsForMiddlingSubgraph = 1 << 16;
/// A dense engine that takes over a subgraph gets so many times the steps. It builds so many states
/// in one, with masks of up to 32 bits and with wider ones.
inline constexpr std::int64_t kDenseSharesOfSubgraph = 12;
inline constexpr double kNarrowDenseStatesInStep = 8;
inline constexpr double kWideDenseStatesInStep = 2;
/// A bypass has at most so many more inner vertices than the clique has, and is sought by so many
/// random walks.
inline constexpr std::size_t kLongestBypass = 2;
inline constexpr int kWalksForBypass = 64;

// The search for a supergraph.

/// The steps in which a cycle must be found for a clique to count as missed, and the nodes in which
/// a Hamilton cycle must be found for a vertex to be kept. Either search may fail without harm.
inline constexpr std::int64_t kStepsForMissedClique = 2048;
inline constexpr std::int64_t kNodesForHamiltonCycle = 1024;
/// A supergraph is given up so many levels below the first at which it could show a loss.
inline constexpr int kLevelsForBarrenPair = 6;
/// At first, each supergraph gets this fraction of the steps of a round.
inline constexpr std::int64_t kSupergraphsPerRound = 32;
/// A chain is left after so many of its supergraphs have cost too much. The sparser ones mostly
/// cost more still.
inline constexpr int kMostCostlyInChain = 4;
/// After so many tries without a new supergraph, the chains count as used up.
inline constexpr int kMostIdleTries = 4;

}  // namespace snakeg::tuning
