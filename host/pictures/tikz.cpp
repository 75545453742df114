// A sheet as TikZ. Each picture stands alone, so that an author can cut one out.
#include <fmt/ranges.h>

#include <cctype>
#include <cmath>
#include <limits>
#include <map>
#include <span>

#include "formats/readers/text.hpp"
#include "pictures/sheet.hpp"

namespace snakeg {
namespace {

constexpr std::string_view kTikzStyles = R"(% Made by snakeg. It needs \usepackage{tikz}.
\tikzset{snakeg/.cd,
  edge/.style={draw=black!45, line width=.4pt},
  cycle edge/.style={draw=blue!70!cyan!80!black, line width=1.2pt},
  clique edge/.style={draw=orange!90!black, line width=1.2pt},
  patrol/.style={line width=1pt, line cap=round},
  snake/.style={draw=green!55!black!60, line width=4pt, line cap=round, line join=round},
  square/.style={draw=black!25, fill=black!4},
  culprit square/.style={draw=black!25, fill=red!40},
  compact/.style={snakeg/cycle edge/.append style={line width=.6pt, line cap=round},
    snakeg/edge/.append style={line width=.2pt}, snakeg/vertex/.append style={minimum size=2pt}},
  culprit/.style={fill=red!80!black},
  vertex/.style={circle, draw=black!75, fill=white, inner sep=0pt, minimum size=9pt, font=\tiny},
  clique/.style={draw=orange!90!black, line width=1.2pt},
  twin1/.style={fill=yellow!60}, twin2/.style={fill=cyan!30}, twin3/.style={fill=magenta!25},
  twin4/.style={fill=green!30}, twin5/.style={fill=blue!20}, twin6/.style={fill=black!15},
  body/.style={fill=green!25},
  head/.style={fill=green!35!black, text=white},
  apple/.style={fill=red!80!black, text=white},
  name/.style={below=5pt, inner sep=.5pt, fill=white, font=\tiny},
  caption/.style={below, align=center, font=\scriptsize}}
)";

/// TeX's typewriter font has every ASCII sign at its own code, where other fonts do not.
std::string escaped_tex(std::string_view text) {
  std::string tex;
  for (const char c : printable(text, std::numeric_limits<std::size_t>::max() / 2)) {
    const bool is_plain = std::ispunct(static_cast<unsigned char>(c)) == 0 || c == ',' || c == '.';
    tex += is_plain ? std::string(1, c) : fmt::format("{{\\char{}}}", static_cast<int>(c));
  }
  return "\\texttt{" + tex + "}";
}

/// In centimetres.
double side_of(const Drawing& drawing) {
  constexpr double kTextWidth = 12;
  if (drawing.is_compact())
    return drawing.board ? std::min(kTextWidth, 0.5 / drawing.square) : kTextWidth;
  return drawing.square > 0 ? 0.8 / drawing.square
                            : std::max(3.0, 1.2 + 0.18 * drawing.graph.order());
}

using FiguresByStyle = std::map<std::string, std::vector<std::string>>;

class TikzPicture {
 public:
  explicit TikzPicture(const Panel& panel) : panel_(panel), side_(side_of(panel.drawing)) {}

  [[nodiscard]] std::string text() const {
    const std::string frame = fmt::format(
        "\\path (-.4,.4) rectangle ({5:.2f},-{0:.2f});\n"
        "\\node[snakeg/caption, text width={1:.2f}cm] at ({2:.2f},-{0:.2f}) {{{3}\\\\{4}}};\n",
        side_ * panel_.drawing.height + 0.4, side_ + 0.5, side_ / 2,
        escaped_tex(cut(panel_.caption)), escaped_tex(panel_.remark), side_ + 0.4);
    return fmt::format("\\begin{{tikzpicture}}[baseline=0pt{}]\n",
                       panel_.drawing.is_compact() ? ", snakeg/compact" : "") +
           places() + squares() + edges() + vertices() + frame + "\\end{tikzpicture}";
  }

 private:
  /// A long graph6 string cannot be broken into lines.
  [[nodiscard]] std::string cut(std::string_view caption) const {
    constexpr double kLettersInCentimetre = 7;
    const auto letters = static_cast<std::size_t>((side_ + 0.5) * kLettersInCentimetre);
    const bool can_break = caption.find(' ') != std::string_view::npos;
    const std::string_view start = first_letters(caption, can_break ? 8 * letters : letters);
    return std::string(start) + (start == caption ? "" : "...");
  }

  [[nodiscard]] std::string at(Point point) const {
    return fmt::format("({:.3f},{:.3f})", point.real() * side_, 0 - point.imag() * side_);
  }

  /// TeX's memory has no room to name each vertex of a large graph.
  [[nodiscard]] std::string at(int v) const {
    return panel_.drawing.is_compact() ? at(panel_.drawing.points[v]) : fmt::format("(v{})", v);
  }

