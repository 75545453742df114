#include <unicode/normalizer2.h>

#include <numeric>

#include "formats/readers/nauty_lines.hpp"

namespace snakeg {
namespace {

/// In Unicode's form C, in which é has one spelling; or also folded, so that É is like it.
std::string normalized(std::string_view name, bool folded) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* form = folded ? icu::Normalizer2::getNFKCCasefoldInstance(status)
                                        : icu::Normalizer2::getNFCInstance(status);
  std::string normal;
  icu::StringByteSink<std::string> sink(&normal);
  if (form != nullptr) form->normalizeUTF8(0, name, sink, nullptr, status);
  return U_FAILURE(status) != 0 ? std::string(name) : normal;
}

/// The same for names that a person would take for the same.
std::string likeness(std::string_view name) {
  name = trim(name.substr(0, name.size() - (name.ends_with('.') ? 1 : 0)));
  const std::optional<std::int64_t> number = to_whole_number(name);
  return number ? std::to_string(*number) : normalized(name, true);
}

}  // namespace

int GraphBuilder::vertex(std::string_view key, std::size_t at) {
  if (const auto known = indices_.find(key); known != indices_.end()) return known->second;
  if (!closed.empty()) {
    fault({at, "vertex {} is not among {}", cited(key), closed});
    return kMaxOrder;
  }
  const auto [normal, is_new] = normal_forms_.emplace(normalized(key, false), order_);
  indices_.emplace(key, normal->second);
  if (!is_new) warn({at, "{} is spelled in two Unicode forms, and is one vertex", cited(key)});
  if (is_new && order_ == kMaxOrder) line_past_limit_ = at;
  if (!is_new || order_++ >= kMaxOrder) return normal->second;
  const std::string name = printable(key, 2 * kLongestVertexName);
  vertices_.push_back({name, name, at});
  if (key.empty()) fault({at, "a vertex without a name"});
  if (name.size() > kLongestVertexName)
    fault({at, "{} is longer than 256 bytes, the limit of a name", cited(key)});
  return normal->second;
}

void GraphBuilder::numbered_vertices(std::int64_t first, std::int64_t count, std::size_t at) {
  if (count < 0) fault({at, "expected the number of vertices"});
  for (int v = 0; v < count && v <= kMaxOrder; ++v) vertex(std::to_string(first + v), at);
  order_ = std::max(order_, count);
  closed = fmt::format("the {} that line {} declares, numbered from {}", count, at, first);
}

void GraphBuilder::declare(std::string_view key, std::string_view label, std::size_t at) {
  if (has_vertex(key)) fault({at, "a second vertex {}", cited(key)});
  const int v = vertex(key, at);
  const std::string name = printable(label, 2 * kLongestVertexName);
  if (v < kMaxOrder && !name.empty() && name.size() <= kLongestVertexName)
    vertices_[v].label = name;
}

void GraphBuilder::edge(std::string_view from, std::string_view to, std::size_t at, bool is_arc) {
  ++given_;
  const int u = vertex(from, at);
  const int v = vertex(to, at);
  if (u >= kMaxOrder || v >= kMaxOrder) return;
  if (u == v) return fault({at, "loop at vertex {}; the game has no loops", shown(u)});
  if (!is_given(u, v)) {
    vertices_[u].given |= VertexSet{1} << v;
    mentions_.push_back({u, v, at, is_arc, false});
    if (is_given(v, u)) ++both_ways_;
  } else if (!std::exchange(warned_of_repeat_, true)) {
    object(Fit::strained);
    warn({at,
          "edge {0}-{1} is given again and counts once; --double {0}-{1} makes it a double edge",
          shown(u), shown(v)});
  }
}

void GraphBuilder::double_edge(std::string_view from, std::string_view to, std::size_t at) {
  const bool warned = std::exchange(warned_of_repeat_, true);
  edge(from, to, at);
  warned_of_repeat_ = warned;
  for (Mention& one : mentions_)
    one.is_double |= one.u == vertex(from, at) && one.v == vertex(to, at);
}

