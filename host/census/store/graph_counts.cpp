// All graphs are counted by Burnside's lemma: the number of classes is the mean number of graphs
// that a permutation fixes. That mean, kept apart by the permutation's cycles, is the cycle index
// of the species G of graphs.
//
// The 2-connected graphs B follow by Robinson's method, in the language of species. A graph is a
// set of connected graphs, so C = Log G. A rooted connected graph C* is a root with a set of
// blocks, each with rooted graphs at its other vertices. With A as the inverse of C* under
// composition, that and the dissymmetry theorem for trees give
//
//   B' = Log(X / A)   and   B = C(A) + X B' - X.
//
// Only counts are wanted, and those of F(A) come from the cycle index of F and the counts of A. So
// all of this runs on power series in x for the vertices and y for the edges. A is the fixed point
// of A = X G(A) / G'(A), since C* = X G' / G. The arithmetic is modulo a prime that exceeds every
// result.
#include "census/store/graph_counts.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <vector>

#include "census/store/plan.hpp"

namespace snakeg {
namespace {

static_assert(kMaxCensusOrder <= 14, "the graphs on 15 vertices outnumber the prime");
constexpr std::uint64_t kPrime = (std::uint64_t{1} << 61) - 1;
constexpr std::uint64_t kMinusOne = kPrime - 1;

/// a + b c
std::uint64_t multiply_add(std::uint64_t a, std::uint64_t b, std::uint64_t c) {
  const __uint128_t sum = a + __uint128_t{b} * c;
  const std::uint64_t folded = (sum & kPrime) + (sum >> 61);
  return folded >= kPrime ? folded - kPrime : folded;
}

/// Of a small number.
std::uint64_t reciprocal(std::uint64_t n) {
  return n == 1 ? 1 : multiply_add(0, kPrime - kPrime / n, reciprocal(kPrime % n));
}

/// The coefficients of the powers of y.
using Polynomial = std::vector<std::uint64_t>;
/// The coefficients of the powers of x, as far as they are known.
using Series = std::vector<Polynomial>;

void add_product(Polynomial& sum, const Polynomial& a, const Polynomial& b) {
  if (a.empty() || b.empty()) return;
  sum.resize(std::max(sum.size(), a.size() + b.size() - 1));
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] == 0) continue;
    for (std::size_t j = 0; j < b.size(); ++j) sum[i + j] = multiply_add(sum[i + j], a[i], b[j]);
  }
}

void add_multiple(Series& sum, const Polynomial& factor, const Series& series) {
  for (std::size_t i = 0; i < sum.size(); ++i) add_product(sum[i], factor, series[i]);
}

Series product(const Series& a, const Series& b) {
  Series result(a.size());
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; i + j < a.size(); ++j) add_product(result[i + j], a[i], b[j]);
  }
  return result;
}

/// The divisor must begin with 1.
Series quotient(Series dividend, const Series& divisor) {
  for (std::size_t i = 0; i < dividend.size(); ++i) {
    Polynomial negated;
    add_product(negated, {kMinusOne}, dividend[i]);
    for (std::size_t j = 1; i + j < dividend.size(); ++j)
      add_product(dividend[i + j], negated, divisor[j]);
  }
  return dividend;
}

/// With x^k for x, and y^k for y.
Series stretched(const Series& series, std::size_t k) {
  Series result(series.size());
  for (std::size_t i = 0; i * k < series.size(); ++i) {
    if (!series[i].empty()) result[i * k].resize((series[i].size() - 1) * k + 1);
    for (std::size_t j = 0; j < series[i].size(); ++j) result[i * k][j * k] = series[i][j];
  }
  return result;
}

