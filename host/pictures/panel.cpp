#include "pictures/panel.hpp"

#include <algorithm>

#include "game/bits.hpp"

namespace snakeg {
namespace {

/// As many as picture.css has.
constexpr int kTwinColours = 6;

bool is_on_cycle(const auto& cycle, Edge edge) {
  for (std::size_t i = 0; i < cycle.size(); ++i) {
    const auto [u, v] = std::minmax(cycle[i], cycle[(i + 1) % cycle.size()]);
    if (edge == Edge{u, v}) return true;
  }
  return false;
}

}  // namespace

std::string_view Panel::style_of(Edge edge) const {
  const Shape& shape = drawing.shape;
  if (!snake.empty()) return {};
  if (is_on_cycle(shape.cycle, edge)) return "cycle";
  return has(shape.clique, edge.u) && has(shape.clique, edge.v) ? "clique" : "";
}

std::vector<std::string> Panel::styles_of(int v) const {
  if (const std::size_t place = snake.find(v); place != Snake::npos) {
    return {place == 0 ? "head" : "body"};
  }
  std::vector<std::string> styles;
  if (apple == v) styles.emplace_back("apple");
  if (!snake.empty()) return styles;
  if (has(drawing.shape.clique, v)) styles.emplace_back("clique");
  if (const int twins = drawing.shape.twin_class[v]; twins != 0) {
    styles.push_back("twin" + std::to_string((twins - 1) % kTwinColours + 1));
  }
  return styles;
}

std::vector<Panel::Strand> Panel::strands_on(Edge edge) const {
  std::vector<Strand> strands;
  for (std::size_t i = 0; i < cycles.size(); ++i) {
    if (is_on_cycle(cycles[i], edge)) strands.push_back({i});
  }
  const Point along = drawing.points[edge.v] - drawing.points[edge.u];
  double place = (1 - static_cast<double>(strands.size())) / 2;
  for (Strand& strand : strands)
    strand.offset = std::polar(1.0, std::arg(along * Point(0, 1))) * place++;
  return strands;
}

}  // namespace snakeg
