#include "formats/readers/graph_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "game/bits.hpp"

namespace snakeg {
namespace {

std::string too_many(std::int64_t order) {
  return fmt::format("{} vertices, and the limit is {}", order, kMaxOrder);
}

bool all_differ(const std::vector<std::string>& names) {
  return std::ranges::all_of(
      names, [&](const std::string& name) { return std::ranges::count(names, name) == 1; });
}

/// Empty if it is past the limit.
std::string as_name(std::string_view text) {
  std::string name = printable(text, 2 * kLongestVertexName);
  return name.size() <= kLongestVertexName ? name : "";
}

}  // namespace

int GraphBuilder::vertex(std::string_view key, std::size_t line) {
  if (const auto known = indices_.find(key); known != indices_.end()) return known->second;
  const int index = static_cast<int>(indices_.size());
  indices_.emplace(key, index);
  // The cause is filled in at the end, when the count is known.
  if (index == kMaxOrder) fault(line, "");
  if (index >= kMaxOrder) return index;
  keys_.push_back(as_name(key));
  labels_.push_back(keys_.back());
  if (key.empty()) fault(line, "a vertex without a name");
  if (keys_.back().empty()) {
    fault(line, fmt::format("the name {} is longer than {} bytes, which is the limit", cited(key),
                            kLongestVertexName));
  }
  return index;
}

void GraphBuilder::numbered_vertices(std::int64_t first, std::int64_t count, std::size_t line) {
  if (count < 0 || count > kMaxOrder) return fault(line, too_many(count));
  for (std::int64_t v = first; v < first + count; ++v) vertex(std::to_string(v), line);
}

void GraphBuilder::label(std::string_view key, std::string_view label) {
  const auto known = indices_.find(key);
  std::string name = as_name(label);
  if (known == indices_.end() || known->second >= kMaxOrder || name.empty()) return;
  labels_[known->second] = std::move(name);
}

std::string GraphBuilder::shown(int v) const { return labels_[v]; }

std::optional<Edge> GraphBuilder::join(std::string_view from, std::string_view to, std::size_t line,
                                       bool is_arc) {
  const int u = vertex(from, line);
  const int v = vertex(to, line);
  if (u >= kMaxOrder || v >= kMaxOrder) return std::nullopt;
  if (u == v) {
    if (!fault_) fault(line, fmt::format("loop at vertex {}; the game has no loops", shown(u)));
    return std::nullopt;
  }
  if (!is_given(u, v)) {
    given_[u] |= bit(v);
    mentions_.push_back({{u, v}, line, is_arc});
    if (is_given(v, u)) ++given_both_ways_;
  } else if (!std::exchange(warned_of_repeat_, true)) {
    warn(line, fmt::format("edge {0}-{1} is given again and counts once; --double {0}-{1} makes "
                           "it a double edge",
                           shown(u), shown(v)));
  }
  return Edge{u, v};
}

void GraphBuilder::edge(std::string_view from, std::string_view to, std::size_t line) {
  join(from, to, line, false);
}

void GraphBuilder::arc(std::string_view from, std::string_view to, std::size_t line) {
  join(from, to, line, true);
}

void GraphBuilder::double_edge(std::string_view from, std::string_view to, std::size_t line) {
  const bool warned = std::exchange(warned_of_repeat_, true);
  if (const std::optional<Edge> edge = join(from, to, line, false)) doubled_.push_back(*edge);
  warned_of_repeat_ = warned;
}

void GraphBuilder::check_neighbour_lists(std::string_view format) {
  if (!any_both_ways()) return;
  for (const Mention& mention : mentions_) {
    const auto [u, v] = mention.ends;
    if (is_given(v, u)) continue;
    return fault(mention.line,
                 fmt::format("not symmetric: {0} lists {1} but {1} does not list {0}, though other "
                             "edges are listed at both ends; --format {2} takes it as an edge",
                             shown(u), shown(v), format));
  }
}

void GraphBuilder::fault(std::size_t line, std::string cause) {
  if (!fault_) fault_ = {line, std::move(cause)};
}

void GraphBuilder::warn(std::size_t line, std::string remark) {
  warnings_.push_back({line, std::move(remark)});
}

std::vector<std::string> GraphBuilder::vertex_names() const {
  if (all_differ(labels_)) return labels_;
  if (all_differ(keys_)) return keys_;
  throw LineError(line_, "two vertices have names that differ only in blanks or in their encoding");
}

Graph GraphBuilder::finish(Names& names) const {
  if (fault_) {
    throw LineError(fault_->line, fault_->text.empty() ? too_many(order()) : fault_->text);
  }
  names = {name_, {}, columns_};
  if (whole_) return *whole_;
  const std::vector<std::string> given_names = vertex_names();
  std::vector<int> sorted(order());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::vector<std::optional<std::int64_t>> numbers(order());
  std::ranges::transform(given_names, numbers.begin(), to_integer);
  if (std::ranges::count(numbers, std::optional<std::int64_t>{}) == 0) {
    std::ranges::sort(sorted, {}, [&](int v) { return std::pair(numbers[v], v); });
  }

  Graph graph(static_cast<int>(order()));
  std::array<int, kMaxOrder> place{};
  bool plain = true;
  for (int v = 0; v < graph.order(); ++v) {
    place[sorted[v]] = v;
    names.vertices.push_back(given_names[sorted[v]]);
    plain = plain && names.vertices.back() == std::to_string(v);
  }
  if (plain) names.vertices.clear();

  for (const Mention& mention : mentions_) {
    const auto [u, v] = mention.ends;
    if (mention.is_arc && !is_given(v, u)) {
      throw LineError(
          mention.line,
          fmt::format("directed graph: arc {}->{} has no reverse; undirected graphs only", shown(u),
                      shown(v)));
    }
    graph.add_edge(place[u], place[v]);
  }
  for (const auto [u, v] : doubled_) graph.double_edge(place[u], place[v]);
  return graph;
}

}  // namespace snakeg
