// One file or text. Lines of the graph6 family go out as they arrive, to be decoded elsewhere; the
// other formats are read here, from a window that holds the longest graph allowed.
#pragma once

#include "formats/graph_stream.hpp"
#include "formats/readers/text_source.hpp"

namespace snakeg {

class Input {
 public:
  Input(File file, const Inputs& inputs);
  Input(std::string name, const TextSource::ReadBytes& read_bytes, const Inputs& inputs);
  Input(std::string name, const Lexer& text, const Inputs& inputs);

  /// Null at the end.
  std::unique_ptr<Chunk> cut(std::size_t bytes);
  /// The blocks of a Markdown text, which are inputs of their own and stand for it.
  std::vector<std::unique_ptr<Input>> take_fenced() { return std::move(fenced_); }
  /// Empty until it is known.
  [[nodiscard]] std::string_view format() const { return format_name_; }
  [[nodiscard]] std::optional<double> share_read() const;

 private:
  [[nodiscard]] std::string_view rest() const { return std::string_view(buffer_).substr(taken_); }
  void take_up_to(const Lexer& text, std::size_t bytes_before);
  void append(std::string_view bytes);
  bool read_more();
  void refuse_damage() const;
  [[nodiscard]] Lexer text_in_hand(std::size_t bytes) const;
  Lexer window();
  bool choose_lines_early();
  bool split_fences(Lexer text);
  void choose_format();
  bool await_line();
  void cut_lines(std::size_t bytes, Chunk& chunk);
  void read_graphs(std::size_t bytes, Chunk& chunk);

  std::string name_;
  const Inputs& inputs_;
  std::optional<TextSource> source_;
  std::string buffer_;
  /// How much of the buffer, and of all the text, has gone into chunks.
  std::size_t taken_ = 0;
  std::uint64_t taken_in_all_ = 0;
  /// The line, and what the reader keeps from one graph to the next.
  Lexer state_;
  const Format* format_ = nullptr;
  std::string_view format_name_;
  std::optional<NautyLines> lines_;
  /// Read, and waiting for a chunk.
  GraphBuilders builders_;
  std::vector<std::unique_ptr<Input>> fenced_;
  std::string damage_;
  bool is_binary_ = false;
  bool after_return_ = false;
  bool ended_ = false;
  bool in_long_line_ = false;
  bool any_graph_ = false;
  bool abandoned_ = false;
};

}  // namespace snakeg
