#include "pictures/panel.hpp"

#include <algorithm>

namespace snakeg {
namespace {

/// As many as picture.css has.
constexpr int kTwinColours = 6;

}  // namespace

std::vector<std::pair<Edge, std::string_view>> Panel::styled_edges() const {
  const Shape& shape = drawing.shape;
  const Graph cycle =
      shape.cycle.empty()
          ? Graph(drawing.graph.order())
          : graph_of_cycle(drawing.graph.order(), Moves(shape.cycle.begin(), shape.cycle.end()));
  const auto is_in_clique = [&](int v) { return std::ranges::binary_search(shape.clique, v); };
  std::vector<std::pair<Edge, std::string_view>> styled;
  for (const Edge edge : drawing.graph.edges()) {
    const std::string_view style = !snake.empty()                                 ? ""
                                   : cycle.adjacent(edge.u, edge.v)               ? "cycle"
                                   : is_in_clique(edge.u) && is_in_clique(edge.v) ? "clique"
                                                                                  : "";
    if (!style.empty() || !drawing.has_only_cells() || !strands_on(edge).empty())
      styled.emplace_back(edge, style);
  }
  return styled;
}

std::vector<std::string> Panel::styles_of(int v) const {
  if (const std::size_t place = snake.find(v); place != Snake::npos) {
    return {place == 0 ? "head" : "body"};
  }
  std::vector<std::string> styles;
  if (apple == v) styles.emplace_back("apple");
  if (!snake.empty()) return styles;
  if (std::ranges::binary_search(drawing.shape.clique, v)) styles.emplace_back("clique");
  if (std::ranges::binary_search(drawing.shape.culprits, v)) return {"culprit"};
  if (const int twins = drawing.shape.twin_class[v]; twins != 0 && !drawing.has_only_cells()) {
    styles.push_back("twin" + std::to_string((twins - 1) % kTwinColours + 1));
  }
  return styles;
}

std::vector<Panel::Strand> Panel::strands_on(Edge edge) const {
  std::vector<Strand> strands;
  for (std::size_t i = 0; i < cycles.size(); ++i) {
    if (cycles[i].adjacent(edge.u, edge.v)) strands.push_back({i});
  }
  const Point along = drawing.points[edge.v] - drawing.points[edge.u];
  double place = (1 - static_cast<double>(strands.size())) / 2;
  for (Strand& strand : strands)
    strand.offset = std::polar(1.0, std::arg(along * Point(0, 1))) * place++;
  return strands;
}

}  // namespace snakeg
