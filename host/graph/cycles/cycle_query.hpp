// What a search for a long cycle is asked, what it may spend, and how it ends.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "snakeg/graph.hpp"
#include "system/deadline.hpp"

namespace snakeg {

/// The answer of a search that may run out of steps.
enum class Found : std::uint8_t { yes, no, unknown };

/// Asks for a cycle through all vertices but some, along given edges.
struct CycleQuery {
  /// The vertices that the cycle misses.
  std::vector<int> outside;
  /// For a Θ(1,1,k), the vertex that the one outside could replace. Its two neighbours on the
  /// cycle must be neighbours of that one too.
  std::optional<int> replaced;

  [[nodiscard]] bool misses(int v) const { return std::ranges::find(outside, v) != outside.end(); }
  /// Whether the cycle may use this edge of the graph.
  [[nodiscard]] bool allows(const Graph& graph, int u, int v) const {
    if (misses(u) || misses(v)) return false;
    if (replaced == u) return graph.adjacent(outside[0], v);
    return replaced != v || graph.adjacent(outside[0], u);
  }
  /// Calls `visit(u, v)` once for each edge of the graph that the cycle may not use.
  template <class Visit>
  void for_each_barred_edge(const Graph& graph, const Visit& visit) const {
    for (const int u : outside) {
      for (const int v : graph.adjacent_to(u)) {
        if (u < v || !misses(v)) visit(u, v);
      }
    }
    if (!replaced) return;
    for (const int v : graph.adjacent_to(*replaced)) {
      if (!misses(v) && !graph.adjacent(outside[0], v)) visit(*replaced, v);
    }
  }
};

/// A subgraph in which no vertex has more than two edges. In a 2-factor each has two, so that it is
/// a union of disjoint cycles. Here that is asked only of the vertices that a query does not miss.
class TwoFactor {
 public:
  static constexpr int kNone = -1;

  explicit TwoFactor(int order) : mates_(order, {kNone, kNone}) {}

  /// The neighbours of v in the subgraph, and then kNone for each that it lacks.
  [[nodiscard]] std::array<int, 2> mates(int v) const { return mates_[v]; }
  [[nodiscard]] int degree(int v) const {
    return mates_[v][0] == kNone ? 0 : mates_[v][1] == kNone ? 1 : 2;
  }
  [[nodiscard]] bool has(int u, int v) const { return mates_[u][0] == v || mates_[u][1] == v; }
  void add(int u, int v) {
    mates_[u][degree(u)] = v;
    mates_[v][degree(v)] = u;
  }
  void remove(int u, int v) {
    mates_[u] = {other_mate(u, v), kNone};
    mates_[v] = {other_mate(v, u), kNone};
  }
  /// Calls `visit` with each vertex of the cycle through `start`, in order.
  template <class Visit>
  void walk(int start, const Visit& visit) const {
    visit(start);
    for (int from = start, v = mates_[start][0]; v != start;) {
      visit(v);
      from = std::exchange(v, other_mate(v, from));
    }
  }

 private:
  [[nodiscard]] int other_mate(int v, int mate) const { return mates_[v][0] ^ mates_[v][1] ^ mate; }

  std::vector<std::array<int, 2>> mates_;
};

/// Work is counted and not timed, so that a search ends alike on every machine. A step is about a
/// fifth of a microsecond.
class StepBudget {
 public:
  StepBudget(std::int64_t steps, const Deadline& deadline)
      : left_(steps), next_poll_(steps - kStepsPerPoll), deadline_(deadline) {}

  [[nodiscard]] std::int64_t left() const { return std::max<std::int64_t>(left_ - kept_, 0); }
  /// Tells whether any are left. None are once the deadline has passed. Throws Cancelled.
  bool spend(std::int64_t steps) {
    if ((left_ -= steps) <= next_poll_) poll();
    return left_ > kept_;
  }
  /// The same for operations of which so many make a step.
  bool spend_fraction(std::int64_t operations, std::int64_t per_step) {
    return spend((operations + per_step - 1) / per_step);
  }
  /// Calls `search`, which finds at most so many steps left.
  template <class Search>
  auto within(std::int64_t most, const Search& search) {
    const std::int64_t kept_before = std::exchange(kept_, std::max(kept_, left_ - most));
    auto result = search();
    kept_ = kept_before;
    return result;
  }

 private:
  static constexpr auto kStepsPerPoll = static_cast<std::int64_t>(tuning::kStepsPerDeadlineCheck);

  [[gnu::noinline]] void poll() {
    if (deadline_.passed()) left_ = 0;
    next_poll_ = left_ - kStepsPerPoll;
  }

  std::int64_t left_;
  /// The steps that the search in hand must leave to others.
  std::int64_t kept_ = 0;
  std::int64_t next_poll_;
  Deadline deadline_;
};

}  // namespace snakeg
