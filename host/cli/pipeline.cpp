#include "cli/pipeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <list>
#include <mutex>
#include <utility>

#include "graph/graph6.hpp"
#include "graph/sparse6.hpp"
#include "system/in_order.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

struct Finished {
  std::optional<double> share_read;
  Output output;
  std::optional<Graph> first_graph;
};

/// A chunk that one thread has drawn, until its results are whole.
struct OpenChunk {
  std::unique_ptr<Chunk> chunk;
  std::uint64_t ticket = 0;
  std::optional<double> share_read;
  ChunkOutput results;
  bool is_read = false;
  std::optional<Graph> first_graph;
};

/// What the threads share: the input, and the order of the output.
class Pipeline {
 public:
  Pipeline(const Command& command, Console& console)
      : keep_going_(command.keep_going),
        console_(console),
        stream_(command.inputs),
        in_order_([this](const Finished& done) { deliver(done); }) {}

  [[nodiscard]] bool may_draw() const { return in_order_.has_room() || stopped_; }
  void stop() { stopped_ = true; }

  /// Waits for input. It has no chunk at the end.
  OpenChunk draw(std::size_t bytes) {
    const std::lock_guard lock(reading_);
    std::unique_ptr<Chunk> chunk = stopped_ ? nullptr : stream_.next(bytes);
    if (!chunk) return {};
    return {std::move(chunk), tickets_++, stream_.share_read()};
  }

  void put(const OpenChunk& open, Output output) {
    const std::size_t held = sizeof(Graph) + output.results.size() + 256 * output.complaints.size();
    in_order_.put(open.ticket, {open.share_read, std::move(output), open.first_graph}, held);
  }

  void write_early(std::uint64_t ticket, std::string& results) {
    if (in_order_.is_next(ticket)) write({}, std::exchange(results, {}));
  }

  void reject(std::string message, Output& output) const {
    ++output.totals.bad;
    output.totals.status = Status::failed;
    if (keep_going_) {
      output.complaints.push_back(std::move(message));
    } else {
      output.fatal = std::move(message);
    }
  }

  /// Once all threads have ended.
  StreamTotals finish() {
    const bool is_single = totals_.graphs == 1 && totals_.bad == 0 && first_graph_;
    console_.note_input(stream_.formats(), is_single ? &*first_graph_ : nullptr);
    return totals_;
  }

 private:
  void write(std::string_view header, std::string_view results) {
    try {
      console_.write_rows(header, results);
    } catch (const SystemError& error) {
      console_.fail(error.what());
    }
  }

  void deliver(const Finished& done) {
    const Output& output = done.output;
    write(output.header, output.results);
    for (const std::string& complaint : output.complaints) console_.complain(complaint);
    if (!output.fatal.empty()) console_.fail(output.fatal);
    totals_ += output.totals;
    if (!first_graph_) first_graph_ = done.first_graph;
    if (!console_.wants_progress()) return;
    const auto graphs = static_cast<double>(totals_.graphs);
    console_.progress(done.share_read, fmt::format("{} graphs, {} a second", rough_count(graphs),
                                                   rough_count(graphs / console_.seconds())));
  }

  bool keep_going_;
  Console& console_;
  std::mutex reading_;
  GraphStream stream_;
  std::uint64_t tickets_ = 0;
  std::atomic<bool> stopped_ = false;
  InOrder<Finished> in_order_;
  StreamTotals totals_;
  std::optional<Graph> first_graph_;
};

/// One thread: it draws chunks, runs them through its stage, and puts their results.
class PipelineThread {
 public:
  PipelineThread(Pipeline& pipeline, ThreadPool& pool, std::unique_ptr<Stage> stage)
      : pipeline_(pipeline),
        pool_(pool),
        stage_(std::move(stage)),
        engine_(stage_->engine()),
        graphs_(stage_->batch_size()),
        origins_(stage_->batch_size()) {}

  void work() {
    for (std::size_t bytes = 1;;) {
      // The room may be taken by results that wait for one of this thread's own gaps.
      fill_gaps_until([&] { return pipeline_.may_draw(); });
      pool_.help_until([&] { return pipeline_.may_draw(); });
      OpenChunk drawn = draw(bytes);
      if (!drawn.chunk) break;
      const Stopwatch watch;
      OpenChunk& open = open_.emplace_back(std::move(drawn));
      open.results.write_early = [this, ticket = open.ticket](std::string& results) {
        pipeline_.write_early(ticket, results);
      };
      advance([&] { run_chunk(open); });
      bytes = next_size(bytes, watch.seconds());
    }
    fill_gaps_until([] { return false; });
  }

