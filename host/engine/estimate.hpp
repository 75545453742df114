// How many states a board has, without building them.
#pragma once

#include "game/folded_graph.hpp"
#include "tuning/sampling.hpp"

namespace snakeg {

struct StateEstimate {
  double states = 0;
  double widest_level = 0;
};

/// Grows a sample of snakes level by level; its mean number of extensions is the growth of the
/// level. The seed is fixed, so a board always gets the same estimate.
StateEstimate estimate_states(const FoldedGraph& folded, int sample_size);

/// Mostly within a factor of two or three, and quick enough to route every job by.
double guess_states(const FoldedGraph& folded);

}  // namespace snakeg
