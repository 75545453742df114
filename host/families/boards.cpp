#include "families/boards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "snakeg/error.hpp"

namespace snakeg {
namespace {

struct BoardKind {
  std::string_view name;
  /// Whether squares are joined that lie this many rows and columns apart.
  bool (*joins)(int rows, int columns);
  bool rows_wrap = false;
  bool columns_wrap = false;
};

constexpr bool is_step(int rows, int columns) { return rows + columns == 1; }

constexpr std::array<BoardKind, 5> kBoardKinds{{
    {"grid", is_step},
    {"cylinder", is_step, false, true},
    {"torus", is_step, true, true},
    {"king", [](int rows, int columns) { return std::max(rows, columns) == 1; }},
    {"knight", [](int rows, int columns) { return rows * columns == 2; }},
}};

Graph board_graph(const BoardKind& kind, int rows, int columns) {
  if (std::int64_t{rows} * columns > kMaxOrder) {
    throw InputError(fmt::format("more than {} vertices, which is the limit", kMaxOrder));
  }
  const auto apart = [](int a, int b, int size, bool wraps) {
    return wraps ? std::min(std::abs(a - b), size - std::abs(a - b)) : std::abs(a - b);
  };
  Graph graph(rows * columns);
  for (int v = 0; v < graph.order(); ++v) {
    for (int u = 0; u < v; ++u) {
      if (kind.joins(apart(u / columns, v / columns, rows, kind.rows_wrap),
                     apart(u % columns, v % columns, columns, kind.columns_wrap))) {
        graph.add_edge(u, v);
      }
    }
  }
  return graph;
}

}  // namespace

std::optional<Family> board_family(std::string_view name) {
  const auto* kind = std::ranges::find(kBoardKinds, name, &BoardKind::name);
  if (kind == kBoardKinds.end()) return std::nullopt;
  const auto objection = [kind](const std::vector<int>& sides) -> std::optional<std::string> {
    if (std::ranges::min(sides) < 1) return "every parameter is at least 1";
    if ((kind->rows_wrap && sides[0] < 3) || (kind->columns_wrap && sides[1] < 3)) {
      return "a side that wraps round is at least 3";
    }
    return std::nullopt;
  };
  const auto members = [kind](const std::vector<int>& sides, const MemberVisitor& visit) {
    visit({member_name(std::string(kind->name), sides), board_graph(*kind, sides[0], sides[1])});
  };
  return Family{std::string(name), {"r", "c"}, objection, members};
}

std::vector<std::string> board_family_names() {
  std::vector<std::string> names(kBoardKinds.size());
  std::ranges::transform(kBoardKinds, names.begin(), &BoardKind::name);
  return names;
}

}  // namespace snakeg
