#include "formats/result_columns.hpp"

namespace snakeg {

void add_result(Table& table, const Graph& graph, std::string_view graph6, const Result& result,
                const Options& options) {
  table.add_graph6("graph6", graph6);
  table.add("n", graph.order());
  table.add("edges", graph.edge_count());
  table.add("strong", name(result.strong));
  table.add("weak", name(result.weak));
  table.add("reason", name(result.reason));
  table.add("states", result.states);
  if (options.score) table.add("score", result.score);
  if (options.minimal) table.add("minimal", result.minimal);
}

void add_score_bounds(Table& table, const Result& result, const Options& options) {
  if (!options.score) return;
  table.add("score_at_least", result.score_at_least);
  table.add("score_at_most", result.score_at_most);
}

void add_invariants(Table& table, const Invariants& invariants) {
  table.add("girth", invariants.girth);
  table.add("circumference", invariants.circumference);
  table.add("connectivity", invariants.connectivity);
  table.add("clique_number", invariants.clique_number);
  table.add_literal("automorphisms", invariants.automorphisms);
}

}  // namespace snakeg