 private:
  /// Chunks start at one line and grow while they stay quick, so that slow graphs are spread over
  /// the threads and quick ones do not crowd the locks.
  static std::size_t next_size(std::size_t bytes, double seconds) {
    constexpr double kAim = 0.002;
    constexpr std::size_t kMost = 1 << 15;
    if (seconds < kAim) return std::min(4 * bytes, kMost);
    return std::max<std::size_t>(
        static_cast<std::size_t>(static_cast<double>(bytes) * kAim / seconds), 1);
  }

  OpenChunk draw(std::size_t bytes) {
    if (open_.empty()) return pipeline_.draw(bytes);
    // The input may pause for ever, perhaps for the very rows that this thread holds.
    constexpr std::chrono::milliseconds kPause(50);
    std::future<OpenChunk> drawn = std::async([&] { return pipeline_.draw(bytes); });
    const auto arrives_in = [&](auto time) {
      return drawn.wait_for(time) == std::future_status::ready;
    };
    if (!arrives_in(kPause)) fill_gaps_until([&] { return arrives_in(std::chrono::seconds(0)); });
    return drawn.get();
  }

  template <class Done>
  void fill_gaps_until(const Done& done) {
    while (!open_.empty() && !done()) advance([&] { engine_->wait(); });
  }

  /// Takes a step, and puts the chunks that are whole. A failure ends each at its first gap.
  template <class Step>
  void advance(const Step& step) {
    try {
      if (failure_.empty()) step();
    } catch (const Cancelled&) {
      throw;
    } catch (const std::exception& error) {
      failure_ = error.what();
      pipeline_.stop();
    }
    open_.remove_if([&](OpenChunk& open) {
      if (open.results.has_gaps() && failure_.empty()) return false;
      Output output = open.results.join();
      if (output.fatal.empty() && (open.results.has_gaps() || !open.is_read)) {
        output.fatal = failure_;
        output.results += stage_->failure_mark();
      }
      pipeline_.put(open, std::move(output));
      return true;
    });
  }

  void run_chunk(OpenChunk& open) {
    Output& output = open.results.output();
    while (run_batch(open, output)) {
    }
    open.is_read = true;
    if (!output.fatal.empty()) pipeline_.stop();
    for (std::string& warning : open.chunk->take_warnings()) {
      output.complaints.push_back(std::move(warning));
    }
  }

  /// Tells whether the chunk goes on.
  bool run_batch(OpenChunk& open, Output& output) {
    Chunk& chunk = *open.chunk;
    std::size_t size = 0;
    bool more = true;
    std::optional<std::string> bad;
    try {
      while (size < graphs_.size() && (more = chunk.next(graphs_[size], origins_[size]))) ++size;
    } catch (const Error& error) {
      bad = error.what();
    }
    try {
      const GraphBatch batch{chunk, {graphs_.data(), size}, {origins_.data(), size}, open.results};
      if (size > 0 && !open.first_graph) open.first_graph = graphs_[0];
      if (size > 0) stage_->process(batch, output);
      output.totals.graphs += size;
    } catch (const InputError& error) {
      bad = fmt::format("{}: {}", chunk.place(origins_.front().line), error.what());
    }
    if (bad) {
      output.results += stage_->failure_mark();
      pipeline_.reject(*bad, output);
    }
    if (engine_ != nullptr) engine_->collect();
    return more && output.fatal.empty();
  }

  Pipeline& pipeline_;
  ThreadPool& pool_;
  std::list<OpenChunk> open_;
  std::unique_ptr<Stage> stage_;
  Engine* engine_;
  std::vector<Graph> graphs_;
  std::vector<Origin> origins_;
  std::string failure_;
};

}  // namespace

void GraphBatch::append_graph6(std::size_t i, std::string& text) const {
  if (origins[i].graph6.empty()) return snakeg::append_graph6(graphs[i], text);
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
  output.complaints.push_back(fmt::format("{}: {} is undecided: {}", chunk.place(origins[i].line),
                                          graphs[i].graph6(), cause));
}

StreamTotals run_pipeline(const Command& command, Console& console, ThreadPool& pool,
                          const std::function<std::unique_ptr<Stage>()>& new_stage) {
  Pipeline pipeline(command, console);
  // The input gives out the work, and every thread takes part.
  pool.run(pool.size(), [&](WorkQueue& /*queue*/, int /*thread*/) {
    PipelineThread(pipeline, pool, new_stage()).work();
  });
  return pipeline.finish();
}

}  // namespace snakeg
