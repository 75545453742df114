#include "census/store/tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "census/store/graph_counts.hpp"

namespace snakeg {

std::span<const TallyField> tally_fields(bool maximal) {
  static constexpr std::array<TallyField, 11> kFields = {{
      {"graphs", &Tally::graphs},
      {"hamiltonian", &Tally::hamiltonian},
      {"winnable_strong", &Tally::winnable_strong},
      {"winnable_weak", &Tally::winnable_weak},
      {"minimal_strong", &Tally::minimal_strong},
      {"minimal_weak", &Tally::minimal_weak},
      {"weak_only", &Tally::weak_only},
      {"biconnected_non_hamiltonian", &Tally::biconnected_non_hamiltonian},
      {"undecided", &Tally::undecided},
      {"maximal_strong", &Tally::maximal_strong},
      {"maximal_weak", &Tally::maximal_weak},
  }};
  return std::span(kFields).first(kFields.size() - (maximal ? 0 : 2));
}

std::span<const List> lists_of(bool maximal) {
  static constexpr std::array<List, kLists> kAll = {List::minimal_strong, List::minimal_weak,
                                                    List::weak_only,      List::undecided,
                                                    List::maximal_strong, List::maximal_weak};
  return std::span(kAll).first(kLists - (maximal ? 0 : 2));
}

std::string_view key_of(List list) {
  static constexpr std::array<std::string_view, kLists> kKeys = {
      "minimal_strong", "minimal_weak", "weak_only", "undecided", "maximal_strong", "maximal_weak"};
  return kKeys[static_cast<int>(list)];
}

std::string file_of(List list, bool digests) {
  std::string file =
      fmt::format("{}{}.g6", digests && list != List::undecided ? "kept-" : "", key_of(list));
  std::ranges::replace(file, '_', '-');
  return file;
}

std::string digest_text(std::uint64_t digest) { return fmt::format("{:016x}", digest); }

Tally& Tally::operator+=(const Tally& other) {
  for (const auto& [key, field] : tally_fields(true)) this->*field += other.*field;
  for (const List list : lists_of(true)) digest(list) += other.digest(list);
  for (std::size_t edges = 0; edges < other.by_edges.size(); ++edges) {
    with_edges(edges) += other.by_edges[edges];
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
  if (settings.hamiltonian_count() == HamiltonianCount::by_formula) {
    const std::uint64_t biconnected =
        count_biconnected_graphs(settings.order, settings.within.value_or(GraphClass{}).max_edges);
    tally.graphs = settings.within ? biconnected : count_all_graphs(settings.order);
    tally.hamiltonian = biconnected - tally.biconnected_non_hamiltonian;
  }
  tally.winnable_strong += tally.hamiltonian;
  tally.winnable_weak += tally.hamiltonian;
  return tally;
}

namespace {

void write_class_counts(const CensusSettings& settings, const Tally& tally, Table& table) {
  table.add("n", settings.order);
  const HamiltonianCount count = settings.hamiltonian_count();
  const bool is_known = count == HamiltonianCount::generated ||
                        (count == HamiltonianCount::by_formula && settings.modulus == 1);
  table.add("biconnected",
            is_known ? std::optional(whole_census(settings, tally).graphs) : std::nullopt);
  table.add("biconnected_non_hamiltonian", tally.biconnected_non_hamiltonian);
  table.add("non_hamiltonian_winnable_strong", tally.winnable_strong);
  table.add("non_hamiltonian_winnable_weak", tally.winnable_weak);
  table.add("minimal_strong", tally.minimal_strong);
  table.add("minimal_weak", tally.minimal_weak);
  table.add("weak_only", tally.weak_only);
  table.add("undecided", tally.undecided);
  if (settings.maximal) {
    table.add("maximal_strong", tally.maximal_strong);
    table.add("maximal_weak", tally.maximal_weak);
  }
}

void write_counts_of_all(const CensusSettings& settings, const Tally& tally, Table& table) {
  const bool whole = settings.modulus == 1;
  const Tally counts = whole ? whole_census(settings, tally) : tally;
  table.add("n", settings.order);
  for (const auto& [key, field] : tally_fields(settings.maximal)) {
    const bool needs_whole = field == &Tally::graphs || field == &Tally::hamiltonian ||
                             field == &Tally::winnable_strong || field == &Tally::winnable_weak;
    table.add(key, whole || !needs_whole ? std::optional(counts.*field) : std::nullopt);
  }
}

}  // namespace

void write_counts(const CensusSettings& settings, const Tally& tally, Table& table) {
  (settings.within ? write_class_counts : write_counts_of_all)(settings, tally, table);
  for (const List list : lists_of(settings.maximal)) {
    if (!settings.digests || list == List::undecided) continue;
    table.add(fmt::format("{}_digest", key_of(list)), digest_text(tally.digest(list)));
  }
  table.end_row();
}

}  // namespace snakeg
