// A sheet as SVG, in the styles of page/picture.css.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "pictures/markup.hpp"
#include "pictures/sheet.hpp"

namespace snakeg {
namespace {

constexpr int kMargin = 30;
constexpr int kCaptionHeight = 36;
constexpr int kHeadingHeight = 30;
constexpr int kLegendHeight = 30;
/// Of a board, with room for a name under the vertex.
constexpr int kSquare = 52;
/// Of a large board, whose cells shrink from the first to the second as it grows to that side.
constexpr double kWidestCompactSquare = 28, kNarrowestCompactSquare = 8, kCompactSide = 900;
/// Of a letter, roughly.
constexpr int kLetterWidth = 7;

/// Cut to this many letters, with the whole text as a tooltip.
std::string fitted(std::string_view text, std::size_t letters) {
  const std::string_view start = first_letters(text, letters);
  if (start == text) return escaped_markup(text);
  return fmt::format("{}…<title>{}</title>", escaped_markup(start), escaped_markup(text));
}

std::string stroke(std::string_view style, const auto& vertices, const std::vector<Point>& points) {
  std::string path;
  for (const int v : vertices) {
    path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? "M" : "L", points[v].real(),
                        points[v].imag());
  }
  return fmt::format("<path class=\"{}\" d=\"{}\"/>\n", style, path);
}

std::string cycle_line(std::size_t cycle, Point from, Point to) {
  return fmt::format(
      R"(<path class="patrol" stroke="{}" stroke-width="2.6" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)",
      kCycleColours[cycle], from.real(), from.imag(), to.real(), to.imag());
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

/// Where a point of a drawing goes in a panel of that side.
Point placed(Point point, int side) {
  return point * (side - 2.0 * kMargin) + Point(kMargin, kMargin);
}

/// Light cells, on a dark ground that shows as the walls between squares.
std::string cells_under(const Panel& panel, int side) {
  const Drawing& drawing = panel.drawing;
  if (!drawing.board) return {};
  std::string plain;
  std::string culprits;
  Point least(side, side);
  Point most;
  for (int v = 0; v < drawing.graph.order(); ++v) {
    std::string& path = std::ranges::binary_search(drawing.shape.culprits, v) ? culprits : plain;
    for (char command = 'M'; const Point corner : drawing.cell_of(v)) {
      const Point point = placed(corner, side);
      path +=
          fmt::format("{}{:.1f} {:.1f}", std::exchange(command, 'L'), point.real(), point.imag());
      least = {std::min(least.real(), point.real()), std::min(least.imag(), point.imag())};
      most = {std::max(most.real(), point.real()), std::max(most.imag(), point.imag())};
    }
    path += 'Z';
  }
  std::string text;
  if (drawing.board->tiling() == Tiling::squares) {
    text =
        fmt::format(R"(<rect class="walls" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"/>)",
                    least.real(), least.imag(), (most - least).real(), (most - least).imag());
  }
  text += fmt::format("<path class=\"cells\" d=\"{}\"/>\n", plain);
  return culprits.empty()
             ? text
             : text + fmt::format("<path class=\"cells culprits\" d=\"{}\"/>\n", culprits);
}

std::string legend(bool of_game, bool with_culprits) {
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
                       dot("twin1", 146, "twins") +
                       (with_culprits ? dot("culprit", 208, "why it loses") : "");
}

std::string edges_of(const Panel& panel, const std::vector<Point>& points) {
  const Graph& graph = panel.drawing.graph;
  std::string plain;
  std::string bold;
  for (const auto& [edge, style] : panel.styled_edges()) {
    const std::initializer_list<int> ends = {edge.u, edge.v};
    if (graph.is_double(edge.u, edge.v)) {
      const Point from = points[edge.u];
      const Point to = points[edge.v];
      const Point bend = (from + to) / 2.0 + std::polar(24.0, std::arg((to - from) * Point(0, 1)));
      plain +=
          fmt::format(R"(<path class="edge" d="M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}"/>)",
                      from.real(), from.imag(), bend.real(), bend.imag(), to.real(), to.imag());
    }
    const std::vector<Panel::Strand> strands = panel.strands_on(edge);
    for (const auto& [cycle, offset] : strands) {
      const double gap = panel.drawing.is_compact() ? 1.4 : 2.8;
      bold +=
          cycle_line(cycle, points[edge.u] + gap * offset, points[edge.v] + gap * offset) + "\n";
    }
    if (!strands.empty()) continue;
    if (!style.empty()) {
      bold += stroke(fmt::format("edge {}", style), ends, points);
    } else {
      plain += stroke("edge", ends, points);
    }
  }
  return plain + (panel.snake.empty() ? bold : stroke("snake", panel.snake, points));
}

