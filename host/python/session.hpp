// One call from Python. It runs on one thread, while another watches it and may cancel it.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "solve/context.hpp"

namespace snakeg::python {

/// The options, and the further columns that are asked for.
struct Request {
  Options options;
  bool canonical = false;
  bool invariants = false;
};

class Session {
 public:
  /// The steps that are done, their number where that is known, and what is going on.
  using Progress = std::tuple<std::size_t, std::optional<std::size_t>, std::string>;

  explicit Session(const Request& asked) : request(asked), context(asked.options, watchers()) {}

  void cancel() { context.pool().cancellation().raise(); }

  void note_steps(std::size_t done, std::optional<std::size_t> total, std::string text = {}) {
    const std::lock_guard lock(mutex_);
    progress_ = {done, total, std::move(text)};
  }
  Progress progress() {
    const std::lock_guard lock(mutex_);
    return progress_;
  }
  std::vector<std::string> take_warnings() {
    const std::lock_guard lock(mutex_);
    return std::exchange(warnings_, {});
  }

 private:
  Watchers watchers() {
    const auto note = [this](std::string_view text) {
      const std::lock_guard lock(mutex_);
      std::get<std::string>(progress_) = text;
    };
    Watchers watchers;
    watchers.level = [note](const LevelReport& level) { note(describe_level(level)); };
    watchers.progress = [note](std::optional<double>, std::string_view text) { note(text); };
    watchers.warning = [this](std::string_view text) {
      const std::lock_guard lock(mutex_);
      warnings_.emplace_back(text);
    };
    return watchers;
  }

  // The context's threads use these until it ends, so they come first.
  std::mutex mutex_;
  Progress progress_;
  std::vector<std::string> warnings_;

 public:
  const Request request;
  SolverContext context;
};

}  // namespace snakeg::python
