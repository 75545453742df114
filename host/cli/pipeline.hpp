// Runs a stream of graphs through all threads in bounded memory, and writes the results in input
// order. Every command that reads graphs one by one is a Stage in this.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "cli/chunk_output.hpp"
#include "cli/console.hpp"
#include "formats/graph_stream.hpp"
#include "system/thread_pool.hpp"

namespace snakeg {

struct GraphBatch {
  const Chunk& chunk;
  std::span<const Graph> graphs;
  std::span<const Origin> origins;
  ChunkOutput& results;

  void append_graph6(std::size_t i, std::string& text) const;
  /// As `graph_line` gives it, but without encoding again what was read as graph6.
  void append_graph(std::size_t i, std::string& text) const;
  /// The user's names for a graph, which may all be empty.
  [[nodiscard]] const Names& names(std::size_t i) const;
  /// Says why a graph is left open, and counts it.
  void undecided(std::size_t i, std::string_view cause, Output& output) const;
};

/// One thread's part in a command.
class Stage {
 public:
  virtual ~Stage() = default;
  /// How many graphs `process` would like at once.
  [[nodiscard]] virtual std::size_t batch_size() const { return 1; }
  /// With a batch size of 1, an InputError from here counts as a bad graph.
  virtual void process(const GraphBatch& batch, Output& output) = 0;
  /// The engine whose jobs fill the gaps that `process` leaves, if it leaves any.
  virtual Engine* engine() { return nullptr; }
  /// What stands among the results for bad input, and where an error ends the run.
  [[nodiscard]] virtual std::string_view failure_mark() const { return {}; }
};

StreamTotals run_pipeline(const Command& command, Console& console, ThreadPool& pool,
                          const std::function<std::unique_ptr<Stage>()>& new_stage);

}  // namespace snakeg
