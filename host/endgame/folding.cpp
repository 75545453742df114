#include "endgame/folding.hpp"

#include <algorithm>
#include <cassert>

namespace snakeg {
namespace {

VertexSet image_of(VertexSet set, const Permutation& image) {
  VertexSet mapped = 0;
  for (const int v : Members(set)) mapped |= bit(image[v]);
  return mapped;
}

/// Keeps the first `size` items that have the least rank, and tells how many those are.
template <class Items, class Rank>
std::size_t keep_least(Items& items, std::size_t size, const Rank& rank) {
  std::size_t kept = 0;
  std::uint64_t least = -1;
  for (std::size_t i = 0; i < size; ++i) {
    const std::uint64_t own = rank(items[i]);
    if (own < least) kept = 0;
    least = std::min(least, own);
    items[kept] = items[i];
    kept += own == least ? 1 : 0;
  }
  return kept;
}

}  // namespace

Folding::Folding(const Packing& packing, Fold fold) : packing_(packing) {
  const Graph& graph = packing.graph();
  for (const int v : Members(graph.vertices())) twins_[v] = bit(v);
  if (fold == Fold::nothing) return;
  const TwinSets twins = twin_sets(graph);
  // The order of the group that the swaps of twins generate.
  double swaps = 1;
  for (const int v : Members(graph.vertices())) swaps *= count(twins[v] & before(v)) + 1;
  if (fold == Fold::group || (fold == Fold::best && swaps < tuning::kLargestGroup)) {
    const std::vector<Permutation> group = list_automorphisms(graph, tuning::kLargestGroup);
    if (fold == Fold::group || static_cast<double>(group.size()) > swaps) {
      use_group(group);
      return;
    }
  }
  twins_ = twins;
  for (const int v : Members(graph.vertices())) with_twins_ |= several(twins[v]) ? bit(v) : 0;
}

void Folding::use_group(const std::vector<Permutation>& group) {
  static_assert(tuning::kLargestGroup <= 1 << 16, "the index of an element has 16 bits");
  assert(!group.empty() && group.size() <= tuning::kLargestGroup);
  const int order = packing_.graph().order();
  lowest_image_ = group.front();
  for (const Permutation& image : group) {
    Element& element = group_.emplace_back(Element{image});
    for (int v = 0; v < order; ++v) {
      element.inverse[image[v]] = v;
      lowest_image_[v] = std::min(lowest_image_[v], image[v]);
    }
  }
  to_lowest_.resize(order);
  for (std::size_t g = 0; g < group.size(); ++g) {
    for (int v = 0; v < order; ++v) {
      if (group[g][v] == lowest_image_[v]) to_lowest_[v].push_back(g);
    }
  }
}

bool Folding::is_representative(VertexSet set) const {
  for (const int v : Members(set & with_twins_)) {
    if ((twins_[v] & before(v) & ~set) != 0) return false;
  }
  return std::ranges::none_of(group_,
                              [&](const Element& g) { return image_of(set, g.image) < set; });
}

PackedSnake Folding::relabelled(const PackedSnake& snake, const Permutation& image) const {
  PackedSnake mapped{.free = image_of(snake.free, image), .is_ring = snake.is_ring};
  for (const int v : Members(packing_.covered(snake))) {
    packing_.toggle_link(mapped, image[v], image[packing_.behind(snake, v)]);
  }
  if (!snake.is_ring) {
    mapped.head = image[snake.head];
    mapped.tail = image[snake.tail];
  }
  return mapped;
}

void Folding::fold_by_group(PackedSnake& snake, VertexSet& apples) const {
  // The candidates are the elements that take the head as low as it can go. A ring has no head, so
  // any free vertex serves, or for a Hamilton cycle any vertex at all.
  const VertexSet all = packing_.graph().vertices();
  const VertexSet anchors = !snake.is_ring ? bit(snake.head) : snake.free != 0 ? snake.free : all;
  int target = kMaxOrder;
  for (const int v : Members(anchors)) target = std::min<int>(target, lowest_image_[v]);
  // An element takes only one vertex to the target, so none is listed twice.
  std::array<std::uint16_t, tuning::kLargestGroup> candidates;
  std::size_t size = 0;
  for (const int v : Members(anchors)) {
    if (lowest_image_[v] != target) continue;
    for (const std::uint16_t g : to_lowest_[v]) candidates[size++] = g;
  }
  for (int w = 0; size > 1 && w < packing_.graph().order(); ++w) {
    size = keep_least(candidates, size, [&](int g) {
      return group_[g].image[packing_.behind(snake, group_[g].inverse[w])];
    });
  }
  // All the candidates that are left give the same snake.
  VertexSet images = 0;
  for (std::size_t i = 0; i < size; ++i) images |= image_of(apples, group_[candidates[i]].image);
  apples = images;
  if (candidates[0] != 0) snake = relabelled(snake, group_[candidates[0]].image);
}

/// The relabelling that numbers the vertices of each class from the lowest up: first along the
/// snake from `first`, and then the free ones.
Permutation Folding::twins_in_order(const PackedSnake& snake, int first) const {
  Permutation image;
  VertexSet unused = packing_.graph().vertices();
  const auto give = [&](int v) {
    image[v] = lowest(twins_[v] & unused);
    unused &= ~bit(image[v]);
  };
  for (int v = first, left = count(packing_.covered(snake)); left > 0; --left) {
    give(v);
    v = packing_.behind(snake, v);
  }
  for (const int v : Members(snake.free)) give(v);
  return image;
}

void Folding::fold_by_twins(PackedSnake& snake, VertexSet& apples) const {
  for (const int v : Members(apples & snake.free & with_twins_)) apples |= twins_[v] & snake.free;
  VertexSet firsts = bit(snake.head);
  if (snake.is_ring) {
    // A ring has no head to start from. A vertex without twins serves as one. If there is none,
    // each covered vertex of the lowest class is tried, and the least result is kept.
    const VertexSet covered = packing_.covered(snake);
    const VertexSet single = covered & ~with_twins_;
    int least = kMaxOrder;
    for (const int v : Members(single != 0 ? single : covered)) {
      least = std::min(least, lowest(twins_[v]));
    }
    firsts = twins_[least] & covered;
  }
  const PackedSnake given = snake;
  const VertexSet given_apples = apples;
  for (const int first : Members(firsts)) {
    const Permutation image = twins_in_order(given, first);
    const PackedSnake mapped = relabelled(given, image);
    if (first != lowest(firsts) && snake.links <= mapped.links) continue;
    snake = mapped;
    apples = image_of(given_apples, image);
  }
}

}  // namespace snakeg
