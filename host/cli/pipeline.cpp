#include "cli/pipeline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <list>
#include <mutex>
#include <utility>

#include "cli/results.hpp"
#include "formats/graph6.hpp"
#include "formats/quantities.hpp"
#include "system/in_order.hpp"

namespace snakeg {
namespace {

struct Finished {
  std::optional<double> share_read;
  Piece piece;
};

/// A slice that one thread has drawn, until its results are whole.
struct OpenSlice {
  std::unique_ptr<Slice> slice;
  std::uint64_t ticket = 0;
  std::optional<double> share_read;
  SliceResults results;
  bool is_read = false;
};

/// What the threads share: the input, and the order of the output.
class Pipeline {
 public:
  Pipeline(const Invocation& invocation, Console& console)
      : keep_going_(invocation.keep_going),
        console_(console),
        stream_(invocation.inputs),
        in_order_([this](const Finished& done) { deliver(done); }) {}

  [[nodiscard]] bool may_draw() const { return in_order_.has_room() || stopped_; }
  void stop() { stopped_ = true; }

  /// Waits for input. It has no slice at the end.
  OpenSlice draw(std::size_t bytes) {
    const std::lock_guard lock(reading_);
    std::unique_ptr<Slice> slice = stopped_ ? nullptr : stream_.next(bytes);
    if (!slice) return {};
    return {std::move(slice), tickets_++, stream_.share_read()};
  }

  void put(const OpenSlice& open, Piece piece) {
    const std::size_t held = piece.results.size() + 256 * piece.complaints.size();
    in_order_.put(open.ticket, {open.share_read, std::move(piece)}, held);
  }

  void reject(std::string message, Piece& piece) const {
    ++piece.totals.bad;
    piece.totals.status = Status::failed;
    if (keep_going_) {
      piece.complaints.push_back(std::move(message));
    } else {
      piece.fatal = std::move(message);
    }
  }

  [[nodiscard]] const StreamTotals& totals() const { return totals_; }

 private:
  void deliver(const Finished& done) {
    const Piece& piece = done.piece;
    try {
      console_.write_rows(piece.header, piece.results);
    } catch (const SystemError& error) {
      console_.fail(error.what());
    }
    for (const std::string& complaint : piece.complaints) console_.complain(complaint);
    if (!piece.fatal.empty()) console_.fail(piece.fatal);
    totals_ += piece.totals;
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
};

/// One thread: it draws slices, runs them through its stage, and puts their results.
class PipelineThread {
 public:
  PipelineThread(Pipeline& pipeline, Crew& crew, std::unique_ptr<Stage> stage)
      : pipeline_(pipeline),
        crew_(crew),
        stage_(std::move(stage)),
        engine_(stage_->engine()),
        graphs_(stage_->batch_size()),
        origins_(stage_->batch_size()) {}

  void work() {
    for (std::size_t bytes = 1;;) {
      // The room may be taken by results that wait for one of this thread's own gaps.
      fill_gaps_until([&] { return pipeline_.may_draw(); });
      crew_.help_until([&] { return pipeline_.may_draw(); });
      OpenSlice drawn = draw(bytes);
      if (!drawn.slice) break;
      const Stopwatch watch;
      OpenSlice& open = open_.emplace_back(std::move(drawn));
      advance([&] { run_slice(open); });
      bytes = next_size(bytes, watch.seconds());
    }
    fill_gaps_until([] { return false; });
  }

 private:
  /// Slices start at one line and grow while they stay quick, so that slow graphs are spread over
  /// the threads and quick ones do not crowd the locks.
  static std::size_t next_size(std::size_t bytes, double seconds) {
    constexpr double kAim = 0.002;
    constexpr std::size_t kMost = 1 << 15;
    if (seconds < kAim) return std::min(4 * bytes, kMost);
    return std::max<std::size_t>(
        static_cast<std::size_t>(static_cast<double>(bytes) * kAim / seconds), 1);
  }

  OpenSlice draw(std::size_t bytes) {
    if (open_.empty()) return pipeline_.draw(bytes);
    // The input may pause for ever, perhaps for the very rows that this thread holds.
    constexpr std::chrono::milliseconds kPause(50);
    std::future<OpenSlice> drawn = std::async([&] { return pipeline_.draw(bytes); });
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

  /// Takes a step, and puts the slices that are whole. A failure ends each at its first gap.
  template <class Step>
  void advance(const Step& step) {
    try {
      if (failure_.empty()) step();
    } catch (const std::exception& error) {
      failure_ = error.what();
      pipeline_.stop();
    }
    open_.remove_if([&](OpenSlice& open) {
      if (open.results.has_gaps() && failure_.empty()) return false;
      Piece piece = open.results.join();
      if (piece.fatal.empty() && (open.results.has_gaps() || !open.is_read)) piece.fatal = failure_;
      pipeline_.put(open, std::move(piece));
      return true;
    });
  }

  void run_slice(OpenSlice& open) {
    Piece& piece = open.results.piece();
    while (run_batch(open, piece)) {
    }
    open.is_read = true;
    if (!piece.fatal.empty()) pipeline_.stop();
    for (std::string& warning : open.slice->take_warnings()) {
      piece.complaints.push_back(std::move(warning));
    }
  }

  /// Tells whether the slice goes on.
  bool run_batch(OpenSlice& open, Piece& piece) {
    Slice& slice = *open.slice;
    std::size_t size = 0;
    bool more = true;
    std::optional<std::string> bad;
    try {
      while (size < graphs_.size() && (more = slice.next(graphs_[size], origins_[size]))) ++size;
    } catch (const Error& error) {
      bad = error.what();
    }
    try {
      const GraphBatch batch{slice, {graphs_.data(), size}, {origins_.data(), size}, open.results};
      if (size > 0) stage_->process(batch, piece);
      piece.totals.graphs += size;
    } catch (const InputError& error) {
      bad = fmt::format("{}: {}", slice.place(origins_.front().line), error.what());
    }
    if (bad) pipeline_.reject(*bad, piece);
    if (engine_ != nullptr) engine_->collect();
    return more && piece.fatal.empty();
  }

  Pipeline& pipeline_;
  Crew& crew_;
  std::list<OpenSlice> open_;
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

void GraphBatch::undecided(std::size_t i, std::string_view cause, Piece& piece) const {
  ++piece.totals.undecided;
  piece.totals.status = worse(piece.totals.status, Status::undecided);
  piece.complaints.push_back(fmt::format("{}: {} is undecided: {}", slice.place(origins[i].line),
                                         graphs[i].graph6(), cause));
}

StreamTotals run_pipeline(const Invocation& invocation, Console& console, Crew& crew,
                          const std::function<std::unique_ptr<Stage>()>& new_stage) {
  Pipeline pipeline(invocation, console);
  crew.run([&] { PipelineThread(pipeline, crew, new_stage()).work(); });
  return pipeline.totals();
}

}  // namespace snakeg
