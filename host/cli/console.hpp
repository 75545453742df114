// The program's two outputs. Results go to stdout; progress, summaries and errors to stderr.
// Any thread may call.
#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "cli/command.hpp"
#include "engine/engine.hpp"
#include "formats/table.hpp"
#include "system/file.hpp"

namespace snakeg {

class Console {
 public:
  Console();
  ~Console() { end_progress(); }

  /// Applies the command's options, and starts a timer that shows a line of progress whenever the
  /// work has been silent for long.
  void configure(const Command& command);

  /// Throws SystemError if the write fails.
  void write(std::string_view results);
  /// The table's new rows, under its header the first time.
  void write(Table& table) { write_rows(table.header(), table.take_rows()); }
  /// To a file that appears whole, or to stdout if the path is empty or "-".
  void write_to(const std::string& path, std::string_view results) {
    path.empty() || path == "-" ? write(results) : write_whole_file(path, results);
  }
  void write_rows(std::string_view header, std::string_view rows);

  /// A line on stderr, after the program's name.
  void complain(std::string_view message);
  /// The same, unless the run is quiet.
  void summarize(std::string_view message);
  /// For the closing summary. `only` is the graph, if there was just one.
  void note_input(const std::vector<std::string>& formats, const Graph* only);
  /// The closing summary. It adds what was read and what a GPU has done, unless an earlier call
  /// has reported that.
  void conclude(std::string summary);
  /// Ends the process at once, while other threads may still be solving or waiting for input.
  [[noreturn]] void fail(std::string_view message);

  /// Whether `progress` would show anything now, so that its text need not be made for nothing.
  [[nodiscard]] bool wants_progress();
  /// On a terminal, a line that replaces itself; elsewhere a plain line now and then, on request.
  void progress(std::optional<double> share, std::string_view text);
  /// Callbacks that show progress and warnings, and count a GPU's work for `conclude`.
  Watchers watchers();
  /// Stops the timer and erases the progress line. Only the thread that called `configure` may.
  void end_progress();

  [[nodiscard]] bool has_results_on_terminal() const { return results_on_terminal_; }
  [[nodiscard]] double seconds() const { return running_.seconds(); }

 private:
  void erase_progress();
  void show(std::string_view line);
  void show_heartbeat();
  [[nodiscard]] bool progress_due() const;

  std::mutex mutex_;
  File out_ = File::standard_output();
  bool on_terminal_;
  bool results_on_terminal_;
  bool quiet_ = false;
  double plain_seconds_ = 0;
  std::string input_;
  bool header_written_ = false;
  bool progress_shown_ = false;
  Stopwatch running_;
  Stopwatch since_progress_;
  bool ended_ = false;
  std::condition_variable ending_;
  std::thread timer_;

  /// A lock of its own, since a device must not wait for a slow reader of the results.
  std::mutex device_mutex_;
  /// The name of the device. Empty while there is nothing to report.
  std::string device_;
  std::uint64_t device_graphs_ = 0;
  std::uint64_t device_launches_ = 0;
};

}  // namespace snakeg
