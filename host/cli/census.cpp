// snakeg census and snakeg merge.
#include "census/census.hpp"

#include <fmt/format.h>

#include <atomic>
#include <charconv>
#include <csignal>

#include "census/cost_estimate.hpp"
#include "census/store/merge.hpp"
#include "cli/commands.hpp"
#include "system/quantities.hpp"

namespace snakeg {
namespace {

/// While it lives, a signal cancels the run. One that is set to be ignored, as by nohup, stays so.
class CancelOnSignals {
 public:
  explicit CancelOnSignals(Cancellation& cancellation) {
    target_ = &cancellation;
    handle_by([](int signal) {
      received_ = signal;
      target_.load()->raise();
    });
  }
  /// Dying of the signal tells a shell or a scheduler what happened.
  ~CancelOnSignals() {
    handle_by(SIG_DFL);
    if (received_ != 0) static_cast<void>(std::raise(received_));
  }

 private:
  static void handle_by(void (*handler)(int)) {
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
      if (std::signal(signal, handler) == SIG_IGN) static_cast<void>(std::signal(signal, SIG_IGN));
    }
  }

  static inline std::atomic<Cancellation*> target_;
  static inline std::atomic<int> received_;
};

CensusSettings settings_of(const CensusCommand& command) {
  CensusSettings settings = command.settings;
  settings.take_from(command.options);
  settings.within = GraphClass::bounded_by(command.min_degree, command.max_degree, command.girth,
                                           command.bipartite, command.max_edges);
  const auto read = [](std::string_view digits, int& number) {
    const auto [rest, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc{} && rest == digits.data() + digits.size();
  };
  const std::string_view part = command.part;
  const std::size_t slash = part.find('/');
  if (slash == std::string_view::npos || !read(part.substr(0, slash), settings.residue) ||
      !read(part.substr(slash + 1), settings.modulus)) {
    throw UsageError(fmt::format("'{}' is not a part RES/MOD such as 3/16", part));
  }
  settings.check();
  return settings;
}

Status report_cost(const CensusCommand& command, Console& console, SolverContext& context,
                   const CensusSettings& settings) {
  const bool is_largest = settings.order == kMaxCensusOrder && !settings.within;
  const CostEstimate cost =
      estimate_cost(context, settings, command.sample.value_or(is_largest ? 1024 : 2048));
  Table table(command.json);
  table.add("n", settings.order);
  table.add("units", cost.units);
  table.add("sampled_units", cost.sampled_units);
  table.add("sample_seconds", cost.sample_seconds);
  table.add("generated_graphs", cost.graphs);
  table.add("core_seconds", cost.seconds);
  table.add("core_seconds_low", cost.low_seconds);
  table.add("core_seconds_high", cost.high_seconds);
  for (const auto& [key, field] : {std::pair{"winnable_share", &ShareEstimate::share},
                                   {"winnable_share_low", &ShareEstimate::low},
                                   {"winnable_share_high", &ShareEstimate::high}}) {
    table.add(key, cost.winners ? std::optional(*cost.winners.*field) : std::nullopt);
  }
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
Status report(Console& console, const CensusOutcome& outcome, bool json, bool emits) {
  const auto& [census, limit] = outcome;
  Table table(json);
  write_counts(census.settings, census.tally, table);
  if (!emits) {
    console.write(table);
  } else {
    console.summarize("counts:\n" + table.text().substr(0, table.text().size() - 1));
  }
  const CensusSettings& settings = census.settings;
  std::string summary = fmt::format(
      "{}census of order {}{}: {} of processor time",
      settings.modulus == 1 ? ""
                            : fmt::format("part {}/{} of the ", settings.residue, settings.modulus),
      settings.order, settings.within ? " with " + settings.within->options() : "",
      rough_duration(census.effort.seconds));
  if (settings.audit > 0) {
    summary += fmt::format("; audited {} in another {}, and all agree",
                           counted(census.effort.audited, "graph"),
                           rough_duration(census.effort.audit_seconds));
  }
  console.conclude(summary);
  if (census.tally.undecided == 0) return Status::done;
  console.complain(outcome.why_open());
  return Status::undecided;
}

}  // namespace

Status CensusCommand::run(Console& console) const {
  CensusRequest request;
  request.settings = settings_of(*this);
  Options asked = options;
  // The estimate is in core time, which work on a GPU would be missing from.
  if (estimate && asked.backend == Backend::automatic) asked.backend = Backend::cpu;
  Watchers watchers = console.watchers();
  // The share of one solve that is done would be taken for that of the census.
  watchers.level = Watchers{}.level;
  SolverContext context(asked, watchers);
  if (estimate) return report_cost(*this, console, context, request.settings);

  std::optional<CancelOnSignals> signals;
  if (!out.empty()) {
    request.folder = out;
    signals.emplace(context.pool().cancellation());
  }
  if (!like.empty()) request.like = like;
  if (!precedents.empty()) request.precedents = precedents;
  request.checkpoint_seconds = checkpoint_seconds;
  if (!emit.empty()) request.emit = emit == "winnable" ? Verdict::win : Verdict::loss;
  request.write = [&](std::string_view lines) { console.write(lines); };
  request.watch = [&](const CensusProgress& now) { show_progress(console, now); };
  try {
    return report(console, run_census(context, request), json, !emit.empty());
  } catch (const Cancelled& cancelled) {
    console.complain(fmt::format("{}; the same command resumes", cancelled.what()));
    return Status::failed;
  }
}

Status MergeCommand::run(Console& console) const {
  const std::vector<std::filesystem::path> parts(folders.begin(), folders.end());
  const auto whole = out.empty() ? std::nullopt : std::optional<std::filesystem::path>(out);
  return report(console, {merge_parts(parts, whole, digests, console.watchers().warning)}, json,
                false);
}

}  // namespace snakeg
