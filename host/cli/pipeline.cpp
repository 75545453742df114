#include "cli/pipeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cassert>
#include <chrono>
#include <future>
#include <iterator>
#include <mutex>
#include <utility>

#include "graph/sparse6.hpp"
#include "system/quantities.hpp"
#include "tuning/batches.hpp"

namespace snakeg {
namespace {

/// The input that all threads share. It is cut into numbered chunks, for one thread at a time.
class SharedInput {
 public:
  explicit SharedInput(const Inputs& inputs) : stream_(inputs) {}

  /// Waits for input, and so may block for ever.
  SourceReply<InputChunk> read(std::size_t bytes) {
    const std::lock_guard lock(mutex_);
    std::unique_ptr<Chunk> chunk = stopped_ ? nullptr : stream_.next(bytes);
    if (!chunk) return {SourceState::ended};
    return {SourceState::ready, chunks_++, {std::move(chunk), stream_.share_read()}};
  }
  void stop() { stopped_ = true; }

  /// The closing summary describes the graph if there was only one, so one is kept.
  void note_graph(const Graph& graph) {
    if (!has_graph_ && !has_graph_.exchange(true)) some_graph_ = graph;
  }
  /// For the time when all threads have ended.
  void summarize(const StreamTotals& totals, Console& console) const {
    const bool is_single = totals.graphs == 1 && totals.bad == 0;
    console.note_input(stream_.formats(), is_single ? &some_graph_ : nullptr);
  }

 private:
  std::mutex mutex_;
  GraphStream stream_;
  std::size_t chunks_ = 0;
  std::atomic<bool> stopped_ = false;
  std::atomic<bool> has_graph_ = false;
  Graph some_graph_;
};

/// The map's source for one thread.
class ChunkSource {
 public:
  explicit ChunkSource(SharedInput& input) : input_(input) {}

  /// A pipe may pause for ever, perhaps because the program at its other end waits for the very
  /// rows that this thread holds. So a thread with jobs in flight has another thread read for it.
  SourceReply<InputChunk> operator()(bool may_block) {
    if (may_block) return reading_.valid() ? reading_.get() : input_.read(bytes_);
    std::chrono::milliseconds longest_wait(0);
    if (!reading_.valid()) {
      reading_ = std::async(std::launch::async, &SharedInput::read, &input_, bytes_);
      longest_wait = tuning::kInputPause;
    }
    if (reading_.wait_for(longest_wait) != std::future_status::ready) return {SourceState::not_yet};
    return reading_.get();
  }

  /// Sizes the next chunk by the time that the last one took. Slow graphs are thus spread over the
  /// threads, and quick ones do not make the threads queue for the locks.
  void note_duration(double seconds) {
    const double fitting = static_cast<double>(bytes_) * tuning::kSecondsPerChunk;
    bytes_ = seconds < tuning::kSecondsPerChunk
                 ? std::min(tuning::kChunkGrowth * bytes_, tuning::kMostChunkBytes)
                 : std::max<std::size_t>(static_cast<std::size_t>(fitting / seconds), 1);
  }

 private:
  SharedInput& input_;
  std::size_t bytes_ = 1;
  std::future<SourceReply<InputChunk>> reading_;
};

/// The map's work for one thread: it decodes a chunk in batches, and gives those to its stage.
class ChunkProcessor {
 public:
  ChunkProcessor(SharedInput& input, std::unique_ptr<Stage> stage, bool keep_going,
                 std::string_view failure_mark)
      : input_(input),
        keep_going_(keep_going),
        failure_mark_(failure_mark),
        stage_(std::move(stage)),
        engine_(stage_->engine()),
        graphs_(stage_->batch_size()),
        origins_(stage_->batch_size()) {}

  void process(ChunkMap::Task& task) {
    while (process_batch(task)) {
    }
    Output& output = task.output();
    if (!output.fatal.empty()) input_.stop();
    std::ranges::move(task.item().chunk->take_warnings(), std::back_inserter(output.complaints));
    output.share_read = task.item().share_read;
  }

  void wait_for_jobs() {
    assert(engine_ != nullptr);
    engine_->wait();
  }

 private:
  /// Tells whether the chunk goes on. A bad graph ends the batch, after the graphs before it.
  bool process_batch(ChunkMap::Task& task) {
    Chunk& chunk = *task.item().chunk;
    Output& output = task.output();
    std::size_t size = 0;
    bool more = true;
    std::optional<std::string> fault;
    try {
      while (size < graphs_.size() && (more = chunk.next(graphs_[size], origins_[size]))) ++size;
    } catch (const Error& error) {
      fault = error.what();
    }
    try {
      if (size > 0) {
        input_.note_graph(graphs_[0]);
        stage_->process({task, {graphs_.data(), size}, {origins_.data(), size}}, output);
      }
      output.totals.graphs += size;
    } catch (const InputError& error) {
      fault = fmt::format("{}: {}", chunk.place(origins_.front().line), error.what());
    }
    if (fault) reject(std::move(*fault), output);
    if (engine_ != nullptr) engine_->collect();
    return more && output.fatal.empty();
  }

