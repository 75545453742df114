#include "solve/filter.hpp"

#include "graph/spanning.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "solve/theorems.hpp"

namespace snakeg {

void Filter::add_list(Relation relation, const GraphSource& graphs) {
  if (relation == Relation::spanned_by) {
    patterns_.emplace_back();
    return graphs([&](const Graph& graph) { patterns_.back().push_back(graph); });
  }
  sets_.emplace_back().second = relation == Relation::in;
  graphs([&](const Graph& graph) { sets_.back().first.insert(canonical_form(graph).graph6()); });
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
    const std::string canonical = canonical_form(graph).graph6();
    for (const auto& [set, wanted] : sets_) {
      if (set.contains(canonical) != wanted) return false;
    }
  }
  bool is_sure = cycle == Found::no;
  for (const std::vector<Graph>& patterns : patterns_) {
    std::optional<bool> any = false;
    for (auto pattern = patterns.begin(); pattern != patterns.end() && any != true; ++pattern) {
      if (deadline.passed()) return std::nullopt;
      if (const auto fits = spans(*pattern, graph, deadline); fits != false) any = fits;
    }
    if (any == false) return false;
    is_sure &= any.has_value();
  }
  return is_sure ? std::optional(true) : std::nullopt;
}

}  // namespace snakeg
