#include "diagnostics/benchmark.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "census/census.hpp"
#include "diagnostics/backends.hpp"
#include "diagnostics/samples.hpp"
#include "families/built_in.hpp"
#include "graph/twins.hpp"
#include "solve/list_solver.hpp"

namespace snakeg {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

std::uint64_t checksum(std::uint64_t place, const Signature& signature) {
  std::uint64_t hash = mixed(place + 1, signature.states);
  for (std::uint64_t length = 0; length <= signature.longest; ++length) {
    hash = mixed(hash, signature.good[length]);
  }
  for (const Opening& opening : {signature.strong, signature.weak}) {
    hash = mixed(mixed(hash, opening.good_pairs), opening.good_starts);
  }
  return hash;
}

/// The engines outlive the repeats, as they outlive the batches of a long run.
class BatchRun {
 public:
  using Folder = FoldedGraph (*)(const Graph&);

  BatchRun(const Options& options, const BackendConfig& config, std::vector<Graph> graphs,
           int copies, Folder fold = fold_twins)
      : context_(options, on_device_.watchers(), config),
        graphs_(std::move(graphs)),
        fold_(fold),
        total_(graphs_.size() * copies) {
    for (int i = 0; i < context_.pool().size(); ++i) engines_.push_back(context_.new_engine());
  }

  Measurement operator()() {
    states_ = checksum_ = 0;
    bytes_ = 0;
    context_.pool().run(total_,
                        [&](WorkQueue& queue, int thread) { work(*engines_[thread], queue); });
    if (context_.options().backend != Backend::cpu && on_device_.take() != total_) {
      throw DeviceError("the device has too little memory for the workload");
    }
    return {total_, states_, bytes_ / static_cast<double>(states_), 0, 0, checksum_};
  }

 private:
  void work(Engine& engine, WorkQueue& queue) {
    std::uint64_t states = 0;
    std::uint64_t sum = 0;
    double bytes = 0;
    const auto add = [&](std::size_t place, const Job& job) {
      if (job.limit) throw UsageError("the workload does not fit the memory budget");
      states += job.signature.states;
      bytes += job.bytes;
      sum += checksum(place, job.signature);
    };
    engine.start_all(queue, [&](std::size_t i) {
      const std::size_t place = i % graphs_.size();
      Job job{fold_(graphs_[place])};
      if (engine.start(job, [&add, place](const Job& late) { add(place, late); })) add(place, job);
    });
    const std::lock_guard lock(mutex_);
    states_ += states;
    bytes_ += bytes;
    checksum_ += sum;
  }

