#include "pictures/shape.hpp"

#include <algorithm>

#include "graph/twins.hpp"
#include "solve/obstacle.hpp"
#include "tuning/evidence.hpp"

namespace snakeg {
namespace {

/// The classes are numbered in the order of their highest vertices.
std::vector<int> twin_classes(const Graph& graph) {
  std::vector<int> classes = lowest_twins(graph);
  std::vector<int> highest(graph.order());
  for (int v = 0; v < graph.order(); ++v) highest[classes[v]] = v;
  std::vector<int> numbers(graph.order());
  for (int v = 0, last = 0; v < graph.order(); ++v) {
    if (highest[classes[v]] == v && classes[v] != v) numbers[classes[v]] = ++last;
  }
  for (int& own : classes) own = numbers[own];
  return classes;
}

void set_cycle(const Graph& graph, const Moves& cycle, Shape& shape) {
  const Moves outside = Rules(graph, Game::strong).apples(cycle);
  shape.cycle.assign(cycle.begin(), cycle.end());
  shape.clique.assign(outside.begin(), outside.end());
}

/// Tells whether a theorem decides the graph, so that no other cycle need be sought.
bool add_ruling(const Graph& graph, const Deadline& deadline, Shape& shape) {
  Graph witness;
  shape.ruling = rule_by_theorems(graph, &witness, deadline);
  if (!shape.ruling) return false;
  if (const auto cycle = as_cycle(witness)) set_cycle(graph, *cycle, shape);
  if (const auto theta = as_theta(witness)) set_cycle(graph, theta->cycle, shape);
  const auto obstacle =
      find_obstacle(graph, shape.ruling->reason, tuning::kStepsForCulprits, deadline);
  if (obstacle) shape.culprits = obstacle->culprits(graph);
  return true;
}

}  // namespace

Shape shape_of(const Graph& graph, const Deadline& deadline) {
  Shape shape{.twin_class = twin_classes(graph)};
  if (graph.order() < 4 && graph.edge_count() < 3) return shape;
  if (!graph.is_small() && add_ruling(graph, deadline, shape)) return shape;
  for (const auto find : {&CycleSearch::hamilton_cycle, &CycleSearch::cycle_beside_clique}) {
    CycleSearch search(graph, tuning::kCycleStepsInPicture, deadline);
    if ((search.*find)() != Found::yes) continue;
    set_cycle(graph, search.cycle(), shape);
    break;
  }
  return shape;
}

}  // namespace snakeg
