// The words that the command line prints.
#include "snakeg/solve.hpp"

namespace snakeg {

std::string_view name(Game game) { return game == Game::strong ? "strong" : "weak"; }

std::string_view name(Verdict verdict) {
  constexpr std::string_view kNames[] = {"win", "loss", "undecided"};
  return kNames[static_cast<int>(verdict)];
}

std::string_view name(Reason reason) {
  constexpr std::string_view kNames[] = {
      "engine",       "disconnected",     "hamilton-cycle", "theta",          "two-cliques",
      "cut-vertex",   "no-hamilton-path", "odd-bipartite",  "girth",          "no-cycle-and-clique",
      "memory-limit", "time-limit",       "cancelled",      "subgraph",       "patrol",
      "empty-level",  "endgame",          "precedent",      "scattering-set", "hinged",
      "few-switches", "supergraph"};
  return kNames[static_cast<int>(reason)];
}

std::string_view name(Backend backend) {
  constexpr std::string_view kNames[] = {"auto", "cpu", "cuda", "kernels"};
  return kNames[static_cast<int>(backend)];
}

}  // namespace snakeg
