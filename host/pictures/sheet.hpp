// An SVG sheet of graphs, or of the positions of one game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graph/names.hpp"
#include "pictures/layout.hpp"
#include "play/game_line.hpp"
#include "play/patrol.hpp"

namespace snakeg {

class Sheet {
 public:
  /// The graph, with its cycle, clique and twins marked.
  void add_graph(const Drawing& drawing, const Names& names);
  /// The graph, with a coloured line for each of the first cycles of its patrol.
  void add_patrol(const Drawing& drawing, const Names& names, const Patrol& patrol);
  /// On rows of their own: the position at each apple, and the last one.
  void add_game(const Drawing& drawing, const Names& names, const GameLine& line, Game game);

  /// With 0 columns, as many as suit the number of pictures.
  [[nodiscard]] std::string svg(int columns) const;

 private:
  struct Panel {
    Drawing drawing;
    Names names;
    std::string caption;
    std::string remark;
    /// Empty unless the panel shows a position.
    Snake snake;
    std::optional<int> apple;
    /// A panel that has one starts a row.
    std::string heading;
    /// Empty unless the panel shows a patrol.
    std::vector<Route> cycles;
  };

  static std::string edges_of(const Panel& panel, const std::vector<Point>& points);
  static std::string vertices_of(const Panel& panel, const std::vector<Point>& points);
  static std::string picture_of(const Panel& panel, int side);

  std::vector<Panel> panels_;
};

}  // namespace snakeg
