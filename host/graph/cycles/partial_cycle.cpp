#include "graph/cycles/partial_cycle.hpp"

#include <cassert>
#include <utility>

namespace snakeg {

template <class Set>
std::optional<PartialCycle<Set>> PartialCycle<Set>::root(const SetGraph<Set>& graph,
                                                         const SetQuery<Set>& query) {
  const Set within = query.within;
  if (count(within) < 3) return std::nullopt;
  PartialCycle root;
  for (const int v : members(within)) {
    root.open_[v] = graph.neighbours(v) & within;
    root.far_end_[v] = v;
    if (!several(root.open_[v])) return std::nullopt;
  }
  assert(has(within, query.first));
  root.refuse(query.first, root.open_[query.first] & ~query.beside_first);
  root.latest_ = query.first;
  root.untouched_ = root.changed_ = within;
  return root.propagate() ? std::optional(root) : std::nullopt;
}

template <class Set>
std::optional<Snake> PartialCycle<Set>::step(std::vector<PartialCycle>& stack,
                                             const TwinSets<Set>* twins) {
  if ((stack.back().untouched_ | stack.back().ends_) == 0) {
    Snake cycle = stack.back().vertices();
    stack.pop_back();
    return cycle;
  }
  const auto [u, v] = stack.back().choice();
  Set alike = only<Set>(v);
  if (const PartialCycle& node = stack.back(); twins != nullptr && has(node.untouched_, v)) {
    // A cycle that goes from u to an untouched twin of v has an image that goes to v.
    for (const int w : members((*twins)[v] & node.untouched_ & node.open_[u])) {
      if (((node.open_[v] ^ node.open_[w]) & ~only<Set>(v) & ~only<Set>(w)) == 0)
        alike |= only<Set>(w);
    }
  }
  stack.push_back(stack.back());
  PartialCycle& without = stack[stack.size() - 2];
  without.refuse(u, alike);
  if (!without.propagate()) stack.erase(stack.end() - 2);
  if (!stack.back().take(u, v) || !stack.back().propagate()) stack.pop_back();
  return std::nullopt;
}

template <class Set>
Edge PartialCycle<Set>::choice() const {
  // Going on with the latest path keeps the choices close together, so a bad one shows soon.
  int u = latest_;
  if (!has(ends_, u) || count(open_[u]) > 2) {
    const Set candidates = ends_ != 0 ? ends_ : untouched_;
    if (!has(candidates, u)) u = lowest(candidates);
    for (const int other : members(candidates)) {
      if (count(open_[other]) < count(open_[u])) u = other;
    }
  }
  // The neighbour with the fewest open edges comes first, since it is the likeliest to be cut off.
  int v = lowest(open_[u]);
  for (const int other : members(open_[u])) {
    if (count(open_[other]) < count(open_[v])) v = other;
  }
  return {u, v};
}

template <class Set>
Snake PartialCycle<Set>::vertices() const {
  std::array<char16_t, kCapacity<Set>> cycle;
  std::size_t length = 0;
  int from = taken_[latest_][0];
  for (int v = latest_; length == 0 || v != latest_;) {
    cycle[length++] = v;
    from = std::exchange(v, taken_[v][0] ^ taken_[v][1] ^ from);
  }
  return {cycle.data(), length};
}

template <class Set>
bool PartialCycle<Set>::take(int u, int v) {
  assert(has(open_[u], v) && has(open_[v], u));
  const int far_u = far_end_[u];
  const int far_v = far_end_[v];
  refuse(u, only<Set>(v));
  for (const auto [end, other] : {Edge{u, v}, Edge{v, u}}) {
    const bool was_end = has(ends_, end);
    taken_[end][was_end ? 1 : 0] = other;
    untouched_ &= ~only<Set>(end);
    ends_ ^= only<Set>(end);
    if (was_end) refuse(end, open_[end]);
  }
  latest_ = far_v;
  if (far_u == v) return (untouched_ | ends_) == 0;
  far_end_[far_u] = far_v;
  far_end_[far_v] = far_u;
  // The path may close only once it holds every vertex.
  if (has(open_[far_u], far_v) && (untouched_ != 0 || count(ends_) > 2))
    refuse(far_u, only<Set>(far_v));
  return true;
}

template <class Set>
void PartialCycle<Set>::refuse(int u, Set others) {
  open_[u] &= ~others;
  for (const int v : members(others)) open_[v] &= ~only<Set>(u);
  changed_ |= others | only<Set>(u);
}

template <class Set>
bool PartialCycle<Set>::propagate() {
  while ((changed_ &= untouched_ | ends_) != 0) {
    const int v = lowest(changed_);
    changed_ ^= only<Set>(v);
    const int spare = count(open_[v]) - (has(untouched_, v) ? 2 : 1);
    if (spare < 0 || (spare == 0 && !take(v, lowest(open_[v])))) return false;
  }
  return true;
}

template class PartialCycle<VertexSet>;
template class PartialCycle<WideSet>;

}  // namespace snakeg
