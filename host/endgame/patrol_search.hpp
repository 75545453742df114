// A patrol is a set of good snakes of one length, at least 4, each of which has a tour to every
// vertex but its head. A tour starts from the snake without its tail, keeps off the vertex, and at
// last eats an apple there and is in the set again. A graph with a patrol is won in every game.
#pragma once

#include "endgame/descent.hpp"

namespace snakeg {

/// The greatest patrol among `descent.good_above()`, which may be empty.
SnakeTable greatest_patrol(Descent& descent);

}  // namespace snakeg
