// Each edge in turn is taken or left. The edges taken so far form disjoint paths, and all that
// matters for the rest is, for each vertex of the frontier, whether it has no edge yet, has both,
// or ends a path, and then where the other end is. Choices that agree in this are one state. A
// vertex must have both edges when it leaves the frontier, and no edge may be taken once a path has
// closed.
//
// A state also says which query it answers. It starts with none, and may take one up at the first
// edge that the query bears on. A vertex outside then counts as having both edges. After the last
// such edge the state forgets which query it was, so that the states of all queries merge again.
//
// Each state remembers one choice that led to it, and a cycle is read off backwards from the last.
#include "graph/cycles/frontier_sweep.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "graph/cycles/edge_order.hpp"
#include "system/mixer.hpp"
#include "tuning/cycles.hpp"

namespace snakeg {
namespace {

struct SweepState {
  /// A vertex keeps one slot while it is on the frontier. The slot holds one of these two, or
  /// kEnd plus the slot of the other end of its path.
  enum : std::uint8_t { kBare, kFull, kEnd };
  /// `query` is one of these two, or the index of the query in hand.
  static constexpr std::int32_t kNoQueryYet = -1, kQueryDone = -2;

  std::array<std::uint8_t, kWidestFrontier> slots{};
  std::uint8_t is_closed = 0;
  std::int32_t query = kNoQueryYet;

  [[nodiscard]] auto words() const { return std::bit_cast<std::array<std::uint64_t, 3>>(*this); }

  /// Takes the edge between two slots, if that is possible.
  bool take(int a, int b) {
    if (is_closed != 0 || slots[a] == kFull || slots[b] == kFull) return false;
    const int far_a = slots[a] == kBare ? a : slots[a] - kEnd;
    const int far_b = slots[b] == kBare ? b : slots[b] - kEnd;
    slots[a] = slots[b] = kFull;
    if (far_a == b) {
      is_closed = 1;
      return std::ranges::none_of(slots, [](std::uint8_t slot) { return slot >= kEnd; });
    }
    slots[far_a] = kEnd + far_b;
    slots[far_b] = kEnd + far_a;
    return true;
  }
};

/// The states after one edge, in a hash table with linear probing.
class SweepLevel {
 public:
  void reset(std::size_t expected) {
    states.clear();
    table_.assign(std::bit_ceil(4 * expected + 4), kVacant);
  }
  /// Gives the state's index. It is new if that is the last.
  std::uint32_t insert(const SweepState& state) {
    if (2 * states.size() >= table_.size()) {
      table_.assign(4 * table_.size(), kVacant);
      for (std::uint32_t i = 0; i < states.size(); ++i) entry_of(states[i]) = i;
    }
    std::uint32_t& entry = entry_of(state);
    if (entry == kVacant) {
      entry = states.size();
      states.push_back(state);
    }
    return entry;
  }

  std::vector<SweepState> states;

 private:
  static constexpr std::uint32_t kVacant = -1;

  std::uint32_t& entry_of(const SweepState& state) {
    const auto words = state.words();
    const std::uint64_t hash =
        mixed_bits(words[0] + words[1] * 0x9e3779b97f4a7c15 + words[2] * 0xd6e8feb86659fd93);
    for (std::size_t at = hash;; ++at) {
      std::uint32_t& entry = table_[at & (table_.size() - 1)];
      if (entry == kVacant) return entry;
      const auto other = states[entry].words();
      if (((other[0] ^ words[0]) | (other[1] ^ words[1]) | (other[2] ^ words[2])) == 0)
        return entry;
    }
  }

  std::vector<std::uint32_t> table_;
};

class FrontierSweep {
 public:
  FrontierSweep(const Graph& graph, std::span<const Edge> edges,
                std::span<const CycleQuery> queries, std::minstd_rand* random)
      : graph_(graph),
        edges_(edges),
        queries_(queries),
        random_(random),
        spans_(graph.order()),
        starting_at_(edges.size()) {
    for (int i = 0; i < std::ssize(edges); ++i) {
      for (const int v : {edges[i].u, edges[i].v}) {
        spans_[v].first = std::min(spans_[v].first, i);
        spans_[v].last = i;
      }
    }
    int isolated = 0;
    for (int v = 0; v < graph.order(); ++v) isolated += graph.degree(v) == 0 ? 1 : 0;
    for (const CycleQuery& query : queries) schedule(query, isolated);
  }

  Found run(StepBudget& steps, TwoFactor& cycle) {
    before_.states.emplace_back();
    ways_before_.push_back(1);
    for (at_ = 0; at_ < std::ssize(edges_) && !before_.states.empty(); ++at_) {
      if (!sweep_edge(steps)) return Found::unknown;
    }
    SweepState goal{.is_closed = 1, .query = SweepState::kQueryDone};
    const auto last = std::ranges::find(before_.states, goal.words(), &SweepState::words);
    if (last == before_.states.end()) return Found::no;
    if (!remembers_) return Found::unknown;
    std::uint32_t state = last - before_.states.begin();
    for (std::size_t i = edges_.size(); i-- > 0; state /= 2) {
      state = origins_[first_origin_[i] + state];
      if (state % 2 == 1) cycle.add(edges_[i].u, edges_[i].v);
    }
    return Found::yes;
  }

 private:
  /// The places in the order of the first and the last edge of a vertex, or of a query.
  struct Span {
    int first = kEdgeLimit;
    int last = -1;
  };

