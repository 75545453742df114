#include "graph/bare_paths.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace snakeg {
namespace {

/// In order. A component that is a cycle counts as one path.
std::vector<std::vector<int>> bare_paths(const Graph& graph) {
  std::vector<bool> is_open(graph.order());
  for (int v = 0; v < graph.order(); ++v) is_open[v] = graph.degree(v) == 2;
  std::vector<std::vector<int>> paths;
  for (int v = 0; v < graph.order(); ++v) {
    if (!is_open[v]) continue;
    std::vector<int>& path = paths.emplace_back(1, v);
    is_open[v] = false;
    for (int direction = 0; direction < 2; ++direction) {
      std::ranges::reverse(path);
      for (;;) {
        const NeighbourRange around = graph.adjacent_to(path.back());
        const auto next = std::ranges::find_if(around, [&](int u) -> bool { return is_open[u]; });
        if (next == around.end()) break;
        is_open[path.emplace_back(*next)] = false;
      }
    }
  }
  return paths;
}

}  // namespace

ShortenedGraph::ShortenedGraph(const Graph& original, int most_free) : image_(original.order(), 1) {
  const int kept = shortened_length(most_free);
  const int side = kept / 2;
  std::vector<std::vector<int>> paths = bare_paths(original);
  std::erase_if(paths, [&](const std::vector<int>& path) { return std::ssize(path) <= kept; });
  // The highest vertices of each path give their numbers to the places on the shorter one.
  std::vector<std::vector<int>> places;
  for (const std::vector<int>& path : paths) {
    std::vector<int> sorted = path;
    std::ranges::sort(sorted);
    for (auto v = sorted.begin(); v != sorted.end() - kept; ++v) image_[*v] = 0;
    std::ranges::copy_if(path, std::back_inserter(places.emplace_back()),
                         [&](int v) { return image_[v] != 0; });
  }
  const int order = std::reduce(image_.begin(), image_.end());
  std::exclusive_scan(image_.begin(), image_.end(), image_.begin(), 0);
  originals_.resize(order);
  entries_.resize(order);
  for (std::size_t p = 0; p < paths.size(); ++p) {
    for (int& place : places[p]) place = image_[place];
    const auto length = static_cast<int>(paths[p].size());
    for (int i = 0; i < length; ++i) {
      const int place = places[p][i < side ? i : std::max(side, i - (length - kept))];
      originals_[image_[paths[p][i]] = place] += static_cast<char16_t>(paths[p][i]);
    }
    entries_[places[p][side]] = places[p][side - 1];
  }
  graph_ = Graph(order);
  for (int v = 0; v < original.order(); ++v) {
    if (originals_[image_[v]].empty()) originals_[image_[v]] = Rules::start(v);
    for (const int next : original.adjacent_to(v)) {
      if (image_[v] < image_[next]) graph_.add_edge(image_[v], image_[next]);
    }
  }
}

Moves ShortenedGraph::image(const Moves& walk) const {
  Moves images;
  for (const int v : walk) {
    if (images.empty() || images.back() != image_[v]) images += static_cast<char16_t>(image_[v]);
  }
  return images;
}

Moves ShortenedGraph::lifted(int from, const Moves& moves) const {
  Moves walk;
  for (const int v : moves) {
    const Moves& stretch = originals_[v];
    const bool is_forward = std::exchange(from, v) == entries_[v];
    walk += is_forward ? stretch : Moves(stretch.rbegin(), stretch.rend());
  }
  return walk;
}

}  // namespace snakeg