  [[nodiscard]] std::string places() const {
    std::string text;
    for (int v = 0; !panel_.drawing.is_compact() && v < panel_.drawing.graph.order(); ++v) {
      text += fmt::format("\\coordinate {} at {};\n", at(v), at(panel_.drawing.points[v]));
    }
    return text;
  }

  /// Each `\path` costs TeX memory, and a long one costs it time, so large graphs get batches.
  [[nodiscard]] std::string paths(const FiguresByStyle& figures) const {
    const std::size_t batch = panel_.drawing.is_compact() ? 20 : 1;
    std::string text;
    for (const auto& [style, all] : figures) {
      for (std::size_t first = 0; first < all.size(); first += batch) {
        const auto some = std::span(all).subspan(first, std::min(batch, all.size() - first));
        text += fmt::format("\\path[snakeg/{}] {};\n", style, fmt::join(some, "\n  "));
      }
    }
    return text;
  }

  [[nodiscard]] std::string squares() const {
    FiguresByStyle cells;
    const Drawing& drawing = panel_.drawing;
    for (int v = 0; drawing.board && v < drawing.graph.order(); ++v) {
      std::string outline;
      for (const Point corner : drawing.cell_of(v)) outline += at(corner) + " -- ";
      const bool is_culprit = std::ranges::binary_search(drawing.shape.culprits, v);
      cells[is_culprit ? "culprit square" : "square"].push_back(outline + "cycle");
    }
    return paths(cells);
  }

  [[nodiscard]] std::string edges() const {
    FiguresByStyle plain;
    FiguresByStyle bold;
    for (const auto& [edge, style] : panel_.styled_edges()) {
      if (panel_.drawing.graph.is_double(edge.u, edge.v)) {
        plain["edge"].push_back(at(edge.u) + " to[bend left] " + at(edge.v));
      }
      const std::vector<Panel::Strand> strands = panel_.strands_on(edge);
      for (const auto& [cycle, offset] : strands) {
        const int rgb = std::stoi(kCycleColours[cycle] + 1, nullptr, 16);
        const std::string shift =
            fmt::format("([shift={{({:.2f}pt,{:.2f}pt)}}]", offset.real(), 0 - offset.imag());
        bold[fmt::format("patrol, draw={{rgb,255:red,{};green,{};blue,{}}}", rgb >> 16,
                         rgb >> 8 & 0xff, rgb & 0xff)]
            .push_back(
                fmt::format("{0}{1} -- {0}{2}", shift, at(edge.u).substr(1), at(edge.v).substr(1)));
      }
      if (!strands.empty()) continue;
      (style.empty() ? plain["edge"] : bold[fmt::format("{} edge", style)])
          .push_back(at(edge.u) + " -- " + at(edge.v));
    }
    if (panel_.snake.empty()) return paths(plain) + paths(bold);
    std::vector<std::string> body;
    for (const int v : panel_.snake) body.push_back(at(v));
    return paths(plain) + fmt::format("\\path[snakeg/snake] {};\n", fmt::join(body, " -- "));
  }

  [[nodiscard]] std::string vertices() const {
    std::string text;
    for (int v = 0; v < panel_.drawing.graph.order(); ++v) {
      std::string styles;
      for (const std::string& style : panel_.styles_of(v)) styles += ", snakeg/" + style;
      if (panel_.drawing.has_only_cells() && (styles.empty() || styles.ends_with("culprit")))
        continue;
      const std::string name = panel_.drawing.is_compact() ? "" : panel_.names.vertex(v);
      const bool inside = fits_in_vertex(name);
      text += fmt::format("\\node[snakeg/vertex{}] at {} {{{}}};\n", styles, at(v),
                          inside && !name.empty() ? escaped_tex(name) : "");
      if (inside) continue;
      text += fmt::format("\\node[snakeg/name] at {} {{{}}};\n", at(v), escaped_tex(cut(name)));
    }
    return text;
  }

  const Panel& panel_;
  double side_;
};

}  // namespace

std::string Sheet::tikz(int columns) const {
  std::string text(kTikzStyles);
  int column = 0;
  for (const Panel& panel : panels_) {
    const bool starts_row = !panel.heading.empty() || (columns > 0 && column == columns);
    if (column > 0) text += starts_row ? "\n\n" : "\n";
    if (starts_row) column = 0;
    if (!panel.heading.empty()) {
      text += "\\noindent{\\small" + escaped_tex(panel.heading) + "}\\nopagebreak\n\n";
    }
    // With no number of columns, TeX fills each line with pictures as it would with words.
    text += (column++ == 0 ? "\\noindent" : "") + TikzPicture(panel).text() + "\\hfil";
  }
  return text + "\n";
}

}  // namespace snakeg
