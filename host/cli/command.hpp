// What every command takes and gives.
#pragma once

#include <initializer_list>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "formats/graph_stream.hpp"
#include "snakeg/solve.hpp"

namespace snakeg {

class Console;

enum class Status : std::uint8_t { done = 0, failed = 1, wrong_call = 2, undecided = 3 };

/// A failure outranks an undecided graph.
constexpr Status worse(Status a, Status b) {
  return a == Status::done || b == Status::failed ? b : a;
}

/// The options that several commands share. The grammar says which of them each command takes.
struct Command {
  /// Its name, and the long names of the options that the call has.
  std::string word;
  std::set<std::string> given;
  Options options;
  Inputs inputs;
  bool reads_graphs = false;
  bool keep_going = false;
  bool json = false;
  bool quiet = false;
  /// Seconds between plain progress lines; 0 for none.
  double progress_seconds = 0;

  virtual ~Command() = default;
  /// Throws UsageError for a call in which an option would be ignored, or a file lost.
  virtual void check() const {}
  virtual Status run(Console& console) const = 0;

  [[nodiscard]] bool has(const char* flag) const { return given.contains(flag); }
  /// Throws UsageError if the call has one of these options.
  void refuse(std::initializer_list<const char*> flags, std::string_view cause) const;
  /// The same for the options that ask for a way of solving. Limits are not refused, since a
  /// command that solves nothing obeys them anyway.
  void refuse_solving(std::string_view cause) const;
};

/// Null if there is nothing left to run, as after --help. Throws UsageError.
std::shared_ptr<Command> parse_arguments(int argc, const char* const* argv, Console& console);

}  // namespace snakeg
