// The graph6 family: a graph to a line, with whatever people and programs put around the string.
#pragma once

#include "formats/readers/reader.hpp"

namespace snakeg {

/// Has the characters of the family, whatever its length.
bool is_shaped(std::string_view code);
/// Also if it has too many vertices.
bool is_code(std::string_view code);
/// And unlike any word.
inline bool is_sure_code(std::string_view s) { return s.size() > 2 && !is_word(s) && is_code(s); }
/// Without a header or blanks around it.
std::string_view bare_code(std::string_view text);
/// Of any kind but incremental. Throws InputError.
Graph decode_code(std::string_view code, bool multigraph);
/// From the column `doubled` of a table, as "0-1 2-5" or "-". Throws InputError.
void add_double_edges(std::string_view cell, Graph& graph);
/// Null if there is nothing in them.
std::shared_ptr<const Names> shared(Names names);

/// Where each line has its string. It is decided once for an input.
struct CodeColumn {
  /// Empty if the string comes first, with any separator and then a name.
  std::string_view separator;
  /// kNowhere for the last, after a name with blanks.
  std::size_t index = 0;
  /// The line of the header or the last title, and the headings in lower case.
  std::size_t header_line = 0;
  std::vector<std::string> header;
  /// The lines at hand bear it out; and the first does, so that a live pipe need not wait for more.
  bool fits = false, from_the_start = false;
  /// As the summary names it.
  std::string_view format = "graph6";
};

/// From the first lines of a text. Empty if they are all comments.
std::optional<CodeColumn> find_code_column(Lexer text);

struct CodeLine {
  /// Empty if the line holds no graph.
  std::string code;
  /// The others, with their quotes undone; without a separator, all the rest of the line.
  std::vector<std::string> cells;
  /// nauty wrote it to stderr.
  bool is_note = false;
};

CodeLine split_code_line(std::string_view line, const CodeColumn& column = {});

/// Reads lines in order, and keeps the last graph for incremental sparse6.
class NautyLines {
 public:
  explicit NautyLines(CodeColumn found) : column(std::move(found)) {}

  /// Takes one line. The result has neither graph nor objection if the line has none.
  ReadGraph read(Lexer& text);
  /// Keeps up with lines that are decoded elsewhere.
  void pass_over(std::string_view lines);

  CodeColumn column;

 private:
  Graph decode(const std::string& code, bool multigraph);
  void read_line(std::string_view line, const Lexer& after, ReadGraph& read);

  /// The string of the graph before: empty if there is none, and ";" if that could not be read.
  std::string previous_;
};

}  // namespace snakeg