std::string vertices_of(const Panel& panel, const std::vector<Point>& points) {
  std::string text;
  std::string long_names;
  for (int v = 0; v < std::ssize(points); ++v) {
    std::string style;
    for (const std::string& word : panel.styles_of(v)) style += " " + word;
    const std::string name = panel.names.vertex(v);
    if (panel.drawing.is_compact()) {
      // A culprit on a board has a coloured cell, which is easy to miss only if it is alone.
      const bool needs_no_dot =
          (style.empty() || (style == " culprit" && panel.drawing.shape.culprits.size() > 1));
      if (needs_no_dot && panel.drawing.has_only_cells()) continue;
      text += fmt::format(
          R"(<g class="vertex{}"><title>{}</title><circle cx="{:.1f}" cy="{:.1f}" r="{}"/></g>)"
          "\n",
          style, escaped_markup(name), points[v].real(), points[v].imag(), style.empty() ? 2 : 4);
      continue;
    }
    const bool inside = fits_in_vertex(name);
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

int side_for(const Drawing& drawing) {
  if (!drawing.board)
    return drawing.is_compact() ? static_cast<int>(kCompactSide) : 130 + 10 * drawing.graph.order();
  const double square =
      drawing.is_compact()
          ? std::clamp(kCompactSide * drawing.square, kNarrowestCompactSquare, kWidestCompactSquare)
          : kSquare;
  return 2 * kMargin + static_cast<int>(std::lround(square / drawing.square));
}

/// The caption goes below `height`.
std::string picture_of(const Panel& panel, int side, int height) {
  std::vector<Point> points = panel.drawing.points;
  for (Point& point : points) point = placed(point, side);
  const std::size_t letters = side / kLetterWidth - 2;
  return cells_under(panel, side) + edges_of(panel, points) + vertices_of(panel, points) +
         cycle_key(panel.cycles.size()) +
         fmt::format(R"(<text class="caption" x="{0}" y="{1}">{2}</text>)"
                     R"(<text class="remark" x="{0}" y="{3}">{4}</text>)",
                     side / 2, height + 8, fitted(panel.caption, letters), height + 24,
                     fitted(panel.remark, letters));
}

}  // namespace

std::string Sheet::svg(int columns) const {
  int side = 220;
  double share = panels_.empty() ? 1 : 0;
  for (const Panel& panel : panels_) {
    side = std::max(side, side_for(panel.drawing));
    share = std::max(share, panel.drawing.height);
  }
  const int panel_height =
      2 * kMargin + static_cast<int>(std::lround(share * (side - 2 * kMargin)));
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
      top += panel_height + kCaptionHeight;
    }
    if (!panel.heading.empty()) {
      top += kHeadingHeight;
      body += fmt::format("<text class=\"heading\" x=\"14\" y=\"{}\">{}</text>\n", top - 6,
                          fitted(panel.heading, width / (kLetterWidth + 2)));
    }
    body += fmt::format("<g class=\"panel{}\" transform=\"translate({} {})\">\n{}</g>\n",
                        panel.drawing.is_compact() ? " compact" : "", column++ * side, top,
                        picture_of(panel, side, panel_height));
  }
  const int height = top + (column > 0 ? panel_height + kCaptionHeight : 0) + kLegendHeight;
  const bool has_culprits = std::ranges::any_of(
      panels_, [](const Panel& panel) { return !panel.drawing.shape.culprits.empty(); });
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
      only_patrols ? "" : legend(of_game, has_culprits));
}

}  // namespace snakeg
