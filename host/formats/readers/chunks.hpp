// The kinds of chunk that a GraphStream gives out.
#pragma once

#include <exception>
#include <memory>
#include <string>
#include <vector>

#include "formats/graph_stream.hpp"
#include "formats/readers/graph_builder.hpp"
#include "formats/readers/nauty_lines.hpp"

namespace snakeg {

/// Lines of the graph6 family, none of them incremental, decoded by the thread that asks for them.
std::unique_ptr<Chunk> chunk_of_lines(std::string file, std::string_view text,
                                      std::size_t first_line, const Inputs& inputs);

std::unique_ptr<Chunk> chunk_that_throws(std::exception_ptr error);

/// Graphs and errors that have been read already.
class DecodedChunk final : public Chunk {
 public:
  DecodedChunk(std::string file, std::vector<std::string> doubled)
      : Chunk(std::move(file)), doubled_(std::move(doubled)) {}

  void add(const GraphBuilder& builder);
  /// Takes one line off the text.
  void add_line(Text& text, NautyLines& lines);
  void add_error(std::size_t line, std::string cause);
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  bool next(Graph& graph, Origin& origin) override;

 private:
  struct Entry {
    std::size_t line = 0;
    std::optional<Graph> graph;
    std::shared_ptr<const Names> names;
    std::string error;
    std::vector<Remark> warnings;
  };

  std::vector<std::string> doubled_;
  std::vector<Entry> entries_;
  std::size_t given_ = 0;
};

}  // namespace snakeg
