#include "graph/partial_cycle.hpp"

#include <cassert>
#include <utility>

#include "game/bits.hpp"

namespace snakeg {

std::optional<PartialCycle> PartialCycle::root(const Graph& graph, const CycleQuery& query) {
  const VertexSet within = query.within;
  if (count(within) < 3) return std::nullopt;
  PartialCycle root;
  for (const int v : Members(within)) {
    root.open_[v] = graph.neighbours(v) & within;
    root.far_end_[v] = v;
    if (!several(root.open_[v])) return std::nullopt;
  }
  if (has(within, query.first)) {
    root.refuse(query.first, root.open_[query.first] & ~query.beside_first);
  }
  root.latest_ = query.first;
  root.untouched_ = root.changed_ = within;
  return root.propagate() ? std::optional(root) : std::nullopt;
}

std::optional<Snake> PartialCycle::step(std::vector<PartialCycle>& stack, const TwinSets* twins) {
  if ((stack.back().untouched_ | stack.back().ends_) == 0) {
    Snake cycle = stack.back().vertices();
    stack.pop_back();
    return cycle;
  }
  const auto [u, v] = stack.back().choice();
  VertexSet alike = bit(v);
  if (const PartialCycle& node = stack.back(); twins != nullptr && has(node.untouched_, v)) {
    // A cycle that goes from u to an untouched twin of v has an image that goes to v.
    for (const int w : Members((*twins)[v] & node.untouched_ & node.open_[u])) {
      if (((node.open_[v] ^ node.open_[w]) & ~bit(v) & ~bit(w)) == 0) alike |= bit(w);
    }
  }
  stack.push_back(stack.back());
  PartialCycle& without = stack[stack.size() - 2];
  without.refuse(u, alike);
  if (!without.propagate()) stack.erase(stack.end() - 2);
  if (!stack.back().take(u, v) || !stack.back().propagate()) stack.pop_back();
  return std::nullopt;
}

Edge PartialCycle::choice() const {
  // Going on with the latest path keeps the choices close together, so a bad one shows soon.
  int u = latest_;
  if (!has(ends_, u) || count(open_[u]) > 2) {
    const VertexSet candidates = ends_ != 0 ? ends_ : untouched_;
    if (!has(candidates, u)) u = lowest(candidates);
    for (const int other : Members(candidates)) {
      if (count(open_[other]) < count(open_[u])) u = other;
    }
  }
  // The neighbour with the fewest open edges comes first, since it is the likeliest to be cut off.
  int v = lowest(open_[u]);
  for (const int other : Members(open_[u])) {
    if (count(open_[other]) < count(open_[v])) v = other;
  }
  return {u, v};
}

Snake PartialCycle::vertices() const {
  std::array<char8_t, kMaxOrder> cycle;
  std::size_t length = 0;
  int from = taken_[latest_][0];
  for (int v = latest_; length == 0 || v != latest_;) {
    cycle[length++] = v;
    from = std::exchange(v, taken_[v][0] ^ taken_[v][1] ^ from);
  }
  return {cycle.data(), length};
}

bool PartialCycle::take(int u, int v) {
  assert(has(open_[u], v) && has(open_[v], u));
  const int far_u = far_end_[u];
  const int far_v = far_end_[v];
  refuse(u, bit(v));
  for (const auto [end, other] : {Edge{u, v}, Edge{v, u}}) {
    const bool was_end = has(ends_, end);
    taken_[end][was_end ? 1 : 0] = other;
    untouched_ &= ~bit(end);
    ends_ ^= bit(end);
    if (was_end) refuse(end, open_[end]);
  }
  latest_ = far_v;
  if (far_u == v) return (untouched_ | ends_) == 0;
  far_end_[far_u] = far_v;
  far_end_[far_v] = far_u;
  // The path may close only once it holds every vertex.
  if (has(open_[far_u], far_v) && (untouched_ != 0 || count(ends_) > 2)) refuse(far_u, bit(far_v));
  return true;
}

void PartialCycle::refuse(int u, VertexSet others) {
  open_[u] &= ~others;
  for (const int v : Members(others)) open_[v] &= ~bit(u);
  changed_ |= others | bit(u);
}

bool PartialCycle::propagate() {
  while ((changed_ &= untouched_ | ends_) != 0) {
    const int v = lowest(changed_);
    changed_ &= changed_ - 1;
    const int spare = count(open_[v]) - (has(untouched_, v) ? 2 : 1);
    if (spare < 0 || (spare == 0 && !take(v, lowest(open_[v])))) return false;
  }
  return true;
}

}  // namespace snakeg
