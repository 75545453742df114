// How many states a board has, without building them.
#pragma once

#include "game/board.hpp"

namespace snakeg {

struct StateEstimate {
  double states = 0;
  double widest_level = 0;
};

/// Grows a sample of snakes level by level; its mean number of extensions is the growth of the
/// level. The seed is fixed, so a board always gets the same estimate.
StateEstimate estimate_states(const Board& board, int sample_size);

/// Mostly within a factor of two or three, and quick enough to route every job by.
double guess_states(const Board& board);

/// A sample that is within a few percent for most boards, and takes milliseconds.
inline constexpr int kCarefulSample = 8192;

}  // namespace snakeg
