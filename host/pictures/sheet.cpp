#include "pictures/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "game/bits.hpp"
#include "graph/names.hpp"
#include "pictures/markup.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

constexpr int kMargin = 30;
constexpr int kCaptionHeight = 36;
constexpr int kHeadingHeight = 30;
constexpr int kLegendHeight = 30;
/// Of a board, with room for a name under the vertex.
constexpr int kSquare = 52;
/// Of a letter, roughly.
constexpr int kLetterWidth = 7;
/// As many as picture.css has.
constexpr int kTwinColours = 6;
constexpr std::array kCycleColours = {"#1f66b3", "#d9730d", "#1b9e77",
                                      "#c2449a", "#222222", "#b8a000"};

bool starts_letter(char byte) { return (byte & 0xc0) != 0x80; }

/// Cut to this many letters, with the whole text as a tooltip.
std::string fitted(std::string_view text, std::size_t letters) {
  std::size_t end = 0;
  for (std::size_t seen = 0; end < text.size(); ++end) {
    if (starts_letter(text[end]) && ++seen > letters) break;
  }
  if (end == text.size()) return escaped_markup(text);
  return fmt::format("{}…<title>{}</title>", escaped_markup(text.substr(0, end)),
                     escaped_markup(text));
}

std::string stroke(std::string_view style, const auto& vertices, const std::vector<Point>& points) {
  std::string path;
  for (const int v : vertices) {
    path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? "M" : "L", points[v].real(),
                        points[v].imag());
  }
  return fmt::format("<path class=\"{}\" d=\"{}\"/>\n", style, path);
}

bool is_on_cycle(const auto& cycle, Edge edge) {
  for (std::size_t i = 0; i < cycle.size(); ++i) {
    const auto [u, v] = std::minmax(cycle[i], cycle[(i + 1) % cycle.size()]);
    if (edge == Edge{u, v}) return true;
  }
  return false;
}

std::string cycle_line(std::size_t cycle, Point from, Point to) {
  return fmt::format(
      R"(<path class="patrol" stroke="{}" stroke-width="2.6" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)",
      kCycleColours[cycle], from.real(), from.imag(), to.real(), to.imag());
}

/// Those that share the edge run side by side.
std::string cycle_lines(const std::vector<Route>& cycles, Edge edge, Point from, Point to) {
  const auto sharing =
      std::ranges::count_if(cycles, [&](const Route& cycle) { return is_on_cycle(cycle, edge); });
  const Point gap = std::polar(2.8, std::arg((to - from) * Point(0, 1)));
  Point offset = gap * (static_cast<double>(1 - sharing) / 2);
  std::string text;
  for (std::size_t i = 0; i < cycles.size(); ++i) {
    if (!is_on_cycle(cycles[i], edge)) continue;
    text += cycle_line(i, from + offset, to + offset) + "\n";
    offset += gap;
  }
  return text;
}

std::string cycle_key(std::size_t cycles) {
  std::string text;
  for (std::size_t i = 0; i < cycles; ++i) {
    const double x = 14 + 33.0 * static_cast<double>(i);
    text += cycle_line(i, {x, 9}, {x + 14, 9}) +
            fmt::format(R"(<text class="legend" x="{}" y="13">{}</text>)", x + 17, Patrol::name(i));
  }
  return text;
}

/// Light squares for the cells, on a dark ground that shows as the walls.
std::string squares_under(const std::vector<Point>& points, double side) {
  if (side == 0) return {};
  const auto rectangle = [&](std::string_view fill, Point first, Point last) {
    return fmt::format(
        R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}" stroke="#c9ced6"/>)",
        first.real() - side / 2, first.imag() - side / 2, (last - first).real() + side,
        (last - first).imag() + side, fill);
  };
  const auto [left, right] = std::ranges::minmax(points, {}, [](Point p) { return p.real(); });
  const auto [top, bottom] = std::ranges::minmax(points, {}, [](Point p) { return p.imag(); });
  std::string text = rectangle("#6b7280", {left.real(), top.imag()}, {right.real(), bottom.imag()});
  for (const Point point : points) text += rectangle("#f7f7f4", point, point);
  return text + "\n";
}

