#include "solve/solve_all.hpp"

#include <atomic>

namespace snakeg {

void solve_each(Workshop& workshop, std::span<const Graph> graphs, Recall recall,
                const std::function<void(std::size_t, const Decision&)>& done) {
  const Questions questions = Questions::of(workshop.options());
  std::atomic<std::size_t> next = 0;
  Crew& crew = workshop.crew();
  crew.run([&] {
    Solver solver(workshop, recall);
    for (std::size_t i = next++, started = 1; i < graphs.size() && !crew.failed();
         i = next++, ++started) {
      Decision decision;
      if (Inquiry* open = solver.start(graphs[i], questions, decision)) {
        open->then = [&done, i](const Graph&, const Decision& late) { done(i, late); };
      } else {
        done(i, decision);
      }
      if (started % kGraphsPerCollect == 0) solver.engine().collect();
    }
    while (solver.engine().busy() && !crew.failed()) solver.engine().wait();
  });
}

std::vector<Result> solve_all(Workshop& workshop, std::span<const Graph> graphs, Recall recall) {
  std::vector<Result> results(graphs.size());
  solve_each(workshop, graphs, recall,
             [&](std::size_t place, const Decision& decision) { results[place] = decision; });
  return results;
}

}  // namespace snakeg
