#include "cli/console.hpp"

#include <fmt/ranges.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "solve/context.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

/// If stderr fails there is nowhere left to say so.
void to_stderr(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

std::size_t terminal_width() {
  constexpr std::size_t kUsual = 80;
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : kUsual;
}

/// A message may quote the input, which must not be able to steer the terminal.
std::string without_controls(std::string_view message) {
  std::string text(message);
  std::ranges::replace_if(
      text, [](unsigned char c) { return (c < ' ' && c != '\n' && c != '\t') || c == 0x7f; }, '?');
  return text;
}

}  // namespace

Console::Console()
    : on_terminal_(isatty(STDERR_FILENO) != 0), results_on_terminal_(isatty(STDOUT_FILENO) != 0) {}

void Console::configure(const Command& command) {
  quiet_ = command.quiet;
  plain_seconds_ = command.progress_seconds;
  // A person who types graphs must not be interrupted.
  const bool is_typed =
      command.reads_graphs && command.inputs.uses_standard_input() && isatty(STDIN_FILENO) != 0;
  if (!quiet_ && !is_typed && (on_terminal_ || plain_seconds_ > 0)) {
    timer_ = std::thread([this] { show_heartbeat(); });
  }
}

void Console::show_heartbeat() {
  const std::chrono::duration<double> pause(on_terminal_ ? 0.5 : std::min(plain_seconds_, 1e6));
  std::unique_lock lock(mutex_);
  while (!ending_.wait_for(lock, pause, [&] { return ended_; })) {
    if (since_progress_.seconds() < pause.count() + 0.5) continue;
    show("still at work after " + rough_duration(seconds()));
  }
}

void Console::erase_progress() {
  if (progress_shown_) to_stderr("\r\x1b[K");
  progress_shown_ = false;
}

void Console::end_progress() {
  std::unique_lock lock(mutex_);
  erase_progress();
  ended_ = true;
  lock.unlock();
  ending_.notify_one();
  if (timer_.joinable()) timer_.join();
}

void Console::write(std::string_view results) { write_rows({}, results); }

void Console::write_rows(std::string_view header, std::string_view rows) {
  if (rows.empty()) return;
  const std::lock_guard lock(mutex_);
  if (results_on_terminal_) erase_progress();
  if (!header_written_ && !header.empty()) {
    header_written_ = true;
    out_.write(header);
  }
  out_.write(rows);
}

void Console::complain(std::string_view message) {
  const std::lock_guard lock(mutex_);
  erase_progress();
  to_stderr(fmt::format("snakeg: {}\n", without_controls(message)));
}

void Console::summarize(std::string_view message) {
  if (!quiet_) complain(message);
}

void Console::note_input(const std::vector<std::string>& formats, const Graph* only) {
  if (formats.empty()) return;
  input_ = fmt::format("read as {}", fmt::join(formats, ", "));
  if (only != nullptr) input_ += ": " + order_and_size(*only);
}

void Console::conclude(std::string summary) {
  if (!input_.empty()) summary += (summary.empty() ? "" : "; ") + std::exchange(input_, {});
  const std::lock_guard lock(device_mutex_);
  if (!device_.empty()) {
    summary += fmt::format("{}{} graphs in {} launches on {}", summary.empty() ? "" : "; ",
                           device_graphs_, device_launches_, device_);
    device_.clear();
  }

  if (!summary.empty()) summarize(summary);
}

void Console::fail(std::string_view message) {
  complain(message);
  std::_Exit(static_cast<int>(Status::failed));
}

bool Console::progress_due() const {
  constexpr double kRedrawSeconds = 0.2;
  if (quiet_ || (!on_terminal_ && plain_seconds_ <= 0)) return false;
  return since_progress_.seconds() >= (on_terminal_ ? kRedrawSeconds : plain_seconds_);
}

bool Console::wants_progress() {
  const std::lock_guard lock(mutex_);
  return progress_due();
}

void Console::progress(std::optional<double> share, std::string_view text) {
  const std::lock_guard lock(mutex_);
  if (!progress_due()) return;
  since_progress_ = {};
  std::string line(text);
  if (share) {
    constexpr int kBarWidth = 16;
    const double done = std::clamp(*share, 0.0, 1.0);
    line = fmt::format("{:3}% {}", static_cast<int>(100 * done), line);
    const std::string bar(static_cast<std::size_t>(done * kBarWidth), '#');
    if (on_terminal_) line = fmt::format("[{:.<{}}] {}", bar, kBarWidth, line);
  }
  show(line);
}

void Console::show(std::string_view line) {
  if (!on_terminal_) return to_stderr(fmt::format("snakeg: {}\n", line));
  to_stderr(fmt::format("\r{}\x1b[K", line.substr(0, terminal_width() - 1)));
  progress_shown_ = true;
}

Watchers Console::watchers() {
  Watchers watchers;
  watchers.device = [this](const DeviceUse& use) {
    const std::lock_guard lock(device_mutex_);
    device_ = use.name;
    device_graphs_ += use.graphs;
    device_launches_ += use.launches;
  };
  watchers.warning = [this](std::string_view text) { complain(fmt::format("warning: {}", text)); };
  watchers.progress = [this](auto share, auto text) { progress(share, text); };
  watchers.level = [this](const LevelReport& level) {
    // A solve builds its levels upwards and then solves them downwards. Each way counts as half.
    const double climbed = 0.5 * level.length / level.goal;
    progress(level.building ? climbed : 1 - climbed, describe_level(level));
  };
  return watchers;
}

}  // namespace snakeg
