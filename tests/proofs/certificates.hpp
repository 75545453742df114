// Making, spoiling and checking certificates within a test.
#pragma once

#include <fmt/format.h>

#include <sstream>

#include "check/verifier.hpp"
#include "proofs/prover.hpp"

namespace snakeg {

inline std::string certificate_of(const Graph& graph, const Options& options,
                                  Proof proof = Proof::automatic) {
  SolverContext context(options);
  Decider decider(context);
  return prove(decider, graph, {}, 1 << 24, proof);
}

/// What the text proves, or else the line and the cause of its rejection.
struct Checked {
  std::optional<verifier::Proved> proved;
  std::string fault;
};

inline Checked checked(const std::string& text) {
  std::istringstream input(text);
  std::size_t line = 0;
  try {
    return {verifier::verify_next(input, line, [](std::size_t) {}), ""};
  } catch (const verifier::Rejected& rejected) {
    return {std::nullopt, fmt::format("{}: {}", line, rejected.what())};
  }
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

inline std::string fault_after(const std::string& text, std::string_view from,
                               std::string_view to) {
  return checked(replaced(text, from, to)).fault;
}

}  // namespace snakeg
