// Runs the graphs of the input through all threads, and writes the results in input order. It is an
// OrderedMap whose items are chunks of the input. Every command that treats graphs one by one
// supplies the work on them as a Stage.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"
#include "formats/graph_stream.hpp"
#include "system/ordered_map.hpp"

namespace snakeg {

struct StreamTotals {
  Status status = Status::done;
  std::uint64_t graphs = 0;
  std::uint64_t bad = 0;
  std::uint64_t undecided = 0;
  /// The graphs that are won, picked or proved, depending on the command.
  std::uint64_t hits = 0;
  std::uint64_t states = 0;

  StreamTotals& operator+=(const StreamTotals& other);
};

/// What is to be written for some consecutive graphs.
struct Output {
  std::string header;
  std::string results;
  std::vector<std::string> complaints;
  /// An error message that ends the program once all before it is written.
  std::string fatal;
  StreamTotals totals;
  /// For the progress line: how far the input had been read with these graphs.
  std::optional<double> share_read;

  Output& operator+=(Output&& later);
  /// The bytes that it holds, roughly.
  [[nodiscard]] std::size_t size() const;
};

struct InputChunk {
  std::unique_ptr<Chunk> chunk;
  std::optional<double> share_read;
};
using ChunkMap = OrderedMap<InputChunk, Output>;

/// Some consecutive graphs of one chunk.
struct GraphBatch {
  ChunkMap::Task& task;
  std::span<const Graph> graphs;
  std::span<const Origin> origins;

  void append_graph6(std::size_t i, std::string& text) const;
  /// As `graph_line` gives it, but without encoding again what was read as graph6.
  void append_graph(std::size_t i, std::string& text) const;
  /// The user's names for a graph, which may all be empty.
  [[nodiscard]] const Names& names(std::size_t i) const;
  /// Says why a graph is undecided, and counts it.
  void undecided(std::size_t i, std::string_view cause, Output& output) const;
  /// Writes the output so far, if all before it has been written.
  void write_early() const;
};

/// One thread's part in a command.
class Stage {
 public:
  virtual ~Stage() = default;
  /// How many graphs `process` would like at once.
  [[nodiscard]] virtual std::size_t batch_size() const { return 1; }
  /// With a batch size of 1, an InputError from here counts as a bad graph.
  virtual void process(const GraphBatch& batch, Output& output) = 0;
  /// The engine whose jobs fill the slots that `process` reserves, if it reserves any.
  virtual Engine* engine() { return nullptr; }
};

/// `failure_mark` is written among the results for bad input, and where an error ends the run.
StreamTotals run_pipeline(const Command& command, Console& console, ThreadPool& pool,
                          const std::function<std::unique_ptr<Stage>()>& new_stage,
                          std::string_view failure_mark = {});

}  // namespace snakeg
