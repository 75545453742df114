// A tree holds a winner as its edges, and a loser as the pairs that it lacks. The bits that no pair
// needs say whether each vertex has degree at least 3, 4 or 5. A subgraph sets none of them that
// the whole graph does not, and they tell graphs apart better than any pair does.
#include "precedents/frame_index.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

#include "tuning/precedents.hpp"

namespace snakeg {
namespace {

/// By order: how many bits each vertex has, and by degree which of them it sets.
struct DegreeCode {
  int bits;
  std::array<std::uint8_t, kMaxPrecedentOrder> by_degree;
};
template <class Set>
constexpr auto kDegreeCodes = [] {
  constexpr int kMostBits = 3;
  std::array<DegreeCode, kMaxPrecedentOrder + 1> codes{};
  for (int order = 1; order <= kMaxPrecedentOrder && pair_count(order) < kCapacity<Set>; ++order) {
    DegreeCode& code = codes[order];
    code.bits = std::min({kMostBits, (kCapacity<Set> - pair_count(order)) / order, 64 / order});
    for (int degree = 2; degree < order; ++degree)
      code.by_degree[degree] = before(std::min(degree - 2, code.bits));
  }
  return codes;
}();

/// For each vertex, the pairs that it is in.
template <class Set>
constexpr auto kPairsOfVertex = [] {
  std::array<Set, kMaxPrecedentOrder> pairs{};
  for (int at = 0; at < std::min<int>(kCapacity<Set>, kPairAt.size()); ++at) {
    for (const int v : {kPairAt[at].u, kPairAt[at].v}) add_bits(pairs[v], at, 1);
  }
  return pairs;
}();

template <class Set>
Set with_degrees(Set edges, int order) {
  const DegreeCode& code = kDegreeCodes<Set>[order];
  std::uint64_t degrees = 0;
  for (int v = 0; v < order; ++v) {
    const Set own = edges & kPairsOfVertex<Set>[v];
    int degree = 0;
    for (int i = 0; i < kCapacity<Set> / 64; ++i) degree += count(word_of(own, i));
    degrees = degrees << code.bits | code.by_degree[degree];
  }
  add_bits(edges, pair_count(order), degrees);
  return edges;
}

template <class Set>
Set stored_form(const Set& edges, const EntryKind& kind) {
  const Set present = with_degrees(edges, kind.order);
  return kind.wins ? present : ~present;
}

}  // namespace

IndexEntry IndexEntry::of(const Graph& graph, const Frame& frame, const Precedent& as) {
  return with_edge_set_for(graph.order(), [&]<class Set>(const Set&) -> IndexEntry {
    return {edge_set_cast<LargeEdgeSet>(frame.label<Set>(graph)),
            {as.order, frame.shape, as.wins, as.is_weak_only}};
  });
}

template <class Set>
const EdgeSetTree<Set>* FrameIndex::tree_of(const EntryKind& kind) const {
  assert(kind.is_valid());
  const auto& trees = std::get<Trees<Set>>(trees_);
  return kind.number() < std::ssize(trees) ? trees[kind.number()].get() : nullptr;
}

template <class Set>
std::optional<FrameIndex::Match> FrameIndex::find_under(const Graph& graph, const Frame& frame,
                                                        bool wins, bool is_weak_only) const {
  const EntryKind kind{graph.order(), frame.shape, wins, is_weak_only};
  const EdgeSetTree<Set>* const tree = tree_of<Set>(kind);
  if (tree == nullptr) return std::nullopt;
  const std::optional<Set> found = tree->find(~stored_form(frame.label<Set>(graph), kind), now_);
  if (!found) return std::nullopt;
  const Set edges = all_pairs<Set>(kind.order) & (wins ? *found : ~*found);
  return Match{{edge_set_cast<LargeEdgeSet>(edges), kind}, frame};
}

template <class Set>
std::optional<FrameIndex::Match> FrameIndex::find_winner(const Graph& graph,
                                                         std::span<const Frame> frames,
                                                         bool is_weak_only) const {
  for (const Frame& frame : frames) {
    if (auto match = find_under<Set>(graph, frame, true, is_weak_only)) return match;
  }
  return std::nullopt;
}

/// Any one frame would do, so it takes that with the fewest losers to search.
template <class Set>
std::optional<FrameIndex::Match> FrameIndex::find_loser(const Graph& graph,
                                                        std::span<const Frame> frames,
                                                        bool is_weak_only) const {
  if (frames.empty()) return std::nullopt;
  const Frame& frame = *std::ranges::min_element(frames, {}, [&](const Frame& one) {
    const auto* const tree = tree_of<Set>({graph.order(), one.shape, false, is_weak_only});
    return tree == nullptr ? 0 : tree->size();
  });
  if (auto match = find_under<Set>(graph, frame, false, is_weak_only)) return match;
  return find_under<Set>(graph, frame.mirror_image(graph.order()), false, is_weak_only);
}

std::optional<FrameIndex::Match> FrameIndex::find(const Graph& graph, std::span<const Frame> frames,
                                                  Expected expected) const {
  return with_edge_set_for(graph.order(), [&]<class Set>(const Set&) {
    const std::size_t early =
        expected == Expected::loss ? 0 : std::min(tuning::kFramesBeforeLosers, frames.size());
    if (auto match = find_winner<Set>(graph, frames.first(early), false)) return match;
    if (auto match = find_loser<Set>(graph, frames, false)) return match;
    return find_winner<Set>(graph, frames.subspan(early), false);
  });
}

std::optional<FrameIndex::Match> FrameIndex::find_weak_only(const Graph& graph,
                                                            std::span<const Frame> frames,
                                                            bool wins) const {
  return with_edge_set_for(graph.order(), [&]<class Set>(const Set&) {
    return wins ? find_winner<Set>(graph, frames, true) : find_loser<Set>(graph, frames, true);
  });
}

template <class Set, class Add>
void FrameIndex::grow(const EntryKind& kind, std::size_t entries, const Add& add) {
  assert(kind.is_valid() && pair_count(kind.order) < kCapacity<Set>);
  auto& trees = std::get<Trees<Set>>(trees_);
  if (kind.number() >= std::ssize(trees)) trees.resize(kind.number() + 1);
  if (!trees[kind.number()]) trees[kind.number()] = std::make_unique<EdgeSetTree<Set>>();
  EdgeSetTree<Set>& tree = *trees[kind.number()];
  const std::size_t bytes = tree.bytes();
  add(tree);
  now_ += entries;
  bytes_ += tree.bytes() - bytes;
  while (bytes_ > most_bytes_ || now_ > std::numeric_limits<UseTime>::max() / 2) evict();
}

void FrameIndex::add(const IndexEntry& entry) {
  with_edge_set_for(entry.kind.order, [&]<class Set>(const Set&) {
    grow<Set>(entry.kind, 1, [&](EdgeSetTree<Set>& tree) {
      tree.add(stored_form(edge_set_cast<Set>(entry.edges), entry.kind), now_);
    });
  });
}

template <class Set>
void FrameIndex::add_all(const EntryKind& kind, std::vector<Set> entries) {
  for (Set& entry : entries) entry = stored_form(entry, kind);
  grow<Set>(kind, entries.size(), [&](EdgeSetTree<Set>& tree) { tree.add_all(entries, now_); });
}
template void FrameIndex::add_all(const EntryKind&, std::vector<EdgeSet>);
template void FrameIndex::add_all(const EntryKind&, std::vector<LargeEdgeSet>);

void FrameIndex::evict() {
  const auto kept = static_cast<UseTime>(now_ * tuning::kShareKeptOnEviction);
  // Entries that were found since the last insertion bear the time `now_`, and go last of all.
  const UseTime horizon = now_ + 1 - kept;
  now_ -= std::min(horizon, now_);
  bytes_ = 0;
  const auto evict_from = [&](auto& trees) {
    for (const auto& tree : trees) {
      if (!tree) continue;
      tree->forget_before(horizon);
      bytes_ += tree->bytes();
    }
  };
  evict_from(std::get<0>(trees_));
  evict_from(std::get<1>(trees_));
}

}  // namespace snakeg
