// What every command takes and gives.
#pragma once

#include <memory>

#include "formats/graph_stream.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

class Console;

enum class Status : std::uint8_t { done = 0, failed = 1, wrong_call = 2, undecided = 3 };

/// A failure outranks an undecided graph.
constexpr Status worse(Status a, Status b) {
  return a == Status::done || b == Status::failed ? b : a;
}

/// Every command accepts these options, so that a script can pass the same to each.
struct Command {
  Options options;
  Inputs inputs;
  bool reads_graphs = false;
  bool keep_going = false;
  bool json = false;
  bool quiet = false;
  /// Seconds between plain progress lines; 0 for none.
  double progress_seconds = 0;

  virtual ~Command() = default;
  virtual Status run(Console& console) const = 0;
};

/// Null if all is done, as after --help. Throws UsageError.
std::shared_ptr<Command> parse_arguments(int argc, const char* const* argv, Console& console);

}  // namespace snakeg
