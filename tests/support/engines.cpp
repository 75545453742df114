#include "support/engines.hpp"

#include <gtest/gtest.h>

#include <array>

#include "diagnostics/backends.hpp"
#include "support/graphs.hpp"

namespace snakeg {

std::vector<Signature> signatures(Engine& engine, const std::vector<Graph>& graphs) {
  std::vector<Signature> found;
  for (const Job& job : solve_in_bulk(engine, graphs)) {
    EXPECT_FALSE(job.limit.has_value());
    found.push_back(job.signature);
  }
  return found;
}

std::vector<Signature> plain_signatures(const std::vector<Graph>& graphs) {
  const ScopedInstructionSet portable(InstructionSet::portable);
  SolverContext context({.backend = Backend::cpu, .threads = 1});
  return signatures(*context.new_engine(), graphs);
}

std::vector<Graph> varied_graphs(int count) {
  constexpr std::array kOrders = {7, 17, 33, 5, 9, 16, 64, 12, 32};
  Random random = seeded(3);
  std::vector<Graph> graphs;
  for (int i = 0; i < count; ++i) {
    const int order = kOrders[i % kOrders.size()];
    const Graph graph =
        order < 8 ? random_graph(random, order, 0.6) : random_sparse_graph(random, order, 5);
    graphs.push_back(i % 4 == 3 ? randomly_doubled(random, graph) : graph);
  }
  return graphs;
}

void PrintTo(const Signature& signature,
             std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << signature.states << " states, good " << signature.strong.good_starts << "/"
       << signature.weak.good_starts << " " << signature.strong.good_pairs << "/"
       << signature.weak.good_pairs;
  for (std::uint64_t length = 3; length <= signature.longest; ++length) {
    *out << " " << signature.good[length];
  }
}

}  // namespace snakeg