  DeviceCount on_device_;
  SolverContext context_;
  std::vector<Graph> graphs_;
  Folder fold_;
  std::size_t total_;
  std::vector<std::unique_ptr<Engine>> engines_;
  std::mutex mutex_;
  std::uint64_t states_ = 0;
  std::uint64_t checksum_ = 0;
  double bytes_ = 0;
};

/// The members of Altman's list that have large classes of twins.
std::vector<Graph> hinged_members() {
  constexpr int kOrder = 40;
  std::vector<Graph> graphs;
  for (const Member& member : altman_list(kOrder, Game::strong)) {
    if (as_hinged(member.graph, kLeastHingedPiece)) graphs.push_back(member.graph);
  }
  return graphs;
}

FoldedGraph first_switch_game(const Graph& graph) {
  return fold_for(switch_games(graph).at(0), graph);
}

Measurement census_of_ten(const Options& options, const BackendConfig& config) {
  SolverContext context(options, {}, config);  // A new one, so that no precedent is left over.
  CensusRequest request;
  request.settings.order = 10;
  const Tally tally = whole_census(request.settings, run_census(context, request).manifest.tally);
  Measurement measurement;
  measurement.graphs = tally.graphs;
  for (const auto& [key, field] : tally_fields(false)) {
    measurement.checksum = mixed(measurement.checksum, tally.*field);
  }
  return measurement;
}

Measurement verdicts_of(const std::vector<Graph>& graphs, const Options& options,
                        const BackendConfig& config) {
  SolverContext context(options, {}, config);
  Measurement measurement{graphs.size()};
  for (const Result& result : ListSolver(context).solve_all(graphs)) {
    if (result.limit) throw UsageError("the workload does not fit the memory budget");
    for (const Verdict verdict : {result.strong, result.weak}) {
      measurement.checksum = mixed(measurement.checksum, 1 + static_cast<int>(verdict));
    }
  }
  return measurement;
}

template <class Run>
Measurement repeat(int repeats, Run&& run) {
  std::vector<double> seconds;
  Measurement first;
  for (int i = 0; i < repeats; ++i) {
    const Stopwatch watch;
    const Measurement measurement = run();
    seconds.push_back(watch.seconds());
    if (i == 0) first = measurement;
    if (measurement.checksum != first.checksum) throw Error("two repeats gave different results");
  }
  std::ranges::sort(seconds);
  first.median_seconds = (seconds[(repeats - 1) / 2] + seconds[repeats / 2]) / 2;
  first.spread = (seconds.back() - seconds.front()) / first.median_seconds;
  return first;
}

Measurement measure(const Options& options, const BackendConfig& config, std::string_view workload,
                    int repeats, int copies) {
  if (workload == "census-10") {
    return repeat(repeats, [&] { return census_of_ten(options, config); });
  }
  if (workload == "generated") {
    return repeat(
        repeats, [&, graphs = generated_graphs()] { return verdicts_of(graphs, options, config); });
  }
  if (workload == "altman")
    return repeat(repeats, BatchRun(options, config, hinged_members(), copies, first_switch_game));
  std::vector<Graph> graphs = sample_graphs(workload);
  if (workload == "large") {
    graphs = {graphs.at(3)};  // The flower snark J7: a winner, so every level is swept.
    copies = 1;
  }
  return repeat(repeats, BatchRun(options, config, std::move(graphs), copies));
}

std::vector<BackendChoice> backends_to_measure(Backend wanted, bool sweep,
                                               const std::function<void(std::string_view)>& note) {
  if (wanted == Backend::kernels) return {kernels_backend(1)};
  std::vector<BackendChoice> choices;
  if (wanted != Backend::cuda) choices = cpu_backends();
  if (!sweep && !choices.empty()) choices.resize(1);
  if (wanted == Backend::cpu) return choices;
  if (const auto failure = why_unusable(cuda_backend())) {
    if (wanted == Backend::cuda) throw DeviceError(failure->message);
    note("cuda is left out: " + failure->message);
    return choices;
  }
  choices.push_back(cuda_backend());
  for (int threads = 64; sweep && threads <= LaunchShape::kMaxThreads; threads *= 2) {
    choices.push_back(cuda_backend({.threads = threads}));
  }
  return choices;
}

}  // namespace

void run_benchmarks(const BenchRequest& request, const Options& given,
                    const std::function<void(const Measurement&)>& report,
                    const std::function<void(std::string_view)>& note) {
  std::vector<std::string> workloads = request.workloads;
  if (workloads.empty()) workloads.assign(kWorkloads.begin(), kWorkloads.end());
  Options options{.threads = resolved(given).threads, .memory = given.memory};
  std::map<std::string, std::uint64_t> checksums;
  for (const BackendChoice& choice : backends_to_measure(given.backend, request.sweep, note)) {
    const ScopedInstructionSet instructions(choice.instructions);
    options.backend = choice.backend;
    const std::string hardware = hardware_of(choice);
    for (const std::string& workload : workloads) {
      Measurement measured =
          measure(options, choice.config, workload, request.repeats, request.copies);
      measured.workload = workload;
      measured.backend = choice.name;
      measured.hardware = hardware;
      measured.threads = options.threads;
      report(measured);
      if (checksums.emplace(workload, measured.checksum).first->second != measured.checksum) {
        throw Error(fmt::format("{} disagrees with another back end on {}", choice.name, workload));
      }
    }
  }
}

}  // namespace snakeg
