#include "census_lists.hpp"

#include <bit>
#include <cerrno>
#include <cstring>

#include "verifier.hpp"

namespace snakeg::verifier {
namespace {

/// A number that does not depend on the labelling: each vertex mixes in its neighbours', in rounds.
std::uint64_t invariant(const SmallGraph& graph) {
  std::array<std::uint64_t, kLargestCensus> marks{};
  std::uint64_t sum = 0;
  for (int round = 0; round < 4; ++round) {
    const auto old = marks;
    for (int v = 0; v < graph.order; ++v) {
      for (int u = 0; u < graph.order; ++u)
        marks[v] += (graph.around[v] >> u & 1) * (3 * old[u] + 1);
      sum += marks[v] = std::rotl(marks[v] * 0x9e3779b97f4a7c15, 29);
    }
  }
  return sum;
}

}  // namespace

std::ifstream opened(const std::string& file) {
  std::ifstream input(file, std::ios::binary);
  if (!input) throw Rejected(file + ": cannot open: " + std::strerror(errno));
  return input;
}

void read_graphs(std::istream& input, const std::string& name, int order,
                 const std::function<void(const Edges&)>& visit) {
  constexpr std::string_view kHeader = ">>graph6<<";
  std::array<char, 64> letters{};
  std::uint64_t line = 1;
  for (; input.getline(letters.data(), letters.size()); ++line) {
    std::string_view text(letters.data(), input.gcount() - (input.eof() ? 0 : 1));
    if (text.starts_with(kHeader)) text.remove_prefix(kHeader.size());
    text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
    if (text.empty()) continue;
    const std::optional<Edges> edges = read_graph6(text, order);
    if (!edges) break;
    visit(*edges);
  }
  if (input.bad()) throw Rejected(name + ": cannot be read");
  if (input.fail() && input.gcount() == 0) return;
  throw Rejected(name + ":" + std::to_string(line) + ": this is no graph6 line of a graph on " +
                 std::to_string(order) + " vertices");
}

GraphList::GraphList(const std::string& its_file, int order) : file(its_file) {
  std::ifstream input = opened(file);
  read_graphs(input, file, order, [&](const Edges& edges) { add({edges, order}); });
}

void GraphList::add(const SmallGraph& graph) {
  if (const SmallGraph* same = find(graph)) {
    throw Rejected(file + ": " + graph.graph6() + " is listed already, as " + same->graph6());
  }
  by_invariant_.emplace(invariant(graph), graphs.size());
  graphs.push_back(graph);
}

const SmallGraph* GraphList::find(const SmallGraph& graph) const {
  for (auto [at, end] = by_invariant_.equal_range(invariant(graph)); at != end; ++at) {
    const SmallGraph& other = graphs[at->second];
    if (other.edges.count() == graph.edges.count() && embed(graph, other)) return &other;
  }
  return nullptr;
}

}  // namespace snakeg::verifier
