#include "pictures/shape.hpp"

#include "graph/cycle_search.hpp"
#include "graph/twins.hpp"
#include "tuning/evidence.hpp"

namespace snakeg {

Shape shape_of(const Graph& graph, const Deadline& deadline) {
  Shape shape{.twin_class = std::vector<int>(graph.order())};
  const FoldedGraph folded = fold_twins(graph);
  int classes = 0;
  for (const int leader : Members(folded.leaders)) {
    if (!several(folded.twins[leader])) continue;
    ++classes;
    for (const int v : Members(folded.twins[leader])) shape.twin_class[v] = classes;
  }
  if (graph.order() < 4 && graph.edge_count() < 3) return shape;
  for (const auto find : {&CycleSearch::hamilton_cycle, &CycleSearch::cycle_beside_clique}) {
    CycleSearch search(graph, tuning::kCycleStepsInPicture, deadline);
    if ((search.*find)() != Found::yes || search.cycle().size() < 3) continue;
    shape.cycle.assign(search.cycle().begin(), search.cycle().end());
    shape.clique = graph.vertices();
    for (const int v : shape.cycle) shape.clique &= ~bit(v);
    break;
  }
  return shape;
}

}  // namespace snakeg