std::string legend(bool of_game) {
  const std::string_view entry =
      R"(<path class="{}" d="M{} 0h22"/><text class="legend" x="{}" y="4">{}</text>)";
  const auto line = [&](std::string_view style, int x, std::string_view word) {
    return fmt::format(fmt::runtime(entry), style, x, x + 30, word);
  };
  const auto dot = [](std::string_view style, int x, std::string_view word) {
    return fmt::format(R"(<g class="vertex {}"><circle cx="{}" r="6"/></g>)"
                       R"(<text class="legend" x="{}" y="4">{}</text>)",
                       style, x, x + 11, word);
  };
  return of_game ? line("snake", 0, "snake") + dot("head", 84, "head") + dot("apple", 146, "apple")
                 : line("edge cycle", 0, "cycle") + dot("clique", 80, "clique") +
                       dot("twin1", 146, "twins");
}

}  // namespace

void Sheet::add_graph(const Drawing& drawing, const Names& names) {
  const Graph& graph = drawing.graph;
  const std::string size =
      fmt::format("n = {}, {}", graph.order(), counted(graph.edge_count(), "edge"));
  panels_.push_back({drawing, names, names.graph.empty() ? graph.graph6() : names.graph, size});
}

void Sheet::add_patrol(const Drawing& drawing, const Names& names, const Patrol& patrol) {
  add_graph(drawing, names);
  Panel& panel = panels_.back();
  panel.cycles = patrol.cycles;
  panel.remark = "patrols " + counted(panel.cycles.size(), "cycle");
  if (panel.cycles.size() <= kCycleColours.size()) return;
  panel.cycles.resize(kCycleColours.size());
  panel.remark += fmt::format(", {} shown", kCycleColours.size());
}

void Sheet::add_game(const Drawing& drawing, const Names& names, const GameLine& line, Game game) {
  const std::size_t first = panels_.size();
  const bool wins = line.ending == Ending::covered;
  for (const Turn& turn : line.turns) {
    const bool fatal = !wins && &turn == &line.turns.back();
    panels_.push_back(
        {drawing, names,
         fmt::format("Length {}, apple on {}", turn.snake.size(), spoken(names, turn.apple)),
         !fatal               ? "moves to " + spoken(names, turn.route)
         : turn.route.empty() ? "it has no move, and loses"
                              : "no moves reach the apple",
         turn.snake, turn.apple});
  }
  if (wins) {
    panels_.push_back({drawing, names, fmt::format("Length {}", line.last.size()),
                       "it covers the graph, and wins", line.last});
  } else if (const Turn& fatal = line.turns.back(); !fatal.route.empty()) {
    panels_.push_back({drawing, names, "After moving to " + spoken(names, fatal.route),
                       line.ending == Ending::stuck ? "it has no move, and loses"
                                                    : "it repeats a position, and loses",
                       line.last, fatal.apple});
  }
  panels_[first].heading = fmt::format("{}: the {} wins the {} game",
                                       names.graph.empty() ? drawing.graph.graph6() : names.graph,
                                       wins ? "snake" : "adversary", name(game));
}

std::string Sheet::edges_of(const Panel& panel, const std::vector<Point>& points) {
  const Graph& graph = panel.drawing.graph;
  const Shape& shape = panel.drawing.shape;
  const bool marked = panel.snake.empty();
  std::string plain;
  std::string bold;
  for (const Edge edge : graph.edges()) {
    const std::initializer_list<int> ends = {edge.u, edge.v};
    if (graph.is_double(edge.u, edge.v)) {
      const Point from = points[edge.u];
      const Point to = points[edge.v];
      const Point bend = (from + to) / 2.0 + std::polar(24.0, std::arg((to - from) * Point(0, 1)));
      plain +=
          fmt::format(R"(<path class="edge" d="M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}"/>)",
                      from.real(), from.imag(), bend.real(), bend.imag(), to.real(), to.imag());
    }
    const std::string lines = cycle_lines(panel.cycles, edge, points[edge.u], points[edge.v]);
    if (!lines.empty()) {
      bold += lines;
    } else if (marked && is_on_cycle(shape.cycle, edge)) {
      bold += stroke("edge cycle", ends, points);
    } else if (marked && has(shape.clique, edge.u) && has(shape.clique, edge.v)) {
      bold += stroke("edge clique", ends, points);
    } else {
      plain += stroke("edge", ends, points);
    }
  }
  return plain + (marked ? bold : stroke("snake", panel.snake, points));
}

