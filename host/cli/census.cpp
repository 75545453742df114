// snakeg census and snakeg merge.
#include "census/census.hpp"

#include <fmt/core.h>

#include <atomic>
#include <charconv>
#include <csignal>

#include "census/cost_estimate.hpp"
#include "census/merge.hpp"
#include "cli/commands.hpp"
#include "formats/quantities.hpp"

namespace snakeg {
namespace {

std::atomic<bool> stop_asked = false;
std::atomic<int> stop_signal = 0;

void ask_to_stop(int signal) {
  stop_signal = signal;
  stop_asked = true;
}

/// A signal that the parent has set to be ignored, as nohup does, stays so.
void stop_gently_on_signals() {
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
    if (std::signal(signal, ask_to_stop) == SIG_IGN)
      static_cast<void>(std::signal(signal, SIG_IGN));
  }
}

CensusSettings settings_of(const Invocation& invocation) {
  const CensusArguments& census = invocation.census;
  const Options& options = invocation.options;
  CensusSettings settings{
      census.order,   0, 1, options.shortcuts, census.audit, census.seed, options.memory,
      options.timeout};
  const auto read = [](std::string_view digits, int& number) {
    const auto [rest, error] = std::from_chars(digits.begin(), digits.end(), number);
    return error == std::errc{} && rest == digits.end();
  };
  const std::string_view part = census.part;
  const std::size_t slash = part.find('/');
  if (slash == std::string_view::npos || !read(part.substr(0, slash), settings.residue) ||
      !read(part.substr(slash + 1), settings.modulus)) {
    throw UsageError(fmt::format("'{}' is not a part RES/MOD such as 3/16", part));
  }
  settings.check();
  return settings;
}

Status report_cost(const Invocation& invocation, Console& console, Workshop& workshop,
                   const CensusSettings& settings) {
  const CostEstimate cost =
      estimate_cost(workshop, settings, invocation.census.sample,
                    [&](double share) { console.progress(share, "sampling"); });
  Table table(invocation.json);
  table.add("n", settings.order);
  table.add("units", cost.units);
  table.add("sampled_units", cost.sampled_units);
  table.add("sample_seconds", cost.sample_seconds);
  table.add("generated_graphs", cost.graphs);
  table.add("core_seconds", cost.seconds);
  table.add("core_seconds_low", cost.low_seconds);
  table.add("core_seconds_high", cost.high_seconds);
  table.end_row();
  console.write(table);
  console.summarize(fmt::format("about {} on one core, likely from {} to {}",
                                rough_duration(cost.seconds), rough_duration(cost.low_seconds),
                                rough_duration(cost.high_seconds)));
  return Status::done;
}

void show_progress(Console& console, const CensusProgress& now) {
  console.progress(
      static_cast<double>(now.finished_units) / static_cast<double>(now.units),
      fmt::format("{} of {} units, {} graphs/s, {}", now.finished_units, now.units,
                  rough_count(now.graphs_per_second),
                  now.seconds_left ? "about " + rough_duration(*now.seconds_left) + " left"
                                   : "time left not yet known"));
}

/// Writes the counts, to stderr if stdout carries graphs.
Status report(const Invocation& invocation, Console& console, const Manifest& census,
              std::optional<Reason> limit) {
  Table table(invocation.json);
  write_counts(census.settings, census.tally, table);
  if (invocation.census.emit.empty()) {
    console.write(table);
  } else {
    console.summarize("counts:\n" + table.text().substr(0, table.text().size() - 1));
  }
  const CensusSettings& settings = census.settings;
  std::string summary = fmt::format(
      "{}census of order {}: {} of processor time",
      settings.modulus == 1 ? ""
                            : fmt::format("part {}/{} of the ", settings.residue, settings.modulus),
      settings.order, rough_duration(census.effort.seconds));
  if (settings.audit > 0) {
    summary += fmt::format("; audited {} in another {}, and all agree",
                           counted(census.effort.audited, "graph"),
                           rough_duration(census.effort.audit_seconds));
  }
  console.conclude(summary);
  if (census.tally.undecided == 0) return Status::done;
  console.complain(fmt::format("{} undecided ({}), so the counts of winners are lower bounds",
                               counted(census.tally.undecided, "graph"),
                               limit ? name(*limit) : "a limit was met"));
  return Status::undecided;
}

}  // namespace

Status census_command(const Invocation& invocation, Console& console) {
  CensusRequest request;
  request.settings = settings_of(invocation);
  Options options = invocation.options;
  // The estimate is in core time, which work on a card would be missing from.
  if (invocation.census.estimate && options.backend == Backend::automatic) {
    options.backend = Backend::cpu;
  }
  Workshop workshop(options, console.device_watchers());
  if (invocation.census.estimate)
    return report_cost(invocation, console, workshop, request.settings);

  if (!invocation.out.empty()) {
    request.folder = invocation.out;
    request.stop = &stop_asked;
    stop_gently_on_signals();
  }
  request.checkpoint_seconds = invocation.census.checkpoint_seconds;
  if (!invocation.census.emit.empty()) {
    request.emit = invocation.census.emit == "winnable" ? Verdict::win : Verdict::loss;
  }
  request.write = [&](std::string_view lines) { console.write(lines); };
  request.watch = [&](const CensusProgress& now) { show_progress(console, now); };
  const auto [census, limit] = run_census(workshop, request);
  if (census.complete) return report(invocation, console, census, limit);

  console.complain(fmt::format("stopped with {} of {} units saved in {}; the same command resumes",
                               census.finished_units(), census.finished.size(), invocation.out));
  // Dying of the signal tells a shell or a scheduler what happened.
  static_cast<void>(std::signal(stop_signal, SIG_DFL));
  static_cast<void>(std::raise(stop_signal));
  return Status::failed;
}

Status merge_command(const Invocation& invocation, Console& console) {
  const std::vector<std::filesystem::path> parts(invocation.folders.begin(),
                                                 invocation.folders.end());
  std::optional<std::filesystem::path> out;
  if (!invocation.out.empty()) out = invocation.out;
  return report(invocation, console, merge_parts(parts, out), std::nullopt);
}

}  // namespace snakeg
