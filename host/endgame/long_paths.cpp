#include "endgame/long_paths.hpp"

namespace snakeg {

template <class Set>
std::vector<PackedSnake<Set>> LongPaths<Set>::roots() const {
  std::vector<PackedSnake<Set>> starts;
  for (const int v : members(packing_.graph().vertices())) {
    if (folding_.is_representative(only<Set>(v))) starts.push_back(packing_.pack(Rules::start(v)));
  }
  return starts;
}

template <class Set>
bool LongPaths<Set>::may_reach_length(const PackedSnake<Set>& path) const {
  // The vertices with at least one, and at least two, neighbours among the tail and the free
  // vertices that it can reach.
  Set once = packing_.graph().neighbours(path.tail);
  Set twice = 0;
  for (Set done = ~path.free; (once & ~done) != 0;) {
    const Set layer = once & ~done;
    done |= layer;
    for (const int v : members(layer)) {
      twice |= once & packing_.graph().neighbours(v);
      once |= packing_.graph().neighbours(v);
    }
  }
  const int dead_ends = count(path.free & once & ~twice);
  return count(path.free & ~once) + std::max(dead_ends - 1, 0) <= left_free_;
}

template <class Set>
std::optional<PackedSnake<Set>> LongPaths<Set>::step(std::vector<PackedSnake<Set>>& stack) const {
  PackedSnake<Set> path = stack.back();
  stack.pop_back();
  Set next = 0;
  for (;; path = packing_.with_tail(path, lowest(next))) {
    if (count(path.free) == left_free_) return path;
    next = packing_.graph().neighbours(path.tail) & path.free;
    if (count(next) != 1) break;
  }
  if (next == 0 || !may_reach_length(path)) return std::nullopt;
  for (const int v : members(next)) {
    if ((folding_.twins()[v] & next & below<Set>(v)) == 0)
      stack.push_back(packing_.with_tail(path, v));
  }
  return std::nullopt;
}

template class LongPaths<VertexSet>;
template class LongPaths<WideSet>;

}  // namespace snakeg
