#include "graph/symmetry.hpp"

#include <bit>
#include <numeric>
#include <set>

#include "game/bits.hpp"
#include "graph/nauty_bridge.h"
#include "graph/sparse6.hpp"
#include "tuning/methods.hpp"

namespace snakeg {
namespace {

/// nauty finds fewer generators than there are vertices.
struct Generators {
  int order = 0;
  int size = 0;
  std::array<Permutation, kMaxOrder> images{};
};

Generators generators_of(const Graph& graph) {
  Generators generators{graph.order()};
  const auto keep = [](void* context, const int* image) {
    Generators& kept = *static_cast<Generators*>(context);
    for (int v = 0; v < kept.order; ++v) kept.images[kept.size][v] = image[v];
    ++kept.size;
  };
  snakeg_automorphisms(rows_of(graph).data(), graph.order(), keep, &generators);
  return generators;
}

/// An exception must not unwind through nauty, which is C. The caller asks the deadline again.
SnakegPoll poll_of(const Deadline& deadline) {
  const auto must_stop = [](const void* context) {
    try {
      return static_cast<int>(static_cast<const Deadline*>(context)->passed());
    } catch (const Cancelled&) {
      return 1;
    }
  };
  return {must_stop, &deadline};
}

/// For a search that nauty gave up. Throws Cancelled if that was the cause.
std::nullopt_t given_up(const Deadline& deadline) {
  static_cast<void>(deadline.passed());
  return std::nullopt;
}

Graph graph_of_rows(const NautyRows& rows, int order) {
  Graph graph(order);
  for (int u = 0; u < order; ++u) {
    for (const int v : Members(rows[u] & before(u))) graph.add_edge(u, v);
  }
  return graph;
}

}  // namespace

NautyRows rows_of(const Graph& graph) {
  NautyRows rows{};
  for (int v = 0; v < graph.order(); ++v) rows[v] = graph.neighbours(v);
  return rows;
}

Permutation canonical_labelling(const Graph& graph) {
  std::array<int, kMaxOrder> labels{};
  snakeg_canonical_labels(rows_of(graph).data(), graph.order(), labels.data());
  Permutation images{};
  for (int place = 0; place < graph.order(); ++place) images[labels[place]] = place;
  return images;
}

Graph canonical_form(const Graph& graph) {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): this deadline never passes.
  return *canonical_form(graph, Deadline());
}

std::optional<Graph> canonical_form(const Graph& graph, const Deadline& deadline) {
  NautyRows rows = rows_of(graph);
  if (graph.order() <= tuning::kLargestOrderForLabelg) {
    snakeg_canonize(rows.data(), graph.order());
  } else if (snakeg_canonize_polling(rows.data(), graph.order(), 0, poll_of(deadline)) == 0) {
    return given_up(deadline);
  }
  return graph_of_rows(rows, graph.order());
}

// nauty colours vertices and not edges. So, as its manual advises, the double edges go into a
// second layer, in which each of their ends has a copy that is joined to it.
std::optional<std::string> canonical_line(const Graph& graph, const Deadline& deadline) {
  if (graph.double_edges().empty()) {
    const std::optional<Graph> form = canonical_form(graph, deadline);
    return form ? std::optional(form->graph6()) : std::nullopt;
  }
  const int order = graph.order();
  VertexSet ends = 0;
  for (const auto [u, v] : graph.double_edges()) ends |= bit(u) | bit(v);
  const int layered = order + std::popcount(ends);
  if (layered > kMaxOrder) return std::nullopt;

  NautyRows rows = rows_of(graph);
  const auto copy_of = [&](int v) { return order + std::popcount(ends & before(v)); };
  const auto join = [&](int u, int v) {
    rows[u] |= bit(v);
    rows[v] |= bit(u);
  };
  for (const int v : Members(ends)) join(v, copy_of(v));
  for (const auto [u, v] : graph.double_edges()) join(copy_of(u), copy_of(v));
  if (snakeg_canonize_polling(rows.data(), layered, order, poll_of(deadline)) == 0) {
    return given_up(deadline);
  }

  Graph form = graph_of_rows(rows, order);
  const auto original_of = [&](int copy) { return std::countr_zero(rows[copy]); };
  for (int u = order; u < layered; ++u) {
    for (const int v : Members(rows[u] & before(u) & ~before(order))) {
      form.double_edge(original_of(u), original_of(v));
    }
  }
  return graph_line(form);
}

std::optional<std::string> count_automorphisms(const Graph& graph, const Deadline& deadline) {
  std::array<int, kMaxOrder> factors{};
  factors.fill(1);
  const NautyRows rows = rows_of(graph);
  if (snakeg_group_factors(rows.data(), graph.order(), factors.data(), poll_of(deadline)) == 0) {
    return given_up(deadline);
  }
  std::string digits = "1";  // The lowest first.
  for (const int factor : factors) {
    int carry = 0;
    for (std::size_t i = 0; i < digits.size() || carry != 0; ++i, carry /= 10) {
      if (i == digits.size()) digits += '0';
      carry += (digits[i] - '0') * factor;
      digits[i] = static_cast<char>('0' + carry % 10);
    }
  }
  return std::string(digits.rbegin(), digits.rend());
}

std::vector<Edge> one_from_each_orbit(const Graph& graph, const std::vector<Edge>& pairs) {
  if (!graph.double_edges().empty()) return pairs;  // nauty would not see them.
  const Generators generators = generators_of(graph);
  std::vector<Edge> firsts;
  std::vector<Edge> todo;
  Graph seen(graph.order());
  const auto visit = [&](int u, int v) {
    if (seen.adjacent(u, v)) return false;
    seen.add_edge(u, v);
    todo.push_back({u, v});
    return true;
  };
  for (const Edge pair : pairs) {
    if (visit(pair.u, pair.v)) firsts.push_back(pair);
    while (!todo.empty()) {
      const auto [u, v] = todo.back();
      todo.pop_back();
      for (int i = 0; i < generators.size; ++i) {
        visit(generators.images[i][u], generators.images[i][v]);
      }
    }
  }
  return firsts;
}

std::vector<Permutation> list_automorphisms(const Graph& graph, std::size_t most) {
  const Generators generators = generators_of(graph);
  std::vector<Permutation> group(1);
  std::iota(group[0].begin(), group[0].begin() + graph.order(), 0);
  std::set<Permutation> seen = {group[0]};
  for (int used = 1; used <= generators.size; ++used) {
    const std::size_t subgroup = group.size();
    for (std::size_t i = 0; i < group.size(); ++i) {
      for (int g = i < subgroup ? used - 1 : 0; g < used; ++g) {
        Permutation product{};
        for (int v = 0; v < graph.order(); ++v) product[v] = generators.images[g][group[i][v]];
        if (seen.insert(product).second) group.push_back(product);
      }
      if (group.size() <= most) continue;
      group.resize(subgroup);
      return group;
    }
  }
  return group;
}

std::string nauty_version() {
  const std::string version = snakeg_nauty_version();
  return version.substr(0, version.find(' '));
}

}  // namespace snakeg