/// The inverse Euler transform, which gives the parts from the multisets of parts. The logarithm of
/// the latter is the sum over all k of the former, stretched by k and divided by k.
Series plethystic_log(const Series& multisets) {
  Series derivative(multisets.size());
  for (std::size_t i = 1; i < multisets.size(); ++i) add_product(derivative[i], {i}, multisets[i]);
  derivative = quotient(derivative, multisets);
  Series parts(multisets.size());
  for (std::size_t i = 1; i < parts.size(); ++i) {
    add_product(parts[i], {reciprocal(i)}, derivative[i]);
    for (std::size_t k = 2; k <= i; ++k) {
      if (i % k == 0) add_product(parts[i], {kPrime - reciprocal(k)}, stretched(parts, k)[i]);
    }
  }
  return parts;
}

/// G(A) and G'(A), as sums over the cycle types of permutations.
class Composition {
 public:
  /// `inner` is A, which has no constant term.
  explicit Composition(const Series& inner) : graphs(inner.size()), derivative(inner.size()) {
    for (std::size_t k = 1; k < inner.size(); ++k) stretched_.push_back(stretched(inner, k));
    Series one(inner.size());
    one[0] = {1};
    add_cycle_types({1}, one, static_cast<int>(inner.size()) - 1);
  }

  Series graphs;
  Series derivative;

 private:
  /// The graphs that a permutation fixes, by edges, once it has gained a cycle of this length. Each
  /// orbit of pairs is in such a graph whole, or not at all.
  [[nodiscard]] Polynomial with_cycle(Polynomial fixed, int length) const {
    const auto add_orbits = [&](int orbits, int size) {
      for (int orbit = 0; orbit < orbits; ++orbit) {
        fixed.resize(fixed.size() + size);
        for (int i = static_cast<int>(fixed.size()) - 1; i >= size; --i) {
          fixed[i] = multiply_add(fixed[i], 1, fixed[i - size]);
        }
      }
    };
    add_orbits((length - 1) / 2, length);
    add_orbits(1 - length % 2, length / 2);
    for (const int other : cycles_) add_orbits(std::gcd(length, other), std::lcm(length, other));
    return fixed;
  }

  /// Adds the term for `cycles_`, and those with further cycles that are no longer than the last.
  /// `fixed` is divided by the order of the permutation's centralizer, and `inner` is the product
  /// of A, stretched by the length of each cycle.
  void add_cycle_types(const Polynomial& fixed, const Series& inner, int vertices_left) {
    add_multiple(graphs, fixed, inner);
    add_multiple(derivative, with_cycle(fixed, 1), inner);
    for (int length = 1;
         length <= (cycles_.empty() ? vertices_left : std::min(vertices_left, cycles_.back()));
         ++length) {
      Polynomial more;
      add_product(more, {reciprocal(length * (1 + std::ranges::count(cycles_, length)))},
                  with_cycle(fixed, length));
      cycles_.push_back(length);
      add_cycle_types(more, product(inner, stretched_[length - 1]), vertices_left - length);
      cycles_.pop_back();
    }
  }

  std::vector<Series> stretched_;
  std::vector<int> cycles_;
};

std::uint64_t sum_up_to(const Polynomial& by_edges, int most_edges) {
  std::uint64_t sum = 0;
  for (int edges = 0; edges < std::ssize(by_edges) && edges <= most_edges; ++edges) {
    sum = multiply_add(sum, 1, by_edges[edges]);
  }
  return sum;
}

}  // namespace

std::uint64_t count_all_graphs(int order) {
  assert(order >= 1 && order <= kMaxCensusOrder);
  Series vertex(order + 1);
  vertex[1] = {1};
  return sum_up_to(Composition(vertex).graphs[order], order * order);
}

std::uint64_t count_biconnected_graphs(int order, int most_edges) {
  assert(order <= kMaxCensusOrder);
  if (order < 3) return 0;
  // Each round gives one more term of A.
  Series inverse(1);
  for (;;) {
    const Composition with(inverse);
    if (std::ssize(inverse) > order) {
      return multiply_add(
          sum_up_to(plethystic_log(with.graphs)[order], most_edges), 1,
          sum_up_to(plethystic_log(quotient(with.derivative, with.graphs))[order - 1], most_edges));
    }
    inverse = quotient(with.graphs, with.derivative);
    inverse.insert(inverse.begin(), Polynomial{});
  }
}

}  // namespace snakeg
