// snakeg play: a game against perfect play, on a terminal or through a pipe.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/graph_list.hpp"
#include "graph/sparse6.hpp"
#include "play/match.hpp"
#include "system/file_stream.hpp"

namespace snakeg {
namespace {

/// Where standard input held the graph, the moves come from the terminal.
File source_of_moves(const Inputs& inputs) {
  if (!inputs.uses_standard_input()) return File::standard_input();
  try {
    return File::open("/dev/tty");
  } catch (const SystemError&) {
    throw UsageError("standard input is for the moves; give the graph as a FILE or by --graph");
  }
}

/// Tells whether every word was understood.
bool run_dialogue(Match& match, const NamedGraph& named, File moves, Console& console) {
  constexpr std::streamsize kLongestLine = 1 << 16;
  const bool on_terminal = moves.is_terminal();
  const std::string source = moves.name();
  FileStream input(std::move(moves));
  // A person may wish to take back the move that lost.
  const auto goes_on = [&] { return !match.has_quit() && (on_terminal || !match.is_over()); };
  bool understood = true;
  std::string line(kLongestLine, '\0');
  console.write(match.begin());
  for (std::size_t number = 1; goes_on(); ++number) {
    console.write(match.question() + (on_terminal ? "> " : ""));
    if (!input.getline(line.data(), kLongestLine)) {
      if (input.eof()) break;
      throw InputError(fmt::format("{}:{}: the line is longer than 64 KiB", source, number));
    }
    try {
      // NOLINTNEXTLINE(readability-redundant-string-cstr): the line ends before its buffer does.
      for (const std::string& word : words_of(line.c_str(), named.graph, named.names)) {
        if (goes_on()) console.write(match.respond(word));
      }
    } catch (const InputError& error) {
      console.complain(on_terminal ? error.what()
                                   : fmt::format("{}:{}: {}", source, number, error.what()));
      understood = on_terminal;
    }
  }
  if (!match.is_over()) console.write("The game is left unfinished.\n");
  return understood;
}

}  // namespace

Status PlayCommand::run(Console& console) const {
  File moves = source_of_moves(inputs);
  const auto [graphs, status] =
      read_graph_list(*this, console, 1, "a second graph, and a game is played on one");
  if (graphs.empty()) throw InputError("the input holds no graph to play on");
  const auto& [graph, names, place] = graphs.front();
  const Side person = side == "snake" ? Side::snake : Side::adversary;
  const Position position = position_named(graph, names, snake, apple);

  SolverContext context(options, console.watchers());
  Decider decider(context);
  try {
    const std::unique_ptr<Strategy> play =
        strategy_for_match(decider, graph, person == Side::adversary && position.snake.empty());
    console.end_progress();
    Adviser adviser(*play, graph, options.game);
    Match match(adviser, graph, names, person, position);
    return run_dialogue(match, graphs.front(), std::move(moves), console) ? status : Status::failed;
  } catch (const Undecided& open) {
    console.complain(fmt::format("{}: perfect play on {} is undecided: {}", place,
                                 abridged(graph_code(graph)),
                                 describe_limit(open.result, context.options())));
    return Status::undecided;
  }
}

}  // namespace snakeg
