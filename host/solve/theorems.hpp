// Theorems that decide a graph without the engine. docs/algorithm.md states them, with sources.
// Each holds in both games.
#pragma once

#include <cstdint>
#include <optional>

#include "graph/cycle_search.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

/// Below this order the theorems have exceptions, and the engine is instant anyway.
inline constexpr int kTheoremsFromOrder = 5;

struct Ruling {
  Verdict verdict;
  Reason reason;
};

/// For a graph that is disconnected or has a cut vertex.
std::optional<Ruling> rule_by_connectivity(const Graph& graph);

/// For a 2-connected graph. `hamiltonian` is what is known already. A win leaves its spanning
/// subgraph in `witness`, if that is given.
std::optional<Ruling> rule_by_cycles(const Graph& graph, Found hamiltonian = Found::unknown,
                                     Graph* witness = nullptr, const Deadline& deadline = {});

/// Both of the above.
std::optional<Ruling> rule_by_theorems(const Graph& graph, Graph* witness = nullptr,
                                       const Deadline& deadline = {});

/// As in the OEIS, one vertex counts as Hamiltonian and one edge does not. The search is bounded,
/// at some seconds or by the deadline, so the answer may be unknown.
Found is_hamiltonian(const Graph& graph, const Deadline& deadline = {});
/// The same for a graph that is known to be 2-connected.
Found is_hamiltonian_block(const Graph& graph, const Deadline& deadline = {});

}  // namespace snakeg
