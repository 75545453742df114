#include "engine/device_check.hpp"

#include <algorithm>

#include "graph/twins.hpp"

namespace snakeg {
namespace {

/// A path with a few chords. It has few states at any order, so it is a cheap test of each layout
/// of words.
Graph chorded_path(int order) {
  Graph graph(order);
  for (int v = 1; v < order; ++v) graph.add_edge(v - 1, v);
  graph.add_edge(0, order - 4);
  graph.add_edge(0, order - 2);
  graph.add_edge(2, order - 1);
  graph.add_edge(order - 4, order - 1);
  graph.double_edge(0, 1);
  return graph;
}

}  // namespace

std::vector<Graph> device_check_graphs() {
  // The first wins the weak game only, so it tells the two games apart.
  return {Graph::from_graph6("I?ABBbmvO"), chorded_path(9), chorded_path(15), chorded_path(20),
          chorded_path(40)};
}

bool agrees_with_cpu(Device& device, Engine& cpu) {
  const std::unique_ptr<BatchStream> stream = device.new_batch_stream();
  const auto agrees_on = [&](const FoldedGraph& folded) {
    Job job{folded};
    // Every level of a whole-device solve takes dozens of launches, and a few levels try every
    // kernel.
    job.folded.goal = std::min(job.folded.goal, 10);
    cpu.solve(job);
    PackedGraphs graphs;
    graphs.add(job.folded);
    for (const bool short_indices : {true, false}) {
      BatchKind kind{folded.order, short_indices, std::size_t{1} << 20};
      kind.counts_switches = folded.switch_limit.applies();
      const BlockOutcome& outcome = stream->run(graphs, kind).front();
      if (outcome.end != BlockOutcome::End::solved || job.limit) throw DeviceFull{};
      if (outcome.signature != job.signature) return false;
    }
    return device.solve_whole(job.folded, [](int, std::uint64_t, bool) {}) == job.signature;
  };
  // Hinged(4,1), in which each clique has two pairs of twins.
  FoldedGraph with_switches = fold_twins(Graph::from_graph6("JT\\{CDBO}??"));
  with_switches.switch_limit = {.most = 1, .counts_only_downward = true};
  return std::ranges::all_of(device_check_graphs(),
                             [&](const Graph& graph) { return agrees_on(fold_twins(graph)); }) &&
         agrees_on(with_switches);
}

}  // namespace snakeg
