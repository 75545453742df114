// The generators of the 2-connected non-Hamiltonian graphs, against geng without any pruning.
#include <algorithm>

#include "census/geng_walk.hpp"
#include "census/store/graph_counts.hpp"
#include "graph/structure.hpp"
#include "graph/symmetry.hpp"
#include "support/graphs.hpp"
#include "support/instruction_sets.hpp"
#include "support/shell.hpp"

namespace snakeg {
namespace {

constexpr int kLargestOrder = kSanitized ? 7 : 9;

std::vector<std::string> canonical_forms(const std::vector<Graph>& graphs) {
  std::vector<std::string> forms;
  forms.reserve(graphs.size());
  for (const Graph& graph : graphs) forms.push_back(canonical_form(graph).graph6());
  std::ranges::sort(forms);
  return forms;
}

using Generators = InstructionSetTest;
SNAKEG_FOR_EACH_INSTRUCTION_SET(Generators);

TEST_P(Generators, GiveEachTwoConnectedNonHamiltonianGraphOnce) {
  for (int order = 5; order <= kLargestOrder; ++order) {
    std::vector<Graph> expected;
    std::uint64_t biconnected = 0;
    const std::vector<Graph> all = all_graphs(order);
    for (const Graph& graph : all) {
      if (!is_biconnected(graph)) continue;
      ++biconnected;
      if (is_hamiltonian(graph) == Found::no) expected.push_back(graph);
    }
    EXPECT_EQ(count_all_graphs(order), all.size());
    EXPECT_EQ(count_biconnected_graphs(order), biconnected);
    const Scope scope = Scope::biconnected_non_hamiltonian;
    EXPECT_EQ(all_graphs(order, scope, Generator::geng), expected) << order;
    EXPECT_EQ(canonical_forms(all_graphs(order, scope, Generator::invariants)),
              canonical_forms(expected))
        << order;
  }
}

}  // namespace
}  // namespace snakeg
