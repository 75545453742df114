#include "endgame/long_paths.hpp"

namespace snakeg {

std::vector<PackedSnake> LongPaths::roots() const {
  std::vector<PackedSnake> starts;
  for (const int v : Members(packing_.graph().vertices())) {
    if (folding_.is_representative(bit(v))) starts.push_back(packing_.pack(Rules::start(v)));
  }
  return starts;
}

bool LongPaths::may_reach_length(const PackedSnake& path) const {
  // The vertices with at least one, and at least two, neighbours among the tail and the free
  // vertices that it can reach.
  VertexSet once = packing_.graph().neighbours(path.tail);
  VertexSet twice = 0;
  for (VertexSet done = ~path.free; (once & ~done) != 0;) {
    const VertexSet layer = once & ~done;
    done |= layer;
    for (const int v : Members(layer)) {
      twice |= once & packing_.graph().neighbours(v);
      once |= packing_.graph().neighbours(v);
    }
  }
  const int dead_ends = count(path.free & once & ~twice);
  return count(path.free & ~once) + std::max(dead_ends - 1, 0) <= left_free_;
}

std::optional<PackedSnake> LongPaths::step(std::vector<PackedSnake>& stack) const {
  PackedSnake path = stack.back();
  stack.pop_back();
  VertexSet next = 0;
  for (;; path = packing_.with_tail(path, lowest(next))) {
    if (count(path.free) == left_free_) return path;
    next = packing_.graph().neighbours(path.tail) & path.free;
    if (count(next) != 1) break;
  }
  if (next == 0 || !may_reach_length(path)) return std::nullopt;
  for (const int v : Members(next)) {
    if ((folding_.twins()[v] & next & before(v)) == 0) stack.push_back(packing_.with_tail(path, v));
  }
  return std::nullopt;
}

}  // namespace snakeg
