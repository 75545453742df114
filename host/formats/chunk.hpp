// A run of the input that one thread decodes: lines of the graph6 family, or graphs read already.
#pragma once

#include <deque>
#include <utility>

#include "formats/readers/nauty_lines.hpp"

namespace snakeg {

/// Where a graph came from.
struct Origin {
  std::size_t line = 0;
  /// The graph as it was written, if that was graph6. It lasts as long as the chunk.
  std::string_view graph6;
  /// Null where the input has none.
  std::shared_ptr<const Names> names;
};

class Chunk {
 public:
  Chunk(std::string file, std::string_view format, std::vector<std::string> doubled)
      : file_(std::move(file)), format_(format), doubled_(std::move(doubled)) {}

  void add(ReadGraph read) { read_.push_back(std::move(read)); }
  /// With line 0, the cause has its own place.
  void add_error(std::size_t line, const std::string& cause) {
    add({.fit = Fit::faulty, .objection = {line, "{}", cause}});
  }
  /// None of them may be incremental.
  void add_lines(const Lexer& lines, const NautyLines& reader);
  /// Lines count as one.
  [[nodiscard]] std::size_t size() const { return read_.size() + (reader_ ? 1 : 0); }

  /// False at the end. A bad graph throws an InputError with file, line and cause; the next call
  /// goes on after it.
  bool next(Graph& graph, Origin& origin);

  /// As "file:line".
  [[nodiscard]] std::string place(std::size_t line) const {
    return file_ + ":" + std::to_string(line);
  }
  /// Remarks, each with its place, on what `next` has passed over or merged so far.
  std::vector<std::string> take_warnings() { return std::exchange(warnings_, {}); }

 private:
  bool next_bare_graph6(Graph& graph, Origin& origin);
  bool next_plain_line(Graph& graph, Origin& origin);
  bool next_of_any_kind(Graph& graph, Origin& origin);

  std::string file_;
  std::string_view format_;
  std::vector<std::string> doubled_;
  std::deque<ReadGraph> read_;
  std::string bytes_;
  Lexer lines_;
  std::optional<NautyLines> reader_;
  bool may_be_bare_ = false;
  std::vector<std::string> warnings_;
};

}  // namespace snakeg
