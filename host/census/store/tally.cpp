#include "census/store/tally.hpp"

#include "census/store/graph_counts.hpp"

namespace snakeg {

Tally& Tally::operator+=(const Tally& other) {
  for (const auto& [key, field] : kTallyFields) this->*field += other.*field;
  for (std::size_t edges = 0; edges < by_edges.size(); ++edges) {
    by_edges[edges].graphs += other.by_edges[edges].graphs;
    by_edges[edges].winnable_strong += other.by_edges[edges].winnable_strong;
    by_edges[edges].winnable_weak += other.by_edges[edges].winnable_weak;
  }
  return *this;
}

Effort& Effort::operator+=(const Effort& other) {
  seconds += other.seconds;
  audit_seconds += other.audit_seconds;
  audited += other.audited;
  return *this;
}

Tally whole_census(const CensusSettings& settings, Tally tally) {
  if (settings.scope() == Scope::all_graphs) return tally;
  tally.graphs = count_all_graphs(settings.order);
  tally.hamiltonian = count_biconnected_graphs(settings.order) - tally.biconnected_non_hamiltonian;
  tally.winnable_strong += tally.hamiltonian;
  tally.winnable_weak += tally.hamiltonian;
  return tally;
}

void write_counts(const CensusSettings& settings, const Tally& tally, Table& table) {
  const bool whole = settings.modulus == 1;
  const Tally counts = whole ? whole_census(settings, tally) : tally;
  table.add("n", settings.order);
  for (const auto& [key, field] : kTallyFields) {
    const bool needs_whole = field == &Tally::graphs || field == &Tally::hamiltonian ||
                             field == &Tally::winnable_strong || field == &Tally::winnable_weak;
    table.add(key, whole || !needs_whole ? std::optional(counts.*field) : std::nullopt);
  }
  table.end_row();
}

}  // namespace snakeg