void GraphBuilder::check_neighbour_lists() {
  for (const auto& [u, v, at, is_arc, is_double] : mentions_) {
    if (both_ways_ == 0 || is_given(v, u)) continue;
    return doubt(
        {at, "not symmetric: {0} lists {1} but {1} does not list {0}", shown(u), shown(v)});
  }
}

void GraphBuilder::check_datum(std::string_view datum, std::size_t at) {
  const bool absent =
      to_number(datum) == 0.0 ||
      is_one_of(lower(datum), {" ", "-1", "no", "n", "f", "inf", "infinity", "nan", "na", "invis"});
  if (!absent || std::exchange(warned_of_datum_, true)) return;
  warn({at, "{} may mean that there is no edge; it is taken as one, so remove it if not",
        cited(datum)});
}

bool GraphBuilder::check_counts(std::size_t at, std::int64_t order,
                                std::optional<std::int64_t> edges, std::string_view promiser,
                                Fit fit) {
  const bool holds = !edges || edges == given_ || edges == edge_count();
  if (order != order_)
    object(fit, {at, "{} promises {} vertices, found {}", promiser, order, order_});
  if (!holds) object(fit, {at, "{} promises {} edges, found {}", promiser, *edges, edge_count()});
  return holds && order == order_;
}

void GraphBuilder::object(Fit fit, Remark cause) {
  faulty_ = faulty_ || fit == Fit::faulty;
  if ((fit <= read_.fit && read_.fit != Fit::sound) || (is_sure && fit != Fit::faulty)) return;
  read_.fit = fit;
  if (fit != Fit::foreign) read_.objection = std::move(cause);
}

void GraphBuilder::check_names() {
  std::set<std::string> labels, keys;
  for (const Vertex& v : vertices_) labels.insert(v.label);
  std::map<std::string, std::string_view> seen;
  for (Vertex& v : vertices_) {
    if (labels.size() < vertices_.size()) v.label = v.key;
    const auto [like, is_new] = seen.emplace(likeness(v.key), v.key);
    if (!keys.insert(v.key).second) fault({v.line, "two names differ only in their blanks"});
    if (!is_new && read_.warnings.size() < 3) {
      warn({v.line, "{} and {} are two vertices; if they are one, spell them alike",
            cited(like->second), cited(v.key)});
    } else if (!has_vertex(v.key) && read_.warnings.empty()) {
      warn({v.line, "{} has a byte that is no letter in UTF-8; save as UTF-8", cited(v.key)});
    }
  }
}

Graph GraphBuilder::build(Names& names) {
  std::vector<int> sorted(order_);
  std::iota(sorted.begin(), sorted.end(), 0);
  const auto number = [&](int v) { return to_integer(shown(v)); };
  if (std::ranges::all_of(sorted, [&](int v) { return number(v).has_value(); }))
    std::ranges::stable_sort(sorted, {}, number);
  Graph graph(static_cast<int>(order_));
  std::array<int, kMaxOrder> place{};
  bool plain = true;
  for (int v = 0; v < graph.order(); ++v) {
    place[sorted[v]] = v;
    plain = names.vertices.emplace_back(shown(sorted[v])) == std::to_string(v) && plain;
  }
  if (plain) names.vertices.clear();
  for (const auto& [u, v, at, is_arc, is_double] : mentions_) {
    if (is_arc && !is_given(v, u))
      fault({at, "directed graph: arc {}->{} has no reverse", shown(u), shown(v)});
    graph.add_edge(place[u], place[v]);
    if (is_double) graph.double_edge(place[u], place[v]);
  }
  return graph;
}

ReadGraph GraphBuilder::finish() {
  if (order_ > kMaxOrder && read_.fit < Fit::misfit) {
    read_.fit = Fit::sound;  // No other fault is worth mending.
    fault({line_past_limit_, "{} vertices, and the limit is {}", order_, kMaxOrder});
  }
  Names names{name_};
  try {
    if (!faulty_ && order_ <= kMaxOrder) {
      check_names();
      read_.graph = code ? decode_code(*code, multigraph_) : build(names);
    }
  } catch (const InputError& error) {
    fault({line, "{}", error.what()});
  }
  if (faulty_) read_.graph.reset();
  read_.line = line;
  read_.names = shared(std::move(names));
  return std::move(read_);
}

}  // namespace snakeg
