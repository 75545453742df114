#include "census/path_ends.hpp"

#include <algorithm>

#include "system/wide_vectors.hpp"

namespace snakeg {

void PathEnds::survey(const Relation& graph, int order) {
  order_ = order;
  paths_.resize(bit(order));
  tips_.resize(bit(order));
  with_wide_vectors([&] { fill_paths(graph); });
}

void PathEnds::find_covers() {
  with_wide_vectors([&] { fill_covers(); });
}

inline void PathEnds::fill_paths(const Relation& graph) {
  const int order = order_;
  Paths* const paths = paths_.data();
  std::uint16_t* const tips = tips_.data();
  Relation around[16];
  Relation own[16];
  for (int v = 0; v < order; ++v) {
    around[v] = Relation{} + graph[v];
    own[v] = Relation{} + kOwnBit[v];
  }
  for (unsigned subset = 1; subset < bit(order); ++subset) {
    Relation stops = several(subset) ? Relation{} : kOwnBit & static_cast<std::uint16_t>(subset);
    for (const int v : Members(subset)) {
      stops |= reinterpret_cast<Relation>((paths[subset ^ bit(v)].stops & around[v]) != 0) & own[v];
    }
    paths[subset].stops = stops;
    using Words [[gnu::vector_size(32)]] = std::uint64_t;
    const auto words = reinterpret_cast<Words>(stops);
    std::uint64_t all = words[0] | words[1] | words[2];
    all |= all >> 32;
    tips[subset] = all | all >> 16;
  }
}

inline void PathEnds::fill_covers() {
  for (int a = 0; a < order_; ++a) std::fill_n(covers_[a].begin(), order_, Relation{});
  const unsigned all = before(order_);
  for (unsigned subset = 1; subset < all; ++subset) {
    const unsigned others = tips_[all ^ subset];
    if (others == 0) continue;
    const Relation& first = paths_[subset].stops;
    const Relation& second = paths_[all ^ subset].stops;
    for (const int a : Members(tips_[subset])) {
      const Relation from = reinterpret_cast<Relation>((first & kOwnBit[a]) != 0);
      for (const int b : Members(others)) covers_[a][b] |= from & second[b];
    }
  }
  for (int a = 0; a < order_; ++a) {
    for (int b = 0; b < a; ++b) covers_[b][a] = covers_[a][b] |= covers_[b][a];
    covers_[a][a] = reinterpret_cast<Relation>((ends() & kOwnBit[a]) != 0) & kOwnBit[order_];
    covers_[a][a][order_] = ends()[a];
  }
}

}  // namespace snakeg
