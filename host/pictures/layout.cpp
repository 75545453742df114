// A board keeps its squares. Any other graph is laid out several times by Graphviz's neato: once
// with its long cycle pinned to a circle, and then from a few random starts. Each result is turned
// and scaled into the unit square, and scored for crossings, for vertices that crowd each other,
// and for edges that pass through a vertex. The one with the least score is kept. A
// graph past 64 vertices is laid out once.
#include "pictures/layout.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "graph/structure.hpp"
#include "tuning/evidence.hpp"

namespace snakeg {
namespace {

/// Turns the long axis level, with the clique on the right, and fits the unit square.
std::vector<Point> framed(std::vector<Point> points, const Vertices& clique) {
  Point centre;
  for (const Point point : points) centre += point / static_cast<double>(points.size());
  // Squaring a complex number doubles its angle, so the two ends of an axis add up.
  Point axis;
  for (Point& point : points) {
    point -= centre;
    axis += point * point;
  }
  Point turn = std::polar(1.0, -std::arg(axis) / 2);
  Point beside;
  for (const int v : clique) beside += points[v] * turn;
  if (beside.real() < 0) turn = -turn;
  Point least;
  Point most;
  for (Point& point : points) {
    point *= turn;
    least = {std::min(least.real(), point.real()), std::min(least.imag(), point.imag())};
    most = {std::max(most.real(), point.real()), std::max(most.imag(), point.imag())};
  }
  // A long, thin graph may be widened by half.
  const Point size = most - least;
  const double side = std::max({size.real(), size.imag(), 1e-9});
  const double height = std::max(size.imag(), side / 1.5);
  for (Point& point : points) {
    point -= (least + most) / 2.0;
    point = {0.5 + point.real() / side, 0.5 + point.imag() / height};
  }
  return points;
}

/// Positive if `point` lies to the left of the line from `from` to `to`.
double side_of(Point from, Point to, Point point) {
  return (std::conj(to - from) * (point - from)).imag();
}

double distance_to_edge(Point point, Point from, Point to) {
  const double along =
      (std::conj(to - from) * (point - from)).real() / std::max(std::norm(to - from), 1e-12);
  return std::sqrt(std::norm(from + std::clamp(along, 0.0, 1.0) * (to - from) - point));
}

/// Crossings count 1. An edge through a vertex counts far more, since it shows another graph.
double clutter(const Graph& graph, const std::vector<Point>& points) {
  const double room = 0.33 / std::sqrt(graph.order() + 2.0);
  const auto crowding = [](double gap, double wanted) { return std::max(0.0, 1 - gap / wanted); };
  const std::vector<Edge> edges = graph.edges();
  double sum = 0;
  for (int w = 0; w < graph.order(); ++w) {
    for (int v = 0; v < w; ++v) sum += 30 * crowding(std::abs(points[v] - points[w]), 1.7 * room);
    for (const auto [u, v] : edges) {
      if (u == w || v == w) continue;
      sum += 20 * crowding(distance_to_edge(points[w], points[u], points[v]), room);
    }
  }
  const auto parts = [&](Edge line, Edge ends) {
    return side_of(points[line.u], points[line.v], points[ends.u]) *
               side_of(points[line.u], points[line.v], points[ends.v]) <
           -1e-12;
  };
  for (std::size_t i = 0; i < edges.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (parts(edges[i], edges[j]) && parts(edges[j], edges[i])) ++sum;
    }
  }
  return sum;
}

/// The centre of a cell, where those of cells that share a side are 1 apart.
Point centre_of(Tiling tiling, Square square) {
  constexpr double kHalfRoot = std::numbers::sqrt3 / 2;
  const auto [row, column] = square;
  if (tiling == Tiling::hexagons) return {column + (row % 2 == 0 ? 0 : 0.5), row * kHalfRoot};
  if (tiling == Tiling::triangles)
    return {column * kHalfRoot, 1.5 * row + (points_up(square) ? 0.5 : 0)};
  return {static_cast<double>(column), static_cast<double>(row)};
}

void lay_out_board(const Board& board, Drawing& drawing) {
  drawing.square = 1;
  for (const Square square : board.squares())
    drawing.points.push_back(centre_of(board.tiling(), square));
  Point least = drawing.points[0];
  Point most = least;
  for (int v = 0; v < drawing.graph.order(); ++v) {
    for (const Point corner : drawing.cell_of(v)) {
      least = {std::min(least.real(), corner.real()), std::min(least.imag(), corner.imag())};
      most = {std::max(most.real(), corner.real()), std::max(most.imag(), corner.imag())};
    }
  }
  const Point size = most - least;
  drawing.square = 1 / std::max(size.real(), size.imag());
  if (drawing.is_compact()) drawing.height = size.imag() * drawing.square;
  for (Point& point : drawing.points) {
    point = Point(0.5, drawing.height / 2) + (point - (least + most) / 2.0) * drawing.square;
  }
}

std::vector<Point> lay_out_large(const Graph& graph, const Shape& shape) {
  if (graph.edge_count() <= tuning::kMostEdgesForLayout)
    return framed(neato(graph, {}, 1), shape.clique);
  Vertices ring = shape.cycle;
  ring.insert(ring.end(), shape.clique.begin(), shape.clique.end());
  std::vector<Point> points(graph.order());
  for (int i = 0; i < graph.order(); ++i) {
    points[std::ssize(ring) == graph.order() ? ring[i] : i] =
        Point(0.5, 0.5) + std::polar(0.5, 2 * std::numbers::pi * i / graph.order());
  }
  return points;
}

}  // namespace

