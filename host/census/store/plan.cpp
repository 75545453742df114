#include "census/store/plan.hpp"

#include <fmt/format.h>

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
  constexpr std::array<std::string_view, kGenerators.size()> kNames = {"geng", "invariants",
                                                                       "ears"};
  return kNames[static_cast<int>(generator)];
}

bool can_generate(Generator generator, const CensusSettings& settings) {
  if (generator == Generator::ears) return settings.within && settings.within->min_degree == 2;
  return generator == Generator::geng || settings.scope() == Scope::biconnected_non_hamiltonian;
}

std::uint64_t Plan::nodes_per_unit() const { return nodes / kMostUnits + 1; }

std::uint32_t Plan::units() const {
  return static_cast<std::uint32_t>(nodes / nodes_per_unit() +
                                    (nodes % nodes_per_unit() != 0 ? 1 : 0));
}

std::uint32_t units_in_part(const Plan& plan, const CensusSettings& settings) {
  return (plan.units() + settings.modulus - 1 - settings.residue) / settings.modulus;
}

}  // namespace snakeg
