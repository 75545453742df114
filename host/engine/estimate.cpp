#include "engine/estimate.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <random>
#include <vector>
#include "tuning/engine.hpp"

namespace snakeg {

StateEstimate estimate_states(const FoldedGraph& folded, int sample_size) {
  assert(sample_size > 0);
  struct Sampled {
    std::uint64_t free;
    std::uint64_t steps;
    /// The steps that would be switches, and those that it has made.
    std::uint64_t switching = 0;
    int switches = 0;
  };
  // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp): it must repeat.
  std::minstd_rand random(1);
  std::vector<Sampled> sample = {{folded.vertices(), folded.leaders}};
  std::vector<Sampled> longer;
  StateEstimate estimate;
  double level = 1;
  for (int length = 1; length <= folded.goal && !sample.empty(); ++length) {
    longer.clear();
    for (const Sampled& snake : sample) {
      for (const int head : Members(snake.steps)) {
        const std::uint64_t free = folded.cover(snake.free, head);
        if (!folded.switch_limit.applies()) {
          longer.push_back({free, folded.neighbours[head] & free});
          continue;
        }
        const int switches = snake.switches + (has(snake.switching, head) ? 1 : 0);
        longer.push_back(
            {free, folded.steps_from(head, switches) & free, folded.switches_from(head), switches});
      }
    }
    level *= static_cast<double>(longer.size()) / static_cast<double>(sample.size());
    estimate.states += level;
    estimate.widest_level = std::max(estimate.widest_level, level);

    const std::size_t kept = std::min<std::size_t>(longer.size(), sample_size);
    for (std::size_t i = 0; i < kept; ++i) {
      std::swap(longer[i], longer[i + random() % (longer.size() - i)]);
    }
    longer.resize(kept);
    sample.swap(longer);
  }
  return estimate;
}

double guess_states(const FoldedGraph& folded) {
  if (folded.order > tuning::kLargestOrderGuessedByFormula)
    return estimate_states(folded, tuning::kGuessSample).states;
  // The formula is for a random regular graph with the same mean degree. A head has one neighbour
  // on the neck, and each of the others is free as often as any vertex is.
  double degree = 0;
  for (const int leader : Members(folded.leaders)) {
    degree += count(folded.neighbours[leader]) * count(folded.twins[leader]);
  }
  degree /= folded.order;
  double level = count(folded.leaders) * degree;
  double states = count(folded.leaders) + level;
  for (int length = 2; length < folded.goal; ++length) {
    level *= std::max(degree - 1, 1.0) * (folded.order - length) / (folded.order - 2);
    states += level;
  }
  return tuning::kUnevenDegreesFactor * states;
}

}  // namespace snakeg
