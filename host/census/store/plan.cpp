#include "census/store/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graph/edge_set.hpp"
#include "snakeg/error.hpp"

namespace snakeg {
namespace {

/// Keeps the record of finished units in a checkpoint under 300 KB.
constexpr std::uint64_t kMostUnits = 1 << 20;

}  // namespace

Scope CensusSettings::scope() const {
  if (within) return Scope::one_class;
  return shortcuts && order >= kPrunedFromOrder ? Scope::biconnected_non_hamiltonian
                                                : Scope::all_graphs;
}

HamiltonianCount CensusSettings::hamiltonian_count() const {
  if (!can_generate(Generator::invariants, *this)) return HamiltonianCount::generated;
  if (!within || within->min_degree == 2) return HamiltonianCount::by_formula;
  // Each of these classes has more than 10^11 graphs.
  const bool is_vast =
      order >= 13 && 2 * within->min_degree < order - 1 && within->max_edges >= pair_count(order);
  return is_vast ? HamiltonianCount::unknown : HamiltonianCount::generated;
}

void CensusSettings::check() const {
  if (order < 1 || order > (within ? kMaxOrder : kMaxCensusOrder)) {
    throw UsageError(fmt::format("a census has 1 to {} vertices, not {}{}",
                                 within ? kMaxOrder : kMaxCensusOrder, order,
                                 within || order < 1 ? "" : "; one of a class may have more"));
  }
  if (within && (within->min_degree < 2 || within->min_degree > within->max_degree ||
                 within->max_degree >= kMaxOrder || within->girth < 3)) {
    throw UsageError(fmt::format("no 2-connected graph has {}", within->options()));
  }
  if (modulus < 1 || modulus > static_cast<int>(kMostUnits) || residue < 0 || residue >= modulus) {
    throw UsageError(fmt::format("a part RES/MOD needs 0 <= RES < MOD <= {}, not {}/{}", kMostUnits,
                                 residue, modulus));
  }
  if (!(audit >= 0 && audit <= 1)) throw UsageError("the share to audit must be from 0 to 1");
}

std::string_view name(Generator generator) {
  constexpr std::array<std::string_view, kGenerators.size()> kNames = {
      "geng", "invariants", "counting", "ears", "orderly"};
  return kNames[static_cast<int>(generator)];
}

bool can_generate(Generator generator, const CensusSettings& settings) {
  if (generator == Generator::ears) return settings.within && settings.within->min_degree == 2;
  if (generator == Generator::orderly) {
    return settings.within && settings.within->min_degree == settings.within->max_degree;
  }
  if (generator == Generator::geng) return true;
  const GraphClass within = settings.within.value_or(GraphClass{});
  if (!settings.shortcuts || settings.order < CensusSettings::kPrunedFromOrder ||
      settings.order > kMaxCensusOrder || within.bipartite) {
    return false;
  }
  if (generator == Generator::invariants)
    return within.girth == 3 && within.max_degree >= settings.order - 1;
  // In a sparser class a graph has too few siblings to pay for the search of their parent's paths.
  return settings.within && within.girth <= 4 && within.max_degree > 3;
}

bool has_cut(Generator generator, const CensusSettings& settings) {
  return !settings.within || generator == Generator::invariants || generator == Generator::counting;
}

std::uint64_t Plan::nodes_per_unit() const { return nodes / kMostUnits + 1; }

std::uint32_t Plan::units() const {
  return static_cast<std::uint32_t>(nodes / nodes_per_unit() +
                                    (nodes % nodes_per_unit() != 0 ? 1 : 0));
}

std::string Plan::describe() const {
  return fmt::format(
      "{} units by the generator '{}', dealt to the parts {}", units(), name(generator),
      stretches == 0 ? "one by one" : fmt::format("in {} stretches each", stretches));
}

std::vector<std::uint32_t> units_of_part(const Plan& plan, const CensusSettings& settings) {
  const std::uint64_t units = plan.units();
  const std::uint64_t wanted = static_cast<std::uint64_t>(plan.stretches) * settings.modulus;
  const std::uint64_t stretches = wanted == 0 ? units : std::min(wanted, units);
  std::vector<std::uint32_t> own;
  for (std::uint64_t stretch = settings.residue; stretch < stretches; stretch += settings.modulus) {
    for (std::uint64_t unit = stretch * units / stretches; unit < (stretch + 1) * units / stretches;
         ++unit) {
      own.push_back(unit);
    }
  }
  return own;
}

}  // namespace snakeg
