// Signatures from any engine, for tests that compare back ends.
#pragma once

#include <ostream>
#include <vector>

#include "engine/backend_config.hpp"
#include "solve/context.hpp"

namespace snakeg {

/// Fails the test if a limit is met.
std::vector<Signature> signatures(Engine& engine, const std::vector<Graph>& graphs);
/// By the CPU engine's portable loops, on one thread.
std::vector<Signature> plain_signatures(const std::vector<Graph>& graphs);
/// Seeded games with masks of every width, with twins and double edges, and without.
std::vector<Graph> varied_graphs(int count);

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
void PrintTo(const Signature& signature, std::ostream* out);

}  // namespace snakeg