std::string Sheet::vertices_of(const Panel& panel, const std::vector<Point>& points) {
  const Shape& shape = panel.drawing.shape;
  std::string text;
  std::string long_names;
  for (int v = 0; v < std::ssize(points); ++v) {
    std::string style;
    if (panel.snake.empty()) {
      if (has(shape.clique, v)) style += " clique";
      if (const int twins = shape.twin_class[v]; twins != 0) {
        style += fmt::format(" twin{}", (twins - 1) % kTwinColours + 1);
      }
    } else if (const std::size_t place = panel.snake.find(v); place != Snake::npos) {
      style = place == 0 ? " head" : " body";
    } else if (panel.apple == v) {
      style = " apple";
    }
    const std::string name = panel.names.vertex(v);
    const bool inside = std::ranges::count_if(name, starts_letter) <= 2;
    const Point point = points[v];
    text += fmt::format(R"(<g class="vertex{}"><circle cx="{:.1f}" cy="{:.1f}" r="9"/>)", style,
                        point.real(), point.imag());
    (inside ? text : long_names) +=
        fmt::format(R"(<text {}x="{:.1f}" y="{:.1f}">{}</text>)", inside ? "" : R"(class="name" )",
                    point.real(), point.imag() + (inside ? 3.5 : 21), fitted(name, 10));
    text += "</g>\n";
  }
  return text + long_names;
}

std::string Sheet::picture_of(const Panel& panel, int side) {
  std::vector<Point> points = panel.drawing.points;
  for (Point& point : points) point = point * (side - 2.0 * kMargin) + Point(kMargin, kMargin);
  const std::size_t letters = side / kLetterWidth - 2;
  return squares_under(points, panel.drawing.square * (side - 2.0 * kMargin)) +
         edges_of(panel, points) + vertices_of(panel, points) + cycle_key(panel.cycles.size()) +
         fmt::format(R"(<text class="caption" x="{0}" y="{1}">{2}</text>)"
                     R"(<text class="remark" x="{0}" y="{3}">{4}</text>)",
                     side / 2, side + 8, fitted(panel.caption, letters), side + 24,
                     fitted(panel.remark, letters));
}

std::string Sheet::svg(int columns) const {
  int side = 220;
  for (const Panel& panel : panels_) {
    const Drawing& drawing = panel.drawing;
    const int wanted = drawing.square > 0
                           ? 2 * kMargin + static_cast<int>(std::lround(kSquare / drawing.square))
                           : 130 + 10 * drawing.graph.order();
    side = std::max(side, wanted);
  }
  const bool of_game = !panels_.empty() && !panels_.front().heading.empty();
  const auto panels = static_cast<int>(panels_.size());
  if (columns == 0) columns = std::clamp(static_cast<int>(std::ceil(std::sqrt(2 * panels))), 1, 8);
  columns = std::clamp(columns, 1, std::max(panels, 1));
  const int width = std::max(columns * side, of_game ? 440 : 0);

  std::string body;
  int column = 0;
  int top = 0;
  for (const Panel& panel : panels_) {
    if (column == columns || (column > 0 && !panel.heading.empty())) {
      column = 0;
      top += side + kCaptionHeight;
    }
    if (!panel.heading.empty()) {
      top += kHeadingHeight;
      body += fmt::format("<text class=\"heading\" x=\"14\" y=\"{}\">{}</text>\n", top - 6,
                          fitted(panel.heading, width / (kLetterWidth + 2)));
    }
    body += fmt::format("<g class=\"panel\" transform=\"translate({} {})\">\n{}</g>\n",
                        column++ * side, top, picture_of(panel, side));
  }
  const int height = top + (column > 0 ? side + kCaptionHeight : 0) + kLegendHeight;
  // A patrol has a key of its own.
  const bool only_patrols = panels > 0 && std::ranges::none_of(panels_, [](const Panel& panel) {
                              return panel.cycles.empty();
                            });
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">
<style>
{2}</style>
<rect width="{0}" height="{1}" fill="#fff"/>
{3}<g transform="translate(18 {4})">{5}</g>
</svg>
)svg",
      width, height, page_file("picture.css"), body, height - kLegendHeight / 2,
      only_patrols ? "" : legend(of_game));
}

}  // namespace snakeg
