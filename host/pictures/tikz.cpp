// A sheet as TikZ. Each picture stands alone, so that an author can cut one out.
#include <fmt/ranges.h>

#include <cctype>
#include <cmath>
#include <limits>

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
  return drawing.square > 0 ? 0.8 / drawing.square
                            : std::max(3.0, 1.2 + 0.18 * drawing.graph.order());
}

class TikzPicture {
 public:
  explicit TikzPicture(const Panel& panel) : panel_(panel), side_(side_of(panel.drawing)) {}

  [[nodiscard]] std::string text() const {
    const std::string frame = fmt::format(
        "\\path (-.4,.4) rectangle ({0:.2f},-{0:.2f});\n"
        "\\node[snakeg/caption, text width={1:.2f}cm] at ({2:.2f},-{0:.2f}) {{{3}\\\\{4}}};\n",
        side_ + 0.4, side_ + 0.5, side_ / 2, escaped_tex(cut(panel_.caption)),
        escaped_tex(panel_.remark));
    return "\\begin{tikzpicture}[baseline=0pt]\n" + places() + squares() + edges() + vertices() +
           frame + "\\end{tikzpicture}";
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

  [[nodiscard]] std::string places() const {
    std::string text;
    int v = 0;
    for (const Point point : panel_.drawing.points) {
      text += fmt::format("\\coordinate (v{}) at ({:.2f},{:.2f});\n", v++, point.real() * side_,
                          0 - point.imag() * side_);
    }
    return text;
  }

  [[nodiscard]] std::string squares() const {
    std::string text;
    for (int v = 0; panel_.drawing.square > 0 && v < panel_.drawing.graph.order(); ++v) {
      text += fmt::format("\\path[snakeg/square] (v{}) +(-.4,-.4) rectangle +(.4,.4);\n", v);
    }
    return text;
  }

  [[nodiscard]] std::string edges() const {
    std::string plain;
    std::string bold;
    for (const Edge edge : panel_.drawing.graph.edges()) {
      if (panel_.drawing.graph.is_double(edge.u, edge.v)) {
        plain += fmt::format("\\path[snakeg/edge] (v{}) to[bend left] (v{});\n", edge.u, edge.v);
      }
      const std::vector<Panel::Strand> strands = panel_.strands_on(edge);
      for (const auto& [cycle, offset] : strands) {
        const int rgb = std::stoi(kCycleColours[cycle] + 1, nullptr, 16);
        bold += fmt::format(
            "\\path[snakeg/patrol, draw={{rgb,255:red,{0};green,{1};blue,{2}}}] "
            "([shift={{({3:.2f}pt,{4:.2f}pt)}}]v{5}) -- ([shift={{({3:.2f}pt,{4:.2f}pt)}}]v{6});\n",
            rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff, offset.real(), 0 - offset.imag(), edge.u,
            edge.v);
      }
      if (!strands.empty()) continue;
      const std::string_view style = panel_.style_of(edge);
      (style.empty() ? plain : bold) +=
          fmt::format("\\path[snakeg/{}{}edge] (v{}) -- (v{});\n", style, style.empty() ? "" : " ",
                      edge.u, edge.v);
    }
    if (panel_.snake.empty()) return plain + bold;
    const std::vector<int> snake(panel_.snake.begin(), panel_.snake.end());
    return plain + fmt::format("\\path[snakeg/snake] (v{});\n", fmt::join(snake, ") -- (v"));
  }

  [[nodiscard]] std::string vertices() const {
    std::string text;
    for (int v = 0; v < panel_.drawing.graph.order(); ++v) {
      std::string styles;
      for (const std::string& style : panel_.styles_of(v)) styles += ", snakeg/" + style;
      const std::string name = panel_.names.vertex(v);
      const bool inside = fits_in_vertex(name);
      text += fmt::format("\\node[snakeg/vertex{}] at (v{}) {{{}}};\n", styles, v,
                          inside ? escaped_tex(name) : "");
      if (inside) continue;
      text += fmt::format("\\node[snakeg/name] at (v{}) {{{}}};\n", v, escaped_tex(cut(name)));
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
