#include "endgame/folding.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace snakeg {
namespace {

template <class Set, class Images>
Set image_of(Set set, const Images& image) {
  Set mapped = 0;
  for (const int v : members(set)) mapped |= only<Set>(image[v]);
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

template <class Set>
Folding<Set>::Folding(const Graph& graph, const Packing<Set>& packing, Fold fold)
    : packing_(packing) {
  for (const int v : members(packing.graph().vertices())) twins_[v] = only<Set>(v);
  if (fold == Fold::nothing) return;
  const TwinSets<Set> twins = twin_sets<Set>(graph);
  // The order of the group that the swaps of twins generate.
  double swaps = 1;
  for (const int v : members(packing.graph().vertices()))
    swaps *= count(twins[v] & below<Set>(v)) + 1;
  if (fold == Fold::group || (fold == Fold::best && swaps < tuning::kLargestGroup)) {
    const std::vector<Permutation> group = list_automorphisms(graph, tuning::kLargestGroup);
    if (fold == Fold::group || static_cast<double>(group.size()) > swaps) {
      use_group(group);
      return;
    }
  }
  twins_ = twins;
  for (const int v : members(packing.graph().vertices()))
    with_twins_ |= several(twins[v]) ? only<Set>(v) : 0;
  for (const int v : members(with_twins_))
    beside_twins_ |= packing.graph().neighbours(v) & ~with_twins_;
}

template <class Set>
void Folding<Set>::use_group(const std::vector<Permutation>& group) {
  static_assert(tuning::kLargestGroup <= 1 << 16, "the index of an element has 16 bits");
  assert(!group.empty() && group.size() <= tuning::kLargestGroup);
  const int order = packing_.graph().order();
  std::ranges::copy(group.front(), lowest_image_.begin());
  for (const Permutation& image : group) {
    Element& element = group_.emplace_back();
    for (int v = 0; v < order; ++v) {
      element.image[v] = image[v];
      element.inverse[image[v]] = v;
      lowest_image_[v] = std::min(lowest_image_[v], element.image[v]);
    }
  }
  to_lowest_.resize(order);
  for (std::size_t g = 0; g < group.size(); ++g) {
    for (int v = 0; v < order; ++v) {
      if (group[g][v] == lowest_image_[v]) to_lowest_[v].push_back(g);
    }
  }
}

template <class Set>
bool Folding<Set>::is_representative(Set set) const {
  for (const int v : members(set & with_twins_)) {
    if ((twins_[v] & below<Set>(v) & ~set) != 0) return false;
  }
  return std::ranges::none_of(group_,
                              [&](const Element& g) { return image_of(set, g.image) < set; });
}

template <class Set>
PackedSnake<Set> Folding<Set>::relabelled(const PackedSnake<Set>& snake,
                                          const Images& image) const {
  PackedSnake<Set> mapped{.free = image_of(snake.free, image), .is_ring = snake.is_ring};
  for (const int v : members(packing_.covered(snake))) {
    packing_.toggle_link(mapped, image[v], image[packing_.behind(snake, v)]);
  }
  if (!snake.is_ring) {
    mapped.head = image[snake.head];
    mapped.tail = image[snake.tail];
  }
  return mapped;
}

template <class Set>
void Folding<Set>::fold_by_group(PackedSnake<Set>& snake, Set& apples) const {
  // The candidates are the elements that take the head as low as it can go. A ring has no head, so
  // any free vertex serves, or for a Hamilton cycle any vertex at all.
  const Set all = packing_.graph().vertices();
  const Set anchors = !snake.is_ring ? only<Set>(snake.head) : snake.free != 0 ? snake.free : all;
  int target = kCapacity<Set>;
  for (const int v : members(anchors)) target = std::min<int>(target, lowest_image_[v]);
  // An element takes only one vertex to the target, so none is listed twice.
  std::array<std::uint16_t, tuning::kLargestGroup> candidates;
  std::size_t size = 0;
  for (const int v : members(anchors)) {
    if (lowest_image_[v] != target) continue;
    for (const std::uint16_t g : to_lowest_[v]) candidates[size++] = g;
  }
  for (int w = 0; size > 1 && w < packing_.graph().order(); ++w) {
    size = keep_least(candidates, size, [&](int g) {
      return group_[g].image[packing_.behind(snake, group_[g].inverse[w])];
    });
  }
  // All the candidates that are left give the same snake.
  Set images = 0;
  for (std::size_t i = 0; i < size; ++i) images |= image_of(apples, group_[candidates[i]].image);
  apples = images;
  if (candidates[0] != 0) snake = relabelled(snake, group_[candidates[0]].image);
}

/// For any snake but a ring that covers only twins. Each run of twins in it begins at the head or
/// behind a vertex without twins. So the runs have an order that no swap changes, and the rest of
/// the snake need not be walked.
template <class Set>
void Folding<Set>::relabel_runs(PackedSnake<Set>& snake, Set& apples) const {
  const PackedSnake<Set> given = snake;
  const Set given_apples = std::exchange(apples, apples & ~with_twins_);
  Set unused = with_twins_;
  // It gives the new name of the first vertex.
  const auto relabel_run = [&](int v) {
    const int first = lowest(twins_[v] & unused);
    for (int image = first;;) {
      unused &= ~only<Set>(image);
      if (has(given_apples, v)) apples |= only<Set>(image);
      const int next = packing_.behind(given, v);
      if (next == v) {
        snake.tail = image;
        return first;
      }
      const bool goes_on = has(with_twins_, next);
      const int next_image = goes_on ? lowest(twins_[next] & unused) : next;
      packing_.toggle_link(snake, v, next);
      packing_.toggle_link(snake, image, next_image);
      if (!goes_on) return first;
      v = next;
      image = next_image;
    }
  };
  if (!given.is_ring && has(with_twins_, given.head)) snake.head = relabel_run(given.head);
  for (const int v : members(beside_twins_ & ~given.free)) {
    const int next = packing_.behind(given, v);
    if (!has(with_twins_, next)) continue;
    packing_.toggle_link(snake, v, next);
    packing_.toggle_link(snake, v, relabel_run(next));
  }
  snake.free = (given.free & ~with_twins_) | unused;
  for (const int v : members(given_apples & given.free & with_twins_)) apples |= twins_[v] & unused;
}

template <class Set>
void Folding<Set>::fold_by_twins(PackedSnake<Set>& snake, Set& apples) const {
  const Set covered = packing_.covered(snake);
  if (!snake.is_ring || (covered & ~with_twins_) != 0) return relabel_runs(snake, apples);
  // This ring has nowhere to start from. It is opened at each vertex of its lowest class, and the
  // least result is kept.
  int least = kCapacity<Set>;
  for (const int v : members(covered)) least = std::min(least, lowest(twins_[v]));
  const Set tails = twins_[least] & covered;
  const PackedSnake<Set> given = snake;
  const Set given_apples = apples;
  for (const int tail : members(tails)) {
    PackedSnake<Set> mapped = packing_.rotation(given, tail);
    Set mapped_apples = given_apples;
    relabel_runs(mapped, mapped_apples);
    mapped = packing_.ring_or_self(mapped);
    if (tail != lowest(tails) && snake.links <= mapped.links) continue;
    snake = mapped;
    apples = mapped_apples;
  }
}

template class Folding<VertexSet>;
template class Folding<WideSet>;

}  // namespace snakeg
