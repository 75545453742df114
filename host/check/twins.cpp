#include "twins.hpp"

#include <array>

namespace snakeg::verifier {
namespace {

bool are_twins(const Multigraph& graph, int u, int v) {
  for (int w = 0; w < graph.order; ++w) {
    if (w != u && w != v && graph.edges(u, w) != graph.edges(v, w)) return false;
  }
  return true;
}

}  // namespace

Twins::Twins(const Multigraph& graph) : classes_(graph.order) {
  for (int v = 0; v < graph.order; ++v) {
    int lowest = 0;
    while (!are_twins(graph, lowest, v)) ++lowest;
    first_.push_back(lowest);
    previous_.push_back(lowest == v ? -1 : classes_[lowest].back());
    classes_[lowest].push_back(v);
  }
}

void Twins::fold(Body& snake, Set& apples) const {
  if (first_.empty()) return;
  std::array<unsigned char, kMostSearchedVertices> covered{};
  for (char8_t& v : snake) v = static_cast<char8_t>(classes_[first_[v]][covered[first_[v]]++]);
  Set classes_won;
  for (std::size_t v = 0; v < first_.size(); ++v) {
    if (apples[v]) classes_won[first_[v]] = true;
  }
  apples.reset();
  for (std::size_t lowest = 0; lowest < first_.size(); ++lowest) {
    for (std::size_t i = covered[lowest]; classes_won[lowest] && i < classes_[lowest].size(); ++i)
      apples[classes_[lowest][i]] = true;
  }
}

}  // namespace snakeg::verifier
