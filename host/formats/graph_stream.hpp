// The graphs of any number of inputs, cut into chunks that threads decode side by side.
#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/chunk.hpp"

namespace snakeg {

struct NamedGraph {
  Graph graph;
  Names names;
  /// As "file:line".
  std::string place;
};

struct Inputs {
  /// "-" is standard input, and so is the lack of any input.
  std::vector<std::string> files;
  /// Graphs given as text. They come before the files.
  std::vector<std::string> texts;
  /// One of `input_formats()`; empty to tell from the content.
  std::string format;
  /// Parallel edges in sparse6 are double edges, and no error.
  bool multigraph = false;
  /// Edges to double in every graph, each as "U-V" in the input's own names.
  std::vector<std::string> doubled;
  /// The graph that a text is the name of, if it is shaped like a name. It may throw InputError.
  std::function<std::optional<std::pair<Graph, Names>>(std::string_view)> by_name;
  /// What messages call the texts.
  std::string text_name = "--graph";
  /// If given, the bytes of the one file come from here, as from File::read.
  std::function<std::size_t(char*, std::size_t)> read_bytes;
  /// As `multigraph`, but for sparse6 alone, whose parallel edges are never there by mistake.
  bool sparse6_multigraph = false;

  [[nodiscard]] bool uses_standard_input() const {
    return (files.empty() && texts.empty()) || std::ranges::count(files, "-") > 0;
  }
};

std::vector<std::string> input_formats();

/// As "5 vertices, 6 edges".
std::string order_and_size(const Graph& graph);

class Input;

class GraphStream {
 public:
  explicit GraphStream(Inputs inputs);
  ~GraphStream();

  /// At least one line, and about `bytes` if that many have arrived. Null at the end. An input
  /// that cannot be read gives a chunk that throws.
  std::unique_ptr<Chunk> next(std::size_t bytes);

  /// How far the input in hand has been read, if its size is known.
  [[nodiscard]] std::optional<double> share_read() const;

  /// Of the inputs so far, each once.
  [[nodiscard]] const std::vector<std::string>& formats() const { return formats_; }

 private:
  /// Opens the next input, or gives the chunk of a graph by name.
  std::unique_ptr<Chunk> open_next();
  void note_format(std::string_view format);

  Inputs inputs_;
  std::size_t next_input_ = 0;
  /// The input in hand, or the fenced blocks that are left of it.
  std::deque<std::unique_ptr<Input>> open_;
  std::vector<std::string> formats_;
};

using Complain = std::function<void(const std::string&)>;

/// Reads on the calling thread alone. A bad graph goes to `on_bad`, or without one it throws.
/// Gives the formats that were read.
std::vector<std::string> each_graph(const Inputs& inputs,
                                    const std::function<void(const NamedGraph&)>& visit,
                                    const Complain& on_warning = {}, const Complain& on_bad = {});

}  // namespace snakeg
