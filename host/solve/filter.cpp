#include "solve/filter.hpp"

#include <algorithm>

#include "graph/graph6.hpp"
#include "graph/spanning.hpp"
#include "graph/sparse6.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "solve/theorems.hpp"

namespace snakeg {

void Filter::add_list(Relation relation, const GraphSource& graphs) {
  const bool is_set = relation != Relation::spanned_by;
  std::vector<Start> list;
  graphs([&](const Graph& graph) {
    if (!is_set && !graph.double_edges().empty()) {
      throw InputError(short_code(graph) +
                       " has double edges, which a list for --spanned-by cannot have");
    }
    const std::string line = is_set ? canonical_line(graph).value() : graph_code(graph);
    list.push_back(lines_.size());
    lines_.append(line).append(1, '\n');
    if (lines_.size() + ++line_count_ * sizeof(Start) > most_bytes_) {
      throw Undecided(Reason::memory_limit);
    }
  });
  if (!is_set) return patterns_.push_back(std::move(list));
  std::ranges::sort(list, {}, std::bind_front(&Filter::line_at, this));
  sets_.emplace_back(std::move(list), relation == Relation::in);
}

std::optional<bool> Filter::is_spanned(const Graph& graph, const std::vector<Start>& patterns,
                                       const Deadline& deadline) const {
  const std::string own = graph_code(graph);
  std::optional<bool> any = false;
  Graph pattern;
  for (const Start start : patterns) {
    // The first character tells most small orders apart.
    if (graph.is_small() && lines_[start] != own[0]) continue;
    if (deadline.passed()) return std::nullopt;
    if (graph.is_small()) {
      decode_graph6(line_at(start), pattern);
    } else {
      pattern = graph_of_line(line_at(start));
    }
    const std::optional<bool> fits = spans(pattern, graph, deadline);
    if (fits == true) return true;
    if (!fits) any = std::nullopt;
  }
  return any;
}

std::optional<bool> Filter::admits(const Graph& graph, const Deadline& deadline,
                                   Found* hamiltonian) const {
  Found cycle = Found::no;
  if (wanted_.non_hamiltonian && is_biconnected(graph)) {
    cycle = is_hamiltonian_block(graph, deadline);
    if (hamiltonian != nullptr && cycle == Found::no) *hamiltonian = cycle;
  } else if (wanted_.non_hamiltonian && graph.order() < 3) {
    cycle = is_hamiltonian(graph, deadline);
  }
  if (cycle == Found::yes) return false;
  if (!sets_.empty()) {
    const std::optional<std::string> line = canonical_line(graph, deadline);
    if (!line) return std::nullopt;
    for (const auto& [set, wanted] : sets_) {
      const auto line_of = std::bind_front(&Filter::line_at, this);
      if (std::ranges::binary_search(set, std::string_view(*line), {}, line_of) != wanted)
        return false;
    }
  }
  bool is_sure = cycle == Found::no;
  for (const std::vector<Start>& patterns : patterns_) {
    const std::optional<bool> any = is_spanned(graph, patterns, deadline);
    if (any == false) return false;
    is_sure &= any.has_value();
  }
  return is_sure ? std::optional(true) : std::nullopt;
}

}  // namespace snakeg
