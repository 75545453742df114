// The graphs of any number of inputs, cut into chunks that threads decode side by side.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graph/names.hpp"

namespace snakeg {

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

  [[nodiscard]] bool uses_standard_input() const {
    return (files.empty() && texts.empty()) || std::ranges::count(files, "-") > 0;
  }
};

std::vector<std::string> input_formats();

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
  explicit Chunk(std::string file) : file_(std::move(file)) {}
  virtual ~Chunk() = default;

  /// False at the end. A bad graph throws an Error with file, line and cause; the next call goes
  /// on after it.
  virtual bool next(Graph& graph, Origin& origin) = 0;

  /// As "file:line".
  [[nodiscard]] std::string place(std::size_t line) const {
    return file_ + ":" + std::to_string(line);
  }

  /// Remarks, each with its place, on what `next` has passed over or merged so far.
  std::vector<std::string> take_warnings() { return std::exchange(warnings_, {}); }

 protected:
  void warn(std::size_t line, const std::string& remark) {
    warnings_.push_back(place(line) + ": warning: " + remark);
  }

 private:
  std::string file_;
  std::vector<std::string> warnings_;
};

class GraphStream {
 public:
  explicit GraphStream(Inputs inputs);
  ~GraphStream();

  /// At least one line, and about `bytes` if that many have arrived. Null at the end. An input
  /// that cannot be read gives a chunk that throws.
  std::unique_ptr<Chunk> next(std::size_t bytes);

  /// How far the input in hand has been read, if its size is known.
  [[nodiscard]] std::optional<double> share_read() const;

 private:
  class Input;

  bool open_next();

  Inputs inputs_;
  std::size_t next_input_ = 0;
  std::unique_ptr<Input> input_;
};

struct NamedGraph {
  Graph graph;
  Names names;
  /// As "file:line".
  std::string place;
};

using Complain = std::function<void(const std::string&)>;

/// Reads on the calling thread alone. A bad graph goes to `on_bad`, or without one it throws.
void each_graph(const Inputs& inputs, const std::function<void(const NamedGraph&)>& visit,
                const Complain& on_warning = {}, const Complain& on_bad = {});

}  // namespace snakeg
