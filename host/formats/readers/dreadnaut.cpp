// Graphs as commands to nauty's dreadnaut: "n=3 $=0 g 0: 1 2; 1: 2." Commands that only report are
// passed over, and any other is refused, since it might change the graph.
#include "formats/readers/reader.hpp"

namespace snakeg {
namespace {

/// Gives the text, after its blanks and comments.
Lexer& at_command(Lexer& text) {
  for (text.skip_space(); starts_with_one_of(text.rest, "!#,\""); text.skip_space()) {
    if (const char opening = text.take(1)[0]; opening != ',')
      text.take_through(opening == '"' ? "\"" : "\n");
  }
  return text;
}

std::int64_t take_setting(Lexer& text) {
  at_command(text).take_if("=");
  return to_integer(at_command(text).take_while(is_digit)).value_or(-1);
}

/// Takes commands up to g or the end, and gives the order that they set, or -1.
std::int64_t take_commands(Lexer& text, bool& directed) {
  std::int64_t order = -1;
  while (!at_command(text).rest.empty() && !text.rest.starts_with('g')) {
    const std::string_view command = text.take(Lexer(text).take_any({"$$", "A", "-"}) ? 2 : 1);
    if (command == "n") order = take_setting(text);
    if (command[0] == '$') text.first_number = command == "$" ? take_setting(text) : 0;
    if (command == "f") text.take_through("]");  // Colours, which the game ignores.
    if (command.ends_with('d') && command[0] != 'A') directed = command == "d";
    if (contains("n$fA-+;.abcdmopqtxz", command[0])) continue;
    throw LineError({text.line, "dreadnaut's command {} is not read", cited(command)});
  }
  return order;
}

}  // namespace

void read_dreadnaut(Lexer& text, GraphBuilder& graph, GraphBuilders& all) {
  bool directed = false;
  const std::int64_t order = take_commands(text, directed);
  if (order < 0 && text.rest.empty()) return all.clear();
  if (order < 0 || !text.take_if("g"))
    throw LineError({text.line, "each graph needs its n= and then its g"});
  graph.merges_repeats = true;
  graph.numbered_vertices(text.first_number, order, graph.line = text.line);
  // A semicolon goes on to the next vertex, and after the last it ends the graph, as a stop does.
  for (std::int64_t u = text.first_number; !at_command(text).take_if("."); text.count_items(1)) {
    const bool goes_on = text.take_if(";");
    if (goes_on && ++u >= text.first_number + order) break;
    if (goes_on) continue;
    const std::optional<std::int64_t> v = to_integer(text.take_while(is_digit));
    if (!v) throw LineError({text.line, "expected a vertex or a full stop at {}", text.here()});
    const std::size_t line = text.line;
    const bool is_head = at_command(text).take_if(":");
    if (is_head) graph.vertex(std::to_string(u = *v), line);
    if (!is_head) graph.edge(std::to_string(u), std::to_string(*v), line, directed);
  }
  Lexer ahead = text;
  take_commands(ahead, directed);  // A later command may edit this graph.
}

}  // namespace snakeg