std::vector<Point> Drawing::cell_of(int v) const {
  const Tiling tiling = board.value().tiling();
  const int corners = tiling == Tiling::hexagons ? 6 : tiling == Tiling::squares ? 4 : 3;
  const double half_angle = std::numbers::pi / corners;
  // Hexagons and triangles have a corner straight above or below their centre.
  const bool is_down = tiling == Tiling::triangles && !points_up(board.value().squares()[v]);
  const double first = corners == 4 ? half_angle : (is_down ? 1 : -1) * std::numbers::pi / 2;
  std::vector<Point> outline;
  outline.reserve(corners);
  for (int i = 0; i < corners; ++i) {
    outline.push_back(points[v] +
                      std::polar(square / 2 / std::cos(half_angle), first + 2 * i * half_angle));
  }
  return outline;
}

Drawing lay_out(const Graph& graph, const Names& names, const Deadline& deadline,
                std::u16string_view cycle) {
  Drawing drawing{graph, shape_of(graph, deadline)};
  if (graph.order() == 0) return drawing;
  if (!cycle.empty()) {
    drawing.shape.cycle.assign(cycle.begin(), cycle.end());
    drawing.shape.clique.clear();
  }
  drawing.board = board_of(graph, names);
  if (drawing.board) {
    lay_out_board(*drawing.board, drawing);
    return drawing;
  }
  if (!graph.is_small()) {
    drawing.points = lay_out_large(graph, drawing.shape);
    return drawing;
  }
  double least = std::numeric_limits<double>::infinity();
  const auto consider = [&](const std::vector<int>& ring, int seed, double weight) {
    if (least == 0 || (!drawing.points.empty() && deadline.passed())) return;
    std::vector<Point> points = framed(neato(graph, ring, seed), drawing.shape.clique);
    if (const double cost = weight * clutter(graph, points); cost < least) {
      least = cost;
      drawing.points = std::move(points);
    }
  };
  // A round cycle is worth a few crossings.
  if (!drawing.shape.cycle.empty() && is_connected(graph)) {
    consider(drawing.shape.cycle, 1, 0.7);
  }
  for (int seed = 1; seed <= tuning::kLayoutSeeds; ++seed) consider({}, seed, 1);
  return drawing;
}

}  // namespace snakeg
