// How many states a graph has, without building them.
//
// The words form a tree, whose size is estimated by sampling. It is Knuth's estimator for search
// trees with a population in place of a single walk: a random sample of each level is extended by
// one letter in every way, and the mean number of extensions is taken as the ratio of the next
// level to this one.
#pragma once

#include "game/folded_graph.hpp"
#include "tuning/sampling.hpp"

namespace snakeg {

struct StateEstimate {
  double states = 0;
  double widest_level = 0;
};

/// The seed is fixed, so a graph always gets the same estimate.
StateEstimate estimate_states(const FoldedGraph& folded, int sample_size);

/// Mostly within a factor of two or three, and quick enough to route every job by.
double guess_states(const FoldedGraph& folded);

}  // namespace snakeg
