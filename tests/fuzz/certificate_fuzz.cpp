// Certificates: whatever the verifier accepts for a small graph must be true by the literal rules.
#include <sstream>

#include "check/verifier.hpp"
#include "game/reference.hpp"
#include "read_back.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace verifier = snakeg::verifier;
  std::istringstream input(std::string(data, data + size));
  std::size_t line = 0;
  const auto watch = [steps = 0](std::size_t positions) mutable {
    if (positions > 20'000 || ++steps > 1'000'000) throw std::length_error("too many positions");
  };
  try {
    while (const auto proved = verifier::verify_next(input, line, watch)) {
      const snakeg::Graph graph = snakeg::graph_of_line(proved->graph6);
      if (graph.order() > 6 || !proved->doubled.empty()) continue;
      const snakeg::Game game = proved->weak_game ? snakeg::Game::weak : snakeg::Game::strong;
      snakeg::require(snakeg::Reference(graph, game).winnable() == proved->wins);
    }
  } catch (const verifier::Rejected&) {
    snakeg::require(line > 0);
  } catch (const verifier::ProverGaveUp&) {
    return 0;
  } catch (const verifier::ProverFailed&) {
    return 0;
  } catch (const std::length_error&) {
    return 0;
  }
  return 0;
}