  void reject(std::string message, Output& output) const {
    output.results += failure_mark_;
    ++output.totals.bad;
    output.totals.status = Status::failed;
    if (keep_going_) {
      output.complaints.push_back(std::move(message));
    } else {
      output.fatal = std::move(message);
    }
  }

  SharedInput& input_;
  bool keep_going_;
  std::string_view failure_mark_;
  std::unique_ptr<Stage> stage_;
  Engine* engine_;
  std::vector<Graph> graphs_;
  std::vector<Origin> origins_;
};

/// The map's sink. An error ends the process from here, since an exception would have to wait for
/// the threads that are blocked on the input.
void write_output(const Output& output, StreamTotals& totals, Console& console) {
  try {
    console.write_rows(output.header, output.results);
  } catch (const SystemError& error) {
    console.fail(error.what());
  }
  for (const std::string& complaint : output.complaints) console.complain(complaint);
  if (!output.fatal.empty()) console.fail(output.fatal);
  totals += output.totals;
  if (!console.wants_progress()) return;
  const auto graphs = static_cast<double>(totals.graphs);
  console.progress(output.share_read, fmt::format("{} graphs, {} a second", rough_count(graphs),
                                                  rough_count(graphs / console.seconds())));
}

}  // namespace

StreamTotals& StreamTotals::operator+=(const StreamTotals& other) {
  status = worse(status, other.status);
  for (const auto count : {&StreamTotals::graphs, &StreamTotals::bad, &StreamTotals::undecided,
                           &StreamTotals::hits, &StreamTotals::states}) {
    this->*count += other.*count;
  }
  return *this;
}

Output& Output::operator+=(Output&& later) {
  assert(fatal.empty());
  if (header.empty()) header = std::move(later.header);
  results += later.results;
  std::ranges::move(later.complaints, std::back_inserter(complaints));
  fatal = std::move(later.fatal);
  totals += later.totals;
  share_read = later.share_read;
  return *this;
}

std::size_t Output::size() const {
  std::size_t bytes = header.size() + results.size();
  for (const std::string& complaint : complaints) bytes += sizeof(std::string) + complaint.size();
  return bytes;
}

void GraphBatch::append_graph6(std::size_t i, std::string& text) const {
  if (origins[i].graph6.empty()) return append_code(graphs[i], text);
  text += origins[i].graph6;
}

void GraphBatch::append_graph(std::size_t i, std::string& text) const {
  if (graphs[i].double_edges().empty()) return append_graph6(i, text);
  text += graph_line(graphs[i]);
}

const Names& GraphBatch::names(std::size_t i) const {
  static const Names none;
  return origins[i].names ? *origins[i].names : none;
}

void GraphBatch::undecided(std::size_t i, std::string_view cause, Output& output) const {
  ++output.totals.undecided;
  output.totals.status = worse(output.totals.status, Status::undecided);
  output.complaints.push_back(fmt::format("{}: {} is undecided: {}",
                                          task.item().chunk->place(origins[i].line),
                                          abridged(graph_code(graphs[i])), cause));
}

void GraphBatch::write_early() const {
  task.output().share_read = task.item().share_read;
  task.deliver_early();
}

StreamTotals run_pipeline(const Command& command, Console& console, ThreadPool& pool,
                          const std::function<std::unique_ptr<Stage>()>& new_stage,
                          std::string_view failure_mark) {
  SharedInput input(command.inputs);
  // Destroying a source waits for its read, so it must not happen before a failure is reported.
  std::vector<ChunkSource> sources;
  sources.reserve(pool.size());
  while (std::ssize(sources) < pool.size()) sources.emplace_back(input);

  StreamTotals totals;
  const auto deliver = [&](const Output& output) { write_output(output, totals, console); };
  const auto failed = [&](Output& output, const std::exception& error) {
    if (output.fatal.empty())
      output += {.results = std::string(failure_mark), .fatal = error.what()};
    deliver(output);
  };
  ChunkMap map(pool, {.deliver = deliver, .failed = failed});
  map.run(sources.size(), [&](ChunkMap::Worker& worker, WorkQueue& /*queue*/, int thread) {
    ChunkSource& source = sources[thread];
    ChunkProcessor processor(input, new_stage(), command.keep_going, failure_mark);
    while (ChunkMap::Task* task = worker.next(source, [&] { processor.wait_for_jobs(); })) {
      const Stopwatch watch;
      processor.process(*task);
      source.note_duration(watch.seconds());
    }
  });
  input.summarize(totals, console);
  return totals;
}

}  // namespace snakeg
