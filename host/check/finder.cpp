// Finding a listed graph that is a subgraph or a supergraph of a given one, under some labelling.
//
// A lasso is a Hamilton path whose last vertex is joined to one of its first few, so that it ends
// in a long cycle. Numbering the vertices along it gives a labelling. Each lasso of a subgraph is a
// lasso of the whole graph, and a graph without a Hamilton cycle has few of them. So a winner is
// stored under one of its lassos and a loser under all, and a graph is compared with them as plain
// sets of edges, under each of its own. A binary tree over the pairs of vertices narrows that
// search. Where lassos find nothing, the listed graphs are tried one by one, by backtracking.
#include "finder.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <utility>

namespace snakeg::verifier {
namespace {

class Lassos {
 public:
  using Visit = std::function<bool(const Renaming& places)>;

  /// Shows each such path, as the place of each vertex on it, until `visit` says true.
  static void each(const SmallGraph& graph, Visit visit) {
    Lassos search(graph, std::move(visit));
    for (; search.off_cycle_ <= std::min(3, graph.order - 3) && !search.any_; ++search.off_cycle_) {
      search.extend(0, graph.all(), graph.all(), graph.all());
    }
  }

 private:
  Lassos(const SmallGraph& graph, Visit visit) : graph_(graph), visit_(std::move(visit)) {}

  bool extend(int length, unsigned steps, unsigned rest, unsigned ends) {
    if (rest == 0) return (any_ = true) && visit_(places_);
    unsigned once = 0;
    unsigned twice = 0;
    for (unsigned todo = rest; todo != 0; todo &= todo - 1) {
      twice |= once & graph_.around[std::countr_zero(todo)];
      once |= graph_.around[std::countr_zero(todo)];
    }
    // A vertex with one neighbour in the rest comes first or last.
    const unsigned first = rest & ~twice & ~ends;
    const unsigned last = rest & ~twice & ~steps;
    ends &= last != 0 ? last : rest;
    if (std::popcount(first) > 1 || std::popcount(last) > 1 || ends == 0) return false;
    steps &= first != 0 ? first : rest;
    // Every cycle through all vertices is alike, so one start will do.
    if (length == 0 && off_cycle_ == 0) steps &= 1;
    for (; steps != 0; steps &= ~graph_.twins[std::countr_zero(steps)]) {
      const int v = std::countr_zero(steps);
      if (length == 0 && std::popcount(graph_.around[v]) < 2) return false;
      places_[v] = length;
      const unsigned closing = length == off_cycle_ ? graph_.around[v] : ends;
      if (extend(length + 1, graph_.around[v], rest & ~(1U << v), closing)) return true;
    }
    return false;
  }

  const SmallGraph& graph_;
  Visit visit_;
  int off_cycle_ = 0;
  bool any_ = false;
  Renaming places_{};
};

Renaming inverse(const Renaming& names, int order) {
  Renaming back{};
  for (int v = 0; v < order; ++v) back[names[v]] = v;
  return back;
}

Renaming composed(Renaming first, const Renaming& second) {
  for (std::uint8_t& name : first) name = second[name];
  return first;
}

}  // namespace

void Finder::Tree::add(const Entry& entry) {
  in_all &= entry.needs;
  if (!halves.empty()) return halves[entry.needs[pair] ? 1 : 0].add(entry);
  entries.push_back(entry);
  constexpr int kMany = 64;
  if (entries.size() % kMany != 0) return;
  const auto smaller_half = [&](std::size_t by) {
    const std::size_t with = std::ranges::count_if(entries, [&](auto& e) { return e.needs[by]; });
    return std::min(with, entries.size() - with);
  };
  std::size_t best = 0;
  for (std::size_t by = 0; by < in_all.size(); ++by) {
    const std::size_t half = smaller_half(by);
    if (half > best) pair = by;
    best = std::max(best, half);
  }
  if (best == 0) return;
  halves.resize(2);
  for (const Entry& old : std::exchange(entries, {})) add(old);
}

const Finder::Entry* Finder::Tree::avoiding(const Edges& barred, unsigned game,
                                            const std::vector<Listed>& border) const {
  if ((in_all & barred).any()) return nullptr;
  for (const Tree& half : halves) {
    if (const Entry* entry = half.avoiding(barred, game, border)) return entry;
  }
  for (const Entry& entry : entries) {
    if ((entry.needs & barred).none() && (border[entry.listed].games & game) != 0) return &entry;
  }
  return nullptr;
}

Finder::Finder(const std::vector<Listed>& border) : border_(border), by_last_use_(border.size()) {
  for (std::size_t i = 0; i < border.size(); ++i) {
    Lassos::each(border[i].graph, [&](const Renaming& places) {
      add(i, places);
      return border[i].wins;  // The larger of two graphs has to offer all its paths.
    });
  }
  // Dense losers settle the most.
  std::iota(by_last_use_.begin(), by_last_use_.end(), 0);
  std::ranges::stable_sort(by_last_use_, std::greater{}, [&](std::uint32_t i) {
    return border[i].wins ? 0 : border[i].graph.edges.count();
  });
}

void Finder::add(std::size_t listed, const Renaming& places) {
  const Edges edges = border_[listed].graph.renamed(places);
  const auto number = static_cast<std::uint32_t>(listed);
  border_[listed].wins ? winners_.add({edges, number, places})
                       : losers_.add({~edges, number, places});
}

std::optional<Finder::Proposal> Finder::propose(const SmallGraph& graph, unsigned game) {
  std::optional<Proposal> proposal;
  std::optional<Renaming> first;
  Lassos::each(graph, [&](const Renaming& places) {
    const Edges edges = graph.renamed(places);
    const Entry* entry = winners_.avoiding(~edges, game, border_);
    if (entry == nullptr && !first) entry = losers_.avoiding(edges, game, border_);
    first = first.value_or(places);
    if (entry == nullptr) return false;
    proposal = {entry->listed, composed(entry->places, inverse(places, graph.order))};
    return true;
  });
  if (proposal) return proposal;
  proposal = try_all(graph, game);
  if (proposal && first) add(proposal->listed, composed(proposal->names, *first));
  return proposal;
}

std::optional<Finder::Proposal> Finder::try_all(const SmallGraph& graph, unsigned game) {
  for (auto next = by_last_use_.begin(); next != by_last_use_.end(); ++next) {
    const auto& [other, wins, games] = border_[*next];
    if ((games & game) == 0) continue;
    if (const auto names = wins ? embed(other, graph) : embed(graph, other)) {
      std::rotate(by_last_use_.begin(), next, next + 1);
      return Proposal{by_last_use_[0], wins ? *names : inverse(*names, graph.order)};
    }
  }
  return std::nullopt;
}

}  // namespace snakeg::verifier