  /// An isolated vertex never comes to the frontier, so a query counts only if it misses them all.
  void schedule(const CycleQuery& query, int isolated) {
    Span span = query.replaced ? spans_[*query.replaced] : Span{};
    for (const int v : query.outside) {
      isolated -= graph_.degree(v) == 0 ? 1 : 0;
      if (graph_.degree(v) == 0) continue;
      span = {std::min(span.first, spans_[v].first), std::max(span.last, spans_[v].first)};
    }
    if (span.last < 0) span = {0, 0};
    if (isolated == 0) starting_at_[span.first].push_back(static_cast<int>(query_ends_.size()));
    query_ends_.push_back(span.last);
    last_start_ = std::max(last_start_, span.first);
  }

  bool sweep_edge(StepBudget& steps) {
    for (const int v : {edges_[at_].u, edges_[at_].v}) {
      if (spans_[v].first == at_) *std::ranges::find(vertex_in_slot_, std::optional<int>()) = v;
    }
    for (int side = 0; const int v : {edges_[at_].u, edges_[at_].v}) {
      const auto slot = std::ranges::find(vertex_in_slot_, v) - vertex_in_slot_.begin();
      ends_[side++] = {v, static_cast<int>(slot), graph_.degree(v) - ++edges_seen_[slot]};
      if (spans_[v].last != at_) continue;
      vertex_in_slot_[slot].reset();
      edges_seen_[slot] = 0;
    }
    // A long sweep goes on without its memory, since it can still show that there is no cycle.
    remembers_ = remembers_ && origins_.size() < tuning::kMostRememberedStates;
    if (!remembers_) origins_.clear();
    first_origin_.push_back(origins_.size());
    after_.reset(before_.states.size());
    ways_after_.clear();
    std::int64_t branches = 0;
    for (from_ = 0; from_ < before_.states.size(); ++from_) {
      SweepState state = before_.states[from_];
      const bool is_waiting = state.query == SweepState::kNoQueryYet;
      if (!is_waiting || at_ < last_start_) branch(state);
      for (std::size_t i = 0; is_waiting && i < starting_at_[at_].size(); ++i, ++branches) {
        state.query = starting_at_[at_][i];
        branch(state);
      }
      if (after_.states.size() > tuning::kMostStatesAtOnce) break;
    }
    std::swap(before_, after_);
    // Only the ratios of the counts matter, and the counts themselves would overflow.
    const double scale = ways_after_.empty() ? 1 : 1 / std::ranges::max(ways_after_);
    for (double& ways : ways_after_) ways *= scale;
    std::swap(ways_before_, ways_after_);
    return steps.spend_fraction(branches + from_, tuning::kSweepStatesPerStep) &&
           before_.states.size() <= tuning::kMostStatesAtOnce;
  }

  void branch(SweepState state) {
    bool is_allowed = true;
    if (state.query >= 0) {
      const CycleQuery& query = queries_[state.query];
      for (const End& end : ends_) {
        if (query.misses(end.vertex)) state.slots[end.slot] = SweepState::kFull;
      }
      is_allowed = query.allows(graph_, ends_[0].vertex, ends_[1].vertex);
      if (query_ends_[state.query] == at_) state.query = SweepState::kQueryDone;
    }
    keep(state, 0);
    if (is_allowed && state.take(ends_[0].slot, ends_[1].slot)) keep(state, 1);
  }

  void keep(SweepState state, unsigned is_taken) {
    for (const End& end : ends_) {
      std::uint8_t& slot = state.slots[end.slot];
      const int needed = slot == SweepState::kFull ? 0 : slot == SweepState::kBare ? 2 : 1;
      if (needed > end.edges_to_come) return;
      if (end.edges_to_come == 0) slot = SweepState::kBare;
    }
    const std::uint32_t origin = 2 * from_ + is_taken;
    const std::size_t size = after_.states.size();
    const std::uint32_t index = after_.insert(state);
    if (index == size) origins_.push_back(origin);
    if (random_ == nullptr) return;
    if (index == size) ways_after_.push_back(0);
    const double ways = ways_before_[from_];
    const double share = static_cast<double>((*random_)()) / std::minstd_rand::modulus;
    if (share * (ways_after_[index] += ways) < ways)
      origins_[first_origin_.back() + index] = origin;
  }

  const Graph& graph_;
  std::span<const Edge> edges_;
  std::span<const CycleQuery> queries_;
  std::minstd_rand* random_;
  std::vector<Span> spans_;
  /// For each edge, the queries that it is the first of; and for each query, its last edge.
  std::vector<std::vector<int>> starting_at_;
  std::vector<int> query_ends_;
  int last_start_ = 0;

  std::array<std::optional<int>, kWidestFrontier> vertex_in_slot_{};
  std::array<int, kWidestFrontier> edges_seen_{};
  /// The edge in hand, and the state in hand.
  int at_ = 0;
  struct End {
    int vertex, slot, edges_to_come;
  };
  std::array<End, 2> ends_{};
  std::uint32_t from_ = 0;

  SweepLevel before_, after_;
  /// With `random_`, the numbers of ways to each state.
  std::vector<double> ways_before_, ways_after_;
  /// For each state of each level: twice the index of a state before it, and 1 more if the edge
  /// was taken.
  std::vector<std::uint32_t> origins_;
  std::vector<std::size_t> first_origin_;
  bool remembers_ = true;
};

}  // namespace

Found sweep_for_cycle(const Graph& graph, std::span<const Edge> edges,
                      std::span<const CycleQuery> queries, StepBudget& steps,
                      std::minstd_rand* random, TwoFactor& cycle) {
  assert(std::ssize(edges) == graph.edge_count() && !edges.empty());
  return FrontierSweep(graph, edges, queries, random).run(steps, cycle);
}

}  // namespace snakeg
